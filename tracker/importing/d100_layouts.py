"""The ways that a d100 table is set on a page, turned into one row for each entry."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

Row = tuple[int, list[str]]

_NUMBER = r"([0-9]{1,3})(?:[.,]0+)?"
_BETWEEN = r"(?:[-‐‑‒–—―−]{1,2}|to|do|à|bis|a|\.\.)"
ROLLS = rf"{_NUMBER}(?: ?{_BETWEEN} ?{_NUMBER})?"
RANGE = re.compile(ROLLS, re.IGNORECASE)
_ENTRY = re.compile(rf"(?<![^ \t]){ROLLS}[.:]?[ \t]+(?=[^\W\d])")
_HALF = re.compile(rf"{_BETWEEN}? ?(?:{_NUMBER})? ?{_BETWEEN}?")


def bounds(match: re.Match[str]) -> tuple[int, int]:
    """The lowest and highest roll, where 00 is 100."""
    return int(match[1]) or 100, int(match[2] or match[1]) or 100


def _entries(row: Sequence[str]) -> list[re.Match[str]]:
    text = "\t".join(row)
    found = [match for match in _ENTRY.finditer(text) if not match.start() or text[match.end()].isupper()]
    return found if found and not text[: found[0].start()].strip() else []


def _cut_at_rolls(rows: Mapping[int, list[str]]) -> list[Row]:
    """Later rolls on a line start entries only if several lines have them, and no two entries then overlap."""
    found = {number: _entries(row) for number, row in rows.items()}
    left_end = max((bounds(first)[1] for first, *others in filter(None, found.values()) if others), default=0)
    for entries in filter(None, found.values()):
        follows = bounds(entries[0])[1] + 1
        entries[1:] = [each for each in entries[1:] if bounds(each)[0] > left_end or bounds(each)[0] == follows]
    ranges = sorted(bounds(each) for entries in found.values() for each in entries)
    double = sum(len(entries) > 1 for entries in found.values())
    if double < max(2, sum(map(bool, found.values())) / 2) or any(a[1] >= b[0] for a, b in pairwise(ranges)):
        return list(rows.items())
    pieces = []
    for number, row in rows.items():
        starts = [each.start() for each in found[number]] or [0]
        for column, (start, end) in enumerate(pairwise([*starts, None])):
            pieces.append((column, number, "\t".join(row)[start:end].strip().split("\t")))
    return [(number, row) for _, number, row in sorted(pieces)]


def in_one_column(rows: Mapping[int, list[str]], is_header: Callable[[Sequence[str]], object]) -> list[Row]:
    """A table that was printed in parts side by side, with each part below the one to its left."""
    header = next(filter(is_header, rows.values()), None)
    if not header:
        return _cut_at_rolls(rows)
    first = next(filter(None, header))
    starts = [index for index, cell in enumerate(header) if cell == first]
    if len(starts) < 2 or not all(is_header(header[start:end]) for start, end in pairwise([*starts, None])):
        return list(rows.items())
    parts = pairwise([*starts, None])
    return [(number, row[start:end]) for start, end in parts for number, row in rows.items() if any(row[start:end])]


def join_ranges(rows: Sequence[Row], header: list[str], roll: int, name: int) -> list[Row]:
    """Where one heading stands over a range in two or three cells, put each range in one cell."""
    spare = next((index for index, cell in enumerate(header[roll + 1 :]) if cell), 2)

    def end_of_range(row: list[str]) -> int:
        end = roll + 1
        # The next heading may not have been moved along, but a name is never a number.
        while end < min(len(row), roll + (3 if name == roll + 1 else spare + 1)) and _HALF.fullmatch(row[end]):
            end += 1
        return end

    if not any(row is not header and any(row[roll + 1 : end_of_range(row)]) for _, row in rows):
        return list(rows)
    end = max(end_of_range(row) for _, row in rows if any(row[roll + 1 : end_of_range(row)]))

    def joined(row: list[str]) -> list[str]:
        if row == header:
            return row[: roll + 1] + row[roll + 1 + spare :]
        if end_of_range(row) < min(end, len(row)):
            return row
        halves = [half for cell in row[roll:end] if (half := re.sub(rf"^{_BETWEEN}|{_BETWEEN}$", "", cell).strip())]
        spoilt = row[roll : roll + 1] == [""] and halves
        return [*row[:roll], "–".join([""] * bool(spoilt) + halves), *row[end:]]

    return [(number, joined(row)) for number, row in rows]
