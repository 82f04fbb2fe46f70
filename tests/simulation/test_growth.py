"""However long the history, the fold holds only what the cluster does, and a bounded memory."""

import cProfile
import pstats

import msgspec
import pytest

from benchmarks.generated import Fleet
from benchmarks.growth import fold_all
from tests.simulation.script import Scenario


def footprint(value):
    """How many containers and entries can be reached, whatever the length of names and numbers."""
    if isinstance(value, msgspec.Struct):
        members = msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        members = value.values()
    elif isinstance(value, list | tuple | set):
        members = value
    else:
        return 1
    return 1 + sum(map(footprint, members))


def measure(sim):
    fold = sim.processors[-1].partition.fold
    return footprint(fold._state), footprint(vars(fold._index))


HISTORIES = {
    "deployments come and go": """
        deploy team-{n}/web-{n} replicas=1
        wait 1.5s
        delete team-{n}/web-{n}
    """,
    "one name is used again and again": """
        delete web
        wait 0.5s
        deploy web replicas=1 image=app:v{n}
        wait 2s
    """,
    "a deployment is rolled out for ever": """
        set web image=app:v{n}
        wait 3s
    """,
    "replicasets are released and deleted": """
        set web image=app:v{n}
        wait 3s
        pause web
        label web-v{n} app=other
        wait 0.5s
        delete web-v{n}
        set web image=app:v1
        resume web
        wait 3s
    """,
    "watchers come and go": """
        depose watcher frozen=1s
        wait 3s
    """,
}


@pytest.mark.parametrize("history", HISTORIES)
def test_state_does_not_grow_when(history):
    scenario = Scenario()
    scenario.do("given web replicas=1 history=1")

    def footprint_after(rounds):
        for n in rounds:
            scenario.do(HISTORIES[history].format(n=n))
        scenario.sim.settle()
        return measure(scenario.sim)

    assert footprint_after(range(2, 8)) == footprint_after(range(8, 30))


def test_timers_that_have_been_moved_do_not_pile_up():
    scenario = Scenario()
    scenario.do("given web replicas=1")
    for n in range(150):
        scenario.do(f"set web image=app:broken{n % 2}\nwait 1.1s")
    assert len(scenario.sim.processors[-1].partition.fold._timers._heap) < 100


def test_an_observed_rollout_takes_work_in_proportion_to_its_replicas():
    def calls(replicas):
        fleet = Fleet(1, replicas, 1, 1_800_000_000_000)
        records = [*fleet.records(fleet.full_list()), *fleet.records(fleet.rollouts(1))]
        with cProfile.Profile() as profile:
            fold_all(value for _, value in records)
        return pstats.Stats(profile).total_calls

    assert calls(1000) < 11 * calls(100)
