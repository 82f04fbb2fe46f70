"""Which revision the advice goes back to, when the latest one crashes."""

import pytest

from tests.queries.tools import played

FAILED = "set web image=app:huge\nwait 5s"


@pytest.mark.parametrize("strategy", ["RollingUpdate", "Recreate"])
@pytest.mark.parametrize(
    ("first", "then", "revision"),
    [("v1", "", "1"), ("v1", FAILED, "1"), ("broken", "", ""), ("broken", FAILED, "")],
    ids=["worked", "worked and then failed", "failed", "failed twice"],
)
def test_it_is_never_one_that_did_not_work(strategy, first, then, revision):
    sim = played(f"""
        wait 2s
        deploy web replicas=2 image=app:{first} strategy={strategy}
        wait 10s
        {then}
        set web image=app:crash
        wait 40s
    """)
    blocker = [each for each in sim.decisions() if each.blockers][-1].blockers[0]
    assert blocker.suspect.endswith(" to app:crash.")
    assert blocker.undo.rpartition("=")[2] == revision
