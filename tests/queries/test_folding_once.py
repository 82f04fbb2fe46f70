"""A question does not fold again what has just been folded. The tests count records, not time."""

from unittest import mock

import pytest

from rolltape.engine.replayer import Replayer
from rolltape.store.tape.reader import open_tape
from tests.queries.tools import played, site_of, tape_of
from tests.reading.tools import run


@pytest.fixture(scope="module")
def tape(tmp_path_factory):
    script = "given web replicas=2\ndeploy old replicas=2\nwait 60s\ndelete old\nwait 5s"
    path = tmp_path_factory.mktemp("once") / "web.tape"
    return tape_of(played(script), path, without=["checkpoints"])


@pytest.fixture
def folded(tape):
    with mock.patch.object(Replayer, "apply", autospec=True, side_effect=Replayer.apply) as spy:
        yield spy


@pytest.mark.parametrize("command", ["why", "describe"])
def test_finding_the_namespace_on_a_tape_costs_no_fold(command, tape, folded):
    answer, records = run(command, "default/web", "--tape", tape), folded.call_count
    assert run(command, "web", "--tape", tape) == answer
    assert folded.call_count == 2 * records > 0


async def test_a_deleted_workload_is_not_folded_again_for_its_next_question(tape, folded):
    with open_tape(tape) as log:
        async with site_of(log) as site:
            answer = await site.json("/deployments/default/old/why")
            folded.reset_mock()
            assert await site.json("/deployments/default/old/why") == answer
    assert answer["removed"] and folded.call_count < 5
