"""Where legs lie on the map, also those that the GM typed, which have no link to follow."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile

from tracker.mapping import geometry
from tracker.mapping.geometry import Course, GroundLine
from tracker.mapping.lines import MapPoint
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.journey import Leg, Position
from tracker.model.places import Gazetteer, Ground, Point
from tracker.rules.travel import legs

# The golden angle, which keeps the bearings of successive typed legs well apart.
_TURN = 2.39996
# A leg further on, and the miles before it begins.
_Later = tuple[Leg, float]


class Grounds:
    """A typed leg runs between whatever it joins. An end that is nowhere in particular gets a bearing of its own."""

    def __init__(self, gazetteer: Gazetteer, plans: Sequence[tuple[Sequence[Leg], Position | None]]) -> None:
        """Each plan is a group's legs, if it has a journey, and its position."""
        self._land = geometry.land(gazetteer)
        self._typed: dict[Ground, GroundLine] = {}
        self.course = lru_cache(maxsize=4 * limits.LEGS)(self._course)
        for route, where in plans:
            self._lay(route, self.position(where) if where else None)
        # After the journeys, which may say more of the ground that another group waits on.
        for _, where in plans:
            if where and where.leg:
                self._lay(where.trail or [where.leg], None)

    def _place(self, place: int) -> MapPoint | None:
        return site.at if (site := self._land.sites.get(place)) else None

    def _way(self, ground: Ground) -> GroundLine | None:
        return self._land.way(ground) or self._typed.get(ground)

    def spot(self, spot: Point) -> MapPoint | None:
        if not spot.ground:
            return self._place(spot.place)
        return way.at(float(spot.share)) if (way := self._way(spot.ground)) else None

    def position(self, where: Position) -> MapPoint | None:
        return self.spot(legs.point(where))

    def _course(self, leg: Leg) -> Course | None:
        way = self._way(leg.ground)
        return geometry.course(way, *sorted((float(leg.first), float(leg.last)))) if way else None

    def _lay(self, route: Sequence[Leg], start: MapPoint | None) -> None:
        ends, passes = list(accumulate(float(leg.miles) for leg in route)), Counter(leg.ground for leg in route)
        # Only these can have a spot on the map before their own turn.
        fixed = [n for n, leg in enumerate(route) if self._way(leg.ground) or leg.to_place or passes[leg.ground] > 1]
        for index, leg in enumerate(route):
            if not self._way(leg.ground):
                later = ((route[n], ends[n - 1] - ends[index]) for n in fixed[bisect_right(fixed, index) :])
                self._lay_leg(leg, self._place(leg.start) or start, later, route[index + 1 : index + 3])
            start = self.spot(Point(0, leg.ground, leg.last))

    def _lay_leg(self, leg: Leg, start: MapPoint | None, later: Iterable[_Later], onward: Sequence[Leg]) -> None:
        miles, angle = float(legs.whole(leg).miles), leg.ground.typed * _TURN
        rejoins, beyond = self._next_known(leg, later)
        end = self._place(leg.end)
        if not start and (ahead := end or rejoins):
            start = _off(ahead, angle, -miles if end else -miles - beyond)
        elif not start:
            return
        if not end and rejoins and math.dist(start, rejoins) > miles / 100:
            end = GroundLine(start, rejoins, "road").at(miles / (miles + beyond))
        elif not end:
            end = _off(start, self._across_the_road(onward) or angle, miles)
        self._typed[leg.ground] = (
            GroundLine(start, end, "trail") if leg.last > leg.first else GroundLine(end, start, "trail")
        )

    def _next_known(self, leg: Leg, later: Iterable[_Later]) -> tuple[MapPoint | None, float]:
        """The next point on the route that has a spot on the map already, and the miles from this leg's end to it."""
        # A detour comes back over its own ground, so what follows says nothing of its far end.
        for other, miles in takewhile(lambda each: each[0].ground != leg.ground, later):
            if found := self.spot(Point(0, other.ground, other.first)):
                return found, miles
            if found := self._place(other.to_place):
                return found, miles + float(other.miles)
        return None, 0

    def _across_the_road(self, onward: Sequence[Leg]) -> float | None:
        road = next(filter(None, (self._way(leg.ground) for leg in onward)), None)
        return math.atan2(road.end[1] - road.start[1], road.end[0] - road.start[0]) + math.pi / 2 if road else None


_laid = lru_cache(maxsize=4)(Grounds)


def grounds_of(campaign: Campaign) -> Grounds:
    """A day on the road changes none of it, so it is laid once."""
    plans = tuple((group.journey.legs if group.journey else (), group.position) for group in campaign.groups)
    return _laid(campaign.gazetteer, plans)


def _off(start: MapPoint, angle: float, miles: float) -> MapPoint:
    return start[0] + miles * math.cos(angle), start[1] + miles * math.sin(angle)
