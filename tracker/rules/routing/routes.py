"""Finding a way through the gazetteer."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.journey import Going, Leg, Legs
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Ground, Link
from tracker.rules.map import places
from tracker.rules.routing import estimates, network
from tracker.rules.travel import legs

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

    def cost(self, way: Iterable[Leg]) -> float:
        """A group may finish the link that it is on, even if its means would not choose to."""
        fallback = self.to_the_quay or self.standard or 1
        return sum(float(leg.miles) * (self.per_mile(leg.going, leg.current) or fallback) for leg in way)


SHORTEST = Means(standard=1, hampered=1)
_ANY = Means(1, 1, 1, 1)


class Approach(NamedTuple):
    """The legs between one end of a trip and a place from which a way can be searched."""

    place: int
    legs: Legs = ()


def leg_along(link: Link, start: int, means: Means) -> Leg:
    end, going = link.a + link.b - start, network.going_of(link)
    first, last = _ENDS if start < end else _ENDS[::-1]
    current = network.current_towards(link, end)
    return Leg("", link.miles, going, ZERO, means.by(going), start, end, link.ground, first, last, current)


@lru_cache(maxsize=4)
def links(gazetteer: Gazetteer) -> dict[Ground, Link]:
    return {link.ground: link for link in gazetteer.links}


def is_estimate(gazetteer: Gazetteer, leg: Leg) -> bool:
    """Also for a way not yet adopted, whose estimated link the gazetteer does not have."""
    link = links(gazetteer).get(leg.ground)
    return link.estimate if link else bool(leg.ground.a)


def _search(gazetteer: Gazetteer, start: int, goal: int, means: Means, estimated: bool = False) -> Legs | None:
    graph = network.of(gazetteer)
    found = graph.path(start, goal, [means.per_mile(going, current) for going, current in graph.kinds], estimated)
    if found is None:
        return None
    way = []
    for link in found:
        way.append(leg_along(link, start, means))
        start = way[-1].end
    return tuple(way)


def _main_network(gazetteer: Gazetteer) -> frozenset[int]:
    """The largest set of places that measured links join."""
    return max(network.of(gazetteer).parts, key=len, default=frozenset())


def _estimated(gazetteer: Gazetteer, start: int, goal: int, means: Means, joined: frozenset[int]) -> Legs | None:
    """A way that joins each end outside the joined places to them, or to the other end."""

    def approaches(place: int, leaving: bool) -> list[Approach]:
        if place in joined:
            return [Approach(place)]
        found = estimates.joining(gazetteer, place, joined)
        return [Approach(link.b, (_estimate(gazetteer, link, link.a if leaving else link.b, means),)) for link in found]

    if start in joined and goal in joined:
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


def _across(gazetteer: Gazetteer, start: int, goal: int, means: Means) -> Legs | None:
    """A way between parts of the map that no measured link joins, estimated from places that the index has."""
    main = _main_network(gazetteer)

    def gates(place: int) -> list[int]:
        if place in main or estimates.listed(gazetteer, place):
            return [place]
        part = next((part for part in network.of(gazetteer).parts if place in part), ())
        return [each for each in sorted(part) if estimates.listed(gazetteer, each)][: estimates.NEAREST]

    def within(first: int, last: int) -> Legs | None:
        return () if first == last else _search(gazetteer, first, last, means)

    ways = [
        (*out, *across, *back)
        for first in gates(start)
        for last in gates(goal)
        if (out := within(start, first)) is not None
        and (back := within(last, goal)) is not None
        and (across := _estimated(gazetteer, first, last, means, main))
    ]
    return min(ways, key=means.cost, default=None)


def _way(gazetteer: Gazetteer, start: int, goal: int, means: Means) -> Legs | None:
    if start == goal:
        return ()
    if found := _estimated(gazetteer, start, goal, means, estimates.measured(gazetteer)):
        return found
    if connected(gazetteer, start, goal):
        return None
    # Estimates made for other journeys come last, so that the order of planning does not matter.
    found = _across(gazetteer, start, goal, means) or _search(gazetteer, start, goal, means, True)
    direct = estimates.straight(gazetteer, start, goal, estimates.LONGEST) if means.standard else None
    return found or ((_estimate(gazetteer, direct, start, means),) if direct else None)


def connected(gazetteer: Gazetteer, a: int, b: int) -> bool:
    """Whether measured links of any kind lead from one to the other."""
    return a == b or any(a in part and b in part for part in network.of(gazetteer).parts)


def between(gazetteer: Gazetteer, exits: Sequence[Approach], entries: Sequence[Approach], means: Means) -> Legs:
    """The cheapest legs from one of the exits to one of the entries. An estimated leg may lack its link as yet."""
    if any(each.place not in places.by_id(gazetteer) for each in (*exits, *entries)):
        raise UserError(tr("That place is no longer in the gazetteer."))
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
    best = min(ways, key=means.cost) if len(ways) > 1 else ways[0]
    return tuple(taken_by(leg, means.by(leg.going)) for leg in best)


def taken_by(leg: Leg, transport: int) -> Leg:
    """A group on the water keeps its boat unless it is given another transport."""
    return leg if not transport and leg.going in ("river", "sea") else legs.going_by(leg, transport)


def _why_no_way(gazetteer: Gazetteer, start: int, goal: int) -> UserError:
    origin, end = places.label(gazetteer, start), places.label(gazetteer, goal)
    if _way(gazetteer, start, goal, Means(1, 1, 1)):
        return UserError(
            tr(
                "No road or trail leads from {origin} to {goal}. Part of the way is by river, which needs a boat.",
                origin=origin,
                goal=end,
            )
        )
    if _way(gazetteer, start, goal, _ANY):
        return UserError(
            tr(
                "No road or trail leads from {origin} to {goal}. Part of the way is by sea, which needs a ship.",
                origin=origin,
                goal=end,
            )
        )
    stranded = start not in _main_network(gazetteer) and goal in _main_network(gazetteer)
    return estimates.MilesNeeded(gazetteer, *((start, goal) if stranded else (goal, start)))
