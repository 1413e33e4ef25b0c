"""The map's symbols, each drawn about the painter's origin."""

from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tracker.mapping.lines import MapPoint, polygon
from tracker.mapping.style import Style

# A `place` is one of the GM's own, whose kind is not known.
PlaceKind = Literal["city", "town", "village", "inn", "fort", "temple", "hold", "place"]
MapMark = Literal["goal", "camp", "party", "group", "rival", "event", "meeting", "chosen"]
Symbol = PlaceKind | MapMark | Literal["forest", "mountains", "hills", "marsh", "pass"]

RADIUS: dict[Symbol, int] = {
    "city": 6, "town": 4, "village": 3, "inn": 4, "fort": 5, "temple": 5, "hold": 5, "place": 4,
    "goal": 9, "camp": 6, "party": 9, "group": 9, "rival": 9, "event": 7, "meeting": 7, "chosen": 11,
    "forest": 7, "mountains": 10, "hills": 7, "marsh": 6, "pass": 4,
}  # fmt: skip
# The colour of a mark, and of a group's route.
INKS: dict[Symbol, str] = {"party": "accent_fill", "group": "good", "rival": "odd", "event": "bad", "meeting": "odd"}

_OUTLINES: dict[Symbol, list[MapPoint]] = {
    "inn": [(0, -4.2), (4.2, -0.4), (2.9, -0.4), (2.9, 3.4), (-2.9, 3.4), (-2.9, -0.4), (-4.2, -0.4)],
    "fort": [
        (-4, -4.2), (-2.2, -4.2), (-2.2, -2.4), (-0.9, -2.4), (-0.9, -4.2), (0.9, -4.2), (0.9, -2.4), (2.2, -2.4),
        (2.2, -4.2), (4, -4.2), (4, -1), (3, 0), (3, 4), (-3, 4), (-3, 0), (-4, -1),
    ],
    "temple": [(0, -5.2), (1.4, -1.4), (5.2, 0), (1.4, 1.4), (0, 5.2), (-1.4, 1.4), (-5.2, 0), (-1.4, -1.4)],
    "hold": [(-2.6, -4), (2.6, -4), (5, 4), (1.4, 4), (1.4, 0), (-1.4, 0), (-1.4, 4), (-5, 4)],
}  # fmt: skip


def draw(painter: QPainter, style: Style, kind: Symbol, private: bool = False) -> None:
    if kind in ("forest", "mountains", "hills", "marsh", "pass"):
        _draw_terrain(painter, style, kind)
    elif kind in _OUTLINES or kind in ("city", "town", "village", "place"):
        _draw_place(painter, style, kind, private)
    else:
        _draw_mark(painter, style, kind)


def _draw_place(painter: QPainter, style: Style, kind: Symbol, private: bool) -> None:
    """A place that the players do not know is hollow and violet."""
    shape, ink, halo = QPainterPath(), style.colour("odd" if private else "text"), style.colour("halo")
    if kind in _OUTLINES:
        shape.addPolygon(polygon(_OUTLINES[kind]))
        shape.closeSubpath()
    else:
        shape.addEllipse(QPointF(), RADIUS[kind] - 0.6, RADIUS[kind] - 0.6)
    painter.strokePath(shape, QPen(halo, 2.4, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(shape, halo if private or kind == "city" else ink)
    if private or kind == "city":
        painter.strokePath(shape, QPen(ink, 1.4))
    if kind == "city" and not private:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawEllipse(QPointF(), 3, 3)


def _draw_terrain(painter: QPainter, style: Style, kind: Symbol) -> None:
    ink = {"forest": "forest", "marsh": "marsh", "pass": "rock_name"}.get(kind, "rock")
    painter.setPen(QPen(style.colour(ink), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(style.colour("forest_fill" if kind == "forest" else "rock_fill"))
    match kind:
        case "forest":
            painter.drawLine(QLineF(0, 3, 0, 6))
            painter.drawPolygon(
                polygon([(0, -6.5), (2.6, -1.6), (1.6, -1.6), (4, 3.2), (-4, 3.2), (-1.6, -1.6), (-2.6, -1.6)])
            )
        case "mountains":
            ridge = polygon([(-9.5, 5), (-1, -7.5), (3, -1.5), (4.6, -3), (9.5, 5)])
            pen = painter.pen()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawPolygon(ridge)
            shade = style.colour("rock").toRgb()
            shade.setAlphaF(0.55)
            painter.setBrush(shade)
            painter.drawPolygon(polygon([(-1, -7.5), (3, -1.5), (4.6, -3), (9.5, 5), (2, 5), (-1.4, -0.5), (0, -2.5)]))
            painter.setPen(pen)
            painter.drawPolyline(ridge)
        case "hills":
            painter.drawArc(QRectF(-6.5, -2.5, 13, 13), 25 * 16, 130 * 16)
        case "marsh":
            tuft = (-5, 2, 5, 2), (0, 0, 0, -3.5), (-2, 0, -3.4, -2.4), (2, 0, 3.4, -2.4)
            painter.drawLines([QLineF(*blade) for blade in tuft])
        case "pass":
            painter.drawArc(QRectF(-9.5, -4.5, 8, 9), -55 * 16, 110 * 16)
            painter.drawArc(QRectF(1.5, -4.5, 8, 9), 125 * 16, 110 * 16)


def _draw_mark(painter: QPainter, style: Style, kind: Symbol) -> None:
    radius, colour, middle = RADIUS[kind], style.colour, QPointF()
    painter.setPen(QPen(colour("card"), 1.2))
    painter.setBrush(colour(INKS.get(kind, "accent")))
    match kind:
        case "camp":
            painter.drawPolygon(polygon([(0, -6.5), (6, 4.5), (-6, 4.5)]))
        case "party" | "group" | "rival":
            painter.setPen(QPen(colour("text"), 1.5))
            painter.drawPolygon(polygon([(0, -9), (9, 0), (0, 9), (-9, 0)]))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("on_accent" if kind == "party" else "card"))
            painter.drawEllipse(middle, 2.5, 2.5)
        case "event" | "meeting":
            painter.drawEllipse(middle, radius, radius)
            painter.setPen(QPen(colour("card"), 1.8, c=Qt.PenCapStyle.RoundCap))
            signs = (
                [(0, -3.5, 0, 0.5), (0, 3.4, 0, 3.5)] if kind == "event" else [(-2.6, y, 2.6, -y) for y in (2.6, -2.6)]
            )
            painter.drawLines([QLineF(*sign) for sign in signs])
        case "goal" | "chosen":
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(colour("accent" if kind == "goal" else "text"), 2))
            painter.drawEllipse(middle, radius - 0.5, radius - 0.5)
