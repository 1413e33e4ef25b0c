"""Working out the legs ahead for new stops or other means, keeping all that the GM has set which still applies."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Rules, Transport
from tracker.model.group import Group
from tracker.model.journey import Going, Journey, Leg, Legs, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Point
from tracker.rules.map import wayside
from tracker.rules.routing import approaches, routes
from tracker.rules.routing.routes import Means
from tracker.rules.travel import forecast, legs, marching
from tracker.rules.travel.movement import Traveller


class Stop(NamedTuple):
    where: Position
    nights: int = 0


class Transports(NamedTuple):
    """What to go by on land, river and sea. 0 is the travellers' own means."""

    land: int = 0
    river: int = 0
    sea: int = 0

    @classmethod
    def of(cls, transport: Transport | None) -> "Transports":
        if not transport:
            return cls()
        by = transport.id
        return {"boat": cls(river=by), "ship": cls(sea=by), "flyer": cls(by, by)}.get(transport.kind, cls(by))

    @classmethod
    def of_id(cls, rules: Rules, transport: int) -> "Transports":
        return cls.of(by_id(rules.transports, transport) if transport else None)

    def on(self, going: Going) -> int:
        return self.river if going == "river" else self.sea if going == "sea" else self.land


def in_use(group: Group) -> Transports:
    """On each kind of ground, what covers most of the miles ahead."""
    miles: list[dict[int, float]] = [{}, {}, {}]
    for leg in legs.ahead(group.journey) if group.journey else ():
        kind = miles[{"river": 1, "sea": 2}.get(leg.going, 0)]
        kind[leg.by] = kind.get(leg.by, 0) + float(leg.miles)
    return Transports(*(max(kind, key=kind.__getitem__, default=0) for kind in miles))


def quickest(campaign: Campaign, group: Group, transports: Transports) -> Means:
    """Costs in hours, at today's pace."""
    return _quickest(marching.conditions(campaign), marching.travellers(campaign, group), transports)


def _quickest(given: marching.Conditions, party: tuple[Traveller, ...], transports: Transports) -> Means:
    def hours(going: Going, current: Literal[-1, 0, 1] = 0) -> float:
        leg = Leg("", ZERO, going, by=transports.on(going), current=current)
        rate = marching.pace_on(given, party, leg).rate
        return 1 / float(rate) if rate else 0

    # A party that cannot walk today is still given a way.
    standard = hours("standard") or 1
    afloat = hours("river"), hours("sea"), hours("river", -1), hours("river", 1)
    return Means(standard, hours("hampered") or 2 * standard, *afloat, *transports)


def by_transport(campaign: Campaign, group: Group, transports: Transports) -> list[Means]:
    """What to try, in order. A boat or ship alone keeps to the water between landings, or else walks the gaps."""
    means = quickest(campaign, group, transports)
    if transports.land or not any(transports):
        return [means]
    return [means._replace(standard=0, hampered=0, to_the_quay=means.standard), means]


def as_planned(campaign: Campaign, group: Group) -> list[Means]:
    """The means in use, or else the shortest way on foot; and failing that, an available boat or ship as well."""
    transports = in_use(group)
    if group.transport and not group.journey:
        transports = Transports.of_id(campaign.rules, group.transport)
    available = {each.kind: each.id for each in reversed(campaign.rules.transports) if each.available}
    afloat = Transports(
        transports.land, transports.river or available.get("boat", 0), transports.sea or available.get("ship", 0)
    )
    first = by_transport(campaign, group, transports) if any(transports) else [routes.SHORTEST]
    return [*first, quickest(campaign, group, afloat)]


def _end(leg: Leg) -> Position:
    return legs.position_on(leg, leg.miles)


def stops_ahead(group: Group) -> tuple[Stop, ...]:
    """The stops still to be made, ending with the destination. Empty without a journey."""
    if not group.journey:
        return ()
    way = group.journey.legs
    *before, last = range(legs.leg_at(group.journey, group.journey.done), len(way))

    def end(index: int) -> Position:
        return legs.with_trail(_end(way[index]), group, legs.milestones(way)[index])

    return (*(Stop(end(index), way[index].stay) for index in before if way[index].stop), Stop(end(last)))


def _arrival(campaign: Campaign, group: Group, before: Legs, way: Legs) -> tuple[float, float]:
    """The nights and then the hours that the forecast gives for a way, which begins after the legs `before`."""
    old, ahead = group.journey, (*before, *way)
    journey = replace(old, legs=ahead, done=ZERO, rest_days=old.rest_days if old.done else 0) if old else Journey(ahead)
    plan = forecast.itinerary(campaign, replace(group, journey=journey))
    return (math.inf, 0) if not plan or plan.nights is None else (plan.nights, float(plan.arrival_hour))


def _cut_at(known: Gazetteer, way: Legs, wanted: Sequence[Point]) -> Legs:
    """The legs, cut wherever one of these places stands on them."""
    for point in wanted:
        for spot in wayside.spots(known, point)[1:]:
            parts = [legs.cut(leg, spot.share, point.place) if leg.ground == spot.ground else (leg,) for leg in way]
            way = tuple(part for each in parts for part in each)
    return way


def _passes(way: Legs, wanted: Sequence[Point]) -> bool:
    """Whether the legs come to these points in this order and end at the last, and halt at no others."""
    ends = [legs.point(_end(leg)) for leg in way]
    halts, onward = (end for leg, end in zip(way, ends, strict=True) if leg.stop), iter(ends)
    return ends[-1:] == list(wanted[-1:]) and all(at in onward for at in wanted) and set(halts) <= set(wanted)


def _without_via(campaign: Campaign, group: Group, stops: Sequence[Stop], means: Sequence[Means]) -> Legs:
    """The way straight to the last stop if it passes the others anyway, as they must then not change it."""
    wanted = [legs.point(stop.where) for stop in stops]
    with suppress(UserError):
        way = _cut_at(campaign.gazetteer, through(campaign, group, stops[-1:], means, keep=False), wanted)
        return way if _passes(way, wanted) else ()
    return ()


def through(
    campaign: Campaign, group: Group, stops: Sequence[Stop], means: Sequence[Means], *, keep: bool = True
) -> Legs:
    """The legs from where the group is through each stop in turn. With `keep`, legs that lead there already stay."""
    where, known = legs.position(group), campaign.gazetteer
    if not where:
        raise UserError(tr("Say where the group starts from."))
    if not stops:
        raise UserError(tr("Say where the group is going."))
    behind, old = legs.split(group.journey) if group.journey else ((), ())
    if len(stops) > 1 and not (keep and old) and (direct := _without_via(campaign, group, stops, means)):
        old, keep = direct, True
    transports = {leg.ground: leg.by for leg in reversed(old) if keep}
    wanted, found = [legs.point(stop.where) for stop in stops], list[Leg]()
    old = _cut_at(known, old, wanted)
    unchanged = _passes(old, wanted)
    # Whether the new legs have come to the point where the old ones that are left begin.
    on_course = keep
    for stop, point in zip(stops, wanted, strict=True):
        reaches = next((n for n, leg in enumerate(old, 1) if legs.point(_end(leg)) == point), 0)
        if on_course and reaches and (unchanged or _still_good(known, old[:reaches], wanted)):
            part = old[:reaches]
        else:
            part = _through_typed(old, wanted, point) if on_course else ()
            start, rest = legs.position_on(old[len(part)], ZERO) if part else where, old[len(part) :]
            arrival = partial(_arrival, campaign, group, (*found, *part))
            fresh = approaches.plan(known, start, stop.where, means, (*behind, *found, *part), rest, arrival)
            part += tuple(legs.going_by(leg, transports.get(leg.ground, leg.by)) for leg in fresh)
        found += map(legs.without_stop, part)
        found[-1] = replace(found[-1], stop=True, stay=stop.nights)
        where, old, on_course = stop.where, old[reaches:], keep and bool(reaches)
    return (*found[:-1], legs.without_stop(found[-1]))


def _still_good(known: Gazetteer, way: Legs, wanted: Sequence[Point]) -> bool:
    """The way past a dropped stop may be a long way round, and an estimate depends on the stop that follows it."""
    if any(leg.stop and not leg.ground.typed and legs.point(_end(leg)) not in wanted for leg in way[:-1]):
        return False
    routed = not any(leg.ground.typed for leg in way)
    return not (routed and len(way) > 1 and any(routes.is_estimate(known, leg) for leg in way))


def _through_typed(old: Legs, wanted: Sequence[Point], goal: Point) -> Legs:
    """The old legs up to the last typed one before the next stop that is still wanted, or before the goal."""
    limit = next((n for n, leg in enumerate(old) if leg.stop and legs.point(_end(leg)) in wanted), len(old) - 1)
    limit = next((n for n in range(limit) if old[n].ground.typed and old[n].ground == goal.ground), limit)
    return old[: max((n + 1 for n in range(limit) if old[n].ground.typed), default=0)]


@lru_cache(maxsize=8)
def _sections(ahead: Legs) -> list[tuple[Legs, Position, Position]]:
    """Each typed leg, and each run of routed legs up to a stop, with its two ends."""
    runs: list[list[Leg]] = []
    for before, leg in zip((None, *ahead), ahead, strict=False):
        if not before or before.stop or before.ground.typed or leg.ground.typed:
            runs.append([])
        runs[-1].append(leg)
    return [(tuple(run), legs.position_on(run[0], ZERO), _end(run[-1])) for run in runs]


def by_other_means(
    campaign: Campaign, group: Group, ahead: Legs, transports: Transports, means: Sequence[Means]
) -> Legs:
    """The same stops and typed legs, with the quickest way between them."""
    found: list[Leg] = []
    for run, start, end in _sections(ahead):
        first, last = run[0], run[-1]
        if first.ground.typed or first.start not in (first.ground.a, first.ground.b) or legs.same_spot(start, end):
            found += (routes.taken_by(leg, transports.on(leg.going)) for leg in run)
        else:
            arrival = partial(_arrival, campaign, group, tuple(found))
            found += approaches.plan(campaign.gazetteer, start, end, means, (), run, arrival)
            if last.stop:
                found[-1] = replace(found[-1], stop=True, stay=last.stay)
    return tuple(found)


def afresh(campaign: Campaign, group: Group, start: Position, stops: Sequence[Stop]) -> Legs:
    """The legs through these stops from somewhere else, by the means in use and with the GM's changes."""
    old, found = group.journey.legs if group.journey else (), list[Leg]()
    known, means = campaign.gazetteer, as_planned(campaign, group)
    for stop in stops:
        ahead = old if approaches.searchable(known, start.place) else ()
        arrival = partial(_arrival, campaign, group, tuple(found))
        *way, last = approaches.plan(known, start, stop.where, means, tuple(found), ahead, arrival)
        found += (*way, replace(last, stop=True, stay=stop.nights))
        start = stop.where
    return (*found[:-1], legs.without_stop(found[-1]))
