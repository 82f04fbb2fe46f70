"""Put release 1's questions to today's command line and web service."""

import contextlib
import io
import json
import os
import shlex
import time
from functools import partial
from unittest import mock

from tests.release_1 import fixtures, today
from tests.release_1.comparing import broken, corrected
from tests.release_1.corrections import CORRECTIONS
from tests.release_1.rewording import comparable
from tests.sampling import sample


@contextlib.contextmanager
def variables(**given):
    """In UTC, and without the settings of whoever runs the tests."""
    try:
        with mock.patch.dict(os.environ, today.environment(TZ="UTC", **given), clear=True):
            time.tzset()
            yield
    finally:
        time.tzset()


def run(*arguments, **given):
    """A command's exit code and output. It runs in this process, which is far quicker."""
    out = io.StringIO()
    with variables(**given), contextlib.redirect_stdout(out):
        code = today.main([*map(str, arguments)])
    return code, out.getvalue()


def on_tape(source):
    return ["--tape", fixtures.FROZEN / "tapes" / source]


def command_line(flags):
    def ask(line):
        words = shlex.split(line)
        code, text = run(*words, *flags, "-o", "json")
        whole = words[0] != "replay" or {"--verify", "--set"} & set(words)
        if words[0] == "tail" or not whole:
            return code, [json.loads(each) for each in text.split("\n")[:-1]]
        return code, json.loads(text or "null")

    return ask


@contextlib.contextmanager
def web_service(flags, directory):
    """Pages are held only to their status."""
    address = f"127.0.0.1:{today.free_port()}"
    arguments = ["web", "--web", address, *map(str, flags)]
    process = today.Process(arguments, today.environment(TZ="UTC"), directory / "web.log")

    def ask(path):
        status, text = today.http_get(f"http://{address}{path}", timeout=None)
        return status, json.loads(text) if path.startswith("/api/") else None

    try:
        process.wait_until_ready()
        # The deleted Deployments are read last, once the service is ready.
        fleet = f"http://{address}/?deleted=1"
        today.eventually(lambda: "still being read" not in today.http_get(fleet)[1])
        yield ask
    finally:
        process.kill()


def chosen(source, *, web, every=False):
    """The quick questions, and the first one that each correction changes."""
    found = [each for each in fixtures.questions(source) if each.ask.startswith("/") == web]
    changed = {
        next((each.ask for each in found if corrected(source, each, [correction]) != each), None)
        for correction in CORRECTIONS
    }
    return [each for each in found if every or each.quick or each.ask in changed]


def check(source, questions, ask):
    assert questions
    failures = []
    for question in sample(questions):
        right = corrected(source, question, CORRECTIONS)
        reduced = partial(comparable, source, question.ask, loosely=not question.quick)
        frozen = reduced(right.status, right.answer)
        status, answer = reduced(*ask(question.ask))
        found = broken(frozen[0], status, "status") + broken(frozen[1], answer)
        failures += (f"{question.ask}\n    {each}" for each in found[:5])
    assert not failures, "\n".join([f"{source} is not answered as by release 1:", *failures[:40]])
