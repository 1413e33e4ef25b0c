"""The GM's own legs: adding, changing, ordering and removing them, and detours."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.changes import LegChanges
from tracker.model.journey import Journey, Leg, Legs
from tracker.model.places import Ground, Link
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing import rerouting, routes
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning

NEW_LEG = Leg("", Fraction(20))
DETOUR_MILES = Fraction(5)


def _leg(journey: Journey, index: int) -> Leg:
    if not 0 <= index < len(journey.legs):
        raise UserError(tr("That leg is no longer in the journey."))
    return journey.legs[index]


def _put(tx: Transaction, group_id: int, way: Sequence[Leg], done: Fraction | None = None) -> None:
    journey = planning.under_way(tx.group(group_id))
    way = (*way[:-1], legs.without_stop(way[-1]))
    to_group = journey.to_group if way[-1].ground == journey.legs[-1].ground else 0
    planning.put_journey(
        tx, group_id, replace(journey, legs=way, done=journey.done if done is None else done, to_group=to_group)
    )


def first_unbegun(journey: Journey) -> int:
    """The index of the first leg that the group has not set foot on."""
    index, gone = legs.into_leg(journey, journey.done)
    return index + bool(gone)


def add_leg(tx: Transaction, group_id: int, leg: Leg = NEW_LEG, index: int | None = None) -> None:
    """Insert a typed leg, by default at the end. The destination until then becomes a stop."""
    journey = tx.group(group_id).journey
    if not journey:
        planning.put_journey(tx, group_id, Journey((leg,)))
        return
    way, index = list(journey.legs), len(journey.legs) if index is None else index
    if not first_unbegun(journey) <= index <= len(way):
        raise UserError(tr("A leg can be inserted only on the road ahead."))
    if index == len(way) and way[-1].to_place:
        way[-1] = replace(way[-1], stop=True)
    way.insert(index, leg)
    _put(tx, group_id, way)


def detour(tx: Transaction, group_id: int) -> None:
    """Leave the road where the group is, halt some miles off, and come back to carry on."""
    group = tx.group(group_id)
    behind, ahead = legs.split(planning.under_way(group))
    here = legs.position(group)
    out = Leg(
        "",
        DETOUR_MILES,
        by=rerouting.in_use(group).land,
        start=here.place if here else 0,
        ground=Ground(typed=tx.next_id()),
    )
    _put(tx, group_id, (*behind, replace(out, stop=True), legs.backwards(out), *ahead))


def why_not_move(journey: Journey, index: int, by: int) -> str:
    if not first_unbegun(journey) <= min(index, index + by) <= max(index, index + by) < len(journey.legs):
        return tr("Only legs on the road ahead can change places.")
    if not (journey.legs[index].ground.typed or journey.legs[index + by].ground.typed):
        return tr("Routed legs follow the map. To change their order, change the stops in Via.")
    typed = [leg.ground for leg in journey.legs if leg.ground.typed]
    if any(typed.count(journey.legs[each].ground) > 1 for each in (index, index + by)):
        return tr("A detour comes back to the spot that it left, so its legs cannot change places with others.")
    swapped = replace(journey, legs=_swapped(journey.legs, index, by))
    if journey.done and not legs.same_spot(*(legs.position_after(each, each.done) for each in (journey, swapped))):
        return tr("The group stands where these legs begin, and changing their order would move it.")
    return ""


def _swapped(old: Legs, index: int, by: int) -> Legs:
    way = list(old)
    way[index], way[index + by] = way[index + by], way[index]
    return tuple(way)


def move_leg(tx: Transaction, group_id: int, index: int, by: int) -> None:
    """Swap a leg with the one before (-1) or after (1)."""
    journey = planning.under_way(tx.group(group_id))
    if reason := why_not_move(journey, index, by):
        raise UserError(reason)
    _put(tx, group_id, _swapped(journey.legs, index, by))


def name_end(tx: Transaction, group_id: int, index: int, text: str) -> None:
    """Say where a typed leg leads. A name that is new becomes a place."""
    journey = planning.under_way(tx.group(group_id))
    leg, place = _leg(journey, index), 0
    if not leg.ground.typed:
        raise UserError(tr("A routed leg leads where its link does. Change To or Via instead."))
    if text.strip():
        near = [
            end
            for each in reversed(journey.legs[: index + 1])
            for end in (each.end, each.start)
            if end and end != leg.end
        ]
        place = gazetteer.place_named(tx, text, near[0] if near else 0, leg.miles)

    def rename(other: Leg) -> Leg:
        if other.ground != leg.ground:
            return other
        same_way = (other.last > other.first) == (leg.last > leg.first)
        return replace(other, end=place) if same_way else replace(other, start=place)

    _put(tx, group_id, list(map(rename, journey.legs)))
    if leg.end != place:
        gazetteer.drop_if_unused(tx, leg.end)


def measure(tx: Transaction, ground: Ground, miles: Fraction) -> None:
    """Replace or confirm an estimate."""
    tx.campaign.units.check(miles)
    link = routes.links(tx.campaign.gazetteer).get(ground)
    if not link:
        raise UserError(tr("That link is no longer in the gazetteer."))
    gazetteer.put_link(tx, replace(link, miles=miles, estimate=False), link)


def _has_to_itself(campaign: Campaign, group_id: int, ground: Ground) -> bool:
    others = (leg for group in campaign.groups if group.id != group_id for leg in legs.all_of(group))
    used = {leg.ground for leg in others} | {event.point.ground for event in campaign.events if event.point}
    return ground not in used


def _resize(tx: Transaction, group_id: int, ground: Ground, miles: Fraction) -> None:
    """Give some ground a new length: a typed leg for everyone, and a link for this group and any that are with it.

    Groups keep their share of the way. One that has a typed leg to itself can pass nothing, so it keeps its miles.
    """
    campaign, group = tx.campaign, tx.group(group_id)
    here = legs.position(group)
    with_it = partial(wayside.same_spot, campaign.gazetteer, here)
    chosen = [g for g in campaign.groups if ground.typed or g is group or with_it(legs.position(g))]
    for each in legs.rewritten(chosen, lambda leg: legs.with_length(leg, miles) if leg.ground == ground else leg):
        tx.change_group(each.id, journey=each.journey, position=each.position)
    if ground.typed and _has_to_itself(campaign, group_id, ground):
        old, way = planning.under_way(group), planning.under_way(tx.group(group_id)).legs
        current, gone = legs.into_leg(old, old.done)
        if way[current].miles < gone:
            raise UserError(
                tr("The distance already done on this leg is {distance}.", distance=campaign.units.long(gone))
            )
        _put(tx, group_id, way, sum((leg.miles for leg in way[:current]), gone))


def edit_leg(tx: Transaction, /, group_id: int, index: int, **changes: Unpack[LegChanges]) -> None:
    """New miles for an estimate correct its link, and those for a detour's way out apply to its way back."""
    old = _leg(planning.under_way(tx.group(group_id)), index)
    miles, link = changes.pop("miles", old.miles), routes.links(tx.campaign.gazetteer).get(old.ground)
    tx.campaign.units.check(miles)
    if changes.get("stay"):
        changes["stop"] = True
    elif changes.get("stop") is False:
        changes["stay"] = 0
    if miles != old.miles:
        length = miles / abs(old.last - old.first)
        if link and link.estimate:
            measure(tx, old.ground, length)
        else:
            _resize(tx, group_id, old.ground, length)
    way = list(planning.under_way(tx.group(group_id)).legs)
    way[index] = replace(way[index], **changes)
    _put(tx, group_id, way)


def remove_leg(tx: Transaction, group_id: int, index: int) -> None:
    """Removing half of a detour that is not yet begun removes the other half too."""
    journey = planning.under_way(tx.group(group_id))
    leg, unbegun = _leg(journey, index), first_unbegun(journey)
    alike = [n for n, other in enumerate(journey.legs) if leg.ground.typed and other.ground == leg.ground]
    unwanted = alike if alike and alike[0] >= unbegun else [index]
    if len(unwanted) == len(journey.legs):
        planning.abandon(tx, group_id)
    else:
        current, gone = legs.into_leg(journey, journey.done)
        lost = leg.miles if index < current else gone if index == current else 0
        kept = legs.joined(other for n, other in enumerate(journey.legs) if n not in unwanted)
        _put(tx, group_id, kept, journey.done - lost)
    for place in (leg.end, leg.start) if leg.ground.typed else ():
        gazetteer.drop_if_unused(tx, place)


def add_joined(tx: Transaction, text: str, origin: int, miles: Fraction) -> int:
    """Join a place, new or without a measured way to the origin, by a road of so many miles. Returns its id."""
    tx.campaign.units.check(miles)
    place = gazetteer.place_named(tx, text, by_id(tx.campaign.gazetteer.places, origin).id, miles)
    known, link = tx.campaign.gazetteer, Link(origin, place, "road", miles)
    old = routes.links(known).get(link.ground)
    if place != origin and not (old and old.estimate) and routes.connected(known, origin, place):
        raise gazetteer.already_there(places.by_id(known)[place])
    gazetteer.put_link(tx, link)
    return place
