"""The GM's edits to each version of the chronicle, kept as drafts until they are discarded."""

from typing import NamedTuple

import msgspec

from tracker.drafts import Draft, Drafts
from tracker.text.journal import passages
from tracker.text.journal.passages import Passage


class _Edit(NamedTuple):
    """The chronicle as it was told, and what the GM made of it."""

    told: list[Passage]
    edited: list[Passage]


def _read(draft: Draft) -> _Edit | None:
    try:
        return msgspec.json.decode(draft.get("edit", ""), type=_Edit)
    except msgspec.DecodeError:
        return None


class Edits:
    """A version is named by the codes of the choices that make it, so edits never pass from the GM's to the players'.

    While secrets are hidden, earlier edits are neither shown nor written over.
    """

    def __init__(self, drafts: Drafts, *, hiding: bool) -> None:
        self._drafts, self.hiding = drafts, hiding
        self._open: dict[str, tuple[str, _Edit | None]] = {}

    def _find(self, version: str) -> tuple[str, _Edit | None]:
        if version not in self._open:
            found = None if self.hiding else self._drafts.latest(version)
            self._open[version] = (found[0], _read(found[1])) if found else (self._drafts.free_slot(version), None)
        return self._open[version]

    def has(self, version: str) -> bool:
        return self._find(version)[1] is not None

    def are_hidden(self, version: str) -> bool:
        return self.hiding and not self.has(version) and bool(self._drafts.latest(version))

    def made_elsewhere(self, version: str) -> bool:
        """Whether another version that has been on show has edits."""
        return any(edit for other, (_, edit) in self._open.items() if other != version)

    def applied(self, version: str, told: list[Passage]) -> list[Passage]:
        edit = self._find(version)[1]
        return passages.merged(edit.told, edit.edited, told) if edit else told

    def keep(self, version: str, told: list[Passage], edited: list[Passage]) -> None:
        slot, edit = self._find(version)[0], _Edit(told, edited) if edited != told else None
        self._open[version] = slot, edit
        self._drafts.keep(slot, {"edit": msgspec.json.encode(edit).decode()} if edit else None)
