"""The numbers of a stat block: runs of headings, each followed by its values."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from tracker.importing import cells, party_words
from tracker.importing.fields import SheetField
from tracker.importing.reading import DERIVED
from tracker.language import tr_count
from tracker.model.effects import STATS

# Fewer headings or values than this in a row may be part of a sentence.
LEAST_RUN = 4
_MOST_WORDS = 3
_KEYS = {*STATS, "insanity", "fate", "fortune", "wounds", "flying", DERIVED}
_BRACKETS = r"\([^()]{0,80}\)"
_LETTER = r"[^\s,;:=|%/•·]"
# `36 %`, `14 (with Hardy)`, `9 / 13` and `33 + 5 = 38` are one value each, and `36%30%` is two.
_WORD = re.compile(
    rf"(?:{_BRACKETS}|{_LETTER})"
    rf"(?: ?{_BRACKETS}|{_LETTER}| ?%(?![0-9])|(?<=[0-9%])(?: ?[/=] ?| \+ )(?=[0-9]))*%?"
)
_VALUE = re.compile(r"[-+−–]?[0-9].*|\([-+0-9 %]+\)")
_EXPLANATION = re.compile(r" ?\([^()0-9]*\)")
_SLASHED_VALUES = re.compile(r"(?:[0-9]{1,3}%? ?/ ?){3,}")
_AGAINST_NUMBER = re.compile(r"\b([A-ZŻ][^\W\d]{0,2})[-–]?(?=[0-9])")
_LABELLED_NUMBER = re.compile(r"([^:0-9]{4,30}):? *[0-9]")
_LEADER = re.compile(r"\.{3,}|…+|_{3,}")
_ARROW = re.compile(r" ?(?:[-=]>|→) ?(?=[0-9])")
_TICKS = re.compile(r"[xX✓✔☑☐*-]+")
_SEPARATOR = re.compile(r"[,;|/•·\t]|  ")


class Token(NamedTuple):
    """`meaning` is a heading's field key or a stage. `cell` counts from 0, and `cells` is how many its line has.

    `before` is what parts it from the token before, and `remark` holds the words that follow a labelled value.
    """

    kind: Literal["heading", "stage", "value", "word"]
    text: str
    meaning: str
    cell: int
    cells: int
    line: int
    before: str
    remark: str = ""


def written(found: Iterable[Token]) -> str:
    """The text that the tokens came from."""
    return "".join(token.before + token.text for token in found).lstrip(" \t,;:=|/•·").replace("\t", " ")


def _meaning(phrase: Sequence[str], known: Mapping[str, SheetField]) -> str:
    """The stage or field that these words name. Brackets may explain them, as in `Weapon Skill (WS)`."""
    text = "".join(phrase)
    if len(phrase) > 1 and len(text) <= 5:
        return ""
    for key in map(cells.key, (text, _EXPLANATION.sub("", text)) if "(" in text else (text,)):
        if key and (len(phrase) == 1 or len(key) > 5):
            if key in party_words.STAGES:
                return party_words.STAGES[key]
            if key in known and known[key].key in _KEYS:
                return known[key].key
    return ""


def _cell_tokens(text: str, known: Mapping[str, SheetField], cell: int, width: int, line: int) -> Iterator[Token]:
    text = _LEADER.sub(": ", _ARROW.sub("→", text))
    if "/" in text:
        text = _SLASHED_VALUES.sub(lambda values: values[0].replace("/", " "), text)
    text = _AGAINST_NUMBER.sub(lambda word: f"{word[1]} " if _meaning([word[1]], known) else word[0], text)
    matches = list(_WORD.finditer(text))
    words = [match[0] for match in matches]
    index = end = 0
    while index < len(words):
        kind: Literal["heading", "stage", "value", "word"] = "value"
        meaning, length = "", 1
        if not (_VALUE.fullmatch(words[index]) or cells.is_none(words[index])):
            kind = "word"
            for size in range(1, min(_MOST_WORDS, len(words) - index) + 1):
                if size > 1 and not words[index + size - 1][0].isalpha():
                    break
                if found := _meaning(words[index : index + size], known):
                    kind, meaning, length = "heading" if found in _KEYS else "stage", found, size
        start = matches[index].start()
        before = text[end:start] if index else "\t"
        index += length
        end = matches[index - 1].end()
        yield Token(kind, text[start:end], meaning, cell, width, line, before)


def tokens(row: Sequence[str], known: Mapping[str, SheetField], line: int = 0) -> list[Token]:
    found = [token for cell, text in enumerate(row) for token in _cell_tokens(text, known, cell, len(row), line)]
    if found and found[0].meaning == "advance" and all(_TICKS.fullmatch(token.text) for token in found[1:]):
        return found[:1]
    kinds = [token.kind for token in found]
    if kinds.count("stage") == 1 and set(kinds) == {"stage", "value"}:
        # A line's label names all its values, on whichever side of them it stands.
        found.insert(0, found.pop(kinds.index("stage")))
    return found


def labels(found: Sequence[Token]) -> list[int]:
    """Where a heading has a value straight after it. The `a` of `a 10 foot pole` is only a word."""
    return [
        index
        for index, (token, following) in enumerate(pairwise(found))
        if token.kind == "heading"
        and following.kind == "value"
        and (len(token.text) > 1 or token.text.isupper() or ":" in following.before or written(found).islower())
    ]


def mentioned(text: str, known: Mapping[str, SheetField]) -> set[str]:
    """The fields that a text seems to give a value for: `he has W 14`, `14 Wounds`, `W: lots` or `Wonds: 14`."""
    found = tokens([text], known)
    keys = {found[index].meaning for index in labels(found)}
    keys |= {after.meaning for token, after in pairwise(found) if token.text.isdigit() and len(after.text) > 3}
    if len(found) > 1 and found[0].kind == "heading" and (":" in found[1].before or len(found[0].text) > 3):
        keys |= {found[0].meaning} if ":" in found[1].before or any(map(str.isdigit, text)) else set()
    if match := _LABELLED_NUMBER.match(text):
        keys |= {known[name].key for name in get_close_matches(cells.key(match[1]), known, 1, 0.8)}
    return keys


def _labelled_values(found: list[Token], starts: list[int]) -> Iterator[Token]:
    """Each heading and its value, without the dashes that only separate them. Words after the value are its remark."""
    parts = [found[start:end] for start, end in pairwise([*starts, len(found)])]
    dashed = all(len(part) > 2 and cells.is_none(part[1].text) and part[2].text[0].isdigit() for part in parts)
    for heading, *rest in parts:
        values = list(takewhile(lambda token: token.kind == "value", rest))
        words, values = rest[len(values) :], values[dashed:]
        if len(values) > 1 and cells.is_none(values[-1].text):
            values.pop()
        if any(map(str.isdigit, written(words))) and not (
            _SEPARATOR.search(words[0].before) or any(":" in word.before for word in words[1:3])
        ):
            # In `33 now 38` the words are part of the value, which cannot then be read.
            values, words = [values[0]._replace(text=written([*values, *words]))], []
        yield from (heading, values[0]._replace(remark=written(words)), *values[1:])


def split_off(found: list[Token]) -> tuple[list[Token], list[Token]]:
    """A line's leading words, and its part of a profile. A line of text is all leading words."""
    plain = all(token.kind != "word" for token in found)
    starts = labels(found)
    if starts and not any(index and found[index - 1].kind == "heading" for index in starts):
        first = starts[0]
        lead = [] if first == 1 and not cells.key(found[0].text) else found[:first]
        with_colon = ":" in found[first + 1].before and (not lead or lead[-1].kind == "value")
        if plain:
            if not lead and all(token.kind == "value" or index in starts for index, token in enumerate(found)):
                return [], list(_labelled_values(found, starts))
        elif with_colon or len(starts) >= (LEAST_RUN if lead else 2) or (not lead and len(found) == first + 2):
            return lead, list(_labelled_values(found, starts))
    if plain:
        return [], found
    start = next((index for index, token in enumerate(found) if token.kind == "heading"), len(found))
    rest = found[start:]
    unknown = sum(token.kind == "word" for token in rest)
    if unknown > 2 or sum(token.kind == "heading" for token in rest) < LEAST_RUN + 2 * unknown:
        return found, []
    if unknown and any(token.kind == "value" for token in rest):
        return found, []
    # An unknown heading among known ones still has a value under it.
    return found[:start], [token._replace(kind="heading") if token.kind == "word" else token for token in rest]


def _are_advances(values: Sequence[Token]) -> bool:
    return all(value.text[0] == "+" or cells.is_none(value.text) or value.text in ("0", "0%") for value in values)


@dataclass
class ProfileTable:
    """Headings, and the values under them by stage. Values that no stage introduces are under the key ""."""

    headings: list[Token] = field(default_factory=list)
    rows: dict[str, list[Token]] = field(default_factory=dict)

    @property
    def stage(self) -> str:
        return next((stage for stage in ("current", "", "starting") if self.rows.get(stage)), "")

    @property
    def values(self) -> list[Token]:
        return self.rows.get(self.stage, [])

    def find_stages(self) -> None:
        """Rows with no labels are the stages if the second is one of advances, such as `+5 - +10`."""
        values, count = self.rows.get("", []), len(self.headings)
        if len(self.rows) > 1 or not 0 < count < len(values):
            return
        rest, middle, last = values[count:], values[count:-count], values[-count:]
        if count > 1 and _are_advances(rest) and rest[0].line != values[count - 1].line:
            if any(value.text[0] == "+" for value in rest):
                self.rows = {"starting": values[:count]}
        elif middle and _are_advances(middle) and not any(value.text[0] == "+" for value in last):
            apart = middle[-1].line != last[0].line if count > 1 else len(middle) == 1 and "=" not in last[0].before
            self.rows = {"current": last} if apart else self.rows

    def pairs(self) -> list[tuple[Token, Token]]:
        """Each heading with its value, or nothing if it is not certain which is whose."""
        values = self.values
        if self.stage and self.rows.get(""):
            return []
        if len(values) == len(self.headings):
            return list(zip(self.headings, values, strict=True))
        if len(self.headings) == 1 and values and values[-1].line == self.headings[0].line:
            return [(self.headings[0], values[0]._replace(text=written(values)))]
        # In a spreadsheet an empty cell still keeps its place.
        by_cell, columns = {value.cell: value for value in values}, {each.cell for each in self.headings}
        apart = len(by_cell) == len(values) > 0 and len(columns) == len(self.headings)
        if apart and by_cell.keys() <= columns and values[0].cells == self.headings[0].cells:
            return [(heading, by_cell.get(heading.cell, values[0]._replace(text=""))) for heading in self.headings]
        return []

    def mismatch(self) -> str:
        if not self.headings:
            return tr_count(
                "Found {count} value with no headings above. Check the headings, or type each value in its cell.",
                "Found {count} values with no headings above. Check the headings, or type each value in its cell.",
                len(self.values),
            )
        return tr_count(
            "Found {count} value under the headings {headings}. Type each value in its cell.",
            "Found {count} values under the headings {headings}. Type each value in its cell.",
            len(self.values),
            headings=" ".join(heading.text for heading in self.headings[:20]),
        )


def runs(found: Iterable[Token]) -> list[ProfileTable]:
    result: list[ProfileTable] = []
    stage = ""
    for token in found:
        if not result or (token.kind == "heading" and result[-1].rows):
            result.append(ProfileTable())
            stage = ""
        if token.kind == "heading":
            result[-1].headings.append(token)
        elif token.kind == "stage":
            stage = token.meaning
        else:
            result[-1].rows.setdefault(stage, []).append(token)
    for run in result:
        run.find_stages()
    return result
