"""A dialog's grid of fields, with a row for each character."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from tracker.ui.widgets import controls, theme

_ROWS_SHOWN, _ROW_HEIGHT = 10, 35
_STEPS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class FieldGrid(QWidget):
    """Tab goes along a row, and Up and Down along a column. A long grid scrolls."""

    def __init__(self, headings: Sequence[str], rows: Sequence[Sequence[QWidget]]) -> None:
        super().__init__()
        self._rows = rows
        self._places = {cell: (row, column) for row, cells in enumerate(rows) for column, cell in enumerate(cells)}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.px(12))
        grid.setVerticalSpacing(theme.px(4))
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(rows) + 1, 1)
        for column, heading in enumerate(headings):
            grid.addWidget(controls.label(heading, "muted", "small"), 0, column)
        for cell, (row, column) in self._places.items():
            grid.addWidget(cell, row + 1, column)
            if isinstance(cell, QCheckBox) and not cell.text():
                grid.setAlignment(cell, Qt.AlignmentFlag.AlignHCenter)
            cell.installEventFilter(self)
        self._scroll = controls.scrolled(grid) if len(rows) > _ROWS_SHOWN else None
        self.setLayout(controls.column(self._scroll) if self._scroll else grid)
        if self._scroll:
            self.setMinimumSize(grid.minimumSize().width() + theme.px(20), theme.px(_ROW_HEIGHT) * _ROWS_SHOWN)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.key() not in _STEPS:
            return False
        assert isinstance(watched, QWidget)
        (row, column), step = self._places[watched], _STEPS[event.key()]
        further = self._rows[row + 1 :] if step > 0 else self._rows[:row][::-1]
        if cell := next((cells[column] for cells in further if cells[column].isEnabled()), None):
            cell.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(cell, QLineEdit):
                cell.selectAll()
            if self._scroll:
                self._scroll.ensureWidgetVisible(cell)
        return True
