"""Where things lie on the map. Points are in miles, east then south, so that they run the way pixels do."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from tracker.model import limits
from tracker.model.places import Gazetteer, Link, LinkKind, Place
from tracker.rules.map import places

MapPoint = tuple[float, float]

# How a line is drawn.
LinkStyle = LinkKind | Literal["estimate"]

_STEPS: dict[LinkKind, int] = {"road": 1, "trail": 8, "river": 32, "sea": 16}
# How far each kind strays from the straight line, as a share of its length.
_BENDS: dict[LinkKind, float] = {"road": 0, "trail": -0.09, "river": 0.13, "sea": 0.2}


def point(place: Place) -> MapPoint:
    return place.east, -place.north


def bounds(points: Iterable[MapPoint]) -> QRectF:
    xs, ys = tuple(zip(*points, strict=True)) or ((0.0,), (0.0,))
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


class GroundLine(NamedTuple):
    """The ground between the points at its shares 0 and 1."""

    start: MapPoint
    end: MapPoint
    kind: LinkKind

    def at(self, share: float) -> MapPoint:
        """Roads run straight, trails bow to one side, and rivers and seaways to the other, so none hides another."""
        (x, y), (across, down) = self.start, (self.end[0] - self.start[0], self.end[1] - self.start[1])
        bend = 0.1 + 0.03 * math.sin(16 * share) if self.kind == "river" else _BENDS[self.kind]
        aside = bend * math.sin(math.pi * share)
        return x + across * share - down * aside, y + down * share + across * aside


def way_between(a: Place, b: Place, kind: LinkKind) -> GroundLine:
    """Its shares count from the lower id, as a link's do."""
    return GroundLine(point(a), point(b), kind) if a.id < b.id else GroundLine(point(b), point(a), kind)


class Course:
    """A way, or the part between two shares of it, as a line. The line is worked out only when it is needed."""

    def __init__(self, way: GroundLine, first: float = 0, last: float = 1) -> None:
        self.way, self._shares = way, (first, last)
        (ax, ay), (bx, by), kind = way
        self.length = math.hypot(bx - ax, by - ay)
        spill = self.length * abs(_BENDS[kind])
        self.left, self.right = min(ax, bx) - spill, max(ax, bx) + spill
        self.top, self.bottom = min(ay, by) - spill, max(ay, by) + spill

    def may_cross(self, left: float, top: float, right: float, bottom: float) -> bool:
        return self.left < right and self.right > left and self.top < bottom and self.bottom > top

    @cached_property
    def points(self) -> list[MapPoint]:
        (first, last), steps = self._shares, _STEPS[self.way.kind]
        between = (step / steps for step in range(steps) if first < step / steps < last)
        return [self.way.at(share) for share in (first, *between, last)]

    @cached_property
    def line(self) -> QPolygonF:
        return QPolygonF([QPointF(*each) for each in self.points])

    def distance(self, x: float, y: float) -> float:
        nearest = math.inf
        for (ax, ay), (bx, by) in pairwise(self.points):
            dx, dy = bx - ax, by - ay
            share = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(ax + share * dx - x, ay + share * dy - y))
        return nearest


# Courses are equal only to themselves, so the same way must give the same one.
course = lru_cache(maxsize=2 * limits.LINKS)(Course)


@lru_cache(maxsize=2 * limits.LINKS)
def _link_course(a: Place, b: Place, kind: LinkKind) -> Course:
    return course(way_between(a, b, kind))


def style(link: Link) -> LinkStyle:
    return "estimate" if link.estimate else link.kind


class Land(NamedTuple):
    """`courses` match `links`. `ranked` has the busiest places first, to be labelled first."""

    links: tuple[Link, ...]
    courses: list[Course]
    ranked: list[tuple[float, float, Place]]
    styles: set[LinkStyle]
    has_private_places: bool
    usual_link: float
    # The usual miles from one link to the next.
    spacing: float


@lru_cache(maxsize=2)
def land(gazetteer: Gazetteer) -> Land:
    known, links = places.by_id(gazetteer), gazetteer.links
    busy = Counter([link.a for link in links] + [link.b for link in links])
    courses = [_link_course(known[link.a], known[link.b], link.kind) for link in links]
    lengths = sorted([each.length for each in courses])
    ranked = [(p.east, -p.north, p) for p in sorted(gazetteer.places, key=lambda place: -busy.get(place.id, 0))]
    area = bounds([each[:2] for each in ranked])
    spacing = max(area.width(), area.height()) ** 2 / sum(lengths) if sum(lengths) else math.inf
    usual, any_private = lengths[len(lengths) // 2] if lengths else math.inf, any(p.private for p in gazetteer.places)
    return Land(links, courses, ranked, set(map(style, links)), any_private, usual, spacing)
