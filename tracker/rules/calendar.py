"""The Imperial Calendar. A day is a whole number: 400 × year + days since Hexenstag."""

import re
from bisect import bisect_left
from typing import NamedTuple

from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.rules.dice import draw

YEAR = 400
# The months and, one day long, the festivals between them.
PARTS = (
    ("Hexenstag", 1), ("Nachexen", 32), ("Jahrdrung", 33), ("Mitterfruhl", 1), ("Pflugzeit", 33),
    ("Sigmarzeit", 33), ("Sommerzeit", 33), ("Sonnstill", 1), ("Vorgeheim", 33), ("Geheimnistag", 1),
    ("Nachgeheim", 32), ("Erntezeit", 33), ("Mittherbst", 1), ("Brauzeit", 33), ("Kaldezeit", 33),
    ("Ulriczeit", 33), ("Mondstille", 1), ("Vorhexen", 33),
)  # fmt: skip
WEEKDAYS = ("Wellentag", "Aubentag", "Marktag", "Backertag", "Bezahltag", "Konistag", "Angestag", "Festag")
START = 2522 * YEAR + 1
ENDS = f"The calendar ends with the year {limits.LAST_DAY // YEAR}."

_SEASONS = (("Nachexen", 17, "Spring"), ("Sigmarzeit", 18, "Summer"), ("Nachgeheim", 17, "Autumn"),
            ("Kaldezeit", 18, "Winter"))  # fmt: skip
_SPELLINGS = {"nachhexen": "nachexen", "konigstag": "konistag"}
_LENGTHS = dict(PARTS)
_DAYS = [(name, number if length > 1 else 0) for name, length in PARTS for number in range(1, length + 1)]
_FIRST = {name: _DAYS.index((name, int(length > 1))) for name, length in PARTS}
_FESTIVALS = [_FIRST[name] for name, length in PARTS if length == 1]
_WEEKDAYS_BEFORE = [index - bisect_left(_FESTIVALS, index) for index in range(YEAR)]


class Date(NamedTuple):
    """`number` is 0 on a festival, and `name` then the festival's."""

    year: int
    name: str
    number: int


def date(day: int) -> Date:
    year, index = divmod(day, YEAR)
    return Date(year, *_DAYS[index])


def weekday(day: int, shift: int = 0) -> int | None:
    """The index into WEEKDAYS, or None on a festival."""
    year, index = divmod(day, YEAR)
    if not _DAYS[index][1]:
        return None
    since_start = (year - START // YEAR) * (YEAR - len(_FESTIVALS)) + _WEEKDAYS_BEFORE[index]
    return (since_start + WEEKDAYS.index("Bezahltag") + shift) % len(WEEKDAYS)


def short(day: int) -> str:
    """`30 Jahrdrung`, or `Mitterfruhl`."""
    name, number = _DAYS[day % YEAR]
    return f"{number} {name}" if number else name


def plain(day: int) -> str:
    """`30 Jahrdrung 2522`."""
    return f"{short(day)} {day // YEAR}"


def write(day: int, shift: int = 0) -> str:
    """`Aubentag, 30 Jahrdrung 2522`, or `Mitterfruhl 2522`."""
    index = weekday(day, shift)
    return plain(day) if index is None else f"{WEEKDAYS[index]}, {plain(day)}"


def month(day: int) -> range:
    """The days of the month around this one, starting with the festival before it if there is one."""
    if not date(day).number:
        day += 1
    _, name, number = date(day)
    first = day - number + 1
    return range(first - (not date(first - 1).number), first + _LENGTHS[name])


def season(day: int) -> str:
    begun = [name for part, number, name in _SEASONS if _FIRST[part] + number - 1 <= day % YEAR]
    return begun[-1] if begun else "Winter"


def mannslieb(day: int) -> float:
    """How far through its cycle the moon is: 0 is full, 0.5 new."""
    return day % 25 / 25


def morrslieb(day: int, seed: int) -> float:
    if date(day).name in ("Hexenstag", "Geheimnistag"):
        return 0.0
    return (draw(25, seed, day, "Morrslieb") - 1) / 25


def phase(cycle: float) -> str:
    if cycle == 0:
        return "full"
    return "new" if abs(cycle - 0.5) < 0.03 else "waning" if cycle < 0.5 else "waxing"


def with_article(index: int) -> str:
    return f"{'an' if WEEKDAYS[index].startswith('A') else 'a'} {WEEKDAYS[index]}"


def parse(text: str, shift: int = 0, year: int | None = None) -> int:
    """A typed date. Without a year it falls in `year`, if that is given."""
    hint = f"“{text.strip()[:60]}” is not a date such as 30 Jahrdrung 2522"
    parts = {fold(name): name for name, _ in PARTS}
    weekdays = [fold(name) for name in WEEKDAYS]
    tidy = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|(?<![a-z])i\.?c\b|\b(the|of)\b", " ", fold(text[:200]))
    numbers: list[int] = []
    names: list[str] = []
    said: list[int] = []
    for word in re.findall(r"[0-9]+|[^\s0-9.,]+", tidy):
        word = _SPELLINGS.get(word, word)
        if word.isascii() and word.isdigit():
            numbers.append(int(word))
        elif word in parts:
            names.append(parts[word])
        elif word in weekdays:
            said.append(weekdays.index(word))
        elif len(word) > 2 and len(begun := [name for whole, name in parts.items() if whole.startswith(word)]) == 1:
            names += begun
        elif len(word) > 2 and begun:
            raise UserError(f"“{word}” could be {' or '.join(begun)}.")
        else:
            raise UserError(f"{hint}: there is no month, festival or weekday called “{word[:40]}”.")
    if len(names) != 1:
        raise UserError(f"{hint}: it needs one month or festival.")
    length = _LENGTHS[names[0]]
    if length == 1:
        numbers.insert(0, 1)
    if len(numbers) == 1 and year is not None:
        numbers.append(year)
    if len(numbers) != 2:
        raise UserError(f"{hint}: it needs {'a year' if length == 1 else 'a day and a year'}.")
    number, year = numbers
    if not 1 <= number <= length:
        raise UserError(f"{names[0]} has {length} days, so there is no {number} {names[0]}.")
    day = year * YEAR + _FIRST[names[0]] + number - 1
    if day > limits.LAST_DAY:
        raise UserError(ENDS)
    actual = weekday(day, shift)
    for index in said:
        if index != actual:
            truth = "a festival with no weekday" if actual is None else with_article(actual)
            raise UserError(f"{plain(day)} is {truth}, not {with_article(index)}.")
    return day
