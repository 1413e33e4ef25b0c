"""What is drawn over the places and links: the groups, where they have been, and what lies ahead."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tracker.language import tr
from tracker.mapping import geometry
from tracker.mapping.geometry import Course, Site
from tracker.mapping.grounds import Grounds, grounds_of
from tracker.mapping.lines import MapPoint
from tracker.mapping.symbols import MapMark
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journey import Leg, Legs
from tracker.model.places import Gazetteer, Ground, LinkKind
from tracker.rules.map import wayside
from tracker.rules.routing import routes
from tracker.rules.story import event_days, road_events
from tracker.rules.travel import camps, legs, log, meetings
from tracker.rules.travel.camps import Camp
from tracker.rules.travel.meetings import Meeting
from tracker.text import figures, situation
from tracker.text.calendar import dates, event_times
from tracker.text.travel import map_words, meetings_ahead

# The trail shows so many of each group's latest visits, so that it stays legible and cheap to draw.
TRAIL = 300
# Old visits are dropped in batches, because each change to the trail repaints the map's tiles.
_DROPPED_AT_ONCE = 50
_MOST_MEETINGS = 6


class Pin(NamedTuple):
    """A mark, with the words beside it."""

    at: MapPoint
    mark: MapMark
    label: str
    subject: Group | Camp | Event | Meeting


class Route(NamedTuple):
    """`typed` are the courses, behind and ahead, that have no link under them."""

    mark: MapMark
    ahead: tuple[Course, ...]
    typed: tuple[Course, ...]


class Overlay(NamedTuple):
    """The chosen group comes first in `groups` and `routes`. `camps`, `goal`, `places` and `focus` are its alone.

    `trail` is that of earlier journeys, and `behind` that of the present ones.
    `places` has the destination first, then where it stands, then those between. `focus` is what to keep in view.
    `wayside` has the places that stand on any group's route.
    """

    groups: tuple[Pin, ...] = ()
    routes: tuple[Route, ...] = ()
    trail: tuple[Course, ...] = ()
    behind: tuple[Course, ...] = ()
    camps: tuple[Pin, ...] = ()
    pins: tuple[Pin, ...] = ()
    places: tuple[Site, ...] = ()
    goal: MapPoint | None = None
    focus: tuple[MapPoint, ...] = ()
    wayside: tuple[Site, ...] = ()


def _courses(grounds: Grounds, route: Iterable[Leg]) -> tuple[Course, ...]:
    return tuple(filter(None, map(grounds.course, route)))


def _trail(gazetteer: Gazetteer, steps: tuple[tuple[int, int, str], ...]) -> tuple[Course, ...]:
    """Where the log names no kind of link, the first that joins the two places stands for it."""
    land, links, found = geometry.land(gazetteer), routes.links(gazetteer), []
    for a, b, by in steps:
        if a in land.sites and b in land.sites:
            kinds = (kind for kind in map_words.LINK_KINDS if (kind == by if by else Ground(a, b, kind) in links))
            kind: LinkKind = next(kinds, "trail")
            found.append(geometry.course(land.way_between(a, b, kind)))
    return tuple(found)


def _earlier(campaign: Campaign, group: Group, behind: Sequence[Leg]) -> tuple[Course, ...]:
    """The trail from place to place, read from the log. The present journey is left out, as its legs are drawn."""
    visits = log.of(campaign, group).visits
    first = max(0, len(visits) - TRAIL) // _DROPPED_AT_ONCE * _DROPPED_AT_ONCE
    steps = [(a.place, b.place, b.by) for a, b in pairwise(visits[first:]) if b.arrived is not None]
    for leg in reversed(behind):
        if steps and steps[-1][:2] == (leg.start, leg.end):
            steps.pop()
    return _trail(campaign.gazetteer, tuple(sorted({(min(a, b), max(a, b), by) for a, b, by in steps if a != b})))


def _pins(campaign: Campaign, grounds: Grounds) -> Iterator[Pin]:
    for meeting in meetings.coming(campaign)[:_MOST_MEETINGS]:
        if at := grounds.position(meeting.where):
            yield Pin(at, "meeting", tr("Meeting, {date}", date=dates.short(meeting.day)), meeting)
    for event in (*road_events.waiting(campaign), *(event for _, event in event_days.coming(campaign))):
        if event.point and (at := grounds.spot(event.point)):
            yield Pin(at, "event", event.label, event)


def _camps(campaign: Campaign, group: Group, grounds: Grounds) -> Iterator[Pin]:
    for camp in camps.camps(campaign, group):
        if at := grounds.position(camp.where):
            yield Pin(at, "camp", str(camp.first) if camp.first == camp.last else f"{camp.first}–{camp.last}", camp)


def sites_of(gazetteer: Gazetteer, passed: Iterable[wayside.Wayside]) -> tuple[Site, ...]:
    land = geometry.land(gazetteer)
    found = ((land.on_the_way(each.id), each) for each in {each.id: each for each in passed}.values())
    return tuple(Site(*at, each.name, geometry.kind_of(each.kind), each.id) for at, each in found if at)


@lru_cache(maxsize=4)
def _wayside(gazetteer: Gazetteer, journeys: tuple[Legs, ...]) -> tuple[Site, ...]:
    return sites_of(gazetteer, (each for route in journeys for _, each in wayside.along(gazetteer, route)))


def mark_of(campaign: Campaign, group: Group) -> MapMark:
    return "rival" if group.secret else "party" if group is campaign.groups[0] else "group"


@lru_cache(maxsize=8)
def build(campaign: Campaign, chosen: Group) -> Overlay:
    grounds, known = grounds_of(campaign), geometry.land(campaign.gazetteer).sites
    tokens, planned, trail, gone = list[Pin](), list[Route](), list[Course](), list[Course]()
    for group in sorted(campaign.groups, key=lambda group: group.id != chosen.id):
        mark = mark_of(campaign, group)
        behind, ahead = legs.split(group.journey) if group.journey else ((), ())
        if (where := legs.position(group)) and (at := grounds.position(where)):
            tokens.append(Pin(at, mark, group.label if len(campaign.groups) > 1 else "", group))
        typed = (leg for leg in (*behind, *ahead) if leg.ground.typed)
        planned.append(Route(mark, _courses(grounds, ahead), _courses(grounds, typed)))
        trail += _earlier(campaign, group, behind)
        gone += _courses(grounds, behind)
    route, where = chosen.journey.legs if chosen.journey else (), legs.position(chosen)
    ends = (*(leg.to_place for leg in route[-1:]), where.place if where else 0)
    named = dict.fromkeys((*ends, *(end for leg in route for end in (leg.start, leg.end))))
    earlier = dict.fromkeys(trail)
    return Overlay(
        tuple(tokens),
        tuple(planned),
        tuple(earlier),
        tuple(course for course in dict.fromkeys(gone) if course not in earlier),
        tuple(_camps(campaign, chosen, grounds)),
        tuple(_pins(campaign, grounds)),
        tuple(known[place] for place in named if place),
        grounds.position(legs.destination(chosen.journey)) if chosen.journey else None,
        (*(at for course in _courses(grounds, route) for at in course.outline), *(token.at for token in tokens)),
        _wayside(campaign.gazetteer, tuple(group.journey.legs for group in campaign.groups if group.journey)),
    )


def explain(campaign: Campaign, chosen: Group, pin: Pin) -> str:
    match subject := pin.subject:
        case Group():
            return whereabouts(campaign, subject)
        case Camp():
            return map_words.camp(campaign, subject)
        case Event():
            return figures.labelled(subject.name, event_times.describe(campaign, chosen, subject))
    return meetings_ahead.meeting(campaign, subject)


def whereabouts(campaign: Campaign, group: Group) -> str:
    where = situation.place(campaign, group)
    return figures.labelled(group.label, where) if where else tr("{group}: off the map", group=group.label)
