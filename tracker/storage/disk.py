"""Reading and writing whole files. A write leaves the old file or the new one, never a part of either."""

import errno
import os
import re
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from tracker.language import tr
from tracker.model.base import UserError

_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def names_a_device(name: str) -> bool:
    """Whether Windows takes a file name, whatever its ending, for the console, a printer or the like."""
    return bool(_DEVICE.fullmatch(name))


def explained(failure: str, error: OSError) -> str:
    """A sentence that says what failed, followed by one that says why. The system's own words are the fallback."""
    plain = {
        errno.ENOSPC: tr("The disk is full."),
        errno.ENOENT: tr("The file or its folder is not there."),
        errno.EACCES: tr("It is read-only, or another program is holding it."),
        errno.EROFS: tr("The disk is read-only."),
    }
    reason = plain.get(error.errno or 0) or f"{error.strerror or error}."
    return f"{failure} {reason}"


def read(path: Path, most: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UserError(tr("{file} is not a file.", file=path.name or path))
        if status.st_size > most:
            raise UserError(tr("{file} is larger than the limit of {limit} MB.", file=path.name, limit=most // 10**6))
        return path.read_bytes()
    except PermissionError:
        raise UserError(
            tr("Cannot read {file}: permission is denied, or another program is holding it.", file=path)
        ) from None
    except OSError as error:
        raise UserError(explained(tr("Cannot read {file}.", file=path), error)) from None


def write(
    path: Path, data: bytes, like: Path | None = None, before_replace: Callable[[], object] | None = None
) -> None:
    """Replace the file that the path leads to, keeping links to it and its permissions, or taking `like`'s.

    `before_replace` is called after the slow part, just before the old file goes.
    """
    if sys.platform == "win32" and names_a_device(path.name):
        raise OSError(errno.EINVAL, tr("That name is reserved for a device"), str(path))
    real = Path(os.path.realpath(path))
    old = real.stat() if real.exists() else None
    # Renaming over a file ignores its own permissions, so they are asked about here.
    if old and not (os.access(real, os.W_OK) and old.st_mode & 0o222):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    temporary = real.with_name(f"{_stem(real)}{os.urandom(4).hex()}.saving")
    try:
        with temporary.open("xb") as file:
            if model := like.stat() if like else old:
                _inherit(temporary, model)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if before_replace:
            before_replace()
        temporary.replace(real)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(real.parent)


def duplicate(source: Path, target: Path) -> None:
    """Copy a file that is never changed in place. Where the disk has hard links, the copy takes no room."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        os.link(source, target)
    except OSError:
        write(target, source.read_bytes(), like=source)


def _stem(real: Path) -> str:
    # macOS may list a name with its accents as separate characters.
    return f".{normalize('NFC', real.name)[:50]}."


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Network shares refuse the full sync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _inherit(temporary: Path, old: os.stat_result) -> None:
    # Memory sticks and network shares may have no permissions to set, and only root can give a file away.
    with suppress(OSError):
        temporary.chmod(stat.S_IMODE(old.st_mode))
        if sys.platform != "win32":
            os.chown(temporary, -1, old.st_gid)
            os.chown(temporary, old.st_uid, -1)


def _sync_folder(folder: Path) -> None:
    """Make the rename outlast a power cut, on the systems that let a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def sweep(path: Path) -> None:
    """Delete what killed saves of this file left behind. Only the holder of its lock may."""
    real = Path(os.path.realpath(path))
    stem = _stem(real)
    with suppress(OSError):
        for leftover in real.parent.iterdir():
            name = normalize("NFC", leftover.name)
            if name.startswith(stem) and name[len(stem) + 8 :] == ".saving":
                leftover.unlink()


def export(path: Path, data: bytes) -> None:
    """Write a file that the user asked for, with a message if that fails."""
    try:
        write(path, data)
    except OSError as error:
        raise UserError(explained(tr("Cannot write {file}.", file=path), error)) from None
