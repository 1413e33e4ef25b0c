"""Dates as they are written."""

from tracker.model.numbers import count
from tracker.rules import calendar
from tracker.rules.calendar import YEAR, Season

WEEKDAYS = ("Wellentag", "Aubentag", "Marktag", "Backertag", "Bezahltag", "Konistag", "Angestag", "Festag")
SEASONS: dict[Season, str] = {"spring": "Spring", "summer": "Summer", "autumn": "Autumn", "winter": "Winter"}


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


def season(day: int) -> str:
    return SEASONS[calendar.season(day)]
