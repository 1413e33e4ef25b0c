"""Which form the text of a When field has, in the present language or in English.

The present language's patterns are made from the messages that write each form, so whatever is shown reads back.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from tracker.language import tr, tr_context, tr_count
from tracker.model.base import fold
from tracker.model.distances import KILOMETRES, KM_PER_MILE, MILES
from tracker.rules.calendar import WEEK
from tracker.text.calendar import dates, event_times

WhenForm = Literal[
    "days", "weeks", "months", "years", "days_ago", "weeks_ago", "next", "mile", "km", "night", "place", "other"
]

_NUMBER = r"([-+0-9.,]\S*)"
_ENGLISH: dict[WhenForm, re.Pattern[str]] = {
    "days": re.compile(r"in (\S+) days?"),
    "weeks": re.compile(r"in (\S+) weeks?"),
    "months": re.compile(r"in (\S+) months?"),
    "years": re.compile(r"in (\S+) years?"),
    "next": re.compile(r"(?:on )?next (.+)"),
    "days_ago": re.compile(r"(\S+) days? ago"),
    "weeks_ago": re.compile(r"(\S+) weeks? ago"),
    "mile": re.compile(rf"(?:at )?mile ?{_NUMBER}"),
    "km": re.compile(rf"(?:at )?(?:km|kilometre|kilometer) ?{_NUMBER}"),
    "night": re.compile(rf"(?:on |at )?night ?{_NUMBER}"),
    "place": re.compile(r"(?:at|in) (.+)"),
}
_ENGLISH_AT = re.compile(r"at (.*)")
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"  # not shown
_COUNTS = {"a": "1", "an": "1", "the": "1", **{word: str(n) for n, word in enumerate(_NUMBER_WORDS.split())}}
_COUNTED = r"(?P<count>\S+) (?P<unit>day|week|morning)s? "
_ENGLISH_REACHING = re.compile(
    rf"{_COUNTED}after (?:reaching|arriving|(?:the )?arrival)(?:(?: (?:at|in))? (?P<name>.*))?"
)
_ENGLISH_AFTER = re.compile(rf"{_COUNTED}after (?P<name>.*)")
_RELATIVE = re.compile(r"(?:.* )?(?:after|before)(?: .*)?")
_PARTS_OF_DAY = r"(?P<part>morning|afternoon|evening|night)"
_ENGLISH_TIMES = (
    re.compile(rf"(?:(?:on|in) )?(?:the )?{_PARTS_OF_DAY} of (?P<name>.+)"),
    re.compile(rf"(?P<name>.+?),? (?:in the |at )?{_PARTS_OF_DAY}"),
)
HOLY_NIGHTS = "Geheimnisnacht", "Hexensnacht"  # not shown
_TOMORROW, _TONIGHT = tr_context("typed to say when", "tomorrow"), tr_context("typed to say when", "tonight")
WORDS = dates.days_away(0), _TONIGHT, _TOMORROW
# Words that stand for a form and its number.
_WORDS: dict[str, tuple[WhenForm, str]] = {
    "today": ("days", "0"),
    "tomorrow": ("days", "1"),
    "yesterday": ("days_ago", "1"),
    "tonight": ("night", "1"),
    "this morning": ("days", "0"),  # not shown
    "this afternoon": ("night", "1"),  # not shown
    "this evening": ("night", "1"),  # not shown
    "afternoon": ("night", "1"),
    "evening": ("night", "1"),
    "next week": ("weeks", "1"),  # not shown
    "next month": ("months", "1"),  # not shown
    "next year": ("years", "1"),  # not shown
    fold(dates.days_away(0)): ("days", "0"),
    fold(_TOMORROW): ("days", "1"),
    fold(tr_context("typed to say when", "yesterday")): ("days_ago", "1"),
    fold(_TONIGHT): ("night", "1"),
}
# Between them, these numbers take every plural form of a language.
_SAMPLES = (1, 2, 3, 5, 7, 11, 21, 100)


class Counted(NamedTuple):
    """So many days, as typed, after an event or after `reaching` a place. `unit` is 8 if they are weeks."""

    number: str
    unit: int
    reaching: bool
    name: str


def weeks_away(weeks: int) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr_count("in {count} week", "in {count} weeks", weeks)


def months_away(months: int) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr_count("in {count} month", "in {count} months", months)


def next_weekday(weekday: str) -> str:
    # Translators: the GM types this to say when an event happens.
    return tr("next {weekday}", weekday=weekday)


def _folded(text: str) -> str:
    """As `fold`, but letter for letter, so that a match's positions hold in the original text."""
    return "".join(plain if len(plain := fold(letter)) == 1 else letter for letter in text)


def _literal(words: str) -> str:
    return re.escape(_folded(re.sub(r"\s", " ", words)))


def _number_patterns(write: Callable[[int], str]) -> list[re.Pattern[str]]:
    """A pattern for each wording that `write` puts around a number."""
    wordings = dict.fromkeys(write(number).partition(str(number))[::2] for number in _SAMPLES)
    return [re.compile(f"{_literal(start.strip())} ?{_NUMBER} ?{_literal(end.strip())}") for start, end in wordings]


def _pattern_of(wording: str) -> re.Pattern[str]:
    """The pattern of a wording that has `{name}` in it, and perhaps `{count}`."""
    parts = {"{name}": "(?P<name>.*?)", "{count}": r"(?P<count>\S+)"}
    return re.compile("".join(parts.get(each) or _literal(each) for each in re.split(r"({name}|{count})", wording)))


@cache
def _counted_patterns() -> list[tuple[bool, re.Pattern[str]]]:
    """Each with whether it counts from an arrival. Those come first, as an event's name may be any words."""

    def own(write: Callable[[int, str], str]) -> list[re.Pattern[str]]:
        return list(map(_pattern_of, dict.fromkeys(write(n, "{name}").replace(str(n), "{count}") for n in _SAMPLES)))

    reaching, after = [_ENGLISH_REACHING, *own(event_times.after_reaching)], own(event_times.after_event)
    return [*((True, each) for each in reaching), *((False, each) for each in (_ENGLISH_AFTER, *after))]


def _counted_matches(text: str) -> Iterator[tuple[bool, re.Match[str]]]:
    folded = _folded(text)
    return ((reaching, match) for reaching, pattern in _counted_patterns() if (match := pattern.fullmatch(folded)))


def counted(text: str) -> list[Counted]:
    """Each way to read `3 days after Murder` or `2 days after reaching Delberz`. An event may be called Arrival."""
    found = []
    for reaching, match in _counted_matches(text):
        parts = match.groupdict()
        count, unit = parts.get("count", "1"), WEEK if parts.get("unit") == "week" else 1
        found.append(Counted(_COUNTS.get(count, count), unit, reaching, text[slice(*match.span("name"))]))
    return found


def is_relative(text: str) -> bool:
    """Whether the text seems to count from something, in a form that is not understood."""
    return bool(_RELATIVE.fullmatch(_folded(text)))


def is_span(text: str) -> bool:
    """Whether what follows `in` starts with a number, and so means a length of time rather than a place."""
    first = fold(text).partition(" ")[0]
    return first[:1].isdigit() or (first in _COUNTS and first != "the")


def time_of_day(text: str) -> tuple[str, bool] | None:
    """The text without a part of the day that it names, and whether that means the evening."""
    for pattern in (_pattern_of(event_times.in_the_evening("{name}")), *_ENGLISH_TIMES):
        if match := pattern.fullmatch(_folded(text)):
            return text[slice(*match.span("name"))], match.groupdict().get("part") != "morning"
    return None


def _place_pattern() -> re.Pattern[str]:
    """Any words after the name are optional, since taking a suggestion ends the text with the name."""
    start, _, end = event_times.at_place("{place}").partition("{place}")
    return re.compile(f"{_literal(start)}(.*?)(?:{_literal(end)})?")


@cache
def _patterns() -> list[tuple[WhenForm, re.Pattern[str]]]:
    writers: dict[WhenForm, Callable[[int], str]] = {
        "days": dates.days_away,
        "weeks": weeks_away,
        "months": months_away,
        "days_ago": lambda days: dates.days_away(-days),
        # Translators: the GM types this in a date field.
        "weeks_ago": lambda weeks: tr_count("{count} week ago", "{count} weeks ago", weeks),
        "mile": MILES.mark,
        "km": lambda kilometres: KILOMETRES.mark(kilometres / KM_PER_MILE),
        "night": event_times.on_night,
    }
    found = [(form, pattern) for form, write in writers.items() for pattern in _number_patterns(write)]
    # A place comes last, as its pattern takes any words.
    return [*found, ("next", _pattern_of(next_weekday("{name}"))), *_ENGLISH.items(), ("place", _place_pattern())]


def recognise(text: str) -> tuple[WhenForm, str]:
    """The form, and its number or place as typed. With `other`, the whole text. Spaces must be single."""
    if word := _WORDS.get(fold(text)):
        return word
    folded = _folded(text)
    for form, pattern in _patterns():
        if (match := pattern.fullmatch(folded)) and match[1]:
            part = text[slice(*match.span(1))]
            return form, part if form == "place" else _COUNTS.get(match[1], part)
    return "other", text


def split_place(text: str) -> tuple[str, str]:
    """`at Delb` as `at ` and `Delb`, for suggesting places. The second is empty if the text has another form."""
    for reaching, counting in _counted_matches(text):
        if reaching and counting["name"]:
            return text[: counting.start("name")], text[slice(*counting.span("name"))]
    folded = _folded(text)
    match = _place_pattern().fullmatch(folded) or _ENGLISH_AT.fullmatch(folded)
    return (text[: match.start(1)], text[slice(*match.span(1))]) if match else (text, "")


def split_event(text: str) -> tuple[str, str]:
    """`3 days after Mur` as `3 days after ` and `Mur`. Both are empty if the text has another form."""
    match = next((match for reaching, match in _counted_matches(text) if not reaching), None)
    return (text[: match.start("name")], text[slice(*match.span("name"))]) if match else ("", "")
