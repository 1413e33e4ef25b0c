"""The question of how far away a place is, asked when From, To or Via names a place that no road is known to reach."""

from typing import NamedTuple

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journey import Position
from tracker.model.numbers import ZERO
from tracker.rules.map import gazetteer, places
from tracker.rules.map.places import UnknownPlace
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.transaction import Action, Transaction, transact
from tracker.rules.travel import leg_editing


class DistanceQuestion(NamedTuple):
    """`origin` is the place to measure from, if one suggests itself. A `new` place is not even in the index."""

    place: str
    origin: str
    new: bool


def nearest_name(campaign: Campaign, where: Position | None) -> str:
    """The place at a position, or at the nearer end of its leg."""
    ends = [where.place] if where else []
    if where and (leg := where.leg):
        ends = [leg.start, leg.end] if 2 * where.gone < leg.miles else [leg.end, leg.start]
    return next((places.label(campaign.gazetteer, end) for end in ends if end), "")


def raised_by(error: UserError, origin: str) -> DistanceQuestion | None:
    if isinstance(error, MilesNeeded):
        return DistanceQuestion(error.place, error.origin, new=False)
    return DistanceQuestion(error.name, origin, new=True) if isinstance(error, UnknownPlace) else None


def answer(tx: Transaction, question: DistanceQuestion, origin: str, distance: str, plan: Action) -> None:
    """Add the place and its road, then make the plan, unless that raises another question.

    With neither origin nor distance a new place has no road yet, and the first journey to or from it asks for one.
    """
    if question.new and not origin.strip() and not distance.strip():
        gazetteer.place_named(tx, question.place, 0, ZERO)
    elif not origin.strip():
        raise UserError(tr("Name a place to measure from."))
    else:
        miles = tx.campaign.units.read(distance)
        leg_editing.add_joined(tx, question.place, gazetteer.resolve(tx, origin), miles)
    try:
        transact(tx.campaign, plan)
    except (UnknownPlace, MilesNeeded):
        return
    plan(tx)
