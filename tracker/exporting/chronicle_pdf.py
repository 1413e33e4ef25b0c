"""The chronicle set as a book's pages, a passage at a time, so that time grows only with its length."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPagedPaintDevice, QTextLayout

from tracker.exporting import paper
from tracker.exporting.paper import ACCENT, INK, MUTED, SECRET, Paper, Weight, font
from tracker.text.journal.chronicle import Passage, Style

_MARGIN = 680
# Kept clear on the right for the marks of what the players do not see.
_MARKS = 480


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
    "day": _Format(125, "serif", INK, 130, 165),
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
        lines = made.layout.lineCount()
        self._flush(kind.before + kind.leading * (lines if lines <= 3 else 2))
        self._put(made)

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
        lines = layout.lineCount()
        for number in range(lines):
            if self._y + kind.leading * (2 if number == lines - 2 else 1) > page.height:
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


def write(title: str, passages: Iterable[Passage]) -> bytes:
    def draw(device: QPagedPaintDevice) -> None:
        with paper.on(device, _MARGIN) as page:
            paginator = PdfPaginator(page, title)
            for passage in passages:
                paginator.add(passage)
            paginator.finish()

    return paper.pdf(title, draw)
