"""The editor of a table of rules. The table is a draft until saved, since it may have faults while being typed."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, takewhile
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableWidgetItem, QWidget

from tracker.drafts import Draft
from tracker.importing import rule_sheet, spreadsheet
from tracker.importing.rule_sheet import Line, TableReading
from tracker.language import tr
from tracker.model.base import Data, UserError
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import choose_file
from tracker.ui.house_rules.editor import Editor, ask_about_draft
from tracker.ui.house_rules.typed_table import TypedTable
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

Row = TypeVar("Row", bound=Data)


class Layout(NamedTuple):
    """`name` is the table's accessible name. `headings` and `widths` are those of the columns that are typed in."""

    title: str
    name: str
    advice: str
    headings: Sequence[str]
    widths: Sequence[int]
    file_title: str


class TableEditor(Editor, Generic[Line, Row]):
    """A `Line` is a named tuple with the text of a row's cells, and a `Row` is what the rules make of it."""

    def __init__(self, controller: Controller, layout: Layout, line: Callable[..., Line], lines: list[Line]) -> None:
        super().__init__(controller, layout.title, 900)
        self._layout, self._line = layout, line
        self._fields: tuple[str, ...] = line._fields  # type: ignore[attr-defined]
        self._history = [lines]
        self._read: dict[Line, Row | str] = {}
        self.rows: list[Row] = []
        self._fault = ""
        self._status = controls.label(ink="muted", wrap=True)
        table = self._table = TypedTable(len(self._fields) + 1)
        table.setAccessibleName(layout.name)
        table.setHorizontalHeaderLabels((*layout.headings, tr("Understood as")))
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.verticalHeader().setDefaultSectionSize(theme.px(26))
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.horizontalHeader().setSectionResizeMode(len(self._fields), QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate(layout.widths):
            table.setColumnWidth(column, theme.px(width))
        table.itemChanged.connect(self._edited)
        table.typed.connect(self.keep_draft)
        for keys, act in (
            (QKeySequence.StandardKey.Paste, self._paste),
            (QKeySequence.StandardKey.Delete, self._clear),
            (QKeySequence(Qt.Key.Key_Backspace), self._clear),
        ):
            shortcut = QShortcut(keys, table)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(act)

    def finish_layout(self, width: int, below: Sequence[QWidget] = (), buttons: Sequence[Button] = ()) -> None:
        """`buttons` go beside those that bring rows in."""
        self.lay_out(
            controls.label(self._layout.advice, "muted", wrap=True),
            self._table,
            controls.row(
                Button(tr("Paste rows"), self._paste),
                Button(tr("Read a file…"), self._open),
                *buttons,
                None,
                Button(tr("Remove rows"), self._remove, hint=tr("The rows with a selected cell")),
            ),
            *below,
            self._status,
            buttons=[self.undo_button],
        )
        self._show()
        self._table.setCurrentCell(0, 0)
        self.fit(width, 600)

    def row_of(self, line: Line) -> Row:
        """Raises a UserError that names the fault."""
        raise NotImplementedError

    def review(self) -> tuple[str, str]:
        """The fault of the table as a whole, if it has one, and its status. This is called before any `remark`."""
        raise NotImplementedError

    def remark(self, line: Line, row: Row) -> tuple[str, str]:
        """What a row was understood as, and the ink for that."""
        raise NotImplementedError

    def read(self, spreadsheet: spreadsheet.Spreadsheet) -> TableReading[Line]:
        raise NotImplementedError

    def merged(self, new: list[Line]) -> list[Line]:
        """The present lines with all of these, and without those that they replace."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    @property
    def lines(self) -> list[Line]:
        return self._history[-1]

    def set_lines(self, lines: list[Line], report: str = "") -> None:
        lines = [line for line in lines if "".join(line).strip()]
        if lines != self.lines:
            self._history.append(lines)
        self._show(report)

    def _understand(self, line: Line) -> Row | str:
        if line not in self._read:
            try:
                self._read[line] = self.row_of(line)
            except UserError as error:
                self._read[line] = str(error)
        return self._read[line]

    def _show(self, report: str = "") -> None:
        """The draft, with an empty row after it to type in."""
        super().refresh()
        read = [self._understand(line) for line in self.lines]
        self.rows = [row for row in read if not isinstance(row, str)]
        table_fault, status = self.review()
        with QSignalBlocker(self._table):
            self._table.setRowCount(len(read) + 1)
            for index, (line, row) in enumerate(zip(self.lines, read, strict=True)):
                self._fill(index, line, *((row, "bad") if isinstance(row, str) else self.remark(line, row)))
            self._fill(len(read), self._line(), tr("← Type in this row to add one"), "muted")
        fault = tr("Row {number} · {problem}")
        faults = [
            fault.format(number=number, problem=row) for number, row in enumerate(read, 1) if isinstance(row, str)
        ]
        self._fault = " ".join([*faults[:1], table_fault]).strip()
        self.complain(self._fault)
        self._status.setText(f"{report} {status}".strip())
        self.keep_draft()

    def draft(self) -> Draft | None:
        lines = self._with_cell(*self._table.open_cell) if self._table.open_cell else self.lines
        if lines == self._history[0]:
            return None
        return {
            f"{row} {field}": text
            for row, line in enumerate(lines)
            for field, text in zip(self._fields, line, strict=True)
        }

    def restore_draft(self, draft: Draft) -> None:
        rows = takewhile(lambda row: f"{row} {self._fields[0]}" in draft, count())
        self.set_lines([self._line(*(draft.get(f"{row} {field}", "") for field in self._fields)) for row in rows])

    def _fill(self, index: int, line: Line, remark: str, ink: str) -> None:
        for column, text in enumerate((*line, remark)):
            if not (item := self._table.item(index, column)):
                self._table.setItem(index, column, item := QTableWidgetItem())
            if item.text() != text:
                item.setText(text)
                item.setToolTip(controls.tip(text))
                if column == len(line):
                    item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                    item.setForeground(theme.colours[ink])

    def _with_cell(self, row: int, column: int, text: str) -> list[Line]:
        lines = [*self.lines, self._line()]
        lines[row] = self._line(*(text if index == column else old for index, old in enumerate(lines[row])))
        return lines

    def _edited(self, item: QTableWidgetItem) -> None:
        self._table.open_cell = None
        self.set_lines(self._with_cell(item.row(), item.column(), item.text()))

    def _clear(self) -> None:
        chosen = {(index.row(), index.column()) for index in self._table.selectedIndexes()}
        self.set_lines(
            [
                self._line(*("" if (row, column) in chosen else text for column, text in enumerate(line)))
                for row, line in enumerate(self.lines)
            ]
        )

    def _remove(self) -> None:
        chosen = {index.row() for index in self._table.selectedIndexes()}
        self.set_lines([line for row, line in enumerate(self.lines) if row not in chosen])

    def _paste(self) -> None:
        self._take(partial(spreadsheet.from_text, QGuiApplication.clipboard().text()))

    def _open(self) -> None:
        if path := choose_file(self, self._layout.file_title, self.controller.document.path.parent, spreadsheet.KINDS):
            self._take(partial(spreadsheet.from_file, path))

    def _take(self, source: Callable[[], spreadsheet.Spreadsheet]) -> None:
        try:
            reading = self.read(source())
        except UserError as error:
            self.complain(str(error))
            return
        lines = self.merged(reading.lines)
        self.set_lines(lines, rule_sheet.summary(reading, len(self.lines) + len(reading.lines) - len(lines)))

    def why_no_undo(self) -> str:
        return "" if len(self._history) > 1 else tr("Nothing has been changed here.")

    def undo(self) -> None:
        self._history.pop()
        self._show()

    def reject(self) -> None:
        # A cell's editor hands over its text on losing the focus, which closing the window does not take.
        self._table.setFocus()
        if self._fault:
            ask_about_draft(self, tr("The table cannot be saved. {problem}", problem=self._fault), self.accept, None)
        else:
            self.finish(self.save)
