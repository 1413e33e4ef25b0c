"""What lies along a group's road, by the mile: places, camps, events, other groups, meetings and bad weather."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr, tr_context
from tracker.model import amounts
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Point
from tracker.rules import weather
from tracker.rules.map import places
from tracker.rules.story import events, schedule
from tracker.rules.travel import forecast, legs, log, meetings
from tracker.rules.travel.forecast import Itinerary
from tracker.text import situation
from tracker.text.calendar import dates, event_times
from tracker.text.travel import meetings_ahead

RoadMarkKind = Literal["place", "stop", "camp", "event", "past event", "here", "group", "meeting"]
_MOST_DESCRIBED = 40
_MOST_STRETCHES = 400
_MOST_CAMPS = 100


class RoadMark(NamedTuple):
    """`when` is the spot's text for a When field, if it has a name. `told` replaces the label in a description."""

    kind: RoadMarkKind
    miles: Fraction
    label: str
    when: str = ""
    told: str = ""
    event: Event | None = None


class BadWeather(NamedTuple):
    first: Fraction
    last: Fraction
    label: str


def _places(campaign: Campaign, journey: Journey) -> list[RoadMark]:
    return _places_on(
        campaign.gazetteer, journey.legs, legs.leg_at(journey, journey.done), situation.destination(campaign, journey)
    )


def _places_on(known: Gazetteer, way: tuple[Leg, ...], current: int, goal: str) -> list[RoadMark]:
    ends, found = legs.milestones(way), []
    names, last = places.by_id(known), len(ends) - 1
    if start := way[0].from_place:
        found.append(RoadMark("stop", ZERO, names[start].name))
    # “At Delberz” means the next time that the group is there.
    reached: set[int] = set()
    for index, (leg, miles) in enumerate(zip(way, ends, strict=True)):
        place, halts = leg.to_place, leg.stop or index == last
        name = names[place].name if place else goal if index == last else ""
        when = event_times.at_place(places.label(known, place)) if place and place not in reached else ""
        if index >= current:
            reached.add(place)
        if leg.stay:
            title = name or tr_context("a halt on a route", "Stop")
            found.append(RoadMark("stop", miles, f"{title}: {amounts.nights(leg.stay)}", when))
        elif place or halts:
            found.append(RoadMark("stop" if halts else "place", miles, name, when, name or tr("A stop")))
    return found


def _camps(plan: Itinerary) -> Iterator[RoadMark]:
    """Where each day's march ends. `camps.camps` would also work out each position, which costs far more."""
    for stretch in plan.stretches[:-1]:
        miles = stretch.done_before
        for night in range(stretch.first + 1, stretch.first + stretch.days + 1) if stretch.miles else ():
            miles += stretch.miles
            yield RoadMark("camp", miles, "", event_times.on_night(night), tr("Night {number}", number=night))


def _miles_from(journey: Journey, done: Fraction, point: Point) -> Fraction | None:
    """The first milestone from `done` on at which the journey is at a point."""
    if legs.point(legs.position_after(journey, done)) == point:
        return done
    return legs.miles_to(replace(journey, done=done), point)


def _set_out(campaign: Campaign, group: Group, journey: Journey) -> int:
    """The date on which the journey began, as it was written then. `began` moves with a correction of the date."""
    return next((trip.first for trip in log.of(campaign, group).trips[-1:] if trip.under_way), journey.began or 0)


def _events(campaign: Campaign, group: Group, journey: Journey) -> Iterator[RoadMark]:
    for miles, event in events.on_route(campaign, journey):
        yield RoadMark("event", miles, event.name, event=event)
    for event in campaign.events if journey.began is not None else ():
        if event.point and event.day is None and event.done is not None:
            passed = _miles_from(journey, ZERO, event.point)
            if passed is not None and passed <= journey.done and event.done >= _set_out(campaign, group, journey):
                yield RoadMark("past event", passed, event.name, event=event)  # not shown


def _groups(campaign: Campaign, group: Group, journey: Journey, plan: Itinerary) -> Iterator[RoadMark]:
    for other in campaign.groups:
        if other.id != group.id and (where := legs.position(other)):
            found = (_miles_from(journey, done, legs.point(where)) for done in (journey.done, ZERO))
            if (miles := next((each for each in found if each is not None), None)) is not None:
                yield RoadMark("group", miles, other.label)
    for meeting in meetings.coming(campaign):
        if group.id in (meeting.group, meeting.other):
            stretch = plan.on(meeting.day - campaign.day)
            miles = _miles_from(
                journey, stretch.done_before if stretch else legs.length(journey), legs.point(meeting.where)
            )
            name = campaign.group(meeting.other if meeting.group == group.id else meeting.group).label
            if miles is not None:
                label = f"{name}, {dates.short(meeting.day)}"
                yield RoadMark("meeting", miles, label, told=meetings_ahead.meeting(campaign, meeting))


@lru_cache(maxsize=8)
def marks(campaign: Campaign, group: Group) -> list[RoadMark]:
    """In the order of the road. The result is shared: do not change it."""
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    if not journey or not plan:
        return []
    found = (
        *_places(campaign, journey),
        RoadMark(
            "here",
            journey.done,
            group.label if len(campaign.groups) > 1 else "",
            told=tr("{group}, now", group=group.label),
        ),
        *_events(campaign, group, journey),
        *_groups(campaign, group, journey, plan),
        *islice(_camps(plan), _MOST_CAMPS),
    )
    return sorted(found, key=lambda mark: float(mark.miles))


def bad_weather(campaign: Campaign, group: Group) -> list[BadWeather]:
    """The parts of the road ahead that will be travelled in weather which slows the group."""
    plan, sky = forecast.itinerary(campaign, group), weather.sky(campaign)
    found: list[BadWeather] = []
    for stretch in plan.stretches[:_MOST_STRETCHES] if plan else ():
        day = campaign.day + stretch.first
        if stretch.miles and (kind := sky.on(day)) and kind.percent_off:
            first, last = stretch.done_before, stretch.done_before + stretch.miles * stretch.days
            if found and found[-1][1:] == (first, kind.label):
                first = found.pop().first
            found.append(BadWeather(first, last, kind.label))
    return found


def milestone(units: Units, miles: Fraction) -> str:
    """`Mile 50`, to begin a line or fill a cell."""
    return units.pick(tr("Mile {number}"), tr("Kilometre {number}")).format(number=units.number(miles))


def _line(units: Units, mark: RoadMark) -> str:
    line = f"{milestone(units, mark.miles)}: {mark.told or mark.label}"
    # A meeting is told in a sentence, which has its own full stop.
    return line if mark.kind == "meeting" else f"{line}."


def describe(units: Units, found: list[RoadMark], slowed: list[BadWeather], done: Fraction) -> str:
    """The road in words. If it is long, only the part just ahead is described."""
    shown = [mark for mark in found if len(found) <= _MOST_DESCRIBED or mark.miles >= done][:_MOST_DESCRIBED]
    span = units.pick(tr("Miles {first} to {last}: {weather}."), tr("Kilometres {first} to {last}: {weather}."))
    spans = (
        span.format(first=units.number(each.first), last=units.number(each.last), weather=each.label)
        for each in slowed[:_MOST_DESCRIBED]
    )
    return "\n".join((*(_line(units, mark) for mark in shown), *spans))


def passing(campaign: Campaign, group: Group, miles: Fraction) -> str:
    """The day on which a milestone ahead is reached, with its weather. Empty if it never is."""
    plan, journey = forecast.itinerary(campaign, group), group.journey
    offset = plan.day_at(miles) if plan and journey and miles > journey.done else None
    if offset is None:
        return ""
    day = campaign.day + offset
    return " · ".join(filter(None, (situation.near_date(campaign, day), situation.weather(campaign, day))))


def explain(campaign: Campaign, group: Group, mark: RoadMark) -> str:
    ahead = bool(group.journey and mark.miles > group.journey.done)
    hint = tr("Click to edit the event.") if mark.event else tr("Click to pin an event here.") if ahead else ""
    day = "" if mark.kind in ("meeting", "group") else passing(campaign, group, mark.miles)
    return "\n".join(filter(None, (_line(campaign.units, mark), day, hint)))


def mile_at(units: Units, journey: Journey, share: float) -> Fraction:
    """The miles to the spot nearest to a share of the way that is a round distance in these units."""
    length, unit = legs.length(journey), _miles_in_one(units)
    step = unit if length >= 20 * unit else unit / 10
    return min(round(max(share, 0) * length / step), math.floor(length / step)) * step


def _miles_in_one(units: Units) -> Fraction:
    return 1 / Fraction(units.amount(1))


def when_at(units: Units, miles: Fraction) -> str:
    """A spot's text for a When field. It is rounded down, as the end of the road rounded up would be beyond it."""
    step = _miles_in_one(units) / 100
    return units.mark(miles // step * step, 2)


def when_on(campaign: Campaign, group: Group, offset: int) -> str:
    """What a When field takes for where a day of the itinerary ends. A day without miles has only its date."""
    plan, journey = forecast.itinerary(campaign, group), group.journey
    stretch = plan.on(offset) if plan else None
    if not journey or not stretch or not stretch.miles:
        return dates.plain(campaign.day + offset)
    miles = stretch.done_before + stretch.miles
    ends = (mark.when for mark in marks(campaign, group) if mark.miles == miles and mark.when)
    return next(ends, when_at(campaign.units, miles))


def events_on(campaign: Campaign, group: Group, offset: int) -> list[Event]:
    """The events that a day of the itinerary reaches, and those dated that day."""
    plan, journey = forecast.itinerary(campaign, group), group.journey
    pinned = events.on_route(campaign, journey) if journey and not group.secret else []
    reached = [event for miles, event in pinned if plan and plan.day_at(miles) == offset]
    return [*reached, *schedule.due(campaign, campaign.day + offset)]
