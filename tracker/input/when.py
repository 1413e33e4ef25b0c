"""When an event happens, as the GM types it: a date, `in 3 days`, `at Delberz`, `mile 50` or `night 3`."""

import re
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from tracker.input import typed_dates
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.numbers import count, show
from tracker.model.places import Point
from tracker.rules import calendar
from tracker.rules.map import gazetteer, places
from tracker.rules.story import events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import camps, legs, planning
from tracker.text.calendar import dates, event_times

EXAMPLES = "12 Sigmarzeit, in 3 days, at Delberz, mile 50 or night 3"

_IN_DAYS = re.compile(r"in (\S+) (?:days?|(weeks?))", re.IGNORECASE)
_MILE = re.compile(r"(?:at )?mile ?([-+0-9.,]\S*)", re.IGNORECASE)
_NIGHT = re.compile(r"(?:on |at )?night ?([-+0-9]\S*)", re.IGNORECASE)
_PLACE = re.compile(r"(?:at|in) (.+)", re.IGNORECASE)
_ON = re.compile("^on ", re.IGNORECASE)
_SYNONYMS = {"today": "in 0 days", "tomorrow": "in 1 day", "tonight": "night 1"}


def _spot(journey: Journey, miles: Fraction) -> Point:
    if miles > legs.length(journey):
        raise UserError(f"The journey is only {count(legs.length(journey), 'mile')} long.")
    if miles <= journey.done:
        raise UserError(f"That spot is not ahead: the group is at mile {show(journey.done)}.")
    return legs.point(legs.position_after(journey, miles))


def _night(campaign: Campaign, group: Group, night: int) -> Point:
    journey, found = planning.under_way(group), camps.camps(campaign, group)
    camp = next((camp for camp in found if camp.first <= night <= camp.last), None)
    if not camp:
        nights = count(found[-1].last if found else 0, "night")
        raise UserError(f"The journey has {nights} ahead, so there is no night {night}.")
    if camp.miles == journey.done:
        raise UserError(f"Night {night} is spent where the group is now. Give a date, or a later night.")
    return _spot(journey, camp.miles)


def read(tx: Transaction, group_id: int, text: str) -> int | Point:
    """A day, or a point by the group's itinerary. A place that only the index has is added to the campaign."""
    campaign, group, typed = tx.campaign, tx.group(group_id), " ".join(text[:400].split())
    typed = _SYNONYMS.get(typed.lower(), typed)
    if match := _IN_DAYS.fullmatch(typed):
        day = campaign.day + numbers.parse_whole(match[1], "The days", 0, limits.FORECAST_DAYS) * (
            calendar.WEEK if match[2] else 1
        )
        if day > limits.LAST_DAY:
            raise UserError(calendar.ENDS)
        return day
    if match := _MILE.fullmatch(typed):
        return _spot(planning.under_way(group), numbers.parse(match[1], "The mile", 0, limits.MILES * limits.LEGS))
    if match := _NIGHT.fullmatch(typed):
        return _night(campaign, group, numbers.parse_whole(match[1], "The night", 1, limits.DAYS))
    if match := _PLACE.fullmatch(typed):
        return Point(gazetteer.resolve(tx, match[1]))
    try:
        return typed_dates.read_date(campaign, _ON.sub("", typed))
    except UserError as error:
        if typed and places.look_up(campaign.gazetteer, typed):
            return Point(gazetteer.resolve(tx, typed))
        raise UserError(f"{error} Say when as in {EXAMPLES}." if typed else f"Say when, as in {EXAMPLES}.") from None


def put_event(tx: Transaction, group_id: int, event: Event, when: str | None, deadline_place: str = "") -> None:
    """Add or replace an event, due as `when` says."""
    events.put_event(tx, timed(tx, group_id, event, when, deadline_place))


def timed(tx: Transaction, group_id: int, event: Event, when: str | None, deadline_place: str) -> Event:
    """The event, due as `when` says, or with None as it was. A deadline may name a place."""
    if when is not None:
        due = read(tx, group_id, when)
        if not isinstance(due, Point) and due < tx.campaign.day and event.repeat == "once":
            # A date with no year means the next such day.
            with suppress(UserError):
                due = typed_dates.parse(_ON.sub("", when.strip()), tx.settings.weekday_shift, due // calendar.YEAR + 1)
        event = replace(event, day=None, point=due) if isinstance(due, Point) else replace(event, day=due)
    if event.day is not None:
        named = event.deadline and deadline_place.strip()
        event = replace(event, point=Point(gazetteer.resolve(tx, deadline_place)) if named else None)
    return event


def typed(campaign: Campaign, group: Group, event: Event) -> str:
    """What a When field shows. A spot that the group's route does not pass can be described, but not typed."""
    point = event.point
    if event.day is not None or not point:
        return dates.plain(event.day or 0)
    if not point.ground:
        return f"at {places.label(campaign.gazetteer, point.place)}"
    miles = legs.miles_to(group.journey, point) if group.journey else None
    return event_times.where(campaign, point) if miles is None else f"mile {show(miles)}"
