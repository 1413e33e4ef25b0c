"""The journal's rows. Only those on screen are worded and measured."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from tracker.model.journal import Entry
from tracker.rules import notes
from tracker.text import entries
from tracker.text import journal_rows as reading
from tracker.text.journal_filter import JournalFilter
from tracker.text.journal_rows import Fold, JournalRows, Row
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen, paragraph_height, text_width

_DATES = 208
_MARKS = 168
_PAD = 3
_LINE = 24
_MOST_LETTERS = 500
_MOST_LINES = 6


def _shortened(text: str) -> str:
    shown = "\n".join(text[:_MOST_LETTERS].split("\n")[:_MOST_LINES])
    return text if shown == text else f"{shown.rstrip()} …"


class JournalView(Canvas):
    """Scrolls by the row, and stays at the end while it is there. Its owner places `bar`."""

    edit_wanted = Signal(object)

    def __init__(self, controller: Controller) -> None:
        super().__init__("Journal")
        self._controller = controller
        self.book = JournalRows(JournalFilter())
        self._names: entries.Names = {}
        self._current: int | None = None
        self._bottoms: list[int] = []
        self.bar = QScrollBar()
        self.bar.setAccessibleName("Scroll the journal")
        self.bar.setRange(0, 0)
        self.bar.valueChanged.connect(self._scrolled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(2 * _LINE)

    def show_book(self, book: JournalRows) -> None:
        campaign, other = self._controller.campaign, book is not self.book
        self.book, self._names = book, entries.names(campaign)
        book.follow(campaign.journal, self._names)
        if other or (self._current or 0) >= len(book):
            self._current = None
        self._fit(other or self.bar.value() == self.bar.maximum())

    def reveal(self, entry: Entry) -> None:
        if (index := self.book.find(entry)) is not None:
            self._go(index)

    @property
    def on_screen(self) -> list[str]:
        top = self.bar.value()
        return [self._spoken(self.book[top + n]) for n in range(self._fitting(range(top, len(self.book))))]

    def _text(self, row: Row) -> str:
        if isinstance(row, Fold):
            return f"{row.summary} {row.rolls}".strip()
        return _shortened(entries.word(row, self._names))

    def _spoken(self, row: Row) -> str:
        mark = "" if isinstance(row, Fold) else reading.mark(self._controller.campaign, row)
        return f"{reading.when(self._controller.campaign, row)}: {self._text(row)}{f' ({mark})' if mark else ''}"

    def _room(self) -> int:
        return self.width() - _DATES - _MARKS

    def _height(self, row: Row) -> int:
        if isinstance(row, Fold):
            return _LINE
        if row.kind == "game_night":
            return _LINE + 4
        return max(_LINE, paragraph_height(self._text(row), self._room()) + 2 * _PAD)

    def _fitting(self, indexes: Iterable[int]) -> int:
        """How many of these rows fit whole, counting the first even if it does not."""
        left, fitted = self.height(), 0
        for index in indexes:
            left -= self._height(self.book[index])
            if left < 0 and fitted:
                break
            fitted += 1
        return fitted

    def _fit(self, to_end: bool) -> None:
        page = self._fitting(reversed(range(len(self.book))))
        self.bar.setMaximum(len(self.book) - page)
        self.bar.setPageStep(max(page, 1))
        if to_end:
            self.bar.setValue(self.bar.maximum())
        self.update()

    def _scrolled(self) -> None:
        self.update()

    def _go(self, index: int) -> None:
        self._current = index = max(0, min(index, len(self.book) - 1))
        highest = index + 1 - self._fitting(range(index, -1, -1))
        self.bar.setValue(max(highest, min(self.bar.value(), index)))
        self.update()

    def draw(self, pen: Pen) -> None:
        top, date, self._bottoms = 0, "", []
        if not len(self.book):
            empty = "Nothing yet. Write a note below, or press Next day."
            text = (
                empty if self.book.wanted == JournalFilter() else "Nothing matches. Change the search, or press Clear."
            )
            pen.text(self.width() / 2, self.height() / 2, text, "muted", align="centre")
        for index in range(self.bar.value(), len(self.book)):
            if top >= self.height():
                break
            row = self.book[index]
            height, when = self._height(row), reading.when(self._controller.campaign, row)
            if index == self._current:
                edge = "accent" if self.hasFocus() else ""
                pen.box(_DATES - 8, top, self.width() - _DATES + 8, height, "chosen", edge)
            if when != date:
                if top:
                    pen.fill(0, top, self.width(), 1, "line")
                ink = "accent" if row.day == self._controller.campaign.day else "muted"
                pen.text(0, top + _LINE / 2, when, ink, "strong", most=_DATES - 10)
            if isinstance(row, Fold):
                self._draw_fold(pen, top, row)
            else:
                self._draw_entry(pen, top, row)
            top, date = top + height, when
            self._bottoms.append(top)
        chosen = [] if self._current is None or not self.hasFocus() else [self._spoken(self.book[self._current])]
        self.setAccessibleDescription("\n".join(chosen or self.on_screen))

    def _draw_fold(self, pen: Pen, top: int, fold: Fold) -> None:
        x, y = _DATES, top + _LINE / 2
        if summary := fold.summary:
            x += pen.text(x, y, summary, "muted", most=self._room()) + 10
        pen.polygon(x, y, ((0, -2), (8, -2), (4, 3)) if fold.open else ((2, -4), (7, 0), (2, 4)), "accent")
        label = fold.rolls or "details"
        x += 13 + pen.text(x + 13, y, label, "muted")
        explain = f"{'Hide' if fold.open else 'Show'} the {label} of {reading.when(self._controller.campaign, fold)}"
        pen.spot((_DATES, top, x - _DATES, _LINE), explain, partial(self._open, fold))

    def _draw_entry(self, pen: Pen, top: int, entry: Entry) -> None:
        text, y, right = self._text(entry), top + _LINE // 2, self.width() - 6
        if entry.kind == "game_night":
            width = pen.text(_DATES, y + 2, text, "accent", "name", most=self._room()) + 10
            pen.fill(_DATES + width, y + 2, max(self._room() - width, 0), 1, "accent")
        else:
            pen.paragraph(_DATES, top + _PAD, text, self._room(), entries.ink(entry))
        if entry.kind in notes.EDITABLE:
            for label, act in (("Delete", self._delete), ("Edit", self._open)):
                width = pen.text(right, y, label, "muted", "small", "right")
                pen.spot((right - width - 4, top, width + 8, _LINE), f"{label}: {text}", partial(act, entry))
                right -= width + 10
        mark = reading.mark(self._controller.campaign, entry)
        if label := mark or ("for players" if entry.kind == "note" else ""):
            ink, width = {"secret": "odd", "GM only": "warn"}.get(mark, "good"), text_width(label, "small") + 14
            area = (right - width, y - 9, width, 18)
            pen.box(*area, f"{ink}_wash", radius=9)
            pen.text(right - width / 2, y, label, ink, "small", "centre")
            if entry.kind == "note":
                offer = "Share with the players" if mark else "Keep from the players"
                pen.spot(area, f"{offer}: {text}", partial(self._share, entry))
            else:
                pen.spot(area, f"The players do not see this{'' if entry.private else ' until you reveal it'}.")

    def _open(self, row: Row) -> None:
        if isinstance(row, Fold):
            self.book.toggle(row)
            self._fit(False)
            if not row.open and self._current is not None:
                # Bring up as much of what was folded as fits below its line.
                at = self._current
                self._go(at + sum(len(run.entries if row.quiet else run.rolls) for run in row.runs))
                self._go(at)
        elif row.kind in notes.EDITABLE:
            self.edit_wanted.emit(row)

    def _share(self, row: Row) -> None:
        if isinstance(row, Entry) and row.kind == "note":
            self._controller.perform(
                "For the players",
                lambda t: notes.edit(t, notes.index_of(t.campaign.journal, row), private=not row.private),
            )

    def _delete(self, row: Row) -> None:
        if isinstance(row, Entry) and row.kind in notes.EDITABLE:
            self._controller.perform(
                "Delete note", lambda tx: notes.delete(tx, notes.index_of(tx.campaign.journal, row))
            )

    def _index_at(self, event: QMouseEvent) -> int | None:
        below = sum(bottom <= event.position().y() for bottom in self._bottoms)
        index = self.bar.value() + below
        return index if below < len(self._bottoms) and index < len(self.book) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._current = self._index_at(event)
        self.update()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event)
        if index is not None and _DATES < event.position().x() < _DATES + self._room():
            row = self.book[index]
            if isinstance(row, Entry):
                self._open(row)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.bar, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, page, rows = event.key(), Qt.Key, self.bar.pageStep(), len(self.book)
        steps: dict[int, int] = {keys.Key_Up: -1, keys.Key_Down: 1, keys.Key_PageUp: -page, keys.Key_PageDown: page}
        steps |= {keys.Key_Home: -rows, keys.Key_End: rows}
        row = None if self._current is None else self.book[self._current]
        if rows and key in steps:
            self._go((rows if self._current is None else self._current) + steps[key])
        elif row and key in (keys.Key_Return, keys.Key_Enter, keys.Key_F2):
            self._open(row)
        elif row and key == keys.Key_Space:
            (self._open if isinstance(row, Fold) else self._share)(row)
        elif row and key in (keys.Key_Delete, keys.Key_Backspace):
            self._delete(row)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if controls.tabbed(event) and self._current is None and len(self.book):
            self._go(self.bar.value() + len(self.on_screen) - 1)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self.bar.value() == self.bar.maximum())
