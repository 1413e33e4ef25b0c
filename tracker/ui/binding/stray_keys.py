"""Where text goes that is typed in a dialog while a tick, a button or a drop-down has the focus."""

from collections.abc import Iterator
from typing import TypeAlias

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from tracker.ui.widgets.controls import DropDown

Target: TypeAlias = "QLineEdit | QPlainTextEdit | DropDown[object]"

# Properties of a field: how recently it lost the focus, and whether all its text was selected then.
_LEFT, _SELECTED = "left", "was_selected"


def is_text(event: QKeyEvent) -> bool:
    """Not a shortcut, nor the Space that presses a control. Windows reports AltGr as Ctrl with Alt."""
    held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    shortcut = held in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier)
    return bool(event.text().strip()) and event.text().isprintable() and not shortcut


class StrayKeys(QObject):
    """The text goes to the field beside the control, or else back to where the GM was typing, or to the only field."""

    def __init__(self, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._times_left = 0
        for field in self._fields():
            field.installEventFilter(self)

    def _fields(self) -> list[Target]:
        children: list[QWidget] = list(self._dialog.findChildren(QWidget))
        return [each for each in children if isinstance(each, QLineEdit | QPlainTextEdit | DropDown)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._times_left += 1
            watched.setProperty(_LEFT, self._times_left)
            if isinstance(watched, QLineEdit):
                watched.setProperty(_SELECTED, watched.hasSelectedText() and watched.selectedText() == watched.text())
        return False

    def deliver(self, event: QKeyEvent) -> bool:
        """Returns whether the key was text, and a field was found for it."""
        focused = self._dialog.focusWidget()
        found = next(self._targets(focused, event.text()), None) if focused and is_text(event) else None
        if not found:
            return False
        field, replacing = found
        field.setFocus()
        if replacing and isinstance(field, QLineEdit):
            field.selectAll()
        QApplication.sendEvent(field, QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()))
        return True

    def _targets(self, focused: QWidget, text: str) -> Iterator[tuple[Target, bool]]:
        """The likeliest first, each with whether the text replaces what it holds."""
        fields = [field for field in self._fields() if _takes(field, text) and field.window() is self._dialog]
        if focused in fields:
            return
        lines = [field for field in fields if isinstance(field, QLineEdit)]
        own = self._area(focused)
        row = QRect(own.right(), own.center().y(), self._dialog.width(), 1)
        for line in sorted(lines, key=lambda each: self._area(each).left()):
            # A tick or a choice may call for a value. What lies beside a button is there by chance.
            if self._area(line).intersects(row) and not isinstance(focused, QPushButton):
                yield line, True
        for field in sorted(fields, key=lambda each: each.property(_LEFT) or 0, reverse=True):
            if field.property(_LEFT):
                yield field, bool(field.property(_SELECTED))
        if len(lines) == 1:
            yield lines[0], True

    def _area(self, widget: QWidget) -> QRect:
        corner = widget.mapTo(self._dialog, QPointF()).toPoint()
        return QRect(corner, widget.size())


def _takes(field: Target, text: str) -> bool:
    if not field.isVisible() or not field.isEnabled():
        return False
    return field.searches_for(text) if isinstance(field, DropDown) else not field.isReadOnly()
