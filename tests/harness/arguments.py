"""Let cyclopts inspect each command's signature once, and not on each call in this process.

It takes 10 ms, which a user never notices, and the tests run 2,000 commands.
"""

from cyclopts import App, ArgumentCollection

_assemble = App.assemble_argument_collection
_assembled = {}


def assemble_once(app, **options):
    """In place of `App.assemble_argument_collection`. Each caller gets arguments with no value."""
    key = app.default_command, app.app_stack.default_parameter, *options.items()
    if key not in _assembled:
        _assembled[key] = _assemble(app, **options)
    fresh = _assembled[key].copy(reset_tokens=True)
    copies = dict(zip(map(id, _assembled[key]), fresh, strict=True))
    for each in fresh:
        each.children = ArgumentCollection(copies[id(child)] for child in each.children)
    return fresh
