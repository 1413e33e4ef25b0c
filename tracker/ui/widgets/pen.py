"""Painting in the theme's inks and faces. Text is laid out once, and corners are drawn once."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QStaticText,
    QTextOption,
    QTransform,
)

from tracker.ui.widgets import theme
from tracker.ui.widgets.theme import Face

Align = Literal["left", "centre", "right"]


@cache
def _metrics(face: Face, scale: float) -> tuple[QFontMetricsF, float]:
    """The face's metrics, and how far a line's top is above the middle of its capitals."""
    metrics = QFontMetricsF(theme.scaled_font(face, scale))
    return metrics, metrics.ascent() - metrics.capHeight() / 2


@lru_cache(maxsize=4096)
def _set(text: str, face: Face, scale: float, wrap: int = 0) -> tuple[QStaticText, float, float]:
    """Text laid out once, with its width and height."""
    laid = QStaticText(text.replace("\n", "\u2028" if wrap else " "))
    laid.setTextFormat(Qt.TextFormat.PlainText)
    if wrap:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        laid.setTextOption(option)
        laid.setTextWidth(wrap)
    laid.prepare(QTransform(), theme.scaled_font(face, scale))
    size = laid.size()
    return laid, size.width(), size.height()


@lru_cache(maxsize=512)
def _elided(text: str, face: Face, scale: float, most: int) -> str:
    return _metrics(face, scale)[0].elidedText(text, Qt.TextElideMode.ElideRight, most)


def text_width(text: str, face: Face = "body") -> int:
    return int(_set(text, face, theme.scale())[1]) + 1


def paragraph_height(text: str, width: int, face: Face = "body") -> int:
    return int(_set(text, face, theme.scale(), max(width, 1))[2])


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _round(painter: QPainter, area: QRectF, radius: int, fill: int, edge: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor.fromRgba(fill))
    painter.setPen(QColor.fromRgba(edge))
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, fill: int, edge: int, ratio: float) -> QPixmap:
    """Smooth corners are slow to draw and quick to copy."""
    pixmap = blank(width, height, ratio)
    with QPainter(pixmap) as painter:
        _round(painter, QRectF(0, 0, width, height), radius, fill, edge)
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
        self._enlarged = False

    def enlarge(self, zoom: float) -> None:
        self.painter.scale(zoom, zoom)
        self._enlarged = True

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
        laid, width, _ = _set(text, face, theme.scale())
        if most and width > most:
            laid, width, _ = _set(_elided(text, face, theme.scale(), max(most, 0)), face, theme.scale())
        self._use(ink, face)
        left = x if align == "left" else x - width if align == "right" else x - width / 2
        self.painter.drawStaticText(round(left), round(y - _metrics(face, theme.scale())[1]), laid)
        return int(width) + 1

    def paragraph(self, x: int, top: int, text: str, width: int, ink: str = "text", face: Face = "body") -> int:
        """Draw wrapped text. Returns its height."""
        laid, _, height = _set(text, face, theme.scale(), max(width, 1))
        self._use(ink, face)
        self.painter.drawStaticText(x, top, laid)
        return int(height)

    def fill(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        self.painter.fillRect(x, y, width, height, theme.colours[ink])

    def box(self, x: int, y: int, width: int, height: int, fill: str, edge: str = "", radius: int = 4) -> None:
        """A rounded box; `fill` may be empty."""
        inside, outline = (theme.colours[ink].rgba() if ink else 0 for ink in (fill, edge or fill))
        if self._enlarged:
            # A copied bitmap would blur.
            self.painter.save()
            _round(self.painter, QRectF(x, y, width, height), radius, inside, outline)
            self.painter.restore()
        elif width > 0 and height > 0:
            self.painter.drawPixmap(x, y, _rounded(width, height, radius, inside, outline, self._ratio))

    def bar(self, x: int, y: int, width: int, share: float, ink: str, height: int = 6) -> None:
        self.box(x, y - height // 2, width, height, "line", radius=height // 2)
        if share > 0:
            self.box(x, y - height // 2, max(height, round(width * min(share, 1))), height, ink, radius=height // 2)

    def polygon(self, x: float, y: float, corners: Iterable[tuple[float, float]], ink: str) -> None:
        path = QPainterPath()
        path.addPolygon([QPointF(x + dx, y + dy) for dx, dy in corners])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(path, theme.colours[ink])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def diamond(self, x: float, y: float, ink: str = "text", radius: float = 4) -> None:
        self.polygon(x, y, ((-radius, 0), (0, -radius), (radius, 0), (0, radius)), ink)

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
