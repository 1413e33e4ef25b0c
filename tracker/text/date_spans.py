"""A run of days as it is written."""

from tracker.rules import calendar
from tracker.text import dates


def span(first: int, last: int) -> str:
    """`3–17 Pflugzeit 2522`, `30 Jahrdrung – 2 Pflugzeit 2522`, or one date."""
    if first >= last:
        return dates.plain(first)
    if first // calendar.YEAR != last // calendar.YEAR:
        return f"{dates.plain(first)} – {dates.plain(last)}"
    start, end = calendar.date(first), calendar.date(last)
    if start.number and end.number and last - first == end.number - start.number:
        return f"{start.number}–{dates.plain(last)}"
    return f"{dates.short(first)} – {dates.plain(last)}"
