"""What a page shows of a moment, on simulated logs and on imported ones."""

import asyncio
import html
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import pairwise
from unittest import mock
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest

from rolltape.store.tape.reader import open_tape
from rolltape.ui.web import chart, marks, page_queries
from rolltape.ui.web.page_queries import Question
from rolltape_schemas.meta import WorkloadRef
from tests.queries.tools import played, site_of, tape_of
from tests.reading.tools import run
from tests.release_1.fixtures import FROZEN
from tests.tapes.make_example import EXAMPLE

WEB = "/deployments/default/web"
TWO_LIVES = """
    wait 5s
    kill watcher 20s
    wait 30s
    deploy web replicas=2
    wait 30s
    set web image=app:broken deadline=20
    wait 40s
    undo web to=web-v1
    wait 30s
    delete web
    wait 60s
    deploy web replicas=3
    wait 30s
"""


def at(seconds):
    return f"2026-01-01T00:{seconds // 60:02}:{seconds % 60:02}.000Z"


@asynccontextmanager
async def site_on(tape):
    with open_tape(tape) as log:
        async with site_of(log) as site:
            yield site


@pytest.fixture(scope="module")
def lives(tmp_path_factory):
    return tape_of(played(TWO_LIVES), tmp_path_factory.mktemp("lives") / "lives.tape")


async def printed(*arguments):
    return (await asyncio.to_thread(run, *arguments, "-o", "json")).json


async def links(site, path, words=""):
    text = await (await site.client.get(path)).text()
    found = re.findall(r'<a [^>]*?href="([^"#][^"]*)"[^>]*>(.*?)</a>', text, re.S)
    return [urljoin(path, html.unescape(href)) for href, label in found if words in label]


async def test_before_it_existed_and_between_its_lives_no_pod_is_shown(lives):
    async with site_on(lives) as site:
        before, between = [await site.words(f"{WEB}?at={at(each)}") for each in (10, 190)]
        first = re.search(r"data-stops='\[\[[\d.]+, (\d+)", await site.text(f"{WEB}?from={at(0)}"))
        assert "Revision 1" in await site.words(f"{WEB}?at={first[1]}&all=1")
    assert "Not there" in before and "Timeline" in before
    assert "It had been deleted" in between and "and later created again" in between
    assert "Ready" not in before + between and "Available 2" not in before + between


async def test_what_is_not_known_of_a_moment_is_not_passed_off_as_known():
    early, late = "2020-01-01T00:00:00Z", f"{datetime.now(UTC):%FT%TZ}"
    async with site_on(EXAMPLE) as site:
        assert "does not show this release" in await site.words(f"/releases/storefront?at={early}")
        assert "ends before that period" in await site.words(f"/postmortems/shop/cart?from={late}")
        for path in (f"/api/deployments/shop/cart/timeline?at={early}", "/releases/none"):
            assert (await site.client.get(path)).status == 404


async def test_a_failed_revision_is_shown_while_it_fails(lives):
    async with site_on(lives) as site:
        pages = [await site.words(each) for each in await links(site, WEB, "Show on the timeline")]
        assert "app:v1 → app:broken" in await site.words(WEB)
    assert [each.split("/ web ")[1].split()[1] for each in pages] == [
        *("Healthy", "Healthy", "Failed", "Healthy")
    ]


@pytest.mark.parametrize("query", ["at=3m ago", "at=00:02Z&from=4m", "from=00:01Z&to=1m ago"])
async def test_a_time_in_words_becomes_a_date_in_the_address(lives, query):
    async with site_on(lives) as site:
        shown = await site.client.get(f"{WEB}?{query}")
        assert shown.status == 200 and shown.url.query.keys() == parse_qs(query).keys()
    assert all(re.fullmatch(r"202.-.*Z", each) for each in shown.url.query.values())


async def test_on_a_tape_the_page_and_the_command_count_back_from_its_end(lives):
    async with site_on(lives) as site:
        shown = await site.json(f"{WEB}/why?at=2m ago")
    assert shown["summary"]["health"] == "failed"
    assert shown == await printed("why", "web", "--at=2m ago", f"--tape={lives}")


async def test_spans_and_tabs_keep_the_moment(lives):
    async with site_on(lives) as site:
        for words in ("Hour", "6 hours", "Day", "Rollout", "Housekeeping", "Releases"):
            (link, *_) = await links(site, f"{WEB}?at={at(100)}", words)
            assert parse_qs(urlsplit(link).query)["at"] == [at(100)], words
            assert (await site.client.get(link)).status == 200


async def test_changed_counts_back_from_the_moment_shown(lives):
    async with site_on(lives) as site:
        totals = [
            (await site.json(f"/deployments?at={at(60)}&since={e}"))["total"] for e in ("1m", "5s")
        ]
    assert totals == [1, 0]


async def test_a_watchers_restart_is_no_change():
    """On that tape it withdraws a finding about duplicates, and so publishes a summary."""
    async with site_on(FROZEN / "tapes" / "observe.tape") as site:
        [row] = (await site.json("/deployments?q=shop/frontend&at=2026-12-26T08:31:13Z"))[
            "deployments"
        ]
    assert row["changed"] < "2026-12-26T08:31:1"


async def test_a_mistyped_time_keeps_the_form(lives):
    async with site_on(lives) as site:
        answer = await site.client.get("/?q=web&at=teatime")
        text = await answer.text()
    assert answer.status == 400 and "Write it like 03:10" in text
    assert 'value="web"' in text and 'value="teatime"' in text


async def test_a_chosen_standing_keeps_its_chip_and_a_tape_tells_its_span(lives):
    async with site_on(lives) as site:
        words = await site.words("/?standing=failed")
    assert "Failed 0" in words and re.search(r"Recorded from 202\S+ \S+ to \d\d:", words)


@pytest.mark.parametrize("search", ["CrashLoopBackOff", "held up", "exit code 1"])
async def test_a_search_knows_the_words_that_people_see(search, tmp_path):
    story = "given web replicas=4\ngiven db\nset web image=app:crash\nwait 40s"
    async with site_on(tape_of(played(story), tmp_path / "one.tape")) as site:
        found = (await site.json(f"/deployments?q={search}"))["deployments"]
    assert [each["name"] for each in found] == ["web"]


async def test_a_guards_measurements_are_drawn(tmp_path):
    story = """
        settings guard=act
        guard careful soak=30 most=1
        given web replicas=2 rolltape/guard=careful
        set web image=app:erring
        wait 40s
    """
    async with site_on(tape_of(played(story), tmp_path / "one.tape")) as site:
        text, found = await site.text(WEB), (await site.json(f"{WEB}/timeline"))["measurements"]
    found = [each for each in found if each["value"] is not None]
    assert found and all(each["value"] > each["max"] for each in found)
    assert text.count("The new revision:") == len(found) and "Check: error rate" in text


async def test_the_last_of_two_dumps_is_drawn():
    async with site_on(FROZEN / "tapes" / "dumps.tape") as site:
        row = (await site.json("/deployments"))["deployments"][0]
        page = await site.cluster.queries.deployment(
            Question(WorkloadRef(row["namespace"], row["name"]), since=0)
        )
    first, *_, last = page.timeline.samples
    widest = max(chart.draw(page.timeline, []).boxes, key=lambda each: each.right)
    assert first.time < last.time
    assert widest.right == 100 and widest.right - widest.left > 10


async def test_no_marks_overlap_and_no_colour_repeats():
    async with site_on(EXAMPLE) as site:
        page = await site.cluster.queries.deployment(Question(WorkloadRef("shop", "checkout")))
    for width, drawn in chart.draw(page.timeline, page.decisions).marks.items():
        steps = [each for each in drawn if each.lane == "step"]
        assert all(b.place - a.place > marks.ROOM[width] - 1e-9 for a, b in pairwise(steps))
        assert sum(len(e.decisions) for e in drawn) == sum(
            map(bool, map(marks.lane_of, page.decisions))
        )
    assert len({chart.colour(each) for each in range(100)}) == 100


async def test_an_outage_leads_to_its_cause_and_the_edit_behind_it():
    async with site_on(EXAMPLE) as site:
        [outage] = await links(site, "/deployments/shop/cart?from=1h", "Outage from")
        words, text = await site.words(outage), await site.text(outage)
        [write_up] = await links(site, outage, "Postmortem")
        markdown = await site.words(write_up)
    assert "cannot resolve the database host" in words and "DB_HOST" in words
    assert 'class="shape edit"' in text
    assert "# Postmortem: shop/cart" in markdown and "had an **outage**" in markdown


async def test_the_suspect_line_of_the_diff_is_marked():
    async with site_on(EXAMPLE) as site:
        words = await site.words("/deployments/shop/search")
    assert "containers[app].resources.limits.memory Suspect" in words


async def test_a_what_if_is_drawn_with_the_commands_figures():
    catalog = "/deployments/shop/catalog?whatif="
    async with site_on(EXAMPLE) as site:
        text, wrong = (
            await site.text(f"{catalog}maxSurge=100%25"),
            await site.client.get(f"{catalog}maxSruge=1"),
        )
        assert wrong.status == 400 and "Did you mean maxSurge?" in await wrong.text()
        found = await printed("replay", "catalog", "--set=maxSurge=100%", f"--tape={EXAMPLE}")
    assert 'class="projected available"' in text
    assert f"<td>{found['rollouts'][-1]['estimate']['seconds']:.1f}s (" in text


async def test_a_what_if_is_worked_out_once_for_as_long_as_it_is_the_same():
    asked = [f"/deployments/shop/catalog?whatif=maxSurge={each}" for each in (6, 6, 2)]
    with mock.patch.object(page_queries, "project", wraps=page_queries.project) as project:
        async with site_on(EXAMPLE) as site:
            first, again, other = [await site.words(each) for each in asked]
    assert first == again != other and project.call_count == 2


async def test_releases_and_sets_have_pages():
    async with site_on(EXAMPLE) as site:
        [release] = await links(site, "/releases", "storefront")
        words, members = await site.words(release), await links(site, release, "statefulset/db")
        assert "In trouble at search" in words
        assert "Revisions and pods" in await site.words(members[0])
        assert "Helm release shop/storefront" in await site.words(
            (await links(site, release, "Postmortem"))[0]
        )
