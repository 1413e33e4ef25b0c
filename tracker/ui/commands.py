"""What the menus and buttons do. Dialogs are imported when first used."""

from datetime import date

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tracker.model.character import ModifierKind
from tracker.rules import day, disease, healing, notes, party, planning, travel
from tracker.ui.desk import Desk
from tracker.words import situation


def undo(desk: Desk) -> None:
    desk.document.undo()


def redo(desk: Desk) -> None:
    desk.document.redo()


def hide_or_show_secrets(desk: Desk) -> None:
    desk.hide_secrets(not desk.hiding)


def next_day(desk: Desk) -> None:
    desk.do("Next day", day.next_day)


def rest(desk: Desk) -> None:
    desk.do("Rest", day.rest)


def advance(desk: Desk) -> None:
    from tracker.ui.time_dialogs import AdvanceDialog

    AdvanceDialog(desk).open()


def correct_date(desk: Desk) -> None:
    from tracker.ui.time_dialogs import DateDialog

    DateDialog(desk).open()


def begin_game_night(desk: Desk) -> None:
    if desk.do("Start game night", notes.begin_game_night, date.today().isoformat()):
        desk.said.emit(f"A new game night begins on {situation.date(desk.campaign)}.")


def write_note(desk: Desk) -> None:
    desk.go_to("Journal", "New note")


def search_journal(desk: Desk) -> None:
    desk.go_to("Journal", "Search")


def add_event(desk: Desk) -> None:
    from tracker.ui.almanac.event_dialog import EventDialog

    EventDialog(desk, desk.campaign.day).open()


def set_weather(desk: Desk) -> None:
    from tracker.ui.almanac.weather_dialog import WeatherDialog

    WeatherDialog(desk, desk.campaign.day).open()


def edit_character(desk: Desk) -> None:
    desk.go_to("Character", "Name")


def add_character(desk: Desk) -> None:
    if desk.do("Add character", party.add_blank):
        desk.select(desk.campaign.characters[-1].id)
        edit_character(desk)


def duplicate(desk: Desk) -> None:
    if desk.do("Duplicate character", party.duplicate, desk.who):
        desk.select(desk.campaign.characters[-1].id)


def move_up(desk: Desk) -> None:
    desk.select(desk.who)
    desk.do("Move up", party.move, desk.who, -1)


def move_down(desk: Desk) -> None:
    desk.select(desk.who)
    desk.do("Move down", party.move, desk.who, 1)


def remove(desk: Desk) -> None:
    desk.do("Remove character", party.remove, desk.who)


def kill_or_revive(desk: Desk) -> None:
    if desk.selected and desk.selected.alive:
        desk.do("Death", disease.dies, desk.who)
    else:
        desk.do("Correct a death", disease.revive, desk.who)


def test(desk: Desk) -> None:
    from tracker.ui.rolling.trial import TrialDialog

    TrialDialog(desk).open()


def infect(desk: Desk) -> None:
    from tracker.ui.rolling.exposure import ExposureDialog

    ExposureDialog(desk).open()


def add_modifier(desk: Desk, kind: ModifierKind) -> None:
    from tracker.ui.party.modifier_dialog import ModifierDialog

    ModifierDialog(desk, kind).open()


def lose_a_wound(desk: Desk) -> None:
    desk.do("Lose Wounds", healing.damage, desk.who, 1)


def regain_a_wound(desk: Desk) -> None:
    desk.do("Regain Wounds", healing.heal, desk.who, 1)


def treat(desk: Desk, case: int | None = None) -> None:
    from tracker.ui.rolling.treatment import TreatmentDialog

    TreatmentDialog(desk, case).open()


def fall(desk: Desk) -> None:
    from tracker.ui.rolling.fall import FallDialog

    FallDialog(desk).open()


def plan_route(desk: Desk) -> None:
    desk.go_to("Travel", "To" if travel.position(desk.campaign) else "From")


def add_leg(desk: Desk) -> None:
    if desk.do("Add leg", planning.add_leg) and desk.campaign.journey:
        desk.tab_wanted.emit("Travel")
        desk.go_to("Legs", f"Miles of leg {len(desk.campaign.journey.legs)}")


def travel_some_hours(desk: Desk) -> None:
    desk.go_to("Travel", "Hours to travel now")


def travel_until_evening(desk: Desk) -> None:
    desk.do("Travel until evening", travel.travel)


def leave_at_once(desk: Desk) -> None:
    desk.do("Leave at once", planning.leave_at_once)


def abandon(desk: Desk) -> None:
    desk.do("Abandon journey", planning.abandon)


def local_movement(desk: Desk) -> None:
    from tracker.ui.travel.local import LocalMovement

    LocalMovement(desk).open()


def restore(desk: Desk) -> None:
    from tracker.ui.files.restore import RestoreDialog

    desk.document.autosave.flush()
    RestoreDialog(desk).open()


def settings(desk: Desk) -> None:
    from tracker.ui.house_rules.settings import SettingsDialog

    SettingsDialog(desk).open()


def diseases(desk: Desk) -> None:
    from tracker.ui.house_rules.diseases import DiseasesDialog

    DiseasesDialog(desk).open()


def mutations(desk: Desk) -> None:
    from tracker.ui.house_rules.mutations import MutationsDialog

    MutationsDialog(desk).open()


def transports(desk: Desk) -> None:
    from tracker.ui.house_rules.road import ListDialog, TransportRow

    ListDialog(desk, TransportRow, 760).open()


def weather(desk: Desk) -> None:
    from tracker.ui.house_rules.road import ListDialog, WeatherRow

    ListDialog(desk, WeatherRow, 580).open()


def import_pack(desk: Desk) -> None:
    from tracker.ui.house_rules import packs

    packs.import_pack(desk)


def export_pack(desk: Desk) -> None:
    from tracker.ui.house_rules import packs

    packs.export_pack(desk)


def import_characters(desk: Desk, dropped: QMimeData | None = None) -> None:
    from tracker.ui.sharing.importing import PARTY, ImportDialog

    dialog = ImportDialog(desk, PARTY)
    if dropped is not None:
        dialog.take(dropped)
    dialog.open()


def paste_characters(desk: Desk) -> None:
    import_characters(desk, QGuiApplication.clipboard().mimeData() or QMimeData())


def import_gazetteer(desk: Desk) -> None:
    from tracker.ui.sharing.importing import GAZETTEER, ImportDialog

    ImportDialog(desk, GAZETTEER).open()


def export_chronicle(desk: Desk) -> None:
    from tracker.ui.sharing.exporting import ChronicleDialog

    ChronicleDialog(desk).open()


def export_party(desk: Desk) -> None:
    from tracker.ui.sharing.exporting import PartyDialog

    PartyDialog(desk).open()


def print_party(desk: Desk) -> None:
    from tracker.ui.sharing.exporting import PrintDialog

    PrintDialog(desk).open()


def players_window(desk: Desk) -> None:
    from tracker.ui.sharing import players

    players.show(desk)


def guide(window: QWidget) -> None:
    from tracker.ui.help.guide import Guide

    (window.findChild(Guide) or Guide(window)).present()


def quick_reference(desk: Desk) -> None:
    from tracker.ui.help.reference import Reference

    (desk.window.findChild(Reference) or Reference(desk)).present()


def about(window: QWidget) -> None:
    from tracker.ui.help.about import About

    About(window).open()
