import os
import shlex
import subprocess
from importlib.metadata import version

import pytest

from rolltape.ui.cli.main import build_app
from tests.harness import rolltape
from tests.harness.pipeline import ROLLTAPE, environment
from tests.reading.tools import run
from tests.tapes.make_sandbox_tape import SANDBOX_TAPE

COMMANDS = [name for name in build_app() if not name.startswith("-")]


def test_version():
    assert rolltape("--version").stdout.strip() == version("rolltape")


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_knows_every_command(shell):
    script = run("completion", shell).out
    assert [command for command in COMMANDS if command not in script] == []


def test_bash_completes_a_command_and_a_flag():
    script = run("completion", "bash").out

    def complete(*words):
        ask = f"COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1}; _rolltape"
        command = f'{script}\n{ask}; echo "${{COMPREPLY[@]}}"'
        return subprocess.run(
            ["bash"], input=command, capture_output=True, text=True
        ).stdout.split()

    assert complete("rolltape", "wh") == ["why"]
    assert complete("rolltape", "run", "--rollo") == ["--rollouts"]


def test_the_help_says_what_each_command_does():
    assert "Say why a workload or a release stands" in run("--help").out


@pytest.mark.parametrize(
    ("words", "code", "complaint"),
    [
        ("rollouts >/dev/full", 1, "No space left on device"),
        ("why $'\\xff/web'", 2, "is not valid utf-8 text"),
        ("rollouts >&-", 0, ""),
        ("replay --step shop/cart <&-", 0, ""),
    ],
)
def test_an_odd_stream_or_argument_is_no_traceback(words, code, complaint):
    command = f"{shlex.join(ROLLTAPE)} {words} --tape {shlex.quote(str(SANDBOX_TAPE))}"
    done = subprocess.run(["bash", "-c", command], env=environment(), capture_output=True)
    assert done.returncode == code, done.stderr
    assert complaint.encode() in done.stderr and b"Traceback" not in done.stderr


def test_a_closed_pipe_does_not_pass_for_a_verdict():
    unread, written = os.pipe()
    os.close(unread)
    command = [*ROLLTAPE, "replay", "--verify", "--tape", SANDBOX_TAPE]
    done = subprocess.run(command, env=environment(), stdout=written, stderr=subprocess.PIPE)
    os.close(written)
    assert (done.returncode, done.stderr) == (141, b"")
