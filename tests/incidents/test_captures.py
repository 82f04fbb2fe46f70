"""Replay what `make incidents` captured of a real kubelet."""

import asyncio
import gzip

import msgspec
import pytest

from rolltape.queries.moment import moment_at
from rolltape.store.tape.reader import open_tape
from rolltape_streams.core.fold import Fold
from tests.incidents.answers import causes_in, judge
from tests.incidents.captured import CAPTURES, Captured
from tests.incidents.catalogue import INCIDENTS, PASSWORD, SLOW
from tests.incidents.staging import KINDS
from tests.reading.tools import load, run

WATCHES = [CAPTURES / f"{kind}.json.gz" for kind in KINDS]


def each_of(incidents):
    return pytest.mark.parametrize("incident", incidents, ids=lambda each: each.name)


def cause_without_logs(incident):
    return "exit" if incident.needs_log else incident.cause


@pytest.fixture(scope="module")
def tape(captured_tape):
    return captured_tape(CAPTURES, KINDS)


@pytest.fixture(scope="module")
def summaries(tape):
    async def at_the_end():
        with open_tape(tape) as log:
            moment = await moment_at(log, 0)
            return {each.name: moment.summary(each)[0] for each in moment.view.deployments()}

    return msgspec.to_builtins(asyncio.run(at_the_end()))


@pytest.fixture(scope="module")
def decisions(tape):
    return run("tail", "--from-start", "--no-follow", "--tape", tape, "-o", "json").lines


@each_of(INCIDENTS)
def test_the_watches_give_the_cause(summaries, incident):
    assert causes_in(summaries[incident.name])[:1] == [cause_without_logs(incident)]


@each_of(INCIDENTS)
def test_the_dump_gives_the_cause_in_a_screenful(incident, tmp_path):
    judge(Captured(incident.name).why(tmp_path), cause_without_logs(incident), incident.says)


@each_of(SLOW)
def test_a_slow_rollout_is_never_given_a_cause(summaries, decisions, incident):
    own = [each for each in decisions if each["name"] == incident.name]
    assert [each["sentence"] for each in own if causes_in(each)] == []
    assert "waiting" in {each["kind"] for each in own}
    assert summaries[incident.name]["health"] == "healthy"


def test_the_password_is_in_the_captures_and_not_on_the_tape(tape):
    password = PASSWORD.encode()
    assert all(password in gzip.decompress(each.read_bytes()) for each in WATCHES[:4])
    records = [each for held in load(tape).values() for each in held]
    assert [each for each in records if password in (each.value or b"")] == []


def test_a_fold_restored_at_any_point_goes_on_alike(tape):
    records, whole = load(tape)["events"], Fold.empty(0)
    for number, each in enumerate(records):
        if number % 100 == 0:
            restored = Fold.restore(whole.snapshot())
        assert restored.apply(each.offset, each.value) == whole.apply(each.offset, each.value)
    assert len(records) > 500
