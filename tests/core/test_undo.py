"""Which revision the advice goes back to, when the latest one crashes."""

import pytest

from tests.queries.tools import played

FAILED = "set web image=app:huge\nwait 5s"


def first_blocker(sim):
    view = sim.processors[-1].partition.fold.view
    return view.summary(*view.deployments())[0].blockers[0]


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
    blocker = first_blocker(sim)
    assert blocker.suspect.endswith(" to app:crash.")
    assert blocker.undo.rpartition("=")[2] == revision


def test_a_fresh_watch_does_not_trust_an_older_revision_just_for_having_no_pods():
    releases = "".join(f"set web image=app:{e}\nwait 10s\n" for e in ("huge", "unready", "crash"))
    sim = played(f"deploy web replicas=2 image=app:broken\nwait 10s\n{releases}wipe\nwait 30s")
    blocker = first_blocker(sim)
    assert blocker.suspect.startswith("What changed since revision 3")
    assert blocker.undo == ""
