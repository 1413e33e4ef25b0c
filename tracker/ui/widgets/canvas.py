"""A painted widget. Painting a card is many times cheaper than laying out the thirty labels it would take."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QMoveEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.pen import Area, Click, Explanation, Hotspot, Pen, Ruler


class Canvas(QWidget):
    """Subclasses `draw` in design units, and `describe` what they draw for a screen reader.

    Arrow keys walk the spots and show each one's explanation; Enter or Space clicks.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._spots: list[tuple[Area, Explanation, Click]] = []
        # The corner of the spot that the keyboard is on. An index would shift as scrolling adds spots.
        self._cursor: tuple[int, int] | None = None
        self._description = ""
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        """The screen's pixels to a design unit."""
        return theme.scale()

    @property
    def across(self) -> int:
        """The width, in design units."""
        return int(self.width() / self.scale)

    @property
    def down(self) -> int:
        """The height, in design units."""
        return int(self.height() / self.scale)

    @property
    def spots(self) -> list[Hotspot]:
        """The spots of the last painting. They are converted to pixels only here, as most are never used."""
        ruler = Ruler(self.scale)
        return [Hotspot(ruler.pixels(*area), explain, click) for area, explain, click in self._spots]

    def forget_spots(self) -> None:
        """A canvas that is out of sight is not repainted, and its old spots would act on what has gone."""
        self._spots = []

    def describe(self, content: str) -> None:
        """All that is drawn, in words."""
        if content != self._description:
            self._description = content
            self.setAccessibleDescription(content)

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, self.scale)
            painter.fillRect(event.rect(), theme.colours["window"])
            self.draw(pen)
            self._spots = pen.spots
            if spot := self._focused_spot():
                Pen(painter, 1).box(*spot.area, "", "accent")

    def moveEvent(self, event: QMoveEvent) -> None:
        """Qt moves an opaque widget by copying its pixels, which smears while a layout has neighbours overlapping."""
        self.update()

    def _focused_spot(self) -> Hotspot | None:
        return next((spot for spot in self.spots if spot.area[:2] == self._cursor), None) if self._cursor else None

    def spot_at(self, point: QPoint) -> Hotspot | None:
        return next((spot for spot in reversed(self.spots) if QRect(*spot.area).contains(point)), None)

    def _explain(self, spot: Hotspot | None, at: QPoint) -> None:
        if spot and (text := spot.explanation):
            QToolTip.showText(at, controls.tip(text), self)
        else:
            QToolTip.hideText()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self._explain(self.spot_at(event.pos()), event.globalPos())
            return True
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position().toPoint())
        self.setCursor(Qt.CursorShape.PointingHandCursor if spot and spot.click else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position().toPoint())
        if spot and spot.click and event.button() == Qt.MouseButton.LeftButton:
            spot.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, as the first click has acted and may have put something else under the pointer."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spot = event.key(), self._focused_spot()
        if self.spots and key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move(self._neighbour(spot, key) if spot else self.spots[0])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and spot:
            if spot.click:
                spot.click()
        else:
            event.ignore()

    def _neighbour(self, spot: Hotspot, key: int) -> Hotspot:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            return self.spots[(self.spots.index(spot) + (1 if key == Qt.Key.Key_Right else -1)) % len(self.spots)]
        x, y, *_ = spot.area
        way = 1 if key == Qt.Key.Key_Down else -1
        beyond = [other for other in self.spots if (other.area[1] - y) * way > 4]
        return min(beyond, key=lambda other: (abs(other.area[1] - y) // 5, abs(other.area[0] - x)), default=spot)

    def _move(self, spot: Hotspot) -> None:
        self._cursor, area = spot.area[:2], QRect(*spot.area)
        holder = self.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if isinstance(holder, QScrollArea) and (content := holder.widget()):
            centre = self.mapTo(content, area.center())
            holder.ensureVisible(int(centre.x()), int(centre.y()), 0, area.height())
        self.setAccessibleDescription(spot.explanation)
        self._explain(spot, self.mapToGlobal(area.bottomLeft()))
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.spots and controls.tabbed(event):
            self._move(self.spots[0])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._cursor = None
        self.setAccessibleDescription(self._description)
        self.update()
