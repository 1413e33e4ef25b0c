"""Reading a date that the GM types."""

import re

from tracker.input import when_forms
from tracker.language import tr, tr_count
from tracker.model import limits
from tracker.model.base import UserError, fold
from tracker.model.campaign import Campaign
from tracker.model.numbers import parse_whole
from tracker.rules import calendar
from tracker.rules.calendar import PARTS
from tracker.text import figures
from tracker.text.calendar import dates

_SPELLINGS = {"nachhexen": "nachexen", "konigstag": "konistag"}
_EXAMPLE = "30 Jahrdrung 2522"  # not shown
# The forms that count from today, each with the days in one of its steps.
STEPS: dict[when_forms.WhenForm, int] = {"days": 1, "weeks": calendar.WEEK, "days_ago": -1, "weeks_ago": -calendar.WEEK}


def _refusal(message: str, text: str, word: str = "") -> UserError:
    return UserError(message.format(text=text.strip()[:60], example=_EXAMPLE, word=word[:40]))


def _wrong_weekday(day: int, actual: int | None, typed: int) -> UserError:
    parts = {"date": dates.plain(day), "typed": dates.WEEKDAYS[typed]}
    if actual is None:
        return UserError(tr("{date} is a festival with no weekday, so it is not {typed}.", **parts))
    return UserError(tr("{date} falls on {weekday}, not {typed}.", weekday=dates.WEEKDAYS[actual], **parts))


def parse(text: str, shift: int = 0, year: int | None = None) -> int:
    """A typed date. Without a year it falls in `year`, if that is given."""
    parts = {fold(name): name for name, _ in PARTS}
    weekdays = [fold(name) for name in dates.WEEKDAYS]
    tidy = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|(?<![a-z])i\.?c\b|\b(on|the|of)\b", " ", fold(text[:200]))
    numbers: list[int] = []
    names: list[str] = []
    typed_weekdays: list[int] = []
    for word in re.findall(r"[0-9]+|[^\s0-9.,]+", tidy):
        word = _SPELLINGS.get(word, word)
        if word.isascii() and word.isdigit():
            numbers.append(int(word))
        elif word in parts:
            names.append(parts[word])
        elif word in weekdays:
            typed_weekdays.append(weekdays.index(word))
        elif len(word) > 2 and len(fits := [name for whole, name in parts.items() if whole.startswith(word)]) == 1:
            names += fits
        elif len(word) > 2 and fits:
            raise UserError(tr("“{word}” could be {names}.", word=word, names=figures.listed(fits, last="or")))
        else:
            message = tr(
                "“{text}” is not a date such as {example}: there is no month, festival or weekday called “{word}”."
            )
            raise _refusal(message, text, word)
    if len(names) != 1:
        raise _refusal(tr("“{text}” is not a date such as {example}: it needs one month or festival."), text)
    length = dict(PARTS)[names[0]]
    # Some write a festival as the 1st of itself.
    if length == 1 and not (numbers[:1] == [1] and (len(numbers) == 2 or year is not None)):
        numbers.insert(0, 1)
    if len(numbers) == 1 and year is not None:
        numbers.append(year)
    if len(numbers) != 2 and length == 1:
        raise _refusal(tr("“{text}” is not a date such as {example}: it needs a year."), text)
    if len(numbers) != 2:
        raise _refusal(tr("“{text}” is not a date such as {example}: it needs a day and a year."), text)
    number, year = numbers
    if not 1 <= number <= length:
        raise UserError(
            tr_count(
                "{month} has {count} day, so there is no {number} {month}.",
                "{month} has {count} days, so there is no {number} {month}.",
                length,
                month=names[0],
                number=number,
            )
        )
    day = calendar.day_of(year, names[0], number)
    if day > limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    actual = calendar.weekday(day, shift)
    for index in typed_weekdays:
        if index != actual:
            raise _wrong_weekday(day, actual, index)
    return day


def read(text: str, today: int, shift: int = 0, year: int | None = None) -> int:
    """What any date field takes: a date as for `parse`, or a form such as `tomorrow`, `in 2 weeks` or `3 days ago`."""
    form, number = when_forms.recognise(" ".join(text[:200].split()))
    if form not in STEPS:
        return parse(text, shift, year)
    day = today + STEPS[form] * parse_whole(number, tr("The days"), 0, limits.FORECAST_DAYS)
    if not 0 <= day <= limits.LAST_DAY:
        raise UserError(calendar.ENDS if day > 0 else tr("That day is before the calendar begins."))
    return day


def read_date(campaign: Campaign, text: str) -> int:
    """A day as the GM types it, counted from today, and in the present year unless it gives another."""
    return read(text, campaign.day, campaign.settings.weekday_shift, campaign.day // calendar.YEAR)


def days_until(campaign: Campaign, text: str) -> int:
    """The days to advance to reach a typed day."""
    days = read_date(campaign, text) - campaign.day
    if days < 1:
        raise UserError(tr("That date is not in the future. To go back, use Day > Go Back to the Morning of."))
    return days
