"""Menu commands for what comes in and goes out. Their dialogs are imported when first used."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from tracker.ui.desk import Desk


def import_characters(desk: Desk) -> None:
    from tracker.ui.sharing import importing

    importing.characters(desk)


def drop_characters(desk: Desk, dropped: QMimeData) -> None:
    from tracker.ui.sharing import importing

    importing.characters(desk, dropped)


def paste_characters(desk: Desk) -> None:
    drop_characters(desk, QGuiApplication.clipboard().mimeData() or QMimeData())


def import_gazetteer(desk: Desk) -> None:
    from tracker.ui.sharing import importing

    importing.gazetteer(desk)


def export_chronicle(desk: Desk) -> None:
    from tracker.ui.sharing import exporting

    exporting.chronicle(desk)


def export_party(desk: Desk) -> None:
    from tracker.ui.sharing import exporting

    exporting.party(desk)


def print_party(desk: Desk) -> None:
    from tracker.ui.sharing import exporting

    exporting.print_party(desk)


def players_window(desk: Desk) -> None:
    from tracker.ui.sharing import players

    players.show(desk)
