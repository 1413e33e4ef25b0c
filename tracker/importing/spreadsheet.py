"""Pasted text, Markdown tables and CSV, TSV, XLSX and ODS files, as grids of text."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tracker.importing import encodings
from tracker.importing.fields import SheetField
from tracker.importing.grid import Grid, grid_of
from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.storage import disk
from tracker.text import figures

KINDS = ";;".join(
    (
        tr("Spreadsheets and text ({patterns})", patterns="*.csv *.tsv *.txt *.md *.xlsx *.ods"),
        tr("All files ({pattern})", pattern="*"),
    )
)

_PIPE = re.compile(r"(?<!\\)\|")
_TABLE_RULE = re.compile(r"[-:|+= \t]*")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]{1,300})(?<=\S)\1(?![\w*])")
_JSON = re.compile(r'\s*(?:\[\s*)*(?:\{\s*(?:"[^"\n]*"\s*:|\}[\s\]]*\Z)|\[\s*"[^"\n]*"\s*[,\]])')
_LINE_BREAK = re.compile(r"<br ?/?>")


class Spreadsheet(NamedTuple):
    """A grid for each tab of a workbook, or for each way to split a text. The headings decide which is meant."""

    grids: tuple[Grid, ...]
    text: str = ""
    encoding: str = ""
    encoding_assumed: bool = False

    @property
    def tabs(self) -> list[str]:
        return [grid.tab for grid in self.grids if grid.tab]

    def grids_of(self, tab: str | None) -> Sequence[Grid]:
        """The tab of that name, or else every grid."""
        return [grid for grid in self.grids if grid.tab == tab] or self.grids

    @property
    def encoding_notes(self) -> list[str]:
        """A legacy encoding cannot be told for certain, so the GM is shown what it makes of the accents."""
        if not self.encoding_assumed:
            return []
        words = dict.fromkeys(word[:40] for word in re.split(r'[\s,;|"]+', self.text) if not word.isascii())
        note = tr("Assumed the encoding {name} ({code}). Choose another if these look wrong: {words}.")
        return [note.format(name=encodings.LABELS[self.encoding], code=self.encoding, words=figures.listed(words, 12))]


def _split(text: str, separator: str) -> Grid:
    grid = grid_of(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True))
    if grid.fault and separator == "\t":
        # Spreadsheets copy a cell such as `"Lucky" Hans` as it stands.
        return grid_of(csv.reader(io.StringIO(text, newline=""), delimiter=separator, quoting=csv.QUOTE_NONE))
    return grid


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text)


def _markdown_row(line: str) -> list[str]:
    if _TABLE_RULE.fullmatch(line):
        return []
    row = _PIPE.split(line.strip().removeprefix("|").removesuffix("|"))
    return [_LINE_BREAK.sub("\n", without_emphasis(cell.strip())).replace("\\|", "|") for cell in row]


def from_text(text: str) -> Spreadsheet:
    if len(text) > limits.SHEET_BYTES:
        raise UserError(tr("The text is larger than the limit of {size} MB.", size=limits.SHEET_BYTES // 10**6))
    text = text.lstrip("\ufeff")
    if _JSON.match(text):
        raise UserError(tr("That is JSON, which cannot be imported here. Use a table or plain text."))
    grids = [_split(text, separator) for separator in "\t;," if separator in text]
    if "|" in text:
        grids.append(grid_of(map(_markdown_row, text.splitlines())))
    return Spreadsheet(tuple(grids or [_split(text, ",")]), text)


def from_file(path: Path, encoding: str | None = None, fields: tuple[SheetField, ...] = ()) -> Spreadsheet:
    """The contents decide what kind of file it is. Without an `encoding`, the headings of `fields` help to find it."""
    chosen = encoding and encodings.named(encoding)
    data = disk.read(path, limits.SHEET_BYTES)
    if data.startswith(b"PK\x03\x04"):
        from tracker.importing import workbook

        return Spreadsheet(workbook.tabs(data, path.name))
    if not (codec := chosen or encodings.detect(data, fields)):
        raise UserError(
            tr("{file} is not a CSV, TSV, XLSX or ODS file. Save it as one, without a password.", file=path.name)
        )
    try:
        text = data.decode(codec)
    except UnicodeError:
        message = tr("{file} is not {encoding} text. Choose another encoding, or save it as UTF-8.")
        raise UserError(message.format(file=path.name, encoding=codec)) from None
    assumed = not (chosen or codec in encodings.UNICODE or text.isascii())
    return from_text(text)._replace(encoding=codec, encoding_assumed=assumed)
