"""Forests, mountains, hills and marshes. The data gives each a point, so they fade out with no edge."""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from hashlib import shake_128
from itertools import combinations, pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient, QTransform

from tracker.mapping import lines, marks
from tracker.mapping.lines import MapPoint
from tracker.mapping.style import Palette, Style
from tracker.mapping.symbols import Symbol
from tracker.rules.map import atlas, place_index

# The miles to a pixel of the pictures that say how thickly each kind covers the land.
_GRAIN = 8
# How many miles each kind reaches from its point. The first that covers a spot has it.
_REACH: dict[Symbol, float] = {"mountains": 55, "marsh": 20, "hills": 32, "forest": 52}
_GREAT_FORESTS = {"The Drakwald", "Forest of Shadows", "Southern Great Forest", "The Reikwald"}  # not shown
_GREAT_FORESTS |= {"Forest of Arden", "Laurelorn Forest", "Taalgrunhaar", "The Wildwood"}  # not shown
# Peaks and passes that are closer than this, in miles, belong to one range.
_RANGE = 175
# The angle and distance of the patches around a landmark's own.
_LOBES = (0, 0.75), (2.6, 0.8), (4.1, 0.45)
# What is too long for one point: its reach, and a line through its landmarks, in miles east and north.
_SPINES: dict[Symbol, list[tuple[float, atlas.Line]]] = {
    "mountains": [
        # The World's Edge, Grey, Black and Irrana Mountains, and those of Norsca.
        (85, [(903, 769), (1241, 642), (1158, 260), (1141, 3), (978, -253), (1009, -518), (1090, -842), (1028, -1105)]),
        (70, [(1028, -1105), (860, -1362)]),
        (38, [(-71, -219), (24, -300), (78, -448), (60, -600), (9, -763)]),
        (45, [(321, -707), (495, -604), (583, -560), (800, -500), (1009, -518)]),
        (45, [(-1063, -574), (-800, -580), (-604, -620), (-377, -684), (9, -763)]),
        (55, [(-646, 813), (-446, 922), (-164, 847), (189, 799), (478, 921), (707, 898)]),
    ],
    "forest": [
        # The Great Forest, and Athel Loren.
        (85, [(162, -110), (250, 0), (420, 20), (560, 90)]),
        (115, [(-90, -400), (-70, -560)]),
    ],
}
# The pixels between symbols.
_SPACING = 15
# The pattern in which symbols are scattered repeats after so many.
_ROWS, _COLUMNS = 61, 67


def reach(landmark: atlas.Landmark) -> float:
    """In miles, and 0 for a kind that covers no ground."""
    return next((miles for kind, miles in _REACH.items() if kind == landmark.kind), 0) * (
        2 if landmark.name in _GREAT_FORESTS else 1
    )


def _ridge(a: MapPoint, b: MapPoint, miles: float) -> Iterator[tuple[MapPoint, float]]:
    steps = int(math.dist(a, b) / miles * 1.3) + 1
    return ((lines.between(a, b, step / steps), miles) for step in range(steps + 1))


def _patches(kind: Symbol) -> Iterator[tuple[MapPoint, float]]:
    """The middle and reach of each round patch. A landmark has several, so that it is no circle."""
    for each in atlas.landmarks():
        if each.kind == kind:
            miles, turn = reach(each), each.east + each.north
            yield (each.east, -each.north), miles * 0.8
            for angle, share in _LOBES:
                away = cmath.rect(miles * share, turn + angle)
                yield (each.east + away.real, away.imag - each.north), miles * 0.6
    if kind == "mountains":
        # Ranges run on from pass to pass, and among the dwarfs' holds.
        peaks = [(each.east, -each.north) for each in atlas.landmarks() if each.kind in ("mountains", "pass")]
        for a, b in combinations(peaks, 2):
            yield from _ridge(a, b, 28) if math.dist(a, b) < _RANGE else ()
        yield from (((each.east, -each.north), 38) for each in place_index.by_name().values() if each.kind == "hold")
    for miles, spine in _SPINES.get(kind, ()):
        for (ax, ay), (bx, by) in pairwise(spine):
            yield from _ridge((ax, -ay), (bx, -by), miles)


@cache
def _extent() -> QRect:
    """The frame, in grains."""
    west, south, east, north = (round(edge / _GRAIN) for edge in atlas.outline().frame)
    return QRect(west, -north, east - west, north - south)


@cache
def _land() -> QImage:
    image = QImage(_extent().size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setTransform(_to_grains())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        shores = [lines.polygon((east, -north) for east, north in ring) for ring in atlas.outline().land]
        for shore in shores:
            painter.drawPolygon(shore)
        # A margin, so that nothing spills into the sea.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.setPen(Style("paper").pen("text", 2 * _GRAIN))
        for shore in shores:
            painter.drawPolyline(shore)
    return image


def _to_grains() -> QTransform:
    return QTransform(1 / _GRAIN, 0, 0, 1 / _GRAIN, -_extent().left(), -_extent().top())


@cache
def _cover(kind: Symbol) -> QImage:
    """It is the more opaque, the more thickly the kind covers the land."""
    image = QImage(_extent().size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    fade = QRadialGradient(0.5, 0.5, 0.5)
    fade.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    fade.setColorAt(0.4, QColor(0, 0, 0))
    fade.setColorAt(1, QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        painter.setTransform(_to_grains())
        for (x, y), miles in _patches(kind):
            painter.fillRect(QRectF(x - miles, y - miles, 2 * miles, 2 * miles), fade)
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, _land())
    return image


@cache
def _thickness() -> list[tuple[Symbol, bytes]]:
    """Each kind's cover from 0 to 255, row by row. Rows are padded to a multiple of four."""
    alphas = ((kind, _cover(kind).convertToFormat(QImage.Format.Format_Alpha8)) for kind in _REACH)
    return [(kind, bytes(image.constBits())) for kind, image in alphas]


@cache
def _wash(palette: Palette) -> QImage:
    wash = QImage(_extent().size(), QImage.Format.Format_ARGB32_Premultiplied)
    wash.fill(0)
    washes: tuple[tuple[Symbol, str], ...] = ("forest", "forest_wash"), ("mountains", "rock_wash")
    with QPainter(wash) as painter:
        painter.setOpacity(0.6)
        for kind, ink in washes:
            coloured = _cover(kind).copy()
            with QPainter(coloured) as tinting:
                tinting.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                tinting.fillRect(coloured.rect(), Style(palette).colour(ink))
            painter.drawImage(0, 0, coloured)
    return wash


def paint_wash(painter: QPainter, area: QRectF, style: Style) -> None:
    """The painter draws in miles."""
    part = _to_grains().mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2) & _wash(style.palette).rect()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    if part.isEmpty():
        return
    image = _wash(style.palette).copy(part)
    if style.on_paper:
        # A reader of PDFs may show each pixel as a square.
        image = image.scaled(600, 600, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(_to_grains().inverted()[0].mapRect(QRectF(part)), image)


@cache
def _dice() -> bytes:
    """Fixed random bytes, so that a symbol stands in the same spot however the map is cut into tiles."""
    return shake_128(b"terrain").digest(3 * _ROWS * _COLUMNS)


def _scattered(area: QRectF, step: float) -> Iterator[tuple[Symbol, float, float]]:
    """Symbols about `step` miles apart, from north to south so that nearer ones stand in front.

    Each has three dice: two shift it from its spot in a staggered grid, and one says how thick the cover must be.
    """
    extent, dice, covers = _extent(), _dice(), _thickness()
    left, top, width, height = extent.left(), extent.top(), extent.width(), extent.height()
    stride, columns = (width + 3) // 4 * 4, range(math.floor(area.left() / step) - 1, math.ceil(area.right() / step))
    for row in range(math.floor(area.top() / step / 0.8), math.ceil(area.bottom() / step / 0.8)):
        for column in columns:
            roll = 3 * (row % _ROWS * _COLUMNS + column % _COLUMNS)
            x, y = (column + row % 2 / 2 + dice[roll] / 420) * step, (row + dice[roll + 1] / 420) * step * 0.8
            across, down = int(x / _GRAIN - left), int(y / _GRAIN - top)
            if 2 < across < width - 3 and 2 < down < height - 3:
                grain, needed = down * stride + across, 70 + dice[roll + 2] * 0.85
                for kind, cover in covers:
                    if cover[grain] > needed:
                        yield kind, x, y
                        break


def paint_symbols(painter: QPainter, area: QRectF, scale: float, style: Style) -> None:
    """The painter draws in pixels. Far out the symbols are smaller and fainter, and close up they thin out."""
    zoom = scale / style.size
    if zoom < 0.12 or area.isEmpty():
        return
    grow = 0.65 if zoom < 0.5 else 0.85 if zoom < 1.2 else 1 if zoom < 3 else 1.2
    sized = style._replace(size=style.size * grow)
    painter.setOpacity(0.6 if zoom < 0.5 else 0.8)
    for kind, x, y in _scattered(area, _SPACING * sized.size * min(1 + zoom / 9, 2.2) / scale):
        if zoom >= 0.6 or kind in ("forest", "mountains"):
            marks.stamp(painter, sized, kind, x * scale, y * scale)
    painter.setBrush(style.colour("water"))
    painter.setPen(style.pen("coast", 1))
    for lake in atlas.landmarks() if zoom > 1.5 else ():
        if lake.kind == "lake" and area.adjusted(-3, -3, 3, 3).contains(lake.east, -lake.north):
            painter.drawEllipse(QPointF(lake.east, -lake.north) * scale, 2.2 * scale, 1.3 * scale)
    painter.setOpacity(1)
