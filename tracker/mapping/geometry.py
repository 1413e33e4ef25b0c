"""Where things lie on the map. Points are in miles, east then south, so that they run the way pixels do."""

import math
from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from PySide6.QtGui import QPolygonF

from tracker.mapping import lines
from tracker.mapping.lines import MapPoint, Shape
from tracker.mapping.symbols import PlaceKind
from tracker.model import limits
from tracker.model.base import fold
from tracker.model.places import Gazetteer, Ground, Link, LinkKind, Place, Point
from tracker.rules.map import atlas, old_world, place_index, places, wayside
from tracker.rules.map.place_index import Listed

# How a line is drawn.
LinkStyle = LinkKind | Literal["estimate"]

_STEPS: dict[LinkKind, int] = {"road": 1, "trail": 8, "river": 32, "sea": 16}
# How far each kind strays from the straight line, as a share of its length.
_BENDS: dict[LinkKind, float] = {"road": 0, "trail": -0.09, "river": 0.13, "sea": 0.2}
# Below this zoom, in pixels to the mile, a course is drawn with a quarter of its points.
_DETAILED = 1.5
_LINES_KEPT = 6


def point(place: Place | Listed | atlas.Landmark) -> MapPoint:
    return place.east, -place.north


class GroundLine(NamedTuple):
    """The ground between the points at its shares 0 and 1. A `shape` is its course in the Old World."""

    start: MapPoint
    end: MapPoint
    kind: LinkKind
    shape: Shape | None = None

    def at(self, share: float) -> MapPoint:
        """With no shape, trails bow to one side of a road, and rivers and seaways to the other."""
        if self.shape:
            return self.fitted(self.shape.at(share), share)
        (x, y), (across, down) = self.start, (self.end[0] - self.start[0], self.end[1] - self.start[1])
        bend = 0.1 + 0.03 * math.sin(16 * share) if self.kind == "river" else _BENDS[self.kind]
        aside = bend * math.sin(math.pi * share)
        return x + across * share - down * aside, y + down * share + across * aside

    @property
    def shifts(self) -> tuple[MapPoint, MapPoint]:
        """How far the GM has moved each end from the shape's."""
        (ax, ay), *_, (bx, by) = self.shape.corners if self.shape else self[:2]
        return (self.start[0] - ax, self.start[1] - ay), (self.end[0] - bx, self.end[1] - by)

    def fitted(self, at: MapPoint, share: float) -> MapPoint:
        """A point of the shape, which follows a moved end the more, the nearer it is to that end."""
        across, down = lines.between(*self.shifts, share)
        return at[0] + across, at[1] + down


class Course:
    """A way, or the part between two shares of it, as a line. The line is worked out only when it is needed."""

    def __init__(self, way: GroundLine, first: float = 0, last: float = 1) -> None:
        self.way, self._shares = way, (first, last)
        self._lines: dict[tuple[bool, float], QPolygonF] = {}
        self.length = math.dist(way.start, way.end)
        # The furthest that the GM has moved it.
        self.shift = max(math.hypot(*each) for each in way.shifts) if way.shape else 0
        spill = self.shift if way.shape else self.length * abs(_BENDS[way.kind])
        area = lines.bounds(way.shape.corners) if way.shape else None
        (ax, ay), (bx, by) = ((area.left(), area.top()), (area.right(), area.bottom())) if area else way[:2]
        self.left, self.right = min(ax, bx) - spill, max(ax, bx) + spill
        self.top, self.bottom = min(ay, by) - spill, max(ay, by) + spill

    def may_cross(self, left: float, top: float, right: float, bottom: float) -> bool:
        return self.left < right and self.right > left and self.top < bottom and self.bottom > top

    @cached_property
    def points(self) -> list[MapPoint]:
        way, (first, last), steps = self.way, self._shares, _STEPS[self.way.kind]
        if way.shape:
            inside = (each for each in zip(way.shape.points, way.shape.shares, strict=True) if first < each[1] < last)
            between = [way.fitted(at, share) if self.shift else at for at, share in inside]
        else:
            between = [way.at(step / steps) for step in range(steps) if first < step / steps < last]
        return [way.at(first), *between, way.at(last)]

    @cached_property
    def outline(self) -> list[MapPoint]:
        """Enough of its points to frame it, or to draw it from afar."""
        return [*self.points[:-1:4], self.points[-1]] if self.way.shape else self.points

    def line(self, scale: float, aside: float = 0) -> QPolygonF:
        """For drawing at a zoom, so many pixels to the right of its true line."""
        wanted = bool(self.way.shape) and scale >= _DETAILED, aside / scale
        if wanted not in self._lines:
            points = self.points if wanted[0] else self.outline
            if len(self._lines) > _LINES_KEPT:
                self._lines.clear()
            self._lines[wanted] = lines.polygon(lines.beside(points, wanted[1]) if aside else points)
        return self._lines[wanted]

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The miles from a point to the line, and how far along the line it comes closest, as a share."""
        nearest, along, gone = math.inf, 0.0, 0.0
        for (ax, ay), (bx, by) in pairwise(self.points):
            dx, dy = bx - ax, by - ay
            share, length = (
                min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1))),
                math.hypot(dx, dy),
            )
            if (miles := math.hypot(ax + share * dx - x, ay + share * dy - y)) < nearest:
                nearest, along = miles, gone + share * length
            gone += length
        return nearest, along / (gone or 1)


# Courses are equal only to themselves, so the same way must give the same one.
course = lru_cache(maxsize=2 * limits.LINKS)(Course)


@cache
def _shapes() -> dict[tuple[Listed | None, Listed | None, LinkKind], Shape]:
    """The data's courses in both directions, less those that are only a straight line."""
    found: dict[tuple[Listed | None, Listed | None, LinkKind], Shape] = {}
    for each in atlas.outline().courses:
        start, end = (place_index.by_name()[fold(name)] for name in (each.start, each.end))
        if len(corners := [(east, -north) for east, north in each.line]) > 2:
            found[start, end, each.kind], found[end, start, each.kind] = Shape(corners), Shape(corners[::-1])
    return found


def style(link: Link) -> LinkStyle:
    return "estimate" if link.estimate else link.kind


class Site(NamedTuple):
    """A place as the map shows it. `place` is its id, or 0 if only the index has it."""

    x: float
    y: float
    name: str
    kind: PlaceKind
    place: int
    private: bool = False

    @property
    def at(self) -> MapPoint:
        return self.x, self.y


def kind_of(listed_as: str) -> PlaceKind:
    return cast(PlaceKind, listed_as or "place")


class Land:
    """A gazetteer laid out. `courses` match `links`, and `sites` has each of the campaign's places by its id.

    `ranked` has the busiest places first, to be labelled first. It leaves out the wayside places that have joined the
    campaign, which are `wayside`, because joining must not change the players' map.
    """

    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer, self.links, self.old_world = gazetteer, gazetteer.links, old_world.is_shown(gazetteer)
        known = self._places = places.by_id(gazetteer)
        self.entries = {place.id: old_world.entry_for(place) for place in known.values()} if self.old_world else {}
        self._points = {place.id: (place.east, -place.north) for place in known.values()}
        busy = Counter([link.a for link in self.links] + [link.b for link in self.links])
        measured = {end for link in self.links if not link.estimate for end in (link.a, link.b)}
        loose = [place.id for place in known.values() if place.on or place.id not in measured]
        shipped = {place for place in loose if wayside.as_shipped(gazetteer, place)}
        for place in loose:
            self._points[place] = self.on_the_way(place) or self._points[place]
        self.sites = {place.id: self._site(place) for place in known.values()}
        self.wayside = [self.sites[place] for place in loose if place in shipped]
        others = (site for site in self.sites.values() if site.place not in shipped)
        self.ranked = sorted(others, key=lambda site: (site.kind != "city", -busy.get(site.place, 0)))
        self.courses = [self._link_course(link) for link in self.links]
        self.styles = set(map(style, self.links))
        self.has_private_places = any(place.private for place in known.values())
        lengths, area = sorted([each.length for each in self.courses]), lines.bounds(site[:2] for site in self.ranked)
        self.usual_link = lengths[len(lengths) // 2] if lengths else math.inf
        # The usual miles from one link to the next.
        self.spacing = max(area.width(), area.height()) ** 2 / sum(lengths) if sum(lengths) else math.inf

    def _site(self, place: Place) -> Site:
        entry = self.entries.get(place.id)
        return Site(*self._points[place.id], place.name, kind_of(entry.kind if entry else ""), place.id, place.private)

    def _link_course(self, link: Link) -> Course:
        a, b = (link.a, link.b) if link.a < link.b else (link.b, link.a)
        return course(self.way_between(a, b, link.kind))

    def way_between(self, a: int, b: int, kind: LinkKind) -> GroundLine:
        """Its shares count from `a`, which is the lower id on a link."""
        shape = _shapes().get((self.entries[a], self.entries[b], kind)) if self.old_world else None
        return GroundLine(self._points[a], self._points[b], kind, shape)

    def way(self, ground: Ground | None) -> GroundLine | None:
        if ground and ground.a in self._places and ground.b in self._places:
            return self.way_between(ground.a, ground.b, ground.kind)
        return None

    def standing(self, place: int) -> Point | None:
        """Where a place stands on a link, joined or not. One on both a road and a river is drawn on the road."""
        return min(wayside.points(self.gazetteer, place), key=lambda each: each.afloat, default=None)

    def on_the_way(self, place: int) -> MapPoint | None:
        spot = self.standing(place)
        return way.at(float(spot.share)) if spot and (way := self.way(spot.ground)) else None


land = lru_cache(maxsize=4)(Land)
