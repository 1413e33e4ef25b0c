"""Editing the gazetteer."""

import math
from fractions import Fraction
from typing import Any, TypeVar

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError, by_id, by_name, free_id, with_item, without_item
from tracker.model.places import Gazetteer, Link, MapPicture, Place
from tracker.rules.transaction import Transaction

# The miles that a new picture covers at least.
LEAST_SPAN = 100

Pinned = TypeVar("Pinned", Place, MapPicture)


def _set(tx: Transaction, /, **changes: Any) -> None:
    tx.set(gazetteer=replace(tx.campaign.gazetteer, **changes))


def _on_the_map(east: float, north: float) -> None:
    if max(abs(east), abs(north)) > limits.MILES:
        raise UserError(f"The map ends {limits.MILES:,} miles from its middle.")


def _put_place(tx: Transaction, place: Place) -> None:
    places = tx.campaign.gazetteer.places
    place = replace(place, name=place.name.strip())
    if not place.name:
        raise UserError("A place needs a name.")
    _on_the_map(place.east, place.north)
    if (other := by_name(places, place.name)) and other.id != place.id:
        raise UserError(f"There is already a place called {other.name}.")
    _set(tx, places=with_item(places, place))


def add_place(tx: Transaction, name: str, east: float, north: float) -> None:
    places = tx.campaign.gazetteer.places
    if len(places) >= limits.PLACES:
        raise UserError(f"The gazetteer holds at most {limits.PLACES:,} places.")
    _put_place(tx, Place(free_id(places), name, east, north))


def edit_place(tx: Transaction, /, place: int, **changes: Any) -> None:
    _put_place(tx, replace(by_id(tx.campaign.gazetteer.places, place), **changes))


def remove_place(tx: Transaction, place: int) -> None:
    """Remove a place and its links. Legs through it stay in the journey, as legs of the GM's own."""
    campaign = tx.campaign
    gazetteer, journey, location = campaign.gazetteer, campaign.journey, campaign.location
    links = tuple(link for link in gazetteer.links if place not in (link.a, link.b))
    _set(tx, places=without_item(gazetteer.places, place), links=links)
    if location and place in (location.place, location.toward):
        tx.set(location=None)
    if journey:
        legs = (replace(leg, start=0, end=0) if place in (leg.start, leg.end) else leg for leg in journey.legs)
        tx.set(journey=replace(journey, legs=tuple(legs)))


def put_link(tx: Transaction, link: Link, old: Link | None = None) -> None:
    """Add a link, or put it in place of `old`."""
    links = tx.campaign.gazetteer.links
    if link.a == link.b:
        raise UserError("A link must join two different places.")
    if not old and len(links) >= limits.LINKS:
        raise UserError(f"The gazetteer holds at most {limits.LINKS:,} links.")
    if any(other.key == link.key and other != old for other in links):
        raise UserError(f"A {link.kind} joins those two places already.")
    _set(tx, links=tuple(link if other == old else other for other in links) if old else (*links, link))


def edit_link(tx: Transaction, /, index: int, **changes: Any) -> None:
    links = tx.campaign.gazetteer.links
    if not 0 <= index < len(links):
        raise UserError("That link is no longer in the gazetteer.")
    put_link(tx, replace(links[index], **changes), links[index])


def remove_link(tx: Transaction, link: Link) -> None:
    _set(tx, links=tuple(other for other in tx.campaign.gazetteer.links if other != link))


def set_picture(tx: Transaction, picture: MapPicture | None) -> None:
    if picture:
        _on_the_map(picture.east, picture.north)
    _set(tx, picture=picture)


def lay_picture(tx: Transaction, path: str, width: int, height: int) -> None:
    """Put a picture of so many pixels under the places, just large enough to cover them."""
    places = tx.campaign.gazetteer.places
    easts, norths = [place.east for place in places] or [0], [place.north for place in places] or [0]
    across, down = max(max(easts) - min(easts), LEAST_SPAN), max(max(norths) - min(norths), LEAST_SPAN)
    size = max(across / width, down / height)
    east, north = (max(easts) + min(easts) - width * size) / 2, (max(norths) + min(norths) + height * size) / 2
    set_picture(tx, MapPicture(path, east, north, size))


def edit_picture(tx: Transaction, /, **changes: Any) -> None:
    if not (picture := tx.campaign.gazetteer.picture):
        raise UserError("The map has no picture.")
    set_picture(tx, replace(picture, **changes))


def scale_picture(
    tx: Transaction,
    first: tuple[float, float],
    second: tuple[float, float],
    miles: Fraction,
    *,
    with_places: bool = False,
) -> None:
    """Stretch the picture about the first of two map points, given east then north, to put them so far apart.

    `with_places` keeps each place on its spot of the picture.
    """
    gazetteer, apart = tx.campaign.gazetteer, math.dist(first, second)
    if not gazetteer.picture or not apart:
        raise UserError("Setting the scale takes a picture and two different points on it.")
    factor = float(miles) / apart

    def stretched(item: Pinned) -> Pinned:
        east, north = first[0] + (item.east - first[0]) * factor, first[1] + (item.north - first[1]) * factor
        _on_the_map(east, north)
        return replace(item, east=east, north=north)

    size = gazetteer.picture.miles_per_pixel * factor
    _set(tx, picture=replace(stretched(gazetteer.picture), miles_per_pixel=size, scaled=True))
    if with_places:
        _set(tx, places=tuple(map(stretched, gazetteer.places)))


def suggested_miles(gazetteer: Gazetteer, a: int, b: int) -> int | None:
    """The straight line between two places, but only on a picture whose scale the GM has set."""
    if not (gazetteer.picture and gazetteer.picture.scaled):
        return None
    first, second = by_id(gazetteer.places, a), by_id(gazetteer.places, b)
    return max(1, round(math.dist((first.east, first.north), (second.east, second.north))))
