"""A run of days as it is written."""

from tracker.rules import calendar
from tracker.text import dates


def span(first: int, last: int, this_year: int | None = None) -> str:
    """`3–17 Pflugzeit 2522`, `30 Jahrdrung – 2 Pflugzeit 2522`, or one date. `this_year` goes without saying."""
    if first // calendar.YEAR < last // calendar.YEAR:
        return f"{dates.plain(first)} – {dates.plain(last)}"
    ending = dates.short(last) if last // calendar.YEAR == this_year else dates.plain(last)
    if first >= last:
        return ending
    start, end = calendar.date(first), calendar.date(last)
    if start.number and end.number and last - first == end.number - start.number:
        return f"{start.number}–{ending}"
    return f"{dates.short(first)} – {ending}"
