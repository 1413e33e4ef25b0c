"""What a heading means in the edition that a spreadsheet follows."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from tracker.importing import cells

Edition = Literal["english", "polish", "french", "german", "spanish"]

_MOST = re.compile(r"max|total", re.IGNORECASE)


class SheetField(NamedTuple):
    """Something a column can hold. Each edition lists its headings, separated by commas.

    `current` is the key that a plain heading takes when another column holds the maximum: beside `Max Wounds`,
    `Wounds` means current Wounds.
    """

    key: str
    label: str
    english: str
    polish: str = ""
    french: str = ""
    german: str = ""
    spanish: str = ""
    current: str = ""


@cache
def editions(fields: tuple[SheetField, ...]) -> dict[Edition, dict[str, SheetField]]:
    return {
        edition: {cells.key(name): field for field in fields for name in getattr(field, edition).split(",") if name}
        for edition in get_args(Edition)
    }


def edition_of(headings: Iterable[str], fields: tuple[SheetField, ...]) -> Edition:
    """Initials are better evidence than whole words, which people borrow from other editions. English wins a tie."""
    keys = set(map(cells.key, headings))

    def evidence(edition: Edition) -> tuple[int, int]:
        known = keys & editions(fields)[edition].keys()
        initials = sum(len(key) < 4 for key in known)
        return initials if initials > 2 else 0, len(known)

    return max(editions(fields), key=evidence)


def vocabulary(edition: Edition, fields: tuple[SheetField, ...]) -> dict[str, SheetField]:
    """Words may be borrowed from another edition, but not initials: PD is Fate in French and experience in Polish."""
    borrowed = {name: field for names in editions(fields).values() for name, field in names.items() if len(name) > 2}
    return borrowed | editions(fields)[edition]


def meanings(headings: Sequence[str], fields: tuple[SheetField, ...]) -> list[SheetField | None]:
    known = vocabulary(edition_of(headings, fields), fields)

    def meaning(heading: str) -> SheetField | None:
        if field := known.get(cells.key(heading)):
            return field
        parts = {known.get(cells.key(part)) for part in re.split(r"[(/\n]", heading[:100])}
        return parts.pop() if len(parts) == 1 else None

    found = [(meaning(heading), bool(_MOST.search(heading))) for heading in headings]
    by_key = {field.key: field for field in fields}
    return [
        by_key[field.current] if field and field.current and not most and (field, True) in found else field
        for field, most in found
    ]
