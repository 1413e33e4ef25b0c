"""Reading a date that the GM types."""

import re
from collections.abc import Container
from itertools import count, dropwhile
from typing import NamedTuple

from tracker.input import when_forms
from tracker.language import tr, tr_count, tr_typed
from tracker.model import limits, typed_words
from tracker.model.base import UserError, fold, fold_typed
from tracker.model.campaign import Campaign
from tracker.model.numbers import parse_whole
from tracker.model.typed_forms import Forms
from tracker.rules import calendar
from tracker.rules.calendar import PARTS
from tracker.text import figures
from tracker.text.calendar import dates, holy_days

_SPELLINGS = {"nachhexen": "nachexen", "konigstag": "konistag"}
_FILLERS = Forms(tr_typed("typed: words that add nothing to a date", "on/the/of/ic"))
_EXAMPLE = "30 Jahrdrung 2522"  # not shown
# The forms that count from today, each with the days in one of its steps.
STEPS: dict[when_forms.WhenForm, int] = {
    "days": 1,
    "weeks": calendar.WEEK,
    "years": calendar.YEAR,
    "days_ago": -1,
    "weeks_ago": -calendar.WEEK,
    "years_ago": -calendar.YEAR,
}
_MONTH_STEPS: dict[when_forms.WhenForm, int] = {"months": 1, "months_ago": -1}
_ENGLISH_MONTHS = {
    "after witching": "nachexen", "year turn": "jahrdrung", "plough tide": "pflugzeit",  # not shown
    "sigmar tide": "sigmarzeit", "summer tide": "sommerzeit", "fore mystery": "vorgeheim",  # not shown
    "after mystery": "nachgeheim", "harvest tide": "erntezeit", "brew month": "brauzeit",  # not shown
    "chill month": "kaldezeit", "ulric tide": "ulriczeit", "fore witching": "vorhexen",  # not shown
}  # fmt: skip
# The holy days that are nights, by each of their names.
_NIGHTS = {
    "hexensnacht": "witching night", "witching night": "witching night",  # not shown
    "geheimnisnacht": "day of mystery",  # not shown
}  # fmt: skip


class HolyDate(NamedTuple):
    day: int
    evening: bool


def _words(text: str) -> str:
    """Folded, with any hyphen between letters as a space."""
    return re.sub(r"(?<=[^\W\d]) ?[-‐‑–] ?(?=[^\W\d])", " ", fold_typed(text[:200]))


def _holy_names() -> dict[str, holy_days.HolyDay]:
    by_code = {holy.code: holy for holy in holy_days.ALL}
    nights = {name: by_code[code] for name, code in _NIGHTS.items()}
    return {**by_code, **nights, **{_words(holy.name): holy for holy in holy_days.ALL}}


_HOLY = _holy_names()
# Other names for months and days, each with the words that `parse` knows it by.
_OTHER_NAMES = {
    **_ENGLISH_MONTHS,
    **{name.replace(" ", ""): month for name, month in _ENGLISH_MONTHS.items()},
    **{name: fold(dates.short(holy.in_year.start)) for name, holy in _HOLY.items()},
}


def _with_usual_names(text: str) -> str:
    words = _words(text)
    for name, usual in _OTHER_NAMES.items():
        if name in words:
            words = re.sub(rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d])", f" {usual} ", words)
    return words


def _one_of(names: Container[str], text: str) -> str:
    """Which of the folded names the text means: `on the Festag` gives `festag`. Empty if it means none."""
    words = _words(text)
    bare = " ".join(dropwhile(_FILLERS.__contains__, words.split()))
    return next((name for each in (words, bare) for name in typed_words.plain_names(each) if name in names), "")


def next_holy_day(text: str, today: int) -> HolyDate | None:
    """The next day of the holy day with this name, which may be today. None if the text names no holy day."""
    if not (name := _one_of(_HOLY, text)):
        return None
    holy = _HOLY[name]
    day = today + min((each - today) % calendar.YEAR for each in holy.in_year)
    if day > limits.LAST_DAY:
        raise UserError(calendar.ENDS)
    return HolyDate(day, name in _NIGHTS or holy.code in _NIGHTS)


def _refusal(message: str, text: str, word: str = "") -> UserError:
    """`word` is folded, and is quoted as it was typed."""
    word = next((typed for typed in re.findall(r"[^\s0-9.,]+", text) if fold(typed) == word), word)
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
    tidy = re.sub(r"(?<![a-z])i\.c\b", " ", _with_usual_names(text))
    tidy = re.sub(r"(?<=[^\W\d])(?=[0-9])", " ", tidy)
    tidy = re.sub(r"[^\s.,]+", lambda word: "" if word[0] in _FILLERS else typed_words.count(word[0]), tidy)
    numbers: list[int] = []
    names: list[str] = []
    typed_weekdays: list[int] = []
    for word in re.findall(r"[0-9]+|[^\s0-9.,]+", tidy):
        word = _one_of({*parts, *weekdays}, word) or _SPELLINGS.get(word, word)
        if word in _FILLERS:
            continue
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


def weekday_named(text: str) -> str:
    """The folded name of the weekday that the whole text names, or nothing."""
    return _one_of(set(map(fold, dates.WEEKDAYS)), text)


def _next_weekday(name: str, today: int, shift: int) -> int:
    wanted = weekday_named(name) or _SPELLINGS.get(fold(name), fold(name))
    fits = [index for index, each in enumerate(dates.WEEKDAYS) if fold(each).startswith(wanted)]
    if len(fits) != 1:
        weekdays = figures.listed(dates.WEEKDAYS, calendar.WEEK, "or")
        raise UserError(tr("“{text}” is not a day of the week: {weekdays}.", text=name[:40], weekdays=weekdays))
    return next(day for day in count(today + 1) if calendar.weekday(day, shift) == fits[0])


def _months_on(today: int, months: int) -> int:
    """The same day of another month, or its last. A festival counts as the last day of the month before it."""
    start = calendar.date(today if calendar.date(today).number else today - 1)
    names = [name for name, length in PARTS if length > 1]
    years, index = divmod(names.index(start.name) + months, len(names))
    day = calendar.day_of(start.year + years, names[index], min(start.number, dict(PARTS)[names[index]]))
    return day if months else today


def _in_calendar(day: int) -> int:
    if not 0 <= day <= limits.LAST_DAY:
        raise UserError(calendar.ENDS if day > 0 else tr("That day is before the calendar begins."))
    return day


def later(today: int, number: str, form: when_forms.WhenForm) -> int:
    """The day that is a typed number of months, or of one of the `STEPS`, from today."""
    if form in _MONTH_STEPS:
        months = parse_whole(number, tr("The months"), 0, limits.DAYS)
        return _in_calendar(_months_on(today, _MONTH_STEPS[form] * months))
    return _in_calendar(today + STEPS[form] * parse_whole(number, tr("The days"), 0, limits.FORECAST_DAYS))


def read(text: str, today: int, shift: int = 0, year: int | None = None) -> int:
    """What any date field takes: a date as for `parse`, or a form such as `tomorrow`, `in 2 weeks` or `3 days ago`.

    A holy day with no year is the next one.
    """
    if holy := next_holy_day(text, today):
        return holy.day
    form, number = when_forms.recognise(" ".join(text[:200].split()))
    if form == "next" and (holy := next_holy_day(number, today + 1)):
        return holy.day
    if form == "next" or weekday_named(number):
        return _in_calendar(_next_weekday(number, today, shift))
    return later(today, number, form) if form in _MONTH_STEPS or form in STEPS else parse(text, shift, year)


def read_date(campaign: Campaign, text: str) -> int:
    """A day as the GM types it, counted from today, and in the present year unless it gives another."""
    return read(text, campaign.day, campaign.settings.weekday_shift, campaign.day // calendar.YEAR)


def days_until(campaign: Campaign, text: str) -> int:
    """The days to advance to reach a typed day."""
    days = read_date(campaign, text) - campaign.day
    if days < 1:
        raise UserError(tr("That date is not in the future. To go back, use Day > Go Back to the Morning of."))
    return days
