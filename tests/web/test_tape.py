"""Pages and the API, on the sandbox's tape."""

import html
import re
from datetime import datetime, timedelta
from urllib.parse import quote, urljoin

import pytest

from tests.reading.tools import run
from tests.web.site import TAPE

CHECKOUT = "/deployments/shop/checkout"


def test_what_needs_attention_comes_first(taped):
    standings = list(taped.standings().values())
    troubled = standings.index("healthy")
    assert troubled > 0
    assert set(standings[troubled:]) == {"healthy"}


def test_a_search_finds_names_images_and_reasons(taped):
    assert list(taped.standings("q=SHOP/check")) == ["checkout"]
    assert list(taped.standings("q=proxy:+crash")) == ["cart"]
    assert list(taped.standings("q=quota")) == ["search"]
    assert taped.standings("namespace=elsewhere") == {}
    assert "No workload matches" in taped.get("/?q=nothing-like-it").text


@pytest.mark.parametrize("query", ["why", "history", "describe"])
def test_the_api_answers_as_the_command_does(taped, query):
    printed = run(query, "shop/checkout", "--tape", TAPE, "-o", "json").json
    assert taped.json(f"{CHECKOUT}/{query}") == printed


def test_a_time_of_day_just_after_the_end_is_of_that_day(taped):
    end = datetime.fromisoformat(taped.json(f"{CHECKOUT}/why")["at"])
    before, after = (f"{end + timedelta(minutes=each):%H:%M}Z" for each in (-5, 5))
    assert taped.json(f"{CHECKOUT}/why?at={after}")["summary"]
    assert taped.json(f"{CHECKOUT}/timeline?from={before}&to={after}")


def test_the_timeline_follows_a_failed_rollout_and_its_undoing(taped):
    samples = [each for each in taped.json(f"{CHECKOUT}/timeline")["samples"] if each["exists"]]
    sizes = [{layer["revision"]: layer["size"] for layer in each["layers"]} for each in samples]
    assert sizes.index({1: 10}) < sizes.index({1: 8, 2: 5}) < sizes.index({3: 10})
    assert {(each["required"], each["most"]) for each in samples} == {(8, 13)}


def test_a_span_is_the_same_whatever_was_asked_before(taped):
    whole = taped.json(f"{CHECKOUT}/timeline")
    since, until = (whole["samples"][index]["time"] for index in (5, -5))
    part = taped.json(f"{CHECKOUT}/timeline?from={since}&to={until}")
    assert part["samples"] == whole["samples"][5:-4]
    assert taped.json(f"{CHECKOUT}/timeline") == whole


def test_the_fleet_can_be_seen_as_it_was(taped):
    decisions = taped.json(f"{CHECKOUT}/timeline")["decisions"]
    failed = next(each["time"] for each in decisions if each["rule"] == "rollout.failed")
    assert taped.standings(f"at={failed}")["checkout"] == "failed"
    assert taped.standings()["checkout"] == "healthy"


def test_every_link_leads_to_a_page(taped):
    def links(path):
        answer = taped.get(path)
        assert answer.status == 200, path
        return {
            urljoin(path, html.unescape(e))
            for e in re.findall(r'(?:href|src)="([^"#][^"]*)"', answer.text)
        }

    for path in links("/") | links(f"{CHECKOUT}?all=1"):
        assert all(link.startswith("/") for link in links(path)), path


@pytest.mark.parametrize(
    ("path", "status", "help"),
    [
        ("/deployments/shop/chekout", 404, f'href="../..{CHECKOUT}"'),
        (f"{CHECKOUT}?at=teatime", 400, "Write it like 03:10"),
        (f"{CHECKOUT}?at=2999-01-01", 400, "yet to come"),
        (f"{CHECKOUT}?at=2001-01-01T00:00:00Z", 200, "does not show shop/checkout"),
        (f"{CHECKOUT}?from=1m&to=1h", 400, "is empty"),
        (
            f"{CHECKOUT}?from=2001-01-01T00:00:00Z&to=2001-01-02T00:00:00Z",
            200,
            "does not show this Deployment",
        ),
        (f"{CHECKOUT}?decision=none", 200, "is not in this span"),
        ("/?at=2001-01-01T00:00:00Z", 200, "No Deployments at this moment"),
        ("/?page=0", 400, "not a page number"),
        ("/?standing=fine", 400, "not one of degraded, failed"),
        ("/api/deployments/shop/chekout/why", 404, "Did you mean shop/checkout"),
        ("/nowhere", 404, "Nothing is at this address"),
    ],
)
def test_a_mistake_gets_a_helpful_page(taped, path, status, help):
    answer = taped.get(path)
    assert answer.status == status
    assert help in answer.text


@pytest.mark.parametrize(
    "odd", ["%00", "%ff", "%ed%a0%80", "0000000000", "9999-12-31T23:59-23:59", '"><i>', "\u202e"]
)
def test_odd_text_anywhere_is_no_failure_and_stays_text(taped, odd):
    text = quote(odd, safe="%")
    paths = [f"/deployments/{text}/{text}", f"/static/{text}", f"/?{text}=1"]
    paths += (f"/?{name}={text}" for name in ("q", "namespace", "since", "at", "page", "deleted"))
    paths += (f"{CHECKOUT}?{name}={text}" for name in ("at", "from", "to", "decision"))
    for path in (*paths, f"/api/deployments/{text}/{text}/why", f"/?path={text}&self={text}"):
        answer = taped.get(path)
        assert answer.status < 500, path
        if answer.headers.get_content_type() == "text/html":
            assert not re.search('"><i>|\u202e|\0', answer.text), path


def test_every_answer_carries_the_policy(taped):
    for path in ("/", "/nowhere", "/api/deployments", "/static/page.js", "/static/none.js"):
        policy = taped.get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_nothing_can_be_written(taped):
    assert {taped.get(CHECKOUT, method=each).status for each in ("POST", "PUT", "DELETE")} == {405}
