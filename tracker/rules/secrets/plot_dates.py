"""What the players know of a shared event that is counted from something else: its date, and never the reason."""

from msgspec.structs import replace

from tracker.model import plots
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules.story import announcements, road_events


def _counted(event: Event) -> bool:
    """Whether its When names another event, or the days after reaching a place."""
    return bool(event.after or (event.point and event.point.place and event.delay and event.done is None))


def _still_private(campaign: Campaign) -> set[int]:
    """The ids of the events that hang on a private one which has not happened."""
    today, in_plots = campaign.day, plots.first_steps(campaign.events)
    over = announcements.made(campaign.journal) - announcements.among(announcements.still_due(campaign))

    def happened(event: Event) -> bool:
        return not event.dropped and (day := event.fixed_day) is not None and (day < today or (event.id, day) in over)

    private = (event.id for event in campaign.events if event.private and event.id in in_plots and not happened(event))
    return {event.id for event in plots.followers(campaign.events, private)}


def with_dates(campaign: Campaign, known: Campaign) -> Campaign:
    """The players' view, in which each such event has a plain date or is left out. Forecasts come from that view."""
    counted = [event for event in campaign.events if not event.private and _counted(event)]
    if not counted:
        return known
    ahead = {event.id: day for event, day in plots.forecast(campaign.events, road_events.arrival_days(known)).items()}
    hidden, shown = _still_private(campaign), {event.id: event for event in known.events}
    for event in counted:
        day = ahead.get(event.id, event.fixed_day)
        if day is None or event.cut_off or (event.id in hidden and event.done is None):
            shown.pop(event.id, None)
        elif event.id in shown:
            shown[event.id] = plots.on_date(shown[event.id], day)
    return replace(known, events=tuple(shown.values()))
