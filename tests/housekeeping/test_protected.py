"""Whatever the cluster holds and the settings say, no policy takes anything protected."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rolltape_schemas import events
from rolltape_schemas.commands import DeleteDeployment, DeleteReplicaSet, Empty, Evict, Plan
from rolltape_schemas.housekeeping import Keep, Spread
from rolltape_schemas.meta import Owner, Selector
from rolltape_schemas.objects import Deployment, Pod, ReplicaSet, Status
from rolltape_schemas.scheduling import Node, Placement, PodDisruptionBudget, Taint
from rolltape_streams.core.fold import Fold
from rolltape_streams.core.housekeeping import runner
from tests.sampling import sample_size
from tests.simulation import Simulation
from tests.simulation.script import Scenario, housekeeping

NOW = 10_000_000
ALL_ACT = {"prune": "act", "retire": "act", "duplicates": "act"}
often_none = lambda *values: st.sampled_from([None, None, *values])  # noqa: E731


@st.composite
def clusters(draw):
    namespace = draw(st.sampled_from(["shop"] * 5 + ["kube-system"]))

    def meta(name):
        return {"namespace": namespace, "name": name, "uid": name, "version": 1}

    def retire_labels():
        labels = {
            "rolltape/retire": draw(often_none(None, "true", "false", "True", "")),
            "rolltape/retire-after": draw(often_none(None, "blue", "green", "gone", "")),
        }
        return {key: value for key, value in labels.items() if value is not None}

    objects = []
    for name in ("blue", "green"):
        count = draw(st.sampled_from([0, 3, 3]))
        objects.append(
            Deployment(
                **meta(name),
                labels=retire_labels(),
                digest=f"{name}-0",
                template_hash=name,
                replicas=count,
                paused=draw(st.booleans()),
                selector=Selector({"app": name}),
                status=Status(1, count, count, count, count),
            )
        )
    owners = [Owner("Deployment", n, n) for n in ("blue", "green", "gone")]
    owners += [Owner("Rollout", "canary", "canary"), None]
    for owner in owners:
        app = owner.name if owner else draw(st.sampled_from(["blue", "stray"]))
        for n in range(draw(st.integers(0, 3))):
            name = f"{owner.name if owner else 'stray'}-{n}"
            size = draw(st.sampled_from([0, 0, 0, 3] if n else [0, 3, 3]))
            objects.append(
                ReplicaSet(
                    **meta(name),
                    labels={"app": app, "pod-template-hash": str(n), **retire_labels()},
                    created=draw(st.sampled_from([n, n, NOW])),
                    digest=name,
                    controller=owner,
                    size=size,
                    replicas=size,
                    available=size,
                    observed_generation=draw(st.sampled_from([1, 1, 1, 0])),
                )
            )
            parent = Owner("ReplicaSet", name, name)
            placement = Placement(
                owner=parent,
                owner_kinds=("ReplicaSet", *filter(None, [draw(often_none(None, "DaemonSet"))])),
                priority=draw(st.sampled_from([0, 0, 0, 2_000_000_000])),
                traits=tuple(filter(None, [draw(often_none(None, "static", "local-storage"))])),
                requests={"cpu": 1000},
            )
            objects += (
                Pod(
                    **meta(f"{name}-{each}"),
                    labels={"app": app},
                    controller=parent,
                    node=draw(st.sampled_from("aaab")),
                    ready=True,
                    deleting=draw(st.sampled_from([None] * 9 + [NOW])),
                    placement=placement,
                )
                for each in range(size or draw(st.sampled_from([0, 0, 0, 1])))
            )
    for name in "abc":
        taints = tuple(filter(None, [draw(often_none(None, Taint("gpu", "NoSchedule")))]))
        free = {"cpu": draw(st.sampled_from([0, 4000, 4000]))}
        objects.append(Node(**meta(name) | {"namespace": ""}, taints=taints, free=free))
    if draw(st.booleans()):
        selector = Selector({"app": "blue"})
        objects.append(PodDisruptionBudget(**meta("budget"), selector=selector, allowed=0))
    return objects


def planned_steps(objects, keep, last_completed, request):
    fold, kinds = Fold.empty(0), (*events.CORE_KINDS, "Node", "PodDisruptionBudget")
    opening = [events.Claim(), events.Settings(**ALL_ACT, keep=keep, spread=Spread())]
    listing = [*map(events.ListBegan, kinds), *objects, *(events.ListEnded(k, 1, 0) for k in kinds)]

    def apply(seconds, *happened, claim="watcher"):
        record = events.Record(log="log", claim=claim, time=NOW + 1000 * seconds, events=happened)
        outputs = fold.apply(fold._state.next_offset, msgspec.json.encode(record))
        assert not [each for each in outputs if getattr(each, "kind", "") == "fault"]
        return [(p.policy, step) for p in outputs if isinstance(p, Plan) for step in p.steps]

    apply(0, *opening, *listing)
    for name, memory in fold._state.deployment_states.items():
        memory.lifecycle.last_completed = last_completed and f"{name}-{last_completed}"
    everything = events.PruneRequest(tuple(fold._state.replica_sets), keep, 2 * NOW)
    steps = apply(0, events.Tick()) + apply(5, events.Tick())
    asked = apply(5, everything, claim="") if request else []
    return fold._state, steps, asked


def may_retire(workload, state):
    label, after = (
        workload.labels.get("rolltape/retire"),
        workload.labels.get("rolltape/retire-after"),
    )
    if after is None:
        return label == "true"
    new = state.replica_sets.get(f"{after}-0")
    complete = (
        after in state.deployments
        and new
        and 0 < new.available == state.deployments[after].replicas
    )
    return label in (None, "true") and bool(complete) and after != workload.name


def test_no_policy_takes_anything_protected():
    seen = Counter()

    @settings(max_examples=sample_size(400), derandomize=True, deadline=None, database=None)
    @given(
        clusters(),
        st.builds(Keep, st.integers(0, 1), st.just(0), st.just(3600), st.booleans()),
        st.sampled_from(["", "1", "2"]),
        st.booleans(),
    )
    def check(objects, keep, last_completed, request):
        state, steps, asked = planned_steps(objects, keep, last_completed, request)
        assert not (steps and objects[0].namespace == "kube-system")
        for policy, step in steps + asked:
            seen[policy, type(step).__name__] += 1
            if isinstance(step, Evict):
                pod = state.pods[step.target.uid]
                assert not pod.deleting and not pod.placement.traits and not pod.placement.priority
                assert "DaemonSet" not in pod.placement.owner_kinds
                assert not (state.budgets and pod.labels["app"] == "blue")
                others = [node for node in state.nodes.values() if node.name != pod.node]
                assert any(node.free["cpu"] and not node.taints for node in others)
                twins = [p for p in state.pods.values() if p.controller == pod.controller]
                assert sum(each.node == pod.node for each in twins) > 1
                continue
            if isinstance(step, DeleteDeployment):
                continue
            target = state.replica_sets.get(step.target.uid) or state.deployments[step.target.uid]
            owner = getattr(target, "controller", None)
            assert not owner or owner.kind == "Deployment"
            if policy == "retire":
                assert may_retire(state.deployments[owner.uid] if owner else target, state)
            if isinstance(step, DeleteReplicaSet):
                assert not target.size and target.observed_generation
                assert not [p for p in state.pods.values() if p.controller.uid == target.uid]
            if policy == "prune":
                assert target.created < NOW
                if owner and (memory := state.deployment_states.get(owner.uid)):
                    assert target.uid not in (f"{owner.uid}-0", memory.lifecycle.last_completed)
                    assert memory.lifecycle.last_completed or (policy, step) in asked
                else:
                    assert keep.orphans and (owner or target.labels["app"] != "blue")

    check()
    for taken in ("prune", DeleteReplicaSet), ("retire", Empty), ("duplicates", Evict):
        assert seen[taken[0], taken[1].__name__] >= sample_size(5), seen


@pytest.mark.parametrize("name", runner.POLICIES)
def test_a_policy_that_raises_leaves_rollouts_running(name, monkeypatch):
    for test in ("is_active", "concerns"):
        monkeypatch.setattr(runner.POLICIES[name], test, lambda *_: True)
    monkeypatch.setattr(runner.POLICIES[name], "review", lambda *_: 1 / 0)
    sim = Simulation(events.Settings(rollouts="act", **ALL_ACT))
    Scenario(sim).play("given web replicas=3\nset web image=app:v2")

    [fault] = sim.decisions("fault.")
    assert fault.sentence.startswith(f"The {name} policy raised ZeroDivisionError")
    assert [each.numbers["revision"] for each in sim.decisions("rollout.completed")] == [1, 2]


def test_pods_that_keep_returning_cause_a_handful_of_evictions_in_a_day():
    sim = Simulation(events.Settings(rollouts="act", duplicates="act"))
    for name in "ab":
        housekeeping.add_node(sim, name)
    sim.kubelet.place = lambda _: "a"
    evicted = housekeeping.serve_evictions(sim)
    Scenario(sim).do("deploy web replicas=2")
    sim.between_ticks *= 5
    sim.run(24 * 3600)
    # After 0, 10, 30, 70, 150, 310, 630 and 1270 minutes.
    assert len(evicted) == 8

    housekeeping.add_node(sim, "c")
    sim.run(10)
    assert len(evicted) == 9
