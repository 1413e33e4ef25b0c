"""What reading the mutation table and the encounter table share. Cells stay text, so an editor can show each fault."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from tracker.importing import cells
from tracker.importing.grid import Grid, column_label
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr, tr_count
from tracker.model.base import UserError
from tracker.text import figures

Line = TypeVar("Line", bound=tuple[str, ...])


class TableReading(NamedTuple, Generic[Line]):
    """`score` is the higher the better the text was understood, and 0 if it has no usable row."""

    lines: list[Line]
    left_out: list[str]
    score: int = 0
    notes: Sequence[str] = ()


def tidy_rows(grid: Grid) -> dict[int, list[str]]:
    return {number: [" ".join(cells.text(cell).split()) for cell in row] for number, row in grid.rows.items()}


def columns_named(row: Sequence[str], headings: Mapping[str, str]) -> dict[str, int]:
    """The first column of each part that the row has a heading for."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(row):
        if part := headings.get(cells.key(cell)):
            columns.setdefault(part, index)
    return columns


def unread_columns(header: Sequence[str], columns: Mapping[str, int]) -> list[str]:
    return [column_label(index + 1) for index, cell in enumerate(header) if cell and index not in columns.values()]


def best(spreadsheet: Spreadsheet, read: Callable[[Grid], TableReading[Line]], no_rows: str) -> TableReading[Line]:
    """From the tab, or the way to split a text, that is best understood."""
    readings = [(read(grid), grid.fault) for grid in spreadsheet.grids]
    if not readings:
        raise UserError(no_rows)
    reading, fault = max(readings, key=lambda found: found[0].score)
    if fault or not reading.score:
        raise UserError(fault or no_rows)
    return reading._replace(notes=[*reading.notes, *spreadsheet.encoding_notes])


def summary(reading: TableReading[Line], replaced: int) -> str:
    rows = len(reading.lines)
    sentences = [
        tr_count(
            "Read {count} row, in place of {replaced} of yours.",
            "Read {count} rows, in place of {replaced} of yours.",
            rows,
            replaced=replaced,
        )
        if replaced
        else tr_count("Read {count} row.", "Read {count} rows.", rows)
    ]
    if reading.left_out:
        sentences.append(tr("Left out: {lines}.", lines=figures.listed(reading.left_out)))
    return " ".join([*sentences, *reading.notes])
