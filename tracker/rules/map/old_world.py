"""Whether a campaign's map is the Old World's, and moving a schematic one onto it."""

import math
from functools import cache, lru_cache

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import phrases
from tracker.model.base import UserError, fold
from tracker.model.places import Gazetteer, Place
from tracker.rules.map import gazetteer, place_index, starter_links
from tracker.rules.map.place_index import Listed
from tracker.rules.transaction import Transaction

# So many starter towns are no coincidence.
_ENOUGH = 5
# A town that was moved by no more miles than this is still where it belongs.
_NUDGED = 10
CREDIT = phrases.make("starter_map")


@cache
def _starter_towns() -> frozenset[Listed]:
    return frozenset(place_index.by_name()[fold(row[end])] for row in starter_links.rows() for end in ("from", "to"))


@cache
def _by_position() -> dict[tuple[float, float], Listed]:
    """Starter towns come last, so that they win a shared position."""
    return {(each.east, each.north): each for each in (*place_index.by_name().values(), *_starter_towns())}


def entry_for(place: Place) -> Listed | None:
    """The index's entry for a place on the Old World's map. One that was renamed is known by its position."""
    named, here = place_index.entry_for(place), _by_position().get((place.east, place.north))
    return named or here or place_index.by_name().get(fold(place.index_name))


def _in_position(place: Place, listed: Listed) -> bool:
    return math.hypot(place.east - listed.east, place.north - listed.north) <= _NUDGED


def _towns(known: Gazetteer) -> list[tuple[Place, Listed]]:
    towns = _starter_towns()
    return [(place, listed) for place in known.places if (listed := entry_for(place)) and listed in towns]


@lru_cache(maxsize=4)
def is_shown(known: Gazetteer) -> bool:
    """Whether the Old World is drawn under this map: it has no picture, and most of its starter towns are in position.

    The players may know only one town, and then the starter map's credit vouches for it.
    """
    if known.picture:
        return False
    towns = _towns(known)
    right = sum(_in_position(place, listed) for place, listed in towns)
    return 2 * right > len(towns) and (right >= _ENOUGH or known.credit == CREDIT)


@lru_cache(maxsize=4)
def can_align(known: Gazetteer) -> bool:
    """Whether the map has the Old World's towns at positions of its own, as one from version 1 has."""
    return not known.picture and not is_shown(known) and len(_towns(known)) >= _ENOUGH


def align(tx: Transaction) -> None:
    """Move the starter towns and the other places of the index to the index's positions.

    Each place of the GM's own keeps its bearing from the nearest starter town. No distance changes.
    """
    known = tx.campaign.gazetteer
    if not can_align(known):
        raise UserError(tr("This map cannot be moved onto the Old World."))
    towns = _towns(known)
    starters = {place.id: listed for place, listed in towns}

    def moved(place: Place) -> Place:
        if listed := starters.get(place.id) or place_index.entry_for(place):
            return replace(place, east=listed.east, north=listed.north)
        town, listed = min(towns, key=lambda each: math.hypot(each[0].east - place.east, each[0].north - place.north))
        east, north = place.east + listed.east - town.east, place.north + listed.north - town.north
        gazetteer.check_on_the_map(east, north)
        return replace(place, east=east, north=north)

    schematic = known.credit == phrases.make("first_starter_map")
    gazetteer.change(tx, places=tuple(map(moved, known.places)), credit=CREDIT if schematic else known.credit)
