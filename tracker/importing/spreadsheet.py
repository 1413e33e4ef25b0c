"""Pasted text and CSV, TSV, XLSX and ODS files, as grids of text that remember where each cell was."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tracker.model import limits
from tracker.model.base import UserError
from tracker.storage import disk

ROWS = 25_000
COLUMNS = 1_100
CELLS = 1_000_000
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows, Western European",
    "cp1250": "Windows, Central European",
}
KINDS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"
TOO_LARGE = f"The sheet is larger than the limit of {ROWS:,} rows, {COLUMNS:,} columns or {CELLS:,} cells."


class Grid(NamedTuple):
    """The rows that hold something, by their number in the sheet. `fault` says why they stop short, if they do."""

    rows: dict[int, Sequence[str]]
    tab: str = ""
    fault: str = ""


class Spreadsheet(NamedTuple):
    """A grid for each tab of a workbook, or for each way to split a text. The headings decide which is meant."""

    grids: tuple[Grid, ...]
    encoding: str = ""

    @property
    def tabs(self) -> list[str]:
        return [grid.tab for grid in self.grids if grid.tab]


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 1, AA for 27."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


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
        return Grid(kept, tab, f"Row {number + 1} has a quotation mark out of place, or a cell that is far too long.")
    return Grid(kept, tab)


def _split(text: str, separator: str) -> Grid:
    grid = grid_of(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True))
    if grid.fault and separator == "\t":
        # Spreadsheets copy a cell such as `"Lucky" Hans` as it stands.
        return grid_of(csv.reader(io.StringIO(text, newline=""), delimiter=separator, quoting=csv.QUOTE_NONE))
    return grid


def from_text(text: str) -> Spreadsheet:
    if len(text) > limits.SHEET_BYTES:
        raise UserError(f"The text is larger than the limit of {limits.SHEET_BYTES // 10**6} MB.")
    text = text.lstrip("\ufeff")
    return Spreadsheet(tuple(_split(text, separator) for separator in [each for each in "\t;," if each in text] or ","))


def from_file(path: Path, encoding: str | None = None) -> Spreadsheet:
    """The contents decide what kind of file it is. `encoding` overrules the one detected for a text file."""
    data = disk.read(path, limits.SHEET_BYTES)
    if data.startswith(b"PK\x03\x04"):
        from tracker.importing import workbook

        return Spreadsheet(workbook.tabs(data, path.name))
    import chardet

    # chardet counts the forms with and without a byte-order mark as different encodings.
    known = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be"]
    encoding = encoding or chardet.detect(data, include_encodings=known, compat_names=False)["encoding"]
    if not encoding:
        raise UserError(f"{path.name} is not a CSV, TSV, XLSX or ODS file. Save it as one, without a password.")
    try:
        return from_text(data.decode(encoding))._replace(encoding=encoding)
    except (UnicodeError, LookupError):
        raise UserError(f"{path.name} is not {encoding} text. Choose another encoding, or save it as UTF-8.") from None
