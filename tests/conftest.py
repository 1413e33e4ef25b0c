import os
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, Phase, settings
from PySide6.QtCore import QLocale

from tests.support import offscreen
from tracker.storage import last_played

offscreen.use()
# The tests read English, whatever this computer's language is. So do the programs that they start.
os.environ["LANGUAGE"] = "en"
QLocale.setDefault(QLocale.c())

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
# Shrinking a failure can take minutes, so it is asked for with SHRINK=1.
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.explicit, Phase.generate])
settings.load_profile("seeded" if os.environ.get("SHRINK") else "unshrunk")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test's settings, locks and backups out of the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WFRP_TRACKER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def never_idle(monkeypatch):
    """Work ahead would come wherever a test happened to be slow. `User.wait` does it at a chosen moment."""
    monkeypatch.setattr("tracker.ui.shell.idle.PAUSE_MS", 10**8)


@pytest.fixture(autouse=True)
def no_break(monkeypatch):
    """Real time stands still in the middle of a game night, so none starts by itself. Returns the real `read`."""
    moment, read = datetime(2026, 10, 3, 19, tzinfo=UTC), last_played.read
    monkeypatch.setattr(last_played, "now", lambda: moment)
    monkeypatch.setattr(last_played, "read", lambda path: moment)
    return read
