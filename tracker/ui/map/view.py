"""A map of a campaign, to look at: it pans and zooms, and changes nothing."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.mapping import legend, overlay
from tracker.mapping.geometry import Site
from tracker.mapping.labels import Labels, PlaceLabel
from tracker.mapping.lines import MapPoint
from tracker.mapping.overlay import Overlay
from tracker.mapping.painting import Layers
from tracker.mapping.picture import Picture
from tracker.mapping.scene import Framing, Scene, chosen_group, scene_of
from tracker.mapping.style import Style
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.group import THE_PARTY
from tracker.model.places import Gazetteer
from tracker.rules.secrets import View
from tracker.ui.map.tiles import Tiles, drawn
from tracker.ui.widgets import theme

# In pixels to the mile.
FARTHEST, NEAREST = 0.001, 400.0
ZOOM_STEP = 1.4
PAN_STEP = 40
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
        self.scene, self.group = Scene(), THE_PARTY
        self.campaign: Campaign | None = None
        self.scale, self.magnify, self.following = 1.0, theme.scale(), True
        self.labels: list[PlaceLabel] = []
        self._middle = QPointF()
        # What to fit again when the size changes, until the map is moved by hand.
        self._fitted: Framing | None = None
        self._grabbed: QPointF | None = None
        self._ground: tuple[object, Tiles] | None = None
        self._labels: tuple[object, Labels] | None = None
        self.setAccessibleName(tr("Map"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_campaign(self, view: View, picture: Picture | None = None, group_id: int = 0) -> None:
        """Every group is shown. The one given, or else the first, also has its camps."""
        campaign, before = view.campaign, (self.campaign, self.group)
        self.campaign, self.group = campaign, chosen_group(campaign, group_id)
        if (scene := scene_of(view, picture, group_id)) != self.scene:
            self.scene = scene
            self._follow()
            self.update()
        if campaign is not before[0] or self.group is not before[1]:
            self._describe(campaign)

    def _describe(self, campaign: Campaign) -> None:
        pins = (*self.overlay.pins[:_MOST_SPOKEN], *self.overlay.camps[:_MOST_SPOKEN])
        lines = [overlay.whereabouts(campaign, group) for group in campaign.groups]
        self.setAccessibleDescription("\n".join(lines + [overlay.explain(campaign, self.group, pin) for pin in pins]))

    @property
    def gazetteer(self) -> Gazetteer:
        return self.scene.gazetteer

    @property
    def overlay(self) -> Overlay:
        return self.scene.overlay

    @property
    def picture(self) -> Picture | None:
        return self.scene.picture

    @property
    def sites(self) -> list[Site]:
        """The places that are drawn at this zoom."""
        return [*self.scene.land.ranked, *(self._labels[1].sites if self._labels else ())]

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
        self.following, self._fitted = False, None
        self._middle = QPointF(*(min(max(each, -limits.MILES), limits.MILES) for each in (middle.x(), middle.y())))
        self.scale = min(max(scale or self.scale, FARTHEST), NEAREST)
        self.update()

    @property
    def in_sight(self) -> QRectF:
        """The part of the map that is shown, in miles."""
        area = QRectF(self.field)
        return QRectF(QPointF(*self.to_map(area.topLeft())), QPointF(*self.to_map(area.bottomRight())))

    def places_in_sight(self) -> set[int]:
        area = self.in_sight
        return {site.place for site in self.scene.land.sites.values() if area.contains(site.x, site.y)}

    def pan(self, pixels: QPointF) -> None:
        self.look_at(self._middle + pixels * (1 / self.scale))

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        scale = min(max(self.scale * ZOOM_STEP**steps, FARTHEST), NEAREST)
        offset = QPointF() if about is None else about - QPointF(self.field.center())
        self.look_at(self._middle + offset * (1 / self.scale - 1 / scale), scale)

    def _frame(self, framing: Framing) -> None:
        self.look_at(framing.area.center(), framing.scale(self.field.size(), self.magnify))
        self._fitted = framing

    def fit_all(self) -> None:
        self._frame(self.scene.whole())

    def fit_journey(self) -> None:
        self.following = True
        self._follow()

    def keep_in_sight(self) -> None:
        """Have what is shown now fill the map when its size next changes."""
        self._fitted = self._fitted or Framing(self.in_sight)

    def _follow(self) -> None:
        if self.following:
            self._frame(self.scene.journey())
            self.following = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted and not self.following:
            self._frame(self._fitted)
        self._follow()

    def _prepared(self, view: QRect, style: Style) -> tuple[Tiles, Labels]:
        scene = self.scene
        ground = self.scale, style, drawn(scene.land), scene.overlay.trail, scene.picture
        labels = self.scale, style, scene
        kept = self._ground[1] if self._ground and self._ground[0] == ground else None
        # Keep the newest cache key: comparing identical objects is instant, and comparing equal ones is not.
        self._ground = ground, kept or Tiles(scene, style, self.scale)
        if not self._labels or self._labels[0] != labels:
            self._labels = labels, Labels(scene, style, self.scale, view)
        return self._ground[1], self._labels[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        corner = self._corner
        style = Style("light" if theme.is_light else "dark", self.magnify, self.devicePixelRatioF())
        view = self.field.translated(corner)
        ground, labels = self._prepared(view, style)
        in_view = labels.reveal(view)
        self.labels = [label._replace(area=label.area.translated(-corner)) for label in in_view]
        with QPainter(self) as painter:
            painter.translate(-corner)
            ground.paint(painter, view)
            layers = Layers(painter, self.scene, style, self.scale, view)
            layers.routes()
            layers.names(labels, in_view)
            self.highlight(layers)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.decorate(painter, style)
            strip, kinds = self.rect().adjusted(0, self.field.height(), 0, 0), {e.site.kind for e in in_view if e.site}
            legend.paint(painter, style, strip, self.scene, self.scale, kinds)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(theme.colours["line"])
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def highlight(self, layers: Layers) -> None:
        """For a subclass to mark places and links."""

    def decorate(self, painter: QPainter, style: Style) -> None:
        """For a subclass to draw over the map, in the widget's own pixels."""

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
