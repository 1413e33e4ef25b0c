"""The journey ahead, as the map needs it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journey import Position
from tracker.rules.transaction import transact
from tracker.rules.travel import forecast, marching, planning

MOST_CAMPS = 200


class Camp(NamedTuple):
    """Where the party sleeps for a run of nights, tonight being night 1."""

    first: int
    last: int
    where: Position


def _nights(plan: forecast.Itinerary) -> Iterator[tuple[int, int, Fraction]]:
    for stretch in plan.stretches[:-1]:
        if stretch.miles:
            for day in range(1, stretch.days + 1):
                yield stretch.first + day, stretch.first + day, stretch.done_before + stretch.miles * day
        else:
            yield stretch.first + 1, stretch.first + stretch.days, stretch.done_before


def camps(campaign: Campaign) -> list[Camp]:
    """The coming camps that lie on the gazetteer's links."""
    journey, plan = campaign.journey, forecast.itinerary(campaign)
    found: list[Camp] = []
    if journey and plan:
        for _, (first, last, done) in zip(range(MOST_CAMPS), _nights(plan), strict=False):
            where = marching.position_after(journey, done) if first <= limits.DAYS else None
            if found and found[-1].where == where:
                found[-1] = found[-1]._replace(last=last)
            elif where:
                found.append(Camp(first, last, where))
    return found


def why_not_go(campaign: Campaign, place: int) -> str:
    where = marching.position(campaign)
    if not where:
        return "First say where the party is: choose a place, then “The party is here”."
    if where == Position(place):
        return "The party is here."
    return "This is the destination." if campaign.journey and campaign.journey.legs[-1].end == place else ""


def nothing_to_lose(campaign: Campaign) -> bool:
    """Whether a new destination would cost nothing: no miles gone, and no stop, rest or edit of the GM's."""
    journey = campaign.journey
    if not journey:
        return True
    if marching.on_the_road(campaign):
        return False
    try:
        plain = transact(campaign, lambda tx: planning.route(tx, [journey.legs[-1].end], take_boat=True))
    except UserError:
        return False
    return plain.campaign.journey == journey
