"""What this computer remembers, as opposed to the campaign: recent files, colours, text size, the layout."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from tracker.storage import folders
from tracker.storage.migrations import old_folders
from tracker.ui.widgets.theme import Scheme

RECENT = 10
# Text sizes, in percent of the system's.
ZOOMS = (85, 100, 115, 130, 150, 175, 200)


def _open(file: Path) -> QSettings:
    return QSettings(str(file), QSettings.Format.IniFormat)


def _recent(settings: QSettings) -> list[Path]:
    stored = (settings.value(f"recent/{number}") for number in range(RECENT))
    return [Path(path) for path in stored if isinstance(path, str)]


class Preferences:
    def __init__(self) -> None:
        self._settings = _open(folders.folder("settings") / "window.ini")
        if not self._settings.allKeys():
            for file in reversed(old_folders.settings_files()):
                self._take_over(_open(file))

    def _take_over(self, old: QSettings) -> None:
        for path in reversed(_recent(old)):
            self.opened(old_folders.current(path))
        for key in old.allKeys():
            if not key.startswith("recent/"):
                self._settings.setValue(key, old.value(key))

    @property
    def recent(self) -> list[Path]:
        """Newest first."""
        # A file that could not be moved at first may have been since.
        return [old_folders.current(path) for path in _recent(self._settings)]

    def opened(self, path: Path) -> None:
        others = (other for other in self.recent if folders.spelling(other) != folders.spelling(path))
        for number, each in enumerate([path, *others][:RECENT]):
            self._settings.setValue(f"recent/{number}", str(each))
        self.sync()

    def sync(self) -> None:
        self._settings.sync()

    @property
    def scheme(self) -> Scheme:
        stored = self._settings.value("scheme")
        return "light" if stored == "light" else "dark" if stored == "dark" else "system"

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self._settings.setValue("scheme", scheme)

    @property
    def zoom(self) -> int:
        stored = str(self._settings.value("zoom"))
        return next((zoom for zoom in ZOOMS if str(zoom) == stored), 100)

    @zoom.setter
    def zoom(self, zoom: int) -> None:
        self._settings.setValue("zoom", zoom)

    @property
    def hiding(self) -> bool:
        """Whether secrets are hidden. A restart in front of the players must not bring them back."""
        return self._settings.contains("hiding")

    @hiding.setter
    def hiding(self, hiding: bool) -> None:
        self._set_flag("hiding", hiding)

    @property
    def stops_in_time(self) -> bool:
        return not self._settings.contains("run_on")

    @stops_in_time.setter
    def stops_in_time(self, stops: bool) -> None:
        self._set_flag("run_on", not stops)

    def _set_flag(self, key: str, on: bool) -> None:
        """Only a change is written, as each one makes Qt save the file."""
        if on and not self._settings.contains(key):
            self._settings.setValue(key, True)
        elif not on and self._settings.contains(key):
            self._settings.remove(key)

    def layout(self, name: str) -> QByteArray:
        stored = self._settings.value(f"layout/{name}")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def keep_layout(self, name: str, state: QByteArray) -> None:
        self._settings.setValue(f"layout/{name}", state)
