"""Random moments of random simulated logs: every way of asking gives the same answer."""

import asyncio
import random
from functools import cache

import pytest

from rolltape.engine.replayer import Replayer
from rolltape.store.tape.reader import open_tape
from rolltape.ui.text.phrases import availability
from rolltape_schemas.commands import Plan, decode_command
from rolltape_schemas.housekeeping import Keep
from rolltape_schemas.meta import WorkloadRef
from rolltape_streams.core.fold import Fold
from rolltape_streams.core.queries import describe
from tests.incidents import sets
from tests.incidents.captured import CAPTURES
from tests.queries.tools import iso, site_of, tape_of
from tests.reading.tools import load, run
from tests.sampling import sample
from tests.simulation.mischief import Mischief
from tests.simulation.script import Scenario

SEEDS = range(12)
QUERIES = ("why", "history", "describe")


@cache
def simulated(seed):
    """Only a checkpoint can cross an upgrade or an expiry, and a wipe leaves too little to ask."""
    scenario, dice = Scenario(), random.Random(seed)
    for line in Mischief(seed, scenario).commands():
        if not line.startswith(("upgrade", "expire", "wipe")):
            scenario.do(line)
        if seed % 3 == 0 and dice.random() < 0.1:
            scenario.do("settings rollouts=observe only=watcher")
        if dice.random() < 0.2 and scenario.sim.processors:
            scenario.do("checkpoint")
    scenario.do("heal\nwait 3s\ncheckpoint")
    return scenario.sim


def moments(sim, seed, count=3):
    """Each is the time of a decision about a Deployment, or a little after it."""
    dice = random.Random(seed)
    decisions = [
        each for each in sim.decisions() if each.name and WorkloadRef.of(each).is_deployment
    ]
    for each in dice.sample(decisions, count):
        yield WorkloadRef.of(each), round(each.time.timestamp() * 1000) + dice.choice((0, 3, 700))


@pytest.mark.parametrize("seed", sample(SEEDS))
def test_the_command_line_the_api_and_the_page_agree(seed, tmp_path):
    sim = simulated(seed)
    assert sim.kafka.topics["checkpoints"]
    with_checkpoints = tape_of(sim, tmp_path / "whole.tape")
    from_the_start = tape_of(sim, tmp_path / "bare.tape", without=["checkpoints"])
    for ref, time in moments(sim, seed):
        asked = [ref, "--at", iso(time)]
        printed = {
            query: run(query, *asked, "--tape", from_the_start, "-o", "json").json
            for query in QUERIES
        }
        text = run("why", *asked, "--tape", with_checkpoints).out
        asyncio.run(check_web(with_checkpoints, ref, time, printed, text))


@pytest.mark.parametrize("seed", sample(SEEDS[:6]))
@pytest.mark.parametrize("without", [[], ["checkpoints"]], ids=["whole", "bare"])
async def test_what_was_asked_before_changes_no_answer(seed, without, tmp_path):
    sim = simulated(seed)
    asked = [
        f"/deployments/{ref}/{query}{at}"
        for ref, time in moments(sim, seed, count=4)
        for at in (f"?at={iso(time)}", "")
        for query in ("why", "timeline")
    ]
    random.Random(seed).shuffle(asked)
    with open_tape(tape_of(sim, tmp_path / "one.tape", without=without)) as tape:
        async with site_of(tape) as site:
            in_a_row = {each: await site.json(each) for each in asked}
        for each, answer in in_a_row.items():
            async with site_of(tape) as site:
                assert await site.json(each) == answer


@pytest.mark.parametrize("seed", sample(SEEDS))
def test_a_copy_of_a_fold_goes_on_as_it_would_have_and_leaves_it_alone(seed):
    check_copies([each for each in simulated(seed).kafka.topics["events"] if not each.partition])


def test_so_does_one_with_real_sets(captured_tape):
    check_copies(load(captured_tape(CAPTURES / "sets", sets.KINDS))["events"])


def check_copies(records):
    whole, fold, left = Fold.empty(0), Fold.empty(0), []
    for number, each in enumerate(records):
        if number % 10 == 0:
            left.append((fold, fold.snapshot(), each))
            fold = fold.copy()
        assert fold.apply(each.offset, each.value) == whole.apply(each.offset, each.value)
    for fold, snapshot, each in left:
        assert fold.snapshot() == snapshot
        restored = Fold.restore(snapshot)
        assert fold.apply(each.offset, each.value) == restored.apply(each.offset, each.value)


async def check_web(path, ref, time, printed, text):
    at, why = f"?at={iso(time)}", printed["why"]
    summary = why["summary"]
    with open_tape(path) as tape:
        async with site_of(tape) as site:
            answers = {q: await site.json(f"/deployments/{ref}/{q}{at}") for q in QUERIES}
            page = await site.words(f"/deployments/{ref}{at}")
            fleet = await site.json(f"/deployments{at}&deleted=1")
            span = f"?from={iso(time - 2000)}&to={iso(time)}"
            samples = (await site.json(f"/deployments/{ref}/timeline{span}"))["samples"]
    assert answers == printed
    assert printed["describe"]["summary"] == summary
    counts = summary["available"], summary["replicas"]
    assert availability(*counts, "pod", " available") in text
    assert (f"Available {availability(*counts)}" in page) is not bool(why.get("removed"))
    for shown in (text, page):
        assert why["reason"].rstrip(".") in shown
        assert all(each["sentence"] in shown for each in why.get("caveats", ()))
    [row] = [each for each in fleet["deployments"] if each["name"] == ref.name]
    if "removed" in why:
        assert row["standing"] == "deleted"
        return
    assert (row["sentence"], row["available"]) == (summary["sentence"], summary["available"])
    assert fleet["caveats"] == why.get("caveats", [])
    assert sum(layer["available"] for layer in samples[-1]["layers"]) == summary["available"]
    owned = (each["replica_set"] for each in printed["describe"]["replica_sets"])
    assert sum(each.get("available", 0) for each in owned) == summary["available"]


@pytest.mark.parametrize("seed", sample(SEEDS[:4]))
async def test_the_list_that_follows_a_live_log_agrees_with_each_deployments_answer(seed):
    async with site_of(simulated(seed).kafka) as site:
        rows = (await site.json("/deployments"))["deployments"]
        assert rows
        for row in rows:
            why = await site.json(f"/deployments/{row['namespace']}/{row['name']}/why")
            shared = ("revision", "replicas", "available", "images")
            assert [row[each] for each in shared] == [why["summary"][each] for each in shared]
            assert row["standing"].replace("held-up", "progressing") == why["summary"]["health"]


@pytest.mark.parametrize("seed", sample(SEEDS))
def test_no_query_changes_the_state_or_names_a_step_that_was_not_sent(seed):
    sim = simulated(seed)
    plans = (decode_command(each.value) for each in sim.kafka.topics["commands"])
    sent = {(each.uid, describe(each.steps[0])) for each in plans if isinstance(each, Plan)}

    async def ask_at_every_record():
        replayer = await Replayer.earliest(sim.kafka, 0)
        async for offset, record in replayer.records(sim.kafka):
            replayer.apply(offset, record)
            before, view = replayer.fold.snapshot(), replayer.view
            for deployment in view.deployments():
                summary, reason = view.summary(deployment)
                if summary.rule in ("plan.in-flight", "plan.awaiting-watch"):
                    steps = (step for uid, step in sent if uid == deployment.uid)
                    assert any(reason.endswith(f" to {step}.") for step in steps)
                view.snapshot(deployment)
                if rollout := view.latest_rollout(deployment):
                    rollout.revision = -1
            view.findings(), view.health_counts(), view.subjects(), list(view.prune_preview(Keep()))
            assert replayer.fold.snapshot() == before

    asyncio.run(ask_at_every_record())
