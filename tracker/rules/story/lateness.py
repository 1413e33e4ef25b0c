"""The deadlines that are still to be met, and which of them a plan is too late for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.numbers import ZERO
from tracker.rules.map import wayside
from tracker.rules.story import event_days
from tracker.rules.travel import departures, forecast, legs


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
        (event_days.next_start(e, today if e.done is None else max(today, e.done + 1), seed), e)
        for e in events
        if e.deadline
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
