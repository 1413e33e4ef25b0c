"""Events that wait at a point: which lie on the road ahead, and when a group will be there."""

from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.places import Gazetteer, Point
from tracker.rules.map import wayside
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, legs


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


def note_passed_over(tx: Transaction, before: Group) -> None:
    """A correction has moved a group. Write down the events that were on its route and no longer are."""
    after = tx.group(before.id).journey
    still_ahead = {event.id for _, event in on_route(tx.campaign, after)} if after else set()
    for _, event in on_route(tx.campaign, before.journey) if before.journey and not before.secret else ():
        if event.id not in still_ahead:
            tx.log("correction", why="spot_passed_over", about=event.name, id=event.id, group=before.id, private=True)
