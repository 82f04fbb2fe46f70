"""An hour in which nothing is wrong: autoscaling, drains, rollouts and single restarts."""

import random

import pytest

from tests.sampling import sample
from tests.simulation.cluster.server import is_deleting
from tests.simulation.trial import Trial

HOURS = [
    (5, "unavailable=25%"),
    (45, "unavailable=0"),
    (100, "unavailable=1"),
    (70, "strategy=Recreate"),
]


def _ready(trial):
    """The names of the pods that are ready, and whether all are."""
    pods = [each for each in trial.server.list("Pod") if not is_deleting(each)]
    ready = [each for each in pods if each["status"].get("containerStatuses", [{}])[0].get("ready")]
    return [trial.name_of(each) for each in ready], len(ready) == len(pods)


@pytest.mark.parametrize(("startup", "bounds"), sample(HOURS))
def test_it_raises_no_outage_and_no_stall(startup, bounds):
    trial, chance, restarted, done = Trial(), random.Random(startup), set(), []
    trial.do(f"given web replicas=3 {bounds}\nstartup {startup}s")
    end = trial.sim.clock.now + 3600_000
    while trial.sim.clock.now < end:
        ready, is_whole = _ready(trial)
        steps = [f"autoscale web {chance.randint(1, 10)} cpu=80"]
        if is_whole and ready:  # as a disruption budget of one pod would have it
            pod = chance.choice(ready)
            steps += [f"drain {pod}", f"drain {pod}", f"set web image=app:v{len(done) + 2}"]
            steps += [f"crash-once {pod}"] * (pod not in restarted)
        done.append(step := chance.choice(steps))
        restarted.add(step.removeprefix("crash-once "))
        trial.do(f"{step}\nwait {chance.randint(15, 2 * startup + 20)}s")
    trial.conclude()
    assert {each.split()[0] for each in done} == {"autoscale", "drain", "set", "crash-once"}
    alarms = [each for each in trial.transcript() if " outage." in each or " stall." in each]
    assert alarms == []
