"""What was understood of a sheet: all that a preview shows, whatever the sheet is about."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tracker.importing import cells, headings
from tracker.importing.grid import letters
from tracker.importing.headings import Field
from tracker.importing.spreadsheet import Spreadsheet
from tracker.model import limits
from tracker.model.base import UserError
from tracker.text import figures

Item = TypeVar("Item")
Value = TypeVar("Value")

listed = partial(figures.listed, most=12)

DERIVED = "derived"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_SUMS = {"total", "totals", "sum", "average", "razem", "suma", "srednia", "moyenne"}


class Choices(NamedTuple):
    """Where the GM overrules the reader. `mapping` takes a column's number to a field's key, or None to ignore it."""

    mapping: Mapping[int, str | None] = {}
    tab: str | None = None
    turned: bool | None = None


AS_FOUND = Choices()


class Column(NamedTuple):
    """A column, or a row of a turned sheet. `place` is `column C` or `row 3`, and `key` is None if it is ignored."""

    number: int
    place: str
    heading: str
    key: str | None

    def __str__(self) -> str:
        return f"{_quoted(self.heading)} ({self.place})" if self.heading else self.place


class Problem(NamedTuple):
    """`row` and `column` count from 1 as in the sheet itself, and are 0 if no one cell is at fault."""

    message: str
    row: int = 0
    column: int = 0
    content: str = ""

    def __str__(self) -> str:
        if not self.row:
            return self.message
        content = _quoted(self.content) if self.content else "empty"
        return f"Row {self.row}, column {letters(self.column)} ({content}): {self.message}"


def _quoted(text: str) -> str:
    return f"“{' '.join(_CONTROL.sub('�', text[:40]).split())}{'…' * (len(text) > 40)}”"


@dataclass
class Record(Generic[Item]):
    """One character, place or link. `typed` is by column number; `shown`, `defaults` and `problems` by field key."""

    number: int
    turned: bool
    typed: dict[int, str]
    columns: Mapping[str, int]
    shown: dict[str, str] = field(default_factory=dict)
    defaults: set[str] = field(default_factory=set)
    problems: dict[str, Problem] = field(default_factory=dict)
    item: Item | None = None
    present: bool = False

    @property
    def place(self) -> str:
        return f"column {letters(self.number)}" if self.turned else f"row {self.number}"

    def cell(self, key: str) -> str:
        return self.typed.get(self.columns.get(key, 0), "")

    def fault(self, key: str, message: str, column: int = 0) -> None:
        column = column or self.columns[key]
        position = (column, self.number) if self.turned else (self.number, column)
        self.problems.setdefault(key, Problem(message, *position, cells.trim(self.typed.get(column, ""))))

    def read(self, key: str, parse: Callable[[str], Value | None], default: Value, needed: str = "") -> Value:
        """The cell's value. If it is empty, or `parse` gives None, that is the default, or the problem `needed`."""
        cell = self.cell(key)
        try:
            value = parse(cell) if cells.trim(cell) else None
            if value is None and needed:
                raise UserError(needed)
        except UserError as error:
            self.shown[key] = cells.trim(cell)
            if key in self.columns:
                self.fault(key, str(error))
            return default
        if value is None:
            self.defaults.add(key)
            value = default
        self.shown[key] = str(value)
        return value

    def given(self, key: str) -> bool:
        return key in self.shown and key not in self.defaults


@dataclass
class Reading(Generic[Item]):
    """`fields` are what a column can be mapped to. `notes` say what was skipped or assumed."""

    fields: tuple[Field, ...]
    tab: str
    turned: bool
    columns: list[Column]
    records: list[Record[Item]] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return self.faults + [problem for record in self.records for problem in record.problems.values()]

    @property
    def ignored(self) -> list[Column]:
        return [column for column in self.columns if column.key in (None, DERIVED)]

    @property
    def remarks(self) -> list[str]:
        return [f"Ignored {listed(map(str, self.ignored))}.", *self.notes] if self.ignored else self.notes

    @property
    def line(self) -> str:
        return "row" if self.turned else "column"

    def has(self, *keys: str) -> bool:
        return any(column.key in keys for column in self.columns)

    def require(self, *keys: str) -> None:
        if missing := [each.label for each in self.fields if each.key in keys and not self.has(each.key)]:
            unknown = listed(str(column) for column in self.columns if not column.key)
            message = f"No {self.line} is headed {listed(missing, last='or')}."
            self.faults.append(Problem(f"{message} Not recognised: {unknown}." if unknown else message))

    def items(self) -> list[Item]:
        """Everything read, or a mistake that names the first problems. Half a sheet is never imported."""
        if problems := self.problems:
            more = [f"There are {len(problems) - 5:,} more like these."] if len(problems) > 6 else []
            raise UserError(" ".join([*map(str, problems[: 5 if more else 6]), *more]))
        return [record.item for record in self.records if record.item is not None]


def label(cell: str) -> str | None:
    """A name or other short text, on one line."""
    text = " ".join(cells.text(cell).splitlines())
    if _CONTROL.search(text):
        raise UserError("That holds an invisible control character. Type it again.")
    if len(text) > limits.NAME:
        raise UserError(f"That is longer than the limit of {limits.NAME} characters.")
    return text if text.strip() else None


def one_of(words: dict[str, str], cell: str) -> str | None:
    if not cells.is_none(cell) and cells.key(cell) not in words:
        raise UserError(f"Write {listed(dict.fromkeys(words.values()), last='or')}.")
    return words.get(cells.key(cell))


def _columns(layout: headings.Layout, numbers: Sequence[int], choices: Choices) -> list[Column]:
    columns = []
    for index, number in enumerate(numbers):
        heading, meaning = (
            (layout.headings[index], layout.meanings[index]) if index < len(layout.headings) else ("", None)
        )
        if heading or any(index < len(line) and line[index].strip() for line in layout.lines.values()):
            key = choices.mapping.get(number, meaning.key if meaning else None)
            # What the GM maps takes the field from the column that had it by its heading.
            if number not in choices.mapping and key in choices.mapping.values():
                key = None
            columns.append(
                Column(number, f"row {number}" if layout.turned else f"column {letters(number)}", heading, key)
            )
    return columns


def begin(sheet: Spreadsheet, fields: tuple[Field, ...], choices: Choices, things: str) -> Reading[Item]:
    """The columns, and a record for each line, still to be interpreted. An unheaded first column is `fields[0]`."""
    layout = headings.find(sheet, fields, choices.tab, choices.turned)
    rows = layout.grid.rows
    numbers = list(rows) if layout.turned else range(1, max(map(len, rows.values())) + 1)
    reading: Reading[Item] = Reading(fields, layout.grid.tab, layout.turned, _columns(layout, numbers, choices))
    if others := [_quoted(tab) for tab in sheet.tabs if tab != reading.tab]:
        reading.notes.append(f"Read the tab {_quoted(reading.tab)}, not {listed(others, last='or')}.")
    if layout.header:
        _name_unheaded(reading, choices)
    used: dict[str, Column] = {}
    for column in reading.columns:
        if column.key and column.key != DERIVED and used.setdefault(column.key, column) != column:
            meaning = next(each.label for each in fields if each.key == column.key)
            reading.faults.append(Problem(f"Both {used[column.key]} and {column} mean {meaning}. Keep one of them."))
    by_key = {key: column.number for key, column in used.items()}
    header, skipped = [heading.casefold() for heading in layout.headings if heading], []
    for number, line in layout.lines.items():
        record: Record[Item] = Record(number, layout.turned, dict(zip(numbers, line, strict=False)), by_key)
        filled = [text for cell in line if (text := cells.trim(cell))]
        if all(map(cells.is_none, filled)) or [text.casefold() for text in filled] == header:
            continue
        if (len(filled) == 1 and len(used) > 1) or _is_sum(filled):
            skipped.append(f"{record.place} ({_quoted(filled[0])})")
            continue
        for extra in numbers[len(layout.headings) : len(line)] if layout.header else ():
            if cells.trim(record.typed[extra]) and extra not in choices.mapping:
                record.fault("", "This is past the last heading. Put quotes around a cell that holds commas.", extra)
        reading.records.append(record)
    if skipped:
        reading.notes.append(f"Skipped {listed(skipped)}, which cannot be {things}.")
    if not reading.records:
        reading.faults.append(Problem(" ".join([f"There are no {things} under the headings.", *reading.notes])))
    return reading


def _is_sum(filled: list[str]) -> bool:
    return cells.key(filled[0]) in _SUMS and not any(map(str.isalpha, "".join(filled[1:])))


def _name_unheaded(reading: Reading[Item], choices: Choices) -> None:
    """A table's corner is often left empty."""
    name = reading.fields[0]
    for index, column in enumerate(reading.columns):
        if reading.has(name.key) or column.key:
            return
        if not column.heading and column.number not in choices.mapping:
            reading.columns[index] = column._replace(key=name.key)
            reading.notes.append(f"Took {column}, which has no heading, as {name.label}.")
