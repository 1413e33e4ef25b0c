"""Tables, texts and scrolling areas that never end in part of a row."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QTimer
from PySide6.QtGui import QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from tracker.ui.widgets.fitted import FittedArea
from tracker.ui.widgets.pen import Pen
from tracker.ui.widgets.table import Table


class WholeRowsTable(Table):
    """A row that does not fit is left out until it is scrolled to. The table is always tall enough for its top row."""

    def _fits(self, row: int) -> bool:
        top = self.rowViewportPosition(row)
        return top <= 0 or top + self.rowHeight(row) <= self.viewport().height()

    def _paint_row(self, pen: Pen, row: int, edges: list[int]) -> None:
        if self._fits(row):
            super()._paint_row(pen, row, edges)

    def indexAt(self, point: QPoint) -> QModelIndex:
        """Nothing is under the pointer where a row is left out. Past the edges, dragging still scrolls."""
        index = super().indexAt(point)
        left_out = index.isValid() and point.y() < self.viewport().height() and not self._fits(index.row())
        return QModelIndex() if left_out else index

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """Qt would reuse what is painted, in which the last row may be missing."""
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def _measure(self, first: int) -> None:
        super()._measure(first)
        around = self.horizontalHeader().height() + 2 * self.frameWidth()
        if self.horizontalScrollBar().isVisible():
            around += self.horizontalScrollBar().height()
        self.setMinimumHeight(around + self.rowHeight(first))


def _uncut_height(part: QWidget, room: int) -> int:
    """How much of a part can be shown in less room than it needs: a text's whole lines, and nothing of a control."""
    if not isinstance(part, QPlainTextEdit | QTextEdit):
        return 0
    top = part.viewport().y()
    line = part.cursorRect(part.cursorForPosition(QPoint(0, room - top)))
    if line.bottom() + top < room:
        return room
    return min(room, top + line.top()) if line.top() > 0 else 0


def _show_down_to(viewport: QWidget, edge: int) -> None:
    if 0 < edge < viewport.height():
        viewport.setMask(QRegion(0, 0, viewport.width(), edge))
    else:
        viewport.clearMask()


def hide_cut_line(text: QTextEdit) -> None:
    """Leave out a line that the bottom edge cuts. Call it whenever the text, its size or its scrolling changes."""
    viewport = text.viewport()
    _show_down_to(viewport, _uncut_height(text, viewport.y() + viewport.height()) - viewport.y())


class WholeRowsArea(FittedArea):
    """A line that its bottom edge would cut is left out until it is scrolled to."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._trimming = QTimer(self)
        self._trimming.setSingleShot(True)
        self._trimming.timeout.connect(self._trim)

    def _trim(self) -> None:
        viewport = self.viewport()
        edge = viewport.height()
        if self.verticalScrollBar().value() < self.verticalScrollBar().maximum():
            kinds = QAbstractButton, QLabel, QLineEdit, QPlainTextEdit
            inside: Iterable[QWidget] = viewport.findChildren(QWidget)
            parts = (part for part in inside if isinstance(part, kinds) and part.isVisible())
            tops = ((int(part.mapTo(viewport, QPoint()).y()), part) for part in parts)
            for top, part in sorted(tops, key=lambda pair: -pair[0]):
                if top < edge < top + part.height():
                    edge = top + _uncut_height(part, edge - top)
        _show_down_to(viewport, edge)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._trim()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._trimming.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The parts have their new positions only once the layouts have run."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.isVisible():
            self._trimming.start()
        return super().eventFilter(watched, event)
