"""Dates as they are written and typed."""

import re
from functools import lru_cache

from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.model.numbers import count
from tracker.rules import calendar
from tracker.rules.calendar import PARTS, YEAR, Season

WEEKDAYS = ("Wellentag", "Aubentag", "Marktag", "Backertag", "Bezahltag", "Konistag", "Angestag", "Festag")
SEASONS: dict[Season, str] = {"spring": "Spring", "summer": "Summer", "autumn": "Autumn", "winter": "Winter"}
_SPELLINGS = {"nachhexen": "nachexen", "konigstag": "konistag"}


@lru_cache(maxsize=1024)
def short(day: int) -> str:
    """`30 Jahrdrung`, or `Mitterfruhl`."""
    name, number = calendar.date(day)[1:]
    return f"{number} {name}" if number else name


def plain(day: int) -> str:
    """`30 Jahrdrung 2522`."""
    return f"{short(day)} {day // YEAR}"


def write(day: int, shift: int = 0, *, year: bool = True) -> str:
    """`Aubentag, 30 Jahrdrung 2522`, or `Mitterfruhl 2522`."""
    index, date = calendar.weekday(day, shift), plain(day) if year else short(day)
    return date if index is None else f"{WEEKDAYS[index]}, {date}"


def span(first: int, last: int, this_year: int | None = None) -> str:
    """`3–17 Pflugzeit 2522`, `30 Jahrdrung – 2 Pflugzeit 2522`, or one date. `this_year` goes without saying."""
    if first // YEAR < last // YEAR:
        return f"{plain(first)} – {plain(last)}"
    ending = short(last) if last // YEAR == this_year else plain(last)
    if first >= last:
        return ending
    start, end = calendar.date(first), calendar.date(last)
    if start.number and end.number and last - first == end.number - start.number:
        return f"{start.number}–{ending}"
    return f"{short(first)} – {ending}"


def days_away(days: int) -> str:
    if days > 0:
        return f"in {count(days, 'day')}"
    return f"{count(-days, 'day')} ago" if days else "today"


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
    length = dict(PARTS)[names[0]]
    # Some write a festival as the 1st of itself.
    if length == 1 and not (numbers[:1] == [1] and (len(numbers) == 2 or year is not None)):
        numbers.insert(0, 1)
    if len(numbers) == 1 and year is not None:
        numbers.append(year)
    if len(numbers) != 2:
        raise UserError(f"{hint}: it needs a year." if length == 1 else f"{hint}: it needs a day and a year.")
    number, year = numbers
    if not 1 <= number <= length:
        raise UserError(f"{names[0]} has {length} days, so there is no {number} {names[0]}.")
    day = calendar.day_of(year, names[0], number)
    if day > limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    actual = calendar.weekday(day, shift)
    for index in said:
        if index != actual:
            truth = "a festival with no weekday" if actual is None else with_article(actual)
            raise UserError(f"{plain(day)} is {truth}, not {with_article(index)}.")
    return day


def season(day: int) -> str:
    return SEASONS[calendar.season(day)]
