"""Prune history by outcome and age, which revisionHistoryLimit cannot: it waits for a success.

Complete ReplicaSets aged 10, 120, 180 and 240 minutes, keeping 2 and all under an hour: only
the last goes, since one too young to prune takes up no place.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rolltape_schemas.base import SECOND, Millis
from rolltape_schemas.commands import DeleteReplicaSet, Step
from rolltape_schemas.events import Result
from rolltape_schemas.housekeeping import Keep
from rolltape_schemas.meta import Object
from rolltape_schemas.objects import Deployment, ReplicaSet
from rolltape_streams.core.housekeeping.interface import Policy, Review
from rolltape_streams.core.reason import Move, Reason, Rule
from rolltape_streams.core.rollouts.view import Rollout, ref, revision_of
from rolltape_streams.core.state import Chore, State
from rolltape_streams.core.world import World, oldest_first

_MOST_AT_ONCE: Final = 20

SURPLUS = Rule(
    "prune.surplus",
    "An empty ReplicaSet is beyond `--keep-complete` or `--keep-failed`.",
    "Deleted {replica_set}: revision {revision} is number {rank} of the {outcome} ones, newest "
    "first, and --keep-{outcome} is {keep}.",
)
ORPHAN = Rule(
    "prune.orphan",
    "With `--orphans`, an empty ReplicaSet has no Deployment, or one that has vanished.",
    "Deleted {replica_set}: it is empty, and {whose}.",
)
NO_RECORD = Rule(
    "prune.no-good-revision",
    "No rollout of the Deployment is on record as complete, so the revision worth keeping is "
    "unknown. It is pruned only on request.",
    "Leaving {count:old ReplicaSet}: no rollout of this Deployment is on record as complete.",
    "Preview with `rolltape prune`, and add --confirm to delete them all the same.",
)
KEPT = Rule(
    "prune.kept",
    "In a preview: why a ReplicaSet stays.",
    "Kept {replica_set}: {because}.",
)


class Verdict(NamedTuple):
    """`ripens` is when a ReplicaSet that is too young stops being so."""

    replica_set: ReplicaSet
    goes: bool
    reason: Reason
    ripens: Millis = 0


class Prune(Policy):
    name = "prune"

    def is_awake(self, world: World) -> bool:
        return world.state.settings.prune != "off" or bool(world.state.prune_requests)

    def review(self, subject: Object, chore: Chore, world: World) -> Review:
        state, review = world.state, Review()
        if state.prune_requests:
            review.asked = _deletions(_requested(subject.uid, world))
        if state.settings.prune == "off":
            return review
        verdicts = survey(subject.uid, state.settings.keep, world)
        review.wake = min((each.ripens for each in verdicts if each.ripens), default=0)
        going = [each for each in verdicts if each.goes]
        memory = state.memories.get(subject.uid)
        if going and memory and not memory.last_completed:
            review.findings.append((subject.name, NO_RECORD(count=len(going))))
        else:
            review.moves = _deletions(going)
        return review

    def landed(self, result: Result, undone: Sequence[Step], chore: Chore, state: State) -> None:
        # Whoever asked is told, and must not find it done later, when the brake is off.
        if result.steps[-1].outcome in ("refused", "failed"):
            for each in list(state.prune_requests):
                held = state.replica_sets[each]
                if chore.subject.uid in (each, held.controller.uid if held.controller else ""):
                    del state.prune_requests[each]


def survey(uid: str, keep: Keep, world: World) -> list[Verdict]:
    """What goes and what stays, of a Deployment's ReplicaSets or of one that has none."""
    if deployment := world.state.deployments.get(uid):
        return _survey_history(deployment, keep, world)
    replica_set = world.state.replica_sets.get(uid)
    return [_judge_orphan(replica_set, keep, world)] if replica_set else []


def _survey_history(deployment: Deployment, keep: Keep, world: World) -> list[Verdict]:
    rollout, memory = Rollout.of(deployment, world), world.state.memories[deployment.uid]
    verdicts, ranks = [], {"complete": 0, "failed": 0}
    for each in reversed(oldest_first(rollout.all)):
        if each is rollout.new:
            verdicts.append(_kept(each, "it has the Deployment's present template"))
        elif deployment.deleting is not None or deployment.rollback_to is not None:
            verdicts.append(_kept(each, "the Deployment is being deleted or rolled back"))
        elif verdict := _in_use(each, keep, world):
            verdicts.append(verdict)
        else:
            outcome = "complete" if memory.outcomes.get(each.uid, True) else "failed"
            rank = ranks[outcome] = ranks[outcome] + 1
            count = keep.complete if outcome == "complete" else keep.failed
            if each.uid == memory.last_completed:
                verdicts.append(_kept(each, "it is the last revision that completed"))
            elif rank <= count:
                verdicts.append(_kept(each, f"it is within --keep-{outcome} {count}"))
            else:
                reason = SURPLUS(
                    replica_set=each.name,
                    revision=revision_of(each) or 0,
                    rank=rank,
                    outcome=outcome,
                    keep=count,
                )
                verdicts.append(Verdict(each, True, reason))
    return verdicts


def _judge_orphan(replica_set: ReplicaSet, keep: Keep, world: World) -> Verdict:
    owner = replica_set.controller
    if owner and (owner.kind != "Deployment" or owner.uid in world.state.deployments):
        return _kept(replica_set, f"it belongs to {owner.kind} {owner.name}")
    if not keep.orphans:
        return _kept(replica_set, "it has no Deployment, and --orphans is off")
    if verdict := _in_use(replica_set, keep, world):
        return verdict
    if world.would_adopt(replica_set):
        return _kept(replica_set, "a Deployment is about to adopt it")
    whose = f"its Deployment {owner.name} is gone" if owner else "no Deployment owns it"
    return Verdict(replica_set, True, ORPHAN(replica_set=replica_set.name, whose=whose))


def _in_use(replica_set: ReplicaSet, keep: Keep, world: World) -> Verdict | None:
    if replica_set.size or replica_set.replicas or world.pods_of(replica_set.uid).live:
        return _kept(replica_set, "it has pods")
    if replica_set.deleting is not None:
        return _kept(replica_set, "it is being deleted already")
    if replica_set.observed_generation < replica_set.generation:
        return _kept(replica_set, "its controller has not confirmed that it is empty")
    if world.state.now < (ripens := replica_set.created + keep.younger_than_seconds * SECOND + 1):
        return _kept(replica_set, "it is within --keep-younger-than")._replace(ripens=ripens)
    return None


def _kept(replica_set: ReplicaSet, because: str) -> Verdict:
    return Verdict(replica_set, False, KEPT(replica_set=replica_set.name, because=because))


def _requested(uid: str, world: World) -> list[Verdict]:
    """A request names what its preview showed. Whatever has come into use since still stays."""
    state, going = world.state, []
    for each in world.owned_by(uid) or filter(None, [state.replica_sets.get(uid)]):
        if request := state.prune_requests.get(each.uid):
            verdicts = survey(uid, request.keep, world) if state.now < request.expires else []
            if still := [v for v in verdicts if v.goes and v.replica_set.uid == each.uid]:
                going += still
            else:
                del state.prune_requests[each.uid]
    return going


def _deletions(going: list[Verdict]) -> list[Move]:
    return [
        Move(each.reason, (DeleteReplicaSet(ref(each.replica_set), each.replica_set.version),))
        for each in going[:_MOST_AT_ONCE]
    ]
