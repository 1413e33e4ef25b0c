"""Other ways to make the journey, each a whole campaign so that it is forecast like the real one."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.definitions import Transport
from tracker.model.journey import Journey, Leg
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, marching, planning, routes

PUSHING = Fraction(12)


class Way(NamedTuple):
    """A plan, and whom it has carried. `name` is empty for the current one."""

    name: str
    journey: Journey
    carried: tuple[int, ...] = ()

    def applied(self, campaign: Campaign) -> Campaign:
        if not self.name:
            return campaign
        characters = tuple(
            replace(character, travels="carried") if character.id in self.carried else character
            for character in campaign.characters
        )
        return replace(campaign, journey=self.journey, characters=characters)


def adopt(tx: Transaction, way: Way) -> None:
    chosen = way.applied(tx.campaign)
    tx.set(journey=chosen.journey, characters=chosen.characters)


def compare(campaign: Campaign) -> list[Way]:
    """The current plan first, then each alternative that differs from it."""
    journey = campaign.journey
    if not journey:
        return []
    found = {(journey, tuple[int, ...]()): Way("", journey)}
    for way in (*_efforts(campaign, journey), *_means(campaign, journey)):
        found.setdefault((way.journey, way.carried), way)
    return list(found.values())


def _efforts(campaign: Campaign, journey: Journey) -> Iterator[Way]:
    if journey.hours < PUSHING:
        yield Way(f"Pushing on, {PUSHING} h a day", replace(journey, hours=PUSHING))
    leg = marching.legs_ahead(journey)[0]
    parties = forecast.parties(campaign.rules, campaign.party)
    pace = marching.pace_on(campaign, parties[0], leg)
    rates = {morning: marching.pace_on(campaign, party, leg).rate for morning, party in parties.items()}
    if 0 < (days := max(rates, key=rates.__getitem__)) < limits.DAYS:
        yield Way(f"Rest {numbers.count(days, 'day')} first", replace(journey, rest_days=days))
    if 0 < len(pace.slowest) < sum(member.travels != "carried" for member in parties[0]):
        names = [campaign.character(who).name for who in pace.slowest]
        yield Way(f"Carry {' and '.join(names) if len(names) < 3 else 'the slowest'}", journey, pace.slowest)


def _means(campaign: Campaign, journey: Journey) -> Iterator[Way]:
    index, gone = marching.into_leg(journey, journey.done)
    first = journey.legs[index]
    if gone == first.miles:
        return
    ahead = (replace(first, miles=first.miles - gone, skipped=first.skipped + gone), *journey.legs[index + 1 :])
    # The miles behind the party stay in the journey, so its progress and its rations carry on.
    behind = (*journey.legs[:index], *([replace(first, miles=gone, start=0, end=0)] if gone else []))
    for transport in (None, *(transport for transport in campaign.rules.transports if transport.available)):
        legs = _remaining(campaign, ahead, planning.stops_ahead(campaign), transport)
        if legs and legs != ahead and len(behind + legs) <= limits.LEGS:
            yield Way(transport.name if transport else "On foot", replace(journey, legs=behind + legs, rest_days=0))


def _remaining(
    campaign: Campaign, ahead: tuple[Leg, ...], stops: tuple[int, ...], transport: Transport | None
) -> tuple[Leg, ...]:
    """The fastest legs from where the party is, by a transport or their own means. Empty if there are none."""
    if not stops:
        # Legs of the GM's own: the same ground, with the transport wherever it can go.
        kind, by = (transport.kind, transport.id) if transport else ("", 0)
        return tuple(
            replace(leg, by=by) if kind == "flyer" or (leg.going == "river") == (kind == "boat") else leg
            for leg in ahead
        )
    planned = {_ground(leg): leg for leg in ahead}
    with suppress(UserError):
        legs = planning.fastest(campaign, stops, transport)
        return tuple(_as_planned(campaign, leg, planned.get(_ground(leg), leg)) for leg in legs)
    return ()


def _ground(leg: Leg) -> tuple[int, int, bool, Fraction]:
    return leg.start, leg.end, leg.going == "river", leg.skipped


def _as_planned(campaign: Campaign, leg: Leg, planned: Leg) -> Leg:
    """Keep the GM's changes to a leg, unless the plan took another link: the trail where this is the road."""
    link = (planned.going, planned.miles)
    if link != (leg.going, leg.miles) and link in routes.links_between(campaign.gazetteer, leg.start, leg.end):
        return leg
    return replace(planned, by=leg.by, stop=leg.stop)
