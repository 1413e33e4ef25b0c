"""The map on paper."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from tracker.mapping import legend, scenery
from tracker.mapping.labels import Labels
from tracker.mapping.painting import Layers
from tracker.mapping.scene import Framing, Scene
from tracker.mapping.style import Style

# The ratio is how finely the GM's own picture is printed.
_STYLE = Style("paper", ratio=3)
# One of the map's pixels on a page, in tenths of a point.
PIXEL = 6.6


def _keep_on_the_map(view: QRect, scale: float) -> None:
    """Slide a view that runs a little over the east or west edge of the Old World back onto it."""
    west, east = scenery.frame().left() * scale, scenery.frame().right() * scale
    slide = round(max(west - view.left(), 0) + min(east - view.right(), 0))
    if abs(slide) < 30:
        view.translate(slide, 0)


def paint(painter: QPainter, room: QRectF, scene: Scene, framing: Framing, pixel: float = 1) -> None:
    """Paint a map and its key onto any painter, in colours for print. Small names are 11 times `pixel` high."""
    size = QSize(int(room.width() / pixel), int(room.height() / pixel))
    view = QRect(0, 0, size.width(), size.height() - legend.HEIGHT)
    strip, scale = QRect(0, view.height(), view.width(), legend.HEIGHT), framing.scale(view.size(), 1)
    view.moveCenter((framing.area.center() * scale).toPoint())
    if scene.land.old_world:
        _keep_on_the_map(view, scale)
    labels = Labels(scene, _STYLE, scale, view)
    # Nobody can pan a page to read the rest of a name.
    whole = [label for label in labels.reveal(view) if view.contains(label.area)]
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(pixel, pixel)
    legend.paint(painter, _STYLE, strip, scene, scale, {label.site.kind for label in whole if label.site})
    painter.translate(-view.topLeft())
    painter.save()
    painter.setClipRect(view)
    layers = Layers(painter, scene, _STYLE, scale, view)
    layers.ground()
    layers.routes()
    layers.names(labels, whole)
    painter.restore()
    painter.setPen(_STYLE.pen("line", 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(view)
    painter.restore()
