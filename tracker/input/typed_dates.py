"""Reading a date that the GM types."""

import re

from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.model.campaign import Campaign
from tracker.rules import calendar
from tracker.rules.calendar import PARTS
from tracker.text.calendar import dates

_SPELLINGS = {"nachhexen": "nachexen", "konigstag": "konistag"}


def parse(text: str, shift: int = 0, year: int | None = None) -> int:
    """A typed date. Without a year it falls in `year`, if that is given."""
    hint = f"“{text.strip()[:60]}” is not a date such as 30 Jahrdrung 2522"
    parts = {fold(name): name for name, _ in PARTS}
    weekdays = [fold(name) for name in dates.WEEKDAYS]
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
            truth = "a festival with no weekday" if actual is None else dates.with_article(actual)
            raise UserError(f"{dates.plain(day)} is {truth}, not {dates.with_article(index)}.")
    return day


def read_date(campaign: Campaign, text: str) -> int:
    """A date as the GM types it, in this year unless it says."""
    return parse(text, campaign.settings.weekday_shift, campaign.day // calendar.YEAR)
