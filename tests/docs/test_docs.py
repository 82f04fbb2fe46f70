import re
from contextlib import suppress

import pytest
from cyclopts import CycloptsError, UnknownOptionError

from rolltape.ui.cli.main import build_app
from tests.docs.reference import DOCS, PAGES, arguments_of

README = DOCS.parent / "README.md"


@pytest.mark.parametrize("page", PAGES)
def test_a_generated_page_is_up_to_date(page):
    assert (DOCS / page).read_text() == PAGES[page](), "run `make generate`"


@pytest.mark.parametrize("page", [README, *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS.glob("*.md") if page.name not in README.read_text()] == []


def test_the_parser_knows_every_flag_in_the_reference():
    app, unknown = build_app(), []
    commands = {
        flag: name
        for name in app
        if not name.startswith("-")
        for argument in arguments_of(app, name)
        for flag in argument.names
        if flag.startswith("-")
    }
    for flag, name in commands.items():
        with suppress(CycloptsError):  # most lack a value
            try:
                app.parse_args([name, flag], print_error=False, exit_on_error=False)
            except UnknownOptionError:
                unknown.append(flag)
    assert "--no-follow" in commands and unknown == []
