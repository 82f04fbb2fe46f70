"""Ask `why`, and judge what it says of an incident."""

import json
import re
from typing import NamedTuple
from unittest import mock

import msgspec

from rolltape.ui.text import why as text
from rolltape_schemas.public import Blocker
from rolltape_streams.core.queries import is_notable
from tests.reading.tools import run

SCREEN = 25


class Answer(NamedTuple):
    text: str
    summary: dict

    @property
    def headline(self):
        return self.text.partition("\n")[0]

    @property
    def causes(self):
        return causes_in(self.summary)

    @property
    def commands(self):
        return re.findall(r"`(kubectl [^`]+)`", self.summary["advice"])


def why(target, *flags):
    """The text, and the summary that it was made from, as JSON has it."""
    with mock.patch.object(text, "show", wraps=text.show) as show:
        shown = run("why", target, *flags)
    assert shown.code == 0, shown.err
    return Answer(shown.out, json.loads(msgspec.json.encode(show.call_args.args[0].summary)))


def causes_in(record):
    """Most telling first, and without pods that are merely on their way."""
    blockers = msgspec.convert(record["blockers"], list[Blocker])
    return [each.name for each in blockers if is_notable(each)]


def judge(answer, cause, *says):
    assert answer.causes[:1] == ([cause] if cause else []), answer.text
    assert [each for each in says if each not in answer.text] == [], answer.text
    assert len(answer.text.splitlines()) <= SCREEN, answer.text
