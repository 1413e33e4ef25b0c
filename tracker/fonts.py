"""The fonts that the window and printed pages share."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from tracker.paths import RESOURCES


@cache
def serif() -> str:
    number = QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / "VollkornLining-SemiBold.ttf"))
    return QFontDatabase.applicationFontFamilies(number)[0]


def sized(pixels: float, is_serif: bool = False, bold: bool = False) -> QFont:
    """The serif, which has only one weight, or else the application's font."""
    font = QFont(serif()) if is_serif else QGuiApplication.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(QFont.Weight.DemiBold if bold or is_serif else QFont.Weight.Normal)
    return font
