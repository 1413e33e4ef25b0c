"""Dates as they are written. A date holds only numbers and proper names, so it is the same in every language."""

from tracker.language import tr, tr_context, tr_count
from tracker.rules import calendar
from tracker.rules.calendar import YEAR, Season

WEEKDAYS = (
    "Wellentag", "Aubentag", "Marktag", "Backertag", "Bezahltag", "Konistag", "Angestag", "Festag",  # not shown
)  # fmt: skip
SEASONS: dict[Season, str] = {
    "spring": tr_context("season", "Spring"),
    "summer": tr_context("season", "Summer"),
    "autumn": tr_context("season", "Autumn"),
    "winter": tr_context("season", "Winter"),
}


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
    """`3–17 Pflugzeit 2522`, `30 Jahrdrung – 2 Pflugzeit 2522`, or one date. `this_year` is left out."""
    if first // YEAR < last // YEAR:
        return f"{plain(first)} – {plain(last)}"
    ending = short(last) if last // YEAR == this_year else plain(last)
    if first >= last:
        return ending
    start, end = calendar.date(first), calendar.date(last)
    if start.number and end.number and last - first == end.number - start.number:
        return f"{start.number}–{ending}"
    return f"{short(first)} – {ending}"


def in_days(count: int) -> str:
    return tr_count("in {count} day", "in {count} days", count)


def days_ago(count: int) -> str:
    return tr_count("{count} day ago", "{count} days ago", count)


def days_away(days: int) -> str:
    """`tomorrow` or `in 3 days`. A When field reads this wording too."""
    if abs(days) > 1:
        return in_days(days) if days > 0 else days_ago(-days)
    return {-1: tr("yesterday"), 0: tr("today"), 1: tr("tomorrow")}[days]


def days_away_heading(days: int) -> str:
    """`In 3 days`, to begin a line."""
    if abs(days) > 1:
        return tr_count("In {count} day", "In {count} days", days) if days > 0 else days_ago(-days)
    return {-1: tr("Yesterday"), 0: tr("Today"), 1: tr("Tomorrow")}[days]


def phase(cycle: float) -> str:
    """`cycle` runs from 0 at the full moon to 1 at the next."""
    if cycle == 0:
        return tr_context("phase of a moon", "full")
    if abs(cycle - 0.5) < 0.03:
        return tr_context("phase of a moon", "new")
    return tr_context("phase of a moon", "waning") if cycle < 0.5 else tr_context("phase of a moon", "waxing")


def season(day: int) -> str:
    return SEASONS[calendar.season(day)]
