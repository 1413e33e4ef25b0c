"""How the plots stand, for Now."""

from heapq import merge

from tracker.model import plots
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules.story import event_days, schedule
from tracker.text.calendar import dates, event_times, prepared

_MOST_LINES = 3


def next_steps(campaign: Campaign) -> list[str]:
    """The first step after today of each plot that has a date, soonest first."""
    first_steps, found = plots.first_steps(campaign.events), dict[int, tuple[int, Event]]()
    if not first_steps:
        return []
    forecast = ((day, event) for event, day in schedule.on_the_road(campaign).items())
    for day, event in merge(event_days.coming(campaign), forecast, key=lambda pair: pair[0]):
        if day > campaign.day and event.id in first_steps:
            found.setdefault(first_steps[event.id], (day, event))
    lines = []
    for day, event in list(found.values())[:_MOST_LINES]:
        date = event_times.in_the_evening(dates.short(day)) if event.evening else dates.short(day)
        lines.append(" · ".join((event.name, date)))
    return [*lines, prepared.and_more(len(found) - len(lines))] if len(found) > len(lines) else lines
