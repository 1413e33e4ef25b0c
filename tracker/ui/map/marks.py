"""The map's symbols and name plates, each drawn once and then copied."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QPixmap, QPolygonF

from tracker.ui.widgets import theme
from tracker.ui.widgets.pen import blank
from tracker.ui.widgets.theme import Face

MapMark = Literal["place", "unknown", "goal", "camp", "party", "group", "rival", "event", "meeting", "chosen"]
RADIUS: dict[MapMark, int] = {
    "place": 4, "unknown": 4, "goal": 8, "camp": 6, "party": 9, "group": 9, "rival": 9, "event": 7, "meeting": 7,
    "chosen": 10,
}  # fmt: skip
# The colour of a mark, and of a group's route.
INKS: dict[MapMark, str] = {"party": "accent_fill", "group": "good", "rival": "odd", "event": "bad", "meeting": "odd"}
LONGEST_NAME = 170
# Its ink, width and opacity.
TRAIL = "muted", 5, 0.45


def stroke(ink: str, width: float) -> QPen:
    """A pen whose width, in the screen's own pixels, does not follow the zoom."""
    pen = QPen(theme.colours[ink], width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.BevelJoin)
    pen.setCosmetic(True)
    return pen


def band(ink: str, width: float) -> QPen:
    """For a route or a trail. It is drawn faint, so that the links' own lines show through it."""
    pen = stroke(ink, width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


def mark(kind: MapMark, size: float, ratio: float) -> QPixmap:
    return _mark(kind, size, ratio, theme.is_light)


@lru_cache(maxsize=64)
def _mark(kind: MapMark, size: float, ratio: float, _light: bool) -> QPixmap:
    radius = RADIUS[kind]
    side = 2 * round((radius + 2) * size)
    pixmap = blank(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(size, size)
        _draw(painter, kind)
    return pixmap


def _draw(painter: QPainter, kind: MapMark) -> None:
    radius, colours, middle = RADIUS[kind], theme.colours, QPointF()
    painter.setPen(QPen(colours["card"], 1.2))
    painter.setBrush(colours[INKS.get(kind, "text")])
    match kind:
        case "camp":
            painter.drawPolygon(QPolygonF([QPointF(0, -6.5), QPointF(6, 4.5), QPointF(-6, 4.5)]))
        case "party" | "group" | "rival":
            painter.setPen(QPen(colours["text"], 1.5))
            painter.drawPolygon(QPolygonF([QPointF(0, -9), QPointF(9, 0), QPointF(0, 9), QPointF(-9, 0)]))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours["on_accent" if kind == "party" else "card"])
            painter.drawEllipse(middle, 2.5, 2.5)
        case "event" | "meeting":
            painter.drawEllipse(middle, radius, radius)
            painter.setPen(QPen(colours["card"], 1.8, c=Qt.PenCapStyle.RoundCap))
            signs = (
                [(0, -3.5, 0, 0.5), (0, 3.4, 0, 3.5)] if kind == "event" else [(-2.6, y, 2.6, -y) for y in (2.6, -2.6)]
            )
            painter.drawLines([QLineF(*sign) for sign in signs])
        case "unknown":
            painter.setBrush(colours["card"])
            painter.setPen(QPen(colours["odd"], 1.6))
            painter.drawEllipse(middle, 3.2, 3.2)
        case "place":
            painter.drawEllipse(middle, radius, radius)
        case "goal" | "chosen":
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(colours["accent" if kind == "goal" else "text"], 2))
            painter.drawEllipse(middle, radius - 1, radius - 1)


def stamp(painter: QPainter, pixmap: QPixmap, x: float, y: float) -> None:
    half = pixmap.deviceIndependentSize().width() / 2
    painter.drawPixmap(round(x - half), round(y - half), pixmap)


def _font(face: Face, pixels: int) -> tuple[QFont, QFontMetrics]:
    font = QFont(theme.font(face))
    font.setPixelSize(pixels)
    return font, QFontMetrics(font)


@lru_cache(maxsize=8192)
def measure(text: str, face: Face, size: float) -> tuple[int, int, str, QFont]:
    """A plate's width and height, and the text and font that go on it."""
    font, metrics = _font(face, round((11 if face == "small" else 12) * size))
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, round(LONGEST_NAME * size))
    return metrics.horizontalAdvance(text) + round(6 * size), round(font.pixelSize() * 1.3), text, font


def plate(text: str, face: Face, ink: str, size: float, ratio: float) -> QPixmap:
    return _plate(text, face, ink, size, ratio, theme.is_light)


@lru_cache(maxsize=2048)
def _plate(text: str, face: Face, ink: str, size: float, ratio: float, _light: bool) -> QPixmap:
    width, height, text, font = measure(text, face, size)
    pixmap, area, wash = blank(width, height, ratio), QRectF(0, 0, width, height), theme.colours["card"]
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawRoundedRect(area, 3, 3)
        painter.setFont(font)
        painter.setPen(theme.colours[ink])
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    return pixmap
