"""Finding a spreadsheet's headings."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from tracker.importing import cells
from tracker.importing.fields import SheetField, editions, meanings
from tracker.importing.grid import Grid
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr
from tracker.model.base import UserError

TITLE_LINES = 50


class Layout(NamedTuple):
    """A grid with a line for each thing in it: its rows or, when `turned`, its columns."""

    grid: Grid
    turned: bool
    headings: Sequence[str]
    meanings: Sequence[SheetField | None]
    header: int
    lines: dict[int, Sequence[str]]


def lines_of(grid: Grid, turned: bool) -> dict[int, Sequence[str]]:
    if not turned:
        return grid.rows
    columns = enumerate(zip_longest(*grid.rows.values(), fillvalue=""), 1)
    return {number: column for number, column in columns if "".join(column).strip()}


def _filled(line: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in line)


def find(spreadsheet: Spreadsheet, fields: tuple[SheetField, ...], tab: str | None, turned: bool | None) -> Layout:
    """The line with most known headings, or else the fullest row, so that the GM can say what its columns are."""
    names = {name for edition in editions(fields).values() for name in edition}
    best: tuple[tuple[int, int], Grid, bool, int] | None = None
    grids = spreadsheet.grids_of(tab)
    for grid in grids:
        for turn in (False, True) if turned is None else (turned,):
            for number, line in islice(lines_of(grid, turn).items(), TITLE_LINES):
                keys = {cells.key(part) for cell in line[:200] for part in (cell, cell.partition("(")[0])}
                known = len(keys & names)
                score = (known, 0) if known > 1 else (0, 0 if turn else _filled(line) + known)
                if not best or score > best[0]:
                    best = score, grid, turn, number
    if not best:
        raise UserError(next((grid.fault for grid in grids if grid.fault), tr("The spreadsheet is empty.")))
    (known, _), grid, turn, header = best
    if grid.fault:
        raise UserError(grid.fault)
    lines = lines_of(grid, turn)
    if not known and any(cell.strip().isdigit() for cell in lines[header]):
        return Layout(grid, turn, (), (), 0, lines)
    headings = [cells.trim(cell) for cell in lines[header]]
    # A heading merged over two rows is in the upper one.
    for index, above in enumerate(lines.get(header - 1, ())[: len(headings)]):
        if not headings[index] and cells.key(above) in names:
            headings[index] = cells.trim(above)
    below = {number: line for number, line in lines.items() if number > header}
    return Layout(grid, turn, headings, meanings(headings, fields), header, below)
