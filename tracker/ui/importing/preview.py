"""A reading as a table: the spreadsheet's columns as they were understood, then the values it has no column for."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractItemView, QTableView

from tracker.importing.reading import DERIVED, Problem, Reading, Record
from tracker.language import tr, tr_context
from tracker.model.effects import SHORT_NAMES
from tracker.text import figures
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.pen import text_width

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_SAMPLE = 50


class ColumnHeading(NamedTuple):
    """`number` is the spreadsheet's, or 0 for a value it has no column for. An ignored column has no `key`."""

    number: int
    key: str
    text: str
    explanation: str


class PreviewCell(NamedTuple):
    text: str
    ink: str = "text"
    explanation: str = ""
    default: bool = False


def _line(text: str, most: int) -> str:
    return " ".join(text[:most].split())


def _headings(reading: Reading[object]) -> list[ColumnHeading]:
    # Initials keep the whole Main Profile in view.
    labels = {field.key: SHORT_NAMES.get(field.key, field.label) for field in reading.fields}
    full, found = {field.key: field.label for field in reading.fields}, []
    ignored = tr_context("a column of a spreadsheet", "ignored")
    for column in reading.columns:
        key = column.key if column.key and column.key != DERIVED else ""
        typed = _line(column.heading, 30) or column.place
        meaning = labels.get(key, ignored)
        text = meaning if typed.casefold() == meaning.casefold() or not reading.tabular else f"{meaning}\n{typed}"
        hint = figures.labelled(str(column), full[column.key] if column.key else ignored)
        found.append(ColumnHeading(column.number, key, text, hint))
    filled = {key for record in reading.records for key, shown in record.shown.items() if shown}
    for key, label in labels.items():
        if key in filled and not reading.has(key):
            found.append(ColumnHeading(0, key, label, tr("What was read has nothing under {field}.", field=full[key])))
    return found


class PreviewModel(QAbstractTableModel):
    edited = Signal(int, int, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: list[Record[object]] = []
        self.headings: list[ColumnHeading] = []
        self._leave_out = False

    def show_reading(self, reading: Reading[object]) -> None:
        self.beginResetModel()
        self.records, self.headings = reading.records, _headings(reading)
        self._leave_out = reading.leave_out
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def cell(self, row: int, column: int) -> PreviewCell:
        record, (number, key, *_) = self.records[row], self.headings[column]
        typed = record.typed.get(number, "")
        for problem in record.problems.values():
            if problem.cell == (record.number, number):
                return PreviewCell(f"! {_line(typed, 200)}", "bad", str(problem))
        if key not in record.shown:
            return PreviewCell(_line(typed, 200), "muted", typed)
        shown = record.shown[key]
        if key not in record.defaults or not shown:
            return PreviewCell(_line(shown, 200), explanation=shown)
        # A link's kind is part of what makes it the same link.
        if record.present and key != "kind":
            return PreviewCell(
                tr_context("a value that an import leaves alone", "(kept)"),
                "muted",
                tr("Not given, so it stays as it is."),
                default=True,
            )
        return PreviewCell(f"({shown})", "muted", tr("Not given, so the default: {value}.", value=shown), default=True)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.headings[index.column()].number
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if editable else super().flags(index)

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        self.edited.emit(self.records[index.row()].number, self.headings[index.column()].number, str(value))
        return True

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.EditRole:
            return self.records[index.row()].typed.get(self.headings[index.column()].number, "")
        if role not in (Role.DisplayRole, Role.ForegroundRole, Role.BackgroundRole, Role.FontRole, Role.ToolTipRole):
            return None
        cell = self.cell(index.row(), index.column())
        if role == Role.DisplayRole:
            return cell.text
        if role == Role.ForegroundRole:
            return theme.colours[cell.ink]
        if role == Role.BackgroundRole:
            return theme.colours["bad_wash"] if cell.ink == "bad" else None
        if role == Role.ToolTipRole:
            return controls.tip(cell.explanation)
        font = QFont(theme.font("body"))
        font.setItalic(cell.default)
        font.setStrikeOut(self._leave_out and bool(self.records[index.row()].problems))
        return font

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal:
            if role == Role.DisplayRole:
                return self.headings[section].text
            return controls.tip(self.headings[section].explanation) if role == Role.ToolTipRole else None
        if role != Role.DisplayRole:
            return None
        record = self.records[section]
        place = record.place
        if record.problems:
            return (tr("{line} · left out") if self._leave_out else tr("{line} · problem")).format(line=place)
        return tr("{line} · already here", line=place) if record.present else place


class Preview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = PreviewModel(self)
        self.setModel(self.cells)
        self.setAccessibleName(tr_context("noun", "Preview"))
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.verticalHeader().setDefaultSectionSize(theme.px(26))

    def show_reading(self, reading: Reading[object]) -> None:
        cells, scrolled = self.cells, self.horizontalScrollBar().value()
        row, column = self.currentIndex().row(), self.currentIndex().column()
        cells.show_reading(reading)
        self.setCurrentIndex(cells.index(row, column))
        widest = theme.px(max(200, 1200 // max(1, len(cells.headings))))
        # Qt's own fitting asks every cell for every role, which is slow from Python.
        for column, heading in enumerate(cells.headings):
            sample = (cells.cell(row, column).text for row in range(min(len(cells.records), _SAMPLE)))
            texts = (*heading.text.splitlines(), max(sample, key=len, default=""))
            self.setColumnWidth(column, min(max(map(text_width, texts)) + theme.px(16), widest))
        self.horizontalScrollBar().setValue(scrolled)

    def go_to(self, problem: Problem) -> None:
        columns = [heading.number for heading in self.cells.headings]
        for row, record in enumerate(self.cells.records):
            if problem in record.problems.values() and problem.cell[1] in columns:
                self.setCurrentIndex(self.cells.index(row, columns.index(problem.cell[1])))

    def edit_problem(self, problem: Problem) -> None:
        self.go_to(problem)
        if problem.row:
            column = self.currentIndex().column()
            self.setColumnWidth(column, max(self.columnWidth(column), theme.px(160)))
            self.setFocus()
            self.edit(self.currentIndex())
