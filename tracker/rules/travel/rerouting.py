"""Working out the legs ahead for new stops or other means, keeping all that the GM has set which still applies."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.definitions import Transport
from tracker.model.group import Group
from tracker.model.journey import Going, Leg, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer
from tracker.rules.travel import estimates, legs, marching, routes
from tracker.rules.travel.routes import Approach, Means

Legs = tuple[Leg, ...]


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
    given, party = marching.conditions(campaign), marching.travellers(campaign, group)

    def hours(going: Going, current: int = 0) -> float:
        leg = Leg("", given.current, going, by=transports.on(going), current=current)  # type: ignore[arg-type]
        rate = marching.pace_on(given, party, leg).rate
        return 1 / float(rate) if rate else 0

    # A party that cannot walk today is still given a way.
    standard = hours("standard") or 1
    afloat = hours("river"), hours("sea"), hours("river", -1), hours("river", 1)
    return Means(standard, hours("hampered") or 2 * standard, *afloat, *transports)


def by_transport(campaign: Campaign, group: Group, transports: Transports) -> list[Means]:
    """What to try, in order. A boat or ship alone keeps to the water if it can, and else walks the gaps."""
    means = quickest(campaign, group, transports)
    if transports.land or not any(transports):
        return [means]
    return [means._replace(standard=0, hampered=0, to_the_quay=means.standard), means]


def as_planned(campaign: Campaign, group: Group) -> list[Means]:
    """The means in use, or else the shortest way on foot; and failing that, an available boat or ship as well."""
    transports = in_use(group)
    if group.transport and not group.journey:
        transports = Transports.of(by_id(campaign.rules.transports, group.transport))
    available = {each.kind: each.id for each in reversed(campaign.rules.transports) if each.available}
    afloat = Transports(
        transports.land, transports.river or available.get("boat", 0), transports.sea or available.get("ship", 0)
    )
    first = by_transport(campaign, group, transports) if any(transports) else [routes.SHORTEST]
    return [*first, quickest(campaign, group, afloat)]


def _searchable(gazetteer: Gazetteer, place: int) -> bool:
    return bool(place) and (place in estimates.measured(gazetteer) or estimates.listed(gazetteer, place) is not None)


def _follow(gazetteer: Gazetteer, onward: Sequence[Leg]) -> Iterator[Approach]:
    """Along these legs as far as the first place from which a way can be searched."""
    for index, leg in enumerate(onward):
        if not leg.to_place and not leg.ground.typed and index == len(onward) - 1:
            leg = legs.part(leg, leg.first, legs.whole(leg).last)
        if _searchable(gazetteer, leg.to_place) or (leg.to_place and index == len(onward) - 1):
            yield Approach(leg.to_place, (*(replace(each, stop=False, stay=0) for each in (*onward[:index], leg)),))
            return


def _exits(gazetteer: Gazetteer, where: Position, behind: Legs = (), ahead: Legs = ()) -> list[Approach]:
    """The ways out of a position. Off the gazetteer's links, they follow the journey's own legs."""
    if _searchable(gazetteer, where.place):
        return [Approach(where.place)]
    if (leg := where.leg) and not (leg.ground.typed and (behind or ahead)):
        share = legs.share_at(leg, where.gone)
        behind = (legs.part(leg, leg.first, share),) if share != leg.first else ()
        ahead = (legs.part(leg, share, leg.last),) if share != leg.last else ()
    found = [*_follow(gazetteer, ahead), *_follow(gazetteer, [legs.backwards(each) for each in reversed(behind)])]
    if not found and not where.place:
        raise UserError("The way there from here is not known. Say where the group is, or add a leg.")
    return found or [Approach(where.place)]


def _plan(
    gazetteer: Gazetteer, start: Position, goal: Position, means: Sequence[Means], behind: Legs, ahead: Legs
) -> Legs:
    """`behind` and `ahead` are the journey's legs on each side of the start."""
    here, there = legs.point(start), legs.point(goal)
    if here == there:
        raise UserError("That is where the group would be already: choose two different places.")
    if start.leg and here.ground == there.ground:
        leg = legs.part(start.leg, here.share, there.share)
        return (replace(leg, by=means[0].by(leg.going) or leg.by),)
    known = (*behind, *ahead)
    at = next((index + 1 for index, leg in enumerate(known) if goal.place and leg.to_place == goal.place), 0)
    entries = [
        Approach(each.place, tuple(map(legs.backwards, reversed(each.legs))))
        for each in _exits(gazetteer, goal, known[:at], known[at:] if at else ())
    ]
    exits = _exits(gazetteer, start, behind, ahead)
    for each in means[:-1]:
        with suppress(UserError):
            return _with_changes(routes.between(gazetteer, exits, entries, each), ahead)
    return _with_changes(routes.between(gazetteer, exits, entries, means[-1]), ahead)


def _with_changes(fresh: Legs, old: Legs) -> Legs:
    """The new legs, with the GM's changes to any that cover the same ground as before."""
    edited = {leg.ground: leg for leg in reversed(old)}
    kept = ((leg, edited.get(leg.ground)) for leg in fresh)
    return tuple(
        replace(legs.part(was, leg.first, leg.last), by=leg.by, start=leg.start, end=leg.end) if was else leg
        for leg, was in kept
    )


def _end(leg: Leg) -> Position:
    return legs.position_on(leg, leg.miles)


def stops_ahead(group: Group) -> tuple[Stop, ...]:
    """The stops still to be made, ending with the destination. Empty without a journey."""
    if not group.journey:
        return ()
    *before, last = legs.ahead(group.journey)
    return (*(Stop(_end(leg), leg.stay) for leg in before if leg.stop), Stop(_end(last)))


def through(
    campaign: Campaign, group: Group, stops: Sequence[Stop], means: Sequence[Means], *, keep: bool = True
) -> Legs:
    """The legs from where the group is through each stop in turn. With `keep`, legs that lead there already stay."""
    where = legs.position(group)
    if not where:
        raise UserError("Say where the group starts from.")
    if not stops:
        raise UserError("Say where the group is going.")
    behind, old = legs.split(group.journey) if group.journey else ((), ())
    wanted, found = [legs.point(stop.where) for stop in stops], list[Leg]()
    ends = [legs.point(_end(leg)) for leg in old]
    # How many of the old legs are dealt with, and whether the new ones have come to the same point.
    passed, on_course = 0, keep
    for stop, point in zip(stops, wanted, strict=True):
        reaches = next((n + 1 for n in range(passed, len(old)) if ends[n] == point), 0)
        # The way to a stop that has been dropped may be a long way round.
        dropped = any(
            old[n].stop and not old[n].ground.typed and ends[n] not in wanted for n in range(passed, reaches - 1)
        )
        if on_course and reaches and not dropped:
            part = old[passed:reaches]
        else:
            limit = next((n for n in range(passed, len(old)) if old[n].stop and ends[n] in wanted), len(old) - 1)
            typed = max((n + 1 for n in range(passed, limit) if old[n].ground.typed), default=passed)
            part = old[passed:typed] if on_course else ()
            if part:
                where = legs.position_on(old[typed], ZERO)
            rest = old[passed + len(part) :]
            part += _plan(campaign.gazetteer, where, stop.where, means, (*behind, *found, *part), rest)
        found += (replace(leg, stop=False, stay=0) for leg in part)
        found[-1] = replace(found[-1], stop=True, stay=stop.nights)
        where, passed, on_course = stop.where, reaches or passed, keep and bool(reaches)
    found[-1] = replace(found[-1], stop=False, stay=0)
    return tuple(found)


def by_other_means(campaign: Campaign, ahead: Legs, transports: Transports, means: Sequence[Means]) -> Legs:
    """The same stops and typed legs, with the quickest way between them."""
    runs: list[list[Leg]] = []
    for typed, alike in groupby(ahead, lambda leg: bool(leg.ground.typed)):
        runs.append([])
        for leg in alike:
            runs[-1].append(leg)
            if leg.stop or typed:
                runs.append([])
    found: list[Leg] = []
    for run in filter(None, runs):
        first, last = run[0], run[-1]
        start, end = legs.position_on(first, ZERO), _end(last)
        if first.ground.typed or first.start not in (first.ground.a, first.ground.b) or start == end:
            found += (
                replace(leg, by=transports.on(leg.going) or leg.by * (leg.going in ("river", "sea"))) for leg in run
            )
        else:
            *way, final = _plan(campaign.gazetteer, start, end, means, (), tuple(run))
            found += (*way, replace(final, stop=last.stop, stay=last.stay))
    return tuple(found)


def afresh(campaign: Campaign, group: Group, start: Position, stops: Sequence[Stop]) -> Legs:
    """The legs through these stops from somewhere else, by the means in use and with the GM's changes."""
    old, found = group.journey.legs if group.journey else (), list[Leg]()
    for stop in stops:
        ahead = old if _searchable(campaign.gazetteer, start.place) else ()
        *way, last = _plan(campaign.gazetteer, start, stop.where, as_planned(campaign, group), tuple(found), ahead)
        found += (*way, replace(last, stop=stop is not stops[-1], stay=stop.nights))
        start = stop.where
    return tuple(found)
