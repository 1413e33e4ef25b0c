"""When and where an event is due, in words."""

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.numbers import show
from tracker.model.places import Point
from tracker.rules.map import places
from tracker.rules.story import events
from tracker.rules.travel import forecast, legs
from tracker.text import situation
from tracker.text.calendar import dates


def where(campaign: Campaign, point: Point) -> str:
    known, ground = places.by_id(campaign.gazetteer), point.ground
    if not ground:
        return f"At {places.label(campaign.gazetteer, point.place)}"
    return f"Between {known[ground.a].name} and {known[ground.b].name}" if ground.a else "On a leg of your own"


def describe(campaign: Campaign, group: Group, event: Event) -> str:
    """`Mile 50, 150 miles from Delberz · 3 Nachexen`, or `At Nuln · off the route`."""
    if event.day is not None or not event.point:
        start = events.next_start(event, campaign.day, campaign.seed)
        date = situation.near_date(campaign, start or event.day or 0)
        return (
            date
            if events.falls_on(event, campaign.day, campaign.seed) or start is not None
            else f"{date} · already past"
        )
    if event.done is not None:
        return f"{where(campaign, event.point)} · happened on {dates.short(event.done)}"
    for each in (group, *campaign.open_groups):
        journey, plan = each.journey, forecast.itinerary(campaign, each)
        if journey and plan and not each.secret and (miles := legs.miles_to(journey, event.point)) is not None:
            day, near = plan.day_at(miles), situation.position(campaign, legs.position_after(journey, miles))
            spot = f"Mile {show(miles, 1)}, {near}" if near else f"Mile {show(miles, 1)}"
            return f"{spot} · never reached" if day is None else f"{spot} · {dates.short(campaign.day + day)}"
    if (here := legs.position(group)) and legs.point(here) == event.point:
        return f"{where(campaign, event.point)} · on the next arrival there"
    return f"{where(campaign, event.point)} · off the route"
