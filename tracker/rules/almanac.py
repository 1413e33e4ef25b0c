"""What the GM has put on the calendar: events, deadlines and weather."""

from bisect import bisect_left
from operator import attrgetter

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import Mistake, by_id, free_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.definitions import Weather
from tracker.model.world import Event, Spell
from tracker.rules import calendar
from tracker.rules.table import Table


def falls_on(event: Event, day: int) -> bool:
    if day <= event.day or event.repeat == "once":
        return day == event.day
    if event.repeat == "week":
        return calendar.weekday(day) == calendar.weekday(event.day)
    if event.repeat == "month":
        wanted, number = calendar.date(event.day).number, calendar.date(day).number
        # The 33rd falls on the last day of a month that has only 32.
        return number == wanted or (0 < number < wanted and day == calendar.month(day)[-1])
    return (day - event.day) % (calendar.YEAR if event.repeat == "year" else event.every) == 0


def due(campaign: Campaign, day: int) -> list[Event]:
    return [event for event in campaign.events if falls_on(event, day)]


def next_due(event: Event, first: int) -> int | None:
    """The first day from this one on which the event falls."""
    if first <= event.day or event.repeat == "once":
        return event.day if first <= event.day else None
    if event.repeat in ("days", "year"):
        return first + (event.day - first) % (calendar.YEAR if event.repeat == "year" else event.every)
    return next(day for day in range(first, first + calendar.YEAR) if falls_on(event, day))


def coming(campaign: Campaign) -> list[tuple[int, Event]]:
    """Each event with the day it is next due, from today, soonest first."""
    dated = ((next_due(event, campaign.day), event) for event in campaign.events)
    return sorted(((day, event) for day, event in dated if day is not None), key=lambda pair: pair[0])


def missed(campaign: Campaign, arrives: int | None) -> list[tuple[int, Event]]:
    """The deadlines that pass before the day of arrival."""
    return [(day, e) for day, e in coming(campaign) if e.deadline and (arrives is None or day < arrives)]


def put_event(table: Table, event: Event) -> None:
    """Add an event, whose id is then 0, or replace one."""
    if not event.name.strip():
        raise Mistake("An event needs a name.")
    if len(event.name.strip()) > limits.NAME:
        raise Mistake(f"An event’s name is at most {limits.NAME} characters.")
    if event.repeat in ("week", "month") and not calendar.date(event.day).number:
        raise Mistake(f"A festival is in no {event.repeat}: start the event on another day.")
    events = table.campaign.events
    table.set(events=with_item(events, replace(event, id=event.id or free_id(events), name=event.name.strip())))


def remove_event(table: Table, event: int) -> None:
    table.set(events=without_item(table.campaign.events, event))


def _spell_from(campaign: Campaign, day: int) -> Spell | None:
    """The spell on this day, or else the next."""
    index = bisect_left(campaign.spells, day, key=attrgetter("last"))
    return campaign.spells[index] if index < len(campaign.spells) else None


def weather_on(campaign: Campaign, day: int) -> Weather | None:
    spell = _spell_from(campaign, day)
    return by_id(campaign.rules.weather, spell.weather) if spell and spell.first <= day else None


def weather_changes(campaign: Campaign, day: int) -> int | None:
    """The first day after this one whose weather may differ."""
    spell = _spell_from(campaign, day)
    return None if not spell else spell.first if spell.first > day else spell.last + 1


def set_weather(table: Table, first: int, last: int, weather: int) -> None:
    """Set the weather for a run of days, or with weather 0 clear it."""
    if last < first:
        raise Mistake("The weather’s last day is before its first.")
    spells = [Spell(first, last, weather)] if weather else []
    for spell in table.campaign.spells:
        if spell.first < first:
            spells.append(replace(spell, last=min(spell.last, first - 1)))
        if spell.last > last:
            spells.append(replace(spell, first=max(spell.first, last + 1)))
    table.set(spells=tuple(sorted(spells, key=attrgetter("first"))))
