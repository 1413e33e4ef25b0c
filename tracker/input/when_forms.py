"""Which form the text of a When field has, in the present language or in English.

The present language's patterns are made from the messages that write each form, so whatever is shown reads back.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal

from tracker.language import tr_context, tr_count
from tracker.model.base import fold
from tracker.model.distances import KILOMETRES, KM_PER_MILE, MILES
from tracker.text.calendar import dates, event_times

WhenForm = Literal["days", "weeks", "days_ago", "weeks_ago", "mile", "km", "night", "place", "other"]

_NUMBER = r"([-+0-9.,]\S*)"
_ENGLISH: dict[WhenForm, re.Pattern[str]] = {
    "days": re.compile(r"in (\S+) days?"),
    "weeks": re.compile(r"in (\S+) weeks?"),
    "days_ago": re.compile(r"(\S+) days? ago"),
    "weeks_ago": re.compile(r"(\S+) weeks? ago"),
    "mile": re.compile(rf"(?:at )?mile ?{_NUMBER}"),
    "km": re.compile(rf"(?:at )?(?:km|kilometre|kilometer) ?{_NUMBER}"),
    "night": re.compile(rf"(?:on |at )?night ?{_NUMBER}"),
    "place": re.compile(r"(?:at|in) (.+)"),
}
_ENGLISH_AT = re.compile(r"at (.*)")
# Words that stand for a form and its number.
_WORDS: dict[str, tuple[WhenForm, str]] = {
    "today": ("days", "0"),
    "tomorrow": ("days", "1"),
    "yesterday": ("days_ago", "1"),
    "tonight": ("night", "1"),
    fold(dates.days_away(0)): ("days", "0"),
    fold(tr_context("typed to say when", "tomorrow")): ("days", "1"),
    fold(tr_context("typed to say when", "yesterday")): ("days_ago", "1"),
    fold(tr_context("typed to say when", "tonight")): ("night", "1"),
}
# Between them, these numbers take every plural form of a language.
_SAMPLES = (1, 2, 3, 5, 7, 11, 21, 100)


def _folded(text: str) -> str:
    """As `fold`, but letter for letter, so that a match's positions hold in the original text."""
    return "".join(plain if len(plain := fold(letter)) == 1 else letter for letter in text)


def _literal(words: str) -> str:
    return re.escape(_folded(re.sub(r"\s", " ", words)))


def _number_patterns(write: Callable[[int], str]) -> list[re.Pattern[str]]:
    """A pattern for each wording that `write` puts around a number."""
    wordings = dict.fromkeys(write(number).partition(str(number))[::2] for number in _SAMPLES)
    return [re.compile(f"{_literal(start.strip())} ?{_NUMBER} ?{_literal(end.strip())}") for start, end in wordings]


def _place_pattern() -> re.Pattern[str]:
    """Any words after the name are optional, since taking a suggestion ends the text with the name."""
    start, _, end = event_times.at_place("{place}").partition("{place}")
    return re.compile(f"{_literal(start)}(.*?)(?:{_literal(end)})?")


@cache
def _patterns() -> list[tuple[WhenForm, re.Pattern[str]]]:
    writers: dict[WhenForm, Callable[[int], str]] = {
        "days": dates.days_away,
        # Translators: the GM types this to say when an event happens.
        "weeks": lambda weeks: tr_count("in {count} week", "in {count} weeks", weeks),
        "days_ago": lambda days: dates.days_away(-days),
        # Translators: the GM types this in a date field.
        "weeks_ago": lambda weeks: tr_count("{count} week ago", "{count} weeks ago", weeks),
        "mile": MILES.mark,
        "km": lambda kilometres: KILOMETRES.mark(kilometres / KM_PER_MILE),
        "night": event_times.on_night,
    }
    found = [(form, pattern) for form, write in writers.items() for pattern in _number_patterns(write)]
    # A place comes last, as its pattern takes any words.
    return [*found, *_ENGLISH.items(), ("place", _place_pattern())]


def recognise(text: str) -> tuple[WhenForm, str]:
    """The form, and its number or place as typed. With `other`, the whole text. Spaces must be single."""
    if word := _WORDS.get(fold(text)):
        return word
    folded = _folded(text)
    for form, pattern in _patterns():
        if (match := pattern.fullmatch(folded)) and match[1]:
            return form, text[slice(*match.span(1))]
    return "other", text


def split_place(text: str) -> tuple[str, str]:
    """`at Delb` as `at ` and `Delb`, for suggesting places. The second is empty if the text has another form."""
    folded = _folded(text)
    match = _place_pattern().fullmatch(folded) or _ENGLISH_AT.fullmatch(folded)
    return (text[: match.start(1)], text[slice(*match.span(1))]) if match else (text, "")
