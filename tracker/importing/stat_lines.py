"""Text or cells laid out like a printed sheet, sorted into profiles, labelled lines and other text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from tracker.importing import cells, party_words, stat_profiles
from tracker.importing.fields import SheetField, editions
from tracker.importing.grid import Grid, grid_of
from tracker.importing.spreadsheet import without_emphasis
from tracker.importing.stat_profiles import LEAST_RUN, ProfileTable, Token

LIST_KEYS = ("skills", "talents")
_SHORT_KEYS = ("name", "race", "career")
_TEXT_KEYS = (*_SHORT_KEYS, *LIST_KEYS, "notes")

_FIRST_HEADINGS = {key for names in editions(party_words.FIELDS).values() for key in names if names[key].key == "WS"}
_SHORT_HEADINGS = {
    key for names in editions(party_words.FIELDS).values() for key in names if names[key].key in _SHORT_KEYS
}
_DECORATION = "-–—―=~_*#•·|: \t"
_LONGEST_PROFILE_LINE = 400
_TITLE = re.compile(rf"(?:[—―=~_*#] ?){{0,9}}(?:{'|'.join(party_words.PROFILE_TITLES)})(?: ?[-–—―=~_*#:]){{0,9}}", re.I)
_RULE = re.compile(r"[\s|:+]*[-=_*~─—]{3}[-=_*~─—|:+\s]*|\|[-:| ]*|```\w*")
_MARKUP = re.compile(r"^(?:> ?)+|\[/?(?:b|i|u|code|quote)\]|[\u200b\u2060\ufeff]", re.IGNORECASE)
_SPACE = re.compile("[\xa0\u202f\t]")
_PAGE = re.compile(
    rf"[-–—\[ ]*(?:{party_words.PAGE}) ?[0-9]{{1,4}}(?: ?(?:/|[a-z]{{1,3}}) ?[0-9]{{1,4}})?[-–—\] ]*"
    rf"|[-–—] ?[0-9]{{1,4}} ?[-–—]|(?:[0-9]{{1,4}} +)?(?:{party_words.CHAPTER}) [0-9IVX]+\b[^,]{{0,60}}",
    re.IGNORECASE,
)
_WITHOUT_COLON = re.compile(r"(?:[-*•] )?([^\W\d]{3,20})(?:( ?\([^()]{1,20}\) ?:| ?[–—=]| -) *| +)(?=[^\W\d])")
_NEXT_LABEL = re.compile(r"(?<=[^\s,;|/])[\s,;|/]{1,80}(?=[^\W\d]{1,20} ?:(?![^()]*\)))")
_REMARK = re.compile(r"[(\[][^()\[\]]*[^\W\d]{2}[^()\[\]]*[)\]]")
_BEFORE_COLON = re.compile(r"(?<!\S)(?:([^\W\d]{1,20}) )?([^\W\d]{1,20}) ?:")


class StatLine(NamedTuple):
    """`key` is the field that its `label` names. `gap` says that an empty line or a title comes before it."""

    number: int
    text: str
    gap: bool
    key: str = ""
    tokens: Sequence[Token] = ()
    runs: Sequence[ProfileTable] = ()
    label: str = ""


def undecorated(text: str) -> str:
    return text.strip(_DECORATION)


def _label_key(text: str, known: Mapping[str, SheetField]) -> str:
    key = cells.key(text)
    return known[key].key if key in known and known[key].key in _TEXT_KEYS else party_words.LIST_LABELS.get(key, "")


def is_remark(text: str) -> bool:
    """Whether it is all in brackets, as `(1200 XP)` is."""
    return bool(_REMARK.fullmatch(text))


def _opening_label(cell: str, known: Mapping[str, SheetField]) -> re.Match[str] | None:
    """A label with no colon straight after it: `Race - Dwarf`, `Skills (basic): Row` or `Skills Row, Swim`."""
    if not (match := _WITHOUT_COLON.match(cell.lstrip())) or not (key := _label_key(match[1], known)):
        return None
    rest = match.string[match.end() :]
    plain_list = key in LIST_KEYS and rest[0].isupper() and ":" not in rest and not _label_key(rest, known)
    return match if match[2] or plain_list or (key == "race" and cells.key(rest) in party_words.RACES) else None


def _labelled(row: Sequence[str], known: Mapping[str, SheetField]) -> list[tuple[str, str, list[str]]]:
    """The row cut at each label, such as `Career:` or a cell that says Career.

    Each part is a field's key, the label as it was written, and the cells. The first part has no label.
    """
    parts: list[tuple[str, str, list[str]]] = [("", "", [])]
    for cell in row:
        if key := _label_key(cell, known):
            parts.append((key, undecorated(cell), []))
            continue
        if opening := _opening_label(cell, known):
            parts.append((_label_key(opening[1], known), opening[1], []))
            cell = cell.lstrip()[opening.end() :]
        start = 0
        for match in _BEFORE_COLON.finditer(cell):
            both = _label_key(match[0], known)
            # `Special Skills:` is not Skills, but `Career: Boatman Race:` is Race.
            if key := both or (_label_key(match[2], known) if match.start() or start else ""):
                parts[-1][2].append(cell[start : match.start() if both else match.start(2)].rstrip(" /|;,"))
                parts.append((key, undecorated(match[0]) if both else match[2], []))
                start = match.end()
        parts[-1][2].append(cell[start:])
    return parts


def _text(row: Sequence[str]) -> str:
    return ", ".join(cell.strip() for cell in row if cell.strip()).replace(",, ", ", ")


def _row_lines(number: int, row: Sequence[str], gap: bool, known: Mapping[str, SheetField]) -> Iterator[StatLine]:
    for key, label, part in _labelled(row, known):
        if key in _SHORT_KEYS and len(filled := [cell for cell in part if cell.strip()]) > 1:
            yield StatLine(number, filled[0].strip(), gap, key, label=label)
            yield StatLine(number, _text(filled[1:]), gap, "notes")
        elif key:
            text, *others = _NEXT_LABEL.split(_text(part), 1) if key in _SHORT_KEYS else [_text(part)]
            numbered = key in _SHORT_KEYS and len(text) < _LONGEST_PROFILE_LINE and any(map(str.isdigit, text))
            words, profile = stat_profiles.split_off(stat_profiles.tokens([text], known, number) if numbered else [])
            yield StatLine(number, stat_profiles.written(words) if words and profile else text, gap, key, label=label)
            if words and profile:
                yield StatLine(number, stat_profiles.written(profile), False, tokens=profile)
            for other in others:
                yield from _row_lines(number, [other], False, known)
        elif undecorated(text := _text(part)) or all(map(cells.is_none, text.split() or [text])):
            found = stat_profiles.tokens(part, known, number) if len(text) < _LONGEST_PROFILE_LINE else []
            words, profile = stat_profiles.split_off(found)
            if words and profile:
                yield StatLine(number, stat_profiles.written(words), gap)
            yield StatLine(number, text, gap, tokens=profile)


def _list_columns(row: Sequence[str], known: Mapping[str, SheetField]) -> dict[int, str]:
    """The key that starts at each column, if the row heads lists of skills and talents that run down side by side."""
    keys = {index: _label_key(cell, known) for index, cell in enumerate(row) if cell.strip()}
    if any(set(pair) == set(LIST_KEYS) for pair in pairwise(keys.values())):
        return {index: key if key in LIST_KEYS else "notes" for index, key in keys.items()}
    return {}


def _single_lines(rows: Iterable[tuple[int, Sequence[str]]], known: Mapping[str, SheetField]) -> Iterator[StatLine]:
    last = 0
    columns: dict[int, str] = {}
    for number, typed in rows:
        row = [_SPACE.sub(" ", without_emphasis(_MARKUP.sub("", cell))) for cell in typed]
        if _RULE.fullmatch("".join(row)[:_LONGEST_PROFILE_LINE]) and not any(map(cells.is_none, row[1:])):
            continue
        if _PAGE.fullmatch("".join(row).strip()) and sum(map(bool, row)) == 1:
            continue
        if len(row) == 1 and _TITLE.search(row[0]):
            for index, piece in enumerate(_TITLE.split(row[0])):
                if undecorated(piece):
                    yield from _row_lines(number, [piece], index > 0 or number != last + 1, known)
            continue
        row = ["" if _TITLE.fullmatch(undecorated(cell)) else cell for cell in row]
        under_lists = columns and number == last + 1 and not any(_label_key(cell, known) for cell in row)
        if under_lists and sum(token.kind == "heading" for token in stat_profiles.tokens(row, known)) < LEAST_RUN:
            for key, (start, end) in zip(("notes", *columns.values()), pairwise([0, *columns, len(row)]), strict=True):
                if text := _text(row[start:end]):
                    yield StatLine(number, text, False, key)
        elif not (columns := _list_columns(row, known)):
            yield from _row_lines(number, row, number != last + 1, known)
        last = number


def _is_profile(runs: Sequence[ProfileTable]) -> bool:
    """Whether these are a profile, and not a page number, a wrapped `+10` or a word that happens to be a heading."""
    return any((run.headings and run.rows) or max(len(run.headings), len(run.values)) >= LEAST_RUN for run in runs)


def _without_rules(lines: Sequence[StatLine]) -> Iterator[StatLine]:
    """A line of dashes is a row of no advances between two rows of values, and is otherwise only a rule."""
    for index, line in enumerate(lines):
        if len(line.tokens) > 1 and not undecorated(line.text):
            beside = [*lines[index - 1 : index], *lines[index + 1 : index + 2]]
            if [{token.kind for token in each.tokens} for each in beside] != [{"value"}, {"value"}]:
                continue
        yield line


def _runs(lines: Sequence[StatLine]) -> list[ProfileTable]:
    """A number that stands between empty lines is a page's, if the values fit their headings only without it."""
    runs = stat_profiles.runs(token for line in lines for token in line.tokens)
    gaps_below = [*(line.gap for line in lines[1:]), True]
    kept = [line for line, gap in zip(lines, gaps_below, strict=True) if not (line.gap and gap and line.text.isdigit())]
    if len(kept) == len(lines) or all(run.pairs() for run in runs):
        return runs
    without = stat_profiles.runs(token for line in kept for token in line.tokens)
    on_one_line = all(run.pairs() and run.values[0].line == run.values[-1].line for run in without)
    return without if without and on_one_line else runs


def read(rows: Iterable[tuple[int, Sequence[str]]], known: Mapping[str, SheetField]) -> list[StatLine]:
    """Neighbouring lines of headings and values become one line with `runs`, however they were wrapped."""
    lines: list[StatLine] = []
    for in_profile, group in groupby(_without_rules(list(_single_lines(rows, known))), lambda line: bool(line.tokens)):
        found = list(group)
        # A name such as Will is a heading too, but not on a line of its own above a whole line of them.
        while in_profile and len(found) > 1 and len(found[0].tokens) == 1 and len(found[1].tokens) >= 2 * LEAST_RUN:
            lines.append(found.pop(0))
        runs = _runs(found) if in_profile else []
        if _is_profile(runs):
            lines.append(found[0]._replace(text="\n".join(line.text for line in found), runs=runs))
        else:
            lines.extend(found)
    return lines


def _leading_cells(text: str, columns: int) -> list[str]:
    """The words before a row's first number. If it is unclear where each cell ends, they all go in the first."""
    for parts in (re.split(r"\s{2,}", text.strip()), text.split()):
        if len(parts) == columns:
            return parts
    return [" ".join(text.split())] + [""] * (columns - 1)


def spaced_table(text: str) -> Grid:
    """A table copied from a PDF, with only spaces between its cells. A name, race and career precede the numbers."""
    rows, columns = [], 1
    for line in text.splitlines():
        if number := re.search(r"(?<!\S)\d", line):
            rows.append(_leading_cells(line[: number.start()], columns) + line[number.start() :].split())
            continue
        words = line.split()
        keys = list(map(cells.key, words))
        if _FIRST_HEADINGS.intersection(keys):
            columns = max(1, len(list(takewhile(_SHORT_HEADINGS.__contains__, keys))))
        rows.append(["", *words] if words and keys[0] in _FIRST_HEADINGS else words)
    return grid_of(rows)
