"""The key along the foot of the map."""

import math
from collections.abc import Collection

from PySide6.QtCore import QLineF, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from tracker.language import tr_context
from tracker.mapping import marks
from tracker.mapping.geometry import LinkStyle
from tracker.mapping.painting import link_pen
from tracker.mapping.scene import Scene
from tracker.mapping.style import Style
from tracker.mapping.symbols import Symbol
from tracker.model.distances import Units
from tracker.text.travel.spot_words import PLACE_KINDS

HEIGHT = 20
_LINES: dict[LinkStyle, str] = {
    "road": tr_context("map key", "road"),
    "trail": tr_context("map key", "trail"),
    "river": tr_context("map key", "river"),
    "sea": tr_context("map key", "sea"),
    "estimate": tr_context("map key", "estimate"),
}
# The symbols that need explaining come first, as the key may run out of room.
_KINDS: tuple[Symbol, ...] = ("inn", "fort", "temple", "hold", "city", "town", "village")
_LONGEST_BAR = 100


def _write(painter: QPainter, style: Style, x: float, y: int, text: str) -> None:
    measured = marks.measure(text, "small", style)
    painter.setFont(measured.font)
    painter.setPen(style.colour("muted"))
    painter.drawText(QPoint(round(x), y - measured.height // 2) + measured.baseline, measured.text)


def _scale_bar(painter: QPainter, style: Style, right: float, y: int, scale: float, units: Units) -> float:
    """The longest round distance, in the campaign's units, that fits. Returns where the bar begins."""
    per_mile, size = float(units.amount(1)), style.size
    most = _LONGEST_BAR * size / scale * per_mile
    power = 10.0 ** math.floor(math.log10(most))
    step = max(step for step in (1, 2, 5) if step * power <= most * 1.0001)
    miles, parts = step * power / per_mile, 5 if step == 5 else 4
    text = units.short(miles, 2)
    end = right - marks.measure(text, "small", style).width
    _write(painter, style, end, y, text)
    part, left = miles * scale / parts, end - 3 * size - miles * scale
    painter.setPen(style.pen("muted", 1))
    for index in range(parts):
        painter.setBrush(Qt.BrushStyle.NoBrush if index % 2 else style.colour("muted"))
        painter.drawRect(QRectF(left + index * part, y - 2 * size - 0.5, part, 4 * size))
    return left


def paint(painter: QPainter, style: Style, strip: QRect, scene: Scene, scale: float, kinds: Collection[Symbol]) -> None:
    """The key lists only what this map has, and the `kinds` of place in view, for as long as there is room."""
    painter.fillRect(strip, style.colour("card"))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    size, land, shown = style.size, scene.land, scene.overlay
    x, y, right = strip.left() + 8 * size, strip.center().y() + 1, strip.right() - 6 * size
    if scene.is_to_scale:
        right = _scale_bar(painter, style, right, y, scale, scene.units) - 8 * size
    # Groups are named on the map when there are several.
    entries: list[tuple[bool, Symbol | LinkStyle, str]] = [
        (any(not group.label for group in shown.groups), "party", tr_context("map key", "party")),
        (bool(shown.camps), "camp", tr_context("map key", "night’s camp")),
        (land.has_private_places, "place", tr_context("map key", "unknown to players")),
        *((link in land.styles, link, text) for link, text in _LINES.items()),
        *((kind in kinds, kind, PLACE_KINDS[kind]) for kind in _KINDS),
    ]
    for sign, text in (entry[1:] for entry in entries if entry[0]):
        gap, width = (17 if sign in _LINES else 12) * size, marks.measure(text, "small", style).width
        if x + gap + width > right:
            break
        if sign in ("road", "trail", "river", "sea", "estimate"):
            painter.setPen(link_pen(style, sign))
            painter.drawLine(QLineF(x, y, x + 16 * size, y))
        else:
            small = style._replace(size=size * (0.7 if sign == "party" else 0.9))
            marks.stamp(painter, small, sign, x + 5 * size, y, private=sign == "place")
        _write(painter, style, x + gap, y, text)
        x += gap + width + 7 * size
