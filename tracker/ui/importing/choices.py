"""The controls with which the GM overrules the reader."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.importing import encodings
from tracker.importing.reading import AS_FOUND, CellId, Choices, Reading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr, tr_context
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import DropDown

# A draft holds the choices, their edits as a list (a cell cannot be a JSON key), and the encoding's index.
_Written = tuple[Choices, list[tuple[CellId, str]], int]


class ChoicesBar(QWidget):
    changed = Signal()
    encoding_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices = AS_FOUND
        self._reading: Reading[object] | None = None
        self._column: DropDown[int] = DropDown(tr_context("in a spreadsheet", "Column"))
        self._field: DropDown[str | None] = DropDown(tr("Read as"))
        self.encoding: DropDown[str | None] = DropDown(tr("Encoding"))
        self._tab: DropDown[str] = DropDown(tr("Workbook tab"))
        self._turned = controls.check(
            tr("Flip rows and columns"), hint=tr("For a table with its headings down the side")
        )
        for box in (self._column, self._tab):
            box.setMaximumWidth(theme.px(200))
        self._column.activated.connect(self._show_field)
        self._field.activated.connect(self._map)
        self._tab.activated.connect(self._change_tab)
        self._turned.clicked.connect(self._turn)
        self.encoding.activated.connect(self.encoding_changed)
        self._mapper = controls.boxed(controls.row(self._column, self._field.accessibleName(), self._field))
        self.setLayout(controls.row(self._mapper, None, self._turned, self._tab, self.encoding))

    def reset(self) -> None:
        self.choices = AS_FOUND
        self._reading = None
        self._column.offer(())
        self.encoding.offer(
            [(tr("Encoding: automatic"), None), *((name, code) for code, name in encodings.LABELS.items())]
        )

    def written(self) -> str:
        """All that the GM has chosen, for a draft."""
        choices, edits = self.choices._replace(edits={}), list(self.choices.edits.items())
        return msgspec.json.encode((choices, edits, self.encoding.currentIndex())).decode()

    def restore(self, written: str) -> None:
        with suppress(msgspec.DecodeError):
            choices, edits, encoding = msgspec.json.decode(written, type=_Written)
            self.choices = choices._replace(edits=dict(edits))
            self.encoding.setCurrentIndex(encoding)

    def show_reading(self, spreadsheet: Spreadsheet | None, reading: Reading[object] | None, text_file: bool) -> None:
        """A file that could not be read still offers whatever might put that right."""
        number = self._column.value if self._column.count() else None
        self._reading = reading
        self.encoding.setVisible(text_file)
        tabs = spreadsheet.tabs if spreadsheet else []
        self._tab.offer(
            ((tr("Tab: {tab}", tab=tab), tab) for tab in tabs), reading.tab if reading else self.choices.tab
        )
        self._tab.setVisible(len(tabs) > 1)
        self._turned.setVisible(reading.tabular if reading else bool(spreadsheet))
        self._turned.setChecked(reading.turned if reading else bool(self.choices.turned))
        self._mapper.setVisible(bool(reading and reading.tabular and reading.columns))
        if reading and reading.columns:
            unknown = next((column.number for column in reading.columns if not column.key), None)
            self._column.offer(((str(column), column.number) for column in reading.columns), number or unknown)
            self._show_field()

    def point_at(self, column: int) -> None:
        """Make this column of the preview the one to be mapped, if it is one of the spreadsheet's."""
        if 0 <= column < self._column.count():
            self._column.setCurrentIndex(column)
            self._show_field()

    def mend(self, cells: Iterable[CellId], text: str) -> None:
        self.choices = self.choices._replace(edits={**self.choices.edits, **dict.fromkeys(cells, text)})
        self.changed.emit()

    def leave_out(self, wanted: bool) -> None:
        self.choices = self.choices._replace(leave_out=wanted)
        self.changed.emit()

    def _show_field(self) -> None:
        if reading := self._reading:
            options = [
                (tr_context("what to read a column as", "nothing: ignore it"), None),
                *((field.label, field.key) for field in reading.fields),
            ]
            self._field.offer(options, reading.columns[self._column.currentIndex()].key)

    def _map(self) -> None:
        key = self._field.value
        others = {number: None if held == key else held for number, held in self.choices.mapping.items()}
        self.choices = self.choices._replace(mapping=others | {self._column.value: key})
        self.changed.emit()

    def _change_tab(self) -> None:
        self._start_over(Choices(tab=self._tab.value))

    def _turn(self) -> None:
        tab = self._reading.tab if self._reading else self.choices.tab
        self._start_over(Choices(tab=tab or None, turned=self._turned.isChecked()))

    def _start_over(self, choices: Choices) -> None:
        self.choices = choices
        self._column.offer(())
        self.changed.emit()
