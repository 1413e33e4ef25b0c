"""Making and changing the plan for a journey."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, get_args

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Transport
from tracker.model.journey import Going, Journey, Leg, Position
from tracker.rules.transaction import Transaction
from tracker.rules.travel import marching, movement, routes
from tracker.rules.travel.routes import Means

NEW_LEG = Leg("", Fraction(20))


def under_way(campaign: Campaign) -> Journey:
    if not campaign.journey:
        raise UserError(marching.NO_JOURNEY)
    return campaign.journey


def set_out(tx: Transaction, journey: Journey) -> None:
    """Begin a journey, in place of any under way."""
    marching.end_journey(tx)
    tx.set(journey=journey)


def _start(campaign: Campaign) -> Position:
    if start := marching.position(campaign):
        return start
    raise UserError("Say where the party starts from.")


def _boat_in_use(campaign: Campaign) -> int:
    """A party in mid-river keeps its boat as far as the next place, whatever it takes from there."""
    journey = campaign.journey
    if journey and _start(campaign).going == "river":
        return marching.legs_ahead(journey)[0].by
    return 0


def route(tx: Transaction, stops: Sequence[int], *, take_boat: bool = False) -> None:
    """Take the shortest way overland from where the party is, through these places to the last.

    With `take_boat`, an available boat is used where no way overland exists.
    """
    campaign = tx.campaign
    means = routes.SHORTEST._replace(by_water=_boat_in_use(campaign))
    try:
        legs = routes.plan(campaign.gazetteer, _start(campaign), stops, means)
    except UserError:
        boat = next((t for t in campaign.rules.transports if t.kind == "boat" and t.available), None)
        if not (take_boat and boat):
            raise
        legs = routes.plan(campaign.gazetteer, _start(campaign), stops, Means(1, 1, 1, 0, boat.id))
    old = campaign.journey
    set_out(tx, Journey(legs, hours=old.hours, reduce=old.reduce) if old else Journey(legs))


def fastest(campaign: Campaign, stops: Sequence[int], transport: Transport | None) -> tuple[Leg, ...]:
    """The quickest legs at today's pace. A boat keeps to the water if it can, and else walks the gaps."""
    party, start = marching.travellers(campaign), _start(campaign)
    on_land = None if transport and transport.kind == "boat" else transport
    standard, hampered, river = (movement.pace(party, going, on_land).rate for going in get_args(Going))
    slower = float(standard / hampered) if hampered else 2
    by = transport.id if transport else 0
    if not transport or on_land:
        means = Means(1, slower, bool(river), by, by if river else _boat_in_use(campaign))
        return routes.plan(campaign.gazetteer, start, stops, means)
    walked = float(transport.speed / (standard or 1))
    try:
        return routes.plan(campaign.gazetteer, start, stops, Means(river=1, by_water=by, to_the_quay=walked))
    except UserError:
        return routes.plan(campaign.gazetteer, start, stops, Means(walked, walked * slower, 1, 0, by))


def stops_ahead(campaign: Campaign) -> tuple[int, ...]:
    """The places still to be visited, ending with the destination. Empty unless the gazetteer has the way."""
    ahead = marching.legs_ahead(campaign.journey) if campaign.journey else ()
    if not ahead or not all(leg.start for leg in ahead):
        return ()
    return (*(leg.end for leg in ahead[:-1] if leg.stop), ahead[-1].end)


def head_for(tx: Transaction, goal: int) -> None:
    """Change the destination, keeping the stops on the way."""
    stops = stops_ahead(tx.campaign)
    if goal not in stops[-1:]:
        route(tx, [*(stop for stop in stops[:-1] if stop != goal), goal], take_boat=True)


def go_by(tx: Transaction, via: tuple[int, ...]) -> None:
    """Change the stops on the way, keeping the destination."""
    stops = stops_ahead(tx.campaign)
    if via and not stops:
        raise UserError("Choose the destination first.")
    if via != stops[:-1]:
        route(tx, (*via, stops[-1]), take_boat=True)


def locate(tx: Transaction, place: int) -> None:
    """Put the party in a place. A journey from the gazetteer is planned afresh from there."""
    campaign, old = tx.campaign, tx.campaign.journey
    name = by_id(campaign.gazetteer.places, place).name
    if marching.position(campaign) == Position(place):
        return
    stops = stops_ahead(campaign)
    tx.set(location=Position(place), journey=None if stops or marching.on_the_road(campaign) else old)
    if old and stops and stops[-1] != place:
        # Leaving this place out of a tour that went there and back puts a stop next to itself.
        route(tx, [stop for stop, _ in groupby(stop for stop in stops if stop != place)], take_boat=True)
        adjust(tx, hours=old.hours, reduce=old.reduce, rest_days=old.rest_days)
    if marching.position(campaign):
        tx.correct(f"The party is in {name}")


def adjust(tx: Transaction, /, **changes: Any) -> None:
    """Change the hours a day, the percentage off or the days of rest."""
    tx.set(journey=replace(under_way(tx.campaign), **changes))


def adjust_today(tx: Transaction, /, **changes: Any) -> None:
    tx.set(today=replace(tx.campaign.today, **changes))


def why_not_leave(campaign: Campaign) -> str:
    if not campaign.journey:
        return marching.NO_JOURNEY
    waiting = campaign.journey.rest_days or campaign.today.arrived
    return "" if waiting else "The party is not resting or stopped for the night."


def leave_at_once(tx: Transaction) -> None:
    """Set out today after all, with the hours that are left."""
    adjust_today(tx, arrived=False)
    adjust(tx, rest_days=0)


def add_leg(tx: Transaction, leg: Leg = NEW_LEG) -> None:
    journey = tx.campaign.journey
    tx.set(journey=replace(journey, legs=(*journey.legs, leg)) if journey else Journey((leg,)))


def _leg(journey: Journey, index: int) -> Leg:
    if not 0 <= index < len(journey.legs):
        raise UserError("That leg is no longer in the journey.")
    return journey.legs[index]


def edit_leg(tx: Transaction, /, index: int, **changes: Any) -> None:
    journey = under_way(tx.campaign)
    leg = replace(_leg(journey, index), **changes)
    numbers.within(leg.miles, "Miles", 0, limits.MILES, above=True)
    current, gone = marching.into_leg(journey, journey.done)
    if index == current and leg.miles < gone:
        raise UserError(f"{numbers.count(gone, 'mile')} of this leg are done already.")
    # A leg behind the party keeps it where it is, however long the leg turns out to have been.
    done = journey.done + (leg.miles - journey.legs[index].miles if index < current else 0)
    adjust(tx, legs=(*journey.legs[:index], leg, *journey.legs[index + 1 :]), done=done)


def remove_leg(tx: Transaction, index: int) -> None:
    journey = under_way(tx.campaign)
    leg = _leg(journey, index)
    if len(journey.legs) == 1:
        abandon(tx)
        return
    current, gone = marching.into_leg(journey, journey.done)
    lost = leg.miles if index < current else gone if index == current else 0
    adjust(tx, legs=journey.legs[:index] + journey.legs[index + 1 :], done=journey.done - lost)


def correct_miles(tx: Transaction, done: Fraction) -> None:
    journey = under_way(tx.campaign)
    if done > marching.length(journey):
        raise UserError(f"The journey is only {numbers.count(marching.length(journey), 'mile')} long.")
    if done < 0:
        raise UserError("The miles done cannot be below 0.")
    if done != journey.done:
        adjust(tx, done=done)
        tx.correct(f"Miles done: {numbers.show(journey.done)} → {numbers.show(done)}")


def abandon(tx: Transaction) -> None:
    journey = under_way(tx.campaign)
    if journey.done:
        tx.log("abandoned", 0, marching.destination(tx.campaign, journey), miles=float(journey.done))
    marching.end_journey(tx)


def set_rations(tx: Transaction, rations: int | None) -> None:
    """The rations carried, or None to stop counting them."""
    tx.set(rations=rations)
