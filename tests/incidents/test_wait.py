"""The verdict of `rolltape wait`, on what a real kubelet reported."""

import pytest

from tests.incidents import outages, sets, staging
from tests.incidents.captured import CAPTURES
from tests.incidents.catalogue import INCIDENTS, SLOW
from tests.incidents.gates import MAY_CLEAR, at_revision, at_the_incident, replayed


@pytest.fixture(scope="module")
def ended(captured_tape):
    tape = captured_tape(CAPTURES, staging.KINDS)
    return replayed(tape, at_the_incident([*INCIDENTS, *SLOW]))


@pytest.fixture(scope="module")
def crashing(captured_tape):
    """Revision 2 of flapping serves for 20 s, and then exits."""
    return captured_tape(outages.CAPTURES, outages.KINDS)


@pytest.mark.parametrize("incident", INCIDENTS, ids=lambda each: each.name)
def test_only_a_cause_that_cannot_clear_fails_early(ended, incident):
    each = ended[incident.name]
    if incident.name == "finalized":  # only an old pod is left
        assert each.state == "complete"
        return
    assert each.cause == ("exit" if incident.needs_log else incident.cause)
    if incident.name not in MAY_CLEAR:
        # All 70 started at once on two cores. A full disk shows only once the kubelet evicts.
        assert each.state == "stalled"
        assert each.seconds - each.evicted <= 35
    elif "progressDeadlineSeconds" in incident.spec:
        assert each.state == "past-deadline"
    else:
        assert each.state == "progressing" and each.seconds > 120


def test_every_slow_rollout_passes(ended):
    assert {ended[each.name].state for each in SLOW} == {"complete"}


def test_sets_are_judged_like_deployments(captured_tape):
    found = replayed(captured_tape(CAPTURES / "sets", sets.KINDS), at_revision(2))
    assert {name: (found[name].state, found[name].cause) for name in SETS} == SETS
    assert "1 of 2 pods, as its partition asks" in found["statefulset/canary"].standing.sentence


SETS = {
    "statefulset/db": ("stalled", "image-missing"),
    "statefulset/refused": ("stalled", "reference-missing"),
    "statefulset/smooth": ("complete", ""),
    "statefulset/canary": ("complete", ""),
    "statefulset/manual": ("deleted", ""),
    "daemonset/agent": ("stalled", "exit"),
    "daemonset/shipper": ("stalled", "deadlock"),
}


def test_a_soak_catches_a_release_that_crashes_after_it_has_completed(crashing):
    assert replayed(crashing, at_revision(2))["flapping"].state == "complete"
    soaked = replayed(crashing, at_revision(2), soak=30)
    assert {soaked[name].cause for name in ("flapping", "wide")} == {"exit"}
    assert {soaked[name].state for name in ("flapping", "wide")} <= {"stalled", "degraded"}


@pytest.mark.parametrize("restarts", [1, 2])
def test_a_release_that_is_ready_between_crashes_does_not_pass(crashing, restarts):
    def is_between_crashes(workload, view):
        pods = view.snapshot(workload).replica_sets[-1:]
        pods = [pod for each in pods for pod in each.pods]
        marked = (pod.restarted if restarts > 1 else pod.restarted_at for pod in pods)
        return pods and all(marked) and view.summary(workload)[0].available == workload.replicas

    assert replayed(crashing, is_between_crashes)["flapping"].state in ("stalled", "degraded")


def test_one_restart_a_drain_and_a_resize_fail_no_soak(crashing):
    soaked = replayed(crashing, at_revision(1), soak=60)
    assert {soaked[name].state for name in ("restarted", "drained", "scaled")} == {"complete"}
    assert soaked["restarted"].seconds > soaked["scaled"].seconds + 25, "it began again"


def test_an_outage_within_the_soak_fails_it_though_its_cause_may_clear(crashing):
    assert replayed(crashing, at_revision(1), soak=60)["unready"].state in ("degraded", "stalled")


def test_a_rollback_passes_while_the_outage_that_it_ends_is_still_open(crashing):
    assert replayed(crashing, at_revision(3))["mended"].state == "complete"
