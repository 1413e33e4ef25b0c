"""Stopping for the night at a place that lies on the road ahead."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.group import Group
from tracker.model.places import Point
from tracker.rules.map import gazetteer, wayside
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning


def why_not_stop(group: Group, miles: Fraction) -> str:
    journey = planning.under_way(group)
    if miles <= journey.done:
        return tr("That place is not on the road ahead.")
    if miles >= legs.length(journey):
        return tr("This is the destination.")
    staying = (end for leg, end in zip(journey.legs, legs.milestones(journey.legs), strict=True) if leg.stay)
    return tr("A stay is planned there already. Change it in Via.") if miles in staying else ""


def stop_for_the_night(tx: Transaction, group_id: int, place: int, miles: Fraction) -> None:
    """Make a stop of one night at the place, which is so many miles into the journey. The route stays as it is."""
    if why_not := why_not_stop(tx.group(group_id), miles):
        raise UserError(why_not)
    gazetteer.join(tx, place)
    journey = planning.under_way(tx.group(group_id))
    there = legs.point(legs.position_after(journey, miles))
    if there not in (Point(place), *wayside.points(tx.campaign.gazetteer, place)):
        raise UserError(tr("That place is not on the road ahead."))
    (*before, last), after = legs.split(replace(journey, done=miles))
    if not last.to_place:
        last, after = replace(last, last_place=place), (replace(after[0], first_place=place), *after[1:])
    planning.put_journey(tx, group_id, replace(journey, legs=(*before, replace(last, stop=True, stay=1), *after)))
