import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test's settings, locks and backups out of the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WFRP_TRACKER_HOME", str(folder))
    return folder
