"""The last morning to set out for a deadline, in words."""

from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.rules import calendar
from tracker.rules.map import places
from tracker.rules.story import leave_by
from tracker.rules.story.leave_by import LeaveBy
from tracker.rules.travel import departures
from tracker.text import situation
from tracker.text.calendar import dates, prepared

_MOST_LINES = 3


def _whose(campaign: Campaign, last: LeaveBy) -> str:
    return last.group.label if len(campaign.open_groups) > 1 else ""


def title(campaign: Campaign, last: LeaveBy) -> str:
    """`Leave for Altdorf`."""
    label = tr("Leave for {place}", place=places.name_of(campaign.gazetteer, last.place))
    return " · ".join(filter(None, (label, _whose(campaign, last))))


def describe(campaign: Campaign, last: LeaveBy) -> str:
    """`Leave by 19 Nachexen for Altdorf: The trial, 30 Nachexen`."""
    journey = last.group.journey
    elsewhere = journey and not departures.is_bound_for(campaign, last.group, last.place)
    origin = situation.destination(campaign, journey) if journey and elsewhere else ""
    if last.day == campaign.day:
        sentence = tr("Leave today for {place}: {event}, {due}")
    elif origin:
        sentence = tr("Leave {origin} by {date} for {place}: {event}, {due}")
    else:
        sentence = tr("Leave by {date} for {place}: {event}, {due}")
    date, due = (dates.span(day, day, campaign.day // calendar.YEAR) for day in (last.day, last.due))
    place = places.name_of(campaign.gazetteer, last.place)
    line = sentence.format(origin=origin, date=date, place=place, event=last.event.name, due=due)
    return " · ".join(filter(None, (line, _whose(campaign, last))))


def lines(campaign: Campaign) -> list[str]:
    """The soonest few."""
    coming = leave_by.coming(campaign)
    more = len(coming[_MOST_LINES:])
    return [*(describe(campaign, last) for last in coming[:_MOST_LINES]), *([prepared.and_more(more)] if more else [])]
