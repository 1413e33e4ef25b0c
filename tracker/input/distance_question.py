"""The question of how far away a place is, asked when From, To or Via names a place that no road is known to reach."""

from fractions import Fraction
from typing import NamedTuple

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journey import Journey, Position
from tracker.model.numbers import ZERO
from tracker.rules.actions import transact
from tracker.rules.map import gazetteer, places, standing
from tracker.rules.map.places import UnknownPlace
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.transaction import Action, Transaction
from tracker.rules.travel import leg_editing, legs


class DistanceQuestion(NamedTuple):
    """`origin` is the place to measure from, if one suggests itself. A `new` place is not even in the index.

    A new stop in Via has the next stop that it lies `toward`, on the route of the `group` with this id.
    """

    place: str
    origin: str
    new: bool
    toward: str = ""
    group: int = 0


def nearest_name(campaign: Campaign, where: Position | None) -> str:
    """The place at a position, or at the nearer end of its leg."""
    ends = [where.place] if where else []
    if where and (leg := where.leg):
        ends = [leg.start, leg.end] if 2 * where.gone < leg.miles else [leg.end, leg.start]
    return next((places.label(campaign.gazetteer, end) for end in ends if end), "")


def raised_by(error: UserError) -> DistanceQuestion | None:
    return DistanceQuestion(error.place, error.origin, new=False) if isinstance(error, MilesNeeded) else None


def _add_on_the_road(tx: Transaction, question: DistanceQuestion, origin: int, miles: Fraction) -> bool:
    """Whether the place could be put between the origin and the next stop. Nothing stands on a typed leg."""
    toward = gazetteer.resolve(tx, question.toward)
    try:
        road = Journey(standing.planned_road(tx.campaign, question.group, origin, toward))
    except UserError:
        return False
    if miles >= legs.length(road) or road.legs[legs.leg_at(road, miles)].ground.typed:
        return False
    standing.add(tx, question.place, road.legs, miles)
    return True


def answer(
    tx: Transaction, question: DistanceQuestion, origin: str, distance: str, plan: Action, on_the_road: bool = False
) -> None:
    """Add the place, on the way to the next stop or with its own road, and make the plan if no question is left.

    With neither origin nor distance a new place has no road yet, and the first journey to or from it asks for one.
    """
    if question.new and not origin.strip() and not distance.strip():
        gazetteer.place_named(tx, question.place, 0, ZERO)
    elif not origin.strip():
        raise UserError(tr("Name a place to measure from."))
    else:
        miles, start = tx.campaign.units.read(distance), gazetteer.resolve(tx, origin)
        if not (on_the_road and question.toward and _add_on_the_road(tx, question, start, miles)):
            leg_editing.add_joined(tx, question.place, start, miles)
    try:
        transact(tx.campaign, plan)
    except (UnknownPlace, MilesNeeded):
        return
    plan(tx)
