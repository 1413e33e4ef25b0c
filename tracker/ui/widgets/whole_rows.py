"""A table that never shows part of a row."""

from PySide6.QtCore import QModelIndex, QPoint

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
