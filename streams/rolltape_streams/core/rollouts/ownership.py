"""Adopt the ownerless ReplicaSets that the selector matches, and release those it does not."""

from rolltape_schemas.commands import Adopt, Release
from rolltape_streams.core.reason import Move, Rule
from rolltape_streams.core.rollouts.view import Rollout, ref

ADOPT = Rule(
    "ownership.adopt",
    "A ReplicaSet with no controller matches the selector.",
    "Adopted {replica_set} (size {size}): it has no controller, and the selector matches it.",
)
RELEASE = Rule(
    "ownership.release",
    "An owned ReplicaSet no longer matches the selector. Its pods keep running.",
    "Released {replica_set} (size {size}): the selector no longer matches its labels.",
)


def claim(rollout: Rollout) -> list[Move]:
    deployment, world = rollout.deployment, rollout.world
    orphans = world.orphans_in(deployment.namespace)
    all_match = len(rollout.all) == world.count_owned_by(deployment.uid)
    if deployment.deleting is not None or (all_match and not orphans):
        return []
    matches = deployment.selector.matches
    releases = [
        Move(RELEASE(replica_set=each.name, size=each.size), (Release(ref(each)),))
        for each in world.owned_by(deployment.uid)
        if not matches(each.labels)
    ]
    adoptions = [
        Move(ADOPT(replica_set=each.name, size=each.size), (Adopt(ref(each)),))
        for each in orphans
        if each.deleting is None and matches(each.labels)
    ]
    return releases + adoptions
