"""The serif that the window and printed pages share."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from tracker.paths import RESOURCES


@cache
def serif() -> str:
    number = QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / "VollkornLining-SemiBold.ttf"))
    return QFontDatabase.applicationFontFamilies(number)[0]
