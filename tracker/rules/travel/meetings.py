"""When and where two groups meet. The real day and the forecast both ask `_on_the_day`."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations, repeat
from typing import Literal, NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Ground, Point
from tracker.rules.map import places
from tracker.rules.travel import forecast, legs, movement, tracks
from tracker.rules.travel.forecast import Itinerary
from tracker.rules.travel.marching import March
from tracker.rules.travel.movement import ALL_DAY
from tracker.rules.travel.tracks import Track

# Meetings are forecast this many days ahead.
HORIZON = 400

How = Literal["overtakes", "meets", "finds"]


class Meeting(NamedTuple):
    """`group` is the one that overtakes, or that finds the other standing still. `day` is a date."""

    day: int
    hour: Fraction
    group: int
    other: int
    how: How
    where: Position


# Each place that a group may wait in and that stands on links, with its spots on them.
_Standing = tuple[tuple[int, tuple[Point, ...]], ...]


@lru_cache(maxsize=64)
def _standing(gazetteer: Gazetteer, group: Group) -> _Standing:
    known = places.by_id(gazetteer)
    return tuple((place, known[place].on) for place in sorted(legs.places_on(group)) if known[place].on)


class _Line(NamedTuple):
    """A time at one speed, counted in effective hours. The share of the ground is `origin + speed * time`."""

    start: Fraction
    until: Fraction
    ground: Ground | None
    origin: Fraction
    speed: Fraction


class _Day(NamedTuple):
    """A group's day: the march that it makes, if any, and the journey's miles done by its end."""

    group: Group
    march: March | None
    done: Fraction
    standing: _Standing

    def at(self, time: Fraction, run: int | None) -> Position | None:
        if run is None or not self.march:
            return legs.position_at(self.group, self.done)
        _, until, done, rate, _ = self.march.runs[run]
        return legs.position_at(self.group, done - rate * (until - time))

    def ground(self, run: int | None) -> Ground | None:
        journey = self.group.journey
        return journey.legs[self.march.runs[run].leg].ground if journey and self.march and run is not None else None

    def line(self, run: int | None, since: Fraction, passing: Ground | None) -> _Line:
        """That of one run of the march, or with None of standing still after it while another is `passing`."""
        journey, runs = self.group.journey, self.march.runs if self.march else ()
        if run is None or not journey:
            where = legs.position_at(self.group, self.done)
            point, stopped = legs.point(where or Position()), [each.until for each in runs if each.rate]
            point = next((at for at in dict(self.standing).get(point.place, ()) if at.ground == passing), point)
            return _Line(stopped[-1] if stopped else since, ALL_DAY, point.ground, point.share, ZERO)
        index, until, done, rate, _ = runs[run]
        origin, per_mile = legs.scale(journey.legs, index)
        speed, start = rate * per_mile, runs[run - 1].until if run else since
        return _Line(start, until, journey.legs[index].ground, origin + per_mile * done - speed * until, speed)


def _on_the_day(
    first: _Day, second: _Day, runs: Iterable[tuple[int | None, int | None]], day: int, hour: Fraction
) -> Iterator[Meeting]:
    """Each time after an hour, within these pairs of runs, when the two come to one point from apart."""
    since = movement.effective_hours(hour) if hour else hour
    for run, other_run in runs:
        a, b = first.line(run, since, second.ground(other_run)), second.line(other_run, since, first.ground(run))
        early, time = max(a.start, b.start), min(a.until, b.until)
        alongside = bool(a.ground) and a.ground == b.ground
        if alongside:
            if a.speed == b.speed or not early < (crossing := (b.origin - a.origin) / (a.speed - b.speed)) <= time:
                continue
            time = crossing
        how = _how(a.speed, b.speed, alongside)
        mover, other = (first, run), (second, other_run)
        if how != "meets" and abs(b.speed) > abs(a.speed):
            mover, other = other, mover
        where = mover[0].at(time, mover[1])
        if where and (alongside or legs.same_spot(where, other[0].at(time, other[1]))):
            yield Meeting(day, movement.hours_for(time), mover[0].group.id, other[0].group.id, how, where)


def _how(speed: Fraction, other_speed: Fraction, alongside: bool) -> How:
    if not (speed and other_speed):
        return "finds"
    return "overtakes" if alongside and (speed > 0) == (other_speed > 0) else "meets"


class _Course:
    """A group's tracks from today on. The last stands for all the days after it as well."""

    def __init__(self, group: Group, plan: Itinerary | None, found: list[Track], standing: _Standing) -> None:
        self.group, self.plan, self.standing = group, plan, standing
        self.tracks = [tracks.on_links(track, dict(standing)) for track in found] if standing else found

    def on(self, day: int) -> _Day:
        if self.plan and (stretch := self.plan.on(day)):
            moved = stretch.march if stretch.miles else None
            return _Day(self.group, moved, moved.done if moved else stretch.done_before, self.standing)
        return _Day(self.group, None, legs.length(self.group.journey) if self.group.journey else ZERO, self.standing)


def _course(campaign: Campaign, group: Group) -> _Course:
    return _shared_course(group, forecast.basis(campaign, group), campaign.hour, _standing(campaign.gazetteer, group))


@lru_cache(maxsize=64)
def _shared_course(group: Group, basis: forecast.Basis | None, hour: Fraction, standing: _Standing) -> _Course:
    """One object for as long as the group's forecast holds, so that a change to another group costs it nothing."""
    journey, plan, found = group.journey, basis and forecast.plot(*basis), list[Track]()
    if not journey or not plan:
        return _Course(group, None, [tracks.standing(group.position)], standing)
    for stretch in plan.stretches:
        if (days := min(stretch.days, HORIZON - len(found))) <= 0:
            break
        if stretch.march and stretch.miles:
            since = 0.0 if stretch.first else float(movement.effective_hours(hour))
            found += tracks.marched(group, journey, stretch.march, since, days)
        else:
            found += [tracks.standing(legs.position_at(group, stretch.done_before))] * days
    return _Course(group, plan, [*found, tracks.standing(legs.end_of(group, journey))], standing)


def _between(first: _Course, second: _Course, date: int, now: Fraction) -> Iterator[Meeting]:
    days = max(len(first.tracks), len(second.tracks)) - 1
    both = (chain(course.tracks, repeat(course.tracks[-1])) for course in (first, second))
    for day, a, b in zip(range(days), *both, strict=False):
        if not a.touched.isdisjoint(b.touched) and (runs := tracks.near_misses(a, b)):
            yield from _on_the_day(first.on(day), second.on(day), runs, date + day, ZERO if day else now)


@lru_cache(maxsize=128)
def _all_between(first: _Course, second: _Course, date: int, now: Fraction) -> list[Meeting]:
    return list(_between(first, second, date, now))


def _soonest_first(found: Iterable[Meeting]) -> list[Meeting]:
    return sorted(found, key=lambda meeting: meeting[:2])


@lru_cache(maxsize=8)
def coming(campaign: Campaign) -> list[Meeting]:
    """Every meeting that the forecasts lead to. The result is shared: do not change it."""
    courses = [_course(campaign, group) for group in campaign.groups] if len(campaign.groups) > 1 else []
    pairs = combinations(courses, 2)
    return _soonest_first(m for pair in pairs for m in _all_between(*pair, campaign.day, campaign.hour))


def between(campaign: Campaign, group: Group, other: Group) -> Iterator[Meeting]:
    """Their meetings, soonest first. Either may have another plan than the campaign's."""
    return _between(_course(campaign, group), _course(campaign, other), campaign.day, campaign.hour)


@lru_cache(maxsize=64)
def first_of(campaign: Campaign, group: Group) -> list[Meeting]:
    """The group's first meeting with each of the others. It may have another plan than the campaign's.

    The result is shared: do not change it.
    """
    firsts = (next(between(campaign, group, other), None) for other in campaign.groups if other.id != group.id)
    return _soonest_first(filter(None, firsts))


def today(campaign: Campaign, marches: dict[int, March]) -> list[Meeting]:
    """The meetings in the rest of today, if the groups with these ids make these marches and the others stand."""
    days, since, found = [], float(movement.effective_hours(campaign.hour)), list[Meeting]()
    for group in campaign.groups if marches and len(campaign.groups) > 1 else ():
        journey, march = group.journey, marches.get(group.id)
        standing = _standing(campaign.gazetteer, group)
        if journey and march and march.done != journey.done:
            day, track = _Day(group, march, march.done, standing), tracks.marched(group, journey, march, since)[0]
        else:
            day = _Day(group, None, journey.done if journey else ZERO, standing)
            track = tracks.standing(legs.position(group))
        days.append((day, tracks.on_links(track, dict(standing))))
    for (first, a), (second, b) in combinations(days, 2):
        if not a.touched.isdisjoint(b.touched):
            found += _on_the_day(first, second, tracks.near_misses(a, b), campaign.day, campaign.hour)
    return found
