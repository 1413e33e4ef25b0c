"""A painted widget. Painting a card is many times cheaper than laying out the thirty labels it would take."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QStaticText,
    QTextOption,
    QTransform,
)
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from tracker.ui.kit import controls, theme
from tracker.ui.kit.theme import Face

Align = Literal["left", "centre", "right"]


@cache
def _metrics(face: Face) -> tuple[QFontMetricsF, float]:
    """The face's metrics, and how far a line's top is above the middle of its capitals."""
    metrics = QFontMetricsF(theme.font(face))
    return metrics, metrics.ascent() - metrics.capHeight() / 2


@lru_cache(maxsize=4096)
def _set(text: str, face: Face, wrap: int = 0) -> tuple[QStaticText, float, float]:
    """Text laid out once, with its width and height."""
    laid = QStaticText(text.replace("\n", "\u2028" if wrap else " "))
    laid.setTextFormat(Qt.TextFormat.PlainText)
    if wrap:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        laid.setTextOption(option)
        laid.setTextWidth(wrap)
    laid.prepare(QTransform(), theme.font(face))
    size = laid.size()
    return laid, size.width(), size.height()


@lru_cache(maxsize=512)
def _elided(text: str, face: Face, most: int) -> str:
    return _metrics(face)[0].elidedText(text, Qt.TextElideMode.ElideRight, most)


def text_width(text: str, face: Face = "body") -> int:
    return int(_set(text, face)[1]) + 1


def paragraph_height(text: str, width: int, face: Face = "body") -> int:
    return int(_set(text, face, max(width, 1))[2])


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, fill: int, edge: int, ratio: float) -> QPixmap:
    """Smooth corners are slow to draw and quick to copy."""
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor.fromRgba(fill))
        painter.setPen(QColor.fromRgba(edge))
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), radius, radius)
    return pixmap


class Spot(NamedTuple):
    """An area that explains itself on hover or focus, and may act when clicked."""

    area: tuple[int, int, int, int]
    explain: Callable[[], str] | str
    click: Callable[[], object] | None

    @property
    def explanation(self) -> str:
        return self.explain if isinstance(self.explain, str) else self.explain()


class Pen:
    """Draws in the theme's named inks and faces. Text is placed by the middle of its line."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        self.spots: list[Spot] = []
        self._ratio = painter.device().devicePixelRatioF()
        self._ink = self._face = ""

    def _use(self, ink: str, face: Face) -> None:
        if ink != self._ink:
            self._ink = ink
            self.painter.setPen(theme.colours[ink])
        if face != self._face:
            self._face = face
            self.painter.setFont(theme.font(face))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: str = "text",
        face: Face = "body",
        align: Align = "left",
        most: int = 0,
    ) -> int:
        """Draw one line, cut short with an ellipsis at `most` pixels. Returns its width."""
        laid, width, _ = _set(text, face)
        if most and width > most:
            laid, width, _ = _set(_elided(text, face, max(most, 0)), face)
        self._use(ink, face)
        left = x if align == "left" else x - width if align == "right" else x - width / 2
        self.painter.drawStaticText(round(left), round(y - _metrics(face)[1]), laid)
        return int(width) + 1

    def paragraph(self, x: int, top: int, text: str, width: int, ink: str = "text", face: Face = "body") -> int:
        """Draw wrapped text. Returns its height."""
        laid, _, height = _set(text, face, max(width, 1))
        self._use(ink, face)
        self.painter.drawStaticText(x, top, laid)
        return int(height)

    def fill(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        self.painter.fillRect(x, y, width, height, theme.colours[ink])

    def box(self, x: int, y: int, width: int, height: int, fill: str, edge: str = "", radius: int = 4) -> None:
        """A rounded box; `fill` may be empty."""
        if width > 0 and height > 0:
            inks = (theme.colours[ink].rgba() if ink else 0 for ink in (fill, edge or fill))
            self.painter.drawPixmap(x, y, _rounded(width, height, radius, *inks, self._ratio))

    def bar(self, x: int, y: int, width: int, share: float, ink: str, height: int = 6) -> None:
        self.box(x, y - height // 2, width, height, "line", radius=height // 2)
        if share > 0:
            self.box(x, y - height // 2, max(height, round(width * min(share, 1))), height, ink, radius=height // 2)

    def shape(self, path: QPainterPath, ink: str) -> None:
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(path, theme.colours[ink])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def diamond(self, x: float, y: float, ink: str = "text", radius: float = 4) -> None:
        path = QPainterPath(QPointF(x - radius, y))
        for dx, dy in ((0, -1), (1, 0), (0, 1)):
            path.lineTo(x + dx * radius, y + dy * radius)
        self.shape(path, ink)

    def moon(self, x: float, y: float, radius: float, cycle: float, ink: str = "text") -> None:
        """A moon at a point in its cycle: 0 is full, 0.5 new. Its lit side is pale on either palette."""
        disc, lit = QRectF(x - radius, y - radius, 2 * radius, 2 * radius), QPainterPath(QPointF(x, y - radius))
        whole = QPainterPath()
        whole.addEllipse(disc)
        side, bulge = (1 if cycle < 0.5 else -1), 4 * abs(cycle - 0.5) - 1
        lit.arcTo(disc, 90, 180 * side)
        inner = max(abs(bulge) * radius, 0.01)
        lit.arcTo(QRectF(x - inner, y - radius, 2 * inner, 2 * radius), 270, 180 * (side if bulge > 0 else -side))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(whole, QColor(theme.DARK["edge"]))
        self.painter.fillPath(lit, QColor(theme.DARK[ink]))
        self.painter.strokePath(whole, QPen(QColor(theme.DARK["edge"]), 1))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def spot(
        self,
        area: tuple[int, int, int, int],
        explain: Callable[[], str] | str,
        click: Callable[[], object] | None = None,
    ) -> None:
        self.spots.append(Spot(area, explain, click))


class Canvas(QWidget):
    """Subclasses `draw`. Arrow keys walk the spots and show each one's explanation; Enter or Space clicks."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.spots: list[Spot] = []
        # The corner of the spot that the keyboard is on. An index would slip as spots scroll into being.
        self._cursor: tuple[int, int] | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter)
            painter.fillRect(event.rect(), theme.colours["window"])
            self.draw(pen)
            self.spots = pen.spots
            if spot := self._focused_spot():
                pen.box(*spot.area, "", "accent")

    def _focused_spot(self) -> Spot | None:
        return next((spot for spot in self.spots if spot.area[:2] == self._cursor), None) if self._cursor else None

    def rows_in_sight(self, top: int, height: int) -> range:
        """Which of the rows that start at `top` can be seen, so that scrolled-away ones cost nothing."""
        seen = self.visibleRegion().boundingRect()
        return range((seen.top() - top) // height, (seen.bottom() - top) // height + 1)

    def spot_at(self, point: QPoint) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if QRect(*spot.area).contains(point)), None)

    def _explain(self, spot: Spot | None, at: QPoint) -> None:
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
        """The first click has acted, and may have put something else under the pointer."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spot = event.key(), self._focused_spot()
        if self.spots and key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move(self._neighbour(spot, key) if spot else self.spots[0])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and spot:
            if spot.click:
                spot.click()
        else:
            event.ignore()

    def _neighbour(self, spot: Spot, key: int) -> Spot:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            return self.spots[(self.spots.index(spot) + (1 if key == Qt.Key.Key_Right else -1)) % len(self.spots)]
        x, y, *_ = spot.area
        way = 1 if key == Qt.Key.Key_Down else -1
        beyond = [other for other in self.spots if (other.area[1] - y) * way > 4]
        return min(beyond, key=lambda other: (abs(other.area[1] - y) // 5, abs(other.area[0] - x)), default=spot)

    def _move(self, spot: Spot) -> None:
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
        if self.spots and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move(self.spots[0])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._cursor = None
        self.update()
