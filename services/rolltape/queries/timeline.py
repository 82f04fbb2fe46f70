"""A Deployment's replicas over time, taken from the fold itself."""

from bisect import bisect_right
from contextlib import aclosing
from typing import Final

from msgspec.structs import replace

from rolltape.engine.replayer import Replayer
from rolltape.queries.moment import is_silence, replayer_near
from rolltape.store.log import Log
from rolltape_schemas.base import SECOND, Millis, Value
from rolltape_schemas.events import Event, ListEnded, Removed
from rolltape_schemas.guards import GUARD, Measurement
from rolltape_schemas.meta import Object, WorkloadRef
from rolltape_schemas.objects import Deployment, Pod, ReplicaSet
from rolltape_schemas.sets import ControllerRevision, PodSet
from rolltape_schemas.wire import partition_of
from rolltape_streams.core.queries import Outage

_MOST_EARLIER_SAMPLES: Final = 10_000
# How far past a span to look for the end of a gap. Each look reads the checkpoints that far.
_REACHES: Final = (60 * SECOND, 3600 * SECOND, 86_400 * SECOND, None)


class Layer(Value, frozen=True, omit_defaults=False):
    """A ReplicaSet that is asked for pods, or still has some."""

    name: str
    revision: int
    size: int
    available: int


class Sample(Value, frozen=True, omit_defaults=False):
    """How things stood from `time` until the next sample. `layers` are by rising revision."""

    time: Millis
    exists: bool = False
    desired: int = 0
    most: int = 0
    required: int = 0
    layers: tuple[Layer, ...] = ()


class Gap(Value, frozen=True):
    since: Millis
    until: Millis
    reason: str


class Reading(Value, frozen=True, omit_defaults=False):
    """A guard's measurement, with its check's bounds unless those are relative."""

    time: Millis
    check: str
    value: float | None
    stable: float | None
    min: float | None = None
    max: float | None = None


class Timeline(Value, frozen=True, omit_defaults=False):
    """There is a sample for each change to a ReplicaSet or pod, though its counts be the same.

    It is always `whole`.
    """

    since: Millis
    until: Millis
    whole: bool
    samples: tuple[Sample, ...]
    gaps: tuple[Gap, ...]
    measurements: tuple[Reading, ...] = ()


class TimelineQuery:
    """It keeps its fold, so that a page that follows a rollout pays only for what is new."""

    def __init__(self, replayer: Replayer, ref: WorkloadRef) -> None:
        self._replayer, self._ref = replayer, ref
        self._samples: list[Sample] = []
        self._gaps: list[Gap] = []
        self._readings: list[Reading] = []
        self._start = replayer.view.now
        self._ours: set[str] = set()  # the uids of the Deployment, its ReplicaSets and their pods
        self._sample()

    @classmethod
    async def starting(cls, log: Log, ref: WorkloadRef, since: Millis) -> "TimelineQuery":
        partition = partition_of(ref.namespace, log.partitions)
        return cls(await replayer_near(log, partition, since), ref)

    def covers(self, moment: Millis) -> bool:
        return self._start <= moment <= self._replayer.view.now

    async def timeline(self, log: Log, since: Millis, until: Millis) -> Timeline:
        for reach in _REACHES:
            if self._has_passed(until) or await self._replayer.is_at_end(log):
                break
            await self._advance(log, until, reach and until + reach)
        view, gaps = self._replayer.view, self._gaps
        first = max(0, bisect_right(self._samples, since, key=lambda each: each.time) - 1)
        since = max(since, self._samples[0].time if self._samples else view.now)
        until = max(since, min(until, view.now))
        if (outage := view.watch_outage()) and outage.since:
            gaps = [*gaps, Gap(outage.since, view.now, outage.reason)]
        samples = [each for each in self._samples[first:] if each.time <= until]
        if first > _MOST_EARLIER_SAMPLES:  # a page that is left open moves on for ever
            self._samples, self._start = self._samples[first:], since
            self._readings = [each for each in self._readings if each.time >= since]
        return Timeline(
            since=since,
            until=until,
            whole=True,
            samples=tuple(replace(each, time=max(each.time, since)) for each in samples),
            gaps=tuple(each for each in gaps if each.since < until and each.until > since),
            measurements=tuple(each for each in self._readings if since <= each.time <= until),
        )

    def _has_passed(self, moment: Millis) -> bool:
        """And the end of any gap that the moment is in."""
        view = self._replayer.view
        outage = view.watch_outage()
        return view.now > moment and not (outage and 0 < outage.since <= moment)

    async def _advance(self, log: Log, until: Millis, at_most: Millis | None) -> None:
        replayer, namespace = self._replayer, self._ref.namespace
        async with aclosing(replayer.records(log, at_most)) as records:
            async for offset, record in records:
                # Objects of other namespaces cannot affect it, and are most of the work.
                events = tuple(
                    each
                    for each in (record.events if record else ())
                    if not isinstance(each, Object) or each.namespace == namespace
                )
                before, outage = replayer.view.now, replayer.view.watch_outage()
                replayer.apply(offset, record and replace(record, events=events))
                self._note_gap(before, outage)
                ours = (e for e in events if isinstance(e, Measurement) and e.uid in self._ours)
                self._readings += map(self._reading, ours)
                if not self._samples or any(map(self._concerns, events)):
                    self._sample()
                if self._has_passed(until):
                    return

    def _note_gap(self, before: Millis, earlier: Outage | None) -> None:
        view = self._replayer.view
        if view.watch_outage():
            return
        if earlier and earlier.since:
            self._gaps.append(Gap(earlier.since, view.now, earlier.reason))
        elif not earlier and is_silence(view, view.now - before):
            self._gaps.append(Gap(before, view.now, "nothing was recorded"))

    def _reading(self, of: Measurement) -> Reading:
        view = self._replayer.view
        deployment = view.deployment(of.uid)
        guard = view.settings.known_guards.get(
            deployment.labels.get(GUARD, "") if deployment else ""
        )
        checks = (
            e for e in (guard.checks if guard else ()) if e.name == of.check and not e.relative
        )
        bounds = next(((each.min, each.max) for each in checks), (None, None))
        return Reading(view.now, of.check, of.value, of.stable, *bounds)

    def _concerns(self, event: Event) -> bool:
        match event:
            case Deployment():
                return WorkloadRef.of(event) == self._ref
            case PodSet():
                return WorkloadRef(event.namespace, event.name, event.kind.lower()) == self._ref
            case ReplicaSet() | ControllerRevision() | Pod():
                owner = event.controller.uid if event.controller else ""
                return event.uid in self._ours or owner in self._ours
            case Removed():
                return event.uid in self._ours
            case ListEnded():
                return bool(self._ours)
        return False

    def _sample(self) -> None:
        view = self._replayer.view
        now, sample, self._ours = view.now, Sample(view.now), set()
        if deployment := view.deployment_named(self._ref):
            surge, unavailable, owned = view.snapshot(deployment)
            self._ours = {deployment.uid, *(each.object.uid for each in owned)}
            self._ours.update(pod.uid for each in owned for pod in each.pods)
            layers = tuple(
                Layer(each.name, revision, each.size, each.available)
                for each, revision, *_ in sorted(owned, key=lambda each: each.revision)
                if each.size or each.available
            )
            desired = deployment.replicas
            sample = Sample(now, True, desired, desired + surge, desired - unavailable, layers)
        if self._samples and self._samples[-1].time == now:
            self._samples.pop()
        if now:
            self._samples.append(sample)
