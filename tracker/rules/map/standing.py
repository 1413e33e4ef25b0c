"""Putting a place on a link, and moving it along that link."""

from fractions import Fraction

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journey import Journey, Leg, Legs
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Ground, Place, Point
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing import network, routes
from tracker.rules.routing.routes import Approach
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs


def move(tx: Transaction, place: int, ground: Ground, miles: Fraction) -> None:
    """Stand a place on a link, so many miles from `ground.a`. Stops and groups that are in the place go with it."""
    known = tx.campaign.gazetteer
    if not (link := network.links(known).get(ground)):
        raise UserError(tr("That link is no longer in the gazetteer."))
    if not 0 < miles < link.miles or place in (ground.a, ground.b):
        distance = tx.campaign.units.long(link.miles)
        raise UserError(
            tr("The place must lie between the ends of its link, which is {distance} long.", distance=distance)
        )
    point = Point(0, ground, miles / link.miles)
    on = {at.afloat: at for at in (*wayside.points(known, place), point)}
    gazetteer.edit_place(tx, place, on=tuple(on.values()))


def shortest_road(known: Gazetteer, origin: int, toward: int) -> Legs:
    if origin == toward:
        raise UserError(tr("A link must join two different places."))
    return routes.between(known, [Approach(origin)], [Approach(toward)], routes.SHORTEST)


def planned_road(campaign: Campaign, group_id: int, origin: int, toward: int) -> Legs:
    """The group's own route from one place to another that is still ahead, or else the shortest road."""
    journey, known = campaign.group(group_id).journey, campaign.gazetteer
    reached = [(ZERO, journey.legs[0].from_place), *wayside.places_reached(known, journey.legs)] if journey else []
    ends = [miles for miles, place in reached if place == toward and journey and miles > journey.done]
    starts = [miles for miles, place in reached if place == origin and ends and miles < ends[0]]
    if not journey or not starts:
        return shortest_road(known, origin, toward)
    return legs.split(Journey(legs.split(Journey(journey.legs, ends[0]))[0], starts[-1]))[1]


def _between_ends(known: Gazetteer, leg: Leg, share: Fraction) -> tuple[float, float]:
    a, b = (places.by_id(known)[end] for end in (leg.ground.a, leg.ground.b))
    return round(a.east + (b.east - a.east) * share, 1), round(a.north + (b.north - a.north) * share, 1)


def add(tx: Transaction, text: str, way: Legs, miles: Fraction) -> int:
    """Put a place that is on no link so many miles along a way. It is made if it is new. Returns its id."""
    known, units, road = tx.campaign.gazetteer, tx.campaign.units, Journey(way)
    units.check(miles)
    if miles >= legs.length(road):
        raise UserError(tr("That road is only {distance} long.", distance=units.long(legs.length(road))))
    index, gone = legs.into_leg(road, miles)
    leg, found = way[index], places.look_up(known, text)
    if isinstance(found, Place) and (found.on or found.id in network.measured(known)):
        raise gazetteer.already_there(found)
    if (share := legs.share_at(leg, gone)).denominator == 1 or not leg.ground.a:
        raise UserError(tr("That spot is not between the two ends of a road. Give another distance."))
    gazetteer.add_estimates(tx, (leg,))
    place = gazetteer.place_named(tx, text, way[0].from_place or leg.ground.a, miles)
    move(tx, place, leg.ground, share * network.links(tx.campaign.gazetteer)[leg.ground].miles)
    east, north = _between_ends(tx.campaign.gazetteer, leg, share)
    gazetteer.edit_place(tx, place, east=east, north=north)
    return place
