"""Scaling, and all that a paused Deployment still does. It never creates a ReplicaSet."""

from rolltape_schemas.objects import ReplicaSet
from rolltape_streams.core.reason import Move, Rule
from rolltape_streams.core.rollouts import recreate, rolling
from rolltape_streams.core.rollouts.view import CAREFUL_SCALING, Rollout

SINGLE = Rule(
    "scale.single",
    "One ReplicaSet has pods, or none has. It, or the latest, takes the desired count.",
    "Scaled {replica_set} from {size} to {to}: {desired} desired, with no other active.",
)
SATURATED = Rule(
    "scale.saturated",
    "The new ReplicaSet has every desired pod available, so the old ones go to 0.",
    "Scaled {replica_set} from {size} to {to}: the new ReplicaSet has all {desired} available.",
)
PROPORTIONAL = Rule(
    "scale.proportional",
    "Scaled in mid-rollout, each active ReplicaSet keeps its share of desired + maxSurge.",
    "Scaled {replica_set} from {size} to {to}: its share as the total goes from {total} to "
    "{allowed} ({desired} desired + {max_surge} maxSurge).",
)
CAREFUL = Rule(
    "scale.careful",
    "With `rolltape/careful-scaling`, unavailable replicas go before any available one.",
    "Scaled {replica_set} from {size} to {to}, with {available} available: unavailable pods go "
    "first as the total goes from {total} to {allowed}.",
)
REFRESH = Rule(
    "scale.refresh",
    "A ReplicaSet keeps its size, but its `desired-replicas` or `max-replicas` is out of date.",
    "Kept {replica_set} at {size}, and noted on it that the Deployment now wants {desired}.",
)


def is_scaling(rollout: Rollout) -> bool:
    return any(_is_stale(each, rollout) for each in rollout.all)


def scale(rollout: Rollout) -> list[Move]:
    active, new, desired = rollout.active, rollout.new, rollout.desired
    if len(active) <= 1:
        return _scale_single(rollout, active)
    if new and new.size == new.available == new.desired_replicas == desired:
        because = SATURATED(desired=desired)
        return [rollout.resize(each, 0, because) for each in rollout.old if each.size]
    if rollout.deployment.recreate:
        return _refresh(rollout, active)
    allowed = rollout.most if desired else 0
    if allowed < rollout.total and rollout.opted(CAREFUL_SCALING):
        return _shrink_carefully(rollout, active, allowed)
    if allowed > rollout.total and _spares_old(rollout):
        return _refresh(rollout, active)
    return _scale_proportionally(rollout, active, allowed)


def _scale_single(rollout: Rollout, active: list[ReplicaSet]) -> list[Move]:
    candidates = active or rollout.all
    if not candidates:
        return []
    target, to = candidates[-1], rollout.desired
    if to > target.size and not rollout.as_stock:
        others = [each for each in rollout.all if each is not target]
        if rollout.deployment.recreate and recreate.still_running(rollout, others):
            to = target.size
        elif target is not rollout.new and _spares_old(rollout):
            return _refresh(rollout, active)
        elif not rollout.deployment.recreate:
            to = min(to, target.size + max(0, rollout.most - rolling.footprint(rollout)))
    if to == target.size:
        return _refresh(rollout, active)
    return [rollout.resize(target, to, SINGLE(desired=rollout.desired))]


def _scale_proportionally(rollout: Rollout, active: list[ReplicaSet], allowed: int) -> list[Move]:
    """Sizes 8 and 5, made for at most 13, become 11 and 7 when 18 are allowed."""
    change = allowed - rollout.total
    if change > 0:
        change = max(0, allowed - rolling.footprint(rollout))
    # Largest first. Among equals, growth favours the newest and shrinking the oldest.
    order = sorted(reversed(active) if change > 0 else active, key=lambda each: -each.size)
    made_for = [each.max_replicas or rollout.deployment.status.replicas for each in order]
    sizes = _spread(order, made_for, allowed, change)
    grows = any(to > each.size for each, to in zip(order, sizes, strict=True))
    if grows and sum(sizes) > allowed and not rollout.as_stock:
        # One was resized by hand, and its `max-replicas` is from long ago. Sizes 6, 3 and 1, all
        # made for 2, would become 0, 14 and 5 with 9 allowed.
        sizes = _spread(order, [rollout.total] * len(order), allowed, change)
    because = PROPORTIONAL(
        total=rollout.total, allowed=allowed, desired=rollout.desired, max_surge=rollout.max_surge
    )
    moves = []
    for each, to in zip(order, sizes, strict=True):
        if to != each.size:
            moves.append(rollout.resize(each, to, because))
        elif (each.desired_replicas, each.max_replicas) != (rollout.desired, rollout.most):
            moves.append(rollout.resize(each, to, REFRESH(desired=rollout.desired)))
    return moves


def _spread(order: list[ReplicaSet], made_for: list[int], allowed: int, change: int) -> list[int]:
    """Each takes its share of the change while any is left, and the first takes the rest."""
    sizes, left = [], change
    for each, before in zip(order, made_for, strict=True):
        share = _share(each.size, before, allowed) if left else 0
        share = min(share, left) if change > 0 else max(share, left)
        sizes.append(each.size + share)
        left -= share
    sizes[0] = max(0, sizes[0] + left)
    return sizes


def _share(size: int, before: int, allowed: int) -> int:
    if not allowed:
        return -size
    if not before:
        return 0
    # Halves round up, as in Go. Python's round() would take them to the even number.
    return (2 * size * allowed + before) // (2 * before) - size


def _shrink_carefully(rollout: Rollout, active: list[ReplicaSet], allowed: int) -> list[Move]:
    """8 old and available, 5 new and broken, 2 allowed: 2 old ones stay."""
    surplus = rollout.total - allowed
    sizes = {each.uid: each.size for each in active}
    old_first = [each for each in rollout.all if each.size]
    for spare_available in (True, False):
        for each in old_first:
            drop = min(surplus, sizes[each.uid] - (rolling.usable(each) if spare_available else 0))
            sizes[each.uid] -= drop
            surplus -= drop
    moves = []
    for each in old_first:
        if sizes[each.uid] == each.size:
            moves += _refresh(rollout, [each])
        else:
            because = CAREFUL(available=rolling.usable(each), total=rollout.total, allowed=allowed)
            moves.append(rollout.resize(each, sizes[each.uid], because))
    return moves


def _spares_old(rollout: Rollout) -> bool:
    """Count and template changed together, so the extra pods can start on the new template."""
    unstarted = rollout.new is None or rollout.new.size == 0
    return unstarted and not rollout.deployment.paused and rollout.opted(CAREFUL_SCALING)


def _refresh(rollout: Rollout, active: list[ReplicaSet]) -> list[Move]:
    """The stock controller leaves these annotations, and so takes this branch for ever."""
    because = REFRESH(desired=rollout.desired)
    return [rollout.resize(each, each.size, because) for each in active if _is_stale(each, rollout)]


def _is_stale(replica_set: ReplicaSet, rollout: Rollout) -> bool:
    return replica_set.size > 0 and replica_set.desired_replicas not in (None, rollout.desired)
