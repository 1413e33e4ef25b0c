"""What the text in one cell means, and how to write text so that a spreadsheet leaves it alone."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from tracker.model.base import fold

Word = TypeVar("Word", bound=str)

_NONE = re.compile(r"[-‐‑‒–—―−]{1,3}|none|brak|aucune?", re.IGNORECASE)
_TOTALS = {
    "total", "totals", "grandtotal", "subtotal", "sum", "average", "razem", "suma", "lacznie", "srednia", "totaux",
    "somme", "moyenne", "summe", "gesamt", "insgesamt", "durchschnitt", "totales", "promedio",
}  # fmt: skip
_MONTH_STARTS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sty|lut|kwi|maj|cze|lip|sie|wrz|paź|lis|gru|f[ée]v|avr|mai|jui"
    "|ao[uû]|déc|mär|mrz|okt|dez|ene|abr|ago|dic"
)
# The words of a date, a time or an amount, in any of the editions' languages.
_BESIDE_DIGITS = re.compile(rf"(?:{_MONTH_STARTS}).*|de|e|t|[ap]m?|zł|chf", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d]+")
_TRUTH_OR_ERROR = re.compile(r"true|false|prawda|fałsz|vrai|faux|wahr|falsch|verdadero|falso|#[\w/]+[!?]?", re.I)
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


def is_total(cell: str) -> bool:
    """Whether it is the label of a line that adds up the others."""
    return key(cell) in _TOTALS


def _at_risk(text: str) -> bool:
    """Whether a spreadsheet would make a formula, number, date or truth value of it, or `text` would alter it."""
    bare = text.lstrip("'")
    if bare.startswith(tuple("=+-@＝＋－＠")) or bare != trim(bare) or is_none(bare) or not any(map(str.isalpha, bare)):
        return True
    if any(map(str.isdigit, bare)) and all(_BESIDE_DIGITS.fullmatch(word[0]) for word in _LETTERS.finditer(bare)):
        return True
    return bool(_TRUTH_OR_ERROR.fullmatch(bare))


def guard(text: str) -> str:
    """A leading apostrophe is how spreadsheets mark text."""
    return f"'{text}" if _at_risk(text) else text


def as_csv(headings: Iterable[str], rows: Iterable[Iterable[str | int]], separator: str) -> bytes:
    out = io.StringIO(newline="")
    csv.writer(out, delimiter=separator).writerow(headings)
    # Quoted text stays in one cell in a spreadsheet that splits at semicolons too.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Excel reads UTF-8 only after a byte-order mark.
    return out.getvalue().encode("utf-8-sig")


def text(cell: str) -> str:
    """The reverse of `guard`. A dash is no text."""
    if cell.startswith("'") and _at_risk(cell[1:]):
        return cell[1:]
    return "" if is_none(cell) else trim(cell)
