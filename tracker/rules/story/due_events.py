"""Today's events and deadlines: which still wait, and writing each in the journal when it falls due."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from msgspec.structs import replace

from tracker.model import limits, plots
from tracker.model.base import with_item
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journey import Journey
from tracker.rules.map import wayside
from tracker.rules.story import announcements, event_days, road_events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs


def _put(tx: Transaction, event: Event) -> None:
    tx.set(events=with_item(tx.campaign.events, event))


def fire(tx: Transaction, event: Event, group_id: int) -> None:
    """A group has reached the event's point, or the place of a deadline that is due today."""
    if event.deadline:
        if (event.id, tx.campaign.day) not in announcements.among(tx.entries):
            announcements.write(tx, event, group_id, passed=True)
    elif not event.halts:
        _put(tx, replace(event, reached=tx.campaign.day))
    else:
        _put(tx, replace(event, done=tx.campaign.day))
        announcements.write(tx, event, group_id)
    if event.id in plots.first_steps(tx.campaign.events):
        announce(tx)


@lru_cache(maxsize=2)
def _by_place(events: tuple[Event, ...]) -> dict[int, list[Event]]:
    found = defaultdict(list)
    for event in events:
        if event.deadline and event.point:
            found[event.point.place].append(event)
    return found


def meet_deadlines(tx: Transaction, group_id: int, place: int, until: int = limits.LAST_DAY) -> None:
    """A group is in a place, which meets the next deadline there."""
    campaign, met = tx.campaign, {}
    for event in _by_place(campaign.events).get(place, ()):
        day = event_days.next_start(event, campaign.day, campaign.seed)
        if day is not None and day <= until and day != event.done:
            met[event.id] = replace(event, done=day)
            tx.log("deadline_met", 0, event.name, id=event.id, group=group_id)
    if met:
        tx.set(events=tuple(met.get(event.id, event) for event in campaign.events))


def _unannounced(campaign: Campaign) -> list[Event]:
    """The events that begin today and are not in the journal yet."""
    today = campaign.day
    begun = [event for _, event in takewhile(lambda pair: pair[0] == today, event_days.coming(campaign))]
    made = announcements.made(campaign.journal) if begun else ()
    return [event for event in begun if (event.id, today) not in made]


def awaited(campaign: Campaign) -> list[Event]:
    """Today's deadlines that are not due yet, because a group was on its way to their place this morning."""
    return [event for event in _unannounced(campaign) if event.deadline and event.point and not event.evening]


def tonight(campaign: Campaign) -> list[Event]:
    """The events of this evening that are still to come."""
    return [event for event in _unannounced(campaign) if event.evening]


def due_on_arrival(campaign: Campaign, journey: Journey) -> list[tuple[Fraction, Event]]:
    """Those of the `awaited` deadlines whose place a journey reaches, each with its miles from the journey's start."""
    found = ((wayside.miles_to(campaign.gazetteer, journey, e.point), e) for e in awaited(campaign) if e.point)
    return [(miles, event) for miles, event in found if miles is not None]


def _waits_for_arrival(campaign: Campaign, event: Event) -> bool:
    if not (event.deadline and event.point and road_events.arriving_today(campaign, event.point)):
        return False
    return not road_events.is_occupied(campaign, event.point)


def _announce(tx: Transaction, begun: list[Event]) -> bool:
    today, written = tx.campaign.day, announcements.among(tx.entries) if begun else ()
    due = [event for event in begun if (event.id, today) not in written]
    if fired := {event.id for event in due if event.day is None}:
        tx.set(events=tuple(replace(e, done=today) if e.id in fired else e for e in tx.campaign.events))
    rank = {event.id: index for index, event in enumerate(plots.steps(tx.campaign.events) if fired else ())}
    for event in sorted(due, key=lambda each: rank.get(each.id, -1)):
        announcements.write(tx, event, passed=event.done == today or None)
    return bool(due)


def announce(tx: Transaction) -> bool:
    """Write down the events that begin today and are not in the journal yet. Returns whether there were any.

    A deadline whose place an open group will reach today waits for that, and an evening's event for the evening.
    """
    for group in tx.campaign.open_groups if tx.campaign.events else ():
        if (where := legs.position(group)) and where.place:
            meet_deadlines(tx, group.id, where.place, tx.campaign.day)
    campaign = tx.campaign
    begun = _unannounced(campaign)
    later = {e.id for e in begun if (e.evening and not campaign.evening) or _waits_for_arrival(campaign, e)}
    if later:
        later -= {event_id for event_id, day in announcements.among(tx.entries) if day == campaign.day}
        later |= {event.id for event in plots.followers(campaign.events, later)}
    return _announce(tx, [event for event in begun if event.id not in later])


def unreached(campaign: Campaign, resting: bool = False) -> list[Event]:
    """The `awaited` deadlines whose place nobody will reach today after all."""
    return [event for event in awaited(campaign) if resting or not _waits_for_arrival(campaign, event)]


def announce_unreached(tx: Transaction, resting: bool) -> bool:
    """They are due before the clock moves on. Returns whether there were any."""
    due = _announce(tx, unreached(tx.campaign, resting))
    if due:
        announce(tx)
    return due
