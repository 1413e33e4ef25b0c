"""Finding a sheet's headings, and what each one means in the edition that the sheet follows."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, zip_longest
from typing import NamedTuple

from tracker.importing import cells
from tracker.importing.grid import Grid
from tracker.importing.spreadsheet import Spreadsheet
from tracker.model.base import UserError

TITLE_LINES = 50


class Field(NamedTuple):
    """Something a column can hold. Each edition lists its headings, separated by commas."""

    key: str
    label: str
    english: str
    polish: str = ""
    french: str = ""


class Layout(NamedTuple):
    """A grid with a line for each thing in it: its rows or, when `turned`, its columns."""

    grid: Grid
    turned: bool
    headings: Sequence[str]
    meanings: Sequence[Field | None]
    header: int
    lines: dict[int, Sequence[str]]


@cache
def _editions(fields: tuple[Field, ...]) -> list[dict[str, Field]]:
    return [
        {cells.key(name): field for field in fields for name in getattr(field, edition).split(",") if name}
        for edition in ("english", "polish", "french")
    ]


def meanings(headings: Sequence[str], fields: tuple[Field, ...]) -> list[Field | None]:
    editions, keys = _editions(fields), {cells.key(heading) for heading in headings}
    own = max(editions, key=lambda names: (sum(len(key) < 4 for key in keys & names.keys()), len(keys & names.keys())))
    # Words may be borrowed from another edition, but not initials: PD is Fate in French and experience in Polish.
    known = {name: field for names in editions for name, field in names.items() if len(name) > 2} | own

    def meaning(heading: str) -> Field | None:
        if field := known.get(cells.key(heading)):
            return field
        parts = {known.get(cells.key(part)) for part in re.split(r"[(/\n]", heading[:100])}
        return parts.pop() if len(parts) == 1 else None

    return [meaning(heading) for heading in headings]


def _lines(grid: Grid, turned: bool) -> dict[int, Sequence[str]]:
    if not turned:
        return grid.rows
    columns = enumerate(zip_longest(*grid.rows.values(), fillvalue=""), 1)
    return {number: column for number, column in columns if "".join(column).strip()}


def _filled(line: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in line)


def find(sheet: Spreadsheet, fields: tuple[Field, ...], tab: str | None, turned: bool | None) -> Layout:
    """The line with most known headings, or else the fullest row, so that the GM can say what its columns are."""
    names = {name for edition in _editions(fields) for name in edition}
    best: tuple[tuple[int, int], Grid, bool, int] | None = None
    grids = [grid for grid in sheet.grids if grid.tab == tab] or sheet.grids
    for grid in grids:
        for turn in (False, True) if turned is None else (turned,):
            for number, line in islice(_lines(grid, turn).items(), TITLE_LINES):
                keys = {cells.key(part) for cell in line[:200] for part in (cell, cell.partition("(")[0])}
                known = len(keys & names)
                score = (known, 0) if known > 1 else (0, 0 if turn else _filled(line) + known)
                if not best or score > best[0]:
                    best = score, grid, turn, number
    if not best:
        raise UserError(next((grid.fault for grid in grids if grid.fault), "The sheet is empty."))
    (known, _), grid, turn, header = best
    if grid.fault:
        raise UserError(grid.fault)
    lines = _lines(grid, turn)
    if not known and any(cell.strip().isdigit() for cell in lines[header]):
        return Layout(grid, turn, (), (), 0, lines)
    headings = [cells.trim(cell) for cell in lines[header]]
    # A heading merged over two rows is in the upper one.
    for index, above in enumerate(lines.get(header - 1, ())[: len(headings)]):
        if not headings[index] and cells.key(above) in names:
            headings[index] = cells.trim(above)
    below = {number: line for number, line in lines.items() if number > header}
    return Layout(grid, turn, headings, meanings(headings, fields), header, below)
