"""The places of the index that the GM's map of the Old World shows, beside the campaign's own."""

from collections.abc import Iterator
from functools import cache, lru_cache

from PySide6.QtCore import QRectF

from tracker.mapping import geometry
from tracker.mapping.geometry import Land, Site
from tracker.mapping.symbols import PlaceKind
from tracker.rules.map import place_index, wayside
from tracker.rules.map.place_index import Listed

# The zoom, in pixels to the mile, from which each kind appears if there is room.
APPEARS: dict[PlaceKind, float] = {
    "place": 0, "city": 0.3, "town": 1.3, "hold": 1.3, "village": 3.2, "fort": 3.4, "inn": 4, "temple": 4.5,
}  # fmt: skip
# The most miles between a wayside place's position in the index and its spot on a link that nobody has moved.
_ASIDE = 8


@cache
def _of_kind(kind: PlaceKind) -> list[tuple[float, float, Listed]]:
    return [(each.east, -each.north, each) for each in place_index.by_name().values() if each.kind == kind]


class IndexSites:
    def __init__(self, land: Land) -> None:
        self._land, self._own = land, set(land.entries.values())
        self._aside = _ASIDE + max((course.shift for course in land.courses), default=0)
        self._site = cache(self._find)

    def _find(self, listed: Listed) -> Site | None:
        """None if the campaign has the place, or the GM has removed it."""
        number = wayside.fixed_id(listed.name)
        if listed in self._own or number in self._land.sites or number in self._land.gazetteer.removed:
            return None
        at = self._land.on_the_way(number)
        return Site(*(at or geometry.point(listed)), listed.name, geometry.kind_of(listed.kind), number if at else 0)

    def within(self, area: QRectF, zoom: float) -> Iterator[Site]:
        """Those in or near an area of the map that appear at this zoom."""
        near = area.adjusted(-self._aside, -self._aside, self._aside, self._aside)
        left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
        for kind in (kind for kind, least in APPEARS.items() if least <= zoom):
            for x, y, listed in _of_kind(kind):
                if left < x < right and top < y < bottom and (site := self._site(listed)):
                    yield site


of = lru_cache(maxsize=2)(IndexSites)
