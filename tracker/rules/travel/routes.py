"""Finding a way through the gazetteer."""

import heapq
import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.model.base import UserError
from tracker.model.journey import Going, Leg
from tracker.model.places import Gazetteer, Ground, Link
from tracker.rules.travel import estimates, places

_ENDS = Fraction(0), Fraction(1)


class Means(NamedTuple):
    """What a mile of each going costs, 0 where it is impassable, and the transport used on each.

    `upstream` and `downstream` stand in for `river` where a link has a direction.
    """

    standard: float = 0
    hampered: float = 0
    river: float = 0
    sea: float = 0
    upstream: float = 0
    downstream: float = 0
    by_land: int = 0
    by_river: int = 0
    by_sea: int = 0
    # For a boat that keeps to the water: what a mile costs on foot, on the way to or from a place with links.
    to_the_quay: float = 0

    def by(self, going: Going) -> int:
        return self.by_river if going == "river" else self.by_sea if going == "sea" else self.by_land

    def per_mile(self, going: Going, current: int) -> float:
        cost: float = getattr(self, going)
        return (self.downstream if current > 0 else self.upstream) or cost if current and cost else cost

    def cost(self, legs: Iterable[Leg]) -> float:
        """A group may finish the link that it is on, even if its means would not choose to."""
        fallback = self.to_the_quay or self.standard or 1
        return sum(float(leg.miles) * (self.per_mile(leg.going, leg.current) or fallback) for leg in legs)


SHORTEST = Means(standard=1, hampered=1)
_ANY = Means(1, 1, 1, 1)


class Approach(NamedTuple):
    """The legs between one end of a trip and a place from which a way can be searched."""

    place: int
    legs: tuple[Leg, ...] = ()


def going_of(link: Link) -> Going:
    return link.kind if link.kind in ("river", "sea") else "hampered" if link.hampered else "standard"


def _current(link: Link, end: int) -> Literal[-1, 0, 1]:
    return 0 if link.kind != "river" or not link.downstream else 1 if link.downstream == end else -1


def leg_along(link: Link, start: int, means: Means) -> Leg:
    end, going = link.a + link.b - start, going_of(link)
    first, last = _ENDS if start < end else _ENDS[::-1]
    return Leg(
        "", link.miles, going, _ENDS[0], means.by(going), start, end, link.ground, first, last, _current(link, end)
    )


@lru_cache(maxsize=4)
def links(gazetteer: Gazetteer) -> dict[Ground, Link]:
    return {link.ground: link for link in gazetteer.links}


@lru_cache(maxsize=4)
def _ways_in(gazetteer: Gazetteer) -> dict[int, list[tuple[int, tuple[Going, int], float, Link]]]:
    """For each place, the links that lead to it: from where, their going and current, and their rough miles."""
    ways: dict[int, list[tuple[int, tuple[Going, int], float, Link]]] = {place.id: [] for place in gazetteer.places}
    for link in gazetteer.links:
        going, miles = going_of(link), float(link.miles)
        ways[link.a].append((link.b, (going, _current(link, link.a)), miles, link))
        ways[link.b].append((link.a, (going, _current(link, link.b)), miles, link))
    return ways


@lru_cache(maxsize=128)
def _towards(
    gazetteer: Gazetteer, goal: int, costs: Means, estimated: bool = False
) -> tuple[dict[int, float], dict[int, Link]]:
    """Dijkstra's search outward from the goal, so that one search serves every day of a journey.

    Gives each place's cost to the goal, and the link to take from it.
    """
    goings: tuple[Going, ...] = ("standard", "hampered", "river", "sea")
    per_mile = {(going, current): costs.per_mile(going, current) for going in goings for current in (-1, 0, 1)}
    ways_in = _ways_in(gazetteer)
    best, signposts, queue = {goal: 0.0}, dict[int, Link](), [(0.0, goal)]
    while queue:
        cost, place = heapq.heappop(queue)
        if cost > best[place]:
            continue
        for other, kind, miles, link in ways_in[place]:
            total = cost + miles * per_mile[kind]
            if per_mile[kind] and (estimated or not link.estimate) and total < best.get(other, math.inf):
                best[other], signposts[other] = total, link
                heapq.heappush(queue, (total, other))
    return best, signposts


def _search(
    gazetteer: Gazetteer, start: int, goal: int, means: Means, estimated: bool = False
) -> tuple[Leg, ...] | None:
    best, signposts = _towards(gazetteer, goal, Means(*means[:6]), estimated)
    if start not in best:
        return None
    legs = []
    while start != goal:
        legs.append(leg_along(signposts[start], start, means))
        start = legs[-1].end
    return tuple(legs)


@lru_cache(maxsize=4)
def _main_network(gazetteer: Gazetteer) -> frozenset[int]:
    """The largest set of places that measured links join."""
    left, largest = set(estimates.measured(gazetteer)), frozenset[int]()
    while len(left) > len(largest):
        part = frozenset(_towards(gazetteer, min(left), _ANY)[0])
        largest = max(largest, part, key=len)
        left -= part
    return largest


def _estimated(
    gazetteer: Gazetteer, start: int, goal: int, means: Means, network: frozenset[int]
) -> tuple[Leg, ...] | None:
    """A way that joins each end outside the network to it, or to the other end."""

    def approaches(place: int, leaving: bool) -> list[Approach]:
        if place in network:
            return [Approach(place)]
        found = estimates.joining(gazetteer, place, network)
        return [Approach(link.b, (_estimate(gazetteer, link, link.a if leaving else link.b, means),)) for link in found]

    if start in network and goal in network:
        return _search(gazetteer, start, goal, means)
    if direct := estimates.straight(gazetteer, start, goal, estimates.DIRECT):
        return (_estimate(gazetteer, direct, start, means),) if means.standard else None
    ways = [
        (*out.legs, *between, *back.legs)
        for out in approaches(start, True)
        for back in approaches(goal, False)
        if (between := _search(gazetteer, out.place, back.place, means)) is not None
    ]
    return min(ways, key=means.cost, default=None)


def _estimate(gazetteer: Gazetteer, link: Link, start: int, means: Means) -> Leg:
    return leg_along(links(gazetteer).get(link.ground, link), start, means)


@lru_cache(maxsize=256)
def _way(gazetteer: Gazetteer, start: int, goal: int, means: Means) -> tuple[Leg, ...] | None:
    if start == goal:
        return ()
    if found := _estimated(gazetteer, start, goal, means, estimates.measured(gazetteer)):
        return found
    if connected(gazetteer, start, goal):
        return None
    # With no other way, estimates already made are used, and then new ones.
    found = _search(gazetteer, start, goal, means, True) or _estimated(
        gazetteer, start, goal, means, _main_network(gazetteer)
    )
    direct = estimates.straight(gazetteer, start, goal, estimates.LONGEST) if means.standard else None
    return found or ((_estimate(gazetteer, direct, start, means),) if direct else None)


def connected(gazetteer: Gazetteer, a: int, b: int) -> bool:
    """Whether measured links of any kind lead from one to the other."""
    return a in _towards(gazetteer, b, _ANY)[0]


def between(
    gazetteer: Gazetteer, exits: Sequence[Approach], entries: Sequence[Approach], means: Means
) -> tuple[Leg, ...]:
    """The cheapest legs from one of the exits to one of the entries. An estimated leg may lack its link as yet."""
    if any(each.place not in places.by_id(gazetteer) for each in (*exits, *entries)):
        raise UserError("That place is no longer in the gazetteer.")
    ways = [
        (*out.legs, *way, *back.legs)
        for out in exits
        for back in entries
        if (way := _way(gazetteer, out.place, back.place, means)) is not None
    ]
    if not ways:
        raise _why_no_way(gazetteer, exits[0].place, entries[0].place)
    if means.to_the_quay:
        # Walking the rest of the way is no way by boat.
        ways = [way for way in ways if any(leg.going in ("river", "sea") for leg in way)] or ways
    best = min(ways, key=means.cost)
    return tuple(replace(leg, by=means.by(leg.going) or leg.by * (leg.going in ("river", "sea"))) for leg in best)


def _why_no_way(gazetteer: Gazetteer, start: int, goal: int) -> UserError:
    origin, end = places.label(gazetteer, start), places.label(gazetteer, goal)
    if _way(gazetteer, start, goal, Means(1, 1, 1)):
        return UserError(
            f"No road or trail leads from {origin} to {end}. Part of the way is by river, which needs a boat."
        )
    if _way(gazetteer, start, goal, _ANY):
        return UserError(
            f"No road or trail leads from {origin} to {end}. Part of the way is by sea, which needs a ship."
        )
    stranded = start not in _main_network(gazetteer) and goal in _main_network(gazetteer)
    return estimates.MilesNeeded(gazetteer, *((start, goal) if stranded else (goal, start)))
