"""The map as a page of its own."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout

from tracker.exporting import paper
from tracker.language import tr
from tracker.mapping import credits
from tracker.mapping.paper import PIXEL, paint
from tracker.mapping.scene import Framing, Scene
from tracker.rules.secrets import View
from tracker.text.calendar import dates

# In tenths of a point.
_MARGIN, _TITLE = 340, 300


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
        paint(page.painter, QRectF(0, _TITLE, page.width, foot - _TITLE), scene, framing, PIXEL)
