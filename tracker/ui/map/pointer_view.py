"""The GM's map, which knows what is under the pointer. It reports clicks and drags, and the panel acts on them."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from tracker.mapping import marks, overlay
from tracker.mapping.geometry import Site
from tracker.mapping.lines import MapPoint
from tracker.mapping.painting import Layers
from tracker.mapping.style import Style
from tracker.rules.map import places
from tracker.text.travel import map_words
from tracker.ui.map import unjoined
from tracker.ui.map.view import ARROWS, PAN_STEP, MapView
from tracker.ui.widgets import controls

Tool = Literal["travel", "move", "add", "join", "scale", "slide"]
REACH = 10
NUDGE = 8


class Hit(NamedTuple):
    """A point of the map, with the id of the place there or else the index of the link.

    `unjoined` is a place there that the campaign does not have yet.
    """

    at: MapPoint = (0, 0)
    place: int = 0
    link: int | None = None
    unjoined: Site | None = None

    @property
    def found(self) -> bool:
        return bool(self.place or self.unjoined) or self.link is not None


class PointerView(MapView):
    # Each carries a Hit; a drag has one for each end.
    clicked = Signal(object)
    dragged = Signal(object, object)
    menu_wanted = Signal(object, object)
    remove_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tool: Tool = "travel"
        self.chosen = Hit()
        # The first end of a link or of a measurement.
        self.anchor: Hit | None = None
        self._pressed: tuple[QPointF, Hit] | None = None
        self._dragging = self._aiming = False
        self._pointer = QPointF()
        self.setMouseTracking(True)

    def hit(self, spot: QPointF, reach: float = REACH) -> Hit:
        land, at = self.scene.land, self.to_map(spot)
        (x, y), miles = at, reach * self.magnify / self.scale
        near = [(math.dist(site.at, at), site) for site in self.sites if abs(site.x - x) < miles > abs(site.y - y)]
        named = [label.site for label in self.labels if label.site and label.area.contains(spot.toPoint())]
        if named or near:
            # A name hides the places beneath it, but not one that the pointer is right upon.
            site = named[0] if named and not (near and min(near)[0] * self.scale < 4) else min(near)[1]
            return Hit(at, site.place) if site.place in land.sites else Hit(at, unjoined=site)
        ways = [
            (way.nearest(x, y)[0], index)
            for index, way in enumerate(land.courses)
            if way.left - miles < x < way.right + miles and way.top - miles < y < way.bottom + miles
        ]
        return Hit(at, link=min(ways)[1] if ways and min(ways)[0] < miles * 0.6 else None)

    def _spot(self, place: int) -> MapPoint | None:
        return site.at if (site := self.scene.land.sites.get(place)) else None

    def _holds(self) -> Hit | None:
        """What a drag has hold of, unless it pans."""
        hit = self._pressed[1] if self._pressed else None
        return hit if hit and (self.tool == "slide" or (hit.place and self.tool in ("move", "join"))) else None

    def highlight(self, layers: Layers) -> None:
        if self.chosen.link is not None:
            layers.trace((self.scene.land.courses[self.chosen.link],), "text", 7, 0.4)
        if chosen := self.chosen.unjoined.at if self.chosen.unjoined else self._spot(self.chosen.place):
            layers.stamp(("chosen", chosen))

    def decorate(self, painter: QPainter, style: Style) -> None:
        held = self._holds() if self._dragging else None
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(style.pen("accent", 2))
        pointer = QPointF(self.field.center()) if self._aiming else self._pointer
        if held and self.tool == "slide" and self.picture and self.gazetteer.picture:
            area = self.picture.area(self.gazetteer.picture)
            corner = self.to_screen((area.left(), area.top())) + pointer - self.to_screen(held.at)
            painter.drawRect(QRectF(corner, area.size() * self.scale))
        if start := held or self.anchor:
            origin = (self.tool in ("move", "join") and self._spot(start.place)) or start.at
            painter.drawLine(self.to_screen(origin), pointer)
            ring = pointer if self.tool == "move" else self.to_screen(origin)
            marks.stamp(painter, style, "goal", ring.x(), ring.y())
        if self._aiming:
            x, y, near, far = pointer.x(), pointer.y(), 5 * self.magnify, 15 * self.magnify
            painter.drawLines(
                [
                    QLineF(x + dx * near, y + dy * near, x + dx * far, y + dy * far)
                    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
                ]
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragging, self._aiming = None, False, False
        if event.button() == Qt.MouseButton.LeftButton and self.field.contains(event.position().toPoint()):
            self._pressed, self.following = (event.position(), self.hit(event.position())), False
        if event.button() != Qt.MouseButton.RightButton:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted, and the second may only begin a drag."""
        self.mousePressEvent(event)
        self._dragging = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer, shape = event.position(), Qt.CursorShape
        if not event.buttons():
            if self.tool in ("add", "scale"):
                self.setCursor(shape.CrossCursor)
            else:
                self.setCursor(shape.PointingHandCursor if self.hit(self._pointer).found else shape.OpenHandCursor)
        elif self._pressed and (self._pointer - self._pressed[0]).manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
        if not self._pressed or (self._dragging and not self._holds()):
            super().mouseMoveEvent(event)
        if self.anchor or self._dragging:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, held, dragged = self._pressed, self._holds(), self._dragging
        self._pressed, self._dragging = None, False
        if pressed and not dragged:
            self.clicked.emit(pressed[1])
        elif pressed and held and pressed[0] != event.position():
            self.dragged.emit(held, self.hit(event.position()))
        self.update()

    def _aim(self) -> Hit:
        """What is under the sights. The reach is half an arrow key's step, so no place falls between two steps."""
        return self.hit(QPointF(self.field.center()), max(REACH, (PAN_STEP / 2 + 1) / self.magnify))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            step, self.following = QPointF(ARROWS[key]) * (NUDGE / self.scale), False
            if self.tool == "slide" or (self.tool == "move" and self.chosen.place):
                self.dragged.emit(Hit(place=self.chosen.place), Hit((step.x(), step.y())))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            # Until the sights show, nobody knows what the key would hit.
            if self._aiming:
                self.following = False
                self.clicked.emit(self._aim())
            self._aiming = self.hasFocus()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove_wanted.emit()
        else:
            self._aiming |= key in ARROWS
            if key == Qt.Key.Key_Escape:
                self._pressed = None
            super().keyPressEvent(event)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._aiming = controls.tabbed(event)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._aiming = False
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        self.following = False
        self.menu_wanted.emit(self._aim() if by_key else self.hit(QPointF(event.pos())), event.globalPos())

    def explain(self, spot: QPointF) -> str:
        hit, campaign, shown = self.hit(spot), self.campaign, self.overlay
        if not campaign:
            return ""
        lines = [places.label(self.gazetteer, hit.place)] if hit.place else []
        lines += [f"{hit.unjoined.name} · {unjoined.describe(hit.unjoined)}"] if hit.unjoined else []
        pins = (*shown.groups, *shown.pins, *shown.camps)
        near = [pin for pin in pins if math.dist(pin.at, hit.at) * self.scale < REACH * self.magnify]
        lines += (overlay.explain(campaign, self.group, pin) for pin in near[:8])
        if hit.link is not None:
            lines.append(map_words.link(campaign, self.gazetteer.links[hit.link]))
        return "\n".join(lines)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), controls.tip(self.explain(QPointF(event.pos()))), self)
            return True
        return super().event(event)
