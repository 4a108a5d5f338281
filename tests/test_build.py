import json
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from game.cli import main
from tools.site import licences, python
from tools.site.page import integrity
from tools.site.sources import ROOT, BuildError

UNPACK = "process.stdout.write(require('zlib').brotliDecompressSync(require('fs').readFileSync(0)))"


def unpack_runtime(dist, folder):
    for name in ("stdlib", "game", "rest"):
        (packed,) = dist.glob(f"assets/{name}-*.pack")
        plain = subprocess.check_output(["node", "-e", UNPACK], input=packed.read_bytes())
        (folder / f"{name}.zip").write_bytes(plain)


def test_the_archives_are_compiled_and_leave_the_command_out(dist, tmp_path):
    unpack_runtime(dist, tmp_path)
    names = [n for z in tmp_path.glob("*.zip") for n in zipfile.ZipFile(z).namelist()]
    first = zipfile.ZipFile(tmp_path / "game.zip").namelist()
    assert "game/web/start.pyc" in first
    assert not [name for name in first if re.search("lessons|editing|reviewing|rawvf|backup", name)]
    assert all(name.endswith(".pyc") for name in names)
    assert not [name for name in names if name.startswith(("game/cli", "email", "argparse"))]


def test_the_game_is_compiled_without_its_types(dist, tmp_path):
    unpack_runtime(dist, tmp_path)
    module = zipfile.ZipFile(tmp_path / "game.zip").read("game/web/app.pyc")
    assert b"App.run" in module
    assert b"return" not in module, "the key of a function's annotation"


def test_standard_modules_that_a_plain_game_does_without_come_later(dist, tmp_path):
    unpack_runtime(dist, tmp_path)
    first = [
        n for z in ("stdlib", "game") for n in zipfile.ZipFile(tmp_path / f"{z}.zip").namelist()
    ]
    assert not [name for name in first if re.search("hashlib|urllib", name)]


@pytest.mark.parametrize("module", ["encodings/utf_16_le.pyc", "json/decoder.pyc"])
def test_the_build_fails_if_a_needed_module_was_cut(dist, tmp_path, module):
    unpack_runtime(dist, tmp_path)
    for name in python.EXERCISES:
        shutil.copy(ROOT / "tools/site" / name, tmp_path)
    (tmp_path / "first-tier.txt").touch()
    library = tmp_path / "stdlib.zip"
    with zipfile.ZipFile(library) as whole:
        kept = {name: whole.read(name) for name in whole.namelist() if name != module}
    with zipfile.ZipFile(library, "w") as cut:
        for name, data in kept.items():
            cut.writestr(name, data)
    with pytest.raises(BuildError, match=r"unknown encoding: utf_16_le|json\.decoder"):
        python.check(tmp_path)


def test_the_page_has_a_strict_policy_and_only_relative_addresses(dist):
    page = (dist / "index.html").read_text("utf-8")
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', page)[1]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"'unsafe-|\*|http", policy)
    assert not re.findall(r'(?:href|src)="(?:/|\w+:)', page)


def test_the_runtime_s_licences_are_shipped(dist):
    notices = (dist / "licences.txt").read_text("utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "Emscripten",
        "stackframe",
        "error-stack-parser",
        "Pierre Curto",
        "Makoto Matsumoto",
        "Dropbox",
    ):
        assert words in notices
    assert min(len(section) for section in notices.split("=" * 72 + "\n")[1:]) > 500


def test_a_package_with_no_licence_text_fails_the_build(tmp_path):
    (tmp_path / "node_modules/bare").mkdir(parents=True)
    (tmp_path / "node_modules/bare/package.json").write_text("{}")
    (tmp_path / "LICENSE").write_text("Ours")
    lock = {"packages": {"node_modules/bare": {"version": "1.0.0", "license": "MIT"}}}
    (tmp_path / "package-lock.json").write_text(json.dumps(lock))
    with pytest.raises(BuildError, match=r"no licence text for bare 1\.0\.0"):
        licences.notices(tmp_path)


def test_installed_from_git_the_command_works_outside_the_checkout(dist, tmp_path):
    def run(*command, cwd=tmp_path):
        return subprocess.run(
            command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    source = tmp_path / "source"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    for step in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm all"):
        run("git", *step.split(), cwd=source)
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "--quiet", f"git+{source.as_uri()}")
    shutil.rmtree(source)

    assert run("env/bin/demineur", "deal").count("*") == 10
    run("env/bin/demineur", "export", "site")
    # Two builds of the same sources are the same, or players would fetch the runtime again.
    assert (tmp_path / "site/sw.js").read_bytes() == (dist / "sw.js").read_bytes()
    command = ["env/bin/demineur", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(url).read() == (dist / "index.html").read_bytes()
        finally:
            server.terminate()


def test_an_export_names_its_preview_in_full_and_keeps_its_seal(dist, tmp_path):
    assert main(["export", str(tmp_path), "--url", "https://example.org/game"]) == 0
    page = (tmp_path / "index.html").read_bytes()
    assert b'"og:image" content="https://example.org/game/static/card.png"' in page
    assert (tmp_path / "static/card.png").exists()
    assert integrity(page) in (tmp_path / "sw.js").read_text("utf-8")
