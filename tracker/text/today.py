"""What the rest of today holds, if the plans do not change."""

from collections.abc import Iterator

from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.story import events
from tracker.rules.travel import forecast, legs, meetings
from tracker.text import situation
from tracker.text.journal.report import Line
from tracker.text.travel import meetings_ahead, road_marks


def still_to_come(campaign: Campaign, group: Group) -> list[Line]:
    """The meetings of all groups, and this group's road as far as the place where its day ends."""
    met = (meeting for meeting in meetings.coming(campaign) if meeting.day == campaign.day)
    return [*(Line(meetings_ahead.encounter(campaign, meeting)) for meeting in met), *_road(campaign, group)]


def _road(campaign: Campaign, group: Group) -> Iterator[Line]:
    journey, plan, units = group.journey, forecast.itinerary(campaign, group), campaign.units
    stretch = plan.on(0) if plan else None
    if not journey or not stretch or not stretch.miles:
        return
    start, end = stretch.done_before, stretch.done_before + stretch.miles
    for miles, event in () if group.secret else events.on_route(campaign, journey):
        if start < miles <= end:
            yield Line(tr("In {distance}: {event}", distance=units.long(miles - start), event=event.name))
    distance = units.long(stretch.miles)
    if end < legs.length(journey):
        spot = situation.brief_position(campaign, legs.position_after(journey, end))
        # Translators: the spot is a place, or such as "near Hopsten".
        camp = tr("In {distance}: the night’s halt ({spot})")
        yield Line(camp.format(distance=distance, spot=spot or road_marks.milestone(units, end)))
    else:
        goal = situation.destination(campaign, journey)
        arrival = tr("In {distance}: arrival in {place}") if goal else tr("In {distance}: the journey’s end")
        yield Line(arrival.format(distance=distance, place=goal))
