"""Replay what `make incidents` captured of StatefulSets and DaemonSets under a real kubelet.

The captures end with the deletion of the namespace.
"""

import gzip
import re

import pytest

from rolltape.store.tape.reader import open_tape
from tests.incidents import captured
from tests.incidents.answers import judge, why
from tests.incidents.catalogue import PASSWORD
from tests.incidents.sets import KINDS, NAMESPACE, STORIES
from tests.queries.tools import site_of
from tests.reading.tools import load, run
from tests.sampling import sample

CAPTURES = captured.CAPTURES / "sets"
DB, AGENT = f"{NAMESPACE}/statefulset/db", f"{NAMESPACE}/daemonset/agent"


def each_of(stories):
    return pytest.mark.parametrize("story", sample(stories), ids=lambda each: each.name)


def judge_story(answer, story):
    judge(answer, story.cause, *story.says)
    assert (answer.summary["rule"], answer.summary["health"]) == (story.rule, story.health)
    assert not re.search("(?i)replicaset|deployment", answer.text.partition("\nRevision ")[0])


@pytest.fixture(scope="module")
def tape(captured_tape):
    return "--tape", captured_tape(CAPTURES, KINDS)


@pytest.fixture(scope="module")
def events(tape):
    return run("tail", "rollouts", "--from-start", "--no-follow", "-o", "json", *tape).lines


@each_of([each for each in STORIES if each.cause])
def test_it_is_explained_after_its_namespace_is_gone(tape, story):
    answer = why(story.target, *tape)
    assert "deleted" in answer.text
    judge_story(answer, story)


@each_of([each for each in STORIES if each.health == "paused"])
def test_one_that_waits_on_purpose_is_paused(tape, events, story):
    last_cause = max(each["time"] for each in events if each["event"] == "stalled")
    judge_story(why(story.target, "--at", last_cause, *tape), story)


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("statefulset/smooth", "started completed"),
        ("statefulset/canary", "started"),
        ("statefulset/db", "started stalled"),
        ("statefulset/undone", "started stalled superseded rolled-back stalled"),
        ("daemonset/agent", "started degraded"),
        ("daemonset/exporter", "started stalled completed"),
        ("daemonset/reverted", "started degraded superseded rolled-back completed recovered"),
    ],
)
def test_each_turn_is_announced_once(events, name, turns):
    said = [each["event"].rpartition(".")[2] for each in events if each["name"] == name]
    assert said == f"started completed {turns} removed".split()


def test_the_other_queries_know_them(tape):
    assert run("why", DB, "-o", "json", *tape).json["summary"] == why(DB, *tape).summary
    assert "-absent" in run("history", DB, *tape).out
    assert "OrderedReady" in run("describe", DB, *tape).out
    assert "ControllerRevision" in run("replay", AGENT, "--step", *tape).out
    named = {each["name"] for each in run("rollouts", "-o", "json", *tape).json["rollouts"]}
    assert named == {each.name for each in STORIES}
    assert run("replay", "--verify", *tape).code == 0


def test_a_name_without_its_kind_is_a_deployments(tape):
    done = run("why", f"{NAMESPACE}/db", *tape)
    assert (done.code, f"Did you mean {DB}?" in done.err) == (2, True)


def test_the_cause_needs_no_controller_revisions(captured_tape):
    tape = (
        "--tape",
        captured_tape(CAPTURES, [each for each in KINDS if each != "controllerrevisions"]),
    )
    judge(why(DB, *tape), "image-missing", "Waiting for db-2", "There are no ControllerRevisions")
    judge(why(AGENT, *tape), "exit")


async def test_the_page_shows_them_and_the_list_of_deployments_does_not(tape):
    with open_tape(tape[1]) as log:
        async with site_of(log) as site:
            assert f'href="./deployments/{DB}"' in await site.text("/?deleted=1")
            assert "Waiting for db-2" in await site.words(f"/deployments/{DB}")
            summary = (await site.json(f"/deployments/{AGENT}/why"))["summary"]
            assert summary["name"] == "daemonset/agent"
            samples = (await site.json(f"/deployments/{DB}/timeline"))["samples"]
            assert any(each["layers"] for each in samples)
            assert (await site.json("/workloads?deleted=1"))["total"] == len(STORIES)
            assert (await site.json("/deployments?deleted=1"))["total"] == 0


def test_the_password_is_in_the_revisions_and_not_on_the_tape(tape):
    password = PASSWORD.encode()
    assert password in gzip.decompress((CAPTURES / "controllerrevisions.json.gz").read_bytes())
    assert not [e for held in load(tape[1]).values() for e in held if password in (e.value or b"")]


def test_the_pods_that_went_with_the_namespace_do_not_lower_a_rollout(tape):
    rollouts = run("rollouts", "-o", "json", *tape).json["rollouts"]
    lowest = {each["name"]: each["lowest_available"] for each in rollouts if each["revision"] == 2}
    assert [lowest[f"statefulset/{each}"] for each in ("db", "manual", "mended")] == [2, 1, 0]


def test_a_postmortem_gives_a_deleted_rollout_the_low_of_its_outage(tape):
    [*_, last] = run("postmortem", AGENT, "-o", "json", *tape).json["rollouts"]
    assert (last["outcome"], last["lowest_available"]) == ("removed", 0)
