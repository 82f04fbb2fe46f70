"""Which subjects a change bears on, and so must be decided again."""

from rolltape_schemas.objects import Deployment, Pod, ReplicaSet
from rolltape_schemas.scheduling import Node, PodDisruptionBudget
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.rollouts.view import COUNT_TERMINATING
from rolltape_streams.core.state import State
from rolltape_streams.core.world import World, namesake


def owners(replica_set: ReplicaSet, type: str, world: World, journal: Journal) -> None:
    """A ReplicaSet without a Deployment is a subject itself, for housekeeping."""
    owner, cause = replica_set.controller, (type, replica_set.name, replica_set.version)
    if owner is None or owner.uid not in world.state.deployments:
        journal.touch(replica_set.uid, *cause)
    if owner:
        journal.touch(owner.uid, *cause)
    elif world.state.sight.clear:
        for each in world.deployments_in(replica_set.namespace):
            if each.selector.matches(replica_set.labels) or each.name == namesake(replica_set):
                journal.touch(each.uid, *cause)


def grandparent(
    pod: Pod, type: str, world: World, journal: Journal, *, routine: bool = False
) -> str:
    """Touch the pod's Deployment, or else its own owner, and return that uid.

    A `routine` change shows in the ReplicaSet's status in a moment. Unless some rule counts the
    pods themselves, deciding can wait for that.
    """
    owner = pod.controller or (pod.placement.owner if pod.placement else None)
    if owner is None:
        return ""
    state = world.state
    parent = state.replica_sets.get(owner.uid)
    deployment = (
        state.deployments.get(parent.controller.uid) if parent and parent.controller else None
    )
    uid = deployment.uid if deployment else owner.uid
    if routine and deployment and not (pod.placement or _counts_pods(deployment, state)):
        journal.stirred.append(uid)
    else:
        journal.touch(uid, type, pod.name, pod.version)
    return uid


def _counts_pods(deployment: Deployment, state: State) -> bool:
    return (
        deployment.recreate
        or deployment.deleting is not None
        or COUNT_TERMINATING in deployment.labels
        or deployment.uid in state.chores
    )


def crowded(changed: Node | PodDisruptionBudget, journal: Journal) -> None:
    """Touch the subjects with duplicates that this may bear on. A node bears on all."""
    if journal.state.sight.clear:
        for uid, chores in journal.state.chores.items():
            chore = chores.get("duplicates")
            if chore and changed.namespace in ("", chore.subject.namespace):
                journal.touch(uid, type(changed).__name__, changed.name, changed.version)


def everything(type: str, world: World, journal: Journal) -> None:
    state = world.state
    for uid in {**state.deployments, **state.chores}:
        journal.touch(uid, type)
    for each in state.replica_sets.values():
        if each.controller is None or each.controller.uid not in state.deployments:
            journal.touch(each.uid, type)
    for pod in state.pods.values():
        if pod.placement and (owner := pod.placement.owner) and owner.uid not in journal.touched:
            journal.touch(owner.uid, type)
