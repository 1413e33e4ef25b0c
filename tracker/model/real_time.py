"""A date and time of the real world, as a person reads it."""

from datetime import datetime

from tracker.language import tr, tr_context

_WEEKDAYS = tr_context("real weekdays, abbreviated", "Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")
_MONTHS = tr_context("real months, abbreviated", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")


def shown(moment: datetime) -> str:
    """`Sat 03 Oct 2026, 21:40`."""
    return tr(
        "{weekday} {day} {month} {year}, {time}",
        weekday=_WEEKDAYS[moment.weekday()],
        day=f"{moment.day:02}",
        month=_MONTHS[moment.month - 1],
        year=moment.year,
        time=f"{moment:%H:%M}",
    )
