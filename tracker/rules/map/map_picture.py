"""The GM's own picture under the map."""

import math
from fractions import Fraction
from typing import TypeVar, Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError, by_id
from tracker.model.changes import MapPictureChanges
from tracker.model.places import Gazetteer, MapPicture, Place
from tracker.rules.map import gazetteer
from tracker.rules.transaction import Transaction

# The miles that a new picture covers at least.
LEAST_SPAN = 100

Pinned = TypeVar("Pinned", Place, MapPicture)


def set_picture(tx: Transaction, picture: MapPicture | None) -> None:
    if picture:
        gazetteer.check_on_the_map(picture.east, picture.north)
    gazetteer.change(tx, picture=picture)


def lay_picture(tx: Transaction, path: str, width: int, height: int) -> None:
    """Put a picture of so many pixels under the places, just large enough to cover them."""
    places = tx.campaign.gazetteer.places
    easts, norths = [place.east for place in places] or [0], [place.north for place in places] or [0]
    across, down = max(max(easts) - min(easts), LEAST_SPAN), max(max(norths) - min(norths), LEAST_SPAN)
    size = max(across / width, down / height)
    east, north = (max(easts) + min(easts) - width * size) / 2, (max(norths) + min(norths) + height * size) / 2
    set_picture(tx, MapPicture(path, east, north, size))


def edit_picture(tx: Transaction, /, **changes: Unpack[MapPictureChanges]) -> None:
    if not (picture := tx.campaign.gazetteer.picture):
        raise UserError(tr("The map has no picture."))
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
    known, apart = tx.campaign.gazetteer, math.dist(first, second)
    if not known.picture or not apart:
        raise UserError(tr("Setting the scale takes a picture and two different points on it."))
    factor = float(miles) / apart

    def stretched(item: Pinned) -> Pinned:
        east, north = first[0] + (item.east - first[0]) * factor, first[1] + (item.north - first[1]) * factor
        gazetteer.check_on_the_map(east, north)
        return replace(item, east=east, north=north)

    size = known.picture.miles_per_pixel * factor
    gazetteer.change(tx, picture=replace(stretched(known.picture), miles_per_pixel=size, scaled=True))
    if with_places:
        gazetteer.change(tx, places=tuple(map(stretched, known.places)))


def suggested_miles(gazetteer: Gazetteer, a: int, b: int) -> int | None:
    """The straight line between two places, but only on a picture whose scale the GM has set."""
    if not (gazetteer.picture and gazetteer.picture.scaled):
        return None
    first, second = by_id(gazetteer.places, a), by_id(gazetteer.places, b)
    return max(1, round(math.dist((first.east, first.north), (second.east, second.north))))
