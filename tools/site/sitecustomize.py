"""Goes into the built standard library, where Python runs it before Pyodide's own imports."""

import sys


class _NoColours:
    """A theme in which every colour is an empty string."""

    def __getattr__(self, name: str) -> object:
        return self if name == "traceback" else ""


# `traceback` imports this module, which is slow to load and brings `dataclasses` along.
# A browser's console shows no colours anyway.
vars(sys.modules.setdefault("_colorize", type(sys)("_colorize"))).update(
    can_colorize=lambda **_: False, get_theme=lambda **_: _NoColours()
)
