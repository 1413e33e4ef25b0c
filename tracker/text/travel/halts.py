"""What halts the clock, and on which days a journey's stops fall."""

from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.numbers import count
from tracker.rules.map import places
from tracker.rules.travel import forecast, legs
from tracker.text.names import GroupName

# All that is said of a private event while secrets are hidden.
STOPPED = "The clock has stopped."


class ViaAhead(NamedTuple):
    """A Via that a group has yet to reach, or is staying at. `day` counts from today, and is None once it is there."""

    name: str
    day: int | None
    text: str
    # The days after the first, which are spent there.
    staying: range


def stops(campaign: Campaign, group: Group) -> list[ViaAhead]:
    journey, plan, found = group.journey, forecast.itinerary(campaign, group), list[ViaAhead]()
    if not journey or not plan:
        return found
    who = GroupName(group.name)
    for leg, miles in zip(journey.legs[:-1], legs.milestones(journey.legs), strict=False):
        if not leg.stop or miles < journey.done:
            continue
        name = places.by_id(campaign.gazetteer)[leg.to_place].name if leg.to_place else "the stop"
        if miles == journey.done:
            if leg.stay and journey.rest_days:
                text = f"{who} {who.verb('is', 'are')} staying at {name}."
                found.append(ViaAhead(name, None, text, range(journey.rest_days)))
        elif (day := plan.day_at(miles)) is not None:
            if leg.stay:
                text = f"{who} {who.verb('stops', 'stop')} at {name} for {count(leg.stay, 'night')}."
            else:
                text = f"{who} {who.verb('stops', 'stop')} at {name}."
            found.append(ViaAhead(name, day, text, range(day + 1, day + leg.stay)))
    return found


def what_stops_an_advance(campaign: Campaign) -> str:
    if len(campaign.groups) == 1:
        return "Stops early at an arrival, a Via, an event, a deadline or a death."
    shared = "Stops early at any group’s arrival or Via, a meeting, an event, a deadline or a death."
    if len(campaign.open_groups) == len(campaign.groups):
        return shared
    return f"{shared} A secret group’s arrival or Via stops it the next morning."
