"""What every advance made from the window stops for."""

from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from PySide6.QtCore import QSettings

from tracker.storage import folders
from tracker.ui.controller import Controller

_KEY = "run_on"


class Stops(TypedDict):
    """The keywords that the actions of `clock` take."""

    in_time: bool
    for_players: bool


def _settings() -> QSettings:
    return _settings_in(folders.folder("settings"))


@lru_cache(maxsize=1)
def _settings_in(folder: Path) -> QSettings:
    """Opened once, as the menu asks at every change."""
    return QSettings(str(folder / "clock.ini"), QSettings.Format.IniFormat)


def stops_in_time() -> bool:
    return not _settings().contains(_KEY)


def toggle_stop_in_time(_: Controller) -> None:
    settings = _settings()
    if settings.contains(_KEY):
        settings.remove(_KEY)
    else:
        settings.setValue(_KEY, True)
    settings.sync()


def players_watch(controller: Controller) -> bool:
    return controller.hiding or bool(controller.players_window and controller.players_window.isVisible())


def stops(controller: Controller) -> Stops:
    return Stops(in_time=stops_in_time(), for_players=players_watch(controller))
