"""What holds for the keyboard in every window and dialog."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget


class Keyboard(QObject):
    """Follows the focus, which costs far less than filtering all of the application's events in Python."""

    def __init__(self, window: QWidget, everywhere: Sequence[QAction]) -> None:
        super().__init__(window)
        self._everywhere = everywhere
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        app.focusWindowChanged.connect(self._follow_focus)

    def _follow_focus(self) -> None:
        if window := QApplication.activeWindow():
            (QApplication.focusWidget() or window).installEventFilter(self)
        if window and window.isModal():
            # A modal dialog blocks even application-wide shortcuts, unless it has their actions itself.
            window.addActions(self._everywhere)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A held Enter or Space acts once, unless it is typing."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.isAutoRepeat()):
            return False
        focused = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return not isinstance(focused, QPlainTextEdit | QTextEdit)
        return event.key() == Qt.Key.Key_Space and not isinstance(focused, QLineEdit | QPlainTextEdit | QTextEdit)
