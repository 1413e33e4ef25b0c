"""The last mornings on which the groups can set out for the places of deadlines."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.rules.map import wayside
from tracker.rules.story import lateness
from tracker.rules.travel import departures, legs


class LeaveBy(NamedTuple):
    """`day` is the last morning to set out for `place`, where the deadline falls on the day `due`."""

    day: int
    due: int
    place: int
    event: Event
    group: Group


def _anyone_in(campaign: Campaign, place: int) -> bool:
    spots = (legs.point(where) for where in map(legs.position, campaign.open_groups) if where)
    return any(place in (spot.place for spot in wayside.spots(campaign.gazetteer, point)) for point in spots)


def by_event(campaign: Campaign, group: Group) -> dict[int, int]:
    """The last morning for each deadline that has a place, by the event's id, unless that morning has gone."""
    found: dict[int, int] = {}
    for place, deadlines in lateness.unmet_deadlines(campaign).items():
        if place and not _anyone_in(campaign, place) and (trip := departures.trip_to(campaign, group, place)):
            mornings = {due: trip.last_morning(due) for due in {due for due, _ in deadlines}}
            found |= {event.id: day for due, event in deadlines if (day := mornings[due]) is not None}
    return found


def _of_group(campaign: Campaign, group: Group, resting: bool) -> Iterator[LeaveBy]:
    unplanned = lateness.unmet_deadlines(campaign) if resting else lateness.unplanned_deadlines(campaign, group)
    for place, deadlines in unplanned.items():
        if not (place and deadlines) or _anyone_in(campaign, place):
            continue
        if not (trip := departures.trip_to(campaign, group, place)):
            continue
        if departures.is_bound_for(campaign, group, place):
            earliest = trip.arrival(departures.next_morning(campaign, group))
        else:
            earliest = departures.earliest_after_plan(campaign, group, place)
        for due, event in deadlines:
            if due >= earliest:
                if (day := trip.last_morning(due)) is not None:
                    yield LeaveBy(day, due, place, event, group)
                break


@lru_cache(maxsize=4)
def coming(campaign: Campaign, resting: bool = False) -> list[LeaveBy]:
    """For each place, the next deadline that no plan meets but that can still be met. Soonest first.

    They are those of the first group, and of any other open one with a player's character. While the open groups are
    `resting`, their plans meet nothing. The result is shared: do not change it.
    """
    if not any(lateness.unmet_deadlines(campaign)):
        return []
    played = {campaign.groups[0].id, *(character.group for character in campaign.living if character.player)}
    found = (each for g in campaign.open_groups if g.id in played for each in _of_group(campaign, g, resting))
    return sorted(found, key=lambda each: each.day)
