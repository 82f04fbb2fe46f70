"""`replay --set rolltape/guard=NAME`, over logs whose guards were off or were others."""

import json
from pathlib import Path

import msgspec
import pytest

from rolltape.runtime.settings.guards import read_guards
from tests.incidents.outages import CAPTURES, KINDS
from tests.queries.tools import iso, played, tape_of
from tests.reading.tools import run
from tests.simulation.script import Scenario
from tests.simulation.script.faults import settings

RELEASE_1 = Path(__file__).parents[1] / "release_1/frozen/tapes"


def backtest(tape, *flags, guard="default"):
    return run("replay", "--tape", tape, "--set", f"rolltape/guard={guard}", *flags)


def verdicts(result):
    return {(e["name"], e["revision"]): (e["verdict"], e["ending"]) for e in result["judged"]}


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    sim = played(
        """
        given good replicas=1
        given undone replicas=1
        given hotfixed replicas=1
        given forgotten replicas=1 deadline=60
        given slow replicas=1
        given late replicas=1 deadline=30
        given erring replicas=1
        deploy newborn replicas=1 image=app:crash
        set good image=app:v2
        set erring image=app:v2
        set undone image=app:broken
        set hotfixed image=app:crash
        set forgotten image=app:broken
        set slow image=app:crash
        set late image=app:crash
        wait 100s
        undo undone to=undone-v1
        undo erring to=erring-v1
        set hotfixed image=app:v3
        turn slow-crash-0 ready
        turn late-crash-0 ready
        wait 20s
        set undone image=app:broken
        wait 70s
        """
    )
    return tape_of(sim, tmp_path_factory.mktemp("backtest") / "day.tape")


def test_each_stop_is_set_against_what_became_of_the_release(day):
    result = backtest(day, "-o", "json").json
    assert verdicts(result) == {
        ("undone", 2): ("stopped", "rolled-back"),
        ("hotfixed", 2): ("stopped", "superseded"),
        ("forgotten", 2): ("stopped", "unmended"),
        ("slow", 2): ("wrongly-stopped", "healthy"),
        ("late", 2): ("doubtful", "healthy"),
        ("erring", 2): ("left", "rolled-back"),
        ("newborn", 1): ("left", "unmended"),
        ("undone", 4): ("left", "unmended"),
    }
    judged = {(each["name"], each["revision"]): each for each in result["judged"]}
    assert 75 < judged["undone", 2]["seconds_sooner"] < 81  # undone at 100 s, certain at 20
    assert judged["slow", 2]["seconds_sooner"] is None
    assert judged["newborn", 1]["rule"] == "guard.no-stable"
    said = backtest(day).out
    assert "stopped 5 of 19 releases: 3 rightly, 1 perhaps needlessly, 1 wrongly." in said
    assert "sooner:  at least 2m" in said


def test_a_name_and_a_period_choose_the_releases(day):
    assert verdicts(backtest(day, "slow", "-o", "json").json).keys() == {("slow", 2)}
    again = backtest(day, "undone", "-o", "json").json["judged"][-1]
    later = backtest(day, "--since", again["started"], "-o", "json").json
    assert (later["releases"], [*verdicts(later)]) == (1, [("undone", 4)])


def test_a_failure_that_going_back_would_not_mend_is_left_with_the_reason(tmp_path):
    sim = played("given web replicas=1\nroom none\nset web image=app:v2\nwait 700s")
    tape = tape_of(sim, tmp_path / "full.tape")
    [left] = backtest(tape, "-o", "json").json["judged"]
    assert (left["verdict"], left["rule"]) == ("left", "guard.not-its-fault")
    assert left["sentence"] in backtest(tape).out
    early = backtest(tape, "--until", iso(sim.clock.now - 698_000), "-o", "json").json
    assert (early["releases"], early["judged"]) == (2, [])


@pytest.mark.parametrize(
    ("query", "most", "verdict", "measured"),
    [("errors", 0.01, "doubtful", 1), ("errors", 0.3, None, 1), ("other", 0.01, None, 0)],
)
def test_other_bounds_are_tried_on_recorded_measurements_of_the_same_query(
    query, most, verdict, measured, tmp_path
):
    def guards_file(name, query, most):
        check = {"name": "errors", "query": f'{query}{{hash="$hash"}}', "max": most, "every": "5s"}
        guard = {"steps": [{"pods": 1, "hold": "7s"}], "soak": "20s", "checks": [check]}
        content = {"prometheus": {"url": "http://127.0.0.1:9090"}, "guards": {name: guard}}
        (tmp_path / name).write_text(json.dumps(content))
        return tmp_path / name

    scenario, file = Scenario(), guards_file("strict", query, most)
    recorded = read_guards(guards_file("lenient", "errors", 0.5))
    settings(scenario, "guards", **msgspec.to_builtins(recorded))
    scenario.do("settings guard=act\ngiven web replicas=2 rolltape/guard=lenient")
    scenario.do("set web image=app:erring\nwait 40s")
    tape = tape_of(scenario.sim, tmp_path / "measured.tape")
    result = backtest(tape, "--guards", file, "-o", "json", guard="strict").json
    assert [each["verdict"] for each in result["judged"]] == [verdict] * bool(verdict)
    steps, check = (each["sentence"] for each in result["caveats"])
    assert "steps are not modelled" in steps
    assert f"in {measured} of 2 releases" in check
    assert "stopped 0 of 2" in backtest(tape, guard="lenient").out


@pytest.mark.parametrize(
    ("flags", "guard", "error"),
    [
        ((), "carefull", "no guard named 'carefull'. Use one of: default."),
        (("--set", "maxSurge=1"), "default", "takes no other --set"),
        (("--set", "guard=off"), "default", "leaves nothing"),
    ],
)
def test_what_cannot_be_backtested_is_refused(day, flags, guard, error):
    done = backtest(day, *flags, guard=guard)
    assert (done.code, done.out) == (2, "")
    assert error in done.err


@pytest.mark.parametrize("by", ["today", "release 1"])
def test_on_a_real_kubelet_it_stops_the_bad_releases_and_no_other(by, captured_tape):
    tape = captured_tape(CAPTURES, KINDS) if by == "today" else CAPTURES / "release-1.tape"
    found = verdicts(backtest(tape, "-o", "json").json)
    assert {
        name: ending for (name, _), (verdict, ending) in found.items() if verdict != "left"
    } == {
        "flapping": "unmended",
        "wide": "unmended",
        "typo": "unmended",
        "mended": "rolled-back",
    }


def test_a_log_that_release_1_wrote_as_the_controller():
    result = backtest(RELEASE_1 / "incidents.tape", "-o", "json").json
    assert verdicts(result) == {("checkout", 2): ("stopped", "rolled-back")}
