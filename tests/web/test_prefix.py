"""Behind a proxy that serves the page under a path."""

import html
import re
from urllib.parse import urljoin

import pytest

from tests.web.site import TAPE, Site

BASE = "/tools/rolltape"
TOKEN = "sixteen-or-more-characters"


@pytest.mark.server
@pytest.mark.parametrize(
    ("flags", "headers", "strips"),
    [
        ([], {}, True),
        ([], {"X-Forwarded-Prefix": BASE}, True),
        (["--web-url", f"https://ops.example{BASE}/"], {}, True),
        (["--web-url", f"https://ops.example{BASE}"], {}, False),
    ],
    ids=["silent", "header", "stripped", "kept"],
)
def test_every_address_stays_under_the_prefix(flags, headers, strips, tmp_path):
    def get(path, **more):
        assert path.startswith(f"{BASE}/")
        return site.get(path.removeprefix(BASE) if strips else path, headers, **more)

    def addresses(path):
        if (answer := get(path)).status == 303:
            return addresses(urljoin(path, answer.headers["Location"]))
        assert answer.status == 200, path
        found = re.findall(r'(?:href|src|action|data-address)="([^"#][^"]*)"', answer.text)
        return {urljoin(path, html.unescape(each)) for each in found}

    (tmp_path / "token").write_text(TOKEN)
    with Site() as site:
        site.start(tmp_path, "--tape", TAPE, "--web-token-file", tmp_path / "token", *flags)
        page = f"{BASE}/deployments/shop/cart?at=1s+ago"
        headers = headers | {"Content-Type": "application/x-www-form-urlencoded"}
        signed_in = get(page, method="POST", body=f"token={TOKEN}").headers
        assert urljoin(page, signed_in["Location"]) == page
        headers["Cookie"] = signed_in["Set-Cookie"].partition(";")[0]
        for each in addresses(f"{BASE}/") | addresses(page):
            assert all(link.startswith(f"{BASE}/") for link in addresses(each)), each


@pytest.mark.parametrize("prefix", ["//elsewhere.example", "/\\elsewhere.example", '/"><i>', "/.."])
def test_a_prefix_that_is_no_plain_path_is_not_used(taped, prefix):
    assert taped.get("/", {"X-Forwarded-Prefix": prefix}).text == taped.get("/").text
