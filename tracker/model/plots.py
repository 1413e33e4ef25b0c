"""Events that hang on one another. Nothing here recurses, as a plot may have thousands of steps."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.events import Event


@lru_cache(maxsize=4)
def _hanging(events: tuple[Event, ...]) -> dict[int, list[Event]]:
    """The events that hang directly on each id."""
    found = defaultdict(list)
    for event in events:
        if event.after:
            found[event.after].append(event)
    return dict(found)


def followers(events: tuple[Event, ...], ids: Iterable[int], only: Callable[[Event], bool] = bool) -> list[Event]:
    """All that hang on these events, however indirectly. Each comes after the one that it hangs on.

    A step that fails `only` is left out, with all that hang on it.
    """
    hanging, ahead = _hanging(events), list(ids)[::-1]
    found: dict[int, Event] = {}
    while ahead and hanging:
        for event in hanging.get(ahead.pop(), ()):
            if event.id not in found and only(event):
                found[event.id] = event
                ahead.append(event.id)
    return list(found.values())


@lru_cache(maxsize=4)
def steps(events: tuple[Event, ...]) -> list[Event]:
    """The `followers` of every event that hangs on nothing. This leaves out a loop. The result is shared."""
    return followers(events, (event.id for event in events if not event.after)) if _hanging(events) else []


@lru_cache(maxsize=4)
def first_steps(events: tuple[Event, ...]) -> dict[int, int]:
    """For the id of each event that is in a plot, the id of the plot's first step."""
    found: dict[int, int] = {}
    for event in steps(events):
        found[event.id] = found.setdefault(event.after, event.after)
    return found


def unfounded(events: tuple[Event, ...]) -> list[Event]:
    """The events that are in a loop, or hang on one or on an event that is missing."""
    founded = first_steps(events)
    return [event for event in events if event.after and event.id not in founded] if _hanging(events) else []


def on_a_repeat(events: tuple[Event, ...]) -> list[Event]:
    """The repeating events that others hang on, which is not allowed."""
    hanging = _hanging(events)
    return [event for event in events if event.id in hanging and event.repeat != "once"] if hanging else []


def settled(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The events, with each step that has not fired in line with the one that it hangs on."""
    if not steps(events):
        return events
    known, changed = {event.id: event for event in events}, False
    for event in steps(events):
        earlier = known[event.after]
        if event.done is None and (event.reached, event.cut_off) != (earlier.fixed_day, earlier.dropped):
            known[event.id], changed = replace(event, reached=earlier.fixed_day, cut_off=earlier.dropped), True
    return tuple(known[event.id] for event in events) if changed else events


def forecast(events: tuple[Event, ...], days: Mapping[Event, int]) -> dict[Event, int]:
    """These forecast days, with those of all that follow from them, soonest first."""
    found, by_id = dict(days), {event.id: day for event, day in days.items()}
    for event in followers(events, list(by_id)):
        waits = event.after in by_id and event.done is None and not event.dropped
        if waits and (day := by_id[event.after] + event.delay) <= limits.LAST_DAY:
            found[event] = by_id[event.id] = day
    return dict(sorted(found.items(), key=lambda pair: pair[1]))


def on_date(event: Event, day: int) -> Event:
    """The event with a plain date, in place of whatever it waited for."""
    return replace(event, day=day, point=None, after=0, delay=0, reached=None, done=None, cut_off=False)


def without(events: tuple[Event, ...], gone: Event, days: Mapping[Event, int]) -> tuple[Event, ...]:
    """The events without one. Those that hung on it keep their day, fixed or forecast, or else wait for what it did."""

    def freed(event: Event) -> Event:
        if (day := days.get(event, event.fixed_day)) is not None:
            free = on_date(event, day)
        else:
            delay = min(gone.delay + event.delay, limits.LAST_DAY)
            free = replace(event, point=gone.point, after=gone.after, delay=delay, reached=None, cut_off=False)
            free = free if free.point or free.after else on_date(event, limits.LAST_DAY)
        return free.with_occurrence(replace(free.occurrence(free.day), change="dropped")) if event.cut_off else free

    return tuple(freed(event) if event.after == gone.id else event for event in events if event.id != gone.id)
