"""Which names fit at one zoom, and where. A name is placed when it first comes into view, and stays put."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QRegion

from tracker.model.places import Place
from tracker.ui.map import geometry, marks
from tracker.ui.map.geometry import Land, MapPoint
from tracker.ui.map.marks import RADIUS, MapMark
from tracker.ui.map.overlay import Overlay, Pin
from tracker.ui.widgets.theme import Face

CELL = 4
MOST_NAMED_PINS = 60
_GROUP_INKS: dict[MapMark, str] = {**marks.INKS, "party": "accent"}


class PlaceLabel(NamedTuple):
    area: QRect
    text: str
    face: Face
    ink: str
    place: int


def _span(start: int, length: int) -> range:
    return range(start // CELL, (start + length - 1) // CELL + 1)


def _cells(left: int, top: int, width: int, height: int) -> QRect:
    columns, rows = _span(left, width), _span(top, height)
    return QRect(columns.start, rows.start, len(columns), len(rows))


class Labels:
    """Everything here is in pixels from the map's middle. The journey's marks and names come first."""

    def __init__(self, land: Land, overlay: Overlay, scale: float, size: float, view: QRect) -> None:
        self._scale, self._size, self._view = scale, size, view
        self._taken = QRegion()
        # For each row of cells, the columns that hold a place or the route.
        self._dots = defaultdict[int, set[int]](set)
        self._add_dots((*overlay.focus, *(camp.at for camp in overlay.camps)))
        self.placed: list[PlaceLabel] = []
        for at in filter(None, (overlay.goal, *(group.at for group in overlay.groups))):
            self._taken += self._around(at, "party")
        for at, mark in {(pin.at, pin.mark) for pin in overlay.pins}:
            self._taken += self._around(at, mark)
        for place in overlay.places[:2]:
            self._name(place, "strong", "party")
        # Groups that stand together share a label.
        together: dict[MapPoint, list[Pin]] = {}
        for group in overlay.groups:
            together.setdefault(group.at, []).append(group)
        for at, groups in together.items():
            if names := ", ".join(group.label for group in groups):
                self._put(at, "party", names, "strong", _GROUP_INKS[groups[0].mark])
        for pin in overlay.pins[:MOST_NAMED_PINS]:
            self._put(pin.at, "party", pin.label, "small", marks.INKS[pin.mark])
        self.camps: list[Pin] = []
        for camp in overlay.camps:
            if not self._taken.intersects(self._around(camp.at, "place")):
                self._taken += self._around(camp.at, "camp")
                self.camps.append(camp)
        for place in overlay.places[2:]:
            self._name(place, "strong", "camp")
        for camp in self.camps:
            self._put(camp.at, "camp", camp.label, "small", "accent")
        named = {place.id for place in overlay.places}
        self._waiting = [each for each in land.ranked if each[2].id not in named]

    def reveal(self, view: QRect) -> list[PlaceLabel]:
        """The labels in view."""
        self._view, scale = view, self._scale
        left, right, top, bottom = (edge / scale for edge in (view.left(), view.right(), view.top(), view.bottom()))
        if come := [place for x, y, place in self._waiting if left <= x <= right and top <= y <= bottom]:
            self._waiting = [w for w in self._waiting if not (left <= w[0] <= right and top <= w[1] <= bottom)]
            self._add_dots(map(geometry.point, come))
            for place in come:
                if not self._taken.intersects(self._around(geometry.point(place), "place")):
                    self._name(place, "body", "place")
        return [label for label in self.placed if view.intersects(label.area)]

    def _add_dots(self, points: Iterable[MapPoint]) -> None:
        for x, y in points:
            self._dots[int(y * self._scale // CELL)].add(int(x * self._scale // CELL))

    def _around(self, at: MapPoint, kind: MapMark) -> QRect:
        radius = round(RADIUS[kind] * self._size)
        return _cells(round(at[0] * self._scale) - radius, round(at[1] * self._scale) - radius, 2 * radius, 2 * radius)

    def _name(self, place: Place, face: Face, kind: MapMark) -> None:
        self._put(geometry.point(place), kind, place.name, face, "text", place.id)

    def _put(self, at: MapPoint, kind: MapMark, text: str, face: Face, ink: str, place: int = 0) -> None:
        width, height, *_ = marks.measure(text, face, self._size)
        x, y, gap = round(at[0] * self._scale), round(at[1] * self._scale), round(RADIUS[kind] * self._size) + CELL
        beside = (x + gap, y - height // 2), (x - gap - width, y - height // 2)
        over = (x - width // 2, y - gap - height), (x - width // 2, y + gap)
        corners = (*beside, *over) if place else (*over, *beside)
        if best := self._best(corners, width, height):
            self._taken += _cells(*best, width, height)
            self._taken += self._around(at, "place")
            self.placed.append(PlaceLabel(QRect(*best, width, height), text, face, ink, place))

    def _best(self, corners: Iterable[tuple[int, int]], width: int, height: int) -> tuple[int, int] | None:
        """The first of the free corners that has the least fault."""
        faults: dict[tuple[int, int], tuple[bool, bool]] = {}
        for corner in corners:
            if not self._taken.intersects(_cells(*corner, width, height)):
                faults[corner] = self._faults(*corner, width, height)
                if not any(faults[corner]):
                    break
        return min(faults, key=faults.__getitem__, default=None)

    def _faults(self, left: int, top: int, width: int, height: int) -> tuple[bool, bool]:
        """Running off the edge is worse than covering another place or the route."""
        columns, rows = _span(left - CELL, width + 2 * CELL), _span(top - CELL, height + 2 * CELL)
        covers = any(not self._dots[row].isdisjoint(columns) for row in rows if row in self._dots)
        return not self._view.contains(QRect(left, top, width, height)), covers
