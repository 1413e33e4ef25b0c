"""Matching what the GM types against forms that the catalogue lists, so that a new language needs no code.

In `in {count} day/days | [on] the morrow`, a bar separates whole forms, a slash separates the words that may stand in
one place, and square brackets hold what may be left out. Letter case, accents, commas, colons, full stops, the kind of
apostrophe or space, and a space for a hyphen make no difference.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache

from tracker.model.base import fold_typed

_TOKEN = re.compile(r"\[[^\]]*\]|\{\w+\}|[():,]|[^\s\[\]{}():,]+")
# Spaces between words, which may be left out unless that joins two letters or two digits.
_GAP = r"(?: +|(?!(?<=[^\W\d])[^\W\d]|(?<=[0-9])[0-9]))"
_ANY = r"\S.*?"
_LOOSE = {"-": "[-‐‑– ]", ",": ",?", ":": ":?", ".": r"\.?"}
# Between them, these numbers take every plural form of a language.
_SAMPLES = (1, 2, 3, 5, 7, 11, 21, 100)


def wordings(write: Callable[[int], str]) -> str:
    """The forms of a message that is shown with a number, so that what is shown reads back."""
    return " | ".join(write(number).replace(str(number), "{count}") for number in _SAMPLES)


@lru_cache(maxsize=64)
def _folded(text: str) -> str:
    """As `fold_typed`, but letter for letter, so that a match's positions hold in the original text."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return "".join(" " if c.isspace() else plain if len(plain := fold_typed(c)) == 1 else c for c in text)


class Match:
    """The parts that were typed, by name. One that the form lacks is empty."""

    def __init__(self, text: str, found: re.Match[str]) -> None:
        self._text, self._found = text, found

    def __getitem__(self, name: str) -> str:
        return self._text[slice(*self._found.span(name))] if name in self._found.re.groupindex else ""

    def before(self, name: str) -> str:
        """The text up to a part."""
        return self._text[: self._found.start(name)]


class _Form:
    """One form. Compiling its pattern is slow, so that is done only once a text contains the form's words."""

    def __init__(self, form: str, parts: Mapping[str, str]) -> None:
        self._form, self._parts = form, parts
        words = (_folded(token) for token in _TOKEN.findall(form) if token[0] not in "[{")
        self._needed = [[re.split(r"\W", word)[0] for word in choices.split("/")] for choices in words]

    def _token(self, token: str) -> str:
        if token.startswith("["):
            return f"(?:{'|'.join(map(self._source, token[1:-1].split('/')))})?"
        if token.startswith("{"):
            return f"(?P<{token[1:-1]}>{self._parts.get(token[1:-1], _ANY)}){_GAP}"
        words = ("".join(_LOOSE.get(c) or re.escape(c) for c in _folded(word)) for word in token.split("/"))
        return f"(?:{'|'.join(words)}){_GAP}"

    def _source(self, form: str) -> str:
        return "".join(map(self._token, _TOKEN.findall(form)))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f" *{self._source(self._form)}")

    def match(self, folded: str) -> re.Match[str] | None:
        has_words = all(any(map(folded.__contains__, choices)) for choices in self._needed)
        return self._pattern.fullmatch(folded) if has_words else None


class Forms:
    """Lists of forms, tried in order. A part takes any text, unless `parts` gives a pattern for it."""

    def __init__(self, *lists: str, **parts: str) -> None:
        self._listed, self._parts = " | ".join(lists), parts

    @cached_property
    def _forms(self) -> list[_Form]:
        forms = dict.fromkeys(filter(None, map(str.strip, self._listed.split("|"))))
        return [_Form(form, self._parts) for form in forms]

    @cached_property
    def words(self) -> set[str]:
        """Every word of the forms, folded."""
        return set(re.findall(r"[^\W\d]+", fold_typed(re.sub(r"\{\w+\}", " ", self._listed))))

    def matches(self, text: str) -> Iterator[Match]:
        text = unicodedata.normalize("NFC", text)
        folded = _folded(text)
        return (Match(text, found) for form in self._forms if (found := form.match(folded)))

    def shortest_first(self, text: str, part: str) -> list[Match]:
        """The matches by the length of one part. A longer one has taken in some of the words around it."""
        return sorted(self.matches(text), key=lambda match: len(match[part]))

    def match(self, text: str) -> Match | None:
        return next(self.matches(text), None)

    def __contains__(self, text: str) -> bool:
        return self.match(text) is not None
