"""What lies along a group's road, by the mile: places, camps, events, other groups, meetings and bad weather."""

import math
from collections.abc import Iterable, Iterator, Sequence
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
from tracker.rules.map import places, wayside
from tracker.rules.story import encounters, event_days, road_events, schedule
from tracker.rules.story.encounters import Encounter
from tracker.rules.travel import camps, forecast, legs, log, meetings
from tracker.rules.travel.forecast import Itinerary
from tracker.text import encounter_words, figures, situation
from tracker.text.calendar import dates, event_times
from tracker.text.travel import meetings_ahead, spot_words

RoadMarkKind = Literal[
    "place", "stop", "camp", "event", "past event", "here", "group", "meeting", "encounter",
    # What stands on a link, between its ends. A site is a fort, a temple or a hold.
    "town", "village", "inn", "site", "own",
]  # fmt: skip
_WAYSIDE_KINDS: dict[str, RoadMarkKind] = {
    "city": "town",
    "town": "town",
    "village": "village",
    "inn": "inn",
    "": "own",
}
_WAYSIDE = {*_WAYSIDE_KINDS.values(), "site"}
_MOST_DESCRIBED = 40
_MOST_WAYSIDE_DESCRIBED = 20
_MOST_NOTES = 300
_MOST_STRETCHES = 400
_MOST_CAMPS = 100


class RoadMark(NamedTuple):
    """`when` is the spot's text for a When field, if it has a name. `told` replaces the label in a description.

    A mark for a place has its id in `place`, whether or not it has joined the campaign, and its `name`.
    """

    kind: RoadMarkKind
    miles: Fraction
    label: str
    when: str = ""
    told: str = ""
    event: Event | None = None
    place: int = 0
    name: str = ""
    encounter: Encounter | None = None


class BadWeather(NamedTuple):
    first: Fraction
    last: Fraction
    label: str


def _places(campaign: Campaign, journey: Journey) -> list[RoadMark]:
    """The start, the stops and the ends of links, and what stands between them on the road ahead."""
    found = _places_on(campaign.gazetteer, journey.legs, situation.destination(campaign, journey))
    # “At Delberz” means the next time that the group is there.
    reached, shown = set[int](), list[RoadMark]()
    for mark in found:
        if mark.miles > journey.done:
            shown.append(mark._replace(when="") if mark.place in reached else mark)
            reached.add(mark.place)
        elif mark.kind not in _WAYSIDE:
            shown.append(mark)
    return shown


def _when(known: Gazetteer, place: int, name: str) -> str:
    """Empty for a wayside place whose name would be read as another's."""
    if place in places.by_id(known):
        return event_times.at_place(places.label(known, place))
    return "" if places.has_name(known, name) else event_times.at_place(name)


@lru_cache(maxsize=8)
def _places_on(known: Gazetteer, way: tuple[Leg, ...], goal: str) -> list[RoadMark]:
    """In the order of the road. The result is shared: do not change it."""
    standing, found = {(miles, each.id): each for miles, each in wayside.along(known, way)}, []
    if start := way[0].from_place:
        found.append(RoadMark("stop", ZERO, places.name_of(known, start)))
    for index, (leg, miles) in enumerate(zip(way, legs.milestones(way), strict=True), 1):
        place, halts = leg.to_place, leg.stop or index == len(way)
        name = places.name_of(known, place) or (goal if index == len(way) else "")
        mark = RoadMark("stop", miles, name, _when(known, place, name) if place else "", place=place, name=name)
        if leg.stay:
            title = name or tr_context("a halt on a route", "Stop")
            found.append(mark._replace(label=figures.labelled(title, amounts.nights(leg.stay))))
        elif halts:
            found.append(mark._replace(told=name or tr("A stop")))
        elif place and (miles, place) not in standing:
            found.append(mark._replace(kind="place"))
    stops = {(mark.miles, mark.place) for mark in found}
    for (miles, place), each in standing.items():
        if (miles, place) not in stops:
            kind, when = _WAYSIDE_KINDS.get(each.kind, "site"), _when(known, place, each.name)
            told = f"{each.name} ({spot_words.PLACE_KINDS[each.kind]})" if each.kind else ""
            found.append(RoadMark(kind, miles, each.name, when, told, place=place, name=each.name))
    return sorted(found, key=lambda mark: float(mark.miles))


def _camps(plan: Itinerary) -> Iterator[RoadMark]:
    """Where each day's march ends. `camps.camps` would also work out each position, which costs far more."""
    for stretch in plan.stretches[:-1]:
        miles = stretch.done_before
        for night in range(stretch.first + 1, stretch.first + stretch.days + 1) if stretch.miles else ():
            miles += stretch.miles
            yield RoadMark("camp", miles, "", event_times.on_night(night), tr("Night {number}", number=night))


def _miles_from(campaign: Campaign, journey: Journey, done: Fraction, point: Point) -> Fraction | None:
    """The first milestone from `done` on at which the journey is at a point."""
    if legs.point(legs.position_after(journey, done)) in wayside.spots(campaign.gazetteer, point):
        return done
    return wayside.miles_to(campaign.gazetteer, replace(journey, done=done), point)


def _set_out(campaign: Campaign, group: Group, journey: Journey) -> int:
    """The date on which the journey began, as it was written then. `began` moves with a correction of the date."""
    return next((trip.first for trip in log.of(campaign, group).trips[-1:] if trip.under_way), journey.began or 0)


def _events(campaign: Campaign, group: Group, journey: Journey) -> Iterator[RoadMark]:
    for miles, event in road_events.on_route(campaign, journey):
        yield RoadMark("event", miles, event.label, event=event)
    for event in campaign.events if journey.began is not None else ():
        if event.point and event.day is None and event.done is not None:
            passed = _miles_from(campaign, journey, ZERO, event.point)
            if passed is not None and passed <= journey.done and event.done >= _set_out(campaign, group, journey):
                yield RoadMark("past event", passed, event.label, event=event)  # not shown


def _evenings(campaign: Campaign, plan: Itinerary) -> Iterator[RoadMark]:
    """The evenings' events, each where that day's march will end. One that waits at a point is shown there instead."""
    for day, event in event_days.coming(campaign) if any(event.evening for event in campaign.events) else ():
        if event.evening and not event.point and (stretch := plan.on(day - campaign.day)):
            yield RoadMark("event", stretch.done_before + stretch.miles, event.label, event=event)


def _encounters(campaign: Campaign, group: Group, plan: Itinerary) -> Iterator[RoadMark]:
    """One of the evening is marked where that day's march ends."""
    nights = _MOST_CAMPS if plan.nights is None else min(plan.nights, _MOST_CAMPS)
    for each in encounters.ahead(campaign, group, range(campaign.day, campaign.day + nights + 1)):
        if not each.dropped and (stretch := plan.on(each.day - campaign.day)):
            miles = stretch.done_before + stretch.miles if each.miles is None else each.miles
            yield RoadMark("encounter", miles, each.row.label, encounter=each)


def _groups(campaign: Campaign, group: Group, journey: Journey, plan: Itinerary) -> Iterator[RoadMark]:
    for other in campaign.groups:
        if other.id != group.id and (where := legs.position(other)):
            found = (_miles_from(campaign, journey, done, legs.point(where)) for done in (journey.done, ZERO))
            if (miles := next((each for each in found if each is not None), None)) is not None:
                yield RoadMark("group", miles, other.label)
    for meeting in meetings.coming(campaign):
        if group.id in (meeting.group, meeting.other):
            stretch = plan.on(meeting.day - campaign.day)
            miles = _miles_from(
                campaign, journey, stretch.done_before if stretch else legs.length(journey), legs.point(meeting.where)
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
        *_evenings(campaign, plan),
        *_encounters(campaign, group, plan),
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
    line = figures.labelled(milestone(units, mark.miles), mark.told or mark.label)
    # A meeting is told in a sentence, which has its own full stop.
    return line if mark.kind == "meeting" else f"{line}."


def describe(units: Units, found: list[RoadMark], slowed: list[BadWeather], done: Fraction) -> str:
    """The road in words. The places on the way come last. Of a long road, only the part just ahead is described."""
    main = [mark for mark in found if mark.kind not in _WAYSIDE]
    shown = [mark for mark in main if len(main) <= _MOST_DESCRIBED or mark.miles >= done][:_MOST_DESCRIBED]
    by_the_way = islice((mark for mark in found if mark.kind in _WAYSIDE), _MOST_WAYSIDE_DESCRIBED)
    span = units.pick(tr("Miles {first} to {last}: {weather}."), tr("Kilometres {first} to {last}: {weather}."))
    spans = (
        span.format(first=units.number(each.first), last=units.number(each.last), weather=each.label)
        for each in slowed[:_MOST_DESCRIBED]
    )
    return "\n".join((*(_line(units, mark) for mark in shown), *spans, *(_line(units, mark) for mark in by_the_way)))


def passing(campaign: Campaign, group: Group, miles: Fraction) -> str:
    """The day on which a milestone ahead is reached, with its weather. Empty if it never is."""
    plan, journey = forecast.itinerary(campaign, group), group.journey
    offset = plan.day_at(miles) if plan and journey and miles > journey.done else None
    if offset is None:
        return ""
    day = campaign.day + offset
    return " · ".join(filter(None, (situation.near_date(campaign, day), situation.weather(campaign, day))))


def _spot(campaign: Campaign, group: Group, miles: Fraction) -> str:
    return situation.position(campaign, legs.position_at(group, miles))


def tonight(campaign: Campaign, group: Group, *, brief: bool = False) -> str:
    """`Tonight: near Seven Spokes, Reikland`. Empty without a journey, or if the spot has no name."""
    miles = camps.tonight(campaign, group)
    where = None if miles is None else legs.position_at(group, miles)
    spot = (situation.brief_position if brief else situation.position)(campaign, where)
    return tr("Tonight: {spot}", spot=spot) if spot else ""


def pin_offer(campaign: Campaign, group: Group, miles: Fraction) -> str:
    """What a click on the open road would do, with the spot's name and date."""
    # Translators: the spot is such as "mile 50".
    offer = tr("Pin an event at {spot}", spot=campaign.units.mark(miles))
    return " · ".join(filter(None, (offer, _spot(campaign, group, miles), passing(campaign, group, miles))))


def named(found: Iterable[RoadMark]) -> str:
    """`Kutenholz (village) · The Wolf's Head (inn)`, in the order of the road."""
    return " · ".join(mark.told or mark.label for mark in sorted(found, key=lambda mark: mark.miles))


def explain(campaign: Campaign, group: Group, mark: RoadMark, others: Sequence[RoadMark] = ()) -> str:
    """`others` are the places that share the mark's marker."""
    if mark.encounter:
        hint = tr("Click to drop it, roll it again or make it an event of your own.")
        return "\n".join((encounter_words.describe(campaign, mark.encounter), hint))
    if mark.event:
        hint = tr("Click to edit the event.")
    elif not group.journey or mark.miles <= group.journey.done:
        hint = ""
    elif mark.place:
        hint = tr("Click to stop here for the night, pin an event or open the notes.")
    else:
        hint = tr("Click to pin an event here.")
    place = places.by_id(campaign.gazetteer).get(mark.place)
    spot = _spot(campaign, group, mark.miles) if mark.kind != "meeting" and not mark.place else ""
    day = "" if mark.kind in ("meeting", "group") else passing(campaign, group, mark.miles)
    lines = (
        _line(campaign.units, mark),
        " · ".join(filter(None, (day, "" if spot == mark.label else spot))),
        figures.shortened(place.notes, _MOST_NOTES) if place else "",
        tr("Close by: {places}", places=named(others)) if others else "",
        hint,
    )
    return "\n".join(filter(None, lines))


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
    pinned = road_events.on_route(campaign, journey) if journey and not group.secret else []
    reached = [event for miles, event in pinned if plan and plan.day_at(miles) == offset and event.halts]
    return [*reached, *schedule.due(campaign, campaign.day + offset)]
