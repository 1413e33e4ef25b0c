"""The map on paper."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter

from tracker.exporting import paper
from tracker.language import tr
from tracker.rules.secrets import View
from tracker.text.calendar import dates
from tracker.ui.map import credits, legend, scenery
from tracker.ui.map.labels import Labels
from tracker.ui.map.painting import Layers
from tracker.ui.map.scene import Framing, Scene
from tracker.ui.map.style import Style

# The ratio is how finely the GM's own picture is printed.
_STYLE = Style("paper", ratio=3)
# On a page, in tenths of a point: the margin, the title's height and one of the map's pixels.
_MARGIN, _TITLE, _PIXEL = 340, 300, 6.6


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


def draw(view: View, scene: Scene, framing: Framing, device: QPagedPaintDevice) -> None:
    """One page with a title and the credits, turned to suit the map."""
    tall = framing.area.height() > 1.15 * framing.area.width()
    device.setPageOrientation(QPageLayout.Orientation.Portrait if tall else QPageLayout.Orientation.Landscape)
    with paper.on(device, _MARGIN) as page:
        date = dates.plain(view.campaign.day)
        note = tr("{date} · for the GM, with secrets", date=date) if view.gm else date
        used = page.text(page.width, 190, note, paper.font(95), paper.SECRET if view.gm else paper.MUTED, align="right")
        name, room = view.campaign.name, page.width - used - 200
        page.text(0, 190, name, paper.heading(name, 220, room), most=room)
        credit = paper.wrapped(" ".join(credits.paragraphs(scene.gazetteer)), paper.font(58), page.width)
        foot = page.height - 75 * credit.lineCount()
        for number in range(credit.lineCount()):
            page.line(credit, number, 0, foot + 75 * (number + 1), paper.MUTED)
        paint(page.painter, QRectF(0, _TITLE, page.width, foot - _TITLE), scene, framing, _PIXEL)
