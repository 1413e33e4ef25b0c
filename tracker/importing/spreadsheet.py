"""Pasted text and CSV, TSV, XLSX and ODS files, as grids of text that remember where each cell was."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from tracker.importing.grid import Grid, grid_of
from tracker.model import limits
from tracker.model.base import UserError
from tracker.storage import disk

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows, Western European",
    "cp1250": "Windows, Central European",
}
KINDS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"


class Spreadsheet(NamedTuple):
    """A grid for each tab of a workbook, or for each way to split a text. The headings decide which is meant."""

    grids: tuple[Grid, ...]
    encoding: str = ""

    @property
    def tabs(self) -> list[str]:
        return [grid.tab for grid in self.grids if grid.tab]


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
