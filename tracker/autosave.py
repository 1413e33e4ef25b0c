"""Keeps a campaign's file up to date from a background thread, so that the window never waits for a disk."""

from datetime import datetime
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from tracker.model.base import Mistake
from tracker.model.campaign import Campaign
from tracker.storage import backups
from tracker.storage.campaign_file import CampaignFile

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
        self._wanted = self._saved = campaign
        self._fresh = True
        self._backed_up = datetime.now()
        self._backups: list[tuple[Campaign, str]] = []
        self._worker: Thread | None = None
        self._result: tuple[Campaign, Path | Exception | None] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._start)
        self._finished.connect(self._collect)
        self._timer.start(DELAY_MS)

    @property
    def saved(self) -> bool:
        return self._wanted is self._saved

    def schedule(self, campaign: Campaign) -> None:
        if reason := backups.occasion(self._wanted, campaign):
            self._backups.append((self._wanted, reason))
        self._wanted = campaign
        # Not restarted by each change, or steady typing would put the save off for ever.
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)

    def back_up(self, reason: str) -> None:
        """Keep the campaign as it is now, along with the next save."""
        self._backups.append((self._wanted, reason))

    def flush(self) -> bool:
        """Save now and wait for it. Returns whether the file is up to date."""
        self._wait()
        self._start()
        self._wait()
        if not self.saved:
            self.file.back_up(self._wanted, backups.UNSAVED)
        return self.saved

    def close(self) -> None:
        self._wait()
        self._timer.stop()
        self.file.close()

    def _wait(self) -> None:
        if self._worker:
            self._worker.join()
            self._collect()

    def _start(self) -> None:
        if self._worker or (self.saved and not self._fresh and not self._backups):
            return
        if not self.saved and datetime.now() - self._backed_up >= backups.DURING_PLAY:
            self._backed_up = datetime.now()
            self.back_up("during play" if not self.problem else backups.UNSAVED)
        self._worker = Thread(target=self._work, args=(self._wanted, self._backups, self._fresh))
        self._backups, self._fresh = [], False
        self._worker.start()

    def _work(self, campaign: Campaign, due: list[tuple[Campaign, str]], fresh: bool) -> None:
        try:
            if fresh:
                self.file.back_up_as_opened()
            for earlier, reason in due:
                self.file.back_up(earlier, reason)
            self._result = campaign, self.file.save(campaign) if campaign is not self._saved else None
        except Exception as error:
            if not self.problem:
                self.file.back_up(campaign, backups.UNSAVED)
            self._result = campaign, error
        finally:
            self._finished.emit()

    def _collect(self) -> None:
        if not self._worker or not self._result:
            return
        self._worker.join()
        (campaign, result), self._worker, self._result = self._result, None, None
        if isinstance(result, Exception):
            self.problem = str(result) if isinstance(result, Mistake) else f"Cannot save: {result!r}."
        else:
            self._saved = campaign
        if self.saved or not isinstance(result, Exception):
            self.problem = ""
        if not self.saved:
            self._timer.start(RETRY_MS if self.problem else 0)
        if isinstance(result, Path):
            self.diverged.emit(result)
        self.changed.emit()
