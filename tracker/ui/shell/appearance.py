"""The colour scheme and the text size, as the GM has chosen them."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from tracker.language import tr, tr_context
from tracker.ui.binding.preferences import ZOOMS, Preferences
from tracker.ui.widgets import theme
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.theme import Scheme

_SCHEMES: dict[Scheme, str] = {
    "system": tr("Follow the System"),
    "light": tr_context("colour scheme", "Light"),
    "dark": tr_context("colour scheme", "Dark"),
}


class Appearance(QObject):
    # Widgets keep the lengths that they were built with, so they must be built again.
    text_resized = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        theme.apply(self._preferences.scheme, self._preferences.zoom / 100)

    def fill_scheme_menu(self, menu: Menu) -> None:
        for scheme, text in _SCHEMES.items():
            menu.add(text, partial(self._use_scheme, scheme), checked=scheme == self._preferences.scheme)

    def _use_scheme(self, scheme: Scheme) -> None:
        self._preferences.scheme = scheme
        self.apply()

    def larger_text(self) -> None:
        self._use_zoom(next((zoom for zoom in ZOOMS if zoom > self._preferences.zoom), ZOOMS[-1]))

    def smaller_text(self) -> None:
        self._use_zoom(next((zoom for zoom in reversed(ZOOMS) if zoom < self._preferences.zoom), ZOOMS[0]))

    def reset_text(self) -> None:
        self._use_zoom(100)

    def _use_zoom(self, zoom: int) -> None:
        if zoom != self._preferences.zoom:
            self._preferences.zoom = zoom
            self.apply()
            self.text_resized.emit()
