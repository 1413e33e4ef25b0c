"""A table whose cells are typed in, one after another."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Signal
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QWidget,
)


class _CellDelegate(QStyledItemDelegate):
    typed = Signal(str)

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QWidget:
        editor = super().createEditor(parent, option, index)
        if isinstance(editor, QLineEdit):
            editor.textEdited.connect(self.typed)
        return editor


class TypedTable(QTableWidget):
    """Its last column is for remarks, and is not typed in."""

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
            hint == QAbstractItemDelegate.EndEditHint.EditNextItem and self.currentColumn() == self.columnCount() - 2
        )
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint if wraps else hint)
        if wraps:
            self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), 0)
            self.edit(self.currentIndex())
