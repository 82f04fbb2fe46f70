"""Programs that read release 1's JSON keep working. These tests need no Kafka and no cluster."""

import json
from collections import Counter

import pytest

from tests.release_1 import asking, fixtures
from tests.release_1.comparing import broken, corrected
from tests.release_1.corrections import ABSENT, CORRECTIONS, Correction
from tests.release_1.fixtures import Question


@pytest.mark.parametrize("source", [f"{tape}.tape" for tape in fixtures.TAPES])
def test_the_command_line_answers_from_a_tape_as_before(source):
    ask = asking.command_line(asking.on_tape(source))
    asking.check(source, asking.chosen(source, web=False), ask)


@pytest.mark.server
def test_the_web_service_answers_from_a_tape_as_before(tmp_path):
    with asking.web_service(asking.on_tape("act.tape"), tmp_path) as ask:
        asking.check("act.tape", asking.chosen("act.tape", web=True), ask)


@pytest.mark.parametrize(
    ("source", "inputs"),
    [("audit.tape", ["audit.log"]), ("dumps.tape", ["dump-1.json", "dump-2.json"])],
)
def test_the_same_files_are_imported_as_before(source, inputs, tmp_path):
    for name in inputs:
        (tmp_path / name).write_bytes(fixtures.unpacked(f"inputs/{name}"))
    key, tape = fixtures.FROZEN / "inputs" / "digest.key", tmp_path / source
    files = [tmp_path / name for name in inputs]
    assert asking.run("import", *files, "--to", tape, "--digest-key-file", key)[0] == 0

    def told(records):
        """Ids and words are the engine's. It may tell more than release 1 did, but no less."""
        fields = ("time", "namespace", "name", "kind", "rule", "revision", "changes", "steps")
        kept = (each for each in records if each.get("kind") != "waiting")
        return Counter(json.dumps([each.get(field) for field in fields]) for each in kept)

    for topic in ("decisions", "rollouts"):
        ask = f"tail {topic} --from-start --no-follow"
        [frozen] = (each.answer for each in fixtures.questions(source) if each.ask == ask)
        assert told(frozen)
        assert told(frozen) - told(asking.command_line(["--tape", tape])(ask)[1]) == {}


def unneeded(corrections):
    return [
        correction
        for correction in corrections
        if not any(
            corrected(source, question, [correction]) != question
            for source in fixtures.SOURCES
            for question in fixtures.questions(source)
        )
    ]


def test_every_correction_changes_an_answer_and_says_why():
    assert unneeded(CORRECTIONS) == []
    assert [each for each in CORRECTIONS if not each.reason] == []


def test_a_correction_that_changes_nothing_is_found_out():
    needed = Correction("act.tape", "replay --verify", "/verdict", "An example.", "differs")
    idle = needed._replace(right="verified")
    assert unneeded([needed, idle]) == [idle]


def test_a_correction_is_demanded_of_todays_answer():
    frozen = Question("why a", True, 0, {"pods": [{"n": 1, "old": 0}, {"n": 2, "old": 0}]})
    corrections = [
        Correction("*", "why *", "/pods/*/n", "An example.", lambda n: n + 1),
        Correction("*", "why *", "/pods/0/old", "An example.", ABSENT),
        Correction("*", "history *", "status", "Of another question.", 2),
    ]
    right = corrected("act.tape", frozen, corrections)
    assert right.status == 0
    assert broken(right.answer, {"pods": [{"n": 2}, {"n": 3, "old": 0}]}) == []
    assert len(broken(right.answer, frozen.answer)) == 3


def test_a_field_may_be_added_but_nothing_changed_or_dropped():
    frozen = {"a": [{"b": 1}], "c": None, "d": [1], "e": 1}
    assert broken(frozen, frozen | {"a": [{"b": 1, "new": 2}], "new": 3}) == []
    assert broken(frozen, {"a": [{"b": 2}], "d": [1, 2], "e": True}) == [
        "/a/0/b: was 1, is 2",
        "/c: was None, is absent",
        "/d: had 1 items, has 2",
        "/e: was 1, is True",
    ]


def test_nodes_that_a_new_watcher_has_yet_to_list_are_not_called_unready():
    _, replayed = asking.command_line(asking.on_tape("observe.tape"))("replay")
    said = [each["sentence"] for each in replayed if each["rule"].startswith("duplicates.")]
    assert any("have not been listed yet" in each for each in said)
    assert not any("node is not ready" in each for each in said)
