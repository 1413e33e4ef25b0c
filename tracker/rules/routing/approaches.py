"""The way between any two positions, which may lie between places or off the gazetteer's links."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.journey import Leg, Legs, Position
from tracker.model.places import Gazetteer
from tracker.rules.map import places, wayside
from tracker.rules.routing import boats, estimates, network, routes
from tracker.rules.routing.routes import Approach, Means
from tracker.rules.travel import legs


def searchable(gazetteer: Gazetteer, place: int) -> bool:
    """Whether a way can be searched from a place: it is on measured links, or the index can estimate one."""
    if place not in places.by_id(gazetteer):
        return False
    return bool(
        place in network.measured(gazetteer) or places.by_id(gazetteer)[place].on or estimates.listed(gazetteer, place)
    )


def _follow(gazetteer: Gazetteer, onward: Sequence[Leg]) -> Iterator[Approach]:
    """Along these legs as far as the first place from which a way can be searched."""
    for index, leg in enumerate(onward):
        is_last = index == len(onward) - 1
        if is_last and not leg.to_place and not leg.ground.typed:
            leg = legs.part(leg, leg.first, legs.whole(leg).last)
        if searchable(gazetteer, leg.to_place) or (leg.to_place and is_last):
            yield Approach(leg.to_place, tuple(map(legs.without_stop, (*onward[:index], leg))))
            return


def _reversed_legs(way: Legs) -> Legs:
    return tuple(map(legs.backwards, reversed(way)))


def _ways_back(where: Position) -> Iterator[tuple[Legs, Position]]:
    """The position itself, and then each turning on its trail with the legs that lead back to there."""
    yield (), where
    for index, leg in reversed(list(enumerate(where.trail))):
        yield _reversed_legs(where.trail[index + 1 :]), legs.position_on(leg, leg.miles)


def _exits(gazetteer: Gazetteer, where: Position, behind: Legs, ahead: Legs) -> list[Approach]:
    """The ways out of a position. Off the gazetteer's links, they follow its trail or the journey's own legs."""
    if searchable(gazetteer, where.place):
        return [Approach(where.place)]
    if (leg := where.leg) and not (leg.ground.typed and (behind or ahead)):
        behind, ahead = _halves(leg, where.gone)
    found = [*_follow(gazetteer, ahead), *_follow(gazetteer, _reversed_legs(behind))]
    if where.trail:
        start, back = where.trail[0], _reversed_legs(where.trail[1:])
        turning = legs.position_on(start, start.miles)
        before, after = _halves(turning.leg, turning.gone) if turning.leg else ((start,), ())
        found += _follow(gazetteer, (*back, *_reversed_legs(before)))
        found += _follow(gazetteer, (*back, *after)) if after else ()
    if not found and not where.place:
        raise UserError(
            tr(
                "The map does not know where this group is. Type the nearest place in From, "
                "or add a leg and name the place that it leads to."
            )
        )
    return found or [Approach(where.place)]


def _halves(leg: Leg, gone: Fraction) -> tuple[Legs, Legs]:
    """What is behind and what is ahead, so many miles into a leg."""
    share = legs.share_at(leg, gone)
    behind = (legs.part(leg, leg.first, share),) if share != leg.first else ()
    return behind, (legs.part(leg, share, leg.last),) if share != leg.last else ()


def _entries(gazetteer: Gazetteer, goal: Position, known: Legs) -> list[Approach]:
    """The ways into a position, some of which may follow the known legs."""
    at = next((n for n, leg in enumerate(known, 1) if goal.place and leg.to_place == goal.place), 0)
    try:
        return _turned(_exits(gazetteer, goal, known[:at], known[at:] if at else ()))
    except UserError:
        raise UserError(
            tr(
                "The map does not know where that spot is. If a group is there, "
                "choose that group and type the nearest place in From."
            )
        ) from None


def _to_next_place(gazetteer: Gazetteer, way_out: Approach, wanted: set[int]) -> Approach:
    """A way out that ends at the first place standing on it. The GM's own places count only if they are wanted."""
    for index, leg in enumerate(way_out.legs):
        for miles, each in wayside.along(gazetteer, (leg,)):
            if (each.kind or each.id in wanted) and miles < leg.miles and (miles or not index):
                reached = legs.cut(leg, each.share, each.id)[:1] if miles else ()
                return Approach(each.id, (*way_out.legs[:index], *reached), passing=True)
    return way_out


def _nearer(gazetteer: Gazetteer, exits: Sequence[Approach], others: Sequence[Approach]) -> list[Approach]:
    """The ways out as far as the next place, so that a group between places can leave its link before the end."""
    wanted = {each.place for each in others}
    return [_to_next_place(gazetteer, each, wanted) for each in exits]


def _turned(ways: Sequence[Approach]) -> list[Approach]:
    return [each._replace(legs=_reversed_legs(each.legs)) for each in ways]


def _direct(start: Position, goal: Position) -> Legs | None:
    """The way that needs no search, because the two or their trails lie on the same ground."""
    if not start.leg or not goal.leg:
        return None
    turnings = {there.leg.ground: (back, there) for back, there in reversed(list(_ways_back(goal))) if there.leg}
    for out, here in _ways_back(start):
        if here.leg and here.leg.ground in turnings:
            back, there = turnings[here.leg.ground]
            shares = legs.point(here).share, legs.point(there).share
            return (*out, *(() if shares[0] == shares[1] else (legs.part(here.leg, *shares),)), *_reversed_legs(back))
    return None


def _as_goal(gazetteer: Gazetteer, where: Position) -> Position:
    """A goal may be another group's camp. That group's means, labels and changes to a link are no part of the way."""

    def plain(leg: Leg) -> Leg:
        if not (link := routes.links(gazetteer).get(leg.ground)):
            return replace(leg, name="", by=0)
        return legs.part(routes.leg_along(link, link.a, routes.SHORTEST), leg.first, leg.last)

    return legs.rewritten_position(where, plain)


def _can_take(means: Means, way: Legs) -> bool:
    return all(means.by(leg.going) for leg in way if leg.going in ("river", "sea"))


# The ways out of the start, and the ways into the goal.
_Ends = tuple[list[Approach], list[Approach]]


@lru_cache(maxsize=16)
def _ends(gazetteer: Gazetteer, start: Position, goal: Position, behind: Legs, ahead: Legs) -> tuple[_Ends, _Ends]:
    """All the ways at each end, and those that go no further than the next place. Every means tries the same ones."""
    exits, entries = _exits(gazetteer, start, behind, ahead), _entries(gazetteer, goal, (*behind, *ahead))
    near_exits, near_entries = _nearer(gazetteer, exits, entries), _turned(_nearer(gazetteer, _turned(entries), exits))
    every = list(dict.fromkeys((*exits, *near_exits))), list(dict.fromkeys((*entries, *near_entries)))
    return every, (near_exits, near_entries)


def plan(
    gazetteer: Gazetteer,
    start: Position,
    goal: Position,
    means: Sequence[Means],
    behind: Legs,
    ahead: Legs,
    arrival: Callable[[Legs], tuple[float, float]],
) -> Legs:
    """By the first of the means that can go there. `behind` and `ahead` are the journey's legs around the start.

    `arrival` ranks ways by when the group would reach their end, which decides where it boards a boat.
    """
    goal = _as_goal(gazetteer, goal)
    direct = () if wayside.same_spot(gazetteer, start, goal) else _direct(start, goal)
    if direct == ():
        raise UserError(tr("That is where the group would be already: choose two different places."))
    if direct:
        afloat = start.leg is not None and start.leg.by and start.leg.going in ("river", "sea")
        chosen = next((each for each in means if afloat or _can_take(each, direct)), means[0])
        return tuple(legs.going_by(leg, chosen.by(leg.going) or leg.by) for leg in direct)
    (exits, entries), nearer = _ends(gazetteer, start, goal, behind, ahead)
    for each in means[:-1]:
        if goal.leg and not any(_can_take(each, entry.legs) for entry in entries):
            continue
        if not each.to_the_quay:
            with suppress(UserError):
                return _with_changes(routes.between(gazetteer, exits, entries, each), ahead)
        elif ways := [_with_changes(way, ahead) for way in boats.ways(gazetteer, *nearer, each) if way]:
            return min(ways, key=arrival) if len(ways) > 1 else ways[0]
    return _with_changes(routes.between(gazetteer, exits, entries, means[-1]), ahead)


def _with_changes(fresh: Legs, old: Legs) -> Legs:
    """The new legs, with the GM's changes to any that cover the same ground as before."""
    edited = {leg.ground: leg for leg in reversed(old)}

    def changed(leg: Leg) -> Leg:
        if not (was := edited.get(leg.ground)):
            return leg
        kept = replace(legs.part(was, leg.first, leg.last), by=leg.by, start=leg.start, end=leg.end)
        kept = replace(kept, first_place=leg.first_place, last_place=leg.last_place)
        return leg if kept == leg else kept

    return legs.joined(map(changed, fresh))
