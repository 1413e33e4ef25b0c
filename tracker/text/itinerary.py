"""The itinerary as rows of text."""

from tracker.model.campaign import Campaign
from tracker.model.numbers import show
from tracker.rules import events
from tracker.rules.travel import forecast, marching
from tracker.text import journeys, situation

COLUMNS = ("Day", "Date", "Miles", "To go", "Pace", "Ends the day", "Notes")


def length(campaign: Campaign) -> int:
    """The days to list: up to arrival, or up to the first day of an endless halt."""
    plan = forecast.itinerary(campaign)
    return 0 if not plan else (plan.stretches[-1].first if plan.nights is None else plan.nights) + 1


def row(campaign: Campaign, offset: int) -> tuple[str, ...]:
    journey, plan = campaign.journey, forecast.itinerary(campaign)
    stretch = plan.on(offset) if plan else None
    if not journey or not stretch:
        return ("",) * len(COLUMNS)
    day, done = campaign.day + offset, stretch.done_before + stretch.miles
    left, where = marching.length(journey) - done, marching.position_after(journey, done)
    place = situation.position(campaign, where) or journey.legs[marching.leg_at(journey, done)].name
    notes = [situation.weather(campaign, day), *(event.name for event in events.due(campaign, day))]
    if forecast.first_hungry_night(campaign) == day:
        notes.append("Rations run out")
    return (
        str(offset + 1),
        situation.near_date(campaign, day),
        show(stretch.miles),
        show(left),
        journeys.pace_setter(campaign, stretch),
        place if left else f"Arrives{f' in {place}' if place else ''}",
        ", ".join(filter(None, notes)),
    )
