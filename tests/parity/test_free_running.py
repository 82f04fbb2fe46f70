"""With pods starting as fast as they can, the path varies. The bounds and the end must not."""

import pytest

from tests.parity.picture import differences
from tests.parity.stage import until
from tests.parity.stories import story

DONE = "NewReplicaSetAvailable"


def run_free(web, images, replicas):
    """Roll both sides through these images, and return what Rolltape's pods went through."""
    seen = web.sites[1].seen
    mark = len(seen.censuses)
    for side in web.apart():
        for made, image in enumerate(images, 2):
            with side.without_waiting():
                side.change(image)
            until(lambda side=side, made=made: len(side.sizes()) == made)
        side.expect([*(0 for _ in images), replicas], progressing=DONE)
    found = differences(*(site.picture() for site in web.sites))
    # These count the steps taken.
    paths = [p for p in found if not p.startswith("event: ") and "generation" not in p.lower()]
    assert {path: found[path] for path in paths} == {}
    return seen.censuses[mark:]


def count(census, *states):
    return sum(pods for (_, state), pods in census.items() if state in states)


def totals(site):
    sizes = {}
    for name, _, to, _ in site.seen.resizes:
        sizes[name] = to
        yield sum(sizes.values())


@story
@pytest.mark.parametrize(
    ("replicas", "surge", "unavailable", "images"),
    [(10, 3, 2, 1), (6, 0, 2, 1), (6, 2, 0, 1), (8, 1, 1, 3)],
)
def test_a_rolling_update_keeps_both_bounds(web, replicas, surge, unavailable, images):
    web.create(replicas=replicas, max_surge=surge, max_unavailable=unavailable, held=False)
    censuses = run_free(web, [f"app:v{n + 2}" for n in range(images)], replicas)
    assert min(count(census, "ready") for census in censuses) >= replicas - unavailable
    stock, ours = (max(totals(site)) for site in web.sites)
    assert stock >= ours == replicas + surge  # stock can act on a cache that lacks its last write


@story
def test_recreate_never_runs_two_templates_at_once(web):
    web.create(replicas=5, strategy="Recreate", held=False)
    censuses = run_free(web, ["app:v2", "app:v3"], 5)
    assert max(len({owner for owner, _ in census}) for census in censuses) == 1


@story
def test_a_burst_of_edits_ends_at_the_last_one(web):
    web.create(replicas=3, held=False, revisionHistoryLimit=0)
    for side in web.apart():
        with side.without_waiting():
            for number in range(2, 7):
                side.change(f"app:v{number}")
            side.change(replicas=9)
        side.expect([9], progressing=DONE, updatedReplicas=9, availableReplicas=9)
        [replica_set] = side.site.api.replicasets.list()
        assert replica_set["spec"]["template"]["spec"]["containers"][0]["image"] == "app:v6"
