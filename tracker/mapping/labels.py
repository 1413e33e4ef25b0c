"""Which names fit at one zoom, and where. A name is placed when it first comes into view, and stays put."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF

from tracker.mapping import area_names, index_sites, lines, marks, symbols
from tracker.mapping.area_names import AreaName
from tracker.mapping.geometry import Site
from tracker.mapping.index_sites import APPEARS
from tracker.mapping.lines import MapPoint
from tracker.mapping.marks import Lettering
from tracker.mapping.overlay import Pin
from tracker.mapping.scene import Scene
from tracker.mapping.space import CELL, Space
from tracker.mapping.style import Style
from tracker.mapping.symbols import RADIUS, Symbol

MOST_NAMED_PINS = 60
_GROUP_INKS: dict[Symbol, str] = {**symbols.INKS, "party": "accent"}
_LETTERINGS: dict[Symbol, Lettering] = {"city": "city", "town": "town", "hold": "town", "place": "town"}
# Places on a route, and others on a link, appear at these shares of their kind's usual zoom.
_ON_ROUTE, _ON_LINK = 0.45, 0.8
# The pixels kept clear around a name that has only just appeared. They shrink as the map comes closer.
_ELBOW_ROOM = 26
# Where an area's name is tried, in turn, as shares of its leeway.
_SHIFTS = sorted(((x / 2, y / 4) for x in range(-2, 3) for y in range(-4, 5)), key=lambda s: s[0] ** 2 + s[1] ** 2)
# Below this zoom the Old World's provinces are named before its towns.
_FAR = 0.5
# The fewest pixels between two names of one province.
_REPEATED = 800


class PlaceLabel(NamedTuple):
    area: QRect
    text: str
    lettering: Lettering
    ink: str
    site: Site | None


class Labels:
    """Everything here is in pixels from the map's origin. The journey's marks and names come first.

    `sites` are the places that are drawn with the names and not with the ground, and `passes` the named passes.
    """

    def __init__(self, scene: Scene, style: Style, scale: float, view: QRect) -> None:
        self._scene, self._style, self._scale, self._view = scene, style, scale, view
        self._zoom = scale / style.size
        # Names and marks may not be covered. The campaign's places and the route should not be.
        self._taken, self._dots = Space(), Space()
        self.placed: list[PlaceLabel] = []
        self.passes: list[MapPoint] = []
        self.camps: list[Pin] = []
        self._seen: set[object] = set()
        self._revealed = QRect()
        land, shown = scene.land, scene.overlay
        passing = set() if scene.gm else {site.place for site in shown.wayside} - {site.place for site in shown.places}
        self.sites = [site for site in land.wayside if site.place not in passing]
        named = {site.place for site in shown.places}
        self._waiting = [site for site in (*land.ranked, *self.sites) if site.place not in named]
        drawn = {site.place for site in (*land.ranked, *self.sites)}
        self._on_route = [site for site in shown.wayside if site.place not in drawn]
        self._route_ids = {site.place for site in self._on_route}
        self._place_journey()

    def _place_journey(self) -> None:
        shown = self._scene.overlay
        for x, y in {(int(x * self._scale // CELL), int(y * self._scale // CELL)) for x, y in shown.focus}:
            self._dots.take(QRect(x * CELL, y * CELL, CELL, CELL))
        for at in filter(None, (shown.goal, *(group.at for group in shown.groups))):
            self._taken.take(self._around(at, "party"))
        for at, mark in {(pin.at, pin.mark) for pin in shown.pins}:
            self._taken.take(self._around(at, mark))
        for site in shown.places[:2]:
            self._name(site, "party")
        # Groups that stand together share a label.
        together: dict[MapPoint, list[Pin]] = {}
        for group in shown.groups:
            together.setdefault(group.at, []).append(group)
        for at, groups in together.items():
            if names := ", ".join(group.label for group in groups):
                self._put(at, "party", names, "strong", _GROUP_INKS[groups[0].mark])
        for pin in shown.pins[:MOST_NAMED_PINS]:
            self._put(pin.at, "party", pin.label, "small", symbols.INKS[pin.mark])
        for site in shown.places[2:]:
            self._name(site, "camp")
        for camp in shown.camps:
            if self._taken.is_free(tent := self._around(camp.at, "camp"), CELL):
                self._taken.take(tent)
                self._put(camp.at, "camp", camp.label, "small", "accent")
                self.camps.append(camp)

    def reveal(self, view: QRect) -> list[PlaceLabel]:
        """The labels in view."""
        if not self._revealed.contains(view):
            self._view = self._revealed = view
            self._place_within(lines.scaled(QRectF(view), 1 / self._scale))
        return [label for label in self.placed if view.intersects(label.area)]

    def _place_within(self, area: QRectF) -> None:
        old_world = self._scene.land.old_world
        left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
        if come := [site for site in self._waiting if left <= site.x <= right and top <= site.y <= bottom]:
            self._waiting = [s for s in self._waiting if not (left <= s.x <= right and top <= s.y <= bottom)]
        for site in come:
            self._dots.take(self._around(site.at, site.kind))
        provinces = list(area_names.provinces(area, self._zoom)) if old_world else []
        early = [site for site in come if site.kind == "city"] if old_world and self._zoom < _FAR else come
        for site in early:
            self._name_if_clear(site)
        for name in provinces:
            self._name_area(name, 2)
        for site in come if early is not come else ():
            if site.kind != "city":
                self._name_if_clear(site, 2 * CELL)
        for least, _, each in sorted(self._optional(area), key=lambda each: each[:2]):
            margin = round((2 + _ELBOW_ROOM * (least / self._zoom) ** 1.5) * self._style.size)
            if isinstance(each, AreaName):
                self._name_area(each, margin // 3)
            else:
                self._add_site(each, margin)

    def _optional(self, area: QRectF) -> Iterable[tuple[float, str, Site | AreaName]]:
        """What is shown only if there is room, each with the zoom from which it appears."""
        zoom, land = self._zoom, self._scene.land
        for site in self._on_route:
            if (least := APPEARS[site.kind] * _ON_ROUTE) <= zoom and site not in self._seen and area.contains(*site.at):
                yield least / 2, site.name, site
        if land.old_world:
            yield from ((least * 0.6, name.text, name) for least, name in area_names.landmarks(area, zoom))
        for site in index_sites.of(land).within(area, zoom / _ON_LINK) if land.old_world and self._scene.gm else ():
            least = APPEARS[site.kind] * (_ON_LINK if site.place else 1)
            if (
                least <= zoom
                and site.place not in self._route_ids
                and site not in self._seen
                and area.contains(*site.at)
            ):
                yield least, site.name, site

    def _around(self, at: MapPoint, kind: Symbol) -> QRect:
        radius = round(RADIUS[kind] * self._style.size)
        return QRect(round(at[0] * self._scale) - radius, round(at[1] * self._scale) - radius, 2 * radius, 2 * radius)

    def _is_clear(self, area: QRect, margin: int) -> bool:
        return self._taken.is_free(area, margin) and self._dots.is_free(area)

    def _lettering(self, site: Site) -> Lettering:
        return "town" if site.kind == "city" and self._zoom < 1 else _LETTERINGS.get(site.kind, "small")

    def _name(self, site: Site, beside: Symbol) -> None:
        self._put(site.at, beside, site.name, "city" if self._zoom >= _FAR else "town", "text", site)

    def _name_if_clear(self, site: Site, margin: int = 0) -> None:
        if self._taken.is_free(self._around(site.at, "village"), margin):
            self._put(site.at, site.kind, site.name, self._lettering(site), "text", site)

    def _spots(self, at: MapPoint, kind: Symbol, text: str, lettering: Lettering, of_place: bool) -> Iterator[QRect]:
        width, height, *_ = marks.measure(text, lettering, self._style)
        x, y = round(at[0] * self._scale), round(at[1] * self._scale)
        gap = round(RADIUS[kind] * self._style.size) + CELL - 1
        beside = (x + gap, y - height // 2), (x - gap - width, y - height // 2)
        over = (x - width // 2, y - gap - height), (x - width // 2, y + gap)
        return (QRect(*corner, width, height) for corner in ((*beside, *over) if of_place else (*over, *beside)))

    def _keep(self, label: PlaceLabel) -> None:
        self._taken.take(label.area)
        self.placed.append(label)

    def _put(
        self, at: MapPoint, kind: Symbol, text: str, lettering: Lettering, ink: str, site: Site | None = None
    ) -> None:
        """In the free spot with the least fault. Running off the edge is worse than covering a place or the route."""
        faults: list[tuple[bool, bool, QRect]] = []
        for spot in filter(self._taken.is_free, self._spots(at, kind, text, lettering, bool(site))):
            faults.append((self._is_cut(spot), not self._dots.is_free(spot), spot))
            if not any(faults[-1][:2]):
                break
        if faults:
            best = min(faults, key=lambda each: each[:2])[2]
            self._keep(PlaceLabel(best, text, lettering, ink, site))
            self._taken.take(self._around(at, site.kind if site else "place"))

    def _is_cut(self, spot: QRect) -> bool:
        return not self._view.contains(spot)

    def _put_if_clear(self, thing: object, spots: Iterable[QRect], label: PlaceLabel, margin: int) -> bool:
        """In the first spot that is clear. If the edge of the view is in the way, it is tried again after a pan."""
        cut = False
        for spot in spots:
            if self._is_cut(spot):
                cut = True
            elif self._is_clear(spot, margin):
                self._keep(label._replace(area=spot))
                self._seen.add(thing)
                return True
        if not cut:
            self._seen.add(thing)
        return False

    def _add_site(self, site: Site, margin: int) -> None:
        symbol, on_route = self._around(site.at, site.kind), site.place in self._route_ids
        margin, ink = 0 if on_route else margin, "text" if on_route or site.kind == "city" else "minor"
        if not self._taken.is_free(symbol, margin):
            self._seen.add(site)
            return
        label = PlaceLabel(symbol, site.name, self._lettering(site), ink, site)
        if self._put_if_clear(site, self._spots(site.at, site.kind, site.name, label.lettering, True), label, margin):
            self._taken.take(symbol)
            self.sites.append(site)

    def _name_area(self, name: AreaName, margin: int) -> None:
        key, label = (name.text, name.at), PlaceLabel(QRect(), name.text, name.lettering, name.ink, None)
        if key in self._seen:
            return
        symbol = self._around(name.at, "pass")
        if name.leeway:
            namesakes = (each.area.center() - symbol.center() for each in self.placed if each.text == name.text)
            if not name.province or all(gap.manhattanLength() > _REPEATED * self._style.size for gap in namesakes):
                self._put_if_clear(key, self._spots_within(name), label, margin)
        elif self._is_clear(symbol, margin):
            spots = self._spots(name.at, "city", name.text, name.lettering, True)
            if self._put_if_clear(key, spots, label, margin):
                self._taken.take(symbol)
                self.passes += [name.at] if name.is_pass else []

    def _spots_within(self, name: AreaName) -> Iterator[QRect]:
        (width, height, *_), scale = marks.measure(name.text, name.lettering, self._style), self._scale
        for across, down in _SHIFTS:
            x, y = name.at[0] + across * name.leeway, name.at[1] + down * name.leeway
            if name.fits((x, y), width / scale):
                yield QRect(round(x * scale - width / 2), round(y * scale - height / 2), width, height)
