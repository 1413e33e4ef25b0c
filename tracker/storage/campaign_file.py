"""One campaign file, held for writing: locked, backed up, and never saved over someone else's work."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Literal, Self

import filelock

from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.storage import backups, codec, disk, folders
from tracker.storage.mornings import Mornings, MorningStore

# Sync clients and virus scanners let go of a file within moments.
RETRY_PAUSES = (0.05, 0.2)


class InUse(UserError):
    """Another window or command holds the campaign."""


class Unreadable(UserError):
    """The file is missing or damaged. It is left as it is."""


class NotSaved(UserError):
    """The file is as it was before."""


def _load(path: Path) -> tuple[bytes, Campaign]:
    try:
        data = disk.read(path, limits.FILE_BYTES)
    except UserError as error:
        raise Unreadable(str(error)) from None
    try:
        return data, codec.decode(data)
    except UserError as error:
        kind = codec.TooNew if isinstance(error, codec.TooNew) else Unreadable
        failure = tr("Cannot open {file}.", file=path.name)
        raise kind(f"{failure} {error}") from None


def read(path: Path) -> Campaign:
    """Read a campaign without locking its file."""
    return _load(path)[1]


class CampaignFile:
    def __init__(self, path: Path) -> None:
        """Take the lock, which the system gives back if the program dies."""
        self.path = path.absolute()
        # Why the latest backup failed, if it did.
        self.backup_problem = ""
        # The newest backup of each kind that holds work which the file lacks.
        self.offered: dict[backups.Reason, backups.Backup] = {}
        self.mornings = MorningStore(self.path)
        self._modified: datetime | None = None
        self._set_aside: tuple[Campaign, Path] | None = None
        self._known: bytes | None = None
        self._stored: Campaign | None = None
        self._theirs: Path | None = None
        self._rescue: tuple[Campaign, Path] | None = None
        self._lock: BinaryIO | None = None
        # A full or read-only state folder must not shut the GM out. Each save still looks for another writer.
        with suppress(OSError):
            # The file is never deleted, or two programs could each lock a different one. Closing it unlocks it.
            self._lock = (folders.folder("locks") / f"{folders.key(path)}.lock").open("ab")
            if not filelock.lock_descriptor(self._lock.fileno(), blocking=False):
                self.close()
                raise InUse(tr("{file} is open in another window or command. Close it there first.", file=path.name))

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Campaign]:
        file = cls(path)
        try:
            file._known, campaign = _load(path)
        except BaseException:
            file.close()
            raise
        file._stored = campaign
        with suppress(OSError, ValueError, OverflowError):
            file._modified = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        return file, campaign

    @classmethod
    def create(cls, path: Path, campaign: Campaign) -> Self:
        """A new file. Nothing that exists is ever replaced by another campaign."""
        if os.path.lexists(path):
            raise UserError(tr("{file} exists already, and is never overwritten. Choose another name.", file=path.name))
        file = cls(path)
        try:
            file.save(campaign)
        except BaseException:
            file.close()
            raise
        file.mornings.forget()
        return file

    @contextmanager
    def _backing_up(self) -> Iterator[None]:
        """A backup that cannot be made must not stop the campaign itself from being saved."""
        try:
            yield
        except OSError as error:
            self._backup_failed(error)
        else:
            self.backup_problem = ""

    def _backup_failed(self, error: OSError) -> None:
        self.backup_problem = disk.explained(
            tr("Cannot make backups in {folder}.", folder=folders.folder("backups")), error
        )

    def keep_mornings(self, campaign: Campaign, mornings: Mornings) -> None:
        try:
            self.mornings.write(campaign.seed, mornings)
        except OSError as error:
            self._backup_failed(error)

    def accept_as_latest(self) -> None:
        """Do not look for a backup that is newer than the file."""
        self._modified = None

    def back_up_as_opened(self) -> None:
        """Copy the file's own bytes, so that this is also the backup from before any migration."""
        disk.sweep(self.path)
        if self._known and self._stored:
            with self._backing_up():
                # Before `claim`: the backups that a copy takes over say nothing about the copy's own past.
                if self._modified and (
                    newer := backups.newer_than(self.path, self._known, self._stored, self._modified)
                ):
                    newer.relabel(backups.NEWER)
                backups.claim(self.path, self._stored)
                offered: dict[backups.Reason, backups.Backup] = {}
                for backup in backups.listed(self.path):
                    if backup.reason in backups.OFFERED and backup.holds(self._known):
                        backup.settle()
                    elif backup.reason in backups.OFFERED:
                        offered.setdefault(backup.reason, backup)
                self.offered = offered
                backups.keep(self.path, self._known, "opening")

    def back_up(self, campaign: Campaign, reason: backups.Reason) -> None:
        with self._backing_up():
            backups.claim(self.path, campaign)
            backups.keep(self.path, codec.encode(campaign), reason)

    def back_up_last(self, campaign: Campaign) -> Path | None:
        """Back up before letting go of the file. Without that, a version that the file has lost is written beside it.

        Returns where, if so. Raises NotSaved if this version would then exist nowhere.
        """
        self.back_up(campaign, "closing")
        if not self.backup_problem or self.check_external_change() != "changed":
            return None
        if not self._set_aside or self._set_aside[0] is not campaign:
            ours = self._beside(tr_context("in a file's name", "this computer {time}"))
            try:
                disk.write(ours, codec.encode(campaign), like=self.path)
            except OSError as error:
                failure = tr("Your version cannot be written beside {file} either.", file=self.path.name)
                advice = tr("Use Save As to keep it first.")
                raise NotSaved(f"{self.backup_problem} {disk.explained(failure, error)} {advice}") from None
            self._set_aside = campaign, ours
        return self._set_aside[1]

    def _beside(self, remark: str) -> Path:
        remark = remark.format(time=f"{datetime.now():%Y-%m-%d %H.%M}")
        return folders.unused(self.path.with_name(f"{self.path.stem[:50]} ({remark}){self.path.suffix}"))

    def rescue(self, campaign: Campaign) -> None:
        """Keep what could not be saved as one backup, which the next good save takes away."""
        if not self.has_rescued(campaign):
            with self._backing_up():
                kept = backups.keep(self.path, codec.encode(campaign), backups.UNSAVED)
                self.drop_rescue()
                self._rescue = campaign, kept

    def has_rescued(self, campaign: Campaign) -> bool:
        return self._rescue is not None and self._rescue[0] is campaign

    def drop_rescue(self) -> None:
        if self._rescue:
            with suppress(OSError):
                self._rescue[1].unlink()
            self._rescue = None

    def check_external_change(self) -> Literal["ours", "changed", "gone"]:
        """What has become of the file since it was last read or written here."""
        try:
            return "ours" if disk.read(self.path, limits.FILE_BYTES) == self._known else "changed"
        except UserError:
            return "gone"

    def save(self, campaign: Campaign) -> Path | None:
        """Write the campaign. If the file was changed from outside, returns where that version now is."""
        if campaign is not self._stored or self.check_external_change() != "ours":
            data = codec.encode(campaign)
            try:
                codec.check_size(data)
            except UserError as error:
                raise NotSaved(f"{self._cannot_save()} {error}") from None
            self._write(data)
            self._known, self._stored = data, campaign
        self.drop_rescue()
        theirs, self._theirs = self._theirs, None
        return theirs

    def _cannot_save(self) -> str:
        return tr("Cannot save {file}.", file=self.path.name)

    def _write(self, data: bytes) -> None:
        for pause in (*RETRY_PAUSES, None):
            try:
                return disk.write(self.path, data, before_replace=partial(self._set_aside_outside_change, data))
            except OSError as error:
                if pause is None:
                    raise NotSaved(disk.explained(self._cannot_save(), error)) from None
                time.sleep(pause)
        return None

    def _set_aside_outside_change(self, ours: bytes) -> None:
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            return
        if found not in (self._known, ours):
            theirs = self._beside(tr_context("in a file's name", "changed elsewhere {time}"))
            disk.write(theirs, found, like=self.path)
            self._known, self._stored, self._theirs = found, None, theirs

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()
