"""What the File, Edit, Rules, View and Help menus do."""

from typing import TypeVar

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from tracker.language import tr
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Field, Page
from tracker.ui.commands import reasons
from tracker.ui.commands.day_commands import next_day

Shown = TypeVar("Shown", bound=QWidget)


def turn_to(controller: Controller, page: Page, kind: type[Shown]) -> Shown:
    """Turn to a tab, and return its panel."""
    controller.page_wanted.emit(page)
    # A workspace that has been replaced lingers until Qt deletes it, so the newest is meant.
    panels: list[Shown] = list(controller.window.findChildren(kind))
    return panels[-1]


def save(controller: Controller) -> None:
    controller.document.autosave.flush()


def undo(controller: Controller) -> None:
    controller.document.undo()


def redo(controller: Controller) -> None:
    controller.document.redo()


def hide_or_show_secrets(controller: Controller) -> None:
    if controller.hiding and controller.shares_screen and QApplication.activeWindow() is not controller.window:
        controller.said.emit(tr("The players’ window is on this screen, so only the main window can show secrets."))
    else:
        controller.hide_secrets(not controller.hiding)


def write_note(controller: Controller) -> None:
    controller.go_to(Field.NEW_NOTE)


def search_journal(controller: Controller) -> None:
    controller.go_to(Field.JOURNAL_SEARCH)


def travel_log(controller: Controller) -> None:
    from tracker.ui.journal.panel import JournalPanel

    turn_to(controller, Page.JOURNAL, JournalPanel).show_log()


def restore(controller: Controller) -> None:
    from tracker.ui.files.restore import RestoreDialog

    controller.document.autosave.flush()
    RestoreDialog(controller).open()


def settings(controller: Controller) -> None:
    from tracker.ui.house_rules.settings import SettingsDialog

    SettingsDialog(controller).open()


def diseases(controller: Controller) -> None:
    from tracker.ui.house_rules.diseases import DiseasesDialog

    DiseasesDialog(controller).open()


def encounters(controller: Controller) -> None:
    from tracker.ui.house_rules.encounters import EncountersDialog

    EncountersDialog(controller).open()


def conditions(controller: Controller) -> None:
    from tracker.ui.house_rules.conditions import ConditionsDialog

    ConditionsDialog(controller).open()


def mutations(controller: Controller) -> None:
    from tracker.ui.house_rules.mutations import MutationsDialog

    MutationsDialog(controller).open()


def transports(controller: Controller) -> None:
    from tracker.ui.house_rules.road import ListDialog, TransportRow

    ListDialog(controller, TransportRow, 760).open()


def weather(controller: Controller) -> None:
    from tracker.ui.house_rules.road import ListDialog, WeatherRow

    ListDialog(controller, WeatherRow, 760).open()


def import_pack(controller: Controller) -> None:
    from tracker.ui.house_rules import packs

    packs.import_pack(controller)


def export_pack(controller: Controller) -> None:
    from tracker.ui.house_rules import packs

    packs.export_pack(controller)


def _may_import(controller: Controller) -> bool:
    """A preview compares with the whole campaign, so it would name hidden characters and places."""
    if reason := reasons.why_hiding(controller):
        controller.said.emit(reason)
    return not reason


def import_characters(controller: Controller, dropped: QMimeData | None = None, *, to_party: bool = False) -> None:
    from tracker.ui.importing.dialog import ImportDialog
    from tracker.ui.importing.subjects import PARTY

    if not _may_import(controller):
        return
    dialog = ImportDialog(controller, PARTY)
    if to_party:
        dialog.bring_into_party()
    if dropped is not None:
        dialog.take(dropped)
    dialog.open()


def paste_characters(controller: Controller) -> None:
    import_characters(controller, QGuiApplication.clipboard().mimeData() or QMimeData())


def import_gazetteer(controller: Controller) -> None:
    from tracker.ui.importing.dialog import ImportDialog
    from tracker.ui.importing.subjects import GAZETTEER

    if _may_import(controller):
        ImportDialog(controller, GAZETTEER).open()


def paste_plot(controller: Controller) -> None:
    from tracker.ui.importing.dialog import ImportDialog
    from tracker.ui.importing.subjects import PLOT

    if _may_import(controller):
        ImportDialog(controller, PLOT).open()


def export_events(controller: Controller) -> None:
    from tracker.ui.exporting.dialogs import EventsDialog

    EventsDialog(controller).open()


def export_chronicle(controller: Controller) -> None:
    from tracker.ui.exporting.recap import RecapDialog

    RecapDialog(controller).open()


def export_party(controller: Controller) -> None:
    from tracker.ui.exporting.dialogs import PartyDialog

    PartyDialog(controller).open()


def print_party(controller: Controller) -> None:
    from tracker.ui.exporting.dialogs import PrintDialog

    PrintDialog(controller).open()


def players_window(controller: Controller) -> None:
    from tracker.ui.players import window

    # On a shared screen that window has the focus, so the GM's commonest key works there too.
    window.show(controller, controller.actions[next_day])


def guide(window: QWidget) -> None:
    from tracker.ui.help.guide import Guide

    (window.findChild(Guide) or Guide(window)).present()


def quick_reference(controller: Controller) -> None:
    from tracker.ui.help.reference import Reference

    (controller.window.findChild(Reference) or Reference(controller)).present()


def about(window: QWidget) -> None:
    from tracker.ui.help.about import About

    About(window).open()
