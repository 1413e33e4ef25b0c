"""What stands on each road and river: the wayside places that ship with the tracker, and the GM's own.

Links stay whole, and a place stands at a share of one. A wayside place is copied into a campaign only when it is used,
by `gazetteer.join`. Its id is the same before and after, so a query can refer to one that has not joined.
"""

import csv
import zlib
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model import limits, phrases
from tracker.model.base import fold
from tracker.model.journey import Journey, Legs, Position
from tracker.model.numbers import ZERO
from tracker.model.places import Gazetteer, Ground, Place, Point
from tracker.paths import DATA
from tracker.rules.map import place_index, starter_links
from tracker.rules.map.place_index import Listed
from tracker.rules.travel import legs


class Wayside(NamedTuple):
    """A place at a share of some ground, counted from the ground's `a`.

    `kind` is the index's, and is empty for a place of the GM's own. Only such a place can be `private`, and the
    players' view has none. `joined` says whether the campaign's places include `id`.
    """

    id: int
    name: str
    kind: str
    region: str
    share: Fraction
    private: bool = False
    joined: bool = False


class _Row(NamedTuple):
    """A line of the data file. `link` is the starter link's index, and `mile` counts from its first end."""

    id: int
    name: str
    link: int
    kind: str
    mile: int


def fixed_id(name: str) -> int:
    return limits.WAYSIDE_IDS + zlib.crc32(fold(name).encode()) % limits.WAYSIDE_IDS


@cache
def _data() -> tuple[dict[int, list[_Row]], dict[int, list[_Row]]]:
    """The rows by their link, and by their place."""
    links = {(row["from"], row["to"], row["kind"]): index for index, row in enumerate(starter_links.rows())}
    by_link, by_place = defaultdict(list), defaultdict(list)
    _, *lines = csv.reader((DATA / "wayside.csv").read_text("utf-8").splitlines())
    for start, end, kind, name, mile in lines:
        row = _Row(fixed_id(name), name, links[start, end, kind], kind, int(mile))
        by_link[row.link].append(row)
        by_place[row.id].append(row)
    return dict(by_link), dict(by_place)


def _listed(row: _Row) -> Listed:
    return place_index.by_name()[fold(row.name)]


@cache
def _share(row: _Row, backwards: bool) -> Fraction:
    share = row.mile / Fraction(starter_links.rows()[row.link]["miles"])
    return 1 - share if backwards else share


class _Layout:
    """The data file fitted to one gazetteer. Each part is worked out when it is first asked for."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer, self._removed = gazetteer, frozenset(gazetteer.removed)
        self.places = {place.id: place for place in gazetteer.places}
        # The share and id of each of the campaign's places, by the ground that it stands on.
        self.standing: dict[Ground | None, list[tuple[Fraction, int]]] = {}
        for place in gazetteer.places:
            for point in place.on:
                self.standing.setdefault(point.ground, []).append((point.share, place.id))
        self._points: dict[int, tuple[Point, ...]] = {}
        self._on_ground: dict[tuple[Ground, str], tuple[Wayside, ...]] = {}

    @cached_property
    def _by_name(self) -> dict[str, Place]:
        """The campaign's places that are the index's, by their names there. Of two, the older one counts."""
        return {fold(p.index_name): p for p in reversed(self._gazetteer.places) if place_index.entry_for(p)}

    @cached_property
    def _linked(self) -> set[int]:
        return {end for link in self._gazetteer.links if not link.estimate for end in (link.a, link.b)}

    @cached_property
    def grounds(self) -> dict[int, tuple[Ground, bool]]:
        """The ground of each starter link that the campaign has, and whether it runs from the link's second end."""
        names = {fold(place.index_name) for place in self._gazetteer.places}
        if not any(fold(row["from"]) in names for row in starter_links.rows()):
            # A map of another world never needs the index to be read.
            return {}
        wanted = {}
        for index, row in enumerate(starter_links.rows()):
            if (start := self._by_name.get(fold(row["from"]))) and (end := self._by_name.get(fold(row["to"]))):
                wanted[min(start.id, end.id), max(start.id, end.id), row["kind"]] = index, start.id > end.id
        ends = {key[0] for key in wanted}
        near = (link for link in self._gazetteer.links if (link.a in ends or link.b in ends) and not link.estimate)
        return {found[0]: (link.ground, found[1]) for link in near if (found := wanted.get(link.key))}

    @cached_property
    def _links(self) -> dict[Ground, int]:
        return {ground: index for index, (ground, _) in self.grounds.items()}

    def own(self, row: _Row) -> Place | None:
        """The campaign's copy of a wayside place. An older campaign has it under an ordinary id."""
        return self.places.get(row.id) or self._by_name.get(fold(row.name))

    def applies(self, row: _Row) -> bool:
        own = self.own(row)
        if row.link not in self.grounds or row.id in self._removed:
            return False
        return not own or bool(own.on) or own.id not in self._linked

    def rows(self, place: int) -> list[_Row]:
        """The lines of the data file that put a place on this campaign's links."""
        own = self.places.get(place)
        if not self.grounds or (own and not own.on and place in self._linked):
            return []
        found = _data()[1].get(fixed_id(own.index_name) if own and place < limits.WAYSIDE_IDS else place, ())
        return [row for row in found if self.applies(row) and self.own(row) is own]

    def point(self, row: _Row) -> Point:
        ground, backwards = self.grounds[row.link]
        return Point(0, ground, _share(row, backwards))

    def points(self, place: int) -> tuple[Point, ...]:
        if place not in self._points:
            own = self.places[place].on if place in self.places else ()
            taken = {point.afloat for point in own}
            self._points[place] = (*own, *(at for at in map(self.point, self.rows(place)) if at.afloat not in taken))
        return self._points[place]

    def on_ground(self, ground: Ground, also_on: str = "") -> tuple[Wayside, ...]:
        """The campaign's own places and the data file's. `also_on` limits the file's to those on such a link too."""
        if (key := (ground, also_on)) not in self._on_ground:
            self._on_ground[key] = tuple(sorted(self._find_on(*key), key=attrgetter("share", "name")))
        return self._on_ground[key]

    def _find_on(self, ground: Ground, also_on: str) -> list[Wayside]:
        own, found = {place for _, place in self.standing.get(ground, ())}, []
        for row in _data()[0].get(self._links[ground], ()) if ground in self._links else ():
            if copy := self.own(row):
                own.add(copy.id)
            elif row.id not in self._removed and (not also_on or any(at.kind == also_on for at in _data()[1][row.id])):
                listed = _listed(row)
                found.append(Wayside(row.id, row.name, listed.kind, listed.region, self.point(row).share))
        for place in map(self.places.__getitem__, own):
            rows = self.rows(place.id)
            entry = _listed(rows[0]) if rows else place_index.entry_for(place)
            region = phrases.shown(place.region) or (entry.region if entry else "")
            facts = place.id, place.name, entry.kind if rows and entry else "", region
            shares = (at.share for at in self.points(place.id) if at.ground == ground)
            found += (Wayside(*facts, share, place.private and not rows, True) for share in shares)
        return found


_layout = lru_cache(maxsize=4)(_Layout)


def on_ground(gazetteer: Gazetteer, ground: Ground) -> tuple[Wayside, ...]:
    """What stands between the two ends of a link, in order from `ground.a`. Nothing stands on a typed leg."""
    return () if ground.typed else _layout(gazetteer).on_ground(ground)


def junctions(gazetteer: Gazetteer, ground: Ground, kind: str) -> tuple[Wayside, ...]:
    """Those of `on_ground` that may be on a link of that kind as well, which few are."""
    return () if ground.typed else _layout(gazetteer).on_ground(ground, kind)


@lru_cache(maxsize=16)
def along(gazetteer: Gazetteer, way: Legs) -> tuple[tuple[Fraction, Wayside], ...]:
    """What stands on these legs, in order, each with its miles from their start.

    A place where the legs begin, halt or end is included once. The ends of links are not: see `Leg.to_place`.
    """
    found: dict[tuple[Fraction, int], Wayside] = {}
    before = ZERO
    for leg in way:
        low, high = sorted((leg.first, leg.last))
        standing, slope = on_ground(gazetteer, leg.ground), leg.miles / (leg.last - leg.first)
        for each in standing if leg.last > leg.first else reversed(standing):
            if low <= each.share <= high:
                found.setdefault((before + (each.share - leg.first) * slope, each.id), each)
        before += leg.miles
    return tuple((miles, each) for (miles, _), each in found.items())


def points(gazetteer: Gazetteer, place: int) -> tuple[Point, ...]:
    """Where a place stands, whether or not it has joined: at most one spot on land and one on water."""
    return _layout(gazetteer).points(place)


def nearest_on_roads(gazetteer: Gazetteer, origin: Listed) -> Iterator[int]:
    """The wayside places on this campaign's roads, nearest first in a straight line."""
    layout = _layout(gazetteer)
    for row in _by_distance(origin) if layout.grounds else ():
        if layout.applies(row):
            yield own.id if (own := layout.own(row)) else row.id


@cache
def _on_roads() -> list[tuple[complex, _Row]]:
    rows = (row for on_link in _data()[0].values() for row in on_link if row.kind == "road")
    return [(complex(_listed(row).east, _listed(row).north), row) for row in rows]


@lru_cache(maxsize=16)
def _by_distance(origin: Listed) -> list[_Row]:
    here = complex(origin.east, origin.north)
    return [row for _, row in sorted(_on_roads(), key=lambda pair: abs(pair[0] - here))]


def as_shipped(gazetteer: Gazetteer, place: int) -> Place | None:
    """A wayside place as it is on joining, before any change by the GM. None for any other place.

    On a map with its own positions, it keeps its bearing from the nearer end of its link.
    """
    layout = _layout(gazetteer)
    if not (rows := layout.rows(place)):
        return None
    listed, on = _listed(rows[0]), tuple(map(layout.point, rows))
    ground, _ = layout.grounds[rows[0].link]
    end = layout.places[ground.a if 2 * on[0].share < 1 else ground.b]
    entry = place_index.by_name()[fold(end.index_name)]
    east, north = listed.east + end.east - entry.east, listed.north + end.north - entry.north
    return Place(place, listed.name, east, north, listed.region, private=True, on=on)


def exists(gazetteer: Gazetteer, place: int) -> bool:
    """Whether it is one of the campaign's places, or could join them."""
    layout = _layout(gazetteer)
    return place in layout.places or bool(layout.rows(place))


def as_joined(gazetteer: Gazetteer, place: int) -> Place | None:
    """A place as the campaign has it, or will once it has joined. None if there is no such place."""
    if own := _layout(gazetteer).places.get(place):
        return own if (on := points(gazetteer, place)) == own.on else replace(own, on=on)
    return as_shipped(gazetteer, place)


def spots(gazetteer: Gazetteer, point: Point) -> tuple[Point, ...]:
    """The point, and if it is a place of the campaign's that stands on links, its spots on those."""
    place = _layout(gazetteer).places.get(point.place)
    return (point, *place.on) if place else (point,)


def same_spot(gazetteer: Gazetteer, here: Position | None, there: Position | None) -> bool:
    """Like `legs.same_spot`, but whoever is on a link just where a place stands is with those in that place."""
    if not here or not there:
        return False
    return not set(spots(gazetteer, legs.point(here))).isdisjoint(spots(gazetteer, legs.point(there)))


def miles_to(gazetteer: Gazetteer, journey: Journey, wanted: Point) -> Fraction | None:
    """Like `legs.miles_to`, but a place is also reached by passing it on its link."""
    # A route saved before the place stood on a link may pass it, and then come to it by an estimate.
    by_link = any(leg.end == wanted.place for leg in legs.ahead(journey))
    found = (legs.miles_to(journey, spot) for spot in ((wanted,) if by_link else spots(gazetteer, wanted)))
    return min((miles for miles in found if miles is not None), default=None)


@lru_cache(maxsize=64)
def places_reached(gazetteer: Gazetteer, way: Legs) -> list[tuple[Fraction, int]]:
    """The campaign's places that these legs pass or end in, in order, each with its miles from their start."""
    found = set()
    for leg, miles in zip(way, legs.milestones(way), strict=True):
        if leg.to_place:
            found.add((miles, leg.to_place))
        for share, place in _layout(gazetteer).standing.get(leg.ground, ()):
            if min(leg.first, leg.last) < share < max(leg.first, leg.last) or share == leg.last:
                found.add((miles - leg.miles * (leg.last - share) / (leg.last - leg.first), place))
    return sorted(found)


def is_hidden(gazetteer: Gazetteer, place: int) -> bool:
    """Whether it is a private place of the GM's on a link, which being on their route does not show the players."""
    layout = _layout(gazetteer)
    own = layout.places.get(place)
    return bool(own and own.private and own.on and not layout.rows(place))
