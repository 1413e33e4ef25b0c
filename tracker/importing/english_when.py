"""An event's When as an exported sheet has it. That is always English, which imports again in any language."""

from tracker.model import numbers, phrases
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.places import Point
from tracker.rules import calendar
from tracker.rules.map import places
from tracker.rules.travel import legs
from tracker.text.calendar import dates


def place(campaign: Campaign, place_id: int) -> str:
    found = places.by_id(campaign.gazetteer)[place_id]
    has_namesake = places.label(campaign.gazetteer, place_id) != found.name
    return f"{found.name} ({phrases.english(found.region)})" if has_namesake else found.name


def _spot(campaign: Campaign, point: Point) -> str:
    """A spot off the first group's route is only described, and that text cannot be imported again."""
    journey, ground = campaign.groups[0].journey, point.ground
    if not ground:
        return place(campaign, point.place)
    if journey and (miles := legs.miles_to(journey, point)) is not None:
        number = f"{numbers.rough(campaign.units.amount(miles)):.2f}".rstrip("0").rstrip(".")
        return f"{campaign.units.pick('mile', 'km')} {number}"
    if not ground.a:
        return "On a leg of your own"  # not shown
    known = places.by_id(campaign.gazetteer)
    return f"Between {known[ground.a].name} and {known[ground.b].name}"  # not shown


def _day(campaign: Campaign, event: Event) -> str:
    days_after = f"{event.delay} day{'' if event.delay == 1 else 's'} after"  # not shown
    if event.after:
        return f"{days_after} {by_id(campaign.events, event.after).name}"
    if event.day is None and event.point:
        spot = _spot(campaign, event.point)
        if event.delay:
            return f"{days_after} reaching {spot}"  # not shown
        return spot if event.point.ground else f"at {spot}"  # not shown
    # A date has no year unless it needs one, so that it serves another campaign too.
    far = event.repeat != "once" or (event.day or 0) >= campaign.day + calendar.YEAR
    return (dates.plain if far else dates.short)(event.day or 0)


def write(campaign: Campaign, event: Event) -> str:
    return f"{_day(campaign, event)}, evening" if event.evening else _day(campaign, event)  # not shown
