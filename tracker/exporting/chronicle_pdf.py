"""The chronicle set as a book's pages, a passage at a time, so that time grows only with its length."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPagedPaintDevice, QTextLayout

from tracker.exporting import paper
from tracker.exporting.paper import ACCENT, INK, MUTED, SECRET, Paper, Weight, font
from tracker.mapping import credits, lines, travelled
from tracker.mapping import paper as map_paper
from tracker.mapping.scene import Scene
from tracker.model.journal import Journal
from tracker.rules.secrets import View
from tracker.text.journal.passages import Passage, Style

_MARGIN = 680
# Kept clear on the right for the marks of what the players do not see.
_MARKS = 480
# The height of the map, for a route that runs across it and for one that runs up it.
_LOW_MAP, _HIGH_MAP = 2100, 3200


class _Format(NamedTuple):
    size: int
    weight: Weight
    ink: QColor
    before: int
    leading: int
    indent: int = 0


_FORMATS: dict[Style, _Format] = {
    "title": _Format(280, "serif", INK, 0, 330),
    "subtitle": _Format(100, "plain", MUTED, 60, 145),
    "night": _Format(165, "serif", ACCENT, 230, 200),
    "day": _Format(125, "serif", ACCENT, 150, 165),
    "story": _Format(108, "plain", INK, 45, 152),
    "detail": _Format(86, "plain", MUTED, 22, 120, 150),
    "entry": _Format(98, "plain", INK, 22, 138, 150),
    "note": _Format(98, "italic", INK, 40, 138, 150),
    "quiet": _Format(92, "plain", MUTED, 120, 138),
}


class _LaidOut(NamedTuple):
    passage: Passage
    kind: _Format
    layout: QTextLayout


class PdfPaginator:
    def __init__(self, page: Paper, title: str) -> None:
        self._page, self._title = page, title
        self._y, self._number = 0, 1
        self._headings: list[_LaidOut] = []
        self._footer()

    def add(self, passage: Passage) -> None:
        """A heading is held back until the passage after it, so that both go on the same page."""
        kind = _FORMATS[passage.style]
        room = self._page.width - kind.indent - (_MARKS if passage.mark else 0)
        made = _LaidOut(passage, kind, paper.wrapped(passage.text, font(kind.size, kind.weight), room))
        if passage.style in ("night", "day"):
            if passage.style == "night" and len(self._headings) > 8:
                # So many empty game nights in a row might not fit on one page.
                self.finish()
            self._headings.append(made)
            return
        # A passage of up to three lines stays whole, and a longer one leaves no single line behind.
        count = made.layout.lineCount()
        self._flush(kind.before + kind.leading * (count if count <= 3 else 2))
        self._put(made)

    def add_map(self, scene: Scene) -> None:
        """The route, as wide as the page and with the map's credits beneath."""
        page, framing = self._page, scene.around(lines.bounds(scene.overlay.focus), 42)
        framing = framing._replace(least_miles=framing.least_miles / 3)
        height = _HIGH_MAP if framing.area.height() > 0.45 * framing.area.width() else _LOW_MAP
        self._flush(height)
        map_paper.paint(page.painter, QRectF(0, self._y + 130, page.width, height), scene, framing, map_paper.PIXEL)
        self._y += 130 + height
        credit = paper.wrapped(" ".join(credits.paragraphs(scene.gazetteer)), font(50), page.width)
        for number in range(credit.lineCount()):
            self._y += 64
            page.line(credit, number, 0, self._y, MUTED)

    def finish(self) -> None:
        self._flush(0)

    def _flush(self, more: int) -> None:
        needed = more + sum(h.kind.before + h.kind.leading * h.layout.lineCount() for h in self._headings)
        if self._y and self._y + needed > self._page.height:
            self._new_page()
        for heading in self._headings:
            self._put(heading)
        self._headings.clear()

    def _put(self, made: _LaidOut) -> None:
        page, (passage, kind, layout) = self._page, made
        self._y += kind.before if self._y else 0
        count = layout.lineCount()
        for number in range(count):
            if self._y + kind.leading * (2 if number == count - 2 else 1) > page.height:
                self._new_page()
            self._y += kind.leading
            page.line(layout, number, kind.indent, self._y, kind.ink)
            if passage.mark and not number:
                page.text(page.width, self._y, passage.mark, font(76), SECRET, align="right")
        if passage.style == "subtitle":
            self._y += 110
            page.rule(self._y, ACCENT, 8)

    def _new_page(self) -> None:
        self._page.device.newPage()
        self._y, self._number = 0, self._number + 1
        self._footer()

    def _footer(self) -> None:
        page = self._page
        page.text(0, page.height + 330, self._title, font(85, "serif"), MUTED, page.width - 600)
        page.text(page.width, page.height + 330, str(self._number), font(85, "serif"), MUTED, align="right")


def write(view: View, told: Journal, passages: Iterable[Passage]) -> bytes:
    """The map comes after the title, and has the travels of the entries that are `told`."""
    title = view.campaign.name

    def draw(device: QPagedPaintDevice) -> None:
        with paper.on(device, _MARGIN) as page:
            paginator, scene = PdfPaginator(page, title), travelled.scene_of(view, told)
            for passage in passages:
                if scene and passage.style not in ("title", "subtitle"):
                    paginator.add_map(scene)
                    scene = None
                paginator.add(passage)
            paginator.finish()

    return paper.pdf(title, draw)
