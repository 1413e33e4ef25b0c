"""What can be done with one day. The ticker and the calendar offer the same menu."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_count
from tracker.model import limits, numbers
from tracker.rules import weather
from tracker.rules.transaction import Goal
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.day import changes
from tracker.ui.widgets.controls import Menu

# Any further kinds of weather are in the dialog, so that the menu fits a small screen.
_MOST_KINDS = 12
_TOO_FAR = tr_count(
    "One advance is at most {number} day.",
    "One advance is at most {number} days.",
    limits.DAYS_PER_ADVANCE,
    number=numbers.grouped(limits.DAYS_PER_ADVANCE),
)


def why_too_far(days_ahead: int) -> str:
    return _TOO_FAR if days_ahead > limits.DAYS_PER_ADVANCE else ""


def pop_up(controller: Controller, day: int, parent: QWidget, at: QPoint) -> None:
    """`at` is in the parent's pixels."""
    Menu(parent, partial(fill, controller, day)).pop_up_once(parent.mapToGlobal(at))


def fill(controller: Controller, day: int, menu: Menu) -> None:
    _add_moves(controller, day, menu)
    menu.add(tr("Add an event…"), partial(day_commands.add_event_at, controller, dates.plain(day)))
    menu.addSeparator()
    _add_weather(controller, day, menu)


def _add_moves(controller: Controller, day: int, menu: Menu) -> None:
    ahead, date = day - controller.campaign.day, situation.near_date(controller.campaign, day)
    if ahead > 0:
        for text, resting in ((tr("Advance to {date}", date=date), False), (tr("Rest until {date}", date=date), True)):
            goal = Goal("day", day, resting=resting)
            menu.add(text, partial(day_commands.advance_to, controller, goal), why_too_far(ahead))
        return
    if not ahead:
        menu.add(tr("Rest today"), partial(day_commands.rest, controller))
    morning = next((morning for morning in controller.document.mornings if morning.day == day), None)
    text = tr("Go back to the morning of {date}", date=date) if ahead else tr("Go back to this morning")
    if morning:
        menu.add(text, partial(controller.guard, partial(changes.go_back_to, controller, morning)))
    else:
        menu.add(text, lambda: None, tr("That morning has not been kept."))


def _add_weather(controller: Controller, day: int, menu: Menu) -> None:
    sky, put = weather.sky(controller.campaign), partial(changes.put_weather, controller, day, day)
    for kind in sky.kinds[:_MOST_KINDS]:
        choose = partial(controller.guard, partial(put, kind.id))
        menu.add(situation.weather_name(kind), choose, checked=kind == sky.on(day))
    if sky.is_set(day):
        menu.add(tr("Remove the weather that is set"), partial(controller.guard, partial(put, 0)))
    menu.add(tr("Weather for several days…"), partial(day_commands.set_weather_on, controller, day))
