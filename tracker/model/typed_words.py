"""Numbers, lengths of time and inflected names as the GM types them, in the present language or in English."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import Literal, NamedTuple

from tracker.language import tr_typed
from tracker.model.base import fold_typed
from tracker.model.typed_forms import Forms

TimeUnit = Literal["days", "weeks", "months", "years"]

# Translators: the numbers from 0 upwards, with commas between them, and slashes between the words for one number.
_NUMBERS = tr_typed(
    "typed: numbers",
    "zero, one/a/an/first, two/second, three/third, four/fourth, five/fifth, six/sixth, seven/seventh, eight/eighth, "
    "nine/ninth, ten/tenth, eleven, twelve",
)
_NUMBER_WORDS = {
    fold_typed(word): str(number)
    for language in reversed(_NUMBERS.split("|"))
    for number, words in enumerate(language.split(","))
    for word in words.split("/")
}
# The pattern of a count. Whatever starts like a number is taken for one, so that the refusal can say what is wrong.
COUNT = "|".join((r"[-+−0-9.,]\S*?", *map(re.escape, _NUMBER_WORDS)))
_ORDINAL = Forms(tr_typed("typed: an ordinal number", "{count} st/nd/rd/th"), count="[0-9]+")

_DAYS_OR_DICE = rf"(?:[0-9]*[^\W\d])?[0-9]+(?: ?[-+−–] ?[0-9]+)?|{COUNT}"
DAYS = Forms(tr_typed("typed: a length of time", "{count} day/days | day"), count=_DAYS_OR_DICE)
_LENGTHS: dict[TimeUnit, Forms] = {
    "days": DAYS,
    "weeks": Forms(tr_typed("typed: a length of time", "{count} week/weeks/wk/wks | week"), count=COUNT),
    "months": Forms(tr_typed("typed: a length of time", "{count} month/months | month"), count=COUNT),
    "years": Forms(tr_typed("typed: a length of time", "{count} year/years | year"), count=COUNT),
}
_LASTING = Forms(tr_typed("typed: how long something lasts", "for {length}"))

# Translators: how a name may be typed within a phrase = the name as it is written. A star stands for the same letters
# on both sides. A rule such as "*ie = *a" changes the ending of any word, and the others apply to the whole name.
_INFLECTIONS = tr_typed("typed: an inflected name", "the * = * | * = the *")
_MOST_NAMES = 300


class Length(NamedTuple):
    """`number` is as typed, or in digits if it was a word."""

    number: str
    unit: TimeUnit


def count(typed: str) -> str:
    """`three` and `3rd` are `3`. Where a form has no count, as in `next week`, it is 1."""
    if ordinal := _ORDINAL.match(typed):
        return ordinal["count"]
    return _NUMBER_WORDS.get(fold_typed(typed), typed or "1")


def without_for(text: str) -> str:
    """`for 3 days` is `3 days`. Any other text is returned whole."""
    match = _LASTING.match(text[:100])
    return match["length"] if match else text


def length(text: str) -> Length | None:
    """`3 days`, `two weeks` or `a month`."""
    for unit, forms in _LENGTHS.items():
        if match := forms.match(text):
            return Length(count(match["count"]), unit)
    return None


class _Rule(NamedTuple):
    typed_start: str
    typed_end: str
    start: str
    end: str

    def applied(self, text: str) -> list[str]:
        stem = text[len(self.typed_start) : len(text) - len(self.typed_end)]
        fits = len(stem) > 1 and text == self.typed_start + stem + self.typed_end
        return [self.start + stem.strip() + self.end] if fits else []


def _rule(text: str) -> _Rule:
    typed, _, written = map(fold_typed, text.partition("="))
    return _Rule(*typed.partition("*")[::2], *written.partition("*")[::2])


_RULES = [_rule(each) for each in _INFLECTIONS.split("|") if each.count("*") == 2]
_ENDINGS = [rule for rule in _RULES if rule.typed_end and not rule.typed_start]


def plain_names(typed: str) -> Iterator[str]:
    """The name as typed, and then, folded, each name that it may be an inflected form of: `Altdorfie` of `altdorf`."""
    yield typed
    whole = fold_typed(typed)
    names = [whole, *(name for rule in _RULES if rule not in _ENDINGS for name in rule.applied(whole))]
    for name in names:
        words = ([word, *(plain for rule in _ENDINGS for plain in rule.applied(word))] for word in name.split())
        for plain in map(" ".join, islice(product(*words), _MOST_NAMES)):
            # A name may have been written with either apostrophe.
            yield from dict.fromkeys((plain, plain.replace("'", "’")))
