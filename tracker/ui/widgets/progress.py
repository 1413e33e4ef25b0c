"""Progress for work that turns out to be long."""

from time import monotonic
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from tracker.language import tr
from tracker.ui.binding.screen_clearing import StaysOpen
from tracker.ui.widgets import controls, theme

PATIENCE = 0.3
_STEPS = 1000


class _Cancelled(Exception):
    pass


class _Dialog(StaysOpen, QProgressDialog):
    """It names only the work, never a secret, and closing it would cancel that work."""


class Progress:
    """Call it with the amount done and the total. If the GM cancels, the `with` block ends quietly there."""

    def __init__(self, parent: QWidget, what: str) -> None:
        self._parent, self._what = parent, what
        self._due = monotonic() + PATIENCE
        self._dialog: QProgressDialog | None = None

    def __call__(self, done: int, total: int) -> None:
        if monotonic() < self._due:
            return
        if not self._dialog:
            self._dialog = _Dialog("", tr("Cancel"), 0, _STEPS, self._parent)
            self._dialog.setLabel(controls.label(tr("{work}…", work=self._what), face="heading"))
            self._dialog.setMinimumSize(theme.px(400), theme.px(130))
            self._dialog.setWindowTitle(self._what)
            self._dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            self._dialog.setAutoReset(False)
            self._dialog.show()
        self._dialog.setValue(done * _STEPS // max(total, 1))
        QApplication.processEvents()
        if self._dialog.wasCanceled():
            raise _Cancelled
        self._due = monotonic() + PATIENCE / 10

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> bool:
        if self._dialog:
            self._dialog.hide()
            self._dialog.deleteLater()
        return kind is _Cancelled
