"""What each command does; `menus` declares them. Dialogs are imported when first used."""

from datetime import date

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from tracker.model.character import ModifierKind
from tracker.rules import clock, notes, party
from tracker.rules.health import death, healing
from tracker.rules.travel import leg_editing, legs, planning, progress
from tracker.text import situation
from tracker.ui.controller import Controller
from tracker.ui.targets import Field


def save(controller: Controller) -> None:
    controller.document.autosave.flush()


def undo(controller: Controller) -> None:
    controller.document.undo()


def redo(controller: Controller) -> None:
    controller.document.redo()


def hide_or_show_secrets(controller: Controller) -> None:
    if controller.hiding and controller.shares_screen and QApplication.activeWindow() is not controller.window:
        controller.said.emit("The players’ window is on this screen, so only the main window can show secrets.")
    else:
        controller.hide_secrets(not controller.hiding)


def next_day(controller: Controller) -> None:
    controller.perform("Next day", clock.next_day)


def rest(controller: Controller) -> None:
    controller.perform("Rest", clock.rest)


def advance(controller: Controller) -> None:
    from tracker.ui.time_dialogs import AdvanceDialog

    AdvanceDialog(controller).open()


def correct_date(controller: Controller) -> None:
    from tracker.ui.time_dialogs import DateDialog

    DateDialog(controller).open()


def begin_game_night(controller: Controller) -> None:
    if controller.perform("Start game night", notes.begin_game_night, date.today().isoformat()):
        controller.said.emit(f"A new game night begins on {situation.date(controller.campaign)}.")


def write_note(controller: Controller) -> None:
    controller.go_to(Field.NEW_NOTE)


def search_journal(controller: Controller) -> None:
    controller.go_to(Field.JOURNAL_SEARCH)


def add_event(controller: Controller) -> None:
    from tracker.ui.calendar.event_dialog import EventDialog

    EventDialog(controller, controller.campaign.day).open()


def set_weather(controller: Controller) -> None:
    from tracker.ui.calendar.weather_dialog import WeatherDialog

    WeatherDialog(controller, controller.campaign.day).open()


def edit_character(controller: Controller) -> None:
    controller.go_to(Field.CHARACTER_NAME)


def add_character(controller: Controller) -> None:
    if controller.perform("Add character", party.add_blank):
        controller.select(controller.campaign.characters[-1].id)
        edit_character(controller)


def duplicate(controller: Controller) -> None:
    if controller.perform("Duplicate character", party.duplicate, controller.who):
        controller.select(controller.campaign.characters[-1].id)


def _select_neighbour(controller: Controller, step: int) -> None:
    order = [character.id for character in controller.campaign.characters]
    controller.select(order[(order.index(controller.who) + step) % len(order)])


def select_next(controller: Controller) -> None:
    _select_neighbour(controller, 1)


def select_previous(controller: Controller) -> None:
    _select_neighbour(controller, -1)


def move_up(controller: Controller) -> None:
    controller.select(controller.who)
    controller.perform("Move up", party.move, controller.who, -1)


def move_down(controller: Controller) -> None:
    controller.select(controller.who)
    controller.perform("Move down", party.move, controller.who, 1)


def remove(controller: Controller) -> None:
    controller.perform("Remove character", party.remove, controller.who)


def kill_or_revive(controller: Controller) -> None:
    if controller.selected and controller.selected.alive:
        controller.perform("Death", death.dies, controller.who)
    else:
        controller.perform("Correct a death", death.revive, controller.who)


def test(controller: Controller) -> None:
    from tracker.ui.rolling.skill_test import SkillTestDialog

    SkillTestDialog(controller).open()


def infect(controller: Controller) -> None:
    from tracker.ui.rolling.exposure import ExposureDialog

    ExposureDialog(controller).open()


def add_modifier(controller: Controller, kind: ModifierKind) -> None:
    from tracker.ui.character.modifier_dialog import ModifierDialog

    ModifierDialog(controller, kind).open()


def lose_a_wound(controller: Controller) -> None:
    controller.perform("Lose Wounds", healing.damage, controller.who, 1)


def regain_a_wound(controller: Controller) -> None:
    controller.perform("Regain Wounds", healing.heal, controller.who, 1)


def treat(controller: Controller, case: int | None = None) -> None:
    from tracker.ui.rolling.treatment import TreatmentDialog

    TreatmentDialog(controller, case).open()


def fall(controller: Controller) -> None:
    from tracker.ui.rolling.fall import FallDialog

    FallDialog(controller).open()


def plan_route(controller: Controller) -> None:
    controller.go_to(Field.DESTINATION if legs.position(controller.campaign) else Field.ORIGIN)


def add_leg(controller: Controller) -> None:
    if controller.perform("Add leg", leg_editing.add_leg) and controller.campaign.journey:
        controller.go_to(Field.LEG_MILES, len(controller.campaign.journey.legs) - 1)


def travel_some_hours(controller: Controller) -> None:
    controller.go_to(Field.HOURS_NOW)


def travel_until_evening(controller: Controller) -> None:
    controller.perform("Travel until evening", progress.travel)


def leave_at_once(controller: Controller) -> None:
    controller.perform("Leave at once", planning.leave_at_once)


def abandon(controller: Controller) -> None:
    controller.perform("Abandon journey", planning.abandon)


def local_movement(controller: Controller) -> None:
    from tracker.ui.travel.local import LocalMovement

    LocalMovement(controller).open()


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


def mutations(controller: Controller) -> None:
    from tracker.ui.house_rules.mutations import MutationsDialog

    MutationsDialog(controller).open()


def transports(controller: Controller) -> None:
    from tracker.ui.house_rules.road import ListDialog, TransportRow

    ListDialog(controller, TransportRow, 760).open()


def weather(controller: Controller) -> None:
    from tracker.ui.house_rules.road import ListDialog, WeatherRow

    ListDialog(controller, WeatherRow, 580).open()


def import_pack(controller: Controller) -> None:
    from tracker.ui.house_rules import packs

    packs.import_pack(controller)


def export_pack(controller: Controller) -> None:
    from tracker.ui.house_rules import packs

    packs.export_pack(controller)


def import_characters(controller: Controller, dropped: QMimeData | None = None) -> None:
    from tracker.ui.importing.dialog import PARTY, ImportDialog

    dialog = ImportDialog(controller, PARTY)
    if dropped is not None:
        dialog.take(dropped)
    dialog.open()


def paste_characters(controller: Controller) -> None:
    import_characters(controller, QGuiApplication.clipboard().mimeData() or QMimeData())


def import_gazetteer(controller: Controller) -> None:
    from tracker.ui.importing.dialog import GAZETTEER, ImportDialog

    ImportDialog(controller, GAZETTEER).open()


def export_chronicle(controller: Controller) -> None:
    from tracker.ui.exporting.dialogs import ChronicleDialog

    ChronicleDialog(controller).open()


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
