"""The `rolltape` command: exit 0 for success, 1 for a failure or a difference, 2 for bad input."""

import gc
import os
import pkgutil
import sys
from collections.abc import Sequence
from functools import cache

from cyclopts import App, CycloptsError, Parameter

from rolltape.cli import commands
from rolltape.cli.settings import Sources, flag_names, take_config_flag
from rolltape.errors import RolltapeError, UsageError

_HELP = """An event-sourced Kubernetes Deployment controller that can say why.

Every flag is also a ROLLTAPE_* variable, and a key in the YAML or TOML file given by --config.
"""


def build_app() -> App:
    app = App(
        name="rolltape",
        help=_HELP,
        version=_version,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
    )
    for module in pkgutil.iter_modules(commands.__path__):
        path = f"{commands.__name__}.{module.name}:{module.name}"
        app.command(path, name=module.name.rstrip("_"))
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. It may return its exit code, and reports failure by raising RolltapeError."""
    # Most objects stay, so the default mostly walks a live heap. Much rarer, and the cycles in
    # which the Kafka client leaves its buffers pile up.
    gc.set_threshold(3000, 5, 10)
    try:
        code = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except RolltapeError as error:
        # A message may quote a name or a file's text, which must not steer the terminal.
        line = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(error))
        print(f"rolltape: {line}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


def _dispatch(arguments: list[str]) -> int:
    app = build_app()

    @cache
    def every_flag() -> set[str]:
        names = (name for name in app if not name.startswith("-"))
        collections = (app[name].assemble_argument_collection() for name in names)
        return {flag for collection in collections for flag in flag_names(collection)}

    app.config = (Sources(take_config_flag(arguments), every_flag),)
    try:
        code = app(arguments, print_error=False, exit_on_error=False)
    except CycloptsError as error:
        raise UsageError(" ".join(str(error).split())) from None
    return code if isinstance(code, int) else 0


def _version() -> str:
    from importlib.metadata import version

    return version("rolltape")
