"""Finding a way through the gazetteer."""

import heapq
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.model.journey import Going, Leg, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Place

# For each place: the next place, and the going and miles to it.
Signposts = dict[int, tuple[int, Going, Fraction]]


class Means(NamedTuple):
    """What a mile of each going costs, 0 where it is impassable, and the transports used on land and water."""

    standard: float = 0
    hampered: float = 0
    river: float = 0
    by_land: int = 0
    by_water: int = 0
    # For a boat that keeps to the water: what a mile costs on foot, from the middle of a road to either end.
    to_the_quay: float = 0

    def leg(self, start: Place, end: Place, going: Going, miles: Fraction, skipped: Fraction = ZERO) -> Leg:
        by = self.by_water if going == "river" else self.by_land
        return Leg(f"To {end.name}"[: limits.NAME], miles, going, ZERO, by, start.id, end.id, skipped)


SHORTEST = Means(standard=1, hampered=1)


@lru_cache(maxsize=4)
def places(gazetteer: Gazetteer) -> dict[int, Place]:
    return {place.id: place for place in gazetteer.places}


@lru_cache(maxsize=4)
def _names(gazetteer: Gazetteer) -> dict[str, Place]:
    return {fold(place.name): place for place in gazetteer.places}


def find(gazetteer: Gazetteer, name: str) -> Place:
    names = _names(gazetteer)
    if fold(name) in names:
        return names[fold(name)]
    from difflib import get_close_matches

    near = get_close_matches(fold(name), [other for other in names if other[:1] == fold(name)[:1]], 1)
    hint = f" Did you mean {names[near[0]].name}?" if near else ""
    raise UserError(f"The gazetteer has no place called “{name.strip()[:60]}”.{hint}")


@lru_cache(maxsize=4)
def _neighbours(gazetteer: Gazetteer) -> dict[int, list[tuple[int, Going, float, Fraction]]]:
    ways: dict[int, list[tuple[int, Going, float, Fraction]]] = {place.id: [] for place in gazetteer.places}
    for link in gazetteer.links:
        going: Going = "river" if link.kind == "river" else "hampered" if link.hampered else "standard"
        ways[link.a].append((link.b, going, float(link.miles), link.miles))
        ways[link.b].append((link.a, going, float(link.miles), link.miles))
    return ways


def links_between(gazetteer: Gazetteer, a: int, b: int) -> list[tuple[Going, Fraction]]:
    """The going and miles of each link that joins two places."""
    return [(going, miles) for other, going, _, miles in _neighbours(gazetteer)[a] if other == b]


@lru_cache(maxsize=64)
def _towards(gazetteer: Gazetteer, goal: int, *costs: float) -> tuple[dict[int, float], Signposts]:
    """Dijkstra's search outward from the goal, so that one search serves every day of a journey."""
    cost_of = dict(zip(Means._fields, costs, strict=False))
    neighbours = _neighbours(gazetteer)
    best, signposts, queue = {goal: 0.0}, Signposts(), [(0.0, goal)]
    while queue:
        cost, place = heapq.heappop(queue)
        if cost > best[place]:
            continue
        for other, going, rough, miles in neighbours[place]:
            total = cost + rough * cost_of[going]
            if cost_of[going] and (other not in best or total < best[other]):
                best[other], signposts[other] = total, (place, going, miles)
                heapq.heappush(queue, (total, other))
    return best, signposts


def _way(gazetteer: Gazetteer, start: Position, goal: int, means: Means) -> list[Leg]:
    named = places(gazetteer)
    if goal not in named:
        raise UserError("That place is no longer in the gazetteer.")
    best, signposts = _towards(gazetteer, goal, *means[:3])
    here, legs = start.place, []
    if start.toward:
        behind, ahead = named[start.place], named[start.toward]
        onward = means.leg(behind, ahead, start.going, start.left, start.along)
        back = means.leg(ahead, behind, start.going, start.along, start.left)
        # The party is on this link already, so it may finish it even if its means would not choose to.
        cost, ends = getattr(means, start.going) or means.to_the_quay or 1, [onward, back]
        if means.to_the_quay and start.going != "river":
            # Walking the rest of the way is no way by boat.
            ends = [leg for leg in ends if leg.end != goal and leg.end in best] or ends
        legs = [min(ends, key=lambda leg: float(leg.miles) * cost + best.get(leg.end, float("inf")))]
        here = legs[0].end
    elif here == goal:
        raise UserError(f"The party would be in {named[goal].name} already: choose two different places.")
    if here not in best:
        by_boat = here in _towards(gazetteer, goal, 1, 1, 1)[0]
        why = "No road or trail leads" if by_boat else "No road, trail or river leads"
        hint = " Part of the way is by river, which needs a boat." if by_boat else ""
        raise UserError(f"{why} from {named[here].name} to {named[goal].name}.{hint}")
    while here != goal:
        following, going, miles = signposts[here]
        legs.append(means.leg(named[here], named[following], going, miles))
        here = following
    return legs


def plan(gazetteer: Gazetteer, start: Position, stops: Sequence[int], means: Means) -> tuple[Leg, ...]:
    """The cheapest legs from the start through each stop in turn."""
    if not stops:
        raise UserError("Say where the party is going.")
    legs: list[Leg] = []
    for goal in stops:
        if legs:
            legs[-1] = replace(legs[-1], stop=True)
        legs += _way(gazetteer, start, goal, means)
        start = Position(goal)
    if len(legs) > limits.LEGS:
        raise UserError(f"That way has {len(legs)} legs, and a journey holds at most {limits.LEGS}.")
    return tuple(legs)
