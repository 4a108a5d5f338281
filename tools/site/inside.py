"""Runs inside Pyodide, whose bytecode no other Python can write. `pyodide.js` starts it.

`pack` finds the standard modules that the game needs, and compiles them and the game.
`check` runs on that cut library, and fails if anything is missing from it.
Only modules that Pyodide itself loads are imported here, so that none is kept by mistake.
"""

import ast
import codecs
import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path
from types import CodeType

WORK = Path("/build")
STDLIB = next(Path("/lib").glob("python*.zip"))
# Codecs are looked up by name when first used, so no import statement names them.
CODECS = (
    *("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
# `sitecustomize.py` stands in for the first, which alone needs the second.
REPLACED = ("_colorize.py", "dataclasses.py")
# Pyodide has an event loop of its own, so those of `asyncio` and all their plumbing are left out.
ASYNCIO = """\
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .runners import *
from .tasks import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
"""
ASYNCIO_CUT = (
    *("base_events", "base_subprocess", "graph", "protocols", "selector_events", "sslproto"),
    *("staggered", "streams", "subprocess", "taskgroups", "threads", "transports", "trsock"),
    "unix_events",
)
# `asyncio.events` imports these for three default values, and they bring the other two along.
STAND_INS = {"subprocess.py": "PIPE = -1", "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1"}
BEHIND_STAND_INS = ("selectors.py", "locale.py")
# A package of the first archive has its other modules in the second.
ALSO_IN_REST = '__path__.append(__path__[0].replace("game.zip", "rest.zip"))\n'
# The second exercise goes on with the variables of the first.
EXERCISED: dict[str, object] = {}
TYPED = ("game/", "pyodide/", "_pyodide/", "pyscript/")
SAME_LINE = 0b1110_1000
UNCHECKED_HASH = (1).to_bytes(4, "little")


def game_sources() -> tuple[dict[str, str], dict[str, str]]:
    """Return the sources of the game's first download, and those of its second."""
    paths = sorted((WORK / "game").rglob("*.py"))
    rest = {path.relative_to(WORK).as_posix(): path.read_text("utf-8") for path in paths}
    names = (WORK / "first-tier.txt").read_text("utf-8").splitlines()
    return {name: rest.pop(name) for name in names}, rest


def load(sources: dict[str, str], exercise: str) -> None:
    """Import each of these modules and all that it names, even inside a function."""
    for name, source in sources.items():
        importlib.import_module(
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    __import__(alias.name)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                __import__(str(node.module), fromlist=[alias.name for alias in node.names])
    for codec in CODECS:
        codecs.lookup(codec)
    # The standard library also imports late, which only running the features shows.
    exec((WORK / exercise).read_text("utf-8"), EXERCISED)


def loaded_sources() -> dict[str, str]:
    """The source of each module that has been imported, but for the game's."""
    sources = {}
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    with zipfile.ZipFile(STDLIB) as stock:
        for origin in {str(getattr(spec, "origin", "")) for spec in specs}:
            if origin.startswith(f"{STDLIB}/"):
                name = origin.removeprefix(f"{STDLIB}/")
                sources[name] = stock.read(name).decode()
            elif origin.startswith(f"{WORK}/pyscript/"):
                sources[origin.removeprefix(f"{WORK}/")] = Path(origin).read_text("utf-8")
    return sources


def without_types(source: str) -> ast.Module:
    """Python compiles a function's annotations as a second function, which nothing here calls."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            # A named tuple still needs its fields.
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node.annotation)
    return tree


def without_lines(code: CodeType) -> CodeType:
    """Give every instruction the line on which its function starts. Such a table packs to nothing.

    A traceback then still names each function of the library, and the game keeps its own lines.
    """
    # Each entry says that up to 8 instructions have no column, and are 0 lines further on.
    whole, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([SAME_LINE + 7, 0]) * whole + (bytes([SAME_LINE + rest - 1, 0]) if rest else b"")
    inner = (without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def write_archive(path: Path, sources: dict[str, str]) -> None:
    """Compile the sources, and write them as an archive."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            tree = without_types(source) if name.startswith(TYPED) else source
            code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
            if not name.startswith("game/"):
                code = without_lines(code)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
            entry = zipfile.ZipInfo(name + "c")
            archive.writestr(entry, header + marshal.dumps(code))


def pack(pyscript: dict[str, str]) -> None:
    (WORK / "pyscript").mkdir()
    # The game takes `window` and `document` from PyScript, and none of its other modules.
    exports = pyscript["__init__.py"].splitlines()
    pyscript["__init__.py"] = "\n".join(line for line in exports if "pyscript.context" in line)
    for name, source in pyscript.items():
        (WORK / "pyscript" / name).write_text(source, "utf-8")
    sys.path.insert(0, str(WORK))
    first, rest = game_sources()
    load(first, "exercise.py")
    loaded = loaded_sources()
    library = loaded | STAND_INS | {"asyncio/__init__.py": ASYNCIO}
    library["sitecustomize.py"] = (WORK / "sitecustomize.py").read_text("utf-8")
    cut = (*REPLACED, *BEHIND_STAND_INS, *(f"asyncio/{name}.py" for name in ASYNCIO_CUT))
    needed = {name: source for name, source in library.items() if not name.startswith(cut)}
    write_archive(WORK / "stdlib.zip", needed)
    packages = {name: first[name] + ALSO_IN_REST for name in first if name.endswith("__init__.py")}
    write_archive(WORK / "game.zip", first | packages)

    # The standard modules that only the second download needs go with it.
    load(rest, "exercise_rest.py")
    late = {name: source for name, source in loaded_sources().items() if name not in loaded}
    write_archive(WORK / "rest.zip", rest | late)


sys.dont_write_bytecode = True
if globals()["TASK"] == "pack":
    pack(globals()["PYSCRIPT"])
else:
    # A plain game is tried before the second archive is there, as it is in the page.
    for archive, sources, exercise in zip(
        ("game.zip", "rest.zip"), game_sources(), ("exercise.py", "exercise_rest.py"), strict=True
    ):
        sys.path.insert(0, str(WORK / archive))
        load(sources, exercise)
