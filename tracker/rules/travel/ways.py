"""Other ways to make a journey. Each is forecast just as the real one is."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg
from tracker.rules.transaction import Transaction
from tracker.rules.travel import forecast, legs, marching, planning, rerouting
from tracker.rules.travel.rerouting import Transports

PUSHING = Fraction(12)


class Way(NamedTuple):
    """A plan. `transport` is that of a way by other `means`, or 0 for the travellers' own."""

    kind: Literal["current", "push", "rest", "carry", "means", "best"]
    journey: Journey
    transport: int = 0

    def applied(self, group: Group) -> Group:
        return group if self.kind == "current" else replace(group, journey=self.journey)


def adopt(tx: Transaction, group_id: int, way: Way) -> None:
    if planning.under_way(tx.group(group_id)).done != way.journey.done:
        raise UserError("The group has moved on since that way was worked out.")
    planning.put_journey(tx, group_id, way.journey)


def compare(campaign: Campaign, group: Group) -> list[Way]:
    """The current plan first, then each single change, then the best combination if it beats them all."""
    journey = group.journey
    if not journey:
        return []
    found = {journey: Way("current", journey)}
    for way in (*_efforts(campaign, group, journey), *_means(campaign, group, journey)):
        found.setdefault(way.journey, way)
    best = _best(campaign, group, journey)
    if best and all(_nights(campaign, group, best) < _nights(campaign, group, other) for other in found):
        found[best] = Way("best", best)
    return list(found.values())


def _nights(campaign: Campaign, group: Group, journey: Journey) -> float:
    nights = forecast.nights_to_go(campaign, group if journey is group.journey else replace(group, journey=journey))
    return math.inf if nights is None else nights


def _to_carry(campaign: Campaign, group: Group, journey: Journey) -> tuple[int, ...]:
    """The slowest walkers, if there are others to carry them."""
    party = marching.travellers(campaign, group)
    walked = next((leg for leg in legs.ahead(journey) if not leg.by), None)
    slowest = marching.pace_on(marching.conditions(campaign), party, walked).slowest if walked else ()
    animals = {character.id for character in campaign.members(group) if character.animal}
    carriers = sum(member.travels != "carried" for member in party)
    return slowest if len(slowest) < carriers and 0 not in slowest and not animals & {*slowest} else ()


def _efforts(campaign: Campaign, group: Group, journey: Journey) -> Iterator[Way]:
    if journey.hours < PUSHING:
        yield Way("push", replace(journey, hours=PUSHING))
    given, leg = marching.conditions(campaign), legs.ahead(journey)[0]
    rates = {morning: marching.pace_on(given, party, leg).rate for morning, party in forecast.parties(campaign, group)}
    if 0 < (days := max(rates, key=rates.__getitem__)) < limits.DAYS:
        yield Way("rest", replace(journey, rest_days=days))
    if carry := _to_carry(campaign, group, journey):
        yield Way("carry", replace(journey, carry=carry))


def _going(journey: Journey, ahead: tuple[Leg, ...]) -> Journey:
    """Other means end a wait before setting out, but not a stay on the way."""
    return replace(planning.with_legs_ahead(journey, ahead), rest_days=journey.rest_days if journey.done else 0)


def _means(campaign: Campaign, group: Group, journey: Journey) -> Iterator[Way]:
    ahead = legs.split(journey)[1]
    for transport in (None, *(each for each in campaign.rules.transports if each.available)) if ahead else ():
        transports = Transports.of(transport)
        with suppress(UserError):
            way = rerouting.by_other_means(
                campaign, ahead, transports, rerouting.by_transport(campaign, group, transports)
            )
            used = not transport or any(leg.by == transport.id for leg in way)
            if used and way != ahead and len(journey.legs) - len(ahead) + len(way) < limits.LEGS:
                yield Way("means", _going(journey, way), transport.id if transport else 0)


def _best(campaign: Campaign, group: Group, journey: Journey) -> Journey | None:
    """The soonest arrival by any available means, pushing on and carrying only if that gains a day."""
    ahead, available = legs.split(journey)[1], [each for each in campaign.rules.transports if each.available]
    boat, ship = (
        max(((t.speed, t.id) for t in available if t.kind == kind), default=(0, 0))[1] for kind in ("boat", "ship")
    )
    lands = [Transports.of(each) for each in available if each.kind not in ("boat", "ship")]
    options = []
    for each in (Transports(), *lands) if ahead else ():
        transports = Transports(each.land, each.river or boat, ship)
        means = rerouting.quickest(campaign, group, transports)
        with suppress(UserError):
            way = rerouting.by_other_means(campaign, ahead, transports, [means])
            options.append((each.land, means.cost(way), way))
    # Walkers may recover on the way, so they are tried as well as the quickest transport.
    tried = [*(o for o in options if not o[0]), *sorted((o for o in options if o[0]), key=lambda o: o[1])[:1]]
    plans = [_going(journey, way) for way in dict.fromkeys([ahead, *(way for *_, way in tried)]) if way]
    plans = [
        replace(p, hours=max(p.hours, PUSHING), carry=_to_carry(campaign, group, p))
        for p in plans
        if len(p.legs) < limits.LEGS
    ]
    best = min(plans, key=lambda plan: _nights(campaign, group, plan), default=None)
    for easier in ({"hours": journey.hours}, {"carry": journey.carry}):
        if best and _nights(campaign, group, plainer := replace(best, **easier)) <= _nights(campaign, group, best):
            best = plainer
    return best
