"""The names of the Old World's provinces, seas, forests and mountains, and where each might be written."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tracker.language import tr_map_name
from tracker.mapping import geometry, scenery, terrain
from tracker.mapping.lines import MapPoint
from tracker.mapping.marks import Lettering
from tracker.mapping.scenery import Province
from tracker.rules.map import atlas

# The zoom, in pixels to the mile, from which each kind of landmark is named, and its ink.
_LANDMARKS = {
    "mountains": (0.5, "rock_name"), "sea": (0.6, "water_name"), "forest": (1.0, "forest_name"),
    "lowlands": (1.6, "rock_name"), "hills": (1.8, "rock_name"), "pass": (1.8, "rock_name"),
    "marsh": (2.2, "water_name"), "lake": (4.2, "water_name"),
}  # fmt: skip
_OPEN_SEAS = {"Sea of Claws", "The Great Ocean", "Middle Sea", "Tilean Sea", "The Southern Sea"}  # not shown
_OPEN_SEAS |= {"The Black Gulf"}  # not shown
_GREAT_RANGE = "World's Edge Mountains"  # not shown
# From this zoom on, a province is wider than the view, so its name is tried every so many pixels.
_REPEATED, _APART = 3.0, 420


class AreaName(NamedTuple):
    """It may be written up to `leeway` miles from its point. With none, it goes beside the point like a place's."""

    text: str
    at: MapPoint
    lettering: Lettering
    ink: str
    leeway: float
    province: Province | None = None
    is_pass: bool = False

    def fits(self, middle: MapPoint, miles: float) -> bool:
        """Whether a name so many miles wide stays on the map there, and mostly within its province."""
        x, y = middle
        if self.province:
            return all(self.province.holds((x + side * miles, y)) for side in (-0.3, 0.3))
        return scenery.frame().left() < x - miles / 2 and x + miles / 2 < scenery.frame().right()


@cache
def _middles() -> list[tuple[Province, MapPoint, float]]:
    """Each province's largest part, with its centre of gravity and its breadth in miles."""
    found: dict[str, tuple[Province, MapPoint, float]] = {}
    for province in scenery.provinces():
        corners = province.ring.corners
        sides = [(ax * by - bx * ay, ax + bx, ay + by) for (ax, ay), (bx, by) in pairwise(corners)]
        twice = sum(side[0] for side in sides)
        x, y = (sum(side[0] * side[axis] for side in sides) / (3 * twice) for axis in (1, 2))
        part = province, (x, y), math.sqrt(abs(twice) / 2)
        found[province.name] = max(found.get(province.name, part), part, key=lambda each: each[2])
    return sorted(found.values(), key=lambda each: -each[2])


def provinces(area: QRectF, zoom: float) -> Iterator[AreaName]:
    if zoom < _REPEATED:
        for province, at, breadth in _middles():
            if breadth * zoom > 55 and area.contains(*at):
                lettering: Lettering = "province" if breadth * zoom > 190 else "small_province"
                yield AreaName(tr_map_name(province.name), at, lettering, "province", breadth * 0.35, province)
        return
    step = _APART / zoom
    for row in range(math.floor(area.top() / step * 2), math.ceil(area.bottom() / step * 2)):
        for column in range(math.floor(area.left() / step) - 1, math.ceil(area.right() / step)):
            at = (column + 0.25 + row % 2 / 2) * step, (row + 0.5) * step / 2
            if area.contains(*at) and (within := next((p for p in scenery.provinces() if p.holds(at)), None)):
                yield AreaName(tr_map_name(within.name), at, "province", "province", step / 7, within)


@cache
def _landmarks() -> list[tuple[float, AreaName]]:
    found = []
    for each in atlas.landmarks():
        (zoom, ink), reach = _LANDMARKS[each.kind], terrain.reach(each)
        zoom = 0.15 if each.name in _OPEN_SEAS or each.name == _GREAT_RANGE else 0.6 if reach > 100 else zoom
        leeway = 0 if each.kind in ("pass", "lake") else 70 if each.name in _OPEN_SEAS else reach / 2 or 15
        lettering: Lettering = "sea" if each.name in _OPEN_SEAS else "feature"
        name = AreaName(tr_map_name(each.name), geometry.point(each), lettering, ink, leeway, None, each.kind == "pass")
        found.append((zoom, name))
    return sorted(found, key=lambda each: each[0])


def landmarks(area: QRectF, zoom: float) -> Iterator[tuple[float, AreaName]]:
    """Each with the zoom from which it appears."""
    return (each for each in _landmarks() if each[0] <= zoom and area.contains(*each[1].at))
