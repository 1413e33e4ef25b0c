"""Bringing over what the first release kept under AppData on Windows.

The Microsoft Store's Python redirects writes there into its own package, where no other Python and no bundle looks,
and which goes when it is uninstalled.
"""

import os
import stat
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
                if target.exists():
                    _delete(backup)
                else:
                    _move(backup, target)
    for root in roots:
        for file in _files(root / "campaigns"):
            with suppress(OSError, InUse):
                # A link that leads out of AppData, to a synced folder perhaps, is the GM's own arrangement.
                if file.resolve().is_relative_to(user_data_path().resolve()):
                    _move_campaign(file, folders.folder("campaigns") / file.relative_to(root / "campaigns"))


def _move_campaign(file: Path, wanted: Path) -> None:
    target, history = folders.unused(wanted), folders.backups_of(file)
    with CampaignFile(file):
        _move(file, target)
        if history.exists():
            history.rename(folders.backups_of(target))


def _move(file: Path, target: Path) -> None:
    """It makes a true copy. Whatever keeps the file from being deleted would keep a hard link to it too."""
    status = file.stat()
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    disk.write(target, file.read_bytes(), like=file)
    try:
        # A backup that is newer than its campaign is offered as lost work, so the date matters.
        os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))
        # Under Wine, setting the date makes a read-only file writable.
        target.chmod(status.st_mode)
        _delete(file)
    except OSError:
        _delete(target)
        raise


def _delete(file: Path) -> None:
    """Windows refuses to delete a file while it is marked read-only."""
    mode = file.stat().st_mode
    file.chmod(mode | stat.S_IWRITE)
    try:
        file.unlink()
    except OSError:
        file.chmod(mode)
        raise


def current(path: Path) -> Path:
    """Where a file is now, if this path is from before the move. For one that is lost, where its backups are known."""
    old = [root / "campaigns" for root in _roots()]
    for folder in old:
        if path.absolute().is_relative_to(folder) and not os.path.lexists(path):
            places = (each / path.absolute().relative_to(folder) for each in (folders.folder("campaigns"), *old))
            return next(filter(folders.is_taken, places), path)
    return path
