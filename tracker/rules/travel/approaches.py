"""The way between any two positions, which may lie between places or off the gazetteer's links."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from tracker.model.base import UserError
from tracker.model.journey import Leg, Legs, Position
from tracker.model.places import Gazetteer
from tracker.rules.travel import estimates, legs, places, routes
from tracker.rules.travel.routes import Approach, Means


def searchable(gazetteer: Gazetteer, place: int) -> bool:
    """Whether a way can be searched from a place: it has measured links, or the index can estimate one."""
    if place not in places.by_id(gazetteer):
        return False
    return place in estimates.measured(gazetteer) or estimates.listed(gazetteer, place) is not None


def _follow(gazetteer: Gazetteer, onward: Sequence[Leg]) -> Iterator[Approach]:
    """Along these legs as far as the first place from which a way can be searched."""
    for index, leg in enumerate(onward):
        is_last = index == len(onward) - 1
        if is_last and not leg.to_place and not leg.ground.typed:
            leg = legs.part(leg, leg.first, legs.whole(leg).last)
        if searchable(gazetteer, leg.to_place) or (leg.to_place and is_last):
            yield Approach(leg.to_place, tuple(map(legs.without_stop, (*onward[:index], leg))))
            return


def _turned(way: Legs) -> Legs:
    return tuple(map(legs.backwards, reversed(way)))


@lru_cache(maxsize=16)
def _exits(gazetteer: Gazetteer, where: Position, behind: Legs, ahead: Legs) -> list[Approach]:
    """The ways out of a position. Off the gazetteer's links, they follow the journey's own legs."""
    if searchable(gazetteer, where.place):
        return [Approach(where.place)]
    if (leg := where.leg) and not (leg.ground.typed and (behind or ahead)):
        share = legs.share_at(leg, where.gone)
        behind = (legs.part(leg, leg.first, share),) if share != leg.first else ()
        ahead = (legs.part(leg, share, leg.last),) if share != leg.last else ()
    found = [*_follow(gazetteer, ahead), *_follow(gazetteer, _turned(behind))]
    if not found and not where.place:
        raise UserError("The way there from here is not known. Say where the group is, or add a leg.")
    return found or [Approach(where.place)]


def _entries(gazetteer: Gazetteer, goal: Position, known: Legs) -> list[Approach]:
    """The ways into a position, some of which may follow the known legs."""
    at = next((n for n, leg in enumerate(known, 1) if goal.place and leg.to_place == goal.place), 0)
    exits = _exits(gazetteer, goal, known[:at], known[at:] if at else ())
    return [Approach(each.place, _turned(each.legs)) for each in exits]


def plan(
    gazetteer: Gazetteer, start: Position, goal: Position, means: Sequence[Means], behind: Legs, ahead: Legs
) -> Legs:
    """By the first of the means that can go there. `behind` and `ahead` are the journey's legs around the start."""
    if not (start.leg and goal.leg and start.leg.ground == goal.leg.ground) and start != goal:
        exits, entries = _exits(gazetteer, start, behind, ahead), _entries(gazetteer, goal, (*behind, *ahead))
        for each in means[:-1]:
            with suppress(UserError):
                return _with_changes(routes.between(gazetteer, exits, entries, each), ahead)
        return _with_changes(routes.between(gazetteer, exits, entries, means[-1]), ahead)
    here, there = legs.point(start), legs.point(goal)
    if here == there or not start.leg:
        raise UserError("That is where the group would be already: choose two different places.")
    leg = legs.part(start.leg, here.share, there.share)
    return (legs.going_by(leg, means[0].by(leg.going) or leg.by),)


def _with_changes(fresh: Legs, old: Legs) -> Legs:
    """The new legs, with the GM's changes to any that cover the same ground as before."""
    edited = {leg.ground: leg for leg in reversed(old)}

    def changed(leg: Leg) -> Leg:
        if not (was := edited.get(leg.ground)):
            return leg
        kept = replace(legs.part(was, leg.first, leg.last), by=leg.by, start=leg.start, end=leg.end)
        return leg if kept == leg else kept

    return tuple(map(changed, fresh))
