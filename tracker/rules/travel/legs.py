"""Measuring along a journey's legs: where so many miles lead, and how far it is to a point."""

from bisect import bisect_right
from collections.abc import Callable, Container, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg, Legs, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Point

_AGAINST: dict[int, Literal[-1, 0, 1]] = {-1: 1, 0: 0, 1: -1}


@lru_cache(maxsize=128)
def milestones(legs: Legs) -> tuple[Fraction, ...]:
    """The miles from the start to the end of each leg."""
    return tuple(accumulate(leg.miles for leg in legs))


def length(journey: Journey) -> Fraction:
    return milestones(journey.legs)[-1]


def leg_at(journey: Journey, done: Fraction) -> int:
    return min(bisect_right(milestones(journey.legs), done), len(journey.legs) - 1)


def ahead(journey: Journey) -> Legs:
    """The leg that the group is on, and those after it."""
    return journey.legs[leg_at(journey, journey.done) :]


def into_leg(journey: Journey, done: Fraction) -> tuple[int, Fraction]:
    """The leg reached after so many miles, and the miles gone of it."""
    index = leg_at(journey, done)
    return index, done - milestones(journey.legs)[index] + journey.legs[index].miles


def share_at(leg: Leg, gone: Fraction) -> Fraction:
    return leg.first + (leg.last - leg.first) * gone / leg.miles


def scale(legs: Legs, index: int) -> tuple[Fraction, Fraction]:
    """Offset and slope that turn miles from the journey's start into a share of one leg's ground."""
    leg = legs[index]
    per_mile = (leg.last - leg.first) / leg.miles
    return leg.last - per_mile * milestones(legs)[index], per_mile


def without_stop(leg: Leg) -> Leg:
    return replace(leg, stop=False, stay=0) if leg.stop or leg.stay else leg


def going_by(leg: Leg, transport: int) -> Leg:
    return leg if leg.by == transport else replace(leg, by=transport)


def _standing_at(leg: Leg, share: Fraction) -> int:
    """The place in the middle of a link where the leg begins or ends, if that is at this share."""
    return leg.first_place if share == leg.first else leg.last_place if share == leg.last else 0


def part(leg: Leg, first: Fraction, last: Fraction) -> Leg:
    """The same ground and going between two other shares, which may turn the leg round."""
    if (first, last) == (leg.first, leg.last):
        return without_stop(leg)
    turned = (last, first) == (leg.first, leg.last)
    miles = leg.miles if turned else leg.miles * abs((last - first) / (leg.last - leg.first))
    if leg.first_place or leg.last_place:
        leg = replace(leg, first_place=_standing_at(leg, first), last_place=_standing_at(leg, last))
    if turned or (last > first) != (leg.last > leg.first):
        leg = replace(leg, name="", start=leg.end, end=leg.start, current=_AGAINST[leg.current])
    return replace(leg, first=first, last=last, miles=miles, stop=False, stay=0)


def whole(leg: Leg) -> Leg:
    forward = leg.last > leg.first
    return part(leg, Fraction(not forward), Fraction(forward))


def backwards(leg: Leg) -> Leg:
    return part(leg, leg.last, leg.first)


@lru_cache(maxsize=16)
def split(journey: Journey) -> tuple[Legs, Legs]:
    """The legs behind the group and those ahead, with the one that it is on cut in two."""
    index, gone = into_leg(journey, journey.done)
    leg = journey.legs[index]
    if not gone or gone == leg.miles:
        return journey.legs[: index + bool(gone)], journey.legs[index + bool(gone) :]
    share = share_at(leg, gone)
    rest = replace(leg, first=share, first_place=0, miles=leg.miles - gone)
    return (*journey.legs[:index], part(leg, leg.first, share)), (rest, *journey.legs[index + 1 :])


def cut(leg: Leg, share: Fraction, place: int) -> Legs:
    """The leg in two parts that meet in a place standing at this share. It stays whole if it does not pass there."""
    if share == leg.last:
        return (replace(leg, last_place=place),)
    if not min(leg.first, leg.last) < share < max(leg.first, leg.last):
        return (leg,)
    before = replace(part(leg, leg.first, share), last_place=place)
    return before, replace(leg, first=share, first_place=place, miles=leg.miles - before.miles)


def without_places(leg: Leg, unwanted: Container[int]) -> Leg:
    """The leg with these places left out where it names them."""
    named = {name: 0 for name in ("start", "end", "first_place", "last_place") if getattr(leg, name) in unwanted}
    return replace(leg, **named) if named else leg


def _continues(before: Leg, leg: Leg) -> bool:
    return before.last == leg.first and not before.stop and whole(before) == whole(leg)


def joined(legs: Iterable[Leg]) -> Legs:
    """The legs, with two parts of one made whole again if nothing else tells them apart."""
    found: list[Leg] = []
    for leg in legs:
        before = found[-1] if found else None
        if before and before.ground == leg.ground and _continues(before, leg):
            found[-1] = replace(leg, first=before.first, first_place=before.first_place, miles=before.miles + leg.miles)
        else:
            found.append(leg)
    return tuple(found)


def position_on(leg: Leg, gone: Fraction) -> Position:
    if place := leg.from_place if not gone else leg.to_place if gone == leg.miles else 0:
        return Position(place)
    if leg.first.denominator == leg.last.denominator == 1:
        return Position(0, without_stop(leg), gone)
    full = whole(leg)
    return Position(0, full, abs(share_at(leg, gone) - full.first) * full.miles)


def junction(leg: Leg, following: Leg) -> Position:
    """Where one leg gives way to the next: a place, else a spot part of the way along either, else the first's end.

    So a detour leaves from, and comes back to, the very spot on the road where others may be waiting. The start
    of a typed leg belongs to the ground that it leaves from.
    """
    if place := leg.to_place or following.from_place:
        return Position(place)
    back_at_start = leg.ground.typed and not leg.last and following.ground != leg.ground
    if back_at_start or (leg.last.denominator == 1 and following.first.denominator != 1):
        return position_on(following, ZERO)
    return position_on(leg, leg.miles)


def position_after(journey: Journey, done: Fraction) -> Position:
    index, gone = into_leg(journey, done)
    leg = journey.legs[index]
    return junction(journey.legs[index - 1], leg) if index and not gone else position_on(leg, gone)


def _extended(trail: Legs, leg: Leg) -> Legs:
    """The trail once a leg has been travelled. It starts again on the map, and going back along it shortens it."""
    if leg.from_place or not leg.ground.typed:
        trail = ()
    if not trail or (trail[-1].ground, trail[-1].last) != (leg.ground, leg.first):
        return (*trail[1 - limits.LEGS :], replace(leg, name="", stop=False, stay=0))
    *earlier, last = trail
    return tuple(earlier) if last.first == leg.last else (*earlier, part(last, last.first, leg.last))


@lru_cache(maxsize=32)
def _trails(start: Position | None, way: Legs) -> list[Legs]:
    """The trail at the start of each leg."""
    trail = start.trail if start else ()
    if start and start.leg and start.gone and not trail:
        trail = _extended((), part(start.leg, start.leg.first, share_at(start.leg, start.gone)))
    return list(accumulate(way[:-1], _extended, initial=trail))


def with_trail(where: Position, group: Group, done: Fraction) -> Position:
    """A position so many miles into the group's journey, which can be found again once the journey is over."""
    if not (group.journey and where.leg and where.leg.ground.typed):
        return where
    index, gone = into_leg(group.journey, done)
    leg, trail = group.journey.legs[index], _trails(group.position, group.journey.legs)[index]
    if gone:
        trail = _extended(trail, part(leg, leg.first, share_at(leg, gone)))
    if done == length(group.journey) and not leg.last and trail and trail[-1].ground != leg.ground:
        # Back at the start of a typed leg is on the ground that it leaves from.
        where = position_on(trail[-1], trail[-1].miles)
    # A trail of one leg says nothing that the position's own leg does not.
    return replace(where, trail=trail) if len(trail) > 1 else where


@lru_cache(maxsize=128)
def position(group: Group) -> Position | None:
    """Where the group is, if the GM has said."""
    journey = group.journey
    if not journey or not (journey.done or journey.legs[0].from_place or journey.legs[0].first):
        return group.position
    return with_trail(position_after(journey, journey.done), group, journey.done)


def position_at(group: Group, done: Fraction) -> Position | None:
    """Where the group is after so many miles of its journey."""
    journey = group.journey
    if not journey or done == journey.done:
        return position(group)
    return end_of(group, journey) if done == length(journey) else position_after(journey, done)


def destination(journey: Journey) -> Position:
    return position_on(journey.legs[-1], journey.legs[-1].miles)


def end_of(group: Group, journey: Journey) -> Position:
    """Where the group will stand when it arrives."""
    return with_trail(destination(journey), group, length(journey))


def point(where: Position) -> Point:
    """The same for everyone who stands there, whichever way they face."""
    return Point(0, where.leg.ground, share_at(where.leg, where.gone)) if where.leg else Point(where.place)


def same_spot(here: Position | None, there: Position | None) -> bool:
    """Whether both are known and at the same point, however each was reached."""
    return here is not None and there is not None and point(here) == point(there)


def miles_to(journey: Journey, wanted: Point) -> Fraction | None:
    """The miles from the journey's start at which it next reaches a point, if it does."""
    ends = milestones(journey.legs)
    for index in range(leg_at(journey, journey.done), len(ends)):
        leg, left = journey.legs[index], ZERO
        if wanted.ground:
            if wanted.ground != leg.ground or not min(leg.first, leg.last) <= wanted.share <= max(leg.first, leg.last):
                continue
            left = leg.miles * (leg.last - wanted.share) / (leg.last - leg.first)
        elif leg.to_place != wanted.place:
            continue
        if ends[index] - left > journey.done:
            return ends[index] - left
    return None


def all_of(group: Group) -> Legs:
    """The legs of the group's journey, and those of its position."""
    where = group.position
    return (*(group.journey.legs if group.journey else ()), *((where.leg, *where.trail) if where and where.leg else ()))


def places_on(group: Group) -> set[int]:
    """The places that the group's position and journey touch."""
    where = group.position
    ends = {end for leg in all_of(group) for end in (leg.start, leg.end, leg.ground.a, leg.ground.b)}
    ends.update(end for leg in all_of(group) for end in (leg.first_place, leg.last_place))
    return (ends | {where.place if where else 0}) - {0}


def rewritten(groups: Iterable[Group], change: Callable[[Leg], Leg]) -> tuple[Group, ...]:
    """The groups with a change made to every leg that they are on or will travel.

    If it changes a leg's miles, whoever is on that leg stays the same share of the way along it.
    """

    def rewrite_journey(journey: Journey) -> Journey:
        way = tuple(map(change, journey.legs))
        if way == journey.legs:
            return journey
        index, gone = into_leg(journey, journey.done)
        gone *= way[index].miles / journey.legs[index].miles
        return replace(journey, legs=way, done=sum((leg.miles for leg in way[:index]), gone))

    return tuple(
        replace(
            group,
            journey=group.journey and rewrite_journey(group.journey),
            position=group.position and rewritten_position(group.position, change),
        )
        for group in groups
    )


def rewritten_position(where: Position, change: Callable[[Leg], Leg]) -> Position:
    if not where.leg:
        return where
    leg, trail = change(where.leg), tuple(map(change, where.trail))
    return replace(where, leg=leg, gone=where.gone * leg.miles / where.leg.miles, trail=trail)


def with_length(leg: Leg, miles: Fraction) -> Leg:
    """The same part of its ground, if all of that ground is so many miles long."""
    return replace(leg, miles=miles * abs(leg.last - leg.first))


def on_the_road(group: Group) -> bool:
    """Whether the group would sleep on the road tonight if it went no further."""
    if group.journey and group.journey.done:
        return True
    where = position(group)
    # The unnamed end of a typed leg is an arrival like any other.
    return bool(where and where.leg and where.gone < where.leg.miles)
