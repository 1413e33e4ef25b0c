"""What the text in one cell means, and how to write text so that a spreadsheet leaves it alone."""

import re
from collections.abc import Mapping
from typing import TypeVar

from tracker.model.base import fold

Word = TypeVar("Word", bound=str)

_NONE = re.compile(r"[-‐‑‒–—―−]{1,3}|none|brak|aucune?", re.IGNORECASE)
_INVISIBLE = "\u200b\u2060\ufeff"


def trim(cell: str) -> str:
    return cell.strip().strip(_INVISIBLE).strip()


def key(text: str) -> str:
    """Letters and digits only, so that `Will Power`, `willpower:` and `WILL_POWER` match."""
    return "".join(filter(str.isalnum, fold(text[:100])))


def lookup(words: Mapping[Word, str]) -> dict[str, Word]:
    """A table from the key of each word, and of each of its comma-separated synonyms, to the word."""
    return {key(form): word for word, others in words.items() for form in f"{word},{others}".split(",")}


def is_none(cell: str) -> bool:
    return bool(_NONE.fullmatch(trim(cell)))


def _at_risk(text: str) -> bool:
    """Whether a spreadsheet would take it for a formula, a number or a date, or the function `text` would alter it."""
    bare = text.lstrip("'")
    return (
        bare.startswith(tuple("=+-@＝＋－＠")) or bare != trim(bare) or is_none(bare) or not any(map(str.isalpha, bare))
    )


def guard(text: str) -> str:
    """A leading apostrophe is how spreadsheets mark text."""
    return f"'{text}" if _at_risk(text) else text


def text(cell: str) -> str:
    """The reverse of `guard`. A dash is no text."""
    if cell.startswith("'") and _at_risk(cell[1:]):
        return cell[1:]
    return "" if is_none(cell) else trim(cell)
