import sys
from pathlib import Path

from .build import BuildError, build
from .sources import ROOT

try:
    build(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist")
except BuildError as error:
    sys.exit(f"The build failed: {error}")
