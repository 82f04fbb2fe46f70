"""Evidence that is easily misread, each made by one change to what a real kubelet reported."""

import copy
import json

import pytest

from tests.incidents.answers import judge
from tests.incidents.captured import Captured, later

REVISION = "deployment.kubernetes.io/revision"


def test_a_noexecute_taint_is_no_lost_node(tmp_path):
    captured = Captured("ignores-sigterm")
    taint = {"type": "DisruptionTarget", "status": "True", "reason": "DeletionByTaintManager"}
    captured.pod["status"]["conditions"].append(taint)
    answer = captured.why(tmp_path)
    judge(answer, "grace-period", "NoExecute taint")
    assert "Node object" not in answer.text


def test_a_pod_marked_unready_over_its_containers_is_on_a_lost_node(tmp_path):
    captured = Captured("wrong-port")
    captured.container["ready"] = True
    judge(captured.why(tmp_path), "lost-node", captured.pod["spec"]["nodeName"])


def test_a_container_that_was_lost_with_its_node_has_not_crashed(tmp_path):
    captured = Captured("exits")
    ended = captured.container["state"].get("terminated")
    (ended or captured.container["lastState"]["terminated"]).update(exitCode=255, reason="Unknown")
    judge(captured.why(tmp_path), "node-restarted")


def test_a_restart_weeks_ago_is_not_today_s_cause(tmp_path):
    captured = Captured("wrong-port")
    then = later(captured.pod["metadata"]["creationTimestamp"], weeks=-3)
    ended = {"exitCode": 1, "reason": "Error", "startedAt": then, "finishedAt": then}
    captured.pod["metadata"]["creationTimestamp"] = then
    captured.container.update(restartCount=1, lastState={"terminated": ended})
    captured.container["state"] = {"running": {"startedAt": then}}
    answer = captured.why(tmp_path)
    judge(answer, "readiness-probe")
    assert "crash" not in answer.text


@pytest.mark.parametrize("length", [46, 47, 52, 58, 63, 200])
def test_a_warning_finds_its_deployment_however_long_the_name(length, tmp_path):
    captured, name = Captured("no-directory"), "n" * length
    captured.forget_events()
    captured.deployment["metadata"]["name"] = name
    hash = captured.replica_set["metadata"]["labels"]["pod-template-hash"]
    captured.replica_set["metadata"]["name"] = f"{name}-{hash}"
    captured.pod["metadata"]["name"] = f"{name}-{hash}-"[:58] + "x7k2p"
    captured.add_event("Bewitched", "by a plugin")
    captured.objects.remove(captured.pod)  # an Event may come before its pod
    assert "Bewitched (by a plugin)" in captured.why(tmp_path).text


def test_warnings_that_share_a_reason_are_each_told(tmp_path):
    captured = Captured("no-directory")
    captured.forget_events()
    for volume in ("certs", "cache"):
        captured.add_event("FailedMount", f'MountVolume.SetUp failed for volume "{volume}" : no')
    assert {"certs", "cache"} <= set(captured.why(tmp_path).text.split('"'))


def test_a_dump_tells_for_how_long_a_rollout_has_been_stuck(tmp_path):
    captured = Captured("no-such-node")
    captured.add_event("FailedScheduling", "0/1 nodes are available.", after=540)
    assert "Revision 1: running for 9m" in captured.why(tmp_path).text


def test_a_paused_dump_has_a_revision_and_is_not_told_to_undo(tmp_path):
    captured = Captured("missing-tag")
    captured.deployment["spec"]["paused"] = True
    answer = captured.why(tmp_path)
    judge(answer, "image-missing", "Revision 2")
    assert "undo" not in answer.text

    captured.deployment["spec"]["template"]["spec"]["containers"][0]["image"] = "app:next"
    assert "Revision 2" in captured.why(tmp_path).text


def test_a_rollback_in_a_dump_keeps_its_diff(tmp_path):
    captured = Captured("missing-tag")
    [first] = (each for each in captured.of("ReplicaSet") if each is not captured.replica_set)
    first["metadata"]["annotations"] |= {REVISION: "3", f"{REVISION}-history": "1"}
    captured.deployment["metadata"]["annotations"][REVISION] = "3"
    template = captured.deployment["spec"]["template"] = copy.deepcopy(first["spec"]["template"])
    del template["metadata"]["labels"]["pod-template-hash"]
    text = captured.why(tmp_path).text
    assert "Revision 3, a rollback" in text and "no-such-tag → " in text


def test_a_deadline_that_passed_during_a_gap_is_a_failure(tmp_path):
    captured = Captured("no-such-node")
    before = captured.save(tmp_path / "before.json")
    assert captured.why(tmp_path).summary["health"] == "progressing"
    progressing = captured.condition("Progressing", of=captured.deployment)
    passed = later(progressing["lastUpdateTime"], seconds=601)
    progressing.update(status="False", reason="ProgressDeadlineExceeded", lastUpdateTime=passed)
    meta = captured.deployment["metadata"]
    meta["resourceVersion"] = str(int(meta["resourceVersion"]) + 10_000)
    answer = captured.why(tmp_path, earlier=[before])
    assert answer.summary["health"] == "failed"
    assert "has made no progress" in answer.text


def test_a_wait_for_a_node_does_not_make_a_pod_slow(tmp_path):
    captured = Captured("no-directory")
    captured.forget_events()
    captured.add_event("FailedScheduling", "0/1 nodes are available: 1 Insufficient cpu.", after=5)
    meta = captured.pod["metadata"]
    meta["creationTimestamp"] = later(meta["creationTimestamp"], minutes=-9)
    judge(captured.why(tmp_path), None)


def test_a_template_that_is_to_blame_is_not_cleared_by_having_completed(tmp_path):
    captured = Captured("wrong-path")
    [first] = (each for each in captured.of("ReplicaSet") if each is not captured.replica_set)
    first["spec"]["replicas"], first["status"] = 0, {"replicas": 0}
    captured.objects = [e for e in captured.objects if e["kind"] != "Pod" or e is captured.pod]
    captured.condition("Progressing", of=captured.deployment)["reason"] = "NewReplicaSetAvailable"
    judge(captured.why(tmp_path), "readiness-probe", "from /healthz to /ready", "undo")

    meta = captured.replica_set["metadata"]
    meta["creationTimestamp"] = later(meta["creationTimestamp"], days=-2)
    answer = captured.why(tmp_path)
    judge(answer, "readiness-probe", "The template has not changed")
    assert "undo" not in answer.text


def test_a_dump_is_not_told_to_undo_to_a_revision_whose_pods_are_down_too(tmp_path):
    captured = Captured("wrong-path")
    assert "--to-revision=1" in captured.why(tmp_path).text
    [first] = (each for each in captured.of("ReplicaSet") if each is not captured.replica_set)
    first["status"].update(readyReplicas=0, availableReplicas=0)
    captured.objects = [e for e in captured.objects if e["kind"] != "Pod" or e is captured.pod]
    answer = captured.why(tmp_path)
    assert "from /healthz to /ready" in answer.text and "undo" not in answer.text


def test_last_words_are_kept_only_when_asked_for_and_the_flag_is_named_once(tmp_path):
    captured = Captured("leaves-a-message")
    assert captured.why(tmp_path).text.count("--show-output") == 1
    assert "cannot log in" not in json.dumps(captured.why(tmp_path).summary)
    assert "Last words: cannot log in" in captured.why(tmp_path, "--show-output").text


@pytest.mark.parametrize(("used", "cause"), [(10, "quota-deadlock"), (14, "quota")])
def test_a_deadlock_needs_the_old_pod_to_free_enough_quota(used, cause, tmp_path):
    captured = Captured("holds-the-quota")
    captured.condition("ReplicaFailure", of=captured.replica_set)["message"] = (
        f"exceeded quota: few, requested: pods=1, used: pods={used}, limited: pods=10"
    )
    judge(captured.why(tmp_path), cause)


def test_an_old_pod_that_may_be_on_a_cordoned_node_makes_no_deadlock(tmp_path):
    captured = Captured("holds-the-node")
    scheduled = captured.condition("PodScheduled")
    scheduled["message"] = scheduled["message"].replace(": 1", ": 1 node(s) were unschedulable, 1")
    judge(captured.why(tmp_path), "anti-affinity")


def test_an_old_pod_that_has_no_node_holds_none(tmp_path):
    captured = Captured("holds-the-node")
    for each in captured.of("Pod"):
        each["spec"].pop("nodeName", None)
        each["status"] = captured.pod["status"]
    for each in captured.of("ReplicaSet"):
        each["status"] = captured.replica_set["status"]
    judge(captured.why(tmp_path), "anti-affinity")


def end_a_run(captured, code, began, ended, reason="Error"):
    """So many seconds after the pod's creation."""
    created = captured.pod["metadata"]["creationTimestamp"]
    run = {"startedAt": later(created, seconds=began), "finishedAt": later(created, seconds=ended)}
    captured.container["lastState"] = {"terminated": {"exitCode": code, "reason": reason, **run}}
    captured.container["state"] = {"waiting": {"reason": "CrashLoopBackOff"}}


def test_failed_probes_before_a_crash_are_no_kill(tmp_path):
    captured = Captured("liveness")
    captured.objects = [each for each in captured.objects if each.get("reason") != "Killing"]
    end_a_run(captured, 1, 100, 106)
    judge(captured.why(tmp_path), "exit", "code 1")


@pytest.mark.parametrize("incident", ["liveness", "hook-fails"])
def test_the_events_of_earlier_runs_do_not_explain_another_kind_of_end(incident, tmp_path):
    captured = Captured(incident)
    end_a_run(captured, 2, 3000, 3300)
    judge(captured.why(tmp_path), "exit", "code 2")


def test_a_crash_loop_with_no_last_state_is_not_guessed_at(tmp_path):
    captured = Captured("exits")
    captured.container.update(lastState={}, state={"waiting": {"reason": "CrashLoopBackOff"}})
    judge(captured.why(tmp_path), "crash-loop", "kubectl logs")


@pytest.mark.parametrize(("running", "cause"), [(5, "oom-kill"), (120, None)])
def test_a_pod_that_is_ready_between_crashes_is_not_well(running, cause, tmp_path):
    captured = Captured("slow-to-listen")
    captured.forget_events()
    end_a_run(captured, 137, 900, 920, "OOMKilled")
    since = later(captured.pod["metadata"]["creationTimestamp"], seconds=1200)
    captured.container.update(restartCount=9, state={"running": {"startedAt": since}})
    captured.add_event("Pulled", "", after=1200 + running, type="Normal")
    answer = captured.why(tmp_path)
    judge(answer, cause)
    assert ("Nothing to do" in answer.text) == (cause is None)


@pytest.mark.parametrize(
    "earlier", ['Multi-Attach error for volume "pv-1"', 'secret "web-tls" not found']
)
def test_a_mount_error_that_is_over_gives_way_to_the_present_one(earlier, tmp_path):
    captured = Captured("no-directory")
    captured.add_event("FailedMount", earlier, after=2)
    captured.add_event("FailedMount", "unmounted volumes=[files]: timed out", after=400)
    judge(captured.why(tmp_path), "mount-failed", "hostPath type check failed")


def test_a_node_that_reports_that_it_is_not_ready_is_not_lost(tmp_path):
    captured = Captured("no-directory")
    captured.add_event("NetworkNotReady", "network is not ready: cni plugin not initialized")
    meta = {"name": captured.pod["spec"]["nodeName"], "uid": "node", "resourceVersion": "1"}
    status = {"conditions": [{"type": "Ready", "status": "False"}]}
    captured.objects.append(
        {"kind": "Node", "apiVersion": "v1", "metadata": meta, "status": status}
    )
    judge(captured.why(tmp_path), "pod-network")


def test_only_a_change_that_names_what_is_missing_is_a_suspect(tmp_path):
    captured = Captured("wrong-path")
    waiting = {"reason": "CreateContainerConfigError", "message": 'secret "db" not found'}
    captured.container["state"] = {"waiting": waiting}
    for name, is_suspect in (("flags", False), ("db", True)):
        for each in (captured.deployment, captured.replica_set):
            [container] = each["spec"]["template"]["spec"]["containers"]
            container["envFrom"] = [{"secretRef": {"name": name}}]
        assert ("undo" in captured.why(tmp_path).text) == is_suspect


def test_the_container_that_a_limit_range_refuses_is_the_one_to_change(tmp_path):
    captured = Captured("limit-range")
    for each in (captured.deployment, captured.replica_set):
        each["spec"]["template"]["spec"]["containers"] = [
            {"name": name, "image": "app:1", "resources": {"limits": {"cpu": cpu}}}
            for name, cpu in (("app", "1"), ("worker", "16"))
        ]
    refusal = "maximum cpu usage per Container is 4, but limit is 16"
    captured.condition("ReplicaFailure", of=captured.replica_set)["message"] = refusal
    judge(captured.why(tmp_path), "limit-range", "-c worker --limits=cpu=4")


def test_a_rollout_that_is_first_met_stalled_keeps_its_changes(tmp_path):
    assert "~ containers[app].command" in Captured("no-executable").why(tmp_path).text


@pytest.mark.parametrize(
    ("has_event", "cause"), [(True, "evicted-storage"), (False, "kubelet-stopped")]
)
def test_an_evicted_pod_that_exits_with_0_is_not_overlooked(has_event, cause, tmp_path):
    """A real kubelet then reports Succeeded with no reason, and after 25 Events sends no more."""
    captured = Captured("fills-its-disk")
    captured.forget_events()
    captured.pod, *others = (e for e in captured.of("Pod") if e["status"]["phase"] == "Failed")
    captured.objects = [each for each in captured.objects if each not in others]
    status, now = captured.pod["status"], captured.condition("Ready")["lastTransitionTime"]
    message, _, status["phase"] = status.pop("message"), status.pop("reason"), "Succeeded"
    ended = {"exitCode": 0, "reason": "Completed", "startedAt": now, "finishedAt": now}
    captured.container.update(state={"terminated": ended}, lastState={})
    if has_event:
        captured.add_event("Evicted", message, after=100)
    judge(captured.why(tmp_path), cause, "sizeLimit")
