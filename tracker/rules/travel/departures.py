"""When a group would have to set out for a place, to be there by some day."""

from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Point
from tracker.rules.map import wayside
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop
from tracker.rules.travel import forecast, legs


class Trip(NamedTuple):
    """A journey that a group might make, on any morning from today on."""

    campaign: Campaign
    group: Group
    journey: Journey

    def arrival(self, morning: int) -> int:
        """The day on which it would arrive, or one after the calendar's end."""
        waiting = replace(self.journey, rest_days=morning - self.campaign.day)
        arrives = forecast.arrival(self.campaign, replace(self.group, journey=waiting))
        return limits.LAST_DAY + 1 if arrives is None else arrives

    def last_morning(self, due: int) -> int | None:
        """None if even the next morning is too late, or the day is beyond the forecast."""
        first = next_morning(self.campaign, self.group)
        if due - first >= limits.DAYS or (spare := due - self.arrival(first)) < 0:
            return None
        # The trip usually takes as long whenever it starts. Weather and illness may change that.
        if self.arrival(first + spare) <= due < self.arrival(first + spare + 1):
            return first + spare
        return first + bisect_right(range(first, due + 1), due, key=self.arrival) - 1


def next_morning(campaign: Campaign, group: Group) -> int:
    """Today, unless its morning has gone."""
    return campaign.day + bool(campaign.hour or group.today.stopped)


def first_free_morning(campaign: Campaign, group: Group) -> int | None:
    """The first morning after the group's plan ends, if it ever does."""
    if not group.journey:
        return next_morning(campaign, group)
    arrives = forecast.arrival(campaign, group)
    return None if arrives is None else arrives + 1


def is_bound_for(campaign: Campaign, group: Group, place: int) -> bool:
    """Whether the group's journey ends in the place or passes it."""
    return bool(group.journey and wayside.miles_to(campaign.gazetteer, group.journey, Point(place)) is not None)


@lru_cache(maxsize=256)
def trip_to(campaign: Campaign, group: Group, place: int) -> Trip | None:
    """By the shortest road with the present means, and from the destination of a group that is going elsewhere.

    None if no way is known.
    """
    plan, start = group.journey, group
    if plan and not is_bound_for(campaign, group, place):
        start = replace(group, position=legs.end_of(group, plan), journey=None)
    with suppress(UserError):
        way = rerouting.through(campaign, start, [Stop(Position(place))], rerouting.as_planned(campaign, group))
        if start.journey:
            journey = replace(start.journey, legs=way, done=ZERO)
        else:
            # Long hours and delays belong to one journey, and do not carry over to the next.
            journey = Journey(way, carry=plan.carry, rides=plan.rides) if plan else Journey(way)
        return Trip(campaign, start, journey)
    return None


def earliest_after_plan(campaign: Campaign, group: Group, place: int) -> int:
    """The first day on which the group could be in a place once its plan has ended.

    If no way is known, the trip is taken to need no time, so that nothing is called late on a guess.
    """
    morning = first_free_morning(campaign, group)
    if morning is None:
        return limits.LAST_DAY + 1
    trip = trip_to(campaign, group, place)
    return trip.arrival(morning) if trip else morning
