"""The key along the foot of the map."""

import math

from PySide6.QtCore import QLineF, QRect
from PySide6.QtGui import QPainter

from tracker.model.numbers import show
from tracker.ui.map import marks
from tracker.ui.map.geometry import Trip
from tracker.ui.map.tiles import pen_for
from tracker.ui.widgets import theme

HEIGHT = 20


def paint(painter: QPainter, strip: QRect, trip: Trip, size: float, ratio: float, scale: float) -> None:
    """With a `scale` in pixels to the mile, a scale bar ends it."""
    painter.fillRect(strip, theme.colours["card"])
    x, y = strip.left() + 8 * size, strip.center().y() + 1

    def word(text: str, gap: float) -> float:
        width, height, *_ = marks.measure(text, "small", size)
        if x + gap + width <= strip.right():
            painter.drawPixmap(round(x + gap), y - height // 2, marks.plate(text, "small", "muted", size, ratio))
        return gap + width + 7 * size

    if trip.party:
        marks.stamp(painter, marks.mark("party", size * 0.7, ratio), x + 6 * size, y)
        x += word("party", 14 * size)
    if trip.camps:
        marks.stamp(painter, marks.mark("camp", size * 0.9, ratio), x + 6 * size, y)
        x += word("night’s camp", 13 * size)
    for kind in ("road", "trail", "river"):
        painter.setPen(pen_for(kind, size * ratio))
        painter.drawLine(QLineF(x, y, x + 20 * size, y))
        x += word(kind, 23 * size)
    if scale:
        power = 10.0 ** math.floor(math.log10(90 * size / scale))
        miles = max(step * power for step in (1, 2, 5) if step * power * scale <= 90.001 * size)
        painter.setPen(marks.stroke("text", ratio))
        x += 8 * size
        end = x + miles * scale
        painter.drawLines([QLineF(x, y, end, y), QLineF(x, y - 3, x, y + 3), QLineF(end, y - 3, end, y + 3)])
        word(f"{show(miles)} mi", end - x + 3)
