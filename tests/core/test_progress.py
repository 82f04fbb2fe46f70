"""Progress counts though it is undone before the next look, so packing changes no condition."""

import pytest

from tests.simulation.script import Scenario

OLD, NEW = "web-v1", "web-v2"


def reason_after(replica_set, field, change, *, packed, before=""):
    """A rollout is past its deadline, and one count of a ReplicaSet moves and moves back."""
    scenario = Scenario()
    scenario.play("given web replicas=3 deadline=10\nhold starting\nset web image=app:v2\nwait 15s")
    scenario.play("turn web-v1-0 unready")
    scenario.play(f"hold replicaset-controller\nset web deadline=600\n{before}")
    assert progressing(scenario) == "ProgressDeadlineExceeded"
    count = scenario.find(replica_set)["status"].get(field, 0)
    for value in (count + change, count):
        patch = {"status": {field: value}}
        scenario.server.patch(scenario.find(replica_set), patch, "rs-controller", "status")
        scenario.sim.run(0 if packed else 3)
    scenario.play("resume web")
    return progressing(scenario)


def progressing(scenario):
    conditions = scenario.find("web")["status"]["conditions"]
    return next(each["reason"] for each in conditions if each["type"] == "Progressing")


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("replica_set", "field", "change"),
    [
        (OLD, "replicas", -1),
        (OLD, "readyReplicas", +1),
        (OLD, "availableReplicas", -1),
        (NEW, "replicas", -1),
        (NEW, "readyReplicas", +1),
    ],
)
def test_a_count_that_moves_and_moves_back_is_progress(replica_set, field, change, packed):
    assert reason_after(replica_set, field, change, packed=packed) == "ReplicaSetUpdated"


def test_a_count_that_moves_during_a_pause_is_no_progress_after_it():
    reason = reason_after(OLD, "replicas", -1, packed=False, before="pause web")
    assert reason == "ProgressDeadlineExceeded"
