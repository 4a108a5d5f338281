"""Runs inside Pyodide, whose bytecode no other Python can write. `pyodide.js` starts it.

`pack` finds the standard modules that the game needs, and compiles them and the game.
`check` runs on that cut library, and fails if anything is missing from it.
Only modules that Pyodide itself loads are imported here, so that none is kept by mistake.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/build")
STDLIB = next(Path("/lib").glob("python*.zip"))
# Codecs are looked up by name when first used, so no import statement names them.
CODECS = ("ascii", "cp437", "latin_1", "utf_8", "utf_16", "utf_16_be", "utf_16_le")
# Pyodide's start imports these only if it finds them, and nothing then uses them.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
UNCHECKED_HASH = (1).to_bytes(4, "little")


def game_sources() -> dict[str, str]:
    paths = sorted((WORK / "game").rglob("*.py"))
    return {path.relative_to(WORK).as_posix(): path.read_text("utf-8") for path in paths}


def load_everything() -> None:
    """Import each module of the game and all that it names, even inside a function."""
    for name, source in game_sources().items():
        importlib.import_module(
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    __import__(alias.name)
            elif isinstance(node, ast.ImportFrom) and not node.level and node.module:
                __import__(node.module, fromlist=[alias.name for alias in node.names])
    for codec in CODECS:
        "".encode(codec)
    # The standard library also imports late, which only running the features shows.
    exec((WORK / "exercise.py").read_text("utf-8"), {})


def write_archive(path: Path, sources: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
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
    load_everything()

    library = {"sitecustomize.py": (WORK / "sitecustomize.py").read_text("utf-8")}
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    with zipfile.ZipFile(STDLIB) as stock:
        for origin in {str(getattr(spec, "origin", "")) for spec in specs}:
            if origin.startswith(f"{STDLIB}/"):
                name = origin.removeprefix(f"{STDLIB}/")
                library[name] = stock.read(name).decode()
            elif origin.startswith(f"{WORK}/pyscript/"):
                library[origin.removeprefix(f"{WORK}/")] = Path(origin).read_text("utf-8")
    needed = {name: source for name, source in library.items() if not name.startswith(OPTIONAL)}
    write_archive(WORK / "stdlib.zip", needed)
    write_archive(WORK / "game.zip", game_sources())


sys.dont_write_bytecode = True
if globals()["TASK"] == "pack":
    pack(globals()["PYSCRIPT"])
else:
    sys.path.insert(0, str(WORK / "game.zip"))
    load_everything()
