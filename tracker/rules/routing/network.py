"""The gazetteer's links as a graph, and the search through it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal

from tracker.model.journey import Going
from tracker.model.places import Gazetteer, Link


def going_of(link: Link) -> Going:
    return link.kind if link.kind in ("river", "sea") else "hampered" if link.hampered else "standard"


def current_towards(link: Link, end: int) -> Literal[-1, 0, 1]:
    return 0 if link.kind != "river" or not link.downstream else 1 if link.downstream == end else -1


# A link that leads to a place: from where, the index of its kind, and its rough miles.
WaysIn = dict[int, list[tuple[int, int, float, Link]]]


class _Search:
    """Dijkstra's search outward from a goal. It goes only as far as it is asked, and serves every day of a journey."""

    def __init__(self, ways_in: WaysIn, goal: int, costs: Sequence[float], estimated: bool) -> None:
        self._ways_in, self._costs, self._estimated = ways_in, costs, estimated
        self._best, self._queue = {goal: 0.0}, [(0.0, goal)]
        self.next_links: dict[int, Link] = {}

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


class Network:
    """`kinds` are the goings and currents that its links have."""

    def __init__(self, links: tuple[Link, ...]) -> None:
        self._ways_in: WaysIn = defaultdict(list)
        kinds: dict[tuple[Going, int], int] = {}
        for link in links:
            going, (top, bottom) = going_of(link), link.miles.as_integer_ratio()
            current = current_towards(link, link.a) if link.downstream else 0
            self._ways_in[link.a].append((link.b, kinds.setdefault((going, current), len(kinds)), top / bottom, link))
            self._ways_in[link.b].append((link.a, kinds.setdefault((going, -current), len(kinds)), top / bottom, link))
        self.kinds = list(kinds)
        self._search = lru_cache(maxsize=64)(lambda *asked: _Search(self._ways_in, *asked))

    def path(self, start: int, goal: int, costs: Sequence[float], estimated: bool) -> list[Link] | None:
        """The cheapest links, given what a mile of each kind costs, with 0 for one that is impassable."""
        # Costs in the same proportion, such as a pony's and a horse's, share one search.
        least = min(filter(None, costs), default=1)
        search = self._search(goal, tuple(round(cost / least, 9) for cost in costs), estimated)
        if not search.reaches(start):
            return None
        found = []
        while start != goal:
            found.append(link := search.next_links[start])
            start = link.a + link.b - start
        return found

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
    """A change to the places alone keeps the searches already made."""
    return _of_links(gazetteer.links)
