"""A group's days in floats, to find quickly the few moments at which it may meet another."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tracker.model.group import Group
from tracker.model.journey import Journey, Leg, Legs, Position
from tracker.model.numbers import rough
from tracker.model.places import Ground, Point
from tracker.rules.travel import legs
from tracker.rules.travel.marching import March

_SLACK = 1e-9

# Some ground and a share of it, or a place and 0.
Spot = tuple[Ground | int, float]


class Sweep(NamedTuple):
    """A part of a day at one speed on one ground or in one place. Time is counted in `movement.effective_hours`.

    Its share of the ground is `origin + speed * time`. `run` is its index in the march, or None while standing.
    """

    start: float
    until: float
    ground: Ground | int
    origin: float
    speed: float
    end: Spot
    run: int | None = None

    def spot(self, time: float) -> Spot:
        return self.end if time == self.until else (self.ground, self.origin + self.speed * time)


class Track(NamedTuple):
    """One day: its sweeps in order, and all the ground and places that they touch."""

    sweeps: tuple[Sweep, ...]
    touched: set[Ground | int]


def _spot(where: Position) -> Spot:
    point = legs.point(where)
    return point.ground or point.place, float(point.share)


def _waiting(spot: Spot, since: float) -> Sweep:
    return Sweep(since, math.inf, spot[0], spot[1], 0.0, spot)


def standing(where: Position | None) -> Track:
    """A group that the GM has not placed meets nobody."""
    if not where:
        return Track((), set())
    spot = _spot(where)
    return Track((_waiting(spot, 0.0),), {spot[0]})


def _end(leg: Leg, following: Leg | None) -> Spot:
    if leg.to_place:
        return leg.to_place, 0.0
    return _spot(legs.junction(leg, following) if following else legs.position_on(leg, leg.miles))


@lru_cache(maxsize=64)
def _scales(way: Legs) -> list[tuple[float, float, Spot]]:
    """Each leg's `legs.scale`, and the spot where it ends."""
    found = []
    for leg, following, miles in zip(way, (*way[1:], None), legs.milestones(way), strict=True):
        last = rough(leg.last)
        per_mile = (last - rough(leg.first)) / rough(leg.miles)
        found.append((last - per_mile * rough(miles), per_mile, _end(leg, following)))
    return found


def on_links(track: Track, standing: Mapping[int, tuple[Point, ...]]) -> Track:
    """The track, with a group that waits in a place that stands on links also waiting on each of those."""
    last = track.sweeps[-1] if track.sweeps else None
    if not last or not isinstance(last.ground, int) or not (spots := standing.get(last.ground)):
        return track
    waits = [_waiting((spot.ground, float(spot.share)), last.start) for spot in spots if spot.ground]
    return Track((*track.sweeps, *waits), track.touched | {each.ground for each in waits})


def marched(group: Group, journey: Journey, march: March, since: float, days: int = 1) -> list[Track]:
    """The tracks of a march that covers some miles from a time of day, and of the identical days after it."""
    scales, sweeps, touched = _scales(journey.legs), [], set[Ground | int]()
    for index, run in enumerate(march.runs):
        if (until := rough(run.until)) > since and (rate := rough(run.rate)):
            ground, (origin, per_mile, end) = journey.legs[run.leg].ground, scales[run.leg]
            share, speed = origin + per_mile * rough(run.done), per_mile * rate
            if not march.end and index == len(march.runs) - 1:
                end = ground, share
            elif ground.typed and march.end == "arrival" and index == len(march.runs) - 1:
                end = _spot(legs.end_of(group, journey))
            sweeps.append(Sweep(since, until, ground, share - speed * until, speed, end, index))
            touched.update((ground, end[0]))
            since = until
    if not sweeps:
        # The march is too short to measure in floats.
        return [standing(legs.position_after(journey, march.done))] * days
    found = [Track((*sweeps, _waiting(sweeps[-1].end, since)), touched)]
    for day in range(1, days):
        # Identical days lie within one leg, so each is a single sweep.
        _, until, key, origin, speed, _, _ = sweeps[0]
        end = key, origin + speed * until * (day + 1)
        sweep = Sweep(0.0, until, key, origin + speed * until * day, speed, end, 0)
        found.append(Track((sweep, _waiting(end, until)), touched))
    return found


def near_misses(first: Track, second: Track) -> list[tuple[int | None, int | None]]:
    """The runs, in order of time, in which the two are at about one point without having kept together."""
    found = (
        (a.run, b.run)
        for a in first.sweeps
        for b in second.sweeps
        if a.start < b.until and b.start < a.until and (a.speed or b.speed) and _come_close(a, b)
    )
    return list(dict.fromkeys(found))


def _come_close(a: Sweep, b: Sweep) -> bool:
    early, late = max(a.start, b.start), min(a.until, b.until)
    if a.ground == b.ground:
        gap, gain = a.origin - b.origin, a.speed - b.speed
        before, after = gap + gain * early, gap + gain * late
        return bool(gain) and (before * after <= 0 or abs(after) <= _SLACK or abs(before) <= _SLACK)
    (here, share), (there, other_share) = a.spot(late), b.spot(late)
    return here == there and abs(share - other_share) <= _SLACK
