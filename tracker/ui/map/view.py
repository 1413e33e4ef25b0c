"""A map of a campaign, to look at: it pans and zooms, and changes nothing."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.distances import MILES
from tracker.model.group import THE_PARTY
from tracker.model.places import Gazetteer
from tracker.ui.map import geometry, legend, marks, overlay
from tracker.ui.map.geometry import Course, MapPoint
from tracker.ui.map.labels import Labels, PlaceLabel
from tracker.ui.map.overlay import Overlay
from tracker.ui.map.picture import Picture
from tracker.ui.map.tiles import Tiles, drawn, pen_for
from tracker.ui.widgets import theme

# In pixels to the mile.
FARTHEST, NEAREST = 0.001, 400.0
ZOOM_STEP = 1.4
PAN_STEP = 40
# The least that a fitted view spans, in usual links, so that a party at rest is seen among its neighbours.
SURROUNDINGS = 2.5
# With more places than this and no group on it, the map opens on its busiest place instead of on them all.
MANY_PLACES = 150
_MOST_SPOKEN = 14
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
        self.gazetteer, self.overlay, self.group = Gazetteer(), Overlay(), THE_PARTY
        self.campaign: Campaign | None = None
        self._units = MILES
        self.picture: Picture | None = None
        self.scale, self.magnify, self.following = 1.0, theme.scale(), True
        self.labels: list[PlaceLabel] = []
        self._middle = QPointF()
        self._grabbed: QPointF | None = None
        self._ground: tuple[object, Tiles] | None = None
        self._labels: tuple[object, Labels] | None = None
        self.setAccessibleName(tr("Map"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_campaign(self, campaign: Campaign, picture: Picture | None = None, group_id: int = 0) -> None:
        """Every group is shown. The one given, or else the first, also has its camps."""
        self.campaign = campaign
        self.group = next((group for group in campaign.groups if group.id == group_id), campaign.groups[0])
        shown = campaign.gazetteer, overlay.build(campaign, self.group), picture, campaign.units
        if shown != (self.gazetteer, self.overlay, self.picture, self._units):
            self.gazetteer, self.overlay, self.picture, self._units = shown
            self._follow()
            self.update()
        pins = (*self.overlay.pins[:_MOST_SPOKEN], *self.overlay.camps[:_MOST_SPOKEN])
        lines = [overlay.whereabouts(campaign, group) for group in campaign.groups]
        self.setAccessibleDescription("\n".join(lines + [overlay.explain(campaign, self.group, pin) for pin in pins]))

    @property
    def field(self) -> QRect:
        """The part of the widget above the key."""
        return self.rect().adjusted(0, 0, 0, -round(legend.HEIGHT * self.magnify))

    @property
    def _corner(self) -> QPoint:
        return (self._middle * self.scale).toPoint() - self.field.center()

    def to_screen(self, at: MapPoint) -> QPointF:
        return QPointF(*at) * self.scale - QPointF(self._corner)

    def to_map(self, at: QPointF) -> MapPoint:
        found = at + QPointF(self._corner)
        return found.x() / self.scale, found.y() / self.scale

    def look_at(self, middle: QPointF, scale: float = 0) -> None:
        self.following = False
        self._middle = QPointF(*(min(max(each, -limits.MILES), limits.MILES) for each in (middle.x(), middle.y())))
        self.scale = min(max(scale or self.scale, FARTHEST), NEAREST)
        self.update()

    def places_in_sight(self) -> set[int]:
        area = QRectF(self.field)
        (left, top), (right, bottom) = self.to_map(area.topLeft()), self.to_map(area.bottomRight())
        return {p.id for x, y, p in geometry.land(self.gazetteer).ranked if left <= x <= right and top <= y <= bottom}

    def pan(self, pixels: QPointF) -> None:
        self.look_at(self._middle + pixels * (1 / self.scale))

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        scale = min(max(self.scale * ZOOM_STEP**steps, FARTHEST), NEAREST)
        offset = QPointF() if about is None else about - QPointF(self.field.center())
        self.look_at(self._middle + offset * (1 / self.scale - 1 / scale), scale)

    def _frame(self, area: QRectF, margin: float) -> None:
        usual = geometry.land(self.gazetteer).usual_link
        least = (usual if 0 < usual < math.inf else 100) * (0.2 if self.overlay.goal else SURROUNDINGS)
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
            ranked = geometry.land(self.gazetteer).ranked
            if points := self.overlay.focus or ([ranked[0][:2]] if len(ranked) > MANY_PLACES else []):
                self._frame(geometry.bounds(points), 45)
            else:
                self.fit_all()
            self.following = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _layers(self, view: QRect) -> tuple[Tiles, Labels]:
        ratio, zoom = self.devicePixelRatioF(), (self.scale, self.magnify)
        ground = zoom, drawn(self.gazetteer), self.overlay.trail, self.picture, ratio, theme.is_light
        labels = zoom, self.gazetteer, self.overlay
        kept = self._ground[1] if self._ground and self._ground[0] == ground else None
        # Keep the newest cache key: comparing identical objects is instant, and comparing equal ones is not.
        self._ground = ground, kept or Tiles(self.gazetteer, self.overlay.trail, self.picture, *zoom, ratio)
        if not self._labels or self._labels[0] != labels:
            self._labels = labels, Labels(geometry.land(self.gazetteer), self.overlay, self.scale, self.magnify, view)
        return self._ground[1], self._labels[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        corner, size, ratio, shown = self._corner, self.magnify, self.devicePixelRatioF(), self.overlay
        view = self.field.translated(corner)
        ground, labels = self._layers(view)
        self.labels = [label._replace(area=label.area.translated(-corner)) for label in labels.reveal(view)]
        with QPainter(self) as painter:
            painter.translate(-corner)
            ground.paint(painter, view)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_routes(painter)
            for label in self.labels:
                painter.drawPixmap(label.area.topLeft(), marks.plate(label.text, label.face, label.ink, size, ratio))
            signs: list[tuple[marks.MapMark, MapPoint]] = [("goal", shown.goal)] if shown.goal else []
            # Thousands of events may share a few places, and only the top one of each kind shows.
            top_first = (*shown.groups, *reversed(shown.pins), *reversed(labels.camps))
            self.stamp(painter, *signs, *reversed(dict.fromkeys((pin.mark, pin.at) for pin in top_first)))
            self.decorate(painter)
            picture = self.gazetteer.picture
            to_scale = self.scale if self.picture and picture and picture.scaled else 0
            strip = self.rect().adjusted(0, self.field.height(), 0, 0)
            legend.paint(painter, strip, geometry.land(self.gazetteer), shown, size, ratio, to_scale, self._units)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(theme.colours["line"])
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _paint_routes(self, painter: QPainter) -> None:
        chosen, *others = self.overlay.routes or [overlay.Route("party", (), ())]
        self.trace(painter, self.overlay.behind, *marks.TRAIL)
        self.trace(painter, chosen.ahead, marks.INKS[chosen.mark], 8, 0.55)
        for route in others:
            self.trace(painter, route.ahead, marks.INKS[route.mark], 4, 0.55)
        typed = [course for route in self.overlay.routes for course in route.typed]
        self._draw(painter, typed, pen_for("trail", self.magnify * self.devicePixelRatioF()), 0.9)

    def decorate(self, painter: QPainter) -> None:
        """For a subclass to draw over the map."""

    def stamp(self, painter: QPainter, *signs: tuple[marks.MapMark, MapPoint]) -> None:
        corner, scale, size, ratio = self._corner, self.scale, self.magnify, self.devicePixelRatioF()
        left, top = corner.x(), corner.y()
        for kind, (x, y) in signs:
            marks.stamp(painter, marks.mark(kind, size, ratio), x * scale - left, y * scale - top)

    def trace(self, painter: QPainter, courses: Sequence[Course], ink: str, width: float, opacity: float) -> None:
        self._draw(painter, courses, marks.band(ink, width * self.magnify * self.devicePixelRatioF()), opacity)

    def _draw(self, painter: QPainter, courses: Sequence[Course], pen: QPen, opacity: float) -> None:
        if not courses:
            return
        painter.save()
        painter.translate(-self._corner)
        painter.scale(self.scale, self.scale)
        painter.setOpacity(opacity)
        painter.setPen(pen)
        # Qt outlines a wide line before it finds that none of it shows.
        spill = round(pen.widthF() * 2) + 2
        area = QRectF(self.rect().adjusted(-spill, -spill, spill, spill))
        (left, top), (right, bottom) = self.to_map(area.topLeft()), self.to_map(area.bottomRight())
        for course in courses:
            if course.may_cross(left, top, right, bottom):
                painter.drawPolyline(course.line)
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
