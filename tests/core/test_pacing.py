from collections import Counter

from tests.simulation.script import Scenario


def status_writes(deployments):
    """For each of so many Deployments that roll out at once, with pods that take a second."""
    scenario = Scenario()
    scenario.play("\n".join(f"deploy app-{n} replicas=3" for n in range(deployments)))
    scenario.sim.run(90)
    before = len(scenario.sim.decisions("status.write"))
    scenario.play("\n".join(f"set app-{n} image=app:v2" for n in range(deployments)))
    for each in scenario.server.list("Deployment"):
        assert each["status"]["updatedReplicas"] == each["status"]["availableReplicas"] == 3
    return Counter(each.name for each in scenario.sim.decisions("status.write")[before:])


def test_in_a_storm_only_the_start_and_the_end_are_written():
    assert set(status_writes(100).values()) == {2}
    assert status_writes(1)["app-0"] > 3
