"""Setting plain text on pages, in tenths of a point whatever the device."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Literal

from PySide6.QtCore import QBuffer, QLocale, QLoggingCategory, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication

from tracker.fonts import serif
from tracker.language import tr
from tracker.model.base import UserError
from tracker.text.journal.passages import one_line

Weight = Literal["serif", "plain", "bold", "italic"]
Align = Literal["left", "centre", "right"]

INK, MUTED, ACCENT, SECRET, RULE = map(QColor, ("#1d1a15", "#5f5848", "#7a1f14", "#683a8a", "#c4bba4"))
_PER_INCH = 720


@cache
def font(size: int, weight: Weight = "plain") -> QFont:
    made = QFont(serif()) if weight == "serif" else QFont(QApplication.font().family())
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.DemiBold if weight in ("serif", "bold") else QFont.Weight.Normal)
    made.setItalic(weight == "italic")
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def heading(text: str, size: int, width: float) -> QFont:
    """The serif at this size, or up to a third smaller if the text then fits."""
    natural = QFontMetricsF(font(size, "serif")).horizontalAdvance(text)
    return font(max(int(size * min(0.98 * width / max(natural, 1), 1)), size * 2 // 3), "serif")


def wrapped(text: str, face: QFont, width: float) -> QTextLayout:
    """The text broken into lines, each with its top at 0."""
    layout, option = QTextLayout(text.replace("\n", "\u2028"), face), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()
    return layout


class Paper:
    """The page inside its margins. Text is placed by its baseline."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter, margin: int) -> None:
        self.device, self.painter = device, painter
        scale = device.logicalDpiX() / _PER_INCH
        self.width, self.height = device.width() / scale - 2 * margin, device.height() / scale - 2 * margin
        painter.scale(scale, scale)
        painter.translate(margin, margin)

    def line(self, layout: QTextLayout, number: int, x: float, y: float, ink: QColor) -> None:
        line = layout.lineAt(number)
        self.painter.setPen(ink)
        line.draw(self.painter, QPointF(x, y - line.ascent()))

    def text(
        self, x: float, y: float, text: str, face: QFont, ink: QColor = INK, most: float = 0, align: Align = "left"
    ) -> float:
        """One line, cut short with an ellipsis at `most`. Returns its width."""
        metrics = QFontMetricsF(face)
        text = metrics.elidedText(one_line(text[:1000]), Qt.TextElideMode.ElideRight, most or self.width)
        width = metrics.horizontalAdvance(text)
        self.painter.setPen(ink)
        self.painter.setFont(face)
        self.painter.drawText(QPointF(x - {"left": 0, "centre": width / 2, "right": width}[align], y), text)
        return width

    def rule(self, y: float, ink: QColor = RULE, thickness: float = 4) -> None:
        self.painter.fillRect(QRectF(0, y, self.width, thickness), ink)


@contextmanager
def on(device: QPagedPaintDevice, margin: int) -> Iterator[Paper]:
    painter = QPainter()
    if not painter.begin(device):
        raise UserError(tr("The printer cannot be used: check that it is set up and switched on."))
    try:
        yield Paper(device, painter, margin)
    finally:
        painter.end()


def pdf(title: str, draw: Callable[[QPagedPaintDevice], object]) -> bytes:
    if not QApplication.instance():
        # Fonts need an application but no display. On Windows, only the native platform has the system's fonts.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        arguments = ["-platform", platform, "-platformtheme", "none", "-style", "Fusion"]  # not shown
        # On macOS, offscreen Qt would print how long it took to find a font in place of its own default.
        QLoggingCategory.setFilterRules("qt.qpa.fonts.warning=false")  # not shown
        QApplication(["wfrp-campaign", *arguments])
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF()))
    writer.setResolution(_PER_INCH)
    writer.setTitle(one_line(title))
    writer.setCreator("WFRP Tracker")  # not shown
    draw(writer)
    # Qt 6.8.0 leaves the file's first dictionary unclosed. The fix has the same length, so offsets stay right.
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\nendobj", b"/Trapped/False\n>>\nendobj", 1)
