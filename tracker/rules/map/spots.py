"""The ruling on what a spot is called: the place that it is near, or how far past one it lies, and its region."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tracker.model import phrases
from tracker.model.campaign import Campaign
from tracker.model.journal import Relation
from tracker.model.journey import Leg, Legs, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Place
from tracker.rules.map import places, wayside
from tracker.rules.travel import legs

NEAR_MILES = 3
TOWNS = ("town", "city")
# The kinds of place on a link that spots are named after. The GM's own have no kind.
_NAMING = ("", "inn", "village", *TOWNS)


class Spot(NamedTuple):
    """How a spot lies to the place of this `name`. Only one that is past or short of it has `miles`.

    A place itself goes without its `region`.
    """

    relation: Relation
    name: str
    miles: Fraction = ZERO
    region: str = ""


class _Landmark(NamedTuple):
    """A place so many miles into a leg. `name` is empty if spots are not named after it."""

    miles: Fraction
    id: int
    name: str
    region: str


_MILES = attrgetter("miles")


def _region(place: Place) -> str:
    """A phrase such as "near Delberz" only tells namesakes apart."""
    return place.region if phrases.shown(place.region) == place.region else ""


@lru_cache(maxsize=64)
def _landmarks(gazetteer: Gazetteer, leg: Leg) -> tuple[_Landmark, ...]:
    """The places on a whole leg, with its ends, in the order of travel."""
    known = places.by_id(gazetteer)

    def end(miles: Fraction, place: int) -> list[_Landmark]:
        return [_Landmark(miles, place, known[place].name, _region(known[place]))] if place else []

    between = (
        _Landmark(
            miles,
            each.id,
            each.name if each.kind in _NAMING else "",
            each.region if each.kind else _region(known[each.id]),
        )
        for miles, each in wayside.along(gazetteer, (leg,))
    )
    return (*end(ZERO, leg.start), *between, *end(leg.miles, leg.end))


def _either_side(landmarks: Sequence[_Landmark], gone: Fraction) -> Sequence[_Landmark]:
    """The last one behind and the next one ahead, where there are such."""
    index = bisect_right(landmarks, gone, key=_MILES)
    return landmarks[max(index - 1, 0) : index + 1]


def _closest(landmarks: Sequence[_Landmark], gone: Fraction) -> _Landmark | None:
    """On a tie, the one behind."""
    return min(_either_side(landmarks, gone), key=lambda each: abs(each.miles - gone), default=None)


def _among(landmarks: Sequence[_Landmark], gone: Fraction) -> Spot | None:
    named = [each for each in landmarks if each.name]
    if not (closest := _closest(named, gone)):
        return None
    if closest.miles == gone:
        return Spot("at", closest.name)
    regional = _closest([each for each in landmarks if each.region], gone)
    region = regional.region if regional else ""
    if abs(closest.miles - gone) <= NEAR_MILES:
        return Spot("near", closest.name, ZERO, region)
    # A leg that the GM typed may have no place behind.
    last = _either_side(named, gone)[0]
    return Spot("past" if last.miles < gone else "short", last.name, abs(gone - last.miles), region)


def at(gazetteer: Gazetteer, where: Position | None) -> Spot | None:
    """None if the position is unknown, or on a leg that has no place at either end."""
    if where and where.leg:
        return _among(_landmarks(gazetteer, where.leg), where.gone)
    return Spot("at", places.name_of(gazetteer, where.place)) if where and where.place else None


def region(gazetteer: Gazetteer, where: Position | None) -> str:
    """That of a place, or of the closest place on a spot's link that has one. Empty if there is none."""
    if where and where.leg:
        closest = _closest([each for each in _landmarks(gazetteer, where.leg) if each.region], where.gone)
        return closest.region if closest else ""
    return _region(places.by_id(gazetteer)[where.place]) if where and where.place else ""


def _as_players_know(gazetteer: Gazetteer, landmark: _Landmark) -> _Landmark:
    """While the campaign's copy of a wayside place is private, they know its name and region as it ships."""
    own = places.by_id(gazetteer).get(landmark.id)
    shipped = wayside.as_shipped(gazetteer, own.id) if own and own.private else None
    return landmark._replace(name=landmark.name and shipped.name, region=shipped.region) if shipped else landmark


def known_to_players(campaign: Campaign, where: Position) -> Spot | None:
    """The spot as the journal may name it: never after a place that the players cannot see just now."""
    gazetteer, known = campaign.gazetteer, places.by_id(campaign.gazetteer)
    on_routes = {place for group in campaign.open_groups for place in legs.places_on(group)}

    def is_known(place: int) -> bool:
        if place not in known or not known[place].private:
            return True
        return not wayside.is_hidden(gazetteer, place) if wayside.points(gazetteer, place) else place in on_routes

    here = _Landmark(ZERO, where.place, places.name_at(gazetteer, where), "")
    landmarks = _landmarks(gazetteer, where.leg) if where.leg else (here,)
    return _among([_as_players_know(gazetteer, each) for each in landmarks if is_known(each.id)], where.gone)


def towns_passed(gazetteer: Gazetteer, way: Legs, first: Fraction, last: Fraction) -> tuple[str, ...]:
    """The wayside towns beyond one milestone and up to another, by the names that the players know."""
    towns = (
        _Landmark(miles, each.id, each.name, each.region)
        for miles, each in wayside.along(gazetteer, way)
        if each.kind in TOWNS and first < miles <= last
    )
    return tuple(_as_players_know(gazetteer, town).name for town in towns)
