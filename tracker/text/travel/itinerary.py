"""A group's itinerary as rows of text."""

from collections.abc import Iterator

from tracker.language import tr, tr_context
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.rules.map import places, spots
from tracker.rules.story import road_events, schedule
from tracker.rules.travel import forecast, legs, meetings
from tracker.rules.travel.forecast import Stretch
from tracker.text import situation
from tracker.text.travel import journeys, meetings_ahead, road_marks, spot_words


def columns(units: Units) -> tuple[str, ...]:
    return (
        tr_context("column of the itinerary", "Day"),
        tr("Date"),
        units.heading,
        tr_context("the distance that is left", "To go"),
        tr_context("who or what sets the speed", "Pace"),
        tr_context("column that says where", "Ends the day"),
        tr("Notes"),
    )


def length(campaign: Campaign, group: Group) -> int:
    """The days to list: up to arrival, or up to the first day of an endless halt."""
    plan = forecast.itinerary(campaign, group)
    return 0 if not plan else (plan.stretches[-1].first if plan.nights is None else plan.nights) + 1


def row(campaign: Campaign, group: Group, offset: int) -> tuple[str, ...]:
    journey, plan, units = group.journey, forecast.itinerary(campaign, group), campaign.units
    stretch = plan.on(offset) if plan else None
    if not journey or not stretch:
        return ("",) * len(columns(units))
    day, done = campaign.day + offset, stretch.done_before + stretch.miles
    left, goal = legs.length(journey) - done, situation.destination(campaign, journey)
    spot = spots.at(campaign.gazetteer, legs.position_after(journey, done))
    camp = spot_words.compact(units, spot) or road_marks.milestone(units, done)
    return (
        str(offset + 1 + (0 if journey.began is None else campaign.day - journey.began)),
        situation.near_date(campaign, day),
        units.number(stretch.miles + (0 if offset else group.today.miles)),
        units.number(left),
        journeys.pace_setter(campaign, group, stretch),
        camp
        if left
        else tr("Arrives in {place}", place=goal)
        if goal
        else tr_context("where the last day ends", "Arrives"),
        ", ".join(filter(None, _notes(campaign, group, journey, stretch))),
    )


def _notes(campaign: Campaign, group: Group, journey: Journey, stretch: Stretch) -> Iterator[str]:
    day, done, known = (
        campaign.day + stretch.first,
        stretch.done_before + stretch.miles,
        places.by_id(campaign.gazetteer),
    )
    yield situation.weather(campaign, day)
    for run in stretch.march.runs[:-1] if stretch.march else ():
        if place := (leg := journey.legs[run.leg]).to_place:
            yield (tr("Halts in {place}") if leg.stop else tr("Passes {place}")).format(place=known[place].name)
    if not group.secret:
        ahead = road_events.on_route(campaign, journey)
        yield from (e.name for miles, e in ahead if stretch.done_before < miles <= done and e.halts)
    yield from (event.label for event in schedule.due(campaign, day)[:20])
    for meeting in meetings.coming(campaign):
        if meeting.day == day and group.id in (meeting.group, meeting.other):
            yield meetings_ahead.who_meets(campaign, meeting)
    if forecast.first_hungry_night(campaign, group) == day:
        yield tr("Rations run out")
