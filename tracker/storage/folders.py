"""Where the tracker keeps things on this computer."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from platformdirs import PlatformDirs

from tracker.language import tr_context
from tracker.model.base import fold
from tracker.storage import disk

Purpose = Literal["campaigns", "backups", "drafts", "locks", "logs", "settings"]

NAME = "wfrp-tracker"
HOME_VARIABLE = "WFRP_TRACKER_HOME"
# The name under which Qt's search paths hold the open campaign's folder.
CAMPAIGN_FOLDER = "campaign"


def folder(purpose: Purpose) -> Path:
    """The folder, made if need be. WFRP_TRACKER_HOME puts them all in one place."""
    if home := os.environ.get(HOME_VARIABLE):
        path = Path(home, purpose)
    elif sys.platform == "win32":
        # Not AppData, for the reason in `migrations.old_folders`.
        # Not Documents, which is often synced, and backups with it.
        path = Path.home() / "WFRP Tracker" / purpose  # not shown
    else:
        places = PlatformDirs(NAME, appauthor=False)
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


def spelling(path: Path | str) -> str:
    """The same text for all the ways of writing a path that this system takes for one."""
    if sys.platform == "linux":
        return str(path)
    # Not casefold, which also makes one name of Straße and Strasse. Only macOS ignores how an accent is encoded.
    return (normalize("NFC", str(path)) if sys.platform == "darwin" else str(path)).lower()


def _real(path: Path) -> str:
    try:
        return os.path.realpath(path)
    except OSError:
        # Windows cannot resolve a device's name, for one. Whoever reads or writes the file says what is wrong.
        return str(path.absolute())


def _digest(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:16]


def key(path: Path) -> str:
    """A name that is the same for every way of reaching one file."""
    digest = _digest(spelling(_real(path)))
    # The ending keeps it apart from the first release's keys, some of which stood for two files.
    return digest if sys.platform == "linux" else f"{digest}-2"


def backups_of(path: Path) -> Path:
    """The folder of a file's backups. It starts with those that the first release kept under another key."""
    own = folder("backups") / key(path)
    if sys.platform != "linux" and not os.path.lexists(own):
        with suppress(OSError):
            _copy_folder(own.with_name(_digest(_real(path).casefold())), own)
    return own


def _copy_folder(source: Path, target: Path) -> None:
    """All of its files arrive or none does."""
    files, partial = list(source.iterdir()), target.with_suffix(".copying")
    for file in files:
        if not (partial / file.name).exists():
            disk.duplicate(file, partial / file.name)
    partial.rename(target)


def is_taken(path: Path) -> bool:
    """Whether something is there, or was and has left its backups."""
    return os.path.lexists(path) or os.path.lexists(backups_of(path))


def unused(path: Path) -> Path:
    """The path, numbered if it is taken."""
    candidate, number = path, 1
    while is_taken(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem} {number}")
    return candidate


def stem_for(name: str) -> str:
    """What the first file of a campaign with this name is called, without its ending."""
    plain = normalize("NFC", name).replace("’", "'")
    letters = "".join(c if c.isalnum() or c in " -_'()," else " " for c in plain)[:50]
    stem = " ".join(letters.split()) or tr_context("a file's name", "Campaign")
    # On every system, as the file may be taken to Windows later.
    return tr_context("a file's name", "{name} campaign", name=stem) if disk.names_a_device(stem) else stem


def is_named_for(path: Path, name: str) -> bool:
    """Whether it is called as a first file would be. Earlier releases wrote a space for a curly apostrophe."""
    return fold(path.stem.replace("'", " ")) == fold(stem_for(name).replace("'", " "))


def file_for(name: str, parent: Path | None = None) -> Path:
    """A new file for a campaign of this name."""
    return unused((parent or folder("campaigns")) / f"{stem_for(name)}.json")
