"""Sequences in which a policy could take too much, or never stop."""

import msgspec
import pytest

from rolltape_schemas.events import Settings
from rolltape_schemas.housekeeping import Keep
from rolltape_schemas.objects import CHANGE_CAUSE
from rolltape_schemas.projection.redact import Redactor
from rolltape_schemas.wire import TO_WATCHER
from tests.simulation import Simulation
from tests.simulation.cluster.server import Refusal
from tests.simulation.script import Scenario
from tests.simulation.script.housekeeping import add_node, schedule_on, serve_evictions
from tests.simulation.trial import Trial


def spreading(*nodes):
    sim = Simulation(Settings(rollouts="act", duplicates="act"))
    for name in nodes:
        add_node(sim, name)
    return sim, serve_evictions(sim)


def test_a_rollout_that_ended_unwatched_is_not_pruned_as_a_failure():
    scenario = Scenario(Simulation(Settings(rollouts="act", prune="act", keep=Keep(5, 0, 0))))
    scenario.play("given web replicas=1 strategy=Recreate\nhold starting\nset web image=app:v2")
    scenario.play("kill watcher\nrelease starting\nwait 5\nset web image=app:broken\nstart watcher")
    scenario.play("set web image=app:broken-again\nwait 10")
    left = [scenario.name_of(each) for each in scenario.server.list("ReplicaSet")]
    assert sorted(left) == ["web-broken-again", "web-v1", "web-v2"]


def test_a_plan_whose_namespace_is_no_longer_watched_is_let_go():
    scenario = Scenario(Simulation(Settings(rollouts="act", retire="act")))
    sim = scenario.sim
    scenario.play("given shop/web replicas=1")
    sim.kafka.listeners["commands"].append(lambda _: sim.lags.update(Deployment=10**15))
    scenario.play("label shop/web rolltape/retire=true")
    assert sim.state.chores
    scenario.do("settings namespaces=default\nwait 70")
    assert not sim.state.chores
    assert not [each for each in sim.kafka.topics["commands"] if each.key == TO_WATCHER]


def test_nothing_is_evicted_while_a_sibling_is_terminating():
    sim, evicted = spreading("a", "b")
    sim.kubelet.place = lambda _: "a"
    sim.controllers["stopping"].held = True
    owner = {"kind": "StatefulSet", "name": "db", "uid": "db", "controller": True}
    sim.controllers["garbage-collector"].held = True
    for n in range(4):
        metadata = {"name": f"db-{n}", "labels": {}, "ownerReferences": [owner]}
        spec = {"containers": [{"name": "db", "image": "db:v1"}]}
        sim.server.create({"kind": "Pod", "metadata": metadata, "spec": spec})
    sim.run(1.5)
    sim.server.delete(sim.server.get("Pod", "db-3"))
    sim.run(30)
    assert not evicted
    sim.controllers["stopping"].release()
    sim.run(30)
    assert evicted == ["db-2"]


def test_a_slow_replacement_on_the_same_node_still_counts_as_a_return():
    sim, evicted = spreading("a", "b")
    sim.kubelet.place = lambda _: "a"
    Scenario(sim).do("deploy web replicas=2\nwait 2\nhold starting\nwait 5")
    [replacement] = [pod for pod in sim.server.list("Pod") if "nodeName" not in pod["spec"]]
    sim.server.patch(replacement, {"spec": {"nodeName": "a"}}, "kube-scheduler")
    sim.run(700)
    sim.kubelet.release()
    sim.run(60)
    assert len(evicted) == 1 and sim.decisions("duplicates.backing-off")


def test_a_full_node_does_not_make_the_others_uneven():
    sim, evicted = spreading("a", "b")
    add_node(sim, "full", pods="0")
    schedule_on(sim, *"aab")
    Scenario(sim).do("deploy web replicas=3\nwait 30")
    assert not evicted and sim.decisions("duplicates.even")


def test_the_reason_of_a_refusal_is_no_way_into_the_log():
    def deny(_, object):
        if object["kind"] == "ReplicaSet":
            raise Refusal(403, "DB_PASSWORD=hunter2 is a literal")
        return object

    sim = Simulation()
    sim.server.admission["deny"] = deny
    Scenario(sim).do("deploy web\nwait 2")
    assert b"403 Forbidden" in (failed := msgspec.json.encode(sim.decisions("plan.failed")))
    assert b"hunter2" not in failed


@pytest.mark.parametrize(
    ("cause", "shown"),
    [
        ("release 2.4.1", True),
        ("kubectl set image deploy/web app=web:v2 --record=true", True),
        ("kubectl set env deploy/web DB_PASSWORD=hunter2 --record=true", False),
        ("/usr/bin/kubectl1.30 patch deploy web --patch={} --record=true", False),
    ],
)
def test_a_recorded_command_that_may_hold_a_value_is_hidden(cause, shown):
    assert (Redactor(b"key").annotation(CHANGE_CAUSE, cause) == cause) == shown


@pytest.mark.parametrize("requests", range(1, 4))
def test_a_retire_label_removed_between_two_requests_cancels_the_step(requests, monkeypatch):
    trial = Trial(Simulation(Settings(rollouts="act", retire="act")))
    sim, made = trial.sim, []
    answer = sim.answer

    def answer_then_cancel(job, request):
        response = answer(job, request)
        if job.plan.policy == "retire":
            made.append(request.method)
            if len(made) == requests:
                trial.do("label web rolltape/retire=")
        return response

    monkeypatch.setattr(sim, "answer", answer_then_cancel)
    trial.play("given web replicas=2\nlabel web rolltape/retire=true\nconclude")
    written_first = "PATCH" in made[:requests]
    assert trial.find("web")["spec"]["replicas"] == (0 if written_first else 2)
