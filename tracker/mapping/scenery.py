"""The Old World under the map: sea, land, provinces and the lie of the land, ready to paint."""

from functools import cache, cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from tracker.mapping import lines, terrain
from tracker.mapping.lines import MapPoint
from tracker.mapping.style import TINTS, Style
from tracker.rules.map import atlas

# The data's rings run along its frame, so this many miles are trimmed from it.
_TRIM = 14
# Rings are stroked in pieces of so many points, so that those out of sight cost nothing.
_PIECE = 24
# From these zooms on, in pixels to the mile, the corners of rings are rounded once and twice.
_ROUNDING = (0.9, 3.0)
_BANDED = 2.2


class Ring:
    """Its line is worked out only when it comes into view."""

    def __init__(self, corners: atlas.Line, roundings: int) -> None:
        self.corners = [(east, -north) for east, north in (*corners, corners[0])]
        self.area, self._roundings = lines.bounds(self.corners), roundings

    @cached_property
    def polygon(self) -> QPolygonF:
        points = self.corners
        for _ in range(self._roundings):
            points = lines.rounded(points)
        return lines.polygon(points)

    @cached_property
    def pieces(self) -> list[tuple[QRectF, QPolygonF]]:
        found = (self.polygon.mid(first, _PIECE + 1) for first in range(0, self.polygon.size() - 1, _PIECE))
        boxed = ((line.boundingRect(), line) for line in map(QPolygonF, found))
        # In a PDF, a piece with no length would be an empty path, which readers complain of.
        return [(bounds.adjusted(-2, -2, 2, 2), line) for bounds, line in boxed if not bounds.isNull()]


class Province(NamedTuple):
    name: str
    tint: str
    ring: Ring

    def holds(self, at: MapPoint) -> bool:
        return self.ring.area.contains(*at) and self.ring.polygon.containsPoint(QPointF(*at), Qt.FillRule.OddEvenFill)


@cache
def frame() -> QRectF:
    west, south, east, north = atlas.outline().frame
    return QRectF(west, -north, east - west, north - south).adjusted(_TRIM, _TRIM, -_TRIM, -_TRIM)


@cache
def _shores(roundings: int) -> list[Ring]:
    return [Ring(corners, roundings) for corners in atlas.outline().land]


@cache
def _tints() -> dict[str, int]:
    """Each province takes the least used tint that no neighbour has. Neighbours have corners close together."""
    regions, chosen = atlas.outline().regions, dict[str, int]()
    cells = {name: {(x // 25, y // 25) for ring in rings for x, y in ring} for name, rings in regions.items()}
    near = {name: [other for other in regions if cells[name] & cells[other]] for name in regions}
    for name in sorted(regions, key=lambda name: -len(near[name])):
        beside, used = [chosen.get(other) for other in near[name]], list(chosen.values())
        chosen[name] = min((beside.count(tint), used.count(tint), tint) for tint in range(TINTS))[2]
    return chosen


@cache
def provinces(roundings: int = 0) -> list[Province]:
    """One for each ring, as a province may lie in several parts."""
    regions = atlas.outline().regions.items()
    return [Province(name, f"tint{_tints()[name]}", Ring(ring, roundings)) for name, rings in regions for ring in rings]


def _stroke(painter: QPainter, rings: list[Ring], area: QRectF) -> None:
    for ring in rings:
        for bounds, line in ring.pieces:
            if bounds.intersects(area):
                painter.drawPolyline(line)


def paint(painter: QPainter, area: QRectF, scale: float, style: Style) -> None:
    """The painter draws in pixels, `scale` to the mile. `area` is the miles to cover."""
    roundings = sum(scale >= least for least in _ROUNDING)
    shores = [ring for ring in _shores(roundings) if ring.area.intersects(area)]
    regions = [each for each in provinces(roundings) if each.ring.area.intersects(area)]
    painter.save()
    painter.scale(scale, scale)
    painter.setClipRect(frame() & area, Qt.ClipOperation.IntersectClip)
    # Wide areas are filled without smoothing, which is much quicker. The lines along their edges hide the steps.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, style.colour("water"))
    painter.setPen(style.pen("shallows", min(14, 5 + 7 * scale / style.size), scale))
    _stroke(painter, shores, area)
    painter.setPen(Qt.PenStyle.NoPen)
    for ink, ring in (*(("land", ring) for ring in shores), *((each.tint, each.ring) for each in regions)):
        painter.setBrush(style.colour(ink))
        painter.drawPolygon(ring.polygon)
    terrain.paint_wash(painter, area, style)
    # Neighbours do not quite agree on their border, so close up it is a faint band that covers both lines.
    band = scale > _BANDED * style.size
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not band)
    painter.setOpacity(0.11 if band else 0.45)
    painter.setPen(style.pen("border", min(2.4 * scale / style.size, 40) if band else 1, scale))
    _stroke(painter, [each.ring for each in regions], area)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1)
    painter.setPen(style.pen("coast", 1, scale))
    _stroke(painter, shores, area)
    painter.restore()
    terrain.paint_symbols(painter, area & frame(), scale, style)
    painter.setPen(style.pen("border", 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(lines.scaled(frame(), scale))
