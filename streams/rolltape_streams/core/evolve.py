"""Apply one event to the state, and note which Deployments it touches."""

from collections.abc import Mapping
from typing import Final, TypeVar

from msgspec.structs import replace

from rolltape_schemas import events
from rolltape_schemas.base import SECOND
from rolltape_schemas.meta import Object
from rolltape_schemas.objects import (
    AS_BEFORE,
    Deployment,
    HorizontalPodAutoscaler,
    Pod,
    ReplicaSet,
    WarningEvent,
    Workload,
)
from rolltape_schemas.scheduling import Node, PodDisruptionBudget
from rolltape_streams.core import flights, sight, touch
from rolltape_streams.core.housekeeping import keeper
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.pods import is_uneventful
from rolltape_streams.core.rollouts import observer, policy, revisions, rollback, surroundings
from rolltape_streams.core.state import Memory
from rolltape_streams.core.world import World

_W = TypeVar("_W", bound=Workload)
_LONGEST_REQUEST: Final = 600 * SECOND
_TABLES: Final = {
    "Deployment": "deployments",
    "ReplicaSet": "replica_sets",
    "Pod": "pods",
    "HorizontalPodAutoscaler": "autoscalers",
    "Node": "nodes",
    "PodDisruptionBudget": "budgets",
}


def evolve(event: events.Event, world: World, journal: Journal) -> None:
    state = world.state
    match event:
        case Pod():
            _note("Pod", event, world)
            _put_pod(event, world, journal)
        case ReplicaSet():
            _note("ReplicaSet", event, world)
            _put_replica_set(event, world, journal)
        case Deployment():
            _put_deployment(event, _note("Deployment", event, world), world, journal)
        case events.Tick():
            if sight.regain(journal):
                for memory in state.memories.values():
                    memory.pace.hindered = state.now
                touch.everything("Tick", world, journal)
        case events.Removed():
            if held := _objects(event.kind, world).get(event.uid):
                state.sight.reached[state.stream(event.kind, held.namespace)] = event.version
                _remove(held, world, journal)
        case events.Result():
            keeper.land(event, state, journal)
            if deployment := state.deployments.get(event.uid):
                memory = state.memories[event.uid]
                undone = flights.land(event, deployment, memory.pace, journal)
                rollback.forget_attempt(undone, memory)
                revisions.note_overruled(event, undone, deployment, memory, journal)
                journal.touch(event.uid, "Result", event.plan)
        case events.ListBegan():
            if event.kind in events.CORE_KINDS:
                sight.lose(f"{event.kind}s were listed again", journal)
            state.sight.listing[f"{event.kind}/{event.scope}"] = {}
        case events.ListEnded():
            _end_list(event, world, journal)
        case events.Settings():
            _apply_settings(event, world, journal)
        case events.Interrupted():
            sight.interrupt(event.reason, journal)
        case events.RivalSeen():
            policy.give_way(event, world, journal)
        case events.Claim():
            # Not every watcher lists these, so they cannot wait for a list to replace them.
            for kind in ("HorizontalPodAutoscaler", "Node", "PodDisruptionBudget"):
                for held in list(_objects(kind, world).values()):
                    _remove(held, world, journal)
        case WarningEvent():
            surroundings.warned(event, world, journal)
        case HorizontalPodAutoscaler():
            _note("HorizontalPodAutoscaler", event, world)
            surroundings.autoscaler_changed(state.autoscalers.get(event.uid), event, world, journal)
            state.autoscalers[event.uid] = event
        case Node():
            _note("Node", event, world)
            held = state.nodes.get(event.uid)
            if held is None or replace(event, version=held.version, free=held.free) != held:
                touch.crowded(event, journal)
            world.put_node(event)
        case PodDisruptionBudget():
            _note("PodDisruptionBudget", event, world)
            world.put_budget(event)
            touch.crowded(event, journal)
        case events.PruneRequest():
            expires = min(event.expires, state.now + _LONGEST_REQUEST)
            for uid in event.uids:
                if replica_set := state.replica_sets.get(uid):
                    state.prune_requests[uid] = events.PruneRequest((), event.keep, expires)
                    keeper.hurry_pruning(replica_set, state)
                    touch.owners(replica_set, "PruneRequest", world, journal)


def _note(kind: str, object: Object, world: World) -> bool:
    """Count an object towards its list or its watch. Returns whether it came from a list."""
    state = world.state
    stream = state.stream(kind, object.namespace)
    named = state.sight.listing.get(stream)
    if named is None:
        state.sight.reached[stream] = object.version
    else:
        named[object.uid] = True
    return named is not None


def _put_deployment(deployment: Deployment, listed: bool, world: World, journal: Journal) -> None:
    state = world.state
    held = world.deployment_named(deployment.namespace, deployment.name)
    if held and held.uid != deployment.uid:
        _remove(held, world, journal)
        held = None
    if held and held.replicas != deployment.replicas:
        surroundings.rescaled(held, deployment, journal)
    if held is None:
        for each in world.owned_by(deployment.uid):
            journal.touch(each.uid, "Deployment", deployment.name, deployment.version)
        gap = state.sight.clear_until
        born_in_gap = gap > 0 and deployment.created > gap - SECOND
        state.memories[deployment.uid] = Memory(witnessed=not listed or born_in_gap)
    elif held.generation != deployment.generation:
        observer.before_change(held.uid, world, journal)
        # The edit may be the cure for whatever has been failing.
        state.memories[held.uid].pace.not_before = 0
        revisions.note_edit(held, deployment, state.memories[held.uid])
    world.put_deployment(_with_template(deployment, held))
    journal.touch(deployment.uid, "Deployment", deployment.name, deployment.version)


def _put_replica_set(replica_set: ReplicaSet, world: World, journal: Journal) -> None:
    held = world.replica_set_named(replica_set.namespace, replica_set.name)
    if held and held.uid != replica_set.uid:
        _remove(held, world, journal)
        held = None
    observer.before_write(held, replica_set, world, journal)
    if held:
        policy.note_progress(held, replica_set, world.state)
    if held and held.size != replica_set.size:
        surroundings.resized(held, replica_set, journal)
    if held and held.controller != replica_set.controller:
        _forget_outcome(held, world)
        touch.owners(held, "ReplicaSet", world, journal)
    world.put_replica_set(_with_template(replica_set, held))
    touch.owners(replica_set, "ReplicaSet", world, journal)


def _put_pod(pod: Pod, world: World, journal: Journal) -> None:
    held = world.state.pods.get(pod.uid)
    moved = held is not None and held.controller != pod.controller
    if held and moved:
        touch.grandparent(held, "Pod", world, journal)
    world.put_pod(pod)
    routine = is_uneventful(pod) and (held is None or (not moved and is_uneventful(held)))
    owner = touch.grandparent(pod, "Pod", world, journal, routine=routine)
    if (pod.unready or pod.disruption or pod.reason) and owner in world.state.deployments:
        surroundings.pod_changed(held, pod, world.state.deployments[owner], journal)


def _with_template(workload: _W, held: _W | None) -> _W:
    if held and workload.template == AS_BEFORE:
        return replace(workload, template=held.template)
    return workload


def _remove(object: Object, world: World, journal: Journal) -> None:
    match object:
        case Pod():
            world.remove_pod(object)
            touch.grandparent(object, "Removed", world, journal, routine=is_uneventful(object))
        case ReplicaSet():
            if object.controller:
                observer.before_change(object.controller.uid, world, journal)
            _forget_outcome(object, world)
            world.state.prune_requests.pop(object.uid, None)
            world.remove_replica_set(object)
            touch.owners(object, "Removed", world, journal)
        case Deployment():
            journal.touch(object.uid, "Removed", object.name, object.version)
            policy.bid_farewell(object, world, journal)
            world.remove_deployment(object)
            del world.state.memories[object.uid]
            for each in (*world.owned_by(object.uid), *world.orphans_in(object.namespace)):
                journal.touch(each.uid, "Removed", object.name, object.version)
            for uid in world.waiting_on(object.namespace):
                journal.touch(uid, "Removed", object.name, object.version)
        case HorizontalPodAutoscaler():
            del world.state.autoscalers[object.uid]
        case Node():
            world.remove_node(object)
            touch.crowded(object, journal)
        case PodDisruptionBudget():
            world.remove_budget(object)
            touch.crowded(object, journal)


def _forget_outcome(replica_set: ReplicaSet, world: World) -> None:
    owner = replica_set.controller
    if owner and (memory := world.state.memories.get(owner.uid)):
        memory.outcomes.pop(replica_set.uid, None)


def _end_list(end: events.ListEnded, world: World, journal: Journal) -> None:
    sight, stream = world.state.sight, f"{end.kind}/{end.scope}"
    named = sight.listing.pop(stream, None)
    if named is None:
        return
    for uid, held in list(_objects(end.kind, world).items()):
        if uid not in named and end.scope in ("", held.namespace):
            _remove(held, world, journal)
    sight.listed[stream], sight.reached[stream] = end.requested, end.version


def _apply_settings(settings: events.Settings, world: World, journal: Journal) -> None:
    state = world.state
    state.settings = settings
    for namespace in settings.closed:
        journal.record(None, "fault", sight.CLOSED(namespace=namespace).say())
    if wanted := {*settings.namespaces, *settings.closed}:
        for kind in events.CORE_KINDS:
            for held in list(_objects(kind, world).values()):
                if held.namespace not in wanted:
                    if isinstance(held, Deployment):
                        # It is no longer watched, which is no news of its removal.
                        state.memories[held.uid].replicas = None
                    _remove(held, world, journal)
    touch.everything("Settings", world, journal)


def _objects(kind: str, world: World) -> Mapping[str, Object]:
    table: Mapping[str, Object] = getattr(world.state, _TABLES[kind]) if kind in _TABLES else {}
    return table
