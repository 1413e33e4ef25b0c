"""The mutation editor's table, and its chart of the rolls that the rows cover."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Signal
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QWidget,
)

from tracker.importing.mutation_sheet import MutationLine
from tracker.language import tr
from tracker.text import figures, rule_words
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen


class Coverage(Canvas):
    """The hundred rolls: a gap is a low bar, and an overlap a tall one."""

    def __init__(self) -> None:
        super().__init__(tr("Rolls covered"))
        self.covered = rule_words.coverage([])
        self.setFixedHeight(theme.px(38))

    def draw(self, pen: Pen) -> None:
        step = self.across / 100
        for roll, names in self.covered.items():
            left, right = round((roll - 1) * step), round(roll * step)
            height, ink = ((3, "edge"), (12, "good"), (22, "bad"))[min(len(names), 2)]
            pen.fill(left, 22 - height, right - left - 1, height, ink)
            label = rule_words.span(roll, roll)
            hint = f"{label}: {figures.listed(names)}" if names else tr("{roll}: no row", roll=label)
            pen.spot((left, 0, right - left, 24), hint)
            if roll % 10 == 0:
                pen.text(right, 31, label, "muted", "small", "right")


class _CellDelegate(QStyledItemDelegate):
    typed = Signal(str)

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        editor = super().createEditor(parent, option, index)
        if isinstance(editor, QLineEdit):
            editor.textEdited.connect(self.typed)
        return editor


class MutationTable(QTableWidget):
    typed = Signal()

    def __init__(self, columns: int) -> None:
        super().__init__(0, columns)
        # The row, column and text of a cell that is being typed, which the table does not hold until it is left.
        self.open_cell: tuple[int, int, str] | None = None
        delegate = _CellDelegate(self)
        delegate.typed.connect(self._typed)
        self.setItemDelegate(delegate)

    def _typed(self, text: str) -> None:
        self.open_cell = self.currentRow(), self.currentColumn(), text
        self.typed.emit()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Tab from a row's last cell goes on to the next row, so that a whole table can be typed in one go."""
        self.open_cell = None
        self.typed.emit()
        wraps = (
            hint == QAbstractItemDelegate.EndEditHint.EditNextItem
            and self.currentColumn() == len(MutationLine._fields) - 1
        )
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint if wraps else hint)
        if wraps:
            self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), 0)
            self.edit(self.currentIndex())
