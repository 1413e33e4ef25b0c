"""Rows of text that remember where each cell was."""

import csv
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import numbers

ROWS = 25_000
COLUMNS = 1_100
CELLS = 1_000_000
TOO_LARGE = tr(
    "The spreadsheet is larger than the limit of {rows} rows, {columns} columns or {cells} cells.",
    rows=numbers.grouped(ROWS),
    columns=numbers.grouped(COLUMNS),
    cells=numbers.grouped(CELLS),
)


class Grid(NamedTuple):
    """The rows that hold something, by their number in the file. `fault` says why they stop short, if they do."""

    rows: dict[int, Sequence[str]]
    tab: str = ""
    fault: str = ""


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 1, AA for 27."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def row_label(number: int) -> str:
    return tr_context("in a spreadsheet", "row {number}", number=number)


def column_label(number: int) -> str:
    return tr_context("in a spreadsheet", "column {letter}", letter=letters(number))


def grid_of(rows: Iterable[Sequence[str]], tab: str = "") -> Grid:
    kept: dict[int, Sequence[str]] = {}
    number = width = 0
    try:
        for number, row in enumerate(rows, 1):
            if "".join(row).strip():
                if len(row) > COLUMNS and not any(row[COLUMNS:]):
                    row = row[:COLUMNS]
                width = max(width, len(row))
                if len(kept) >= ROWS or width > COLUMNS or (len(kept) + 1) * width > CELLS:
                    return Grid(kept, tab, TOO_LARGE)
                kept[number] = row
    except csv.Error:
        fault = tr("Row {row} has a quotation mark out of place, or a cell that is far too long.", row=number + 1)
        return Grid(kept, tab, fault)
    return Grid(kept, tab)
