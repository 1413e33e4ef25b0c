"""One campaign file, held for writing: locked, backed up, and never saved over someone else's work."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import Self

from filelock import FileLock, Timeout

from tracker.model import limits
from tracker.model.base import Mistake
from tracker.model.campaign import Campaign
from tracker.storage import backups, codec, disk, folders

# Sync clients and virus scanners let go of a file within moments.
RETRY_PAUSES = (0.05, 0.2)


class InUse(Mistake):
    """Another window or command holds the campaign."""


class Unreadable(Mistake):
    """The file is missing or damaged. It is left as it is."""


class NotSaved(Mistake):
    """The file is as it was before."""


def _load(path: Path) -> tuple[bytes, Campaign]:
    try:
        data = disk.read(path, limits.FILE_BYTES)
    except Mistake as mistake:
        raise Unreadable(str(mistake)) from None
    try:
        return data, codec.decode(data)
    except Mistake as mistake:
        kind = codec.TooNew if isinstance(mistake, codec.TooNew) else Unreadable
        raise kind(f"Cannot open {path.name}. {mistake}") from None


def read(path: Path) -> Campaign:
    """Look at a campaign without taking it."""
    return _load(path)[1]


class CampaignFile:
    def __init__(self, path: Path) -> None:
        """Take the lock, which the system gives back if the program dies."""
        self.path = path.absolute()
        self._known: bytes | None = None
        try:
            self._lock = FileLock(folders.folder("locks") / f"{folders.key(path)}.lock", thread_local=False)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise InUse(f"{path.name} is open in another window or command. Close it there first.") from None
        except OSError as error:
            raise Mistake(f"Cannot lock {path.name} in {error.filename}: {disk.reason(error)}.") from None

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Campaign]:
        file = cls(path)
        try:
            file._known, campaign = _load(path)
        except BaseException:
            file.close()
            raise
        return file, campaign

    @classmethod
    def create(cls, path: Path, campaign: Campaign) -> Self:
        """A new file. Nothing that exists is ever replaced by another campaign."""
        if os.path.lexists(path):
            raise Mistake(f"{path.name} exists already, and is never overwritten. Choose another name.")
        file = cls(path)
        try:
            file.save(campaign)
        except BaseException:
            file.close()
            raise
        return file

    def back_up_as_opened(self) -> None:
        """Copy the file's own bytes, so that this is also the backup from before any migration."""
        disk.sweep(self.path)
        with suppress(OSError):
            backups.keep(self.path, self._known or b"", "on opening")

    def back_up(self, campaign: Campaign, reason: str) -> None:
        """A backup that cannot be made must not stop the campaign itself from being saved."""
        with suppress(OSError):
            backups.keep(self.path, codec.encode(campaign), reason)

    def save(self, campaign: Campaign) -> Path | None:
        """Write the campaign. If the file was changed from outside, returns where that version now is."""
        data = codec.encode(campaign)
        if len(data) > limits.FILE_BYTES:
            raise NotSaved(f"Cannot save {self.path.name}: it would pass the limit of {limits.FILE_BYTES:,} bytes.")
        pauses, theirs = list(RETRY_PAUSES), None
        while True:
            try:
                theirs = self._set_aside_outside_change(data) or theirs
                disk.write(self.path, data)
            except OSError as error:
                if not pauses:
                    raise NotSaved(f"Cannot save {self.path.name}: {disk.reason(error)}.") from None
                time.sleep(pauses.pop(0))
            else:
                self._known = data
                return theirs

    def _set_aside_outside_change(self, ours: bytes) -> Path | None:
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return None
        if found in (self._known, ours):
            return None
        name = f"{self.path.stem[:50]} (changed elsewhere {datetime.now():%Y-%m-%d %H.%M}){self.path.suffix}"
        theirs = folders.unused(self.path.with_name(name))
        disk.write(theirs, found, like=self.path)
        self._known = found
        return theirs

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()
