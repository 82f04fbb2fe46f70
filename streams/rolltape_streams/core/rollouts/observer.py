"""Explain what another controller does, by checking each of its resizes against the rules.

Watches of different kinds race, here and in that controller. So a resize may answer a view that
has already passed (the rules' past calls are kept for a while), or one whose cause has not
arrived yet (the resize is kept for a while, with the ReplicaSets as they were).
"""

from typing import Final

from msgspec.structs import replace

from rolltape_schemas.base import SECOND, Millis
from rolltape_schemas.commands import CreateReplicaSet, Resize
from rolltape_schemas.objects import AS_BEFORE, HASH_LABEL, ReplicaSet
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.reason import Move, Reason, Rule, Said
from rolltape_streams.core.rollouts import ownership, recreate, scaling, sync, waiting
from rolltape_streams.core.rollouts.view import Rollout
from rolltape_streams.core.rollouts.waiting import Wait
from rolltape_streams.core.state import Due, Expected, Memory, Sighting, State
from rolltape_streams.core.steps import describe
from rolltape_streams.core.world import World

LATE_CAUSE: Final = 5 * SECOND
LATE_EFFECT: Final = 30 * SECOND
_MOST_KEPT: Final = 32
_PODS_NAMED: Final = 3

_OWED = "The Deployment controller has not acted for {seconds} s: the rules call for it to {step}."

UNEXPLAINED = Rule(
    "observe.unexplained",
    "A ReplicaSet was created or resized, and no rule called for that.",
    "{replica_set} went from {size} to {to}, set by {manager}; no rule calls for that.",
    "Scale the Deployment instead: its controller undoes changes to its ReplicaSets.",
)
TEMPLATE_CHANGED = Rule(
    "observe.template-changed",
    "A ReplicaSet was created as the rules called for, but admission changed its template. The "
    "stock controller takes that for a hash collision and creates another, without end.",
    "Created {replica_set} with {to:pod}, but its template was changed on the way in, so the "
    "Deployment controller does not recognise it ({collisions:hash collision} so far).",
    "Make the mutating webhook or policy skip ReplicaSets. `kubectl rollout pause` stops this.",
)
PENDING = Rule(
    "observe.pending",
    "The rules call for a step, which the Deployment controller has yet to take.",
    "Waiting for the Deployment controller to {step}.",
)
STALLED = Rule(
    "observe.controller-stalled",
    "A step has been due for `--stall-after`, and nobody has taken it.",
    _OWED,
    "Check that kube-controller-manager is running, holds its lease and is not being refused.",
)
STALLED_ON_FINISHED = Rule(
    "observe.stalled-on-finished-pod",
    "Under Recreate, the stock controller misses the last old pod's end if a finished pod is left.",
    _OWED.removesuffix(".") + ", but it overlooks that with {finished:finished pod} left behind.",
    "Run `kubectl delete pod -n {namespace} {pods}`, or change any annotation of the Deployment.",
)
STALLED_ON_NEW = Rule(
    "observe.stalled-on-new-pod",
    "After a switch to Recreate in mid-rollout, the stock controller misses the last old pod's end "
    "because the new ReplicaSet has pods.",
    _OWED.removesuffix(".") + ", but it overlooks that with {pods:new pod} there already.",
    "Run `kubectl annotate deployment -n {namespace} {name} --overwrite nudged-at={generation}`, "
    "or change any other annotation.",
)
STALLED_ON_ANNOTATION = Rule(
    "observe.stalled-on-annotation",
    "The stock controller takes a stale `desired-replicas` for a scaling that never ends.",
    _OWED.removesuffix(".") + ", but a stale desired-replicas on {replica_set} holds it.",
    "Run `kubectl annotate replicaset -n {namespace} {replica_set} --overwrite "
    "deployment.kubernetes.io/desired-replicas={desired}`.",
)


def before_change(uid: str, world: World, journal: Journal) -> None:
    """Keep what the rules call for in a view that will be gone before it is decided."""
    state = world.state
    if uid in journal.touched and uid in state.deployments and _is_observing(state):
        try:
            _expect(Rollout.of(state.deployments[uid], world), state.memories[uid])
        except Exception:
            return  # the same rules run when it is decided, where a fault is recorded


def before_write(held: ReplicaSet | None, new: ReplicaSet, world: World, journal: Journal) -> None:
    owner, state = new.controller, world.state
    if not (owner and owner.kind == "Deployment" and _is_observing(state)):
        return
    before_change(owner.uid, world, journal)
    if held is None or held.size != new.size:
        sighting = Sighting(
            key=f"{new.uid} {held.size} {new.size}" if held else f"{new.digest} {new.size}",
            replica_set=new.name,
            size=held.size if held else 0,
            to=new.size,
            manager=new.replicas_by,
            time=state.now,
            before=tuple(replace(each, template=AS_BEFORE) for each in world.owned_by(owner.uid)),
        )
        state.sightings.setdefault(owner.uid, []).append(sighting)


def drop_ownerless(state: State) -> None:
    """Forget resizes whose Deployment is gone, or never came."""
    for uid, sightings in list(state.sightings.items()):
        if uid not in state.deployments and state.now > sightings[-1].time + LATE_EFFECT:
            del state.sightings[uid]


def explain_resizes(rollout: Rollout, memory: Memory, journal: Journal) -> Millis:
    """Record each resize as confirmed or unexplained. Returns when the next must be judged."""
    deployment, state = rollout.deployment, journal.state
    present = _expect(rollout, memory)
    sightings = state.sightings.pop(deployment.uid, [])
    waiting_for_cause = []
    for position, sighting in enumerate(sightings):
        if expected := memory.expected.get(sighting.key):
            said = expected.said
            if "revision" in said.numbers:
                # The other controller hashes differently, so its ReplicaSet has another name.
                rest = said.sentence.split(" ", 2)[2]
                said = replace(said, sentence=f"Created {sighting.replica_set} {rest}")
            journal.record(deployment, "confirmed", said, manager=sighting.manager)
        elif state.now < sighting.time + LATE_CAUSE and len(sightings) - position < _MOST_KEPT:
            waiting_for_cause.append(sighting)
            continue
        elif said_of_webhook := _changed_by_admission(sighting, rollout, memory):
            journal.record(deployment, "confirmed", said_of_webhook, manager=sighting.manager)
        else:
            journal.record(deployment, "unexplained", _surprise(sighting), manager=sighting.manager)
        memory.waiting = ""
    _age(memory, present, state.now)
    if not waiting_for_cause:
        return min((each.until for each in memory.expected.values() if each.until), default=0)
    state.sightings[deployment.uid] = waiting_for_cause
    return waiting_for_cause[0].time + LATE_CAUSE


def standing(rollout: Rollout, memory: Memory) -> tuple[Wait, Millis]:
    """What the Deployment waits for, and when a step that is owed becomes a stall."""
    moves = ownership.claim(rollout) or sync.resize(rollout)[1]
    refreshes = [move for move in moves if move.reason.rule is scaling.REFRESH]
    moves = [move for move in moves if move.reason.rule is not scaling.REFRESH]
    held_by = refreshes[0] if refreshes and not moves else None
    if held_by and not rollout.deployment.paused:
        moves = sync.follow_strategy(rollout)
    if not moves:
        memory.due = None
        return waiting.explain(rollout), 0
    first = moves[0].steps[0]
    if isinstance(first, CreateReplicaSet):
        step = f"create revision {first.revision} at size {first.to}"
    else:
        step = describe(first)
    seconds = rollout.world.state.settings.stall_after_seconds
    stall = _stall(rollout, moves[0], held_by, step=step, seconds=seconds)
    # Once what held the controller is removed, it gets its full time to act.
    owed = f"{stall.rule.name} {step}"
    if memory.due is None or memory.due.step != owed:
        memory.due = Due(owed, rollout.now)
    if rollout.now < (due := memory.due.since + seconds * SECOND):
        return Wait(rollout, PENDING(step=step)), due
    return Wait(rollout, stall), 0


def is_stall(reason: Reason) -> bool:
    return reason.rule in (STALLED, STALLED_ON_FINISHED, STALLED_ON_NEW, STALLED_ON_ANNOTATION)


def _stall(rollout: Rollout, owed: Move, held_by: Move | None, **facts: int | str) -> Reason:
    facts["namespace"] = rollout.deployment.namespace
    if held_by:
        name = held_by.reason.facts["replica_set"]
        return STALLED_ON_ANNOTATION(replica_set=name, desired=rollout.desired, **facts)
    started = len(rollout.pods(rollout.new).all) if rollout.new else 0
    if started and owed.reason.rule is recreate.START_NEW:
        name, generation = rollout.deployment.name, rollout.deployment.generation
        return STALLED_ON_NEW(pods=started, name=name, generation=generation, **facts)
    if owed.reason.rule not in (recreate.CREATE, recreate.START_NEW):
        return STALLED(**facts)
    left = sorted(pod.name for each in rollout.old for pod in rollout.pods(each).all.values())
    if left:
        # It looks again only when no pod at all is left, so all of them must go.
        few = len(left) <= _PODS_NAMED
        pods = " ".join(left) if few else _finished_pods_of(rollout)
        return STALLED_ON_FINISHED(finished=len(left), pods=pods, **facts)
    return STALLED(**facts)


def _finished_pods_of(rollout: Rollout) -> str:
    """kubectl's flags for them."""
    hashes = sorted(
        each.labels.get(HASH_LABEL, "") for each in rollout.old if rollout.pods(each).all
    )
    return f"-l '{HASH_LABEL} in ({','.join(hashes)})' --field-selector=status.phase!=Running"


def _is_observing(state: State) -> bool:
    return state.sight.clear and state.rollouts == "observe"


def _expect(rollout: Rollout, memory: Memory) -> list[str]:
    """Note what the rules call for, now and before each unjudged resize. Returns the former."""
    deployment, world = rollout.deployment, rollout.world
    sightings = world.state.sightings.get(deployment.uid, ())
    # One pass can make several resizes, so the view before an explained one may explain another.
    if any(each.key not in memory.expected for each in sightings):
        for sighting in sightings:
            _note_calls(Rollout.of(deployment, world, sighting.before), memory)
    return _note_calls(rollout, memory)


def _note_calls(rollout: Rollout, memory: Memory) -> list[str]:
    keys, moves = [], sync.resize(rollout)[1]
    if rollout.new is None and rollout.old and rollout.deployment.status.collisions:
        # For the rest of the pass that creates it, a changed ReplicaSet still counts as new.
        moves += sync.resize(rollout.with_latest_as_new())[1]
    for move in moves:
        match move.steps[0]:
            case CreateReplicaSet(to=to):
                key = f"{rollout.deployment.digest} {to}"
            case Resize(target=target, size=size, to=to) if size != to:
                key = f"{target.uid} {size} {to}"
            case _:
                continue
        held = memory.expected.pop(key, None)
        said = held.said if held and _says(held.said, move.reason) else move.reason.say()
        memory.expected[key] = Expected(said)
        keys.append(key)
    return keys


def _says(said: Said, reason: Reason) -> bool:
    return said.rule == reason.rule.name and said.numbers.items() <= reason.facts.items()


def _age(memory: Memory, present: list[str], now: Millis) -> None:
    for key, expected in memory.expected.items():
        if key not in present and not expected.until:
            expected.until = now + LATE_EFFECT
    fresh = [item for item in memory.expected.items() if not 0 < item[1].until <= now]
    memory.expected = dict(fresh[-_MOST_KEPT:])


def _changed_by_admission(sighting: Sighting, rollout: Rollout, memory: Memory) -> Said | None:
    deployment, collisions = rollout.deployment, rollout.deployment.status.collisions
    created = all(each.name != sighting.replica_set for each in sighting.before)
    if not (created and collisions and f"{deployment.digest} {sighting.to}" in memory.expected):
        return None
    facts = {"to": sighting.to, "collisions": collisions}
    return TEMPLATE_CHANGED(replica_set=sighting.replica_set, **facts).say()


def _surprise(sighting: Sighting) -> Said:
    manager = f'the program "{sighting.manager}"' if sighting.manager else "an unknown program"
    return UNEXPLAINED(
        replica_set=sighting.replica_set, size=sighting.size, to=sighting.to, manager=manager
    ).say()
