"""Where a group will sleep on the nights ahead."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, repeat
from typing import NamedTuple

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.rules.travel import forecast, legs

MOST_CAMPS = 200


class Camp(NamedTuple):
    """Where the group sleeps for a run of nights, tonight being night 1, and the journey's miles to there."""

    first: int
    last: int
    where: Position
    miles: Fraction


def _nights(plan: forecast.Itinerary) -> Iterator[tuple[int, int, Fraction]]:
    for stretch in plan.stretches[:-1]:
        if stretch.miles:
            for day in range(1, stretch.days + 1):
                yield stretch.first + day, stretch.first + day, stretch.done_before + stretch.miles * day
        else:
            yield stretch.first + 1, stretch.first + stretch.days, stretch.done_before


def nights(campaign: Campaign, group: Group) -> Iterator[tuple[int, Fraction]]:
    """Each night ahead on the way, tonight being night 1, with the journey's miles to where it is spent."""
    plan = forecast.itinerary(campaign, group)
    for first, last, done in _nights(plan) if plan else ():
        yield from zip(range(first, last + 1), repeat(done))


def tonight(campaign: Campaign, group: Group) -> Fraction | None:
    """The journey's miles at the end of today, which may be the day of arrival."""
    plan = forecast.itinerary(campaign, group)
    return today.done_before + today.miles if plan and (today := plan.on(0)) else None


def camps(campaign: Campaign, group: Group) -> list[Camp]:
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    found: list[Camp] = []
    for first, last, done in islice(_nights(plan), MOST_CAMPS) if plan else ():
        if found and found[-1].miles == done:
            found[-1] = found[-1]._replace(last=last)
        elif journey and first <= limits.DAYS:
            found.append(Camp(first, last, legs.position_after(journey, done), done))
    return found
