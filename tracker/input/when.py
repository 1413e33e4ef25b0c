"""When an event happens, as the GM types it: a date, `in 3 days`, `at Delberz`, `mile 50` or `night 3`."""

from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from tracker.input import typed_dates, when_forms
from tracker.language import tr, tr_count
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.distances import KILOMETRES, MILES, Units
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.places import Point
from tracker.rules import calendar
from tracker.rules.map import gazetteer, places
from tracker.rules.story import events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import camps, legs, planning
from tracker.text import figures
from tracker.text.calendar import dates, event_times

EXAMPLE_DATE = "12 Sigmarzeit"  # not shown
_EXAMPLE_PLACE = "Delberz"  # not shown
_DECIMALS = 2


def examples(units: Units) -> str:
    """`12 Sigmarzeit, in 3 days, at Delberz, mile 50 or night 3`."""
    place, spot, night = event_times.at_place(_EXAMPLE_PLACE), units.mark(50, 0), event_times.on_night(3)
    return figures.listed((EXAMPLE_DATE, dates.days_away(3), place, spot, night), last="or")


def _spot(journey: Journey, miles: Fraction, units: Units) -> Point:
    length = legs.length(journey)
    # The end of the journey may be shown rounded up, and must still read back.
    if miles > length and units.number(miles, _DECIMALS) != units.number(length, _DECIMALS):
        raise UserError(tr("The journey is only {distance} long.", distance=units.long(length, _DECIMALS)))
    miles = min(miles, length)
    if miles <= journey.done:
        # Translators: the spot is such as “mile 50”.
        raise UserError(tr("That spot is not ahead: the group is at {spot}.", spot=units.mark(journey.done, _DECIMALS)))
    return legs.point(legs.position_after(journey, miles))


def _night(campaign: Campaign, group: Group, night: int) -> Point:
    journey, found = planning.under_way(group), camps.camps(campaign, group)
    camp = next((camp for camp in found if camp.first <= night <= camp.last), None)
    if not camp:
        raise UserError(
            tr_count(
                "The journey has {count} night ahead, so there is no night {number}.",
                "The journey has {count} nights ahead, so there is no night {number}.",
                found[-1].last if found else 0,
                number=night,
            )
        )
    if camp.miles == journey.done:
        raise UserError(
            tr("Night {number} is spent where the group is now. Give a date, or a later night.", number=night)
        )
    return _spot(journey, camp.miles, campaign.units)


def read(tx: Transaction, group_id: int, text: str) -> int | Point:
    """A day, or a point by the group's itinerary. A place that only the index has is added to the campaign."""
    campaign, group, typed = tx.campaign, tx.group(group_id), " ".join(text[:400].split())
    form, part = when_forms.recognise(typed)
    if form in typed_dates.STEPS:
        return typed_dates.read_date(campaign, typed)
    match form:
        case "mile" | "km":
            journey, units = planning.under_way(group), KILOMETRES if form == "km" else MILES
            miles = units.read(part, tr("The distance"), most=limits.MILES * limits.LEGS, zero=True)
            return _spot(journey, miles, units)
        case "night":
            return _night(campaign, group, numbers.parse_whole(part, tr("The night"), 1, limits.DAYS))
    try:
        return typed_dates.read_date(campaign, typed)
    except UserError as error:
        if form == "place" or (typed and places.look_up(campaign.gazetteer, typed)):
            return Point(gazetteer.resolve(tx, part))
        advice = tr("Say when, as in {examples}.", examples=examples(campaign.units))
        raise UserError(f"{error} {advice}" if typed else advice) from None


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
                due = typed_dates.parse(when, tx.settings.weekday_shift, due // calendar.YEAR + 1)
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
        return event_times.at_place(places.label(campaign.gazetteer, point.place))
    miles = legs.miles_to(group.journey, point) if group.journey else None
    return event_times.where(campaign, point) if miles is None else campaign.units.mark(miles, _DECIMALS)
