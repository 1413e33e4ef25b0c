"""A group's itinerary as rows of text."""

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.numbers import show
from tracker.rules import events
from tracker.rules.travel import forecast, legs, meetings, places
from tracker.text import journeys, road_entries, situation
from tracker.text.names import GroupName

COLUMNS = ("Day", "Date", "Miles", "To go", "Pace", "Ends the day", "Notes")


def length(campaign: Campaign, group: Group) -> int:
    """The days to list: up to arrival, or up to the first day of an endless halt."""
    plan = forecast.itinerary(campaign, group)
    return 0 if not plan else (plan.stretches[-1].first if plan.nights is None else plan.nights) + 1


def row(campaign: Campaign, group: Group, offset: int) -> tuple[str, ...]:
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    stretch = plan.on(offset) if plan else None
    if not journey or not stretch:
        return ("",) * len(COLUMNS)
    day, done, ends = campaign.day + offset, stretch.done_before + stretch.miles, legs.milestones(journey.legs)
    left, goal = ends[-1] - done, situation.destination(campaign, journey)
    camp = situation.position(campaign, legs.position_after(journey, done)) or f"Mile {show(done, 1)}"
    passed = [journey.legs[run.leg] for run in stretch.march.runs[:-1]] if stretch.march else []
    names = places.by_id(campaign.gazetteer)
    on_route = [] if group.secret else events.on_route(campaign, journey)
    notes = [
        situation.weather(campaign, day),
        *(f"{'Halts in' if leg.stop else 'Passes'} {names[leg.to_place].name}" for leg in passed if leg.to_place),
        *(event.name for miles, event in on_route if stretch.done_before < miles <= done),
        *(event.name for event in events.due(campaign, day)[:20]),
        *(
            road_entries.encounter(m.how, *(GroupName(campaign.group(each).name) for each in (m.group, m.other)))
            for m in meetings.coming(campaign)
            if m.day == day and group.id in (m.group, m.other)
        ),
        "Rations run out" if forecast.first_hungry_night(campaign, group) == day else "",
    ]
    return (
        str(offset + 1 + (0 if journey.began is None else campaign.day - journey.began)),
        situation.near_date(campaign, day),
        show(stretch.miles + (0 if offset else group.today.miles), 1),
        show(left, 1),
        journeys.pace_setter(campaign, group, stretch),
        camp if left else f"Arrives in {goal}" if goal else "Arrives",
        ", ".join(filter(None, notes)),
    )
