"""The simulation has to notice a bug. Each of these is planted alone, in the real code."""

from dataclasses import replace

import msgspec
import pytest

from rolltape.services.executor import deployments, plans, replica_sets
from rolltape_streams.core.cluster import watch_health
from rolltape_streams.core.deployments import view
from rolltape_streams.core.fold import Fold
from rolltape_streams.core.guard import checks, judge, release
from rolltape_streams.core.plans import pending
from tests.simulation.checks.violation import Violation
from tests.simulation.script import replay_file
from tests.simulation.seeds import as_scenario, run_seed, shrink
from tests.simulation.trial import Trial


def drop_the_generation_guard(patch):
    tests = replica_sets._tests

    def weaker(*arguments):
        return [each for each in tests(*arguments) if each["path"] != "/metadata/generation"]

    patch.setattr(replica_sets, "_tests", weaker)


def turn_expiry_off(patch):
    carry_out = plans.PlanRunner.carry_out

    def at_any_age(self, plan):
        return carry_out(self, msgspec.structs.replace(plan, expires=2**62))

    patch.setattr(plans.PlanRunner, "carry_out", at_any_age)


def round_max_unavailable_up(patch):
    of = view.DeploymentView.of

    def generous(deployment, *arguments):
        rollout, amount = of(deployment, *arguments), deployment.max_unavailable
        if isinstance(amount, int) or deployment.recreate:
            return rollout
        return replace(rollout, max_unavailable=-(-int(amount[:-1]) * rollout.desired // 100))

    patch.setattr(view.DeploymentView, "of", generous)


def accept_an_old_claim(patch):
    admit = watch_health.admit
    patch.setattr(
        watch_health,
        "admit",
        lambda r, journal: admit(r, journal) or bool(journal.state.watch.claim),
    )


def leave_a_field_out_of_checkpoints(patch):
    snapshot = Fold.snapshot

    def forgetful(self):
        state = msgspec.json.decode(snapshot(self))
        for memory in state.get("memories", {}).values():
            memory.pop("last_completed", None)
        return msgspec.json.encode(state)

    patch.setattr(Fold, "snapshot", forgetful)


def decide_before_seeing_our_own_write(patch):
    patch.setattr(pending, "_seen", lambda *_: True)


def keep_the_last_engines_summaries(patch):
    patch.setattr(Fold, "_restate", lambda *_: None)


def let_no_data_promote(patch):
    def only_failures(release, _):
        return [name for name, each in release.guarded.checks.items() if each.verdict == "fail"]

    patch.setattr(checks, "unpassed", only_failures)


def forget_what_was_taken_back(patch):
    def judge_afresh(found):
        begin(found)
        if found.guarded.phase == "aborted" and found.guarded.stable:
            found.guarded.phase, found.tracked.guard.aborted = "judging", ()

    begin = release._begin
    patch.setattr(release, "_begin", judge_afresh)
    for module in (judge, release, deployments):
        patch.setattr(module, "ABORTED", f"{module.__name__}/aborted")


# Where the search begins, for bugs that few seeds meet. It goes on from there if that one does not.
_FIRST_SEED = {"guard": 23, "one-watcher": 11, "state-topic": 167, "verdict": 38, "one-abort": 332}


def first_failure(invariant):
    for seed in range(first := _FIRST_SEED.get(invariant, 0), first + 1000):
        if (verdict := run_seed(seed)).invariant == invariant:
            return seed, verdict
    pytest.fail(f"no seed broke the invariant {invariant}")


@pytest.mark.parametrize(
    ("plant", "invariant"),
    [
        (drop_the_generation_guard, "guard"),
        (turn_expiry_off, "expiry"),
        (round_max_unavailable_up, "availability"),
        (accept_an_old_claim, "one-watcher"),
        (leave_a_field_out_of_checkpoints, "replay"),
        (decide_before_seeing_our_own_write, "own-writes"),
        (keep_the_last_engines_summaries, "state-topic"),
        (let_no_data_promote, "verdict"),
        (forget_what_was_taken_back, "one-abort"),
    ],
)
def test_a_planted_bug_is_caught(plant, invariant, monkeypatch):
    plant(monkeypatch)
    seed, _ = first_failure(invariant)
    monkeypatch.undo()
    assert run_seed(seed).invariant == ""


def test_a_failing_seed_is_printed_as_a_short_scenario_that_fails_the_same_way(monkeypatch):
    round_max_unavailable_up(monkeypatch)
    seed, verdict = first_failure("availability")
    short = shrink(verdict)
    assert len(short.commands) < len(verdict.commands)
    with pytest.raises(Violation, match=r"^availability: "):
        replay_file(as_scenario(seed, short), Trial())
