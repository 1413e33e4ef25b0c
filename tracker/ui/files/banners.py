"""The banners that say how the open campaign's file is faring."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from tracker.document import Document
from tracker.language import tr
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

    def tell_once(
        self, topic: str, text: str, *offers: tuple[str, Callable[[], object]], lasting: bool = False
    ) -> None:
        """Show a banner that, once dismissed, comes back only with a different text. An empty text withdraws it.

        A `lasting` one has no Dismiss button of its own, so one of the offers must dismiss it.
        """
        if text != self._told.get(topic, ""):
            self._told[topic] = text
            if text:
                self._banners.post(topic, text, *offers, lasting=lasting)
            else:
                self._banners.withdraw(topic)

    def _saving_changed(self) -> None:
        if not (document := self._document):
            return
        autosave, path, save_as = document.autosave, document.path, (tr("Save As…"), self._remedies.save_as)
        if autosave.problem:
            comfort = tr("Your work is still here, and saving resumes by itself when it can.")
            self._banners.post("unsaved", f"{autosave.problem} {comfort}", save_as, lasting=True)
        else:
            self._banners.withdraw("unsaved")
        problem = "" if autosave.problem else autosave.file.backup_problem
        self.tell_once("backups", problem and problem + " " + tr("The campaign itself is saved."))
        if autosave.found == "changed":
            text = tr(
                "{file} was changed outside this window. If you play on here, both versions are kept.", file=path.name
            )
            self.tell_once("outside", text, (tr("Load that version"), self._remedies.reload))
        else:
            text = tr(
                "{file} has been moved, deleted or locked. Your next change saves it in {folder} again.",
                file=path.name,
                folder=path.parent,
            )
            self.tell_once("outside", text if autosave.found == "gone" else "", save_as)
        for backup in autosave.file.offered.values():
            self._offer(backup, path)

    def _offer(self, backup: backups.Backup, path: Path) -> None:
        if backup.reason == backups.NEWER:
            topic = "newer"
            text = tr(
                "A backup from {time} is newer than {file}. "
                "A sync program may have put an older version in the file’s place.",
                time=backup.when,
                file=path.name,
            )
        else:
            topic = "rescued"
            text = tr(
                "Work from {time} could not be saved to this file at the time. It is kept as a backup.",
                time=backup.when,
            )
        self.tell_once(
            topic,
            text,
            (tr("Open it as a copy"), partial(self._remedies.open_backup, backup, path)),
            (tr("Dismiss"), partial(self._dismiss, topic, backup)),
            lasting=True,
        )

    def _diverged(self, theirs: Path) -> None:
        self._theirs = theirs
        text = tr(
            "The file was changed outside this window. Both versions are kept: the other is “{file}”.", file=theirs.name
        )
        self._banners.post("diverged", text, (tr("Open the other"), partial(self._remedies.open, theirs)))
