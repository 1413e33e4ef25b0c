"""The key along the foot of the map."""

import math

from PySide6.QtCore import QLineF, QRect
from PySide6.QtGui import QPainter

from tracker.language import tr_context
from tracker.model.distances import Units
from tracker.ui.map import marks
from tracker.ui.map.geometry import Land, LinkStyle
from tracker.ui.map.marks import MapMark
from tracker.ui.map.overlay import Overlay
from tracker.ui.map.tiles import pen_for
from tracker.ui.widgets import theme

HEIGHT = 20
_LINES: dict[LinkStyle, str] = {
    "road": tr_context("map key", "road"),
    "trail": tr_context("map key", "trail"),
    "river": tr_context("map key", "river"),
    "sea": tr_context("map key", "sea"),
    "estimate": tr_context("map key", "estimate"),
}


def paint(
    painter: QPainter, strip: QRect, land: Land, overlay: Overlay, size: float, ratio: float, scale: float, units: Units
) -> None:
    """The key lists only what this map has. With a `scale` in pixels to the mile, it ends in a scale bar."""
    painter.fillRect(strip, theme.colours["card"])
    x, y = strip.left() + 8 * size, strip.center().y() + 1

    def word(text: str, gap: float) -> float:
        width, height, *_ = marks.measure(text, "small", size)
        if x + gap + width <= strip.right():
            painter.drawPixmap(round(x + gap), y - height // 2, marks.plate(text, "small", "muted", size, ratio))
        return gap + width + 7 * size

    # Groups are named on the map when there are several.
    signs: list[tuple[bool, MapMark, float, str]] = [
        (any(not group.label for group in overlay.groups), "party", 0.7, tr_context("map key", "party")),
        (bool(overlay.camps), "camp", 0.9, tr_context("map key", "night’s camp")),
        (land.has_private_places, "unknown", 1, tr_context("map key", "unknown to players")),
    ]
    for shown, mark, shrink, text in signs:
        if shown:
            marks.stamp(painter, marks.mark(mark, size * shrink, ratio), x + 6 * size, y)
            x += word(text, 13 * size)
    for style, text in _LINES.items():
        if style in land.styles:
            painter.setPen(pen_for(style, size * ratio))
            painter.drawLine(QLineF(x, y, x + 16 * size, y))
            x += word(text, 18 * size)
    if scale:
        # The bar is the longest round distance, in the campaign's units, that fits in 90 pixels.
        per_mile = float(units.amount(1))
        pixels_per_unit = scale / per_mile
        power = 10.0 ** math.floor(math.log10(90 * size / pixels_per_unit))
        miles = max(step * power for step in (1, 2, 5) if step * power * pixels_per_unit <= 90.001 * size) / per_mile
        painter.setPen(marks.stroke("text", ratio))
        x += 8 * size
        end = x + miles * scale
        painter.drawLines([QLineF(x, y, end, y), QLineF(x, y - 3, x, y + 3), QLineF(end, y - 3, end, y + 3)])
        word(units.short(miles, 2), end - x + 3)
