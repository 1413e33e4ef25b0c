"""Bringing over what the first release kept under AppData on Windows.

The Microsoft Store's Python redirects writes there into its own package, where no other Python and no bundle looks,
and which goes when it is uninstalled.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from tracker.storage import disk, folders
from tracker.storage.campaign_file import CampaignFile, InUse

_REDIRECTED = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{folders.NAME}"
_SETTINGS = "window.ini"


def _roots() -> list[Path]:
    """Where the first release meant to write, then where Windows may have put it."""
    if sys.platform != "win32" or os.environ.get(folders.HOME_VARIABLE):
        return []
    local = user_data_path()
    return [local / folders.NAME, *local.glob(_REDIRECTED)]


def _last_used(root: Path) -> float:
    with suppress(OSError):
        return (root / _SETTINGS).stat().st_mtime
    return 0


def _latest_first() -> list[Path]:
    return sorted(_roots(), key=_last_used, reverse=True)


def settings_files() -> list[Path]:
    """The one last used comes first."""
    return [root / _SETTINGS for root in _latest_first() if _last_used(root)]


def _files(folder: Path) -> list[Path]:
    return [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]


def move_out() -> None:
    """Whatever cannot be moved now stays whole where it is, and is tried again at the next start."""
    # Where two files have one name, the one that was last in use keeps it.
    roots = _latest_first()
    for root in roots:
        for backup in _files(root / "backups"):
            with suppress(OSError):
                target = folders.folder("backups") / backup.relative_to(root / "backups")
                if not target.exists():
                    disk.duplicate(backup, target)
                backup.unlink()
    for root in roots:
        for file in _files(root / "campaigns"):
            with suppress(OSError, InUse):
                # A link that leads out of AppData, to a synced folder perhaps, is the GM's own arrangement.
                if file.resolve().is_relative_to(user_data_path().resolve()):
                    _move(file, folders.unused(folders.folder("campaigns") / file.relative_to(root / "campaigns")))


def _move(file: Path, target: Path) -> None:
    history = folders.backups_of(file)
    with CampaignFile(file):
        disk.duplicate(file, target)
        try:
            file.unlink()
        except OSError:
            target.unlink()
            raise
        if history.exists():
            history.rename(folders.backups_of(target))


def current(path: Path) -> Path:
    """Where a file is now, if this path is from before the move. For one that is lost, where its backups are known."""
    old = [root / "campaigns" for root in _roots()]
    for folder in old:
        if path.absolute().is_relative_to(folder) and not os.path.lexists(path):
            places = (each / path.absolute().relative_to(folder) for each in (folders.folder("campaigns"), *old))
            return next(filter(folders.is_taken, places), path)
    return path
