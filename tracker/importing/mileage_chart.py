"""Distances from a chart that has the same places along the top and down the side, or down its diagonal."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tracker.importing import cells, gazetteer_words
from tracker.importing.grid import Grid, letters, row_label
from tracker.importing.headings import TITLE_LINES
from tracker.importing.reading import quoted
from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold

# Charts are rounded, so a way through a third place may add up to slightly more than the figure given.
_ROUNDING = 1.02
# The first word of a cell, after any quotation marks, stars or brackets. A spreadsheet's #N/A has none.
_FIRST_WORD = re.compile(r"[^\w#]*(?P<number>[0-9]+\S*\s+)?(?P<word>[^\W\d_]+)")


class Distance(NamedTuple):
    origin: str
    a: str
    b: str
    distance: str


class Chart(NamedTuple):
    """`titles` are the cells above the chart and in its corner, which may name its unit and its kind of link."""

    tab: str
    entries: list[Distance]
    titles: list[str]
    ignored: Sequence[str] = ()
    totals: Sequence[str] = ()


def _is_name(cell: str) -> bool:
    """`“The Crown”` and `3 Feathers` are names. `3 Miles` and `3 days` are not."""
    if not (start := _FIRST_WORD.match(cells.text(cell))):
        return False
    return not start["number"] or (start["word"].istitle() and not gazetteer_words.unit_in([start["word"]]))


def _first_name(row: Sequence[str]) -> tuple[int, str]:
    return next(((index, cells.text(cell)) for index, cell in enumerate(row) if _is_name(cell)), (0, ""))


def _is_total(name: str, row: Sequence[str]) -> bool:
    return cells.is_total(name) and sum(map(_is_name, row)) == 1


def _entries(number: int, name: str, row: Sequence[str], heads: dict[int, str]) -> Iterator[Distance]:
    for index, cell in enumerate(row):
        if index in heads and cells.text(cell) not in ("", "0") and fold(heads[index]) != fold(name):
            origin = tr("row {number}, column {letter}", number=number, letter=letters(index + 1))
            yield Distance(origin, name, heads[index], cell)


def _under_headings(grid: Grid) -> Chart | None:
    labels = {number: _first_name(row) for number, row in grid.rows.items()}
    side = {fold(name): number for number, (_, name) in labels.items()}
    titles: list[str] = []
    for top, row in islice(grid.rows.items(), TITLE_LINES):
        below = [(number, index, name) for number, (index, name) in labels.items() if number > top and name]
        edge = min((index for _, index, _ in below), default=0)
        heads = {i: cells.text(cell) for i, cell in enumerate(row) if i != edge and any(map(str.isalpha, cell))}
        shared = sum(side.get(fold(name), 0) > top for name in heads.values())
        if len(heads) > 1 and shared >= len(heads) / 2:
            # Now that this is a chart, whatever stands among the names is one. A missing name becomes a problem.
            below = [
                (number, index, name or cells.text("".join(grid.rows[number][edge : edge + 1])))
                for number, (index, name) in labels.items()
                if number > top
            ]
            # A square chart may have more columns, such as Population, and a footnote on a line of its own.
            down = {fold(name) for _, _, name in below}
            filled = {fold(name) for number, _, name in below if sum(map(bool, grid.rows[number])) > 1}
            square = filled <= set(map(fold, heads.values()))
            extra = [i for i, name in heads.items() if cells.is_total(name) or (square and fold(name) not in down)]
            ignored = [heads.pop(index) for index in extra]
            entries = [entry for number, _, name in below for entry in _entries(number, name, grid.rows[number], heads)]
            if sum(not _is_name(entry.distance) for entry in entries) > len(entries) / 2:
                return Chart(grid.tab, entries, [*titles, *row[edge : edge + 1]], ignored)
        titles += row
    return None


def _down_the_diagonal(grid: Grid) -> Chart | None:
    """As in a road atlas, where each name heads the column below it and ends the row beside it."""
    named = [(number, *_first_name(row)) for number, row in grid.rows.items()]
    steps = named[-1:]
    for number, index, name in reversed(named[:-1]):
        if not name or index != steps[0][1] - 1:
            break
        steps.insert(0, (number, index, name))
    if len(steps) < 3:
        return None
    heads = {index: name for _, index, name in steps}
    entries = [entry for number, _, name in steps for entry in _entries(number, name, grid.rows[number], heads)]
    titles = [cell for number, row in grid.rows.items() if number < steps[0][0] for cell in row]
    return Chart(grid.tab, entries, titles) if entries else None


def find(grids: Sequence[Grid]) -> Chart | None:
    """A distance that both halves of a square chart agree on is given once."""
    for grid in grids:
        totals = {number: name for number, row in grid.rows.items() if _is_total(name := _first_name(row)[1], row)}
        rest = grid._replace(rows={number: row for number, row in grid.rows.items() if number not in totals})
        if not grid.fault and (chart := _under_headings(rest) or _down_the_diagonal(rest)):
            once: dict[tuple[frozenset[str], str], Distance] = {}
            for entry in chart.entries:
                once.setdefault((frozenset((fold(entry.a), fold(entry.b))), cells.trim(entry.distance)), entry)
            if len(once) > limits.LINKS:
                raise UserError(
                    tr("The chart has more than the limit of {limit} distances.", limit=numbers.grouped(limits.LINKS))
                )
            skipped = [f"{row_label(number)} ({quoted(name)})" for number, name in totals.items()]
            return chart._replace(entries=list(once.values()), totals=skipped)
    return None


def lacks_side(grid: Grid) -> bool:
    """Whether it has names along the top, and below them only distances."""
    named = [number for number, row in grid.rows.items() if any(map(_is_name, filter(_is_not_a_mark, row)))]
    if not named or sum(map(_is_name, grid.rows[named[-1]])) < 2:
        return False
    below = (cell for number, row in grid.rows.items() if number > named[-1] for cell in row)
    return any(cells.trim(cell)[:1].isdigit() for cell in below)


def _is_not_a_mark(cell: str) -> bool:
    """A chart may have an x on its diagonal."""
    return len(cells.text(cell)) > 1


def kind_of(chart: Chart) -> str:
    words = (cells.key(word) for title in chart.titles for word in title.split())
    kinds = {gazetteer_words.KINDS[word] for word in words if word in gazetteer_words.KINDS}
    return kinds.pop() if len(kinds) == 1 else ""


def indirect(distances: Sequence[tuple[str, str, float]]) -> list[bool]:
    """For each distance, whether it is only the sum of two shorter ones through a third place."""
    near: dict[str, dict[str, float]] = defaultdict(dict)
    for a, b, miles in distances:
        near[a][b] = near[b][a] = miles

    def through_another(a: str, b: str, miles: float) -> bool:
        onward = near[b]
        return any(
            first < miles and (second := onward.get(via, miles)) < miles and first + second <= miles * _ROUNDING
            for via, first in near[a].items()
        )

    return [through_another(*distance) for distance in distances]
