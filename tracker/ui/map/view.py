"""A map of a campaign, to look at: it pans and zooms, and changes nothing."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.places import Gazetteer
from tracker.text import situation
from tracker.ui.map import geometry, legend, marks
from tracker.ui.map.geometry import Course, Point, Trip
from tracker.ui.map.labels import Label, Labels
from tracker.ui.map.picture import Picture
from tracker.ui.map.tiles import Tiles
from tracker.ui.widgets import theme

# In pixels to the mile.
FARTHEST, NEAREST = 0.001, 400.0
ZOOM_STEP = 1.4
PAN_STEP = 40
# The least that a fitted view spans, in usual links, so that a party at rest is seen among its neighbours.
SURROUNDINGS = 1.5
ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class MapView(QWidget):
    """It keeps the journey in view until it is moved by hand. `magnify` enlarges names, marks and lines."""

    def __init__(self) -> None:
        super().__init__()
        self.gazetteer, self.trip = Gazetteer(), Trip()
        self.campaign: Campaign | None = None
        self.picture: Picture | None = None
        self.scale, self.magnify, self.following = 1.0, theme.scale(), True
        self.labels: list[Label] = []
        self._middle = QPointF()
        self._grabbed: QPointF | None = None
        self._ground: tuple[object, Tiles] | None = None
        self._labels: tuple[object, Labels] | None = None
        self.setAccessibleName("Map")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_campaign(self, campaign: Campaign, picture: Picture | None = None) -> None:
        self.campaign = campaign
        shown = campaign.gazetteer, geometry.trip(campaign), picture
        if shown != (self.gazetteer, self.trip, self.picture):
            self.gazetteer, self.trip, self.picture = shown
            self._follow()
            self.update()
        camps = (f"Night {c.first}: {situation.position(campaign, c.where)}" for _, c in self.trip.camps[:14])
        place = situation.place(campaign, campaign.groups[0])
        self.setAccessibleDescription("\n".join([f"The party: {place}" if place else "The party: off the map", *camps]))

    @property
    def field(self) -> QRect:
        """The part of the widget above the key."""
        return self.rect().adjusted(0, 0, 0, -round(legend.HEIGHT * self.magnify))

    @property
    def _corner(self) -> QPoint:
        return (self._middle * self.scale).toPoint() - self.field.center()

    def to_screen(self, at: Point) -> QPointF:
        return QPointF(*at) * self.scale - QPointF(self._corner)

    def to_map(self, at: QPointF) -> Point:
        found = at + QPointF(self._corner)
        return found.x() / self.scale, found.y() / self.scale

    def look_at(self, middle: QPointF, scale: float = 0) -> None:
        self.following = False
        self._middle = QPointF(*(min(max(each, -limits.MILES), limits.MILES) for each in (middle.x(), middle.y())))
        self.scale = min(max(scale or self.scale, FARTHEST), NEAREST)
        self.update()

    def pan(self, pixels: QPointF) -> None:
        self.look_at(self._middle + pixels * (1 / self.scale))

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        scale = min(max(self.scale * ZOOM_STEP**steps, FARTHEST), NEAREST)
        offset = QPointF() if about is None else about - QPointF(self.field.center())
        self.look_at(self._middle + offset * (1 / self.scale - 1 / scale), scale)

    def _frame(self, area: QRectF, margin: float) -> None:
        usual = geometry.land(self.gazetteer).usual_link
        least = (usual if 0 < usual < math.inf else 100) * (0.2 if self.trip.ahead else SURROUNDINGS)
        across = max(self.field.width() - 3 * margin * self.magnify, 20) / max(area.width(), least)
        down = max(self.field.height() - 2 * margin * self.magnify, 20) / max(area.height(), least)
        self.look_at(area.center(), min(across, down))

    def fit_all(self) -> None:
        points = [geometry.point(place) for place in self.gazetteer.places]
        if self.picture and self.gazetteer.picture:
            area = self.picture.area(self.gazetteer.picture)
            points += [(area.left(), area.top()), (area.right(), area.bottom())]
        self._frame(geometry.bounds(points), 22)

    def fit_journey(self) -> None:
        self.following = True
        self._follow()

    def _follow(self) -> None:
        if self.following:
            if points := self.trip.points:
                self._frame(geometry.bounds(points), 45)
            else:
                self.fit_all()
            self.following = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _layers(self, view: QRect) -> tuple[Tiles, Labels]:
        ratio, zoom = self.devicePixelRatioF(), (self.gazetteer, self.scale, self.magnify)
        ground, labels = (zoom, self.picture, ratio, marks.scheme()), (zoom, self.trip)
        if not self._ground or self._ground[0] != ground:
            self._ground = ground, Tiles(self.gazetteer, self.picture, self.scale, self.magnify, ratio)
        if not self._labels or self._labels[0] != labels:
            self._labels = labels, Labels(geometry.land(self.gazetteer), self.trip, self.scale, self.magnify, view)
        return self._ground[1], self._labels[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        corner, size, ratio, trip = self._corner, self.magnify, self.devicePixelRatioF(), self.trip
        view = self.field.translated(corner)
        ground, labels = self._layers(view)
        shown = labels.reveal(view)
        self.labels = [label._replace(area=label.area.translated(-corner)) for label in shown]
        with QPainter(self) as painter:
            painter.translate(-corner)
            ground.paint(painter, view)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.trace(painter, trip.behind, "muted", 5, 0.45)
            self.trace(painter, trip.ahead, "accent_fill", 8, 0.55)
            for label in self.labels:
                painter.drawPixmap(label.area.topLeft(), marks.plate(label.text, label.face, label.ink, size, ratio))
            for at, _ in labels.camps:
                self.stamp(painter, "camp", at)
            self.stamp(painter, "goal", trip.goal)
            self.stamp(painter, "party", trip.party)
            self.decorate(painter)
            picture = self.gazetteer.picture
            to_scale = self.scale if self.picture and picture and picture.scaled else 0
            legend.paint(painter, self.rect().adjusted(0, self.field.height(), 0, 0), trip, size, ratio, to_scale)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(theme.colours["line"])
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def decorate(self, painter: QPainter) -> None:
        """For a subclass to draw over the map."""

    def stamp(self, painter: QPainter, kind: marks.Mark, at: Point | None) -> None:
        if at:
            spot = self.to_screen(at)
            marks.stamp(painter, marks.mark(kind, self.magnify, self.devicePixelRatioF()), spot.x(), spot.y())

    def trace(self, painter: QPainter, ways: tuple[Course, ...], ink: str, width: float, opacity: float) -> None:
        """A band along these ways, through which their own lines show."""
        pen = marks.stroke(ink, width * self.magnify * self.devicePixelRatioF())
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.save()
        painter.translate(-self._corner)
        painter.scale(self.scale, self.scale)
        painter.setOpacity(opacity)
        painter.setPen(pen)
        for way in ways:
            painter.drawPolyline(way.line)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None and event.buttons():
            self.pan(self._grabbed - event.position())
            self._grabbed = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / 120, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            fine = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.pan(QPointF(ARROWS[key]) * (2 if fine else PAN_STEP))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(-1 if key == Qt.Key.Key_Minus else 1)
        elif key == Qt.Key.Key_Home:
            self.fit_journey()
        elif key == Qt.Key.Key_0:
            self.fit_all()
        else:
            event.ignore()
