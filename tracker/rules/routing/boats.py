"""The ways by boat or ship: walk to a landing, stay aboard while the water reaches, and walk the rest."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tracker.model.base import UserError
from tracker.model.journey import Going, Legs
from tracker.model.places import Gazetteer
from tracker.rules.map import wayside
from tracker.rules.routing import estimates, network, routes
from tracker.rules.routing.network import Part
from tracker.rules.routing.routes import Approach, Means

_MOST_LANDINGS = 4
_MOST_SEARCHED = 200
_CLOSE = 0.25


def _is_landing(gazetteer: Gazetteer, place: int, water: Going) -> bool:
    if any(way.link.kind == water for way in network.of(gazetteer).ways_from(place)):
        return True
    return any(point.ground and point.ground.kind == water for point in wayside.points(gazetteer, place))


def _next_on(gazetteer: Gazetteer, way: Part, water: Going) -> Part:
    """The way as far as the first landing on it."""
    low, high = sorted((way.first, way.last))
    standing = wayside.junctions(gazetteer, way.link.ground, water)
    for each in standing if way.last > way.first else reversed(standing):
        if low < each.share < high and _is_landing(gazetteer, each.id, water):
            return way._replace(b=each.id, last=each.share)
    return way


def _steps(gazetteer: Gazetteer, place: int, water: Going) -> Iterator[tuple[float, int]]:
    """The rough miles overland to each next landing or end of a link."""
    ways = network.of(gazetteer).ways_from(place) or network.to_the_ends(gazetteer, place)
    overland = [_next_on(gazetteer, way, water) for way in ways if way.link.kind in ("road", "trail")]
    yield from ((way.rough_miles, way.b) for way in overland)
    for link in () if ways else estimates.joining(gazetteer, place, network.measured(gazetteer)):
        yield float(link.miles), link.b


@lru_cache(maxsize=64)
def _landings(gazetteer: Gazetteer, start: int, water: Going) -> list[int]:
    """The nearest landings that can be walked to without passing another. A landing has only itself."""
    queue, seen, found = [(0.0, start)], set[int](), list[int]()
    while queue and len(found) < _MOST_LANDINGS and len(seen) < _MOST_SEARCHED:
        miles, place = heapq.heappop(queue)
        if place in seen:
            continue
        seen.add(place)
        if _is_landing(gazetteer, place, water):
            found.append(place)
        else:
            for further, other in _steps(gazetteer, place, water):
                heapq.heappush(queue, (miles + further, other))
    return found


@lru_cache(maxsize=32)
def _walk(gazetteer: Gazetteer, exits: tuple[Approach, ...], entries: tuple[Approach, ...]) -> Legs:
    """The walks from the last landings to the goal are the same on every day of a journey."""
    return routes.between(gazetteer, exits, entries, Means(standard=1, hampered=2))


def _walked(way: Legs) -> float:
    return sum(float(leg.miles) for leg in way if leg.going not in ("river", "sea"))


def ways(gazetteer: Gazetteer, exits: Sequence[Approach], entries: Sequence[Approach], means: Means) -> list[Legs]:
    """The best way from each landing near the start. One whose landing is also the goal's never takes to the water."""
    water: Going = "river" if means.river else "sea"
    if all(going != water for going, _ in network.of(gazetteer).kinds):
        return []

    def walks(ends: Sequence[Approach], leaving: bool) -> Iterator[Approach]:
        # A group that stands at a landing boards there.
        ends = [end for end in ends if not end.legs and _is_landing(gazetteer, end.place, water)] or ends
        for landing in dict.fromkeys(each for end in ends for each in _landings(gazetteer, end.place, water)):
            if reached := [end for end in ends if end.place == landing]:
                yield from reached
                continue
            there = (Approach(landing, passing=True),)
            with suppress(UserError):
                first, last = (tuple(ends), there) if leaving else (there, tuple(ends))
                yield Approach(landing, _walk(gazetteer, first, last))

    found, landed = [], list(walks(entries, False))
    for boarding in walks(exits, True) if landed else ():
        with suppress(UserError):
            found.append(routes.between(gazetteer, [boarding._replace(passing=True)], landed, means))
    if any(map(_walked, found)):
        with suppress(UserError):
            # A boat is of no use if getting to it and from it is a longer walk than the whole way.
            direct = _walked(_walk(gazetteer, tuple(exits), tuple(entries)))
            found = [way for way in found if _walked(way) <= direct + 1e-9]
            # Nor is walking all the way a way by boat, while a landing is still close behind.
            if any(_walked(way) < direct * _CLOSE for way in found):
                found = [way for way in found if any(leg.going == water for leg in way)]
    return found
