"""What was understood of a spreadsheet: all that a preview shows, whatever it is about."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tracker.importing import cells
from tracker.importing.fields import Edition, SheetField
from tracker.importing.grid import column_label, letters, row_label
from tracker.language import tr, tr_context, tr_count
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.text import figures

Item = TypeVar("Item", covariant=True)
Value = TypeVar("Value")

listed = partial(figures.listed, most=12)

DERIVED = "derived"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")

# A record's number and a column's.
CellId = tuple[int, int]


class Choices(NamedTuple):
    """Where the GM overrules the reader. `mapping` takes a column's number to a field's key, or None to ignore it.

    `edits` holds the cells that were mended in the preview. With `leave_out`, a record with a problem is skipped.
    """

    mapping: Mapping[int, str | None] = {}
    tab: str | None = None
    turned: bool | None = None
    edits: Mapping[CellId, str] = {}
    leave_out: bool = False


AS_FOUND = Choices()


class SheetColumn(NamedTuple):
    """A column, or a row of a turned table. `place` is `column C` or `row 3`, and `key` is None if it is ignored."""

    number: int
    place: str
    heading: str
    key: str | None

    def __str__(self) -> str:
        return f"{quoted(self.heading)} ({self.place})" if self.heading else self.place


class Problem(NamedTuple):
    """`row` and `column` count from 1 as in the file, and are 0 if no one cell is at fault.

    `origin` takes their place for a record that is not a line of a table.
    """

    message: str
    row: int = 0
    column: int = 0
    content: str = ""
    origin: str = ""
    cell: CellId = (0, 0)

    def __str__(self) -> str:
        if not self.row:
            return self.message
        content = quoted(self.content) if self.content else tr_context("a cell’s content", "empty")
        if self.origin:
            # Translators: the place is such as "line 4" or "row 2, column B".
            return tr("In {place} ({content}): {problem}", place=self.origin, content=content, problem=self.message)
        message = tr("Row {row}, column {column} ({content}): {problem}")
        return message.format(row=self.row, column=letters(self.column), content=content, problem=self.message)


class SuggestedFix(NamedTuple):
    """A question, and the text that the cells take if the GM agrees."""

    question: str
    text: str
    cells: tuple[CellId, ...]


def line_label(number: int) -> str:
    return tr_context("of a text", "line {number}", number=number)


def quoted(text: str) -> str:
    return tr("“{text}”", text=" ".join(_CONTROL.sub("�", text[:40]).split()) + "…" * (len(text) > 40))


@dataclass
class Record(Generic[Item]):
    """One character, place or link. `typed` is by column number; `shown`, `defaults` and `problems` by field key.

    `lines` has the line of a text that each field came from, by its key.
    """

    number: int
    turned: bool
    typed: dict[int, str]
    columns: Mapping[str, int]
    shown: dict[str, str] = field(default_factory=dict)
    defaults: set[str] = field(default_factory=set)
    problems: dict[str, Problem] = field(default_factory=dict)
    item: Item | None = None
    present: bool = False
    origin: str = ""
    lines: Mapping[str, int] = field(default_factory=dict)

    @property
    def place(self) -> str:
        return self.origin or (column_label(self.number) if self.turned else row_label(self.number))

    def cell(self, key: str) -> str:
        return self.typed.get(self.columns.get(key, 0), "")

    def fault(self, key: str, message: str, column: int = 0) -> None:
        column = column or self.columns[key]
        position = (column, self.number) if self.turned else (self.number, column)
        content = cells.trim(self.typed.get(column, ""))
        origin = line_label(self.lines[key]) if key in self.lines else self.origin
        self.problems.setdefault(key, Problem(message, *position, content, origin, (self.number, column)))

    def read(
        self,
        key: str,
        parse: Callable[[str], Value | None],
        default: Value,
        needed: str = "",
        show: Callable[[Value], str] = str,
    ) -> Value:
        """The cell's value, which `show` words for the preview.

        If the cell is empty, or `parse` gives None, the default is taken, unless `needed` gives a problem to report.
        """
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
        self.shown[key] = show(value)
        return value

    def given(self, key: str) -> bool:
        return key in self.shown and key not in self.defaults


@dataclass
class Reading(Generic[Item]):
    """`fields` are what a column can be mapped to. `notes` say what was skipped or assumed.

    The columns of a reading that is not `tabular` were made by the reader, so they cannot be mapped or turned.
    """

    fields: tuple[SheetField, ...]
    tab: str
    turned: bool
    columns: list[SheetColumn]
    records: list[Record[Item]] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    suggestions: list[SuggestedFix] = field(default_factory=list)
    edition: Edition = "english"
    leave_out: bool = False
    tabular: bool = True

    @property
    def faulty(self) -> list[Record[Item]]:
        return [record for record in self.records if record.problems]

    @property
    def record_problems(self) -> list[Problem]:
        return list(dict.fromkeys(problem for record in self.records for problem in record.problems.values()))

    @property
    def problems(self) -> list[Problem]:
        """What stands in the way of importing."""
        return self.faults if self.leave_out else self.faults + self.record_problems

    @property
    def ignored(self) -> list[SheetColumn]:
        return [column for column in self.columns if column.key in (None, DERIVED)]

    @property
    def remarks(self) -> list[str]:
        ignored = listed(map(str, self.ignored))
        return [tr("Ignored {columns}.", columns=ignored), *self.notes] if ignored else self.notes

    def has(self, *keys: str) -> bool:
        return any(column.key in keys for column in self.columns)

    def require(self, *keys: str) -> None:
        if missing := [each.label for each in self.fields if each.key in keys and not self.has(each.key)]:
            unknown = listed(str(column) for column in self.columns if not column.key)
            lacking = tr("No row is headed {headings}.") if self.turned else tr("No column is headed {headings}.")
            sentences = [lacking.format(headings=listed(missing, last="or"))]
            if unknown:
                sentences.append(tr("Not recognised: {columns}.", columns=unknown))
            self.faults.append(Problem(" ".join(sentences)))

    def items(self) -> list[Item]:
        return [item for item, _ in self.accepted()]

    def accepted(self) -> list[tuple[Item, Record[Item]]]:
        """Everything read, or an error that names the first problems. Nothing is left out unless the GM asks."""
        if problems := self.problems:
            sentences = [str(problem) for problem in problems[:6]]
            if (more := len(problems) - 5) > 1:
                sentences[5] = tr_count(
                    "There is {number} more like these.",
                    "There are {number} more like these.",
                    more,
                    number=numbers.grouped(more),
                )
            raise UserError(" ".join(sentences))
        return [(record.item, record) for record in self.records if record.item is not None]


def _at_most(limit: int, text: str) -> str:
    if len(text) > limit:
        raise UserError(tr("That is longer than the limit of {limit} characters.", limit=numbers.grouped(limit)))
    return text


def label(cell: str) -> str | None:
    """A name or other short text, on one line."""
    text = " ".join(cells.text(cell).splitlines())
    if _CONTROL.search(text):
        raise UserError(tr("That holds an invisible control character. Type it again."))
    return text if _at_most(limits.NAME, text).strip() else None


def long_text(cell: str) -> str:
    return _at_most(limits.TEXT, cells.text(cell))


def one_of(words: Mapping[str, cells.Word], cell: str) -> cells.Word | None:
    if not cells.is_none(cell) and cells.key(cell) not in words:
        raise UserError(tr("Write {choices}.", choices=listed(dict.fromkeys(words.values()), last="or")))
    return words.get(cells.key(cell))
