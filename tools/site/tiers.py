"""Finds the modules that a plain game needs. The others are downloaded after the first move.

Every import is followed from `web/start.py`, wherever it stands, except those whose line ends with
the comment below. Such an import must run only inside `Device.when_loaded`, or after it.
"""

import ast
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

from .sources import ROOT, BuildError, browser_modules

_LATER = "# downloaded later"


def imports(path: Path, root: Path = ROOT) -> Iterator[str]:
    """Every dotted name that a module imports, wherever the statement stands."""
    return _imported(ast.walk(ast.parse(path.read_text("utf-8"))), path.relative_to(root))


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def first_tier(root: Path = ROOT) -> list[str]:
    """Return the files of the first download."""
    files = {module_name(file): file for file in browser_modules(root)}

    def modules(nodes: Iterable[ast.AST], file: str) -> set[str]:
        names = _imported(nodes, Path(file))
        return {name if name in files else name.rpartition(".")[0] for name in names} & set(files)

    reached, later = ["game.web.start"], set[str]()
    for module in reached:
        source = (root / files[module]).read_text("utf-8")
        lines = {n for n, line in enumerate(source.splitlines(), 1) if line.endswith(_LATER)}
        tops = (top for top in ast.parse(source).body if not _is_for_types(top))
        nodes = [node for top in tops for node in ast.walk(top) if isinstance(node, ast.ImportFrom)]
        later |= modules((node for node in nodes if node.lineno in lines), files[module])
        needed = modules((node for node in nodes if node.lineno not in lines), files[module])
        reached += sorted((needed | {module.rpartition(".")[0] or module}) - set(reached))
    if both := later.intersection(reached):
        raise BuildError(f"{min(both)} is to be downloaded later, but a plain game imports it")
    return sorted(files[module] for module in reached)


def _imported(nodes: Iterable[ast.AST], file: Path) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = ".".join(file.parent.parts)
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _is_for_types(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
