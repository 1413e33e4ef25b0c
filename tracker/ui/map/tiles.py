"""The picture, links and places at one zoom, painted in tiles so that panning only copies them."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from tracker.model.places import Gazetteer, LinkKind
from tracker.ui.map import geometry, marks
from tracker.ui.map.picture import Picture
from tracker.ui.widgets import theme

TILE = 128
# So many links, fewer than so many pixels apart, are drawn fine, which is clearer and several times quicker.
MANY, CROWDED = 200, 30


def pen_for(kind: LinkKind, size: float, fine: bool = False) -> QPen:
    width = 0 if fine else size * (3 if kind == "river" else 1.4)
    pen = marks.stroke("road" if kind == "river" else "muted", width)
    if kind == "trail":
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([3, 3])
    return pen


class Tiles:
    """`scale` is pixels to the mile, and `size` enlarges lines and marks."""

    def __init__(self, gazetteer: Gazetteer, picture: Picture | None, scale: float, size: float, ratio: float) -> None:
        self._land, self._scale, self._size, self._ratio = geometry.land(gazetteer), scale, size, ratio
        self._picture, self._backdrop = picture, gazetteer.picture
        self._fine = len(gazetteer.links) > MANY and self._land.spacing * scale < CROWDED * size
        self._tiles: dict[tuple[int, int], QPixmap] = {}
        self._rows: dict[float, tuple[list[geometry.Course], list[geometry.Point]]] = {}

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

    def _row(self, top: float, bottom: float) -> tuple[list[geometry.Course], list[geometry.Point]]:
        if top not in self._rows:
            courses = [way for way in self._land.courses if way.top < bottom and way.bottom > top]
            self._rows[top] = courses, [(x, y) for x, y, _ in self._land.ranked if top < y < bottom]
        return self._rows[top]

    def _tile(self, x: float, y: float, step: float) -> QPixmap:
        scale, side = self._scale, round(step * self._ratio)
        tile = QPixmap(side, side)
        tile.setDevicePixelRatio(self._ratio)
        tile.fill(theme.colours["card"])
        spill = 8 * self._size
        left, right = (x - spill) / scale, (x + step + spill) / scale
        courses, places = self._row((y - spill) / scale, (y + step + spill) / scale)
        courses = [way for way in courses if way.left < right and way.right > left]
        with QPainter(tile) as painter:
            painter.translate(-x, -y)
            painter.save()
            painter.scale(scale, scale)
            self._paint_picture(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for kind in ("river", "trail", "road"):
                painter.setOpacity(0.6 if kind == "river" and not (self._picture or self._fine) else 0.9)
                painter.setPen(pen_for(kind, self._size * self._ratio, self._fine))
                for way in courses:
                    if way.kind == kind:
                        painter.drawPolyline(way.line)
            painter.restore()
            dot = marks.mark("place", self._size * (0.65 if self._fine else 1), self._ratio)
            for east, south in places:
                if left < east < right:
                    marks.stamp(painter, dot, east * scale, south * scale)
        return tile

    def _paint_picture(self, painter: QPainter) -> None:
        if self._picture and self._backdrop:
            area = self._picture.area(self._backdrop)
            image = self._picture.at_width(area.width() * self._scale * self._ratio)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Faded, so that the links stand out on a picture of any colour.
            painter.setOpacity(0.55)
            painter.drawImage(area, image, QRectF(image.rect()))
