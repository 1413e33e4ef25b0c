"""Finding a way through the gazetteer."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.journey import Going, Leg, Legs
from tracker.model.numbers import ZERO, rough
from tracker.model.places import Gazetteer, Link
from tracker.rules.map import places, wayside
from tracker.rules.routing import estimates, network
from tracker.rules.routing.network import Part
from tracker.rules.routing.network import links as links
from tracker.rules.travel import legs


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
    # For a boat that keeps to the water: what a mile costs on foot, on the way to or from a landing.
    to_the_quay: float = 0

    def by(self, going: Going) -> int:
        return self.by_river if going == "river" else self.by_sea if going == "sea" else self.by_land

    def per_mile(self, going: Going, current: int) -> float:
        cost: float = getattr(self, going)
        return (self.downstream if current > 0 else self.upstream) or cost if current and cost else cost

    def cost(self, way: Iterable[Leg]) -> float:
        """A group may finish the link that it is on, even if its means would not choose to."""
        fallback = self.to_the_quay or self.standard or 1
        return sum(rough(leg.miles) * (self.per_mile(leg.going, leg.current) or fallback) for leg in way)


SHORTEST = Means(standard=1, hampered=1)
_ANY = Means(1, 1, 1, 1)


class Approach(NamedTuple):
    """The legs between one end of a trip and a place from which a way can be searched.

    A place that is only being passed is not joined to the other end by an estimate, which would be a mere shortcut.
    """

    place: int
    legs: Legs = ()
    passing: bool = False


def _leg(part: Part, means: Means) -> Leg:
    link, going, end = part.link, network.going_of(part.link), part.heading
    start, current = link.a + link.b - end, network.current_towards(link, end)
    leg = Leg("", link.miles, going, ZERO, means.by(going), start, end, link.ground, part.first, part.last, current)
    if (part.a, part.b) == (start, end):
        return leg
    miles = link.miles * abs(part.last - part.first)
    return replace(leg, miles=miles, first_place=part.a * (part.a != start), last_place=part.b * (part.b != end))


def leg_along(link: Link, start: int, means: Means) -> Leg:
    return _leg(network.leaving(link, start), means)


def is_estimate(gazetteer: Gazetteer, leg: Leg) -> bool:
    """Also for a way not yet adopted, whose estimated link the gazetteer does not have."""
    link = links(gazetteer).get(leg.ground)
    return link.estimate if link else bool(leg.ground.a)


# Where some parts of links lead from one end of a trip, and those parts.
_Outlet = tuple[int, tuple[Part, ...]]


def _cost(parts: Iterable[Part], means: Means) -> float:
    return sum(
        part.rough_miles * means.per_mile(network.going_of(part.link), network.current_towards(part.link, part.heading))
        or math.inf
        for part in parts
    )


def _turned(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(network.leaving(part, part.b) for part in reversed(parts))


def _outlets(gazetteer: Gazetteer, place: int, joins: Sequence[Link]) -> list[_Outlet]:
    """The place itself, and the far end of each of its joins."""
    own = (network.leaving(links(gazetteer).get(link.ground, link), place) for link in joins if link.a == place)
    return [(place, ()), *((part.b, (part,)) for part in own)]


def _in_the_graph(gazetteer: Gazetteer, outlets: list[_Outlet], estimated: bool) -> Iterator[_Outlet]:
    """Each outlet that stands on a link carried on to the link's ends, and to where others branch off it."""
    for place, parts in outlets:
        in_graph = place in network.measured(gazetteer)
        if in_graph or estimated:
            yield place, parts
        if not in_graph and (onward := network.to_the_ends(gazetteer, place)):
            for other in network.of(gazetteer).branching:
                onward += network.alongside(gazetteer, place, other)
            yield from ((part.b, (*parts, part)) for part in onward)


def _search(
    gazetteer: Gazetteer, start: int, goal: int, means: Means, estimated: bool = False, joins: Sequence[Link] = ()
) -> Legs | None:
    """The cheapest way along the links. It may begin or end with one of the `joins`, whose `a` is the start or goal."""
    graph, measured = network.of(gazetteer), network.measured(gazetteer)
    cost, path = graph.priced([means.per_mile(going, current) for going, current in graph.kinds], estimated)
    outs, backs, near = _outlets(gazetteer, start, joins), _outlets(gazetteer, goal, joins), []
    for (a, out), (b, back) in product(outs, backs):
        if a == b:
            near.append((*out, *_turned(back)))
        elif a not in measured and b not in measured:
            near += ((*out, part, *_turned(back)) for part in network.alongside(gazetteer, a, b))
    least, best = min(((_cost(way, means), way) for way in near), key=itemgetter(0), default=(math.inf, ()))
    firsts = [(place, parts, _cost(parts, means)) for place, parts in _in_the_graph(gazetteer, outs, estimated)]
    turned = ((place, _turned(parts)) for place, parts in _in_the_graph(gazetteer, backs, estimated))
    lasts = [(place, parts, _cost(parts, means)) for place, parts in turned]
    for (a, out, before), (b, back, after) in product(firsts, lasts):
        if before + after < least and (total := before + cost(a, b) + after) < least - 1e-6:
            least, best = total, (*out, *path(a, b), *back)
    return None if least == math.inf else legs.joined(_leg(part, means) for part in best)


def _main_network(gazetteer: Gazetteer) -> frozenset[int]:
    """The largest set of places that measured links join."""
    return max(network.of(gazetteer).parts, key=len, default=frozenset())


def _estimated(
    gazetteer: Gazetteer, start: int, goal: int, means: Means, joined: frozenset[int], stops: bool = True
) -> Legs | None:
    """A way that joins each end that is off the joined places' roads to them. Two `stops` may be joined directly."""

    def is_off_road(place: int) -> bool:
        return place not in joined and all(at.afloat for at in estimates.stands_on(gazetteer, place, joined))

    off_road = list(filter(is_off_road, (start, goal))) if means.standard else []
    joins = [link for place in off_road for link in estimates.joining(gazetteer, place, joined)]
    way, direct = _search(gazetteer, start, goal, means, joins=joins), None
    if stops and off_road:
        direct = estimates.straight(gazetteer, start, goal, estimates.DIRECT)
    elif stops and way and means.standard and not any(leg.going in ("river", "sea") for leg in way):
        direct = estimates.across_country(gazetteer, start, goal, sum(float(leg.miles) for leg in way))
    found = way, (_estimate(gazetteer, direct, start, means),) if direct else None
    return min(filter(None, found), key=means.cost, default=None)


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


@lru_cache(maxsize=512)
def _way(gazetteer: Gazetteer, start: int, goal: int, means: Means, stops: bool = True) -> Legs | None:
    """The ways from the two ends of a link are the same on every day that a group spends on it."""
    if start == goal:
        return ()
    if found := _estimated(gazetteer, start, goal, means, network.measured(gazetteer), stops):
        return found
    if not stops or connected(gazetteer, start, goal):
        return None
    # Estimates made for other journeys come last, so that the order of planning does not matter.
    found = _across(gazetteer, start, goal, means) or _search(gazetteer, start, goal, means, True)
    direct = estimates.straight(gazetteer, start, goal, estimates.LONGEST) if means.standard else None
    return found or ((_estimate(gazetteer, direct, start, means),) if direct else None)


def connected(gazetteer: Gazetteer, a: int, b: int) -> bool:
    """Whether measured links of any kind lead from one to the other."""
    known = places.by_id(gazetteer)
    a, b = (next((at.ground.a for at in known[place].on if at.ground), place) for place in (a, b))
    return a == b or any(a in part and b in part for part in network.of(gazetteer).parts)


def between(gazetteer: Gazetteer, exits: Sequence[Approach], entries: Sequence[Approach], means: Means) -> Legs:
    """The cheapest legs from one of the exits to one of the entries. An estimated leg may lack its link as yet."""
    if any(not wayside.exists(gazetteer, each.place) for each in (*exits, *entries)):
        raise UserError(tr("That place is no longer in the gazetteer."))
    ways = [
        (*out.legs, *way, *back.legs)
        for out in exits
        for back in entries
        if (way := _way(gazetteer, out.place, back.place, means, not (out.passing or back.passing))) is not None
    ]
    if not ways:
        raise _why_no_way(gazetteer, exits[0].place, entries[0].place)
    best = min(ways, key=lambda way: round(means.cost(way), 6)) if len(ways) > 1 else ways[0]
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
