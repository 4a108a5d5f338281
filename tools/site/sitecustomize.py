"""Goes into the built standard library, where Python runs it before Pyodide's own imports."""

import gc
import sys

# Start-up makes many objects and no garbage. `game.web.start` turns collection back on.
gc.disable()


def _load_colours(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    if sys.modules["_colorize"] is _stand_in:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


# `traceback` imports this module, the slowest of all to load, and uses it only on an error.
_stand_in = sys.modules["_colorize"] = type(sys)("_colorize")
vars(_stand_in)["__getattr__"] = _load_colours
