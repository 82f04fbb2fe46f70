"""One pass over a Deployment: which rules apply, and in what order.

1. An empty selector gets a warning and nothing else.
2. Adoptions and releases go first, alone, since they change what everything else counts.
3. The new ReplicaSet's revision and annotations are brought up to date.
4. The first branch that fits sets the sizes: deleting, paused, rollback, scaling, strategy.
5. The status is written, from the ReplicaSets as they stood before step 4.
"""

from typing import Literal

from msgspec.structs import replace

from rolltape_schemas.base import Millis
from rolltape_schemas.commands import (
    Announce,
    CreateReplicaSet,
    Resize,
    RollBack,
    Step,
    WriteStatus,
)
from rolltape_streams.core.reason import Move, Rule
from rolltape_streams.core.rollouts import (
    history,
    ownership,
    recreate,
    revisions,
    rollback,
    rolling,
    scaling,
    status,
)
from rolltape_streams.core.rollouts.view import AUTO_ROLLBACK, Rollout
from rolltape_streams.core.state import Memory

Branch = Literal["deleting", "paused", "rollback", "scaling", "strategy"]

SELECTING_ALL = Rule(
    "ownership.empty-selector",
    "An empty selector would match every pod, so nothing is done.",
    "Did nothing for generation {generation}: the selector is empty.",
)


def sync(rollout: Rollout, memory: Memory) -> tuple[list[Move], Millis]:
    """What to do now, and when the progress deadline passes."""
    deployment = rollout.deployment
    if deployment.selector.is_empty:
        return _warn_of_empty_selector(rollout), 0
    if claims := ownership.claim(rollout):
        return claims, 0

    moves = []
    if revised := revisions.revise(rollout, memory):
        moves.append(revised[0])
        rollout = rollout.with_new(revised[1])
    branch, sizes = resize(rollout)
    moves += sizes
    if sizes and branch == "strategy" and not deployment.recreate:
        moves += rolling.refill(rollout, sizes)
    first = sizes[0].steps[0] if sizes else None
    if isinstance(first, RollBack | WriteStatus):
        return moves, 0  # each writes the Deployment, whose version a second write cannot know
    if isinstance(first, CreateReplicaSet):
        rollout = rollout.with_new(revisions.as_created(rollout, first))

    spare = memory.last_completed if rollout.opted(AUTO_ROLLBACK) else ""
    if branch == "paused":
        if deployment.rollback_to is None:
            moves += history.trim(rollout, spare)
    elif branch == "strategy" and not sizes and _may_trim(rollout):
        moves += history.trim(rollout, spare)

    created, found = isinstance(first, CreateReplicaSet), bool(rollout.new and not revised)
    target = status.opening(rollout, created=created, found=found)
    if branch != "rollback":
        target = status.with_counts(target, rollout)
    if branch == "strategy":
        target = status.with_progress(target, rollout, progressed=memory.progressed)
    if write := status.write(rollout, target):
        # A shrink that keeps failing must not keep the status from telling of the trouble.
        stuck = memory.pace.failed_at(Resize) and _shrinks_old(rollout, branch, first)
        moves.insert(0 if stuck and not revised else len(moves), write)
    return moves, status.deadline(deployment, target) if branch == "strategy" else 0


def resize(rollout: Rollout) -> tuple[Branch, list[Move]]:
    deployment = rollout.deployment
    if deployment.deleting is not None:
        return "deleting", []
    if deployment.paused:
        return "paused", scaling.scale(rollout)
    if deployment.rollback_to is not None:
        return "rollback", [rollback.requested(rollout, deployment.rollback_to)]
    if scaling.is_scaling(rollout):
        return "scaling", scaling.scale(rollout)
    return "strategy", follow_strategy(rollout)


def follow_strategy(rollout: Rollout) -> list[Move]:
    return recreate.recreate(rollout) if rollout.deployment.recreate else rolling.roll(rollout)


def _shrinks_old(rollout: Rollout, branch: Branch, step: Step | None) -> bool:
    rolling_out = branch == "strategy" and not rollout.deployment.recreate
    old = [each.uid for each in rollout.old]
    return rolling_out and isinstance(step, Resize) and step.target.uid in old


def _may_trim(rollout: Rollout) -> bool:
    deployment = rollout.deployment
    waiting = deployment.recreate and recreate.still_running(rollout, rollout.old)
    return not waiting and status.is_complete(deployment, deployment.status)


def _warn_of_empty_selector(rollout: Rollout) -> list[Move]:
    deployment = rollout.deployment
    if deployment.status.observed_generation >= deployment.generation:
        return []
    text = "This deployment is selecting all pods. A non-empty selector is required."
    observed = replace(deployment.status, observed_generation=deployment.generation)
    steps = WriteStatus(deployment.version, observed), Announce("SelectingAll", text, True)
    return [Move(SELECTING_ALL(generation=deployment.generation), steps)]
