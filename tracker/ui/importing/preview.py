"""A reading as a table: the sheet's columns as they were understood, then the values it has no column for."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractItemView, QTableView

from tracker.importing.reading import DERIVED, Problem, Reading, Record
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.pen import text_width

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_SAMPLE = 50


class Heading(NamedTuple):
    """`number` is the sheet's, or 0 for a value it has no column for. An ignored column has no `key`."""

    number: int
    key: str
    text: str
    explanation: str


class Cell(NamedTuple):
    text: str
    ink: str = "text"
    explanation: str = ""
    default: bool = False


def _line(text: str, most: int) -> str:
    return " ".join(text[:most].split())


def _headings(reading: Reading[Any]) -> list[Heading]:
    # Initials keep the whole Main Profile in view.
    labels = {field.key: field.key if field.key[0].isupper() else field.label for field in reading.fields}
    full, found = {field.key: field.label for field in reading.fields}, []
    for column in reading.columns:
        key = column.key if column.key and column.key != DERIVED else ""
        typed = _line(column.heading, 30) or column.place
        meaning = labels.get(key, "ignored")
        text = meaning if typed.casefold() == meaning.casefold() else f"{meaning}\n{typed}"
        found.append(Heading(column.number, key, text, f"{column}: {full[column.key] if column.key else 'ignored'}"))
    filled = {key for record in reading.records for key, shown in record.shown.items() if shown}
    for key, label in labels.items():
        if key in filled and not reading.has(key):
            found.append(Heading(0, key, label, f"{full[key]} has no {reading.line} of its own."))
    return found


class Cells(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: list[Record[Any]] = []
        self.headings: list[Heading] = []

    def show_reading(self, reading: Reading[Any]) -> None:
        self.beginResetModel()
        self.records, self.headings = reading.records, _headings(reading)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def cell(self, row: int, column: int) -> Cell:
        record, (number, key, *_) = self.records[row], self.headings[column]
        typed = record.typed.get(number, "")
        for problem in record.problems.values():
            if number == (problem.row if record.turned else problem.column):
                return Cell(f"! {_line(typed, 200)}", "bad", str(problem))
        if key not in record.shown:
            return Cell(_line(typed, 200), "muted", typed)
        shown = record.shown[key]
        if key not in record.defaults or not shown:
            return Cell(_line(shown, 200), explanation=shown)
        # A link's kind is part of what makes it the same link.
        if record.present and key != "kind":
            return Cell("(kept)", "muted", "Not in the sheet, so it stays as it is.", default=True)
        return Cell(f"({shown})", "muted", f"Not in the sheet, so the default: {shown}.", default=True)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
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
        return font

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal:
            if role == Role.DisplayRole:
                return self.headings[section].text
            return controls.tip(self.headings[section].explanation) if role == Role.ToolTipRole else None
        if role != Role.DisplayRole:
            return None
        record = self.records[section]
        return record.place + (" · problem" if record.problems else " · already here" if record.present else "")


class Preview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = Cells(self)
        self.setModel(self.cells)
        self.setAccessibleName("Preview")
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.verticalHeader().setDefaultSectionSize(26)

    def show_reading(self, reading: Reading[Any]) -> None:
        cells, scrolled = self.cells, self.horizontalScrollBar().value()
        cells.show_reading(reading)
        # Qt's own fitting asks every cell for every role, which is slow from Python.
        for column, heading in enumerate(cells.headings):
            sample = (cells.cell(row, column).text for row in range(min(len(cells.records), _SAMPLE)))
            texts = (*heading.text.splitlines(), max(sample, key=len, default=""))
            self.setColumnWidth(column, min(max(map(text_width, texts)) + 16, 200))
        self.horizontalScrollBar().setValue(scrolled)

    def go_to(self, problem: Problem) -> None:
        for row, record in enumerate(self.cells.records):
            line, number = (problem.column, problem.row) if record.turned else (problem.row, problem.column)
            if record.number == line:
                column = next((n for n, heading in enumerate(self.cells.headings) if heading.number == number), 0)
                self.setCurrentIndex(self.cells.index(row, column))
