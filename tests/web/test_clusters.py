"""Several clusters: on the page, in its API, and for the commands that take them."""

import asyncio
import csv
import shutil

import pytest

from rolltape.queries.fleet import fleet
from rolltape.queries.spread import spread_of
from rolltape_schemas.meta import WorkloadRef
from tests.consuming.endpoint import Endpoint
from tests.harness import Pipeline, private_kafka
from tests.queries.tools import played, tape_of
from tests.reading.tools import load, publish, run
from tests.web.site import TAPE, Site

STORIES = {
    "eu": "given web\nwait 9s\nset web image=app:v2\nwait 60s\nset web image=app:v3\nwait 60s",
    "us": "given web replicas=2\ngiven db replicas=1\nwait 99s\nset web image=app:broken\nwait 40s",
    "ap": "given web replicas=2\nwait 40s\nset web image=app:v2\nwait 99s",
}


@pytest.fixture(scope="module")
def tapes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clusters")
    return {name: tape_of(played(each), folder / f"{name}.tape") for name, each in STORIES.items()}


@pytest.fixture(scope="module")
def flags(tapes):
    return [each for path in tapes.values() for each in ("--tape", path)]


@pytest.fixture(scope="module")
def site(flags, tmp_path_factory):
    with Site() as started:
        yield started.start(tmp_path_factory.mktemp("site"), *flags)


def test_the_fleet_has_every_cluster_with_the_worst_first(site):
    rows = [(each["cluster"], each["name"]) for each in site.json("/deployments")["deployments"]]
    assert rows[0] == ("us", "web")
    assert sorted(rows) == [("ap", "web"), ("eu", "web"), ("us", "db"), ("us", "web")]
    assert site.json("/deployments?cluster=eu")["total"] == 1
    assert "not one of eu, us, ap" in site.get("/?cluster=mars").text


def test_an_answer_names_its_cluster_and_none_is_guessed(site):
    assert site.json("/deployments/default/db/why")["cluster"] == "us"
    assert site.json("/deployments/default/web/history?cluster=ap")["cluster"] == "ap"
    unclear = site.get("/api/deployments/default/web/why")
    assert unclear.status == 400 and "is in eu, us, ap" in unclear.text
    assert site.get("/deployments/default/db").headers["Location"].endswith("/db?cluster=us")


def test_it_shows_how_far_the_newest_image_has_got(site):
    def spread(query=""):
        found = site.json(f"/deployments/default/web/clusters{query}")
        return found["images"]["app"], [each["reach"] for each in found["clusters"]]

    assert spread() == ("app:broken", ["other", "under-way", "other"])
    assert spread("?at=2026-01-01T00:01:00Z") == ("app:v2", ["rolled-out", "other", "rolled-out"])
    assert "on its way in <b>us</b>" in site.get("/deployments/default/web").text


def test_a_restart_of_the_old_image_does_not_make_it_the_newest():
    ahead = played("given web\nwait 9s\nset web image=app:v2\nwait 60s")
    behind = played("given web\nwait 40s\nset web volume=cache\nwait 30s")
    fleets = {name: asyncio.run(fleet(each.kafka)) for name, each in (("a", ahead), ("b", behind))}
    assert spread_of(WorkloadRef("default", "web"), fleets).images == {"app": "app:v2"}


@pytest.mark.server
def test_a_time_is_read_by_the_tape_that_is_named(tapes, tmp_path):
    with Site() as site:
        site.start(tmp_path, "--tape", tapes["eu"], "--tape", TAPE)
        moved = site.get("/deployments/default/web?cluster=eu&at=1m+ago").headers["Location"]
        assert "at=2026-01-01T00:01:" in moved
        assert (
            "Nothing is known of it"
            in site.get("/deployments/shop/cart?at=2020-01-01T00:00:00Z").text
        )


def test_rollouts_are_in_one_table(flags, tapes):
    lines = run("rollouts", *flags).out.splitlines()
    assert [each.split()[1] for each in lines if "→" in each] == ["eu", "ap", "eu", "us"]
    assert lines[-1].endswith(f"--tape {tapes['us']}")
    found = run("rollouts", *flags, "-o", "json").json["clusters"]
    assert found[0] == {"cluster": "eu"} | run("rollouts", *flags[:2], "-o", "json").json


def test_a_report_has_each_cluster_and_a_total(flags):
    found = run("report", *flags, "-o", "json").json
    changes = [each["total"]["changes"] for each in found["clusters"]]
    assert (changes, found["total"]["changes"]) == ([3, 3, 2], 8)
    rows = list(csv.DictReader(run("report", *flags, "-o", "csv").out.splitlines()))
    assert [(each["cluster"], each["namespace"]) for each in rows] == [
        (n, "default") for n in STORIES
    ]


def test_tail_is_in_order_of_time(flags):
    found = run("tail", "rollouts", *flags, "--from-start", "-o", "json").lines
    assert {each["cluster"] for each in found} == STORIES.keys()
    assert [each["cluster"] for each in found if each["event"] == "started"][-3:] == [
        "ap",
        "eu",
        "us",
    ]
    assert " us  default/db " in run("tail", "state", "db", *flags).out


def test_a_log_that_cannot_be_read_hides_no_other(flags, tmp_path):
    done = run("rollouts", *flags, "--tape", tmp_path / "lost.tape", "-o", "json")
    assert done.code == 1 and "lost: cannot read the tape" in done.err
    assert ["error" in each for each in done.json["clusters"]] == [False, False, False, True]


def test_what_cannot_be_told_apart_or_takes_one_cluster_is_refused(tapes, tmp_path):
    twin = shutil.copy(tapes["eu"], tmp_path)
    assert "Rename one" in run("report", "--tape", tapes["eu"], "--tape", twin).err
    done = run("why", "default/web", "--cluster", "eu,us")
    assert done.code == 2 and "this takes one" in done.err


@pytest.mark.server
def test_all_is_every_log_in_kafka_and_a_silent_one_is_marked(tapes, tmp_path):
    with private_kafka(tmp_path / "kafka") as kafka, Site() as site, Endpoint() as hook:
        for name in ("eu", "us"):
            publish(load(tapes[name]), kafka, name)
        asked = "--kafka", kafka.bootstrap, "--cluster"
        found = run("report", *asked, "all", "-o", "json").json["clusters"]
        assert [each["cluster"] for each in found] == ["eu", "us"]

        notified = Pipeline(kafka, None, tmp_path, "all").cli(
            *("notify", "--group=hook", "--since=2026-01-01", "--no-follow", "--types=started"),
            ROLLTAPE_WEBHOOK_URL=hook.url,
        )
        assert (notified.returncode, len(hook.accepted)) == (0, 6), notified.stderr

        site.start(tmp_path, *asked, "eu,us,gone")
        listed = site.json("/deployments")
        assert {each["cluster"] for each in listed["deployments"]} == {"eu", "us"}
        assert listed["trouble"].startswith("gone: ")
        unsure = site.get("/api/deployments/default/db/why")
        assert unsure.status == 503 and "may lie in gone" in unsure.text
        text = site.get("/").text
        assert "eu: Nothing was recorded" in text and text.count("when last seen") == 3
        assert "Not up to date" in text and ">Live" not in text
