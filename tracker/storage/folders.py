"""Where the tracker keeps things on this computer."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from platformdirs import PlatformDirs

Purpose = Literal["campaigns", "backups", "drafts", "locks", "logs", "settings"]

# The name under which Qt's search paths hold the open campaign's folder.
CAMPAIGN_FOLDER = "campaign"


def folder(purpose: Purpose) -> Path:
    """The folder, made if need be. WFRP_TRACKER_HOME puts them all in one place."""
    if home := os.environ.get("WFRP_TRACKER_HOME"):
        path = Path(home, purpose)
    else:
        places = PlatformDirs("wfrp-tracker", appauthor=False)
        path = {
            "campaigns": places.user_data_path / "campaigns",
            "backups": places.user_data_path / "backups",
            "drafts": places.user_data_path / "drafts",
            "locks": places.user_state_path / "locks",
            "logs": places.user_log_path,
            "settings": places.user_config_path,
        }[purpose]
    # Whoever writes there says what is wrong. A full or locked data folder must not stop the tracker starting.
    with suppress(OSError):
        path.mkdir(mode=0o700 if purpose == "drafts" else 0o777, parents=True, exist_ok=True)
    return path


def key(path: Path) -> str:
    """A name that is the same for every way of reaching one file."""
    # macOS and Windows ignore letter case; on Linux, two files that differ only by it stay apart.
    real = os.path.realpath(path)
    return sha256(os.fsencode(real if sys.platform == "linux" else real.casefold())).hexdigest()[:16]


def backups_of(path: Path) -> Path:
    return folder("backups") / key(path)


def unused(path: Path) -> Path:
    """The path, numbered if something is there already, or was and has left its backups."""
    candidate, number = path, 1
    while os.path.lexists(candidate) or os.path.lexists(backups_of(candidate)):
        number += 1
        candidate = path.with_stem(f"{path.stem} {number}")
    return candidate


def stem_for(name: str) -> str:
    """What the first file of a campaign with this name is called, without its ending."""
    stem = "".join(c if c.isalnum() or c in " -_'()," else " " for c in name)[:50]
    return " ".join(stem.split()) or "Campaign"


def file_for(name: str, parent: Path | None = None) -> Path:
    """A new file for a campaign of this name."""
    return unused((parent or folder("campaigns")) / f"{stem_for(name)}.json")
