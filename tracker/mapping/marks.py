"""Putting symbols and names on the map. For the screen, each is drawn once and then copied."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPainterPath, QPen, QPixmap

from tracker import fonts
from tracker.mapping import symbols
from tracker.mapping.style import Style
from tracker.mapping.symbols import RADIUS, Symbol

Lettering = Literal["strong", "city", "town", "small", "province", "small_province", "feature", "sea"]

LONGEST_NAME = 190
# The face, pixel size and extra space between letters of each lettering.
_LETTERINGS: dict[Lettering, tuple[Literal["strong", "name", "small"], int, float]] = {
    "strong": ("strong", 12, 0), "city": ("name", 15, 0), "town": ("name", 13, 0), "small": ("small", 11, 0),
    "province": ("name", 15, 3), "small_province": ("name", 11, 1.2), "feature": ("name", 12, 0),
    "sea": ("name", 13, 1.4),
}  # fmt: skip
_AROUND = [QPointF(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Measured(NamedTuple):
    width: int
    height: int
    text: str
    font: QFont
    # Where the text starts, from the top left corner.
    baseline: QPoint


def _clear(width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(QSize(width, height) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def stamp(painter: QPainter, style: Style, kind: Symbol, x: float, y: float, private: bool = False) -> None:
    if style.on_paper:
        painter.save()
        _draw(painter, style, kind, x, y, private)
        painter.restore()
    else:
        pixmap, half = _stamp(style, kind, private)
        painter.drawPixmap(round(x) - half, round(y) - half, pixmap)


def _draw(painter: QPainter, style: Style, kind: Symbol, x: float, y: float, private: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(x, y)
    painter.scale(style.size, style.size)
    symbols.draw(painter, style, kind, private)


@lru_cache(maxsize=256)
def _stamp(style: Style, kind: Symbol, private: bool) -> tuple[QPixmap, int]:
    half = round((RADIUS[kind] + 2) * style.size)
    pixmap = _clear(2 * half, 2 * half, style.ratio)
    with QPainter(pixmap) as painter:
        _draw(painter, style, kind, half, half, private)
    return pixmap, half


@lru_cache(maxsize=64)
def _font(lettering: Lettering, style: Style) -> tuple[QFont, QFontMetrics]:
    face, pixels, spacing = _LETTERINGS[lettering]
    font = fonts.sized(pixels * style.size, is_serif=face == "name", bold=face == "strong")
    font.setItalic(lettering in ("feature", "sea"))
    if spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * style.size)
    if lettering in ("province", "small_province"):
        font.setCapitalization(QFont.Capitalization.AllUppercase)
    if style.on_paper:
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font, QFontMetrics(font)


@lru_cache(maxsize=8192)
def measure(text: str, lettering: Lettering, style: Style) -> Measured:
    font, metrics = _font(lettering, style)
    text, margin, most = " ".join(text.split()), round(2 * style.size), round(LONGEST_NAME * style.size)
    width = metrics.horizontalAdvance(text)
    if width > most and lettering in ("strong", "city", "town", "small"):
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, most)
        width = metrics.horizontalAdvance(text)
    pixels = font.pixelSize()
    return Measured(width + 2 * margin, round(pixels * 1.35), text, font, QPoint(margin, round(pixels * 1.02)))


def write(painter: QPainter, style: Style, corner: QPoint, text: str, lettering: Lettering, ink: str) -> None:
    """A name with a halo, which keeps it legible over lines and symbols."""
    if not style.on_paper:
        painter.drawPixmap(corner, _plate(text, lettering, ink, style))
        return
    measured, outline = measure(text, lettering, style), QPainterPath()
    start, halo = corner + measured.baseline, style.colour("halo").toRgb()
    outline.addText(start, measured.font, measured.text)
    halo.setAlphaF(0.8)
    painter.strokePath(outline, QPen(halo, 2.6 * style.size, j=Qt.PenJoinStyle.RoundJoin))
    if _LETTERINGS[lettering][2]:
        # Qt would stretch the spacing by the printer's resolution.
        painter.fillPath(outline, style.colour(ink))
    else:
        painter.setFont(measured.font)
        painter.setPen(style.colour(ink))
        painter.drawText(start, measured.text)


@lru_cache(maxsize=2048)
def _plate(text: str, lettering: Lettering, ink: str, style: Style) -> QPixmap:
    width, height, text, font, baseline = measure(text, lettering, style)
    letters, plate = _clear(width, height, style.ratio), _clear(width, height, style.ratio)
    with QPainter(letters) as painter:
        painter.setFont(font)
        painter.setPen(style.colour(ink))
        painter.drawText(baseline, text)
    with QPainter(plate) as painter:
        for offset in _AROUND:
            painter.drawPixmap(offset * (1.5 * style.size), letters)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(0, 0, width + 1, height + 1, style.colour("halo"))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawPixmap(0, 0, letters)
    return plate
