"""Keyboard behaviour that every window and dialog shares."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

_COMMAND_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Keyboard(QObject):
    """Follows the focus, which costs far less than filtering all of the application's events in Python."""

    def __init__(self, window: QWidget, everywhere: Sequence[QAction]) -> None:
        super().__init__(window)
        self._everywhere = everywhere
        # The key last released, and when.
        self._released = (0, 0)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # By default macOS lets Tab pass over tables, buttons and whatever else a click does not focus.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        app.focusChanged.connect(self._follow_focus)
        app.focusWindowChanged.connect(self._follow_focus)

    def _follow_focus(self) -> None:
        # The focus also moves while a window is being destroyed. That one is still active, but no longer visible.
        window = QApplication.activeWindow()
        if not window or not window.isVisible():
            return
        (QApplication.focusWidget() or window).installEventFilter(self)
        if window.isModal():
            # A modal dialog blocks even application-wide shortcuts, unless it has their actions itself.
            window.addActions(self._everywhere)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.key(), event.timestamp()
            return False
        if event.isAutoRepeat():
            return event.type() == QEvent.Type.KeyPress and _acts_once(event.key())
        # X11 repeats a held key as a release and a press at the same instant. Qt marks the pair as a repeat only
        # if the press has arrived by the time it handles the release, which often it has not.
        if not event.timestamp() or (event.key(), event.timestamp()) != self._released:
            return False
        if event.type() == QEvent.Type.KeyPress and not event.modifiers() & _COMMAND_MODIFIERS:
            QApplication.sendEvent(watched, QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True))
        event.accept()
        return True


def _acts_once(key: int) -> bool:
    """A held Enter or Space acts once, unless it is typing."""
    focused = QApplication.focusWidget()
    if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return not isinstance(focused, QPlainTextEdit | QTextEdit)
    return key == Qt.Key.Key_Space and not isinstance(focused, QLineEdit | QPlainTextEdit | QTextEdit)
