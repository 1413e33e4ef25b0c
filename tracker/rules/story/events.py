"""Adding, changing and removing events and deadlines."""

from collections.abc import Sequence
from functools import reduce
from operator import attrgetter

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers, plots
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.events import Event, Occurrence
from tracker.model.journal import Journal
from tracker.rules import calendar
from tracker.rules.story import announcements, due_events, event_days, road_events
from tracker.rules.transaction import Transaction

_TIME = attrgetter("day", "point", "repeat", "evening", "after", "delay")


def same_time(first: Event, second: Event) -> bool:
    return _TIME(first) == _TIME(second)


def put_off(event: Event, days: int) -> Event:
    """A one-off event, that many days later. A deadline that is met stays met, and a point stays reached."""
    event = replace(event, encounter=False)
    if event.day is not None:
        return replace(event, day=event.day + days, done=event.day + days if event.done == event.day else None)
    reached = event.done if event.reached is None else event.reached
    return replace(event, delay=event.delay + days, reached=reached, done=None)


def _as_edited(old: Event, new: Event, journal: Journal) -> Event:
    """The edited event, with what play has recorded of the old one, as far as that still applies."""
    # Sharing the event, or making it private, overrules what was decided for single occurrences.
    overruled = old.private != new.private
    kept = [replace(o, told=None) if overruled and o.told == new.private else o for o in old.occurrences]
    if same_time(old, new):
        new = replace(new, done=old.done, reached=old.reached, encounter=old.encounter, occurrences=())
        return reduce(Event.with_occurrence, kept, new)
    # The days are still counted from the arrival that has been made.
    counts_on = new.day is None and new.point and new.point == old.point and not new.halts
    new = replace(new, done=None, reached=old.reached if counts_on else None, encounter=False, occurrences=())
    happened = (old.id, old.own_day) in announcements.made(journal)
    for each in kept:
        day = each.day if each.day is not None else old.own_day if happened else new.own_day
        new = new.with_occurrence(Occurrence(new.occurrence(day).day, line=each.line, told=each.told))
    return new


def well_formed(event: Event) -> Event:
    """The event without what its kind of time has no use for. Raises a UserError if it could never be due."""
    name = event.name.strip()
    if not name:
        raise UserError(tr("An event needs a name."))
    if len(name) > limits.NAME:
        raise UserError(tr("An event’s name is at most {limit} characters.", limit=limits.NAME))
    if len(event.notes) > limits.TEXT:
        raise UserError(tr("An event’s notes are at most {limit} characters.", limit=numbers.grouped(limits.TEXT)))
    event = replace(event, name=name, cut_off=False)
    if event.day is None:
        if not (event.point or event.after):
            raise UserError(tr("Say when or where the event happens."))
        if event.deadline:
            raise UserError(tr("A deadline needs a date."))
        return replace(event, repeat="once", days=1, point=None if event.after else event.point)
    if event.point and not (event.deadline and event.point.place):
        raise UserError(tr("Only a deadline has both a date and a place."))
    if event.repeat in ("week", "month") and not calendar.date(event.day).number:
        raise UserError(tr("A festival is in no week or month: start the event on another day."))
    return replace(event, after=0, delay=0)


def call_off(tx: Transaction, event_ids: set[int]) -> None:
    """Take these scenes out of the journal if they are due, with the steps that came due together with them."""
    due = {entry.id for entry in announcements.still_due(tx.campaign)}
    carried = {event.id for event in plots.followers(tx.campaign.events, event_ids & due, lambda e: e.id in due)}
    announcements.withdraw(tx, event_ids | carried)
    if carried:
        tx.set(events=tuple(replace(e, done=None) if e.id in carried else e for e in tx.campaign.events))


def _begins_today(campaign: Campaign, event: Event) -> bool:
    return event_days.next_start(event, campaign.day, campaign.seed) == campaign.day


def put_events(tx: Transaction, events: Sequence[Event]) -> None:
    """Add or replace events that have their ids, and may hang on one another in any order.

    One that is moved can fire again, even today. A scene that is moved while it is due has not happened.
    """
    before, events = tx.campaign, [well_formed(event) for event in events]
    old = {event.id: event for event in before.events}
    moved = {event.id for event in events if event.id not in old or not same_time(old[event.id], event)}
    dated = (event for event in events if event.day is not None and (before.evening or not event.evening))
    call_off(tx, (moved & old.keys()) - {event.id for event in dated if _begins_today(before, event)})
    known = {event.id: event for event in tx.campaign.events}
    for event in events:
        was = known.get(event.id)
        event = _as_edited(was, event, tx.campaign.journal) if was else replace(event, done=None, reached=None)
        counted = event.id in moved and event.day is None and event.reached is None and not event.halts
        if counted and event.point and road_events.is_occupied(before, event.point):
            event = replace(event, reached=before.day)
        known[event.id] = event
    after = tuple(known.values())
    if plots.unfounded(after):
        raise UserError(tr("That would make a loop, in which an event comes after itself."))
    if repeating := plots.on_a_repeat(after):
        raise UserError(
            tr("Only an event that happens once can have others after it: {event}.", event=repeating[0].name)
        )
    tx.set(events=after)
    put = {event.id for event in events}
    if any(_begins_today(before, event) for event in tx.campaign.events if event.id in put or event.after):
        due_events.announce(tx)


def put_event(tx: Transaction, event: Event) -> None:
    """Add an event, whose id is then 0, or replace one."""
    put_events(tx, [replace(event, id=event.id or tx.new_id("event"))])


def remove_event(tx: Transaction, event: int) -> None:
    """Those that hang on it are fixed to their present dates, if they have any."""
    campaign = tx.campaign
    for gone in (each for each in campaign.events if each.id == event):
        tx.set(
            events=plots.without(
                campaign.events, gone, plots.forecast(campaign.events, road_events.arrival_days(campaign))
            )
        )
