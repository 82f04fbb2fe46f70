"""Rolling out, scaling and pausing. After each line the two controllers must agree."""

import pytest

from tests.parity.stories import story

DONE = "NewReplicaSetAvailable"


@story
def test_a_new_deployment_becomes_available_as_its_pods_start(web):
    web.create(replicas=4)
    web.expect([4], revisions=[1], progressing="ReplicaSetUpdated", available=False)
    web.start()
    web.start()
    web.expect(available=False, availableReplicas=2)
    web.start()
    web.expect(available=True, progressing="ReplicaSetUpdated")
    web.start()
    web.expect(progressing=DONE)


@story
def test_a_rolling_update_replaces_one_pod_at_a_time(web):
    web.deploy(replicas=3)
    web.change("app:v2")
    web.expect([3, 1])
    web.start()
    web.expect([2, 2])
    web.start_all()
    web.expect([0, 3], revisions=[1, 2], progressing=DONE)


@story
def test_a_broken_image_stops_at_both_bounds(web):
    web.create(replicas=10, held=False)
    web.change("app:broken")
    web.expect([8, 5], available=True, unavailableReplicas=5)


@story
def test_without_surge_an_old_pod_goes_first(web):
    web.deploy(replicas=3, max_surge=0, max_unavailable=1)
    web.change("app:v2")
    web.expect([2, 1])
    web.start_all()
    web.expect([0, 3])


@story
def test_bounds_that_both_round_to_zero_allow_one_pod_to_go(web):
    web.deploy(replicas=1, max_surge=0, max_unavailable="25%")
    web.change("app:v2")
    web.expect([0, 1], available=True, availableReplicas=0)


@story
def test_a_full_surge_starts_every_new_pod_at_once(web):
    web.deploy(replicas=3, max_surge="100%", max_unavailable=0)
    web.change("app:v2")
    web.expect([3, 3])
    web.start()
    web.expect([2, 3])


@story
def test_old_pods_that_are_not_ready_go_before_healthy_ones(web):
    web.deploy(replicas=4, max_surge=1, max_unavailable=2)
    web.fail_probe()
    web.change("app:v2")
    web.expect([2, 3], availableReplicas=2)


@story
def test_a_third_template_rolls_over_an_unfinished_rollout(web):
    web.deploy(replicas=4)
    web.change("app:v2")
    web.start()
    web.expect([2, 3])
    web.change("app:v3")
    web.expect([2, 1, 2])
    web.start_all()
    web.expect([0, 0, 4], revisions=[1, 2, 3])


@story
def test_a_fix_replaces_a_first_revision_that_never_worked(web):
    web.create(replicas=2, image="app:crash", held=False)
    web.expect([2], available=False)
    web.change("app:v2")
    web.expect([0, 2], progressing=DONE)


@story
def test_a_restart_is_a_rollout(web):
    web.deploy(replicas=2)
    stamp = {"kubectl.kubernetes.io/restartedAt": "2030-01-01T00:00:00Z"}
    web.change(template={"metadata": {"annotations": stamp}})
    web.start_all()
    web.expect([0, 2], revisions=[1, 2])


@story
def test_a_quantity_spelt_another_way_is_the_same_template(web):
    def ask_for(memory):
        container = {"name": "app", "resources": {"requests": {"memory": memory}}}
        web.change(pod={"containers": [container]})

    web.create(replicas=1, held=False)
    ask_for("1Mi")
    ask_for("1048576")
    web.expect([0, 1], revisions=[1, 2])


@story
def test_ready_pods_count_only_after_min_ready_seconds(web):
    web.create(replicas=2, held=False)
    web.change("app:v2", minReadySeconds=300)
    web.expect([2, 1], readyReplicas=3, availableReplicas=2)
    web.change(minReadySeconds=0)
    web.expect([0, 2], progressing=DONE)


@story
def test_an_evicted_pod_is_replaced_without_a_rollout(web):
    web.deploy(replicas=2)
    web.evict()
    web.expect([2], available=False, progressing=DONE)
    web.start()
    web.expect(available=True)


@story
def test_recreate_waits_for_the_last_old_pod(web):
    web.deploy(replicas=2, strategy="Recreate", slow_to_stop=True)
    web.change("app:v2")
    web.stop()
    web.expect([0], available=False)
    web.stop()
    web.expect([0, 2])
    web.start_all()
    web.expect(progressing=DONE)


@story
def test_recreate_skips_a_template_replaced_while_it_waited(web):
    web.deploy(replicas=1, strategy="Recreate", slow_to_stop=True)
    web.change("app:v2")
    web.change("app:v3")
    web.stop()
    web.expect([0, 1], revisions=[1, 2])


@story
def test_switching_to_recreate_in_mid_rollout_stops_the_old_pods(web):
    web.deploy(replicas=3, max_surge="100%")
    web.change("app:v2")
    web.change(strategy={"type": "Recreate", "rollingUpdate": None})
    web.expect([0, 3], availableReplicas=0)


@story
def test_scaling_up_and_down_makes_no_revision(web):
    web.deploy(replicas=2)
    web.kubectl("scale deployment/web --replicas=4")
    web.expect([4], progressing=DONE, available=False)
    web.change(replicas=0)
    web.expect([0], available=True)
    web.change(replicas=1)
    web.expect([1], revisions=[1])


@story
def test_a_template_changed_at_zero_replicas_gets_an_empty_replica_set(web):
    web.create(replicas=0)
    web.change("app:v2")
    web.expect([0, 0], revisions=[1, 2], progressing=DONE)
    web.change(replicas=2)
    web.expect([0, 2])


@story
def test_scaling_up_in_mid_rollout_keeps_the_proportions(web):
    web.create(replicas=10, max_surge=3, max_unavailable=2, held=False)
    web.change("app:broken")
    web.change(replicas=15)
    web.expect([11, 7])


@story
def test_scaling_down_shares_the_loss_among_three_replica_sets(web):
    web.deploy(replicas=6, max_surge=2, max_unavailable=1)
    web.change("app:v2")
    web.start()
    web.start()
    web.change("app:v3")
    web.expect([3, 2, 3])
    web.change(replicas=3, paused=True)
    web.expect([2, 1, 2])


@story
def test_a_share_of_exactly_a_half_rounds_up(web):
    web.deploy(replicas=2, max_surge=2, max_unavailable=1)
    web.change(replicas=3, strategy={"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}})
    web.start()
    web.change("app:v2")
    web.expect([3, 1])
    web.change(replicas=5, paused=True)  # 3 × 6/4 = 4.5
    web.expect([5, 1])


@story
def test_scaling_to_zero_in_mid_rollout_empties_both_replica_sets(web):
    web.deploy(replicas=3)
    web.change("app:v2")
    web.change(replicas=0)
    web.expect([0, 0], progressing=DONE)


@story
def test_count_and_template_changed_together_grow_the_old_replica_set_first(web):
    web.deploy(replicas=2)
    web.change("app:v2", replicas=4)
    web.expect([3, 2])


@story
@pytest.mark.parametrize("size", [1, 3])
def test_a_replica_set_scaled_by_hand_is_put_back(web, size):
    # Whether a pod goes before the size is restored is a race, so its replacement is not held.
    web.create(replicas=2, held=False)
    web.edit("r1", spec={"replicas": size})
    web.expect([2], availableReplicas=2)
    assert {site.trail() for site in web.sites} == {f"r1 0→2, r1 2→{size}, r1 {size}→2"}


@story
def test_edits_made_while_paused_roll_out_as_one(web):
    web.deploy(replicas=2)
    web.kubectl("rollout pause deployment/web")
    web.change("app:v2")
    web.change("app:v3")
    web.expect([2], progressing="DeploymentPaused")
    web.kubectl("rollout resume deployment/web")
    web.start_all()
    web.expect([0, 2], revisions=[1, 2])


@story
def test_a_pause_freezes_a_rollout_half_way(web):
    web.deploy(replicas=3)
    web.change("app:v2")
    web.change(paused=True)
    web.start()
    web.expect([3, 1], availableReplicas=4)
    web.change(paused=False)
    web.expect([2, 2])


@story
def test_a_paused_deployment_still_scales(web):
    web.deploy(replicas=2)
    web.change("app:v2", paused=True)
    web.change(replicas=0)
    web.change(replicas=3)
    web.expect([3], updatedReplicas=0)


@story
def test_a_deployment_created_paused_makes_nothing(web):
    web.create(replicas=2, paused=True)
    web.expect([], progressing="DeploymentPaused")
    web.change(paused=False)
    web.expect([2])


@story
def test_a_missed_deadline_is_reported_and_cleared_by_progress(web):
    web.deploy(replicas=2)
    web.change("app:v2")
    web.change(progressDeadlineSeconds=2)
    web.expect([2, 1], progressing="ProgressDeadlineExceeded")
    web.change(progressDeadlineSeconds=600)
    web.start()
    web.expect([1, 2], progressing="ReplicaSetUpdated")


@story
def test_a_pause_does_not_hide_a_missed_deadline(web):
    web.create(replicas=1, progressDeadlineSeconds=2)
    web.change(paused=True)
    web.expect(progressing="ProgressDeadlineExceeded")


@story
def test_without_a_deadline_there_is_no_progressing_condition(web):
    web.deploy(replicas=1)
    web.change("app:v2", progressDeadlineSeconds=2**31 - 1)
    web.expect([1, 1], progressing="")
    web.change(progressDeadlineSeconds=600)
    web.expect(progressing="FoundNewReplicaSet")
