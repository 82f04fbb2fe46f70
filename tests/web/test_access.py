"""Who gets in."""

from urllib.parse import urljoin

import pytest

from rolltape.errors import UsageError
from rolltape.runtime.settings.web import WebOptions
from rolltape.ui.web.auth import Access
from tests.reading.tools import run
from tests.web.site import TAPE, Site

TOKEN = "sixteen-or-more-characters"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    directory = tmp_path_factory.mktemp("guarded")
    (directory / "token").write_text(f"{TOKEN}\n")
    with Site() as site:
        yield site.start(directory, "--tape", TAPE, "--web-token-file", directory / "token")


@pytest.mark.parametrize(
    "headers",
    [{}, {"Authorization": "Bearer "}, {"Authorization": "Bearer wröng"}, {"Cookie": "rolltape="}],
)
def test_without_the_token_nothing_is_told(guarded, headers):
    for path in ("/", "/housekeeping", "/deployments/shop/cart", "/api/deployments", "/static"):
        answer = guarded.get(path, headers)
        assert answer.status in (401, 403), path
        assert "sandbox" not in answer.text


def test_nor_does_an_error_page_name_the_cluster(guarded):
    for path, body in (("/static/page.js", ""), ("/", "token=" + "x" * 200_000)):
        answer = guarded.get(path, FORM, "POST", body)
        assert answer.status in (405, 413) and "sandbox" not in answer.text


def test_two_pages_on_one_host_keep_cookies_of_their_own():
    assert Access(TOKEN, None).cookie != Access(f"{TOKEN}, but another", None).cookie


def test_a_program_sends_the_token_in_a_header(guarded):
    assert guarded.get("/api/deployments", {"Authorization": f"Bearer {TOKEN}"}).status == 200


def test_a_browser_trades_the_token_for_a_cookie(guarded):
    refused = guarded.get("/", FORM, "POST", "token=guess")
    assert (refused.status, refused.headers["Set-Cookie"]) == (401, None)
    answer = guarded.get("/?q=cart", FORM, "POST", f"token={TOKEN}")
    cookie = answer.headers["Set-Cookie"]
    assert (answer.status, answer.headers["Location"]) == (303, "./?q=cart")
    assert "HttpOnly" in cookie
    assert TOKEN not in cookie + guarded.process.output()
    assert guarded.get("/", {"Cookie": cookie.partition(";")[0]}).status == 200


def test_signing_in_leads_to_no_other_site(guarded):
    answer = guarded.get("//elsewhere.example/", FORM, "POST", f"token={TOKEN}")
    assert urljoin("http://own//elsewhere.example/", answer.headers["Location"]).startswith(
        "http://own/"
    )


def test_without_a_token_only_its_own_names_are_answered(taped):
    for host in ("localhost:8470", "127.0.0.1", "[::1]:8470"):
        assert taped.get("/", {"Host": host}).status == 200
    for host in ("rebound.example", "127.0.0.1.example:8470", "localhost.example"):
        answer = taped.get("/api/deployments", {"Host": host})
        assert answer.status == 421
        assert "--web-url" in answer.text


def test_beyond_loopback_it_takes_a_token_or_a_waiver():
    with pytest.raises(UsageError, match="--web-token-file, or --web-no-token"):
        Access.of(WebOptions(web="0.0.0.0:8470"), "0.0.0.0", "")
    waived = WebOptions(web_no_token=True)
    assert Access.of(waived, "0.0.0.0", "").answers_to("any.example")
    named = Access.of(waived, "0.0.0.0", "https://rolltape.example")
    assert named.answers_to("Rolltape.example:443")
    assert not named.answers_to("any.example")


@pytest.mark.parametrize(("text", "error"), [("short", "under 16"), ("\n", "one line of text")])
def test_a_weak_token_is_refused(tmp_path, text, error):
    (tmp_path / "token").write_text(text)
    with pytest.raises(UsageError, match=error):
        Access.of(WebOptions(web_token_file=tmp_path / "token"), "127.0.0.1", "")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [(("--tape", TAPE), "rolltape run web --tape"), (("web", "--tape", __file__), "not a tape")],
)
def test_a_wrong_tape_is_one_clear_error(arguments, error):
    done = run("run", *arguments)
    assert done.code == 2
    assert error in done.err
