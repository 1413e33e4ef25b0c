"""Stat blocks that stand beside one another, put one after another."""

import re
from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import pairwise

from tracker.importing import cells, stat_profiles
from tracker.importing.fields import SheetField
from tracker.language import tr
from tracker.model.base import UserError, fold
from tracker.model.effects import MAIN

Row = tuple[int, Sequence[str]]

_PIECE = re.compile(r"\S+(?: \S+)*")
_GUTTER = re.compile(r"\s*\t\s*| {2,}")
_BLOCK_LINES, _BLOCK_WIDTH = 8, 24
_LONGEST_LINE = 400


def _blocks_across(row: Sequence[str], known: Mapping[str, SheetField]) -> int:
    """How many times the line has the same headings. Whole profiles, one after another, are not columns."""
    found = stat_profiles.tokens(row, known)
    keys = [token.meaning for token in found if token.kind == "heading"]
    count = keys.count("WS")
    if count < 2 or keys != keys[: len(keys) // count] * count or any(token.kind == "word" for token in found):
        return 1
    return count if len(keys) < count * len(MAIN) or all(token.kind != "value" for token in found) else 1


def _unclear(number: int) -> UserError:
    message = tr(
        "The stat blocks are side by side, and their columns cannot be told apart in line {number}. "
        "Copy one block at a time."
    )
    return UserError(message.format(number=number))


def _starts(text: str, first: re.Pattern[str]) -> list[int]:
    """Where the first heading of a profile opens the line or follows a gap."""
    return [piece.start() for piece in _PIECE.finditer(text) if first.match(fold(piece[0]))]


def _text_columns(rows: Mapping[int, Sequence[str]], top: int, first: re.Pattern[str]) -> list[list[Row]]:
    """Text is cut where the headings show a gap or, if its columns are not lined up, at each line's own gaps."""
    heading = rows[top][0]
    starts = _starts(heading, first)[1:]
    count = len(starts) + 1
    cuts = [(len(heading[:start].rstrip()) + start) // 2 for start in starts]
    lined_up = "\t" not in heading and not any(
        piece.start() < cut and piece.end() > start
        for (text,) in rows.values()
        if not text.endswith(".")
        for piece in _PIECE.finditer(text)
        for cut, start in zip(cuts, starts, strict=True)
    )
    columns: list[list[Row]] = [[] for _ in range(count)]
    for number, (text,) in rows.items():
        parts = text.split("\t") if "\t" in heading else _GUTTER.split(text.strip())
        if len(parts) != count and lined_up:
            parts = [""] * count
            for piece in _PIECE.finditer(text):
                parts[bisect(cuts, piece.start())] += f" {piece[0]}"
        elif len(parts) > count or (len(parts) < count and "\t" not in heading and number > top):
            raise _unclear(number)
        for column, part in zip(columns, parts, strict=False):
            if part.strip():
                column.append((number, [part.strip()]))
    return columns


def _cell_columns(rows: Mapping[int, Sequence[str]], top: int, first: re.Pattern[str]) -> list[list[Row]]:
    """Each block after the first starts just past the last filled cell of the headings before it."""
    filled = [index for index, cell in enumerate(rows[top]) if cells.trim(cell)]
    cuts = [before + 1 for before, index in pairwise(filled) if first.match(fold(rows[top][index]))]
    if first.match(fold(rows[top][filled[0]])) is None:
        cuts = cuts[1:]
    return [
        [(number, row[start:end]) for number, row in rows.items() if "".join(row[start:end]).strip()]
        for start, end in pairwise([0, *cuts, None])
    ]


def in_reading_order(rows: Mapping[int, Sequence[str]], known: Mapping[str, SheetField]) -> list[Row]:
    """The rows with their numbers, a column of blocks at a time."""
    names = "|".join(" ?".join(name) for name, field in known.items() if field.key == "WS")
    first = re.compile(rf"\b(?:{names})\b")
    in_cells = any(len(row) > 1 for row in rows.values())
    openings: list[tuple[int, int, bool]] = []
    for number, row in rows.items():
        text = "\t".join(row)
        if len(text) > _LONGEST_LINE or not (found := first.findall(fold(text))):
            continue
        if not in_cells:
            openings += [(number, start, bool(text[:start].strip())) for start in _starts(text, first)[:1]]
        if len(found) < 2:
            continue
        if (count := max(_blocks_across(row, known), 1 if in_cells else len(_starts(text, first)))) > 1:
            if not in_cells and len(_starts(text, first)) < count:
                raise _unclear(number)
            columns = _cell_columns(rows, number, first) if in_cells else _text_columns(rows, number, first)
            if len(columns) != count:
                raise _unclear(number)
            return [line for column in columns for line in column]
    # Blocks may stand side by side without starting on the same line.
    for pair in pairwise(openings):
        (left, indent, inset), (right, start, beside) = sorted(pair, key=lambda opening: opening[1])
        if beside and not inset and abs(right - left) < _BLOCK_LINES and start - indent > _BLOCK_WIDTH:
            raise _unclear(right)
    return list(rows.items())
