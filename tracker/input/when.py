"""When an event happens, as the GM types it: a date, `tonight`, `at Delberz`, `mile 50` or `3 days after Murder`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.input import typed_dates, when_forms
from tracker.input.when_forms import Counted
from tracker.language import tr, tr_context
from tracker.model import limits, numbers, typed_words
from tracker.model.base import UserError, by_id, fold
from tracker.model.campaign import Campaign
from tracker.model.distances import KILOMETRES, MILES, Units
from tracker.model.events import Event, Repeat
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.places import Point
from tracker.rules import calendar
from tracker.rules.map import gazetteer, places
from tracker.rules.story import events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning
from tracker.text import figures
from tracker.text.calendar import dates, event_times

EXAMPLE_DATE = "12 Sigmarzeit"  # not shown
_EXAMPLE_PLACE = "Delberz"  # not shown
_DECIMALS = 2
_REPEATS: dict[typed_words.TimeUnit, Repeat] = {"weeks": "week", "months": "month", "years": "year"}
# A misspelt name is compared with only the latest events, to keep each key quick.
_MOST_COMPARED = 200

# The events that a When may name, by their folded names.
Named = Mapping[str, Sequence[Event]]


class Timing(NamedTuple):
    """What a When says, as the fields of an event."""

    day: int | None = None
    point: Point | None = None
    after: int = 0
    delay: int = 0
    evening: bool = False
    repeat: Repeat = "once"
    every: int = 1


@lru_cache(maxsize=2)
def by_name(prepared: tuple[Event, ...]) -> Named:
    found = defaultdict(list)
    for event in prepared:
        if not event.encounter:
            found[fold(event.name)].append(event)
    return dict(found)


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


def _event_name(named: Named, typed: str) -> str:
    """The folded name of the event that is typed, perhaps inflected. Empty if there is none."""
    return next((name for name in map(fold, typed_words.plain_names(typed)) if name in named), "")


def _place_name(campaign: Campaign, typed: str) -> str:
    """The name of the place that is typed, perhaps inflected. Empty if there is none."""
    return next(
        (name for name in typed_words.plain_names(typed) if name and places.look_up(campaign.gazetteer, name)), ""
    )


def _event(named: Named, name: str) -> Event:
    found = named.get(_event_name(named, name), ())
    if len(found) > 1:
        raise UserError(tr("Several events are called “{name}”. Rename one of them first.", name=name))
    if found and found[0].repeat != "once":
        raise UserError(tr("Only an event that happens once can have others after it: {event}.", event=found[0].name))
    if found:
        return found[0]
    for close in get_close_matches(fold(name), list(named)[-_MOST_COMPARED:], 1):
        message = tr("There is no event called “{name}”. Did you mean “{other}”?")
        raise UserError(message.format(name=name, other=named[close][0].name))
    raise UserError(tr("There is no event called “{name}”.", name=name))


def _arrival(tx: Transaction, group: Group, name: str) -> Point:
    """The place or spot that is named, or else where the group is going."""
    if name:
        return _point(tx, group, *when_forms.recognise(name))
    if not group.journey:
        example = event_times.after_reaching(2, _EXAMPLE_PLACE)
        raise UserError(tr("No journey is under way, so name the place, as in “{example}”.", example=example))
    return legs.point(legs.destination(group.journey))


def _counted(tx: Transaction, group: Group, readings: list[Counted], named: Named) -> Timing:
    """The days are counted from an event if one has that name, and else from an arrival or a date."""
    counted = next((each for each in readings if not each.reaching and _event_name(named, each.name)), readings[0])
    days, name = counted.unit * numbers.parse_whole(counted.number, tr("The days"), 0, limits.DAYS), counted.name
    if not counted.reaching and not _event_name(named, name):
        with suppress(UserError):
            return Timing(min(_day(tx.campaign, name) + days, limits.LAST_DAY))
        counted = counted._replace(reaching=bool(_place_name(tx.campaign, name)))
    if counted.reaching:
        return Timing(point=_arrival(tx, group, name), delay=days)
    earlier = _event(named, name)
    return Timing(after=earlier.id, delay=days, evening=earlier.evening and not days)


def _point(tx: Transaction, group: Group, form: when_forms.WhenForm, part: str) -> Point:
    if form not in ("mile", "km"):
        return Point(gazetteer.resolve(tx, _place_name(tx.campaign, part) or part))
    journey, units = planning.under_way(group), KILOMETRES if form == "km" else MILES
    return _spot(journey, units.read(part, tr("The distance"), most=limits.MILES * limits.LEGS, zero=True), units)


def _day(campaign: Campaign, text: str, ahead: bool = True) -> int:
    """With `ahead`, a date with no year means the next such day."""
    day = typed_dates.read_date(campaign, text)
    if ahead and day < campaign.day:
        with suppress(UserError):
            return typed_dates.parse(text, campaign.settings.weekday_shift, day // calendar.YEAR + 1)
    return day


def _repeating(campaign: Campaign, period: str) -> Timing | None:
    """`every Festag` or `every 3 days`, which first comes one such period from today."""
    if typed_dates.weekday_named(period):
        return Timing(_day(campaign, period), repeat="week")
    if not (length := typed_words.length(period)):
        return None
    if length.number == "1" and length.unit in _REPEATS:
        return Timing(typed_dates.later(campaign.day, *length), repeat=_REPEATS[length.unit])
    days = numbers.parse_days(period, tr("The days between"), 1, limits.DAYS)
    return Timing(typed_dates.later(campaign.day, str(days), "days"), repeat="days", every=days)


def _timing(tx: Transaction, group: Group, typed: str, named: Named, ahead: bool) -> Timing:
    campaign, (form, part) = tx.campaign, when_forms.recognise(typed)
    # The plus of `in +2 days` is a sign, and adds nothing to an event.
    if not part.startswith("+") and (readings := when_forms.counted(typed)):
        return _counted(tx, group, readings, named)
    if repeating := _repeating(campaign, when_forms.period(typed)):
        return repeating
    if holy := typed_dates.next_holy_day(part, campaign.day + (form == "next")):
        return Timing(holy.day, evening=holy.evening)
    if form == "night":
        night = numbers.parse_whole(part, tr("The night"), 1, limits.DAYS)
        return Timing(_day(campaign, dates.days_away(night - 1)), evening=True)
    if form in ("mile", "km"):
        return Timing(point=_point(tx, group, form, part))
    try:
        return Timing(_day(campaign, typed, ahead))
    except UserError as error:
        if form not in ("place", "other"):
            raise
        if _place_name(campaign, part):
            return Timing(point=_point(tx, group, form, part))
        if when_forms.is_relative(typed) or fold(typed) in named:
            example = event_times.after_event(
                3, typed if fold(typed) in named else tr_context("name of an event", "Ambush")
            )
            raise UserError(
                tr("Count whole days forwards from an event, as in “{example}”.", example=example)
            ) from None
        if when_forms.is_span(typed):
            spans = (dates.days_away(3), when_forms.weeks_away(2), when_forms.months_away(1), event_times.on_night(1))
            message = tr("Time is counted in days, weeks or months, as in {examples}.")
            raise UserError(message.format(examples=figures.listed(spans, last="or"))) from None
        if form == "place":
            return Timing(point=_point(tx, group, form, part))
        advice = tr("Say when, as in {examples}.", examples=examples(campaign.units))
        raise UserError(f"{error} {advice}" if typed else advice) from None


def read(tx: Transaction, group_id: int, text: str, named: Named | None = None, ahead: bool = True) -> Timing:
    """A spot is found by the group's itinerary. A place that only the index has is added to the campaign."""
    group, typed = tx.group(group_id), " ".join(text[:400].split())
    named = by_name(tx.campaign.events) if named is None else named
    try:
        # The whole text comes first, as a name may end with a word such as Night.
        return _timing(tx, group, typed, named, ahead)
    except UserError:
        if not (part := when_forms.time_of_day(typed)):
            raise
    return _timing(tx, group, part[0], named, ahead)._replace(evening=part[1])


def put_event(tx: Transaction, group_id: int, event: Event, when: str | None, deadline_place: str = "") -> None:
    """Add or replace an event, due as `when` says."""
    events.put_event(tx, timed(tx, group_id, event, when, deadline_place))


def timed(
    tx: Transaction, group_id: int, event: Event, when: str | None, deadline_place: str, named: Named | None = None
) -> Event:
    """The event, due as `when` says, or with None as it was. A deadline may name a place."""
    if when is not None:
        timing = read(tx, group_id, when, named, ahead=event.repeat == "once")
        if timing.repeat == "once":
            timing = timing._replace(repeat=event.repeat, every=event.every)
        event = replace(event, **timing._asdict())
    if event.day is not None:
        goal = event.deadline and deadline_place.strip()
        event = replace(event, point=Point(gazetteer.resolve(tx, deadline_place)) if goal else None)
    return event


def _point_typed(campaign: Campaign, group: Group, point: Point, delay: int) -> str:
    if not point.ground:
        label = places.label(campaign.gazetteer, point.place)
        return event_times.after_reaching(delay, label) if delay else event_times.at_place(label)
    miles = legs.miles_to(group.journey, point) if group.journey else None
    spot = event_times.where(campaign, point) if miles is None else campaign.units.mark(miles, _DECIMALS)
    return event_times.after_reaching(delay, spot) if delay else spot


def typed(campaign: Campaign, group: Group, event: Event) -> str:
    """What a When field shows. A spot that the group's route does not pass can be described, but not typed."""
    if event.after:
        text = event_times.after_event(event.delay, by_id(campaign.events, event.after).name)
    elif event.day is None and event.point:
        text = _point_typed(campaign, group, event.point, event.delay)
    else:
        text = dates.plain(event.day or 0)
    return event_times.in_the_evening(text) if event.evening else text
