"""Painting a map's layers. The painter draws in pixels from the map's origin, `scale` to the mile."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from tracker.mapping import geometry, lines, marks, scenery, symbols
from tracker.mapping.geometry import Course, LinkStyle, Site
from tracker.mapping.labels import Labels, PlaceLabel
from tracker.mapping.lines import MapPoint
from tracker.mapping.scene import Scene
from tracker.mapping.style import Style
from tracker.mapping.symbols import MapMark
from tracker.model.places import Link

# So many links, fewer than so many pixels apart, are drawn fine, which is clearer and several times quicker.
_MANY, _CROWDED = 200, 30
_RIVER_ASIDE = 2.6
# The ink, width and opacity of the trail.
_TRAIL = "muted", 5, 0.45
# Each style's ink, width and dashes, in the order of drawing.
_LINKS: dict[LinkStyle, tuple[str, float, tuple[float, ...]]] = {
    "sea": ("stream", 1.3, (5, 3)),
    "river": ("stream", 2.5, ()),
    "trail": ("highway", 1.4, (3, 3)),
    "estimate": ("warn", 2, (1, 2)),
    "road": ("highway", 1.5, ()),
}


def link_pen(style: Style, link: LinkStyle, scale: float = 1, weight: float = 1) -> QPen:
    ink, width, dashes = _LINKS[link]
    return style.pen(ink, width * weight, scale, dashes)


class Layers(NamedTuple):
    """`view` is the pixels to cover."""

    painter: QPainter
    scene: Scene
    style: Style
    scale: float
    view: QRect | QRectF

    @property
    def _area(self) -> QRectF:
        """The miles in view, and a little more for whatever reaches into it."""
        spill = 14 * self.style.size
        pixels = QRectF(self.view).adjusted(-spill, -spill, spill, spill)
        return lines.scaled(pixels, 1 / self.scale)

    @property
    def _edges(self) -> tuple[float, float, float, float]:
        area = self._area
        return area.left(), area.top(), area.right(), area.bottom()

    @property
    def _weight(self) -> float:
        """Lines and places are drawn lighter where they would crowd."""
        land, zoom = self.scene.land, self.scale / self.style.size
        if len(land.links) > _MANY and land.spacing * zoom < _CROWDED:
            return 0
        return 1 if zoom > 1.1 or not land.old_world else 0.66 if zoom > 0.4 else 0.45

    def ground(self) -> None:
        """What stays as it is from day to day: the land or the picture, the links, the old trail and the places."""
        painter, land = self.painter, self.scene.land
        painter.fillRect(self.view, self.style.colour("card"))
        if land.old_world:
            scenery.paint(painter, self._area, self.scale, self.style)
        self._picture()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._links()
        self.trace(self.scene.overlay.trail, *_TRAIL)
        left, top, right, bottom = self._edges
        in_view = [site for site in land.ranked if left < site.x < right and top < site.y < bottom]
        self._places(reversed(in_view))

    def _places(self, sites: Iterable[Site]) -> None:
        style = self.style._replace(size=self.style.size * max(0.6, self._weight**0.6))
        for site in sites:
            marks.stamp(self.painter, style, site.kind, site.x * self.scale, site.y * self.scale, site.private)

    def _picture(self) -> None:
        picture, laid, painter = self.scene.picture, self.scene.gazetteer.picture, self.painter
        if picture and laid:
            area = lines.scaled(picture.area(laid), self.scale)
            image = picture.at_width(area.width() * self.style.ratio)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Faded, so that the links stand out on a picture of any colour.
            painter.setOpacity(0.55)
            painter.drawImage(area, image, QRectF(image.rect()))
            painter.setOpacity(1)

    def _links(self) -> None:
        land, edges, weight = self.scene.land, self._edges, self._weight
        crossing = [each for each in zip(land.courses, land.links, strict=True) if each[0].may_cross(*edges)]
        by_style: dict[LinkStyle, list[QPolygonF]] = {style: [] for style in _LINKS}
        for course, link in crossing:
            # Roads follow rivers, so a river is drawn a little to one side. Those that share a bed take the same side.
            side = 1 if link.downstream == max(link.a, link.b) else -1
            aside = side * _RIVER_ASIDE * weight * self.style.size if course.way.shape and link.kind == "river" else 0
            by_style[geometry.style(link)].append(course.line(self.scale, aside))
        for style, found in by_style.items():
            self._stroke(found, link_pen(self.style, style, self.scale, weight), 1 if weight else 0.8)
        self.painter.setPen(self.style.pen("water_name", 1.4))
        for course, link in crossing if weight == 1 else ():
            if link.downstream and course.length * self.scale > _CROWDED * self.style.size:
                self._current(course, link)

    def _current(self, course: Course, link: Link) -> None:
        """An arrowhead that points downstream."""
        behind = 0.49 if link.downstream == max(link.a, link.b) else 0.51
        barb = QLineF(QPointF(*course.way.at(0.5)) * self.scale, QPointF(*course.way.at(behind)) * self.scale)
        if course.way.shape and barb.length():
            normal = barb.normalVector().unitVector()
            barb.translate(QPointF(normal.dx(), normal.dy()) * (_RIVER_ASIDE * self.style.size))
        barb.setLength(7 * self.style.size)
        for turn in (35, -70):
            barb.setAngle(barb.angle() + turn)
            self.painter.drawLine(barb)

    def _lines(self, courses: Iterable[Course]) -> list[QPolygonF]:
        """Qt outlines a wide line before it finds that none of it shows, so those out of view are left out here."""
        edges = self._edges
        return [course.line(self.scale) for course in courses if course.may_cross(*edges)]

    def _stroke(self, found: list[QPolygonF], pen: QPen, opacity: float) -> None:
        painter = self.painter
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.scale, self.scale)
        painter.setOpacity(opacity)
        painter.setPen(pen)
        for line in found:
            painter.drawPolyline(line)
        painter.restore()

    def trace(self, courses: Iterable[Course], ink: str, width: float, opacity: float) -> None:
        """A route or a trail. It is drawn faint, so that the links' own lines show through it."""
        self._stroke(self._lines(courses), self.style.pen(ink, width * max(self._weight, 0.6), self.scale), opacity)

    def routes(self) -> None:
        shown = self.scene.overlay
        self.trace(shown.behind, *_TRAIL)
        for index, route in enumerate(shown.routes):
            self.trace(route.ahead, symbols.INKS[route.mark], 4 if index else 8, 0.55)
        typed = [course for route in shown.routes for course in route.typed]
        self._stroke(self._lines(typed), link_pen(self.style, "trail", self.scale), 1)

    def names(self, labels: Labels, in_view: Iterable[PlaceLabel]) -> None:
        """The names, the places that appear only with theirs, and then the groups, camps and events."""
        shown, area = self.scene.overlay, self._area
        self._places(site for site in labels.sites if area.contains(site.x, site.y))
        for x, y in labels.passes:
            marks.stamp(self.painter, self.style, "pass", x * self.scale, y * self.scale)
        for label in in_view:
            marks.write(self.painter, self.style, label.area.topLeft(), label.text, label.lettering, label.ink)
        signs: list[tuple[MapMark, MapPoint]] = [("goal", shown.goal)] if shown.goal else []
        # Thousands of events may share a few places, and only the top one of each kind shows.
        top_first = (*shown.groups, *reversed(shown.pins), *reversed(labels.camps))
        self.stamp(*signs, *reversed(dict.fromkeys((pin.mark, pin.at) for pin in top_first)))

    def stamp(self, *signs: tuple[MapMark, MapPoint]) -> None:
        for kind, (x, y) in signs:
            marks.stamp(self.painter, self.style, kind, x * self.scale, y * self.scale)
