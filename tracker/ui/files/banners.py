"""The banners that say how the open campaign's file is faring."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from tracker.document import Document
from tracker.storage import backups
from tracker.ui.widgets.notices import Banners


class Remedies(NamedTuple):
    """What the banners' buttons do."""

    save_as: Callable[[], object]
    open: Callable[[Path], object]
    reload: Callable[[], object]
    open_backup: Callable[[backups.Backup, Path], object]


class SaveBanners(QObject):
    def __init__(self, parent: QObject, banners: Banners, remedies: Remedies) -> None:
        super().__init__(parent)
        self._banners, self._remedies = banners, remedies
        self._document: Document | None = None
        self._told: dict[str, str] = {}
        self._theirs: Path | None = None

    def follow(self, document: Document) -> None:
        self._document = document
        document.saving_changed.connect(self._saving_changed)
        document.diverged.connect(self._diverged)
        # Leaving a campaign can be what sets another version aside, so that banner outlives the switch.
        if document.path == self._theirs:
            self._banners.withdraw("diverged")

    def clear(self) -> None:
        self._document = None
        self._banners.withdraw("unsaved")
        for topic in list(self._told):
            self.tell_once(topic, "")

    def _dismiss(self, topic: str, backup: backups.Backup) -> None:
        backup.settle()
        self._banners.withdraw(topic)

    def tell_once(self, topic: str, text: str, *offers: tuple[str, Callable[[], object]], own: bool = False) -> None:
        """A banner that stays dismissed until its text changes, and goes with it. With `own`, an offer dismisses it."""
        if text != self._told.get(topic, ""):
            self._told[topic] = text
            if text:
                self._banners.post(topic, text, *offers, lasting=own)
            else:
                self._banners.withdraw(topic)

    def _saving_changed(self) -> None:
        if not (document := self._document):
            return
        autosave, path, save_as = document.autosave, document.path, ("Save As…", self._remedies.save_as)
        if autosave.problem:
            text = f"{autosave.problem} Your work is still here, and saving resumes by itself when it can."
            self._banners.post("unsaved", text, save_as, lasting=True)
        else:
            self._banners.withdraw("unsaved")
        problem = "" if autosave.problem else autosave.file.backup_problem
        self.tell_once("backups", problem and f"{problem} The campaign itself is saved.")
        if autosave.found == "changed":
            text = f"{path.name} was changed outside this window. If you play on here, both versions are kept."
            self.tell_once("outside", text, ("Load that version", self._remedies.reload))
        else:
            text = f"{path.name} has been moved, deleted or locked. Your next change saves it in {path.parent} again."
            self.tell_once("outside", text if autosave.found == "gone" else "", save_as)
        for backup in autosave.file.offered.values():
            self._offer(backup, path)

    def _offer(self, backup: backups.Backup, path: Path) -> None:
        if backup.reason == backups.NEWER:
            topic = "newer"
            text = (
                f"A backup from {backup.when} is newer than {path.name}. "
                "A sync program may have put an older version in the file’s place."
            )
        else:
            topic = "rescued"
            text = f"Work from {backup.when} could not be saved to this file at the time. It is kept as a backup."
        self.tell_once(
            topic,
            text,
            ("Open it as a copy", partial(self._remedies.open_backup, backup, path)),
            ("Dismiss", partial(self._dismiss, topic, backup)),
            own=True,
        )

    def _diverged(self, theirs: Path) -> None:
        self._theirs = theirs
        text = f"The file was changed outside this window. Both versions are kept: the other is “{theirs.name}”."
        self._banners.post("diverged", text, ("Open the other", partial(self._remedies.open, theirs)))
