"""Where things lie on the map. Points are in miles, east then south, so that they run the way pixels do."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from tracker.model.campaign import Campaign
from tracker.model.journey import Leg, Position
from tracker.model.places import Gazetteer, LinkKind, Place
from tracker.rules.travel import camps, legs
from tracker.rules.travel.camps import Camp
from tracker.rules.travel.places import by_id as places_by_id

Point = tuple[float, float]

_STEPS: dict[LinkKind, int] = {"road": 1, "trail": 8, "river": 32, "sea": 32}


def point(place: Place) -> Point:
    return place.east, -place.north


def bounds(points: Iterable[Point]) -> QRectF:
    return QPolygonF([QPointF(*each) for each in points]).boundingRect()


def _along(a: Place, b: Place, kind: LinkKind, share: float) -> Point:
    """Roads run straight, trails bow to one side and rivers wind to the other, so that none hides another."""
    if a.id > b.id:
        a, b, share = b, a, 1 - share
    bow = math.sin(math.pi * share)
    aside = 0 if kind == "road" else -0.09 * bow if kind == "trail" else bow * (0.1 + 0.03 * math.sin(16 * share))
    across, down = b.east - a.east, a.north - b.north
    return a.east + across * share - down * aside, down * share + across * aside - a.north


def _line(a: Place, b: Place, kind: LinkKind, first: float = 0, last: float = 1) -> list[Point]:
    steps = _STEPS[kind]
    between = (step / steps for step in range(steps) if first < step / steps < last)
    return [_along(a, b, kind, share) for share in (first, *between, last)]


class Course(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    kind: LinkKind
    line: QPolygonF
    points: list[Point]

    def distance(self, x: float, y: float) -> float:
        nearest = math.inf
        for (ax, ay), (bx, by) in pairwise(self.points):
            dx, dy = bx - ax, by - ay
            share = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(ax + share * dx - x, ay + share * dy - y))
        return nearest


@lru_cache(maxsize=20_000)
def course(a: Place, b: Place, kind: LinkKind, first: float = 0, last: float = 1) -> Course:
    points = _line(a, b, kind, first, last)
    xs, ys = zip(*points, strict=True)
    return Course(min(xs), min(ys), max(xs), max(ys), kind, QPolygonF([QPointF(*each) for each in points]), points)


class Land(NamedTuple):
    """`courses` match the gazetteer's links. `ranked` has the busiest places first, to be labelled first."""

    courses: list[Course]
    ranked: list[tuple[float, float, Place]]
    kinds: dict[tuple[int, int], list[tuple[LinkKind, Fraction]]]
    usual_link: float
    # The usual miles from one link to the next.
    spacing: float


@lru_cache(maxsize=2)
def land(gazetteer: Gazetteer) -> Land:
    places, links = places_by_id(gazetteer), gazetteer.links
    busy = Counter(end for link in links for end in (link.a, link.b))
    kinds: dict[tuple[int, int], list[tuple[LinkKind, Fraction]]] = {}
    for link in links:
        kinds.setdefault(link.key[:2], []).append((link.kind, link.miles))
    courses = [course(places[link.a], places[link.b], link.kind) for link in links]
    lengths = sorted(math.dist(each.points[0], each.points[-1]) for each in courses)
    ranked = [(*point(place), place) for place in sorted(gazetteer.places, key=lambda place: -busy[place.id])]
    area = bounds(each[:2] for each in ranked)
    spacing = max(area.width(), area.height()) ** 2 / sum(lengths) if sum(lengths) else math.inf
    return Land(courses, ranked, kinds, lengths[len(lengths) // 2] if lengths else math.inf, spacing)


def _ends(gazetteer: Gazetteer, leg: Leg) -> tuple[Place, Place] | None:
    """The places at shares 0 and 1 of a leg's ground, if it has both."""
    ends = (leg.ground.a, leg.ground.b) if leg.ground.a else (leg.start, leg.end)[:: 1 if leg.last > leg.first else -1]
    known = places_by_id(gazetteer)
    return (known[ends[0]], known[ends[1]]) if all(ends) else None


def locate(gazetteer: Gazetteer, where: Position) -> Point | None:
    if not where.leg:
        return point(places_by_id(gazetteer)[where.place])
    ends = _ends(gazetteer, where.leg)
    return _along(*ends, where.leg.ground.kind, float(legs.point(where).share)) if ends else None


class Trip(NamedTuple):
    """The party and its journey. `places` has the destination first, then the start, then those between."""

    party: Point | None = None
    behind: tuple[Course, ...] = ()
    ahead: tuple[Course, ...] = ()
    camps: tuple[tuple[Point, Camp], ...] = ()
    places: tuple[Place, ...] = ()
    goal: Point | None = None

    @property
    def points(self) -> list[Point]:
        return [each for way in self.behind + self.ahead for each in way.points] + ([self.party] if self.party else [])


def trip(campaign: Campaign) -> Trip:
    gazetteer, group = campaign.gazetteer, campaign.groups[0]
    journey, where = group.journey, legs.position(group)
    places, party = places_by_id(gazetteer), locate(gazetteer, where) if where else None
    here = [where.place] if where and where.place else []
    if not journey:
        return Trip(party, places=tuple(places[each] for each in here))
    behind, ahead = (
        tuple(
            course(*ends, leg.ground.kind, *sorted((float(leg.first), float(leg.last))))
            for leg in part
            if (ends := _ends(gazetteer, leg))
        )
        for part in legs.split(journey)
    )
    goal = journey.legs[-1].end
    passed = dict.fromkeys((goal, *here, *(end for leg in journey.legs for end in (leg.start, leg.end))))
    nights = tuple((at, camp) for camp in camps.camps(campaign, group) if (at := locate(gazetteer, camp.where)))
    named = tuple(places[each] for each in passed if each)
    return Trip(party, behind, ahead, nights, named, point(places[goal]) if goal else None)
