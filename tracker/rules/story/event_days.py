"""The days on which dated and repeating events begin."""

from functools import lru_cache
from itertools import count
from operator import itemgetter

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules import calendar


@lru_cache(maxsize=4096)
def _next_weekday(first: int, weekday: int | None) -> int:
    return next(day for day in count(first) if calendar.weekday(day) == weekday)


@lru_cache(maxsize=4096)
def _next_day_of_month(first: int, number: int) -> int:
    # The 33rd falls on the last day of a month that has only 32.
    month = calendar.month(first)
    length = calendar.date(month[-1]).number
    day = month[-1] - length + min(number, length)
    return day if day >= first else _next_day_of_month(month.stop, number)


@lru_cache(maxsize=4096)
def _next_full_moon(first: int, moon: str, seed: int) -> int:
    return next(
        d for d in count(first) if not (calendar.mannslieb(d) if moon == "mannslieb" else calendar.morrslieb(d, seed))
    )


def next_start(event: Event, first: int, seed: int) -> int | None:
    """The first day from this one on which an event begins, leaving out what is dropped or postponed.

    An event without a date has such a day only while its delay is running.
    """
    if event.encounter:
        return None
    start = _next_by_rule(event, first, seed)
    if not event.occurrences and not event.cut_off:
        return start
    if event.repeat == "once":
        return None if event.dropped else start
    left_out = {each.day for each in event.occurrences if each.change in ("dropped", "postponed")}
    while start is not None and start in left_out:
        start = _next_by_rule(event, start + 1, seed)
    added = (each.day for each in event.occurrences if each.change == "added")
    return min((day for day in (start, *added) if day is not None and day >= first), default=None)


def _next_by_rule(event: Event, first: int, seed: int) -> int | None:
    if event.day is None:
        if event.reached is None or event.done is not None or event.reached + event.delay < first:
            return None
        return event.reached + event.delay
    if event.repeat in ("mannslieb", "morrslieb"):
        return _next_full_moon(max(first, event.day), event.repeat, seed)
    if first <= event.day or event.repeat == "once":
        return event.day if first <= event.day else None
    if event.repeat == "week":
        return _next_weekday(first, calendar.weekday(event.day))
    if event.repeat == "month":
        return _next_day_of_month(first, calendar.date(event.day).number or 1)
    return first + (event.day - first) % (calendar.YEAR if event.repeat == "year" else event.every)


def falls_on(event: Event, day: int, seed: int) -> bool:
    """Whether it begins on this day, or still lasts."""
    start = next_start(event, day - event.days + 1, seed)
    return start is not None and start <= day


@lru_cache(maxsize=8)
def _coming(events: tuple[Event, ...], today: int, seed: int) -> list[tuple[int, Event]]:
    dated = ((next_start(event, today, seed), event) for event in events)
    return sorted(((day, event) for day, event in dated if day is not None), key=itemgetter(0))


def coming(campaign: Campaign) -> list[tuple[int, Event]]:
    """Each dated event with the day it next begins, from today, soonest first. The result is shared."""
    return _coming(campaign.events, campaign.day, campaign.seed)
