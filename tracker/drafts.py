"""Text that has been typed but is not in the campaign yet, kept on this computer so that no quit or kill loses it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Thread

import msgspec
from PySide6.QtCore import QCoreApplication, QObject, QTimer

from tracker.model import limits
from tracker.model.base import UserError
from tracker.storage import disk, folders

DELAY_MS = 250
# Drafts whose editor is never shown again must not pile up, so the oldest go.
MOST = 200

# What an editor holds: a text for each of its parts.
Draft = dict[str, str]


def _file(campaign_path: Path | None) -> Path:
    return folders.folder("drafts") / f"{folders.key(campaign_path) if campaign_path else 'no-campaign'}.json"


class Drafts(QObject):
    """One campaign's drafts. Each is in a slot, and an editor may have several: see `free_slot`."""

    def __init__(self, campaign_path: Path | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = _file(campaign_path)
        self._slots: dict[str, Draft] = {}
        with suppress(UserError, ValueError, RecursionError, msgspec.DecodeError):
            self._slots = msgspec.json.decode(disk.read(self._file, limits.FILE_BYTES), type=dict[str, Draft])
        self._unwritten = False
        self._writer: Thread | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._start_writing)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.flush)

    def __bool__(self) -> bool:
        return bool(self._slots)

    def latest(self, editor: str, applies: Callable[[Draft], bool] = lambda _: True) -> tuple[str, Draft] | None:
        """The slot and contents of the editor's newest draft that applies."""
        slots = (slot for slot in reversed(self._slots) if slot.rpartition("#")[0] == editor)
        return next(((slot, self._slots[slot]) for slot in slots if applies(self._slots[slot])), None)

    def free_slot(self, editor: str) -> str:
        """Where to keep new typing. A draft that is not on show, as secrets are hidden, is never written over."""
        return next(slot for number in count() if (slot := f"{editor}#{number}") not in self._slots)

    def keep(self, slot: str, draft: Draft | None) -> None:
        """Keep the draft, or with None, drop what the slot holds."""
        if draft == self._slots.get(slot):
            return
        self._slots.pop(slot, None)
        if draft is not None:
            self._slots[slot] = draft
        if len(self._slots) > MOST:
            del self._slots[next(iter(self._slots))]
        self._unwritten = True
        # Never put off by a later key, or steady typing would delay the writing for ever.
        if not self._timer.isActive():
            self._timer.start(DELAY_MS)

    def move_to(self, campaign_path: Path) -> None:
        self._wait()
        self._write(self._file, {})
        self._file, self._unwritten = _file(campaign_path), True
        self.flush()

    def flush(self) -> None:
        self._wait()
        self._start_writing()
        self._wait()

    def _wait(self) -> None:
        if self._writer:
            self._writer.join()

    def _start_writing(self) -> None:
        if self._writer and self._writer.is_alive():
            self._timer.start(DELAY_MS)
        elif self._unwritten:
            self._unwritten = False
            self._writer = Thread(target=self._write, args=(self._file, dict(self._slots)))
            self._writer.start()

    def _write(self, file: Path, slots: dict[str, Draft]) -> None:
        try:
            if slots:
                disk.write(file, msgspec.json.encode(slots))
            else:
                file.unlink(missing_ok=True)
        except OSError:
            # The drafts are still in memory, and the next key or the quit tries again.
            self._unwritten = True
