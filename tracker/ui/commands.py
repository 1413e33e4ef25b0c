"""What the menus and buttons do to an open campaign. Dialogs are imported when first used."""

from datetime import date

from tracker.rules import day, disease, notes, party, planning, travel
from tracker.ui.desk import Desk
from tracker.words import situation


def undo(desk: Desk) -> None:
    desk.document.undo()


def redo(desk: Desk) -> None:
    desk.document.redo()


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
    desk.tab_wanted.emit("Journal")
    desk.focus_wanted.emit("New note")


def search_journal(desk: Desk) -> None:
    desk.tab_wanted.emit("Journal")
    desk.focus_wanted.emit("Search")


def add_event(desk: Desk) -> None:
    from tracker.ui.almanac.event_dialog import EventDialog

    EventDialog(desk, desk.campaign.day).open()


def set_weather(desk: Desk) -> None:
    from tracker.ui.almanac.weather_dialog import WeatherDialog

    WeatherDialog(desk, desk.campaign.day).open()


def edit_character(desk: Desk) -> None:
    desk.tab_wanted.emit("Character")
    desk.focus_wanted.emit("Name")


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


def treat(desk: Desk, case: int | None = None) -> None:
    from tracker.ui.rolling.treatment import TreatmentDialog

    TreatmentDialog(desk, case).open()


def fall(desk: Desk) -> None:
    from tracker.ui.rolling.fall import FallDialog

    FallDialog(desk).open()


def plan_route(desk: Desk) -> None:
    desk.tab_wanted.emit("Travel")
    desk.focus_wanted.emit("To" if travel.position(desk.campaign) else "From")


def add_leg(desk: Desk) -> None:
    if desk.do("Add leg", planning.add_leg) and desk.campaign.journey:
        desk.tab_wanted.emit("Travel")
        desk.tab_wanted.emit("Legs")
        desk.focus_wanted.emit(f"Miles of leg {len(desk.campaign.journey.legs)}")


def travel_until_evening(desk: Desk) -> None:
    desk.do("Travel until evening", travel.travel)


def leave_at_once(desk: Desk) -> None:
    desk.do("Leave at once", planning.leave_at_once)


def abandon(desk: Desk) -> None:
    desk.do("Abandon journey", planning.abandon)


def local_movement(desk: Desk) -> None:
    from tracker.ui.travel.local import LocalMovement

    LocalMovement(desk).open()


def why_no_character(desk: Desk) -> str:
    return "" if desk.selected else "Add a character first."


def why_not_living(desk: Desk) -> str:
    character = desk.selected
    return f"{character.name} is dead." if character and not character.alive else why_no_character(desk)


def why_no_journey(desk: Desk) -> str:
    return "" if desk.campaign.journey else travel.NO_JOURNEY


def why_not_travel(desk: Desk) -> str:
    return travel.why_not_travel(desk.campaign)


def why_not_leave(desk: Desk) -> str:
    return planning.why_not_leave(desk.campaign)


def why_hidden(desk: Desk) -> str:
    return "Not while secrets are hidden (F9)." if desk.hiding else ""
