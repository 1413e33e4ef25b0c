"""The search's field and its results, which float over the window."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame
from shiboken6 import isValid

from tracker.input.search import Found, MenuCommand, Search
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.ui.binding.controller import Controller
from tracker.ui.search import going
from tracker.ui.search.commands import Runner
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import PAD, Cell, CellPainter, Column
from tracker.ui.widgets.pen import Area, Pen
from tracker.ui.widgets.table import Table

_WIDTH, _TOP, _LINE, _MOST_ROWS = 760, 84, 28, 10
_COLUMNS = (
    Column(tr_context("of thing found", "Kind"), least=84),
    Column(tr_context("heading over results", "Found"), grows=True),
    Column(tr("Date, place or shortcut")),
)
_TEXT = 1
# How long a search runs before it pauses to let the window handle the next key.
_SECONDS = 0.015
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -_MOST_ROWS,
    Qt.Key.Key_PageDown: _MOST_ROWS,
}
_WHAT = tr("Finds people, places, leads, events, notes, journal entries and commands.")
_HOW = tr("Up and Down choose, Enter goes there, and Esc closes.")
_SEARCHING = tr("Searching the journal…")
_NOTHING = tr("Nothing has all those words. Try fewer, or part of one.")
_NOTHING_KNOWN = tr("Nothing that the players know has all those words.")


def _why_not(found: Found) -> str:
    return found.thing.why_not if isinstance(found.thing, MenuCommand) else ""


class _ResultPainter(CellPainter):
    """The detail follows the title in a quieter ink."""

    def __init__(self) -> None:
        super().__init__(_LINE)
        self.found: list[Found] = []

    def draw(self, pen: Pen, area: Area, cell: Cell, number: int, column: int) -> None:
        if column != _TEXT:
            super().draw(pen, area, cell, number, column)
            return
        (x, top, across, _), found = area, self.found[number]
        used = PAD + pen.text(x + PAD, top + _LINE / 2, found.title, cell.ink, most=across - PAD) + 12
        if across - used > 40:
            pen.text(x + used, top + _LINE / 2, found.detail, "muted", most=across - used)


class SearchBox(QFrame):
    """It goes when it loses the focus or the campaign changes, so it never shows what is out of date or now secret."""

    def __init__(self, controller: Controller, commands: Mapping[MenuCommand, Runner]) -> None:
        window = controller.window
        super().__init__(window)
        self._controller, self._window, self._came_from = controller, window, window.focusWidget()
        self._commands = commands
        self._search = Search(controller.view, controller.group, list(self._commands))
        self._pending: Iterator[Found | None] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_on)
        self.setProperty("kind", "floating")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # A click on the margin would otherwise give the focus to the window.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._field = controls.entry(tr("Words to find"), placeholder=tr("Find anything"))
        self._field.setFont(theme.font("name"))
        self._field.setMaxLength(limits.NAME)
        self._field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._results, self._painter = Table(tr("Results"), _LINE), _ResultPainter()
        self._results.draw_with(self._painter)
        self._results.horizontalHeader().hide()
        self._results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._results.setSelectionMode(Table.SelectionMode.SingleSelection)
        self._results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._advice = controls.label()
        self._advice.setIndent(theme.px(PAD))
        self.setLayout(controls.column(self._field, self._results, self._advice, margins=10))
        self._field.textChanged.connect(self._find)
        self._field.installEventFilter(self)
        controller.changed.connect(self._leave)
        controller.destroyed.connect(self.close)
        self.ensurePolished()
        self._find()
        self.show()
        self._field.setFocus()

    def _find(self) -> None:
        self._pending = self._search.find(self._field.text().strip())
        self._show(self._more_results(_SECONDS))
        self._results.scrollToTop()
        self._choose(0)

    def _read_on(self, *, to_the_end: bool = False) -> None:
        row = self._results.currentIndex().row()
        self._show([*self._painter.found, *self._more_results(math.inf if to_the_end else _SECONDS)])
        self._choose(row)

    def _more_results(self, seconds: float) -> list[Found]:
        """Those found in that time. The timer runs while there may be more."""
        end, found = perf_counter() + seconds, []
        for each in self._pending:
            if each:
                found.append(each)
            elif perf_counter() > end:
                self._timer.start(0)
                return found
        self._timer.stop()
        return found

    def _show(self, found: list[Found]) -> None:
        self._painter.found = found
        self._results.setFixedHeight(theme.px(_LINE) * min(len(found), _MOST_ROWS))
        self._results.setVisible(bool(found))
        self._results.show_rows(_COLUMNS, len(found), partial(self._cells, found))
        if found or not self._field.text().strip():
            self._advise(_HOW if found else _WHAT)
        else:
            nothing = _NOTHING_KNOWN if self._controller.hiding else _NOTHING
            self._advise(_SEARCHING if self._timer.isActive() else nothing)
        self._place()

    def _place(self) -> None:
        width = min(theme.px(_WIDTH), self._window.width())
        if layout := self.layout():
            layout.invalidate()
        height = self.sizeHint().height()
        top = max(0, min(theme.px(_TOP), self._window.height() - height))
        self.setGeometry((self._window.width() - width) // 2, top, width, height)

    def _advise(self, text: str, ink: str = "muted") -> None:
        self._advice.setText(text)
        controls.restyle(self._advice, "ink", ink)

    def _cells(self, results: list[Found], number: int) -> list[Cell]:
        found = results[number]
        take, text = partial(self._take, found), " · ".join(filter(None, (found.title, found.detail)))
        return [
            Cell(found.kind, "muted", click=take, face="small"),
            Cell(text, "muted" if _why_not(found) else "text", text, click=take, brief=""),
            Cell(found.aside, "muted", click=take, face="small"),
        ]

    def _choose(self, row: int) -> None:
        if count := self._results.rows.count:
            self._results.setCurrentIndex(self._results.rows.index(max(0, min(row, count - 1)), _TEXT))
            self._field.setAccessibleDescription(self._results.rows.cell(self._results.currentIndex()).text)

    def _take(self, found: Found) -> None:
        if why_not := _why_not(found):
            self._advise(why_not, "bad")
            return
        self._leave()
        if isinstance(found.thing, MenuCommand):
            self._commands[found.thing]()
        else:
            going.go_to(self._controller, found.thing, self._field.text())

    def _leave(self) -> None:
        """Close, and give the focus back."""
        if self.isVisible():
            if self._came_from and isValid(self._came_from):
                self._came_from.setFocus()
            self.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.close()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._press(event.key())
        return False

    def _press(self, key: int) -> bool:
        """Returns whether the key is the box's rather than the field's."""
        row = self._results.currentIndex().row()
        if key in _STEPS:
            self._choose(row + _STEPS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._painter.found:
                self._read_on(to_the_end=True)
            if self._painter.found:
                self._take(self._painter.found[max(0, row)])
        elif key == Qt.Key.Key_Escape:
            self._leave()
        else:
            return False
        return True
