"""All that a partition remembers. A checkpoint is this, as JSON, and nothing else."""

from typing import Literal

from msgspec import Struct, field

from rolltape_schemas.base import Millis, Mode
from rolltape_schemas.commands import Step
from rolltape_schemas.events import PruneRequest, RivalSeen, Settings, StepResult
from rolltape_schemas.meta import Object
from rolltape_schemas.objects import Deployment, HorizontalPodAutoscaler, Pod, ReplicaSet
from rolltape_schemas.public import Finding
from rolltape_schemas.scheduling import Node, PodDisruptionBudget
from rolltape_streams.core.reason import Said


class _Mutable(Struct, omit_defaults=True, gc=False):
    pass


class Flight(_Mutable):
    """A plan that has been sent. `awaited` is None until its result arrives."""

    plan: str
    issued: Millis
    steps: tuple[Step, ...]
    awaited: tuple[StepResult, ...] | None = None
    generation: int = 0


class Pace(_Mutable):
    """When an object's next plan may go. Until `hindered`, its plans were not carried out."""

    flight: Flight | None = None
    failures: int = 0
    trouble: Said | None = None
    failed_step: Step | None = None
    not_before: Millis = 0
    hindered: Millis = 0

    def failed_at(self, kind: type[Step]) -> bool:
        return self.trouble is not None and isinstance(self.failed_step, kind)


class Run(_Mutable):
    """The latest rollout. `returned` marks one that went back to an earlier template."""

    id: str
    template_hash: str
    revision: int
    started: Millis
    lowest_available: int
    outcome: Literal["running", "completed", "failed", "superseded"] = "running"
    returned: bool = False
    watched: bool = True
    images: dict[str, str] = {}
    cause: str = ""
    manager: str = ""
    user: str = ""
    source: str = ""
    digests: dict[str, tuple[str, ...]] = {}


class Shortage(_Mutable):
    """A Deployment has lacked pods `since` it last beat its `best` progress."""

    since: Millis
    best: int
    stalled: bool = False


class Expected(_Mutable):
    """A resize that the rules call for (`until` is 0) or did a moment ago."""

    said: Said
    until: Millis = 0


class Sighting(_Mutable):
    """Someone else resized a ReplicaSet. `before` is it and its siblings just before."""

    key: str
    replica_set: str
    size: int
    to: int
    manager: str
    time: Millis
    before: tuple[ReplicaSet, ...]


class Due(_Mutable):
    """A step that another controller has owed `since` then."""

    step: str
    since: Millis


class Scaling(_Mutable):
    manager: str
    to: int
    up: bool
    time: Millis


class Memory(_Mutable):
    """What is known of a Deployment beyond the objects themselves."""

    pace: Pace = field(default_factory=Pace)
    wake: Millis = 0
    quarantined: int = 0  # the generation at which a rule raised
    waiting: str = ""  # what the last recorded wait was about
    status_written: Millis = 0
    progressed: bool = False  # since the status was last brought up to date
    # The rollout's story. It is told only of a Deployment whose beginning was `witnessed`.
    witnessed: bool = False
    replicas: int | None = None
    paused: bool = False
    run: Run | None = None
    shortage: Shortage | None = None
    outcomes: dict[str, bool] = {}  # ReplicaSet uid: whether its latest rollout completed
    last_completed: str = ""
    reverted: dict[str, int] = {}  # template hash: the generation it was rolled back from
    overruled: str = ""  # the ReplicaSet on which admission undoes the present annotations
    inactive_labels: tuple[str, ...] = ()
    scalings: tuple[Scaling, ...] = ()
    told: dict[str, Millis] = {}  # news from outside that is not to be repeated yet
    # Observing another controller.
    expected: dict[str, Expected] = {}
    due: Due | None = None
    # The last summary on the `state` topic.
    headline: str = ""
    summary_digest: int = 0
    summarised: Millis = 0


class Eviction(_Mutable):
    """A pod awaiting its replacement. Its node then held `crowd` of the owner's `pods`."""

    pod: str
    node: str
    crowd: int
    pods: int
    time: Millis


class Chore(_Mutable):
    """One housekeeping policy's work on one subject."""

    subject: Object
    pace: Pace = field(default_factory=Pace)
    wake: Millis = 0
    faulted_until: Millis = 0
    findings: tuple[Finding, ...] = ()
    # Retiring.
    emptied: bool = False
    halted: Literal["", "scaled-up", "recreated"] = ""
    # Spreading. A replacement last `returned` to its node when the nodes had the digest `nodes`.
    eviction: Eviction | None = None
    returns: int = 0
    returned: Millis = 0
    nodes: int = 0

    @property
    def remembers(self) -> bool:
        return bool(self.emptied or self.halted or self.eviction or self.returns)


class Retired(_Mutable):
    uid: str
    time: Millis


class Sight(_Mutable):
    """How far the view can be trusted. Lists and watches are keyed "kind/scope"."""

    claim: str = ""
    clear: bool = False
    clear_since: Millis = 0
    clear_until: Millis = 0
    lost_because: str = ""
    listing: dict[str, dict[str, bool]] = {}  # uids that a list under way has named
    listed: dict[str, Millis] = {}  # when the latest complete list was requested
    reached: dict[str, int] = {}  # the highest resourceVersion seen
    asked: Millis = 0  # when the watcher was last asked for something


class State(_Mutable):
    partition: int
    next_offset: int = 0
    log: str = ""
    now: Millis = 0
    busy_until: Millis = 0
    restate_at: int | None = None  # the offset from which every summary is to be sent afresh
    settings: Settings = Settings()
    rival: RivalSeen | None = None
    sight: Sight = field(default_factory=Sight)
    deployments: dict[str, Deployment] = {}
    replica_sets: dict[str, ReplicaSet] = {}
    pods: dict[str, Pod] = {}
    memories: dict[str, Memory] = {}
    sightings: dict[str, list[Sighting]] = {}  # by owner, which may not have been seen yet
    autoscalers: dict[str, HorizontalPodAutoscaler] = {}
    nodes: dict[str, Node] = {}
    budgets: dict[str, PodDisruptionBudget] = {}
    chores: dict[str, dict[str, Chore]] = {}  # by the subject's uid, then by policy
    prune_requests: dict[str, PruneRequest] = {}  # by ReplicaSet
    retired: dict[str, Retired] = {}  # by "namespace/name"

    @property
    def rollouts(self) -> Mode:
        """The mode in force: `act` gives way to another Deployment controller."""
        wanted = self.settings.rollouts
        return "observe" if wanted == "act" and self.rival else wanted

    def stream(self, kind: str, namespace: str) -> str:
        """The list and watch that objects of this kind and namespace arrive through."""
        return f"{kind}/{namespace if self.settings.namespaces else ''}"

    def findings(self, uid: str) -> tuple[Finding, ...]:
        chores = sorted(self.chores.get(uid, {}).items())
        return tuple(finding for _, chore in chores for finding in chore.findings)
