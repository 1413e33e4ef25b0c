"""The numbers of a stat block: runs of headings, each followed by its values."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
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
# `36 %`, `4 (8)` and `9 / 13` are one value each, and `36%30%` is two.
_WORD = re.compile(r"(?:[^\s,;:=|%]| (?=[(/] ?[0-9])|(?<=[0-9]/) | ?%(?![0-9]))+%?")
_VALUE = re.compile(r"[-+−–(]?[0-9].*")


class Token(NamedTuple):
    """`meaning` is a heading's field key or a stage. `cell` counts from 0, and `cells` is how many its line has."""

    kind: Literal["heading", "stage", "value", "word"]
    text: str
    meaning: str
    cell: int
    cells: int


def _cell_tokens(text: str, known: Mapping[str, SheetField], cell: int, width: int) -> Iterator[Token]:
    words = _WORD.findall(text)
    index = 0
    while index < len(words):
        token, length = Token("word", words[index], "", cell, width), 1
        if _VALUE.fullmatch(token.text) or cells.is_none(token.text):
            token = token._replace(kind="value")
        for size in range(1, _MOST_WORDS + 1) if token.kind == "word" else ():
            phrase = words[index : index + size]
            key = cells.key("".join(phrase))
            if len(phrase) < size or not cells.key(phrase[-1]) or (size > 1 and len(key) < 6):
                continue
            if key in party_words.STAGES:
                token, length = Token("stage", " ".join(phrase), party_words.STAGES[key], cell, width), size
            elif key in known and known[key].key in _KEYS:
                token, length = Token("heading", " ".join(phrase), known[key].key, cell, width), size
        yield token
        index += length


def tokens(line: Sequence[str], known: Mapping[str, SheetField]) -> list[Token]:
    found = [token for cell, text in enumerate(line) for token in _cell_tokens(text, known, cell, len(line))]
    kinds = [token.kind for token in found]
    if kinds.count("stage") == 1 and set(kinds) == {"stage", "value"}:
        # A line's label names all its values, on whichever side of them it stands.
        found.insert(0, found.pop(kinds.index("stage")))
    return found


def split_off(found: list[Token]) -> tuple[list[Token], list[Token]]:
    """A line's leading words, and its part of a profile. A line of text is all leading words."""
    if all(token.kind != "word" for token in found):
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

    def pairs(self) -> list[tuple[Token, str]]:
        """Each heading with its value, or nothing if it is not certain which is whose."""
        if self.stage and self.rows.get(""):
            return []
        if len(self.values) == len(self.headings):
            return [(heading, value.text) for heading, value in zip(self.headings, self.values, strict=True)]
        # In a spreadsheet an empty cell still keeps its place.
        texts, columns = {value.cell: value.text for value in self.values}, {each.cell for each in self.headings}
        apart = len(texts) == len(self.values) > 0 and len(columns) == len(self.headings)
        if apart and texts.keys() <= columns and self.values[0].cells == self.headings[0].cells:
            return [(heading, texts.get(heading.cell, "")) for heading in self.headings]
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
    return result
