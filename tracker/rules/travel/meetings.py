"""When and where two groups meet. The real day and the forecast both ask `_on_the_day`."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Ground
from tracker.rules.travel import forecast, legs, movement
from tracker.rules.travel.forecast import Itinerary
from tracker.rules.travel.marching import March

# Meetings are forecast this many days ahead.
HORIZON = 400
_SLACK = 1e-9


class Meeting(NamedTuple):
    """`group` is the one that overtakes, or that finds the other standing still. `day` is a date."""

    day: int
    hour: Fraction
    group: int
    other: int
    how: Literal["overtakes", "meets", "finds"]
    where: Position


class Path(NamedTuple):
    """A group's day: its march along a journey, if it makes one, and where it stands afterwards."""

    group: int
    end: Position
    journey: Journey | None = None
    march: March | None = None

    def at(self, time: Fraction) -> tuple[Position, Fraction]:
        """Where it is at a time in `movement.worth`, and the share of that ground that it covers in an hour."""
        for run in self.march.runs if self.march else ():
            if self.journey and time < run.until:
                leg = self.journey.legs[run.leg]
                where = legs.position_after(self.journey, run.done - run.rate * (run.until - time))
                return where, run.rate * (leg.last - leg.first) / leg.miles
        return self.end, ZERO


def _on_the_day(first: Path, second: Path, day: int, since: Fraction) -> Iterator[Meeting]:
    """Each time after the hour `since` when the two, having been apart, are at one point."""
    start = movement.worth(since)
    turns = {run.until for each in (first, second) if each.march for run in each.march.runs if run.until > start}
    for early, late in pairwise([start, *sorted(turns)]):
        # Between two turns both keep one speed, so the middle tells all.
        middle = (early + late) / 2
        (here, speed), (there, other_speed) = first.at(middle), second.at(middle)
        a, b = legs.point(here), legs.point(there)
        if a == b and speed == other_speed:
            continue
        alongside = bool(a.ground) and a.ground == b.ground
        time = middle + (b.share - a.share) / (speed - other_speed) if alongside and speed != other_speed else late
        if not early < time < late:
            time = late
            if legs.point(first.at(late)[0]) != legs.point(second.at(late)[0]):
                continue
        how: Literal["overtakes", "meets", "finds"] = "meets"
        if not (speed and other_speed):
            how = "finds"
        elif alongside and (speed > 0) == (other_speed > 0):
            how = "overtakes"
        mover, other = (second, first) if how != "meets" and abs(other_speed) > abs(speed) else (first, second)
        yield Meeting(day, movement.hours_for(time), mover.group, other.group, how, mover.at(time)[0])


class _Footprint(NamedTuple):
    """A day's path in rough numbers: the shares of each ground that it covers, and the places that it touches.

    `until` is when it stops, if it keeps one speed on one ground from dawn.
    """

    shares: dict[Ground | int, tuple[float, float]]
    until: float | None = None


def _standing(where: Position) -> _Footprint:
    point = legs.point(where)
    return _Footprint({point.ground or point.place: (float(point.share), float(point.share))}, 0)


def _covered(journey: Journey, march: March, done: Fraction, days: int, from_dawn: bool) -> list[_Footprint]:
    """The footprints of a march from `done` miles, and of the like days after it."""
    run, ends = march.runs[0], legs.milestones(journey.legs)
    if march.done == done:
        return [_standing(legs.position_after(journey, done))] * days
    if run.done == ends[run.leg]:
        touched = [journey.legs[each.leg] for each in march.runs]
        return [_Footprint({key: (0, 1) for leg in touched for key in (leg.ground, leg.start, leg.end) if key})]
    leg = journey.legs[run.leg]
    per_mile = float(leg.last - leg.first) / float(leg.miles)
    share, step = float(leg.last) - per_mile * float(ends[run.leg] - done), per_mile * float(run.done - done)
    until = float(run.until) if from_dawn else None
    return [_Footprint({leg.ground: (share + step * n, share + step * (n + 1))}, until) for n in range(days)]


@lru_cache(maxsize=64)
def _footprints(journey: Journey, plan: Itinerary) -> list[_Footprint]:
    found: list[_Footprint] = []
    for stretch in plan.stretches:
        if (days := min(stretch.days, HORIZON - len(found))) <= 0:
            break
        if stretch.march:
            found += _covered(journey, stretch.march, stretch.done_before, days, stretch.first > 0)
        else:
            found += [_standing(legs.position_after(journey, stretch.done_before))] * days
    return found


def _may_meet(first: _Footprint, second: _Footprint) -> bool:
    for key, (a, b) in first.shares.items():
        if key in second.shares:
            c, d = second.shares[key]
            if first.until is None or second.until is None:
                if min(a, b) <= max(c, d) + _SLACK and min(c, d) <= max(a, b) + _SLACK:
                    return True
                continue
            # The gap changes evenly from dawn until the first stops, and again until the second does.
            turn = min(first.until, second.until)
            gaps = a - c, b - d, a + (b - a) * turn / (first.until or 1) - c - (d - c) * turn / (second.until or 1)
            return bool(first.until or second.until) and min(gaps) <= _SLACK and max(gaps) >= -_SLACK
    return False


class _Course(NamedTuple):
    """A group's coming days, and the footprint of all those after them."""

    group: Group
    plan: Itinerary | None
    days: list[_Footprint]
    end: Position
    after: _Footprint

    def path(self, day: int) -> Path:
        journey, stretch = self.group.journey, self.plan.on(day) if self.plan else None
        if not journey or not stretch:
            return Path(self.group.id, self.end)
        return Path(
            self.group.id, legs.position_after(journey, stretch.done_before + stretch.miles), journey, stretch.march
        )


def _course(campaign: Campaign, group: Group) -> _Course | None:
    plan = forecast.itinerary(campaign, group)
    if plan and group.journey:
        end = legs.destination(group.journey)
        return _Course(group, plan, _footprints(group.journey, plan), end, _standing(end))
    return _Course(group, None, [], group.position, _standing(group.position)) if group.position else None


def _between(campaign: Campaign, first: _Course, second: _Course) -> Iterator[Meeting]:
    if first.days == second.days and first.group.journey == second.group.journey:
        return
    for day in range(max(len(first.days), len(second.days))):
        a = first.days[day] if day < len(first.days) else first.after
        b = second.days[day] if day < len(second.days) else second.after
        if _may_meet(a, b):
            yield from _on_the_day(
                first.path(day), second.path(day), campaign.day + day, ZERO if day else campaign.hour
            )


def _soonest_first(found: Iterable[Meeting]) -> list[Meeting]:
    return sorted(found, key=lambda meeting: meeting[:2])


@lru_cache(maxsize=8)
def coming(campaign: Campaign) -> list[Meeting]:
    """Every meeting that the forecasts lead to. The result is shared: do not change it."""
    courses = [_course(campaign, group) for group in campaign.groups] if len(campaign.groups) > 1 else []
    return _soonest_first(m for pair in combinations(filter(None, courses), 2) for m in _between(campaign, *pair))


def first_of(campaign: Campaign, group: Group) -> list[Meeting]:
    """The group's first meeting with each of the others. It may have another plan than the campaign's."""
    others = [other for other in campaign.groups if other.id != group.id]
    own = _course(campaign, group) if others else None
    courses = filter(None, (_course(campaign, other) for other in others))
    return _soonest_first(filter(None, (next(_between(campaign, own, each), None) for each in courses if own)))


def today(campaign: Campaign, marches: dict[int, March]) -> list[Meeting]:
    """The meetings in the rest of today, if the groups with these ids make these marches and the others stand."""
    paths = []
    for group in campaign.groups if marches and len(campaign.groups) > 1 else ():
        if (journey := group.journey) and (march := marches.get(group.id)):
            path = Path(group.id, legs.position_after(journey, march.done), journey, march)
            paths.append((path, _covered(journey, march, journey.done, 1, not campaign.hour)[0]))
        elif where := legs.position(group):
            paths.append((Path(group.id, where), _standing(where)))
    pairs = ((first, second) for (first, a), (second, b) in combinations(paths, 2) if _may_meet(a, b))
    return [meeting for pair in pairs for meeting in _on_the_day(*pair, campaign.day, campaign.hour)]
