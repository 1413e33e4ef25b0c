"""What every export shares, exporting the party or the events, and printing the party sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtGui import QPagedPaintDevice
from PySide6.QtWidgets import QWidget

from tracker.exporting import export
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.rules.secrets import View, view_for
from tracker.storage import folders
from tracker.ui.binding import dialog
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, DropDown

_KINDS = {".md": tr("Markdown ({pattern})"), ".pdf": tr("PDF ({pattern})"), ".csv": tr("CSV ({pattern})")}


def _list_separator() -> str:
    """Excel splits a CSV file at semicolons where the comma is the decimal mark, and in Switzerland."""
    locale = QLocale()
    swiss = locale.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return ";" if swiss or locale.decimalPoint() == "," else ","


class ExportDialog(ActionDialog):
    """Stays open until the export has succeeded, so a mistake or a cancelled step loses no choices."""

    def __init__(self, controller: Controller, title: str, *, for_players: bool = True) -> None:
        """The players' version comes first: a recap sent with secrets in it cannot be taken back."""
        super().__init__(controller, title, 500)
        readers = [(tr("The GM, with secrets and private notes"), False), (tr("The players, without secrets"), True)]
        self.players = DropDown(tr_context("who an export is for", "For"), readers, for_players)

    @property
    def view(self) -> View:
        return view_for(self.controller.document.campaign, self.players.value)

    def ask_where(self, title: str, ending: str) -> Path | None:
        """`title` is a message for the suggested file name, with the part `{campaign}`."""
        home = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        home = home if home.is_dir() else Path.home()
        name = title.format(campaign=folders.file_for(self.controller.campaign.name, home).stem)
        start = home / ((name if self.players.value else tr("{file} (GM)", file=name)) + ending)
        path = dialog.choose_file(
            self, self.windowTitle(), start, _KINDS[ending].format(pattern=f"*{ending}"), save=True
        )
        if path and path.suffix.lower() != ending:
            raise UserError(tr("{file} needs the ending {ending}.", file=path.name, ending=ending))
        return path

    def offer(self, text: str, act: Callable[[], object], *, primary: bool = False) -> Button:
        return Button(text, partial(self.guard, act), "primary" if primary else "")

    def lay_out_csv(self, about: str, save: Callable[[], object]) -> None:
        self.lay_out(
            controls.label(about, "muted", wrap=True),
            fields((tr_context("who an export is for", "For"), self.players)),
            buttons=[self.offer(tr("Save CSV…"), save, primary=True)],
        )

    def sent(self, message: str) -> None:
        self.controller.said.emit(message)
        self.accept()


class PartyDialog(ExportDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Export the party"), for_players=controller.hiding)
        about = tr(
            "The sheet values, a row to a character, for a spreadsheet or to import again. Illnesses are left out."
        )
        self.lay_out_csv(about, self._save)

    def _save(self) -> None:
        from tracker.importing import party_sheet

        if path := self.ask_where(tr_context("file name", "{campaign} party"), ".csv"):
            view = self.view
            export.save(path, party_sheet.write(view.campaign.characters, view.gm, _list_separator()))
            self.sent(tr("Wrote {file}.", file=path.name))


class EventsDialog(ExportDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Export the events"), for_players=controller.hiding)
        self.lay_out_csv(
            tr("A row for each event, with its When and notes, to paste into another campaign."), self._save
        )

    def _save(self) -> None:
        from tracker.importing import event_sheet

        if path := self.ask_where(tr_context("file name", "{campaign} events"), ".csv"):
            export.save(path, event_sheet.write(self.view.campaign, _list_separator()))
            self.sent(tr("Wrote {file}.", file=path.name))


class PageDialog(ExportDialog):
    """For something that is printed, or saved as a PDF."""

    # A message with the part `{campaign}`, and what to say once it is printed.
    file_name: str
    printed: str

    def draw(self, device: QPagedPaintDevice) -> None:
        raise NotImplementedError

    def pdf(self) -> bytes:
        raise NotImplementedError

    def lay_out_page(self, about: str, *choices: tuple[str, QWidget]) -> None:
        self.lay_out(
            controls.label(about, "muted", wrap=True),
            fields((tr_context("who an export is for", "For"), self.players), *choices),
            buttons=[
                self.offer(tr("Save PDF…"), self._save),
                self.offer(tr("Print…"), self._choose_printer, primary=True),
            ],
        )

    def _save(self) -> None:
        if path := self.ask_where(self.file_name, ".pdf"):
            export.save(path, self.pdf())
            self.sent(tr("Wrote {file}.", file=path.name))

    def _choose_printer(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self.controller.campaign.name)
        chooser = QPrintDialog(printer, self)
        chooser.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        # Qt would write that file by itself, even over a campaign. Save PDF does it safely.
        chooser.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)
        # Like the file chooser it is the system's own, and the printer has to outlive it.
        chosen = chooser.exec()
        chooser.deleteLater()
        if chosen:
            self.draw(printer)
            self.sent(self.printed)


class PrintDialog(PageDialog):
    file_name = tr_context("file name", "{campaign} party sheet")
    printed = tr("The party sheet has gone to the printer.")

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Print the party sheet"))
        self.lay_out_page(tr("One page: everyone’s current values and conditions, and the itinerary."))

    def draw(self, device: QPagedPaintDevice) -> None:
        from tracker.exporting import party_page

        party_page.draw(self.view, device)

    def pdf(self) -> bytes:
        from tracker.exporting import party_page

        return party_page.pdf(self.view)
