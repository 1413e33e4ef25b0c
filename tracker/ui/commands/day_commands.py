"""What the Day menu does."""

from datetime import date

from tracker.language import tr, tr_context
from tracker.model.events import Event
from tracker.rules import clock, goals
from tracker.rules.story import encounters, notes
from tracker.rules.transaction import Goal
from tracker.text import situation
from tracker.text.calendar import dates, goal_words
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import advancing


def next_day(controller: Controller) -> None:
    controller.perform(tr("Next day"), clock.next_day, **advancing.stops(controller))


def advance_to(controller: Controller, goal: Goal) -> None:
    label = goal_words.undo_label(controller.campaign, goal)
    controller.perform(label, goals.pursue, goal, **advancing.stops(controller))


def go_on(controller: Controller) -> None:
    """Go on to the goal of an interrupted advance. With none, this is Next day."""
    if goal := advancing.pending_goal(controller):
        advance_to(controller, goal)
    else:
        next_day(controller)


def go_on_text(controller: Controller) -> str:
    """What `go_on` will do, such as `Go on to 12 Pflugzeit`. It is empty when no goal is pending."""
    goal = advancing.pending_goal(controller)
    return goal_words.go_on(controller.campaign, goal) if goal else ""


def rest(controller: Controller) -> None:
    controller.perform(tr_context("undo step", "Rest"), clock.rest, **advancing.stops(controller))


def advance(controller: Controller) -> None:
    from tracker.ui.day.time_dialogs import AdvanceDialog

    AdvanceDialog(controller).open()


def go_back(controller: Controller) -> None:
    from tracker.ui.day.go_back import GoBackDialog

    GoBackDialog(controller).open()


def correct_date(controller: Controller) -> None:
    from tracker.ui.day.time_dialogs import DateDialog

    DateDialog(controller).open()


def begin_game_night(controller: Controller) -> None:
    if controller.perform(tr("Start game night"), notes.begin_game_night, date.today().isoformat()):
        controller.said.emit(tr("A new game night begins on {date}.", date=situation.date(controller.campaign)))


def end_night(controller: Controller) -> None:
    from tracker.ui.day.end_night import EndNightDialog

    EndNightDialog(controller).open()


def add_event(controller: Controller) -> None:
    add_event_at(controller, dates.plain(controller.campaign.day))


def add_event_at(controller: Controller, when_typed: str) -> None:
    from tracker.ui.calendar.event_dialog import EventDialog

    EventDialog(controller, when_typed).open()


def edit_event(controller: Controller, event: Event, day: int | None = None) -> None:
    from tracker.input import when
    from tracker.ui.calendar.event_dialog import EventDialog

    EventDialog(controller, when.typed(controller.campaign, controller.group, event), event, day).open()


def roll_encounter(controller: Controller) -> None:
    controller.perform(tr("Roll an encounter"), encounters.roll_now, controller.group.id)


def set_weather(controller: Controller) -> None:
    set_weather_on(controller, controller.campaign.day)


def set_weather_on(controller: Controller, day: int) -> None:
    from tracker.ui.calendar.weather_dialog import WeatherDialog

    WeatherDialog(controller, day).open()
