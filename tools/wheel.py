"""Puts the built site inside the wheel, so that the installed command needs no network."""

import shutil
import subprocess
import sys
from pathlib import Path

from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent.parent


class BuildWithSite(build_py):
    def run(self) -> None:
        # An editable install serves the checkout's own `dist/`.
        if self.editable_mode:
            return
        package = Path(self.build_lib).resolve() / "demineur"
        shutil.rmtree(package, ignore_errors=True)
        super().run()
        npm = shutil.which("npm")
        if npm is None:
            sys.exit("Building demineur needs Node.js 20 or later, with npm, on the PATH.")
        if not (ROOT / "node_modules").exists():
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=ROOT, check=True)
        subprocess.run([sys.executable, "-m", "tools.site", package / "site"], cwd=ROOT, check=True)
