"""The picture, links, places and old trail at one zoom, painted in tiles so that panning only copies them."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from tracker.model.places import Gazetteer, Link, Place
from tracker.ui.map import geometry, marks
from tracker.ui.map.geometry import Course, LinkStyle
from tracker.ui.map.picture import Picture
from tracker.ui.widgets import theme

TILE = 128
# So many links, fewer than so many pixels apart, are drawn fine, which is clearer and several times quicker.
MANY, CROWDED = 200, 30

TileRow = tuple[list[tuple[Course, Link]], list[tuple[float, float, Place]]]


# Each style's ink, width and dashes, in the order of drawing.
STYLES: dict[LinkStyle, tuple[str, float, list[float]]] = {
    "sea": ("road", 2, [4, 2]),
    "river": ("road", 3, []),
    "trail": ("muted", 1.4, [3, 3]),
    "estimate": ("warn", 2, [1, 2]),
    "road": ("muted", 1.4, []),
}


def pen_for(style: LinkStyle, size: float, fine: bool = False) -> QPen:
    ink, width, dashes = STYLES[style]
    pen = marks.stroke(ink, 0 if fine else size * width)
    if dashes:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern(dashes)
    return pen


@lru_cache(maxsize=2)
def drawn(gazetteer: Gazetteer) -> object:
    """All that tiles show of a gazetteer, so that a change of names, notes or miles need not paint them again."""
    land = geometry.land(gazetteer)
    links = [(link.estimate, link.downstream) for link in land.links]
    return land.courses, links, [(x, y, place.private) for x, y, place in land.ranked], gazetteer.picture


class Tiles:
    """`scale` is pixels to the mile, and `size` enlarges lines and marks."""

    def __init__(
        self,
        gazetteer: Gazetteer,
        trail: tuple[Course, ...],
        picture: Picture | None,
        scale: float,
        size: float,
        ratio: float,
    ) -> None:
        self._land, self._scale, self._size, self._ratio = geometry.land(gazetteer), scale, size, ratio
        self._trail, self._picture, self._placing = trail, picture, gazetteer.picture
        self._fine = len(gazetteer.links) > MANY and self._land.spacing * scale < CROWDED * size
        self._tiles: dict[tuple[int, int], QPixmap] = {}
        self._rows: dict[float, TileRow] = {}

    def paint(self, painter: QPainter, view: QRect) -> None:
        # Tiles are cut in the screen's own pixels, or a fractional ratio would leave seams between them.
        step = TILE / self._ratio * round(self._ratio)
        columns = range(int(view.left() // step), int((view.right() + 1) // step) + 1)
        rows = range(int(view.top() // step), int((view.bottom() + 1) // step) + 1)
        self._tiles = {
            (x, y): self._tiles.get((x, y)) or self._tile(x * step, y * step, step) for y in rows for x in columns
        }
        for (x, y), tile in self._tiles.items():
            painter.drawPixmap(QPointF(x * step, y * step), tile)

    def _row(self, top: float, bottom: float) -> TileRow:
        if top not in self._rows:
            land = self._land
            links = zip(land.courses, land.links, strict=True)
            crossing = [each for each in links if each[0].top < bottom and each[0].bottom > top]
            self._rows[top] = crossing, [each for each in land.ranked if top < each[1] < bottom]
        return self._rows[top]

    def _tile(self, x: float, y: float, step: float) -> QPixmap:
        scale, side = self._scale, round(step * self._ratio)
        tile = QPixmap(side, side)
        tile.setDevicePixelRatio(self._ratio)
        tile.fill(theme.colours["card"])
        spill = 8 * self._size
        left, right = (x - spill) / scale, (x + step + spill) / scale
        top, bottom = (y - spill) / scale, (y + step + spill) / scale
        links, places = self._row(top, bottom)
        trail = [course for course in self._trail if course.may_cross(left, top, right, bottom)]
        links = [each for each in links if each[0].may_cross(left, top, right, bottom)]
        with QPainter(tile) as painter:
            painter.translate(-x, -y)
            painter.save()
            painter.scale(scale, scale)
            self._paint_picture(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_links(painter, links)
            self._paint_trail(painter, trail)
            painter.restore()
            size = self._size * (0.65 if self._fine else 1)
            known, unknown = marks.mark("place", size, self._ratio), marks.mark("unknown", size, self._ratio)
            for east, south, place in places:
                if left < east < right:
                    marks.stamp(painter, unknown if place.private else known, east * scale, south * scale)
        return tile

    def _paint_links(self, painter: QPainter, links: list[tuple[Course, Link]]) -> None:
        by_style: dict[LinkStyle, list[Course]] = {style: [] for style in STYLES}
        for course, link in links:
            by_style[geometry.style(link)].append(course)
        for style, courses in by_style.items():
            painter.setOpacity(0.6 if style == "river" and not (self._picture or self._fine) else 0.9)
            painter.setPen(pen_for(style, self._size * self._ratio, self._fine))
            for course in courses:
                painter.drawPolyline(course.line)
        painter.setPen(marks.stroke("road", 1.5 * self._size * self._ratio))
        for course, link in () if self._fine else links:
            if link.downstream and course.length * self._scale > CROWDED * self._size:
                self._paint_current(painter, course, link)

    def _paint_trail(self, painter: QPainter, trail: list[Course]) -> None:
        ink, width, opacity = marks.TRAIL
        painter.setOpacity(opacity)
        painter.setPen(marks.band(ink, width * self._size * self._ratio))
        for course in trail:
            painter.drawPolyline(course.line)

    def _paint_current(self, painter: QPainter, course: Course, link: Link) -> None:
        """An arrowhead that points downstream."""
        behind = 0.49 if link.downstream == max(link.a, link.b) else 0.51
        barb = QLineF(QPointF(*course.way.at(0.5)), QPointF(*course.way.at(behind)))
        barb.setLength(7 * self._size / self._scale)
        for turn in (35, -70):
            barb.setAngle(barb.angle() + turn)
            painter.drawLine(barb)

    def _paint_picture(self, painter: QPainter) -> None:
        if self._picture and self._placing:
            area = self._picture.area(self._placing)
            image = self._picture.at_width(area.width() * self._scale * self._ratio)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Faded, so that the links stand out on a picture of any colour.
            painter.setOpacity(0.55)
            painter.drawImage(area, image, QRectF(image.rect()))
