"""Other ways to make a journey. Each is forecast just as the real one is."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Legs
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Transports
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, legs, marching, planning, trails

PUSHING = Fraction(12)
_MOST_RIDES = 8


class Way(NamedTuple):
    """A plan. `transport` is that of a way by other `means`, or 0 for the travellers' own."""

    kind: Literal["current", "push", "rest", "ride", "carry", "means", "best"]
    journey: Journey
    transport: int = 0

    def applied(self, group: Group) -> Group:
        return group if self.kind == "current" else replace(group, journey=self.journey)


def adopt(tx: Transaction, group_id: int, way: Way) -> None:
    if planning.under_way(tx.group(group_id)).done != way.journey.done:
        raise UserError(tr("The group has moved on since that way was worked out."))
    planning.put_journey(tx, group_id, way.journey)


@lru_cache(maxsize=8)
def compare(campaign: Campaign, group: Group) -> list[Way]:
    """The current plan first, then each single change, then the best combination if it beats them all.

    The result is shared: do not change it.
    """
    journey = group.journey
    if not journey:
        return []
    found = {journey: Way("current", journey)}
    for way in (*_efforts(campaign, group, journey), *_means(campaign, group, journey)):
        found.setdefault(way.journey, way)
    if best := _best(campaign, group, journey, min(_nights(campaign, group, other) for other in found)):
        found[best] = Way("best", best)
    return [_to_the_meeting(campaign, group, way) for way in found.values()]


def _to_the_meeting(campaign: Campaign, group: Group, way: Way) -> Way:
    """At another pace, a follower meets the group that it follows somewhere else."""
    return way._replace(journey=trails.fitted(campaign, way.applied(group)) or way.journey)


def _nights(campaign: Campaign, group: Group, journey: Journey) -> float:
    nights = forecast.nights_to_go(campaign, group if journey is group.journey else replace(group, journey=journey))
    return math.inf if nights is None else nights


def _with_carrying(campaign: Campaign, group: Group, journey: Journey) -> Journey:
    """The journey with the slowest walkers carried, if there are others to carry them and it is faster today."""
    given, party = marching.conditions(campaign), marching.travellers(campaign, group)
    walked = [leg for leg in legs.ahead(journey) if not leg.by]
    slowest = marching.pace_on(given, party, walked[0]).slowest if walked else ()
    animals = {character.id for character in campaign.members(group) if character.animal}
    if not slowest or 0 in slowest or animals.intersection(slowest) or set(slowest) <= set(journey.carry):
        return journey
    helps = any(set(slowest) <= set(marching.pace_on(given, party, leg, slowest).carried) for leg in walked)
    return replace(journey, carry=slowest) if helps else journey


def _with_riding(campaign: Campaign, group: Group, journey: Journey) -> Journey:
    """The journey with the slowest walkers on the group's own animals or mounts, if that is faster today."""
    given, party = marching.conditions(campaign), marching.travellers(campaign, group)
    walked, members = next((leg for leg in legs.ahead(journey) if not leg.by), None), campaign.members(group)
    ridden = {member.steed for member in party}
    # A spare animal goes before one that has a rider, and a mule before a dog.
    animals = sorted((each for each in members if each.animal), key=lambda each: (each.id in ridden, -each.sheet.W))
    mounts = [*(each.id for each in animals), *(member.who for member in party if member.afoot is not None)]
    if not walked or not mounts:
        return journey
    walkers = (m for m in party if m.who and m.travels == "foot" and m.who not in mounts)
    pairs = tuple(zip((m.who for m in sorted(walkers, key=lambda m: m.movement)), mounts, strict=False))
    # The fewest riders that give the best pace.
    options = (journey.rides, *(pairs[:count] for count in range(1, min(len(pairs), _MOST_RIDES) + 1)))
    rides = max(options, key=lambda each: marching.pace_on(given, party, walked, (), each).rate)
    return journey if rides == journey.rides else replace(journey, rides=rides)


def _efforts(campaign: Campaign, group: Group, journey: Journey) -> Iterator[Way]:
    if journey.hours < PUSHING:
        yield Way("push", replace(journey, hours=PUSHING))
    given, leg = marching.conditions(campaign), legs.ahead(journey)[0]
    rates = {morning: marching.pace_on(given, party, leg).rate for morning, party in forecast.parties(campaign, group)}
    if 0 < (days := max(rates, key=rates.__getitem__)) < limits.DAYS:
        yield Way("rest", replace(journey, rest_days=days))
    if (riding := _with_riding(campaign, group, journey)) is not journey:
        yield Way("ride", riding)
    if (carrying := _with_carrying(campaign, group, journey)) is not journey:
        yield Way("carry", carrying)


def _going(group: Group, journey: Journey, ahead: Legs) -> Journey:
    """Other means end a rest before setting out, but not a stay on the way, nor the wait of a rival with no sheets."""
    waits = journey.done or group.movement
    return replace(planning.with_legs_ahead(journey, ahead), rest_days=journey.rest_days if waits else 0)


def _means(campaign: Campaign, group: Group, journey: Journey) -> Iterator[Way]:
    ahead = legs.split(journey)[1]
    for transport in (None, *(each for each in campaign.rules.transports if each.available)) if ahead else ():
        transports = Transports.of(transport)
        with suppress(UserError):
            way = rerouting.by_other_means(
                campaign, group, ahead, transports, rerouting.by_transport(campaign, group, transports)
            )
            used = not transport or any(leg.by == transport.id for leg in way)
            if used and way != ahead and len(journey.legs) - len(ahead) + len(way) < limits.LEGS:
                yield Way("means", _going(group, journey, way), transport.id if transport else 0)


def _quickest_legs(campaign: Campaign, group: Group, ahead: Legs) -> list[Legs]:
    """The quickest legs with the best boat and ship: one way on foot, and one by the best transport on land."""
    available = sorted((each for each in campaign.rules.transports if each.available), key=lambda each: each.speed)
    fastest = {each.kind: each.id for each in available}
    by_land: dict[int, tuple[float, Legs]] = {}
    for each in (None, *(t for t in available if t.kind not in ("boat", "ship") and t.id in fastest.values())):
        land, river, _ = Transports.of(each)
        transports = Transports(land, river or fastest.get("boat", 0), fastest.get("ship", 0))
        means = rerouting.quickest(campaign, group, transports)
        with suppress(UserError):
            way = rerouting.by_other_means(campaign, group, ahead, transports, [means])
            by_land[land] = means.cost(way), way
    # Walkers may recover on the way, so they are tried as well as the quickest transport.
    options = by_land.pop(0, None), min(by_land.values(), key=lambda option: option[0], default=None)
    return [way for _, way in filter(None, options)]


def _best(campaign: Campaign, group: Group, journey: Journey, to_beat: float) -> Journey | None:
    """A combination that takes fewer nights, pushing on, riding and carrying only if that gains a day."""
    ahead = legs.split(journey)[1]
    if not ahead or not to_beat:
        return None
    plans = (_going(group, journey, way) for way in dict.fromkeys([ahead, *_quickest_legs(campaign, group, ahead)]))
    pushed = (replace(plan, hours=max(plan.hours, PUSHING)) for plan in plans if len(plan.legs) < limits.LEGS)
    nights = partial(_nights, campaign, group)
    helped = (_with_carrying(campaign, group, _with_riding(campaign, group, plan)) for plan in pushed)
    best = min(helped, key=nights, default=None)
    if not best or nights(best) >= to_beat:
        return None
    best = min(replace(best, hours=journey.hours), best, key=nights)
    best = min(replace(best, carry=journey.carry), best, key=nights)
    return min(replace(best, rides=journey.rides), best, key=nights)
