"""Painting in the theme's inks and faces. Text is laid out once, and corners are drawn once."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeVarTuple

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
# Left, top, width and height.
Area = tuple[float, float, float, float]
# An explanation may be a function, so that it is worded only when somebody asks for it.
Explanation = Callable[[], str] | str
Click = Callable[[], object] | None
Arguments = TypeVarTuple("Arguments")


def explained(explanation: Explanation) -> str:
    return explanation if isinstance(explanation, str) else explanation()


@lru_cache(maxsize=128)
def _metrics(face: Face, scale: float) -> tuple[QFontMetricsF, float]:
    """The face's metrics, and how far a line's top is above the middle of its capitals."""
    metrics = QFontMetricsF(theme.scaled_font(face, scale))
    return metrics, metrics.ascent() - metrics.capHeight() / 2


@lru_cache(maxsize=4096)
def _laid_out(text: str, face: Face, scale: float, wrap: int = 0) -> tuple[QStaticText, float, float]:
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


def _elided(text: str, face: Face, scale: float, most: int) -> str:
    return _metrics(face, scale)[0].elidedText(text, Qt.TextElideMode.ElideRight, most)


def text_width(text: str, face: Face = "body") -> int:
    """In the screen's pixels."""
    return int(_laid_out(text, face, theme.scale())[1]) + 1


class Ruler:
    """Measures text in design units: pixels beside 13-pixel text. `scale` is the screen's pixels to each."""

    def __init__(self, scale: float) -> None:
        self.scale = scale

    def width(self, text: str, face: Face = "body") -> int:
        return int(_laid_out(text, face, self.scale)[1] / self.scale) + 1

    def fitting(self, wordings: Iterable[str], room: float, face: Face = "body") -> str:
        """The first that fits whole, or else the last."""
        text = ""
        for text in wordings:
            if self.width(text, face) <= room:
                break
        return text

    def height(self, text: str, width: float, face: Face = "body") -> float:
        """When wrapped to `width`."""
        return _laid_out(text, face, self.scale, max(round(width * self.scale), 1))[2] / self.scale

    def pixels(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
        """Edges are rounded, not sizes, so that neighbours still meet."""
        scale = self.scale
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top


def blank(width: float, height: float, ratio: float, ground: str = "") -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(theme.colours[ground] if ground else Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, fill: str, edge: str, ratio: float, _light: bool) -> QPixmap:
    """Smooth corners are slow to draw and quick to copy."""
    pixmap = blank(width, height, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fill:
            painter.setBrush(theme.colours[fill])
        painter.setPen(theme.colours[edge or fill])
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), radius, radius)
    return pixmap


@lru_cache(maxsize=512)
def _part(
    draw: Callable[..., object],
    arguments: tuple[Hashable, ...],
    size: tuple[int, int],
    ground: str,
    scale: float,
    ratio: float,
    _light: bool,
) -> QPixmap:
    pixmap = blank(*size, ratio, ground)
    with QPainter(pixmap) as painter:
        draw(Pen(painter, scale), *arguments)
    return pixmap


class Hotspot(NamedTuple):
    """An area, in the screen's pixels, that explains itself on hover or focus, and may act when clicked."""

    area: tuple[int, int, int, int]
    explain: Explanation
    click: Click

    @property
    def explanation(self) -> str:
        return explained(self.explain)


class Pen(Ruler):
    """Draws in design units, and in the theme's named inks and faces. Text is placed by the middle of its line."""

    def __init__(self, painter: QPainter, scale: float) -> None:
        self.painter, self.scale = painter, scale
        self.spots: list[tuple[Area, Explanation, Click]] = []
        self._ink = self._face = ""

    @cached_property
    def _ratio(self) -> float:
        return self.painter.device().devicePixelRatioF()

    def _use(self, ink: str, face: Face) -> None:
        if ink != self._ink:
            self._ink = ink
            self.painter.setPen(theme.colours[ink])
        if face != self._face:
            self._face = face
            self.painter.setFont(theme.scaled_font(face, self.scale))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: str = "text",
        face: Face = "body",
        align: Align = "left",
        most: float = 0,
    ) -> int:
        """Draw one line, cut short with an ellipsis if it is wider than `most`. Returns its width."""
        scale = self.scale
        laid, width, _ = _laid_out(text, face, scale)
        if most and width > most * scale:
            laid, width, _ = _laid_out(_elided(text, face, scale, max(int(most * scale), 0)), face, scale)
        if ink != self._ink or face != self._face:
            self._use(ink, face)
        left = x * scale - (0 if align == "left" else width if align == "right" else width / 2)
        self.painter.drawStaticText(round(left), round(y * scale - _metrics(face, scale)[1]), laid)
        return int(width / scale) + 1

    def paragraph(self, x: float, top: float, text: str, width: float, ink: str = "text", face: Face = "body") -> None:
        """Draw wrapped text."""
        laid = _laid_out(text, face, self.scale, max(round(width * self.scale), 1))[0]
        self._use(ink, face)
        self.painter.drawStaticText(round(x * self.scale), round(top * self.scale), laid)

    def fill(self, x: float, y: float, width: float, height: float, ink: str) -> None:
        self.painter.fillRect(*self.pixels(x, y, width, height), theme.colours[ink])

    def line(self, x: float, y: float, width: float, height: float, ink: str) -> None:
        """A hairline, across if `height` is 0 and down if `width` is."""
        left, top, across, down = self.pixels(x, y, width, height)
        thickness = max(1, int(self.scale))
        self.painter.fillRect(left, top, across or thickness, down or thickness, theme.colours[ink])

    def box(self, x: float, y: float, width: float, height: float, fill: str, edge: str = "", radius: int = 4) -> None:
        """A rounded box; `fill` may be empty."""
        left, top, across, down = self.pixels(x, y, width, height)
        if across > 0 and down > 0:
            box = _rounded(across, down, int(radius * self.scale), fill, edge, self._ratio, theme.is_light)
            self.painter.drawPixmap(left, top, box)

    def part(
        self, area: Area, ground: str, draw: Callable[["Pen", *Arguments], object], *arguments: *Arguments
    ) -> None:
        """Something that recurs, drawn once and then copied. Text needs a `ground`, to be as sharp as elsewhere.

        `draw` counts from the area's corner, and must depend on nothing but its arguments.
        """
        x, y, width, height = area
        scale = self.scale
        size = round(width * scale), round(height * scale)
        pixmap = _part(draw, arguments, size, ground, scale, self._ratio, theme.is_light)
        self.painter.drawPixmap(round(x * scale), round(y * scale), pixmap)

    def bar(self, x: float, y: float, width: float, share: float, ink: str, height: int = 6) -> None:
        self.box(x, y - height // 2, width, height, "line", radius=height // 2)
        if share > 0:
            self.box(x, y - height // 2, max(height, round(width * min(share, 1))), height, ink, radius=height // 2)

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(x * self.scale, y * self.scale)

    def polygon(self, x: float, y: float, corners: Iterable[tuple[float, float]], ink: str) -> None:
        path = QPainterPath()
        path.addPolygon([self.point(x + dx, y + dy) for dx, dy in corners])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.fillPath(path, theme.colours[ink])
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def diamond(self, x: float, y: float, ink: str = "text", radius: float = 4) -> None:
        self.polygon(x, y, ((-radius, 0), (0, -radius), (radius, 0), (0, radius)), ink)

    def moon(self, x: float, y: float, radius: float, cycle: float, ink: str = "text") -> None:
        """A moon at a point in its cycle: 0 is full, 0.5 new. Its lit side is pale on either palette."""
        half = int(radius) + 2
        self.part((x - half, y - half, 2 * half, 2 * half), "", Pen._moon, half, radius, cycle, ink)

    def _moon(self, middle: float, radius: float, cycle: float, ink: str) -> None:
        x, y, radius = middle * self.scale, middle * self.scale, radius * self.scale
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

    def spot(self, area: Area, explain: Explanation, click: Click = None) -> None:
        self.spots.append((area, explain, click))
