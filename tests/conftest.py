import pytest
from hypothesis import HealthCheck, settings

from tools.site.sources import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dist():
    folder = ROOT / "dist"
    assert (folder / "index.html").exists(), "run `make build` first, or use `make test`"
    return folder
