"""What the GM has put on the calendar: events, deadlines and weather."""

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError, free_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules import calendar
from tracker.rules.transaction import Transaction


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


def put_event(tx: Transaction, event: Event) -> None:
    """Add an event, whose id is then 0, or replace one."""
    if not event.name.strip():
        raise UserError("An event needs a name.")
    if len(event.name.strip()) > limits.NAME:
        raise UserError(f"An event’s name is at most {limits.NAME} characters.")
    if event.repeat in ("week", "month") and not calendar.date(event.day).number:
        raise UserError(f"A festival is in no {event.repeat}: start the event on another day.")
    events = tx.campaign.events
    tx.set(events=with_item(events, replace(event, id=event.id or free_id(events), name=event.name.strip())))


def remove_event(tx: Transaction, event: int) -> None:
    tx.set(events=without_item(tx.campaign.events, event))
