"""The index of the Old World's places that ships with the tracker. It is read on first use, and never saved."""

import csv
import math
from functools import cache
from typing import NamedTuple

from tracker.model.base import fold
from tracker.model.places import Place
from tracker.paths import DATA


class Listed(NamedTuple):
    """Positions are miles from Altdorf, scaled so that a straight line is about as long as the road."""

    name: str
    region: str
    kind: str
    east: float
    north: float

    def miles_to(self, other: "Listed") -> float:
        return math.hypot(self.east - other.east, self.north - other.north)


@cache
def by_name() -> dict[str, Listed]:
    """Keyed by the folded name."""
    _, *rows = csv.reader((DATA / "place_index.csv").read_text("utf-8").splitlines())
    return {
        fold(name): Listed(name, region, kind, float(east), float(north)) for name, region, kind, east, north in rows
    }


def entry_for(place: Place) -> Listed | None:
    """A campaign's place is the index's of that name or its former one, unless it is a namesake.

    A namesake has another region and another position, and has not been marked as `listed_as` the index's place.
    """
    if not (listed := by_name().get(fold(place.index_name))):
        return None
    same = place.listed_as or (place.east, place.north) == (listed.east, listed.north)
    return listed if same or fold(place.region) in ("", fold(listed.region)) else None
