"""Choosing journal entries: by their words, character, kind and dates."""

import re
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from tracker.model import limits
from tracker.model.base import fold_typed
from tracker.model.journal import Chunk, Entry
from tracker.text.journal import entries as wording
from tracker.text.names import Names

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def _folded(run: re.Match[str]) -> str:
    # Folding drops a space at either end, such as the no-break one before a French colon.
    return fold_typed(f".{run[0]}.")[1:-1]


def searchable(text: str) -> str:
    """Like `fold`, but quicker: only letters outside ASCII are folded. The first search does this to every entry."""
    return text.lower() if text.isascii() else _NOT_ASCII.sub(_folded, text).lower()


def searchable_texts(entries: tuple[Entry, ...], names: Names) -> list[str]:
    return [searchable(wording.word(entry, names)) for entry in entries]


class JournalFilter(NamedTuple):
    """An entry gets through if it has each of the words, in any order, and meets every other condition."""

    words: str = ""
    who: int = 0
    topic: str = ""
    first: int = 0
    last: int = limits.LAST_DAY

    @property
    def picks(self) -> bool:
        """Whether it takes some of a day's entries and leaves others."""
        return bool(self.words.strip() or self.who or self.topic)

    def select(self, chunk: Chunk, names: Names) -> Sequence[Entry]:
        found: Sequence[Entry] = chunk.entries
        for term in dict.fromkeys(map(searchable, self.words.split())):
            if found is chunk.entries:
                texts = chunk.derive(searchable_texts, names)
            hits = [term in text for text in texts]
            found, texts = list(compress(found, hits)), list(compress(texts, hits))
            if not found:
                break
        if self.topic:
            kinds = wording.TOPICS[self.topic].kinds
            found = [entry for entry in found if entry.kind in kinds]
        if who := self.who:
            named = re.compile(rf"(?<!\w){re.escape(searchable(names.people.get(who, '')))}(?!\w)").search
            found = [
                e for e in found if e.who == who or who in e.people or (e.kind == "note" and named(searchable(e.text)))
            ]
        if self.first or self.last < limits.LAST_DAY:
            days = range(self.first, self.last + 1)
            found = [entry for entry in found if entry.day in days]
        return found
