"""RollingUpdate: grow the new ReplicaSet into the surge, shrink the old ones to the minimum.

With 10 desired, surge 3, 2 unavailable and new pods that never become available, (old, new)
goes (10, 3), (8, 3), (8, 5) and stays there.
"""

from msgspec.structs import replace

from rolltape_schemas.commands import Resize
from rolltape_schemas.objects import ReplicaSet
from rolltape_streams.core.reason import Move, Reason, Rule
from rolltape_streams.core.rollouts import revisions
from rolltape_streams.core.rollouts.view import CAREFUL_SCALING, COUNT_TERMINATING, Rollout

_ROOM = "{total} of at most {most:pod} in place ({desired} desired + {max_surge} maxSurge)."
_REQUIRED = "{required} required ({desired} desired − {max_unavailable} maxUnavailable)"

CREATE = Rule(
    "rolling.create",
    "No ReplicaSet has the template. One is created, as large as the surge allows.",
    "Created {replica_set} as revision {revision} with {to:pod}: " + _ROOM,
)
GROW_NEW = Rule(
    "rolling.grow-new",
    "The new ReplicaSet grows into whatever surge room is left.",
    "Scaled {replica_set} from {size} to {to}: " + _ROOM,
)
SHRINK_NEW = Rule(
    "rolling.shrink-new",
    "The new ReplicaSet is larger than the Deployment.",
    "Scaled {replica_set} from {size} to {to}: only {desired} desired.",
)
DROP_UNAVAILABLE = Rule(
    "rolling.drop-unavailable",
    "Old replicas that are not available go first, since that costs no availability.",
    "Scaled {replica_set} from {size} to {to}: {unavailable} of its pods were not available, and "
    "{budget} could go with " + _REQUIRED + ".",
)
SHRINK_OLD = Rule(
    "rolling.shrink-old",
    "Old ReplicaSets shrink, oldest first, as far as availability allows.",
    "Scaled {replica_set} from {size} to {to}: {available} available, " + _REQUIRED + ".",
)
KEEP_LAST = Rule(
    "rolling.keep-last-pod",
    "With `rolltape/careful-scaling` and any surge, the last available pod stays until a new one "
    "is available, though maxUnavailable would let it go.",
    "Scaled {replica_set} from {size} to {to}: {available} available, and careful scaling keeps 1.",
)
WAIT_FOR_NEW = Rule(
    "rolling.wait-for-new-pods",
    "Both bounds are reached, so only a new pod becoming available lets the rollout go on.",
    "Waiting for {replica_set}, with {new_available} of {size:pod} available: {total} of at most "
    "{most:pod} in place, {available} available, {required} required.",
)


def roll(rollout: Rollout) -> list[Move]:
    new = rollout.new
    if new is None:
        size, facts = _room(rollout, 0)
        return [revisions.create(rollout, size, CREATE(**facts))]
    if new.size > rollout.desired:
        return [rollout.resize(new, rollout.desired, SHRINK_NEW(desired=rollout.desired))]
    return _grow_new(rollout, new) or _shrink_old(rollout, new)


def refill(rollout: Rollout, shrinks: list[Move]) -> list[Move]:
    """The growth that these moves make room for. It needs no news, so it goes in the same plan."""
    sizes = {
        step.target.uid: step.to
        for move in shrinks
        for step in move.steps
        if isinstance(step, Resize)
    }
    new = rollout.new
    if new is None or not sizes or new.uid in sizes:
        return []
    old = [replace(each, size=sizes.get(each.uid, each.size)) for each in rollout.old]
    return _grow_new(rollout.with_old(old), new)


def wait(rollout: Rollout, new: ReplicaSet) -> Reason:
    return WAIT_FOR_NEW(
        replica_set=new.name,
        size=new.size,
        new_available=usable(new),
        total=footprint(rollout),
        most=rollout.most,
        available=sum(map(usable, rollout.all)),
        required=_kept(rollout),
    )


def footprint(rollout: Rollout) -> int:
    """What counts against the surge: the sizes, and on request the pods still on their way out."""
    if not rollout.opted(COUNT_TERMINATING):
        return rollout.total
    total = 0
    for each in rollout.all:
        pods = rollout.pods(each)
        # Just after a shrink, the surplus pods are not marked as terminating yet.
        total += max(each.size, each.replicas, pods.live - pods.terminating) + pods.terminating
    return total


def usable(replica_set: ReplicaSet) -> int:
    """Just after a shrink, the status still counts pods that are about to go."""
    return min(replica_set.available, replica_set.size)


def _kept(rollout: Rollout) -> int:
    """Scaled from 10 to 1, a maxUnavailable of 2 requires none. Without surge, the last must go."""
    careful = rollout.desired and rollout.max_surge and rollout.opted(CAREFUL_SCALING)
    return max(rollout.required, 1) if careful else rollout.required


def _room(rollout: Rollout, size: int) -> tuple[int, dict[str, int]]:
    """10 desired, surge 3, 11 in total: room for 2."""
    total = footprint(rollout)
    grown = size + max(0, min(rollout.most - total, rollout.desired - size))
    return grown, {
        "total": total,
        "most": rollout.most,
        "desired": rollout.desired,
        "max_surge": rollout.max_surge,
    }


def _grow_new(rollout: Rollout, new: ReplicaSet) -> list[Move]:
    size, facts = _room(rollout, new.size)
    return [rollout.resize(new, size, GROW_NEW(**facts))] if size > new.size else []


def _shrink_old(rollout: Rollout, new: ReplicaSet) -> list[Move]:
    budget = rollout.total - rollout.required - (new.size - usable(new))
    if budget <= 0:
        return []
    floor = {
        "required": rollout.required,
        "desired": rollout.desired,
        "max_unavailable": rollout.max_unavailable,
    }
    moves, old = [], []
    for each in rollout.old:
        unavailable = each.size - usable(each)
        if (drop := min(budget, unavailable)) > 0:
            because = DROP_UNAVAILABLE(unavailable=unavailable, budget=budget, **floor)
            moves.append(rollout.resize(each, each.size - drop, because))
            budget -= drop
            each = replace(each, size=each.size - drop, generation=each.generation + 1)
        old.append(each)
    available, kept = sum(map(usable, rollout.all)), _kept(rollout)
    for each in old:
        if (drop := min(each.size, available - kept)) > 0:
            if kept > rollout.required:
                because = KEEP_LAST(available=available)
            else:
                because = SHRINK_OLD(available=available, **floor)
            moves.append(rollout.resize(each, each.size - drop, because))
            available -= drop
    return moves
