"""Making and changing a group's plan: where it is, where it is going, and at what pace."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import limits, numbers
from tracker.model.base import UserError, by_id
from tracker.model.changes import JourneyChanges, TodayChanges
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg, Legs, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Ground
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop, Transports
from tracker.rules.story import road_events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, marching, trails


def under_way(group: Group) -> Journey:
    if not group.journey:
        raise UserError(marching.NO_JOURNEY)
    return group.journey


def _chained(tx: Transaction, start: Position | None, way: Iterable[Leg]) -> Legs:
    """The legs, each new typed one with its own ground, and each starting at the place where the last one ends."""
    found, place = [], start.place if start else None
    for leg in way:
        ground = Ground(typed=tx.next_id()) if leg.ground == Ground() else leg.ground
        begins = leg.start
        if leg.first.denominator == 1 and place is not None:
            begins = place or (ground.b if leg.first else ground.a)
        found.append(replace(leg, ground=ground, start=begins))
        place = leg.to_place
    return tuple(found)


def put_journey(tx: Transaction, group_id: int, journey: Journey) -> None:
    """Give the group this journey, from where it stands, and the gazetteer any estimate or wayside place it uses."""
    if len(journey.legs) > limits.LEGS:
        raise UserError(
            tr_count(
                "That way has {count} leg, and a journey holds at most {limit}.",
                "That way has {count} legs, and a journey holds at most {limit}.",
                len(journey.legs),
                limit=limits.LEGS,
            )
        )
    group = tx.group(group_id)
    for place in dict.fromkeys(end for leg in journey.legs for end in (leg.first_place, leg.last_place) if end):
        gazetteer.join(tx, place)
    gazetteer.add_estimates(tx, journey.legs)
    start = None if journey.done else legs.position(group)
    chained = _chained(tx, start, journey.legs)
    tx.change_group(group_id, journey=replace(journey, legs=chained), position=start or group.position)


def end_journey(tx: Transaction, group_id: int) -> None:
    tx.change_group(group_id, position=legs.position(tx.group(group_id)), journey=None)


def set_out(tx: Transaction, group_id: int, journey: Journey) -> None:
    """Begin a journey, in place of any under way."""
    end_journey(tx, group_id)
    put_journey(tx, group_id, journey)


def with_legs_ahead(journey: Journey, ahead: Sequence[Leg]) -> Journey:
    """The miles behind the group stay in the journey, so its progress and its rations carry on."""
    return replace(journey, legs=legs.joined((*legs.split(journey)[0], *ahead)))


def route(tx: Transaction, group_id: int, stops: Sequence[Stop], by: int | None = None) -> None:
    """Go from where the group is through these stops to the last, by the means in use or by this transport."""
    campaign, group = tx.campaign, tx.group(group_id)
    for stop in stops:
        numbers.within(stop.nights, tr("The nights of a stay"), 0, limits.DAYS)
        if stop.where.place and not wayside.as_shipped(campaign.gazetteer, stop.where.place):
            by_id(campaign.gazetteer.places, stop.where.place)
    if by is None:
        means = rerouting.as_planned(campaign, group)
    else:
        transports = Transports.of_id(tx.rules, by)
        means = rerouting.by_transport(campaign, group, transports)
    ahead, old = rerouting.through(campaign, group, stops, means, keep=by is None), group.journey
    journey = with_legs_ahead(old, ahead) if old else Journey(ahead)
    same_goal = old and legs.same_spot(legs.end_of(group, old), stops[-1].where)
    put_journey(tx, group_id, journey if same_goal else replace(journey, to_group=0))


def head_for(tx: Transaction, group_id: int, goal: Position) -> None:
    """Change the destination, keeping the stops on the way."""
    stops = rerouting.stops_ahead(tx.group(group_id))
    if not stops or not legs.same_spot(stops[-1].where, goal):
        route(tx, group_id, [*(stop for stop in stops[:-1] if not legs.same_spot(stop.where, goal)), Stop(goal)])
    elif (journey := under_way(tx.group(group_id))).to_group:
        tx.change_group(group_id, journey=replace(journey, to_group=0))


def go_by(tx: Transaction, group_id: int, via: Sequence[Stop]) -> None:
    """Change the stops on the way, keeping the destination."""
    stops = rerouting.stops_ahead(tx.group(group_id))
    if via and not stops:
        raise UserError(tr("Choose the destination first."))
    if tuple(via) != stops[:-1]:
        route(tx, group_id, (*via, stops[-1]))


def locate(tx: Transaction, group_id: int, place: int) -> None:
    """Put the group in a place. A journey is planned afresh from there, unless it is all typed legs not yet begun."""
    group, here = tx.group(group_id), Position(place)
    name, old = by_id(tx.campaign.gazetteer.places, place).name, group.journey
    if legs.position(group) == here:
        return
    tx.change_group(group_id, position=here, journey=None)
    if old and all(leg.ground.typed for leg in old.legs):
        if not old.done:
            put_journey(tx, group_id, old)
    elif old and legs.destination(old) != here:
        stops = [stop for stop in rerouting.stops_ahead(group) if stop.where != here]
        # Leaving this place out of a tour that went there and back puts a stop next to itself.
        stops = [next(alike) for _, alike in groupby(stops, lambda stop: legs.point(stop.where))]
        ahead = rerouting.afresh(tx.campaign, group, here, stops)
        put_journey(tx, group_id, replace(old, legs=ahead, done=ZERO))
    tx.log(
        "correction",
        0,
        name,
        why="located" if legs.position(group) else "placed",
        place=place,
        group=group_id,
        private=True,
    )
    road_events.note_passed_over(tx, group)


def adjust(tx: Transaction, /, group_id: int, **changes: Unpack[JourneyChanges]) -> None:
    """Change the hours a day, the percentage off or the days of rest."""
    tx.change_group(group_id, journey=replace(under_way(tx.group(group_id)), **changes))


def adjust_today(tx: Transaction, /, group_id: int, **changes: Unpack[TodayChanges]) -> None:
    tx.change_group(group_id, today=replace(tx.group(group_id).today, **changes))


def rest_first(tx: Transaction, group_id: int, days: int) -> None:
    """Rest so many whole days before going on. Today is not one of them once it is evening."""
    spent = bool(days) and marching.is_evening(tx.campaign, tx.group(group_id))
    adjust(tx, group_id, rest_days=min(days + spent, limits.DAYS))


def why_not_leave(group: Group) -> str:
    if not group.journey:
        return marching.NO_JOURNEY
    return "" if group.journey.rest_days or group.today.stopped else tr("Nobody is resting or stopped for the night.")


def leave_at_once(tx: Transaction, group_id: int) -> None:
    """Set out today after all, with the hours that are left."""
    adjust_today(tx, group_id, stopped=False)
    adjust(tx, group_id, rest_days=0)


def correct_miles(tx: Transaction, group_id: int, done: Fraction) -> None:
    group = tx.group(group_id)
    journey = under_way(group)
    if done > legs.length(journey):
        raise UserError(
            tr("The journey is only {distance} long.", distance=tx.campaign.units.long(legs.length(journey)))
        )
    if done < 0:
        raise UserError(tr("The distance done cannot be below 0."))
    if done != journey.done:
        adjust(tx, group_id, done=done)
        tx.log("correction", why="miles", numbers=(float(journey.done), float(done)), group=group_id, private=True)
        road_events.note_passed_over(tx, group)


def abandon(tx: Transaction, group_id: int) -> None:
    journey = under_way(tx.group(group_id))
    if journey.done:
        known, end = tx.campaign.gazetteer, legs.destination(journey)
        hidden = wayside.is_hidden(known, end.place) or trails.is_secret(tx.campaign, tx.group(group_id))
        goal = "" if hidden else places.name_at(known, end)
        tx.log("abandoned", 0, goal, miles=float(journey.done), group=group_id)
    end_journey(tx, group_id)


def set_rations(tx: Transaction, group_id: int, rations: int | None) -> None:
    """The rations carried, or None to stop counting them."""
    tx.change_group(group_id, rations=rations)


def change_means(tx: Transaction, group_id: int, by: int) -> None:
    """Make the rest of the journey by a transport, or with 0 by the travellers' own means, along its quickest way."""
    campaign, group = tx.campaign, tx.group(group_id)
    journey, transports = under_way(group), Transports.of_id(tx.rules, by)
    means = rerouting.by_transport(campaign, group, transports)
    ahead = rerouting.by_other_means(campaign, group, legs.split(journey)[1], transports, means)
    put_journey(tx, group_id, with_legs_ahead(journey, ahead))
