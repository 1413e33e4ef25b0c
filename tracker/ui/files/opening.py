"""Which campaign is open: starting, opening, leaving and saving under another name."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tracker.document import Document
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.storage import backups, campaign_file, folders
from tracker.storage.campaign_file import CampaignFile, InUse, NotSaved, Unreadable
from tracker.text import situation
from tracker.ui.binding.dialog import choose_file, tell
from tracker.ui.binding.preferences import Preferences
from tracker.ui.files.banners import Remedies, SaveBanners
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.notices import Banners

KINDS = ";;".join((tr("Campaigns ({pattern})", pattern="*.json"), tr("All files ({pattern})", pattern="*")))


class Files(QObject):
    switched = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, banners: Banners) -> None:
        super().__init__(window)
        self.document: Document | None = None
        self.preferences = preferences
        self._played: Campaign | None = None
        remedies = Remedies(self.save_as, self.open, self.reload, self.open_backup)
        self._window, self._save_banners = window, SaveBanners(self, banners, remedies)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self._check_file)

    def _check_file(self, state: Qt.ApplicationState) -> None:
        """A GM who comes back to the window hears of an outside change before playing on from an old state."""
        if self.document and state == Qt.ApplicationState.ApplicationActive:
            self.document.autosave.check_external_change()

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
        except UserError as error:
            self._cannot_open(path, error)
            return
        self._adopt(file, campaign)

    def _cannot_open(self, path: Path, error: UserError) -> None:
        text, offers = str(error), []
        if isinstance(error, InUse):
            # Until it is played in, this copy must not take the original's place at the next start.
            offers = [(tr("Open a copy"), partial(self._copy, path, path, resumes=False))]
        elif isinstance(error, Unreadable):
            text += " " + tr("It has been left as it is.") if os.path.lexists(path) else ""
            if good := backups.newest_good(path):
                backup, campaign = good
                text += "\n\n" + tr(
                    "Newest good backup: {time}\nIts game date: {date}", time=backup.when, date=situation.date(campaign)
                )
                offers = [(tr("Carry on from the backup"), partial(self._recover, backup, path))]
        title = tr("Already open") if isinstance(error, InUse) else tr("The campaign did not open")
        self._tell(title, text, *offers)

    def _tell(self, title: str, text: str, *offers: tuple[str, Callable[[], object]]) -> None:
        show = partial(tell, self._window, title, text, *offers)
        if self._window.isVisible():
            show()
        else:
            # A dialog shown before its window can end up behind it.
            QTimer.singleShot(0, self, show)

    def _copy(self, source: Path, original: Path, *, resumes: bool = True) -> None:
        """Open the campaign in `source` as a new file, beside the original if that can be done."""
        campaign, name = (
            campaign_file.read(source),
            tr_context("name of a file", "{name} (copy)", name=original.stem[:40]),
        )
        try:
            self.create(campaign, folders.file_for(name, original.parent), resumes=resumes)
        except UserError:
            self._begin(campaign, folders.file_for(name), resumes=resumes)
        if self.document and self.document.campaign is campaign:
            text = tr(
                "You are playing in a copy, {copy}. {original} is untouched.",
                copy=self.document.path,
                original=original.name,
            )
            self._save_banners.tell_once("copy", text)

    def _recover(self, backup: backups.Backup, original: Path) -> None:
        self._copy(backup.path, original)
        if self.document:
            # The copy is about to take over the original's backups, and has no need to be offered itself.
            backup.settle()

    def open_backup(self, backup: backups.Backup, original: Path) -> None:
        if self.may_leave(partial(self.open_backup, backup, original)):
            self._guarded(partial(self._recover, backup, original))

    def reload(self) -> None:
        """Take up the version that is now in the file, once this window's version is safe somewhere."""
        if (document := self.document) and self.may_leave(self.reload):
            self._guarded(partial(self._reload, document))

    def _reload(self, document: Document) -> None:
        ours = document.autosave.file.back_up_last(document.campaign)
        self.release()
        self.resume(document.path)
        if self.document:
            # The GM has just chosen this version, so the other is not offered as a newer one.
            self.document.autosave.file.accept_as_latest()
        if ours:
            text = tr(
                "No backup could be made, so the version that you were playing is kept as “{file}”.", file=ours.name
            )
            self._save_banners.tell_once("set_aside", text, (tr("Open it"), partial(self.open, ours)))

    def _guarded(self, act: Callable[[], object]) -> None:
        try:
            act()
        except UserError as error:
            self._tell(tr("That did not work"), str(error))

    def create(self, campaign: Campaign, path: Path, *, resumes: bool = True) -> None:
        self._adopt(CampaignFile.create(path, campaign), campaign, resumes=resumes)

    def _begin(self, campaign: Campaign, path: Path, *, resumes: bool = True) -> None:
        try:
            self.create(campaign, path, resumes=resumes)
        except NotSaved as error:
            elsewhere = partial(self._begin_elsewhere, campaign, Path.home() / path.name)
            where = tr("The folder is {folder}.", folder=path.parent)
            self._tell(tr("Cannot save there"), f"{error} {where}", (tr("Save As…"), elsewhere))

    def _begin_elsewhere(self, campaign: Campaign, start: Path) -> None:
        if path := self._choose_new(start):
            self.create(campaign, path)

    def _choose_new(self, start: Path) -> Path | None:
        return choose_file(self._window, tr("Save the campaign as"), start, KINDS, save=True, confirm=False)

    def _adopt(self, file: CampaignFile, campaign: Campaign, *, resumes: bool = True) -> None:
        self.release()
        self.document, self._played = Document(file, campaign), campaign
        self._save_banners.follow(self.document)
        self.document.saving_changed.connect(self._note_play)
        if resumes:
            self._resume_next_time(file.path)
        # The map's picture may have moved along with the campaign, and is looked for here.
        QDir.setSearchPaths(folders.CAMPAIGN_FOLDER, [str(file.path.parent)])
        self.switched.emit()

    def _note_play(self) -> None:
        """The next start resumes what was last played, whatever another window has opened since this one did."""
        if self.document and self.document.campaign is not self._played:
            self._played = self.document.campaign
            self._resume_next_time(self.document.path)

    def _resume_next_time(self, path: Path) -> None:
        self.preferences.sync()
        if self.preferences.recent[:1] != [path]:
            self.preferences.opened(path)

    def release(self) -> None:
        """Save if that can be done, and let go of the file."""
        self._note_play()
        if document := self.document:
            self.document = None
            document.close()
        self._save_banners.clear()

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

        autosave = self.document.autosave
        unsaved = tr("The latest changes are not in the file.")
        text = f"{autosave.problem} {unsaved}\n\n" + (
            tr("They are kept as a backup on this computer, which is offered when you next open the campaign.")
            if autosave.rescued
            else tr("No backup could be made either, so closing loses them.")
        )
        tell(self._window, tr("Unsaved work"), text, (tr("Close anyway"), leave), (tr("Save As…"), save_elsewhere))
        return False

    def new(self) -> None:
        from tracker.ui.files.new import NewDialog

        if self.may_leave(self.new):
            NewDialog(self._window, self._begin).open()

    def open_demo(self) -> None:
        from tracker import starter

        if self.may_leave(self.open_demo):
            demo = starter.demo()
            self._guarded(partial(self._begin, demo, folders.file_for(demo.name)))

    def choose(self) -> None:
        start = self.document.path.parent if self.document else folders.folder("campaigns")
        if path := choose_file(self._window, tr("Open a campaign"), start, KINDS):
            self.open(path)

    def fill_recent_menu(self, menu: Menu) -> None:
        for path in self.preferences.recent:
            menu.add(f"{path.stem}  —  {path.parent}", partial(self.open, path))
        if menu.isEmpty():
            menu.add(tr("No recent campaigns"), menu.close, tr("Campaigns are listed here once opened."))

    def save_as(self) -> bool:
        document = self.document
        if not document:
            return False
        beside = document.path.parent if document.autosave.saved else None
        path = self._choose_new(folders.file_for(document.campaign.name, beside))
        if path:
            self._guarded(partial(document.save_as, path))
            self._resume_next_time(document.path)
            self._save_banners.tell_once("copy", "")
        return bool(path) and document.autosave.saved
