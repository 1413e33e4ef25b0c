"""On which days the prepared events fall, whether they are dated or wait on the road."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.model import plots
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules import calendar
from tracker.rules.story import event_days, road_events


class Series(NamedTuple):
    """Events that fall on the same days, so that thousands of repeats cost little more than one."""

    days: frozenset[int]
    events: list[Event]


def _days(event: Event, start: int | None, window: range, seed: int) -> Iterator[int]:
    while start is not None and start < window.stop:
        yield from range(max(start, window.start), min(start + event.days, window.stop))
        start = event_days.next_start(event, start + 1, seed)


@lru_cache(maxsize=8)
def _dated(prepared: tuple[Event, ...], window: range, seed: int) -> list[Series]:
    alike = defaultdict(list)
    for event in prepared:
        first = event_days.next_start(event, window.start - event.days + 1, seed)
        if first is not None and first < window.stop:
            # A short month moves the 33rd to the 32nd, so the first day does not settle the later ones.
            gap = calendar.date(event.day or 0).number if event.repeat == "month" else event.every
            changes = tuple((each.day, each.change) for each in event.occurrences if each.change)
            alike[event.deadline, first, event.repeat, gap, event.days, changes].append(event)
        elif event.day is None and event.done is not None and event.done in window:
            alike[False, event.done, "once", 1, 1, ()].append(event)
    found = [Series(frozenset(_days(own[0], key[1], window, seed)), own) for key, own in alike.items()]
    return sorted(found, key=lambda series: not series.events[0].deadline)


def due(campaign: Campaign, day: int) -> list[Event]:
    """The events that begin or still last on a day, but for those that halt a march. A month is worked out at once."""
    month = _dated(campaign.events, calendar.month(day), campaign.seed)
    found = {event.id for series in month if day in series.days for event in series.events}
    dated = (event for event in campaign.events if event.day is not None or event.reached is not None)
    delayed = [
        event for event, due_on in on_the_road(campaign).items() if (event.after or not event.halts) and due_on == day
    ]
    return [event for event in dated if event.id in found] + delayed if found else delayed


@lru_cache(maxsize=8)
def on_the_road(campaign: Campaign) -> dict[Event, int]:
    """The waiting events that will be reached, and the steps that follow them, soonest first, with their days."""
    return plots.forecast(campaign.events, road_events.arrival_days(campaign))


def within(campaign: Campaign, window: range) -> list[Series]:
    """All that falls on these days: deadlines first, then the other dated events, then those ahead on the road."""
    ahead = (Series(frozenset((day,)), [event]) for event, day in on_the_road(campaign).items() if day in window)
    return [*_dated(campaign.events, window, campaign.seed), *ahead]


def apart_from_plots(campaign: Campaign, found: list[Series]) -> tuple[list[Series], list[list[Series]]]:
    """The events that are in no plot, and each plot with a series for each step. All are soonest first."""
    found, first_steps = sorted(found, key=lambda series: min(series.days)), plots.first_steps(campaign.events)
    if not first_steps:
        return found, []
    rest, plotted = [], defaultdict(list)
    for days, alike in found:
        for event in (each for each in alike if each.id in first_steps):
            plotted[first_steps[event.id]].append(Series(days, [event]))
        if others := [event for event in alike if event.id not in first_steps]:
            rest.append(Series(days, others))
    return rest, list(plotted.values())
