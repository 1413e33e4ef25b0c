"""The gazetteer's links as a graph, and the search through it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from tracker.model.journey import Going
from tracker.model.numbers import rough
from tracker.model.places import Gazetteer, Ground, Link
from tracker.rules.map import wayside

_ENDS = Fraction(0), Fraction(1)


class Part(NamedTuple):
    """All or part of a link, from the place `a` at the share `first` to the place `b` at the share `last`."""

    a: int
    b: int
    link: Link
    first: Fraction
    last: Fraction

    @property
    def estimate(self) -> bool:
        return self.link.estimate

    @property
    def rough_miles(self) -> float:
        return rough(self.link.miles) * abs(rough(self.last) - rough(self.first))

    @property
    def heading(self) -> int:
        """The end of the link that it runs towards."""
        return (max if rough(self.last) > rough(self.first) else min)(self.link.a, self.link.b)


def leaving(way: Link | Part, start: int) -> Part:
    """The way as travelled from one of its two places."""
    if isinstance(way, Link):
        end = way.a + way.b - start
        return Part(start, end, way, *(_ENDS if start < end else _ENDS[::-1]))
    return way if way.a == start else Part(way.b, way.a, way.link, way.last, way.first)


@lru_cache(maxsize=4)
def _by_ground(links: tuple[Link, ...]) -> dict[Ground, Link]:
    return {link.ground: link for link in links}


@lru_cache(maxsize=4)
def links(gazetteer: Gazetteer) -> dict[Ground, Link]:
    return _by_ground(gazetteer.links)


@lru_cache(maxsize=4)
def measured(gazetteer: Gazetteer) -> frozenset[int]:
    """The places with a link that is not an estimate."""
    return frozenset(end for link in gazetteer.links if not link.estimate for end in (link.a, link.b))


def to_the_ends(gazetteer: Gazetteer, place: int) -> list[Part]:
    """From a place that stands on links to the ends of each."""
    return [
        Part(place, end, link, point.share, share)
        for point in wayside.points(gazetteer, place)
        if point.ground and (link := links(gazetteer).get(point.ground))
        for end, share in zip((point.ground.a, point.ground.b), _ENDS, strict=True)
    ]


def alongside(gazetteer: Gazetteer, start: int, goal: int) -> list[Part]:
    """From one place straight to another that stands on the same link."""
    return [
        Part(start, goal, link, here.share, there.share)
        for here in wayside.points(gazetteer, start)
        for there in wayside.points(gazetteer, goal)
        if here.ground and here.ground == there.ground and here.share != there.share
        if (link := links(gazetteer).get(here.ground))
    ]


def going_of(link: Link) -> Going:
    return link.kind if link.kind in ("river", "sea") else "hampered" if link.hampered else "standard"


def current_towards(link: Link, end: int) -> Literal[-1, 0, 1]:
    return 0 if link.kind != "river" or not link.downstream else 1 if link.downstream == end else -1


# A link that leads to a place: from where, the index of its kind, and its rough miles.
WaysIn = dict[int, list[tuple[int, int, float, Link | Part]]]


class _Search:
    """Dijkstra's search outward from a goal. It goes only as far as it is asked, and serves every day of a journey."""

    def __init__(self, ways_in: WaysIn, goal: int, costs: Sequence[float], estimated: bool) -> None:
        self._ways_in, self._costs, self._estimated = ways_in, costs, estimated
        self._best, self._queue = {goal: 0.0}, [(0.0, goal)]
        self.next_links: dict[int, Link | Part] = {}

    def reaches(self, start: int) -> bool:
        best, queue, costs, far = self._best, self._queue, self._costs, math.inf
        while queue and queue[0][0] < best.get(start, far):
            cost, place = heapq.heappop(queue)
            if cost > best[place]:
                continue
            for other, kind, miles, link in self._ways_in[place]:
                if per_mile := costs[kind]:
                    total = cost + miles * per_mile
                    if total < best.get(other, far) and (self._estimated or not link.estimate):
                        best[other], self.next_links[other] = total, link
                        heapq.heappush(queue, (total, other))
        return start in best

    def cost(self, start: int) -> float:
        return self._best[start] if self.reaches(start) else math.inf


class Network:
    """`kinds` are the goings and currents that its links have.

    `branches` lead along a link from a place in the middle of it, where another link begins.
    """

    def __init__(self, links: tuple[Link, ...], branches: tuple[Part, ...]) -> None:
        self._ways_in: WaysIn = defaultdict(list)
        kinds: dict[tuple[Going, int], int] = {}
        for link in links:
            going, (top, bottom) = going_of(link), link.miles.as_integer_ratio()
            current = current_towards(link, link.a) if link.downstream else 0
            self._ways_in[link.a].append((link.b, kinds.setdefault((going, current), len(kinds)), top / bottom, link))
            self._ways_in[link.b].append((link.a, kinds.setdefault((going, -current), len(kinds)), top / bottom, link))
        for part in branches:
            going, current, miles = going_of(part.link), current_towards(part.link, part.heading), part.rough_miles
            self._ways_in[part.b].append((part.a, kinds.setdefault((going, current), len(kinds)), miles, part))
            self._ways_in[part.a].append((part.b, kinds.setdefault((going, -current), len(kinds)), miles, part))
        self.kinds, self.branching = list(kinds), sorted({part.a for part in branches})
        self._search = lru_cache(maxsize=64)(lambda *asked: _Search(self._ways_in, *asked))

    def ways_from(self, place: int) -> list[Part]:
        """The measured ways out of a place."""
        return [leaving(way, place) for *_, way in self._ways_in.get(place, ()) if not way.estimate]

    def priced(
        self, costs: Sequence[float], estimated: bool
    ) -> tuple[Callable[[int, int], float], Callable[[int, int], list[Part]]]:
        """Two functions of a start and a goal: the least cost, and the way that has it if that is finite.

        `costs` are those of a mile of each kind, with 0 for one that is impassable.
        """
        # Costs in the same proportion, such as a pony's and a horse's, share one search.
        least = min(filter(None, costs), default=1)
        shares = tuple(round(cost / least, 9) for cost in costs)

        def cost(start: int, goal: int) -> float:
            return least * self._search(goal, shares, estimated).cost(start)

        def path(start: int, goal: int) -> list[Part]:
            search, found = self._search(goal, shares, estimated), []
            while start != goal and search.reaches(start):
                found.append(leaving(search.next_links[start], start))
                start = found[-1].b
            return found

        return cost, path

    @cached_property
    def parts(self) -> list[frozenset[int]]:
        """The sets of places that measured links join."""
        found, seen = [], set[int]()
        for first in sorted(self._ways_in):
            if first in seen:
                continue
            part = [first]
            seen.add(first)
            for place in part:
                for other, _, _, link in self._ways_in[place]:
                    if other not in seen and not link.estimate:
                        seen.add(other)
                        part.append(other)
            if len(part) > 1:
                found.append(frozenset(part))
        return found


_of_links = lru_cache(maxsize=4)(Network)


@lru_cache(maxsize=4)
def of(gazetteer: Gazetteer) -> Network:
    """A change to the places alone keeps the searches already made.

    A place that stands on a link is in the graph only if a measured link of its own branches off there.
    """
    branching = [place.id for place in gazetteer.places if place.on and place.id in measured(gazetteer)]
    to_ends = (part for place in branching for part in to_the_ends(gazetteer, place))
    between = (part for pair in combinations(branching, 2) for part in alongside(gazetteer, *pair))
    return _of_links(gazetteer.links, (*to_ends, *between))
