"""Where the build's inputs are, and how it runs Node."""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
DECODER = NODE_MODULES / "brotli-dec-wasm" / "pkg" / "brotli_dec_wasm_bg.wasm"
_CACHE = NODE_MODULES / ".cache" / "demineur"


class BuildError(Exception):
    pass


def pinned(package: str) -> str:
    """The version in `package.json`, which must be the one installed."""
    version: str = json.loads((ROOT / "package.json").read_bytes())["dependencies"][package]
    installed = json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"]
    if installed != version:
        raise BuildError(f"{package} {installed} is installed, not {version}: run `npm ci`")
    return version


def node(script: str, *arguments: str | Path) -> str:
    command = ["node", Path(__file__).with_name(script), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT, check=False)
    if done.returncode:
        raise BuildError(done.stderr[-3000:])
    return done.stdout


def browser_modules(root: Path = ROOT) -> list[str]:
    """Every Python file that the browser gets, relative to the checkout."""
    paths = (path.relative_to(root) for path in (root / "game").rglob("*.py"))
    return sorted(path.as_posix() for path in paths if path.parts[1] != "cli")


def brotli(data: bytes) -> bytes:
    """Compress with Brotli. That takes most of a minute for the runtime, so the result is kept."""
    kept = _CACHE / f"{hashlib.sha256(data).hexdigest()}.br"
    if not kept.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as name:
            (Path(name) / "plain").write_bytes(data)
            node("brotli.js", Path(name) / "plain", Path(name) / "packed")
            (Path(name) / "packed").replace(kept)
    return kept.read_bytes()
