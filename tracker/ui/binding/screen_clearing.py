"""Clearing the screen of everything that was opened while secrets were showing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog


class StaysOpen:
    """A dialog that hiding secrets leaves open. Every other dialog is closed."""

    def conceal(self) -> None:
        """Secrets have just been hidden: drop any that are on show."""


def clear_screen() -> None:
    for window in QApplication.topLevelWidgets():
        if isinstance(window, StaysOpen):
            window.conceal()
        elif window.isVisible() and window.windowType() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip):
            window.close()
    for dialog in _open_dialogs():
        dialog.reject()
    # A dialog may answer `reject` with a question, or refuse. Qt's own `done` does neither.
    for dialog in _open_dialogs():
        QDialog.done(dialog, QDialog.DialogCode.Rejected)


def _open_dialogs() -> list[QDialog]:
    shown = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return [window for window in shown if isinstance(window, QDialog) and not isinstance(window, StaysOpen)]
