"""Straight-line roads to places that have no measured link yet."""

from fractions import Fraction
from functools import lru_cache
from heapq import nsmallest
from itertools import islice

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.places import Gazetteer, Link, Point
from tracker.rules.map import place_index, places, wayside
from tracker.rules.map.place_index import Listed

# Two stops closer than this may be joined directly.
DIRECT = 100
# A longer straight line may cross a sea.
LONGEST = 300
NEAREST = 3
# A road is a long way round if it is this much longer than twice the straight line.
_SLACK = 20


class MilesNeeded(UserError):
    """No distance to `place` can be estimated, so the GM must give one. `leg_editing.add_joined` takes it."""

    def __init__(self, gazetteer: Gazetteer, place: int, origin: int) -> None:
        self.place, self.origin = places.label(gazetteer, place), places.label(gazetteer, origin)
        super().__init__(
            tr("No road is known from {origin} to {goal}. Say how far it is.", origin=self.origin, goal=self.place)
        )


def listed(gazetteer: Gazetteer, place: int) -> Listed | None:
    return place_index.entry_for(places.by_id(gazetteer)[place])


def straight(gazetteer: Gazetteer, a: int, b: int, below: float) -> Link | None:
    """The estimated road between two places, if the index has both and they are near enough."""
    first, second = listed(gazetteer, a), listed(gazetteer, b)
    if not first or not second or (miles := first.miles_to(second)) >= below:
        return None
    return Link(a, b, "road", Fraction(max(1, int(miles / 5 + 0.5) * 5)), estimate=True)


@lru_cache(maxsize=16)
def joining(gazetteer: Gazetteer, place: int, network: frozenset[int]) -> list[Link]:
    """Estimated roads from a place to the nearest few ends of the network's links, and places on its roads."""
    if not (own := listed(gazetteer, place)):
        return []
    others = ((other, listed(gazetteer, other)) for other in network)
    ends = nsmallest(NEAREST, ((own.miles_to(entry), other) for other, entry in others if entry))
    on_roads = (
        other
        for other in wayside.nearest_on_roads(gazetteer, own)
        if other != place and stands_on(gazetteer, other, network)
    )
    nearest = dict.fromkeys((*(other for _, other in ends), *islice(on_roads, NEAREST)))
    return [link for other in nearest if (link := straight(gazetteer, place, other, LONGEST + 1e-9))]


def stands_on(gazetteer: Gazetteer, place: int, network: frozenset[int]) -> list[Point]:
    """Where a place stands on the links between these places."""
    return [point for point in wayside.points(gazetteer, place) if point.ground and point.ground.a in network]


def across_country(gazetteer: Gazetteer, a: int, b: int, by_road: float) -> Link | None:
    """The estimate between two near stops, one of them wayside, if the road between them goes a long way round."""
    if by_road <= _SLACK or not (wayside.as_shipped(gazetteer, a) or wayside.as_shipped(gazetteer, b)):
        return None
    return straight(gazetteer, a, b, min(DIRECT, (by_road - _SLACK) / 2))
