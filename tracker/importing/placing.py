"""Schematic map positions for places that come without any."""

import cmath
from collections import defaultdict, deque
from collections.abc import Iterable
from statistics import median

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.places import Link, Place

# Roads and rivers bend, so the straight line between a link's ends is about this share of its length.
_STRAIGHT = 0.8
_BEARINGS = [cmath.rect(1, cmath.tau * step / 24) for step in range(24)]


def spread(places: Iterable[Place], links: Iterable[Link], loose: set[int]) -> tuple[Place, ...]:
    """Put each place in `loose` where it best fits its links. One with no link to the map goes east of the map."""
    places = tuple(places)
    at = {place.id: complex(place.east, place.north) for place in places if place.id not in loose}
    ways: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for link in links:
        ways[link.a].append((link.b, float(link.miles) * _STRAIGHT))
        ways[link.b].append((link.a, float(link.miles) * _STRAIGHT))
    gap = max(1.0, median([miles for found in ways.values() for _, miles in found] or [80.0]) / 4)

    def square(point: complex) -> tuple[int, int]:
        return round(point.real / gap), round(point.imag / gap)

    taken = {square(point) for point in at.values()}

    def settle(place: int, points: Iterable[complex]) -> None:
        near = [(at[other], miles) for other, miles in ways[place] if other in at][:6]

        def misfit(point: complex) -> float:
            x, y = square(point)
            crowd = sum((x + east, y + north) in taken for east in (-1, 0, 1) for north in (-1, 0, 1))
            return (
                sum(abs(abs(point - other) - miles) for other, miles in near) / gap + crowd / 2 + 4 * ((x, y) in taken)
            )

        at[place] = min(points, key=misfit)
        taken.add(square(at[place]))

    def grow(queue: deque[int]) -> None:
        while queue:
            origin = queue.popleft()
            for place, miles in ways[origin]:
                if place not in at:
                    settle(place, (at[origin] + bearing * miles for bearing in _BEARINGS))
                    queue.append(place)

    grow(deque(at))
    edge = max((point.real + 2 * gap for point in at.values()), default=0.0)
    for number, island in enumerate(place.id for place in places if place.id not in at):
        settle(island, [edge + complex(number // 10, -(number % 10)) * 3 * gap])
        grow(deque([island]))
    return tuple(
        replace(place, east=_on_map(at[place.id].real), north=_on_map(at[place.id].imag))
        if place.id in loose
        else place
        for place in places
    )


def _on_map(miles: float) -> float:
    return round(float(min(max(miles, -limits.MILES), limits.MILES)), 1)
