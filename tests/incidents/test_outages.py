"""Replay a real kubelet's outages. `release-1.tape` is release 1's import of the same captures."""

import asyncio
import gzip
import json
from datetime import datetime, timedelta
from functools import cache

import msgspec
import pytest

from rolltape.services.notifier.news import News
from rolltape.services.notifier.slack import slack_message
from rolltape.store.tape.reader import open_tape
from rolltape_schemas.public import RolloutEvent
from tests.incidents.answers import why
from tests.incidents.outages import CAPTURES, KINDS, NAMESPACE, TURNS, turns_of
from tests.queries.tools import site_of
from tests.reading.tools import load, run

RELEASE_1 = CAPTURES / "release-1.tape"
CRASHING = pytest.mark.parametrize("name", ["flapping", "wide"])


@pytest.fixture(scope="module")
def tape(captured_tape):
    return captured_tape(CAPTURES, KINDS)


@pytest.fixture(params=["today", "release 1"])
def any_tape(request, tape):
    return tape if request.param == "today" else RELEASE_1


def published(tape, topic):
    return [json.loads(each.value) for each in load(tape)[topic]]


@cache
def exits_of(name):
    """When each run of its containers ended, pod by pod, as the kubelet reported it."""
    text, decoder = (
        gzip.decompress((CAPTURES / "pods.json.gz").read_bytes()).decode(),
        json.JSONDecoder(),
    )
    found, at = {}, 0
    while (at := text.find("{", at)) >= 0:
        event, at = decoder.raw_decode(text, at)
        pod = event["object"]
        for each in pod["status"].get("containerStatuses", ()):
            ended = each["state"].get("terminated", {})
            if pod["metadata"]["labels"]["app"] == name and ended.get("exitCode") == 1:
                times = found.setdefault(pod["metadata"]["uid"], set())
                times.add(datetime.fromisoformat(ended["finishedAt"]))
    return [sorted(each) for each in found.values()]


def second_crash(name):
    return min(each[1] for each in exits_of(name))


@pytest.mark.parametrize("name", TURNS)
def test_each_outage_is_announced_once_and_nothing_else_is(tape, name):
    assert [each["event"] for each in turns_of(published(tape, "rollouts"), name)] == TURNS[name]


@CRASHING
def test_a_release_is_never_healthy_after_its_second_crash(tape, name):
    own = [each for each in published(tape, "state") if each["name"] == name]
    later = [each for each in own if datetime.fromisoformat(each["time"]) >= second_crash(name)]
    assert any(each["available"] == each["replicas"] for each in later)
    assert "healthy" not in {each["health"] for each in later}


@CRASHING
def test_why_tells_of_the_outage_between_two_crashes(any_tape, name):
    spell = min(each[3] for each in exits_of(name)) - timedelta(seconds=3)
    answer = why(f"{NAMESPACE}/{name}", "--tape", any_tape, "--at", spell.isoformat())
    assert answer.summary["available"] >= 3
    assert answer.summary["health"] == "degraded"
    assert "Nothing to do" not in answer.text
    assert "charged to revision 2" in answer.text


@CRASHING
def test_slack_gets_one_message_within_a_minute_of_the_second_crash(tape, name):
    events, news = msgspec.convert(published(tape, "rollouts"), list[RolloutEvent]), News()
    told = [each for each in events if news.take(each) and each.name == name]
    [event] = [each for each in told if each.time >= second_crash(name)]
    assert event.time - second_crash(name) < timedelta(minutes=1)
    said = slack_message(event).body.decode()
    for words in ("keeps crashing with exit code 1", "containers[app].command", "rollout undo"):
        assert words in said


def test_the_report_counts_each_outage_as_one_failure(any_tape):
    rows = run("report", "--by", "deployment", "--tape", any_tape, "-o", "json").json["groups"]
    failures = {each["group"].rpartition("/")[2]: each["changes_failed"] for each in rows}
    assert failures == {name: turns.count("degraded") for name, turns in TURNS.items()}


def test_an_outage_runs_from_the_first_crash_to_the_return_of_the_pods(any_tape):
    history = run("history", f"{NAMESPACE}/mended", "--tape", any_tape, "-o", "json").json
    [outage], rollback = history["outages"], history["rollouts"][-1]
    began, ended = (datetime.fromisoformat(outage[each]) for each in ("began", "ended"))
    assert abs(began - min(each[0] for each in exits_of("mended"))) <= timedelta(seconds=2)
    assert ended > datetime.fromisoformat(rollback["started"])
    assert 0 < outage["seconds_down"] < outage["seconds_short"] < (ended - began).total_seconds()
    assert (outage["revision"], outage["lowest_available"]) == (2, 0)
    assert outage["blockers"][0]["name"] == "exit"


def test_a_range_has_the_outages_that_began_before_it(any_tape):
    since = (second_crash("mended") + timedelta(seconds=40)).isoformat()
    found = run("rollouts", "--since", since, "--tape", any_tape, "-o", "json").json["outages"]
    assert {each["name"]: (each["blockers"][0]["name"], bool(each["ended"])) for each in found} == {
        "unready": ("readiness-probe", True),
        "flapping": ("exit", False),
        "wide": ("exit", False),
        "mended": ("exit", True),
    }


def test_the_page_has_the_outage_that_lasts_and_those_that_are_over(any_tape):
    async def pages():
        with open_tape(any_tape) as log:
            async with site_of(log) as site:
                paths = (f"/deployments/{NAMESPACE}/{each}" for each in ("flapping", "mended"))
                return [await site.words(each) for each in paths]

    lasting, over = asyncio.run(pages())
    assert "Outage since" in lasting and "charged to revision 2: short of pods for" in lasting
    assert "Outage since" not in over and "Outages 1 Short of pods for" in over
    assert "Charged to revision 2. Ended at" in over


def test_release_1_announced_none_of_it():
    assert {each["event"] for each in published(RELEASE_1, "rollouts")} == {
        "started",
        "completed",
        "rolled-back",
    }


def test_a_missing_image_is_told_of_within_seconds(tape):
    started, stalled = turns_of(published(tape, "rollouts"), "typo")
    assert stalled["blockers"][0]["name"] == "image-missing"
    assert stalled["duration_seconds"] < 10
    assert stalled["rollout"] == started["rollout"]
