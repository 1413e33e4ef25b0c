"""Keeps a campaign's file up to date from a background thread, so that the window never waits for a disk."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.storage import backups
from tracker.storage.campaign_file import CampaignFile, NotSaved
from tracker.storage.mornings import Mornings

DELAY_MS = 250
RETRY_MS = 3000


class Autosave(QObject):
    changed = Signal()
    # The file had been changed from outside, and that version was set aside at this path.
    diverged = Signal(Path)
    _finished = Signal()

    def __init__(self, file: CampaignFile, campaign: Campaign) -> None:
        super().__init__()
        self.file = file
        self.problem = ""
        # What `check_external_change` last found of the file.
        self.found = "ours"
        # Written along with the next save.
        self.mornings: Mornings = ()
        self._wanted = campaign
        self._saved: Campaign | None = campaign
        self._just_opened, self._checking, self._closed = True, False, False
        self._backed_up = datetime.now()
        self._backups: list[tuple[Campaign, backups.Reason]] = []
        self._worker: Thread | None = None
        self._result: tuple[Campaign, Path | Exception | None] | None = None
        self._unexpected: list[Exception] = []
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._start)
        self._finished.connect(self._collect)
        self._soon(DELAY_MS)

    @property
    def saved(self) -> bool:
        return self._wanted is self._saved

    @property
    def rescued(self) -> bool:
        """Whether the work that could not be saved is at least in a backup."""
        return self.file.has_rescued(self._wanted)

    def schedule(self, campaign: Campaign) -> None:
        self._wanted = campaign
        self._soon(DELAY_MS)

    def back_up(self, reason: backups.Reason, campaign: Campaign | None = None) -> None:
        """Keep this campaign, or the present one, along with the next save."""
        self._backups.append((campaign or self._wanted, reason))
        self._soon(DELAY_MS)

    def mark_unsaved(self) -> None:
        """The file may not hold the campaign after all, so the next save does not take that for granted."""
        self._saved = None

    def check_external_change(self) -> None:
        """Find out whether the file is still as it was left. That never writes to it."""
        self._checking = True
        self._soon(DELAY_MS)

    def flush(self) -> bool:
        """Save now and wait for it. Returns whether the file is up to date."""
        self._wait()
        self._start()
        self._wait()
        return self.saved

    def close(self) -> None:
        self._wait()
        if self.saved and not self._closed:
            # Otherwise the latest changes would be lost if the file were damaged or replaced before it next opens.
            with suppress(NotSaved):
                self.file.back_up_last(self._wanted)
        self._closed = True
        self._timer.stop()
        self.file.close()

    def _soon(self, delay: int) -> None:
        # Never put off by a later change, or steady typing would delay the save for ever.
        if not self._closed and not 0 <= self._timer.remainingTime() <= delay:
            self._timer.start(delay)

    def _wait(self) -> None:
        if self._worker:
            self._worker.join()
            self._collect()

    @property
    def _idle(self) -> bool:
        return self._closed or (self.saved and not (self._just_opened or self._backups or self._checking))

    def _start(self) -> None:
        if self._worker or self._idle:
            return
        if not self.saved and datetime.now() - self._backed_up >= backups.DURING_PLAY:
            self._backed_up = datetime.now()
            self.back_up("play")
        self._timer.stop()
        job = self._wanted, self.mornings, self._backups, self._just_opened, self._checking
        self._worker = Thread(target=self._work, args=job)
        self._backups, self._just_opened, self._checking = [], False, False
        self._worker.start()

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._unexpected.append(error)

    def _work(
        self,
        campaign: Campaign,
        mornings: Mornings,
        due: list[tuple[Campaign, backups.Reason]],
        just_opened: bool,
        checking: bool,
    ) -> None:
        with self._noting_errors():
            if just_opened:
                # Before any save, which would replace the bytes that were read.
                self.file.back_up_as_opened()
            for earlier, reason in due:
                self.file.back_up(earlier, reason)
        result: Path | Exception | None = None
        try:
            if campaign is not self._saved:
                self.found = "ours"
                result = self.file.save(campaign)
            elif checking:
                self.found = self.file.check_external_change()
        except Exception as error:
            result = error
            if not isinstance(error, UserError):
                self._unexpected.append(error)
            with self._noting_errors():
                self.file.rescue(campaign)
        else:
            with self._noting_errors():
                self.file.keep_mornings(campaign, mornings)
        self._result = campaign, result
        self._finished.emit()

    def _collect(self) -> None:
        if not self._worker or not self._result:
            return
        self._worker.join()
        (campaign, result), self._worker, self._result = self._result, None, None
        if isinstance(result, Exception):
            # The file may be gone, so undoing back to what it last held does not count as saved.
            self.mark_unsaved()
            self.problem = (
                str(result) if isinstance(result, UserError) else tr("Cannot save: {error}.", error=repr(result))
            )
        else:
            self._saved, self.problem = campaign, ""
        if not self._idle:
            self._soon(RETRY_MS if self.problem and campaign is self._wanted else 0)
        if isinstance(result, Path):
            self.diverged.emit(result)
        self.changed.emit()
        while self._unexpected:
            error = self._unexpected.pop()
            sys.excepthook(type(error), error, error.__traceback__)
