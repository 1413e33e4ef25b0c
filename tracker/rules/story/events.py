"""Events and deadlines: when they fall due, and which lie on the road ahead."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import count, takewhile
from operator import attrgetter, itemgetter

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, plots
from tracker.model.base import UserError, with_item
from tracker.model.campaign import Campaign
from tracker.model.events import Event, Occurrence
from tracker.model.group import Group
from tracker.model.journal import Journal
from tracker.model.journey import Journey
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Point
from tracker.rules import calendar
from tracker.rules.map import wayside
from tracker.rules.story import announcements
from tracker.rules.transaction import Transaction
from tracker.rules.travel import departures, forecast, legs

_TIME = attrgetter("day", "point", "repeat", "evening", "after", "delay")


@lru_cache(maxsize=4096)
def _next_weekday(first: int, weekday: int | None) -> int:
    return next(day for day in count(first) if calendar.weekday(day) == weekday)


@lru_cache(maxsize=4096)
def _next_day_of_month(first: int, number: int) -> int:
    # The 33rd falls on the last day of a month that has only 32.
    month = calendar.month(first)
    length = calendar.date(month[-1]).number
    day = month[-1] - length + min(number, length)
    return day if day >= first else _next_day_of_month(month.stop, number)


@lru_cache(maxsize=4096)
def _next_full_moon(first: int, moon: str, seed: int) -> int:
    return next(
        d for d in count(first) if not (calendar.mannslieb(d) if moon == "mannslieb" else calendar.morrslieb(d, seed))
    )


def next_start(event: Event, first: int, seed: int) -> int | None:
    """The first day from this one on which an event begins, leaving out what is dropped or postponed.

    An event without a date has such a day only while its delay is running.
    """
    if event.encounter:
        return None
    start = _next_by_rule(event, first, seed)
    if not event.occurrences and not event.cut_off:
        return start
    if event.repeat == "once":
        return None if event.dropped else start
    left_out = {each.day for each in event.occurrences if each.change in ("dropped", "postponed")}
    while start is not None and start in left_out:
        start = _next_by_rule(event, start + 1, seed)
    added = (each.day for each in event.occurrences if each.change == "added")
    return min((day for day in (start, *added) if day is not None and day >= first), default=None)


def _next_by_rule(event: Event, first: int, seed: int) -> int | None:
    if event.day is None:
        if event.reached is None or event.done is not None or event.reached + event.delay < first:
            return None
        return event.reached + event.delay
    if event.repeat in ("mannslieb", "morrslieb"):
        return _next_full_moon(max(first, event.day), event.repeat, seed)
    if first <= event.day or event.repeat == "once":
        return event.day if first <= event.day else None
    if event.repeat == "week":
        return _next_weekday(first, calendar.weekday(event.day))
    if event.repeat == "month":
        return _next_day_of_month(first, calendar.date(event.day).number or 1)
    return first + (event.day - first) % (calendar.YEAR if event.repeat == "year" else event.every)


def falls_on(event: Event, day: int, seed: int) -> bool:
    """Whether it begins on this day, or still lasts."""
    start = next_start(event, day - event.days + 1, seed)
    return start is not None and start <= day


@lru_cache(maxsize=8)
def _coming(events: tuple[Event, ...], today: int, seed: int) -> list[tuple[int, Event]]:
    dated = ((next_start(event, today, seed), event) for event in events)
    return sorted(((day, event) for day, event in dated if day is not None), key=itemgetter(0))


def coming(campaign: Campaign) -> list[tuple[int, Event]]:
    """Each dated event with the day it next begins, from today, soonest first. The result is shared."""
    return _coming(campaign.events, campaign.day, campaign.seed)


def _waiting(events: tuple[Event, ...]) -> list[tuple[Point, Event]]:
    unreached = (event for event in events if event.own_day is None and event.reached is None)
    return [(event.point, event) for event in unreached if event.point and not event.dropped]


def waiting(campaign: Campaign) -> list[Event]:
    """The events at a point that no group has reached yet, unless they are dropped."""
    return [event for _, event in _waiting(campaign.events)]


@lru_cache(maxsize=64)
def _on_route(events: tuple[Event, ...], gazetteer: Gazetteer, journey: Journey) -> list[tuple[Fraction, Event]]:
    touched = {key for leg in legs.ahead(journey) for key in (leg.ground, leg.end)}
    touched.update(place for _, place in wayside.places_reached(gazetteer, journey.legs))
    near = ((point, event) for point, event in _waiting(events) if (point.ground or point.place) in touched)
    found = ((wayside.miles_to(gazetteer, journey, point), event) for point, event in near)
    return sorted(((miles, event) for miles, event in found if miles is not None), key=itemgetter(0))


def on_route(campaign: Campaign, journey: Journey) -> list[tuple[Fraction, Event]]:
    """The waiting events that a journey will reach, nearest first, each with its miles from the journey's start.

    Not every one `halts` the journey there. The result is shared: do not change it.
    """
    return _on_route(campaign.events, campaign.gazetteer, journey) if _waiting(campaign.events) else []


def arrival_days(campaign: Campaign) -> dict[Event, int]:
    """The waiting events that will be reached, each with the day on which it will be due."""
    found: dict[Event, int] = {}
    for group in campaign.open_groups if waiting(campaign) else ():
        if group.journey and (plan := forecast.itinerary(campaign, group)):
            for miles, event in on_route(campaign, group.journey):
                if (day := plan.day_at(miles)) is not None:
                    found[event] = min(campaign.day + day + event.delay, found.get(event, limits.LAST_DAY))
    return found


def _stays(campaign: Campaign, group: Group) -> Iterator[tuple[int, int, int]]:
    """Each place where the group is or will be, with its first and last day there."""
    journey, plan, where, today = group.journey, forecast.itinerary(campaign, group), legs.position(group), campaign.day
    reached = [(where.place if where else 0, journey.done if journey else ZERO, 0)]
    for miles, place in wayside.places_reached(campaign.gazetteer, journey.legs) if journey else ():
        if plan and miles > reached[0][1] and (day := plan.day_at(miles)) is not None:
            reached.append((place, miles, day))
    for place, miles, first in reached:
        last = plan.day_past(miles) if plan else None
        yield place, today + first, limits.LAST_DAY if last is None else today + last


@lru_cache(maxsize=4)
def _deadlines(events: tuple[Event, ...], today: int, seed: int) -> dict[int, list[tuple[int, Event]]]:
    """The deadlines that are still to be met, soonest first, by their place or else under 0."""
    found = defaultdict(list)
    unmet = (
        (next_start(e, today if e.done is None else max(today, e.done + 1), seed), e) for e in events if e.deadline
    )
    for day, event in sorted(((day, event) for day, event in unmet if day is not None), key=itemgetter(0)):
        found[event.point.place if event.point else 0].append((day, event))
    return found


def unmet_deadlines(campaign: Campaign) -> dict[int, list[tuple[int, Event]]]:
    """Each with its day, soonest first, by their place or else under 0. The result is shared: do not change it."""
    return _deadlines(campaign.events, campaign.day, campaign.seed)


def unplanned_deadlines(campaign: Campaign, group: Group) -> dict[int, list[tuple[int, Event]]]:
    """The `unmet_deadlines` whose place no open group's plan reaches in time. This group may have another plan."""
    found = {place: own for place, own in unmet_deadlines(campaign).items() if place}
    others = (other for other in campaign.open_groups if other.id != group.id)
    for each in (group, *others) if found else ():
        for place, first, last in _stays(campaign, each):
            if place in found:
                # A visit that met an earlier due day does not meet this one too.
                found[place] = [pair for pair in found[place] if pair[0] < first or last <= (pair[1].done or -1)]
    return found


def _before(deadlines: list[tuple[int, Event]], day: int | None) -> list[tuple[int, Event]]:
    return deadlines if day is None else deadlines[: bisect_left(deadlines, day, key=itemgetter(0))]


def _missed(campaign: Campaign, group: Group) -> Iterator[tuple[int, Event]]:
    if group.secret:
        return
    yield from _before(unmet_deadlines(campaign).get(0, []), forecast.arrival(campaign, group))
    for place, deadlines in unplanned_deadlines(campaign, group).items():
        if deadlines:
            yield from _before(deadlines, departures.earliest_after_plan(campaign, group, place))


def missed(campaign: Campaign, group: Group) -> list[tuple[int, Event]]:
    """The deadlines for which this group's plan is late, soonest first.

    One with no place must not fall before the arrival. One with a place is missed if no plan reaches it in time, and
    this one ends too late to set out for it afterwards.
    """
    return sorted(_missed(campaign, group), key=itemgetter(0))


def is_late(campaign: Campaign, group: Group) -> bool:
    """Whether anything is `missed`."""
    return any(_missed(campaign, group))


def _put(tx: Transaction, event: Event) -> None:
    tx.set(events=with_item(tx.campaign.events, event))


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
    return next_start(event, campaign.day, campaign.seed) == campaign.day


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
        if counted and event.point and is_occupied(before, event.point):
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
        announce(tx)


def put_event(tx: Transaction, event: Event) -> None:
    """Add an event, whose id is then 0, or replace one."""
    put_events(tx, [replace(event, id=event.id or tx.new_id("event"))])


def remove_event(tx: Transaction, event: int) -> None:
    """Those that hang on it are fixed to their present dates, if they have any."""
    campaign = tx.campaign
    for gone in (each for each in campaign.events if each.id == event):
        tx.set(events=plots.without(campaign.events, gone, plots.forecast(campaign.events, arrival_days(campaign))))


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


def note_passed_over(tx: Transaction, before: Group) -> None:
    """A correction has moved a group. Write down the events that were on its route and no longer are."""
    after = tx.group(before.id).journey
    still_ahead = {event.id for _, event in on_route(tx.campaign, after)} if after else set()
    for _, event in on_route(tx.campaign, before.journey) if before.journey and not before.secret else ():
        if event.id not in still_ahead:
            tx.log("correction", why="spot_passed_over", about=event.name, id=event.id, group=before.id, private=True)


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
        day = next_start(event, campaign.day, campaign.seed)
        if day is not None and day <= until and day != event.done:
            met[event.id] = replace(event, done=day)
            tx.log("deadline_met", 0, event.name, id=event.id, group=group_id)
    if met:
        tx.set(events=tuple(met.get(event.id, event) for event in campaign.events))


def _unannounced(campaign: Campaign) -> list[Event]:
    """The events that begin today and are not in the journal yet."""
    today = campaign.day
    begun = [event for _, event in takewhile(lambda pair: pair[0] == today, coming(campaign))]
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


def arriving_today(campaign: Campaign, point: Point) -> tuple[Group, Fraction] | None:
    """An open group that will reach a point today, and the miles that it has to go."""
    for group in campaign.open_groups:
        journey = group.journey
        if journey and (miles := wayside.miles_to(campaign.gazetteer, journey, point)) is not None:
            plan = forecast.itinerary(campaign, group)
            if plan and plan.day_at(miles) == 0:
                return group, miles - journey.done
    return None


def is_occupied(campaign: Campaign, point: Point) -> bool:
    """Whether an open group is at a point."""
    spots = (point, *wayside.spots(campaign.gazetteer, point))
    return any(legs.point(where) in spots for where in map(legs.position, campaign.open_groups) if where)


def _waits_for_arrival(campaign: Campaign, event: Event) -> bool:
    if not (event.deadline and event.point and arriving_today(campaign, event.point)):
        return False
    return not is_occupied(campaign, event.point)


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
