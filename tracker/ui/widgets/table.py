"""A read-only table whose columns and rows are sized from the font and from the cells in sight."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QToolTip, QWidget

from tracker.ui.widgets import cells, controls, theme
from tracker.ui.widgets.cells import CellPainter, Column, Index, RowMaker, TableModel
from tracker.ui.widgets.pen import Pen, Ruler, explained

_WIDEST = 480
_NARROWEST_GROWING = 110
_PRESSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Table(QTableView):
    """A click, Enter or Space acts on a cell. Ctrl+C copies the selected rows, with tabs between their cells."""

    # Whether a table that is at its end stays there when its size or its rows' heights change.
    follows_end: ClassVar[bool] = False

    def __init__(self, name: str, line: int = 24, *, ruled: bool = False) -> None:
        super().__init__()
        # Asked for a viewport that Qt made, PySide6 would load every widget class to find out which it is.
        self.setViewport(QWidget())
        self.rows = TableModel(self)
        self._cell_painter = CellPainter(line, ruled=ruled)
        self._needed: list[int] = []
        self._measured_count = self._end = 0
        self._busy = False
        self.setAccessibleName(name)
        self.setProperty("kind", "plain")
        self.setModel(self.rows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerItem)
        side, head = self.verticalHeader(), self.horizontalHeader()
        side.hide()
        side.setMinimumSectionSize(1)
        side.setDefaultSectionSize(theme.px(line))
        head.setProperty("kind", "plain")
        head.setFont(theme.font("small"))
        head.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        head.setTextElideMode(Qt.TextElideMode.ElideRight)
        head.setMinimumSectionSize(0)
        head.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # Either of these would make the header ask whether every row is selected.
        head.setSectionsClickable(False)
        head.setHighlightSections(False)
        self.clicked.connect(self._click)
        self.verticalScrollBar().valueChanged.connect(self._arrange)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def draw_with(self, painter: CellPainter) -> None:
        self._cell_painter = painter

    def show_rows(self, columns: Sequence[Column], count: int, make_row: RowMaker, *, to_end: bool = False) -> None:
        with self._changing():
            self.clearSpans()
            # Columns only widen, so that they do not jump about, and repaint the table, at every change.
            if columns != self.rows.columns:
                self._needed = [self.title_width(column) for column in columns]
            self.rows.show_rows(columns, count, make_row)
        self._arrange_rows(to_end)

    @property
    def at_end(self) -> bool:
        return self.verticalScrollBar().value() == self.verticalScrollBar().maximum()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Resizing a row can scroll or resize the view, which must not start the sizing again."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    @staticmethod
    def title_width(column: Column) -> int:
        lines = () if column.grows else column.title.splitlines()
        return max((column.least, *(Ruler(theme.scale()).width(line, "small") + cells.PAD + 2 for line in lines)))

    @property
    def _page(self) -> int:
        """The most rows that can be in sight."""
        return self.viewport().height() // theme.px(self._cell_painter.line) + 2

    def _arrange(self) -> None:
        self._arrange_rows(self.at_end and self.verticalScrollBar().value() > 0)

    def _arrange_rows(self, to_end: bool) -> None:
        if self._busy:
            return
        bar = self.verticalScrollBar()
        with self._changing():
            # A second pass is needed only if a scroll bar came or went.
            for _ in range(2):
                room = self.viewport().size()
                last_page = max(0, self.rows.count - self._page)
                self._measure(last_page if to_end else min(bar.value(), last_page))
                if to_end:
                    bar.setValue(bar.maximum())
                if room == self.viewport().size():
                    break

    def _measure(self, first: int) -> None:
        """Size the columns, and a page of rows from `first`. Other rows are sized when they come into sight."""
        ruler, columns = Ruler(theme.scale()), self.rows.columns
        page = {row: self.rows.cells(row) for row in range(first, min(first + self._page, self.rows.count))}
        for own in page.values():
            for column, cell in enumerate(own if len(own) == len(columns) else own[:-1]):
                self._needed[column] = max(self._needed[column], min(cells.width(ruler, cell), _WIDEST))
        widths = self._shared_out([theme.px(needed) for needed in self._needed])
        before, heights = self.horizontalHeader().length(), {}
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        for row, own in page.items():
            last = len(own) - 1
            if 0 <= last < len(columns) - 1:
                self.setSpan(row, last, 1, len(columns) - last)
            rooms = zip(own, (*widths[:last], sum(widths[last:])), strict=False)
            needed = (self._cell_painter.height(ruler, c, w / ruler.scale) for c, w in rooms if c.look == "paragraph")
            heights[row] = theme.px(max(needed, default=self._cell_painter.line))
        resized = self._resize_rows(heights) or self.horizontalHeader().length() != before
        if resized or self.rows.count != self._measured_count:
            self._measured_count = self.rows.count
            self.updateGeometries()
            self.viewport().update()

    def _resize_rows(self, heights: dict[int, int]) -> bool:
        """Returns whether any changed. Qt is not told, as it would paint the table again a moment later."""
        changed = {row: height for row, height in heights.items() if self.rowHeight(row) != height}
        with QSignalBlocker(self.verticalHeader()):
            for row, height in changed.items():
                self.setRowHeight(row, height)
        return bool(changed)

    def _shared_out(self, widths: list[int]) -> list[int]:
        growing = [number for number, column in enumerate(self.rows.columns) if column.grows]
        spare = self.viewport().width() - sum(widths)
        if growing and spare >= 0:
            for place, number in enumerate(growing):
                widths[number] += (spare + place) // len(growing)
        elif growing:
            widest = max(growing, key=widths.__getitem__)
            widths[widest] = max(widths[widest] + spare, min(widths[widest], theme.px(_NARROWEST_GROWING)))
        return widths

    def paintEvent(self, event: QPaintEvent) -> None:
        """In one pass. With a delegate, Qt would call Python several times for each cell."""
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        if first < 0:
            return
        edges = [*map(self.columnViewportPosition, range(len(self.rows.columns)))]
        edges.append(edges[-1] + self.columnWidth(len(edges) - 1) if edges else 0)
        with QPainter(self.viewport()) as painter:
            pen = Pen(painter, theme.scale())
            for row in range(first, last + 1 if last >= 0 else self.rows.count):
                self._paint_row(pen, row, edges)

    def _paint_row(self, pen: Pen, row: int, edges: list[int]) -> None:
        own, selection, scale = self.rows.cells(row), self.selectionModel(), pen.scale
        y, down, any_selected = self.rowViewportPosition(row), self.rowHeight(row), selection.hasSelection()
        focused = self.currentIndex().column() if self.hasFocus() and self.currentIndex().row() == row else None
        for column, cell in enumerate(own):
            x = edges[column]
            across = edges[-1 if column == len(own) - 1 else column + 1] - x
            area = x / scale, y / scale, across / scale, down / scale
            selected = any_selected and selection.isSelected(self.rows.index(row, column))
            if ground := "muted_wash" if selected else cell.ground if cell.look != "tile" else "":
                pen.painter.fillRect(x, y, across, down, theme.colours[ground])
            if self._cell_painter.ruled and y > 0:
                pen.painter.fillRect(x, y, across, 1, theme.colours["line"])
            self._cell_painter.draw(pen, area, cell, row, column)
            if column == focused:
                pen.box(*area, "", "accent")

    def resizeEvent(self, event: QResizeEvent) -> None:
        to_end = self.follows_end and self.at_end
        super().resizeEvent(event)
        self._arrange_rows(to_end)

    def _follow_range(self, _: int, end: int) -> None:
        """Qt may lengthen the range some time after a row has grown."""
        was_at_end, self._end = self.verticalScrollBar().value() == self._end, end
        if self.follows_end and was_at_end and not self._busy:
            self.verticalScrollBar().setValue(end)

    def scrollTo(
        self, index: Index, hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible
    ) -> None:
        if not self._busy:
            with self._changing():
                self._measure(max(0, index.row() - self._page + 1))
            super().scrollTo(index, hint)

    def _click(self, index: Index) -> None:
        if click := self.rows.cell(index).click:
            click()

    def _explain(self, index: Index, at: QPoint) -> None:
        cell = self.rows.cell(index)
        cut = theme.px(cells.width(Ruler(theme.scale()), cell) - cells.PAD) > self.visualRect(index).width()
        QToolTip.showText(at, controls.tip(explained(cell.explain) or (cell.text if cut else "")), self)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self._explain(self.indexAt(event.pos()), event.globalPos())
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        acts = self.rows.cell(self.indexAt(event.position().toPoint())).click
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's search by first letters would make every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() in _PRESSING:
            buttons = (cell for cell in self.rows.cells(before.row()) if cell.look == "button")
            if click := next(filter(None, (cell.click for cell in (self.rows.cell(before), *buttons))), None):
                click()
            else:
                event.ignore()
        else:
            super().keyPressEvent(event)
            if (now := self.currentIndex()) != before:
                self._explain(now, self.viewport().mapToGlobal(self.visualRect(now).bottomLeft()))

    def _copy(self) -> None:
        spans = self.selectionModel().selection()
        chosen = {row for n in range(spans.count()) for row in range(spans.at(n).top(), spans.at(n).bottom() + 1)}
        rows = map(self.rows.make_row, sorted((chosen or {self.currentIndex().row()}) - {-1}))
        lines = ("\t".join(cell.text for cell in row if not cell.is_command).rstrip("\t") for row in rows)
        if text := "\n".join(lines):
            QGuiApplication.clipboard().setText(text)
