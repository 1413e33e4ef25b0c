"""Which campaign is open: starting, opening, leaving and saving under another name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tracker.document import Document
from tracker.model.base import Mistake
from tracker.model.campaign import Campaign
from tracker.storage import backups, campaign_file, folders
from tracker.storage.campaign_file import CampaignFile, InUse, Unreadable
from tracker.ui.desk import Desk
from tracker.ui.kit.controls import Menu
from tracker.ui.kit.dialog import choose_file, tell
from tracker.ui.kit.notices import Banners
from tracker.ui.preferences import Preferences
from tracker.words import situation

KINDS = "Campaigns (*.json);;All files (*)"


class Files(QObject):
    switched = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, banners: Banners) -> None:
        super().__init__(window)
        self.document: Document | None = None
        self.preferences = preferences
        self._window, self._banners = window, banners

    def resume(self, path: Path | None = None) -> None:
        """Open this file, or else the last one, or else show the welcome page."""
        if path := path or next(iter(self.preferences.recent), None):
            self.open(path)
        if not self.document:
            self.switched.emit()

    def open(self, path: Path) -> None:
        if self.document and folders.key(path) == folders.key(self.document.path):
            return
        if not self.may_leave(partial(self.open, path)):
            return
        try:
            file, campaign = CampaignFile.open(path)
        except Mistake as mistake:
            self._cannot_open(path, mistake)
            return
        newest = next(iter(backups.listed(path)), None)
        self._adopt(file, campaign)
        if newest and newest.reason == backups.UNSAVED:
            text = f"Work from {newest.when} could not be saved to this file at the time. It is kept as a backup."
            self._banners.post("rescued", text, ("Open it as a copy", partial(self._open_copy, newest.path, path)))

    def _cannot_open(self, path: Path, mistake: Mistake) -> None:
        text, offers = str(mistake), []
        if isinstance(mistake, InUse):
            offers = [("Open a copy", partial(self._copy, path, path))]
        elif isinstance(mistake, Unreadable):
            text += " It has been left as it is." if path.exists() else ""
            if good := backups.newest_good(path):
                backup, campaign = good
                text += f"\n\nThe newest good backup is from {backup.when}, on {situation.date(campaign)}."
                offers = [("Carry on from the backup", partial(self._copy, backup.path, path))]
        tell(self._window, "Cannot open the campaign", text, *offers)

    def _copy(self, source: Path, original: Path) -> None:
        """Open the campaign in `source` as a new file, beside the original if that can be done."""
        campaign, name = campaign_file.read(source), f"{original.stem[:40]} (copy)"
        try:
            self.create(campaign, folders.file_for(name, original.parent))
        except Mistake:
            self.create(campaign, folders.file_for(name))

    def _open_copy(self, source: Path, original: Path) -> None:
        if self.may_leave(partial(self._open_copy, source, original)):
            self._guarded(partial(self._copy, source, original))

    def _guarded(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Mistake as mistake:
            tell(self._window, "That did not work", str(mistake))

    def create(self, campaign: Campaign, path: Path) -> None:
        self._adopt(CampaignFile.create(path, campaign), campaign)

    def _adopt(self, file: CampaignFile, campaign: Campaign) -> None:
        self.release()
        self.document = Document(file, campaign)
        self.document.saving_changed.connect(self._saving_changed)
        self.document.diverged.connect(self._diverged)
        self.preferences.opened(file.path)
        for topic in ("unsaved", "diverged", "rescued"):
            self._banners.withdraw(topic)
        self.switched.emit()

    def release(self) -> None:
        """Save if that can be done, and let go of the file."""
        if document := self.document:
            self.document = None
            document.close()

    def may_leave(self, carry_on: Callable[[], object]) -> bool:
        """Whether all is saved. If not, asks, and calls `carry_on` once the GM has settled it."""
        if not self.document or self.document.autosave.flush():
            return True

        def leave() -> None:
            self.release()
            self.switched.emit()
            carry_on()

        def save_elsewhere() -> None:
            if self.save_as():
                carry_on()

        text = f"{self.document.autosave.problem} The latest changes are not in the file."
        tell(self._window, "Unsaved work", text, ("Close anyway", leave), ("Save As…", save_elsewhere))
        return False

    def new(self) -> None:
        from tracker.ui.files.new import NewDialog

        if self.may_leave(self.new):
            NewDialog(self._window, self.create).open()

    def open_demo(self) -> None:
        from tracker.exchange import starter

        if self.may_leave(self.open_demo):
            demo = starter.demo()
            self._guarded(partial(self.create, demo, folders.file_for(demo.name)))

    def choose(self) -> None:
        start = self.document.path.parent if self.document else folders.folder("campaigns")
        if path := choose_file(self._window, "Open a campaign", start, KINDS):
            self.open(path)

    def fill_recent_menu(self, menu: Menu) -> None:
        for path in self.preferences.recent:
            menu.add(f"{path.stem}  —  {path.parent}", partial(self.open, path))
        if menu.isEmpty():
            menu.add("No recent campaigns", menu.close, "Campaigns are listed here once opened.")

    def save_as(self) -> bool:
        document = self.document
        if not document:
            return False
        beside = document.path.parent if document.autosave.saved else None
        start = folders.file_for(document.campaign.name, beside)
        path = choose_file(self._window, "Save the campaign as", start, KINDS, save=True, confirm=False)
        if path:
            self._guarded(partial(document.save_as, path))
            self.preferences.opened(document.path)
        return bool(path) and document.autosave.saved

    def restore(self, desk: Desk) -> None:
        from tracker.ui.files.restore import RestoreDialog

        desk.document.autosave.flush()
        RestoreDialog(desk).open()

    def _saving_changed(self) -> None:
        if self.document and (problem := self.document.autosave.problem):
            text = f"{problem} Your work is still here, and saving resumes by itself when it can."
            self._banners.post("unsaved", text, ("Save As…", self.save_as), lasting=True)
        else:
            self._banners.withdraw("unsaved")

    def _diverged(self, theirs: Path) -> None:
        text = f"The file was changed outside this window. Both versions are kept: the other is “{theirs.name}”."
        self._banners.post("diverged", text, ("Open the other", partial(self.open, theirs)))
