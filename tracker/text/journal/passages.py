"""The headings and lines that a chronicle is made of, and carrying the GM's edits over to a newer telling."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# A recap is `story`, with the `detail` of the mechanics beneath it. The journal line by line is `note` and `entry`.
Style = Literal["title", "subtitle", "night", "day", "story", "detail", "note", "entry", "quiet"]
HEADINGS: tuple[Style, ...] = ("title", "subtitle", "night", "day")

# Control characters and unusual spaces, but not the no-break spaces that keep French punctuation beside its word.
_GAPS = re.compile(r"[\x00-\x1f\x7f-\x9f\u1680\u2000-\u200a\u2028\u2029\u205f\u3000]")


class Passage(NamedTuple):
    """`mark` says why the players are not told of it."""

    style: Style
    text: str
    mark: str = ""


def one_line(text: str) -> str:
    return " ".join(filter(None, _GAPS.sub(" ", text).split(" "))).strip()


def lines(text: str) -> str:
    """The GM's text with its line breaks, but no blank line or control character."""
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def _changes(old: Sequence[Passage], new: Sequence[Passage]) -> tuple[set[int], dict[int, list[Passage]]]:
    """The indexes of the old passages that have gone, and the new passages by the old index that they stand before."""
    gone: set[int] = set()
    added: dict[int, list[Passage]] = {}
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            gone.update(range(start, end))
            added[start] = list(new[first:last])
    return gone, added


def merged(told: Sequence[Passage], edited: Sequence[Passage], retold: Sequence[Passage]) -> list[Passage]:
    """`retold` with the edits that turned `told` into `edited`.

    Whatever the GM wrote stays. Where the telling has changed a passage that the GM rewrote too, both are kept.
    """
    if retold == told:
        return list(edited)
    (struck, written), (dropped, added) = _changes(told, edited), _changes(told, retold)
    unwanted = {told[index] for index in struck if told[index].style not in HEADINGS}
    result: list[Passage] = []
    for index in range(len(told) + 1):
        own, new = written.get(index, []), added.get(index, [])
        new = [passage for passage in new if passage not in own and passage not in unwanted]
        # What is put before a passage that the GM rewrote goes before the rewriting too.
        result += new + own if index in struck and index not in dropped else own + new
        if index < len(told) and index not in struck and index not in dropped:
            result.append(told[index])
    return result
