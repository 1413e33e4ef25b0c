"""Straight-line roads to places that have no measured link yet."""

from fractions import Fraction
from functools import lru_cache
from heapq import nsmallest

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.places import Gazetteer, Link
from tracker.rules.map import place_index, places
from tracker.rules.map.place_index import Listed

# Two stops closer than this are joined directly.
DIRECT = 100
# A longer straight line may cross a sea.
LONGEST = 300
NEAREST = 3


class MilesNeeded(UserError):
    """No distance to `place` can be estimated, so the GM must give one. `leg_editing.add_joined` takes it."""

    def __init__(self, gazetteer: Gazetteer, place: int, origin: int) -> None:
        self.place, self.origin = places.label(gazetteer, place), places.label(gazetteer, origin)
        super().__init__(
            tr("No road is known from {origin} to {goal}. Say how far it is.", origin=self.origin, goal=self.place)
        )


@lru_cache(maxsize=4)
def measured(gazetteer: Gazetteer) -> frozenset[int]:
    """The places with a link that is not an estimate."""
    return frozenset(end for link in gazetteer.links if not link.estimate for end in (link.a, link.b))


def listed(gazetteer: Gazetteer, place: int) -> Listed | None:
    return place_index.entry_for(places.by_id(gazetteer)[place])


def straight(gazetteer: Gazetteer, a: int, b: int, below: float) -> Link | None:
    """The estimated road between two places, if the index has both and they are near enough."""
    first, second = listed(gazetteer, a), listed(gazetteer, b)
    if not first or not second or (miles := first.miles_to(second)) >= below:
        return None
    return Link(a, b, "road", Fraction(max(1, int(miles / 5 + 0.5) * 5)), estimate=True)


def joining(gazetteer: Gazetteer, place: int, network: frozenset[int]) -> list[Link]:
    """Estimated roads from a place to the nearest few of the network."""
    own = listed(gazetteer, place)
    others = ((other, listed(gazetteer, other)) for other in network if own)
    nearest = nsmallest(NEAREST, ((own.miles_to(entry), other) for other, entry in others if own and entry))
    return [link for _, other in nearest if (link := straight(gazetteer, place, other, LONGEST + 1e-9))]
