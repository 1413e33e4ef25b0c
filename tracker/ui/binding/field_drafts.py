"""Reading what has been entered in a widget's fields as a draft, and putting it back."""

from collections.abc import Callable
from itertools import count
from typing import TypeAlias

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from tracker.drafts import Draft
from tracker.ui.widgets.controls import DropDown

# The property of a control that changes the campaign itself, and so is no part of its dialog's draft.
BOUND = "bound"
# The property that names a control in a draft, for one that is not always there, such as a character's tick.
DRAFT_KEY = "draft_key"

TextField: TypeAlias = QLineEdit | QPlainTextEdit | QTextEdit
Field: TypeAlias = "TextField | DropDown[object] | QCheckBox | QRadioButton"


def text_of(field: Field) -> str:
    """What a draft keeps of a field: its text, the code of its option, or 1 or 0 for a tick."""
    if isinstance(field, QLineEdit):
        return field.text()
    if isinstance(field, QPlainTextEdit | QTextEdit):
        return field.toPlainText()
    return field.code if isinstance(field, DropDown) else str(int(field.isChecked()))


def _enter(field: Field, text: str) -> None:
    """Fill in a field as the GM would, so that whatever depends on it is brought up to date."""
    if isinstance(field, QLineEdit):
        field.selectAll()
        field.insert(text)
    elif isinstance(field, QPlainTextEdit | QTextEdit):
        field.setPlainText(text)
        field.moveCursor(QTextCursor.MoveOperation.End)
    elif isinstance(field, DropDown):
        field.choose_code(text)
    else:
        field.click()


def _is_own(field: Field, root: QWidget) -> bool:
    """Not bound, not read-only, and not a table's cell or part of another dialog."""
    if field.property(BOUND) or field.window() is not root.window():
        return False
    if isinstance(field, TextField) and field.isReadOnly():
        return False
    parent: QObject = field
    while parent is not root and not isinstance(parent, QAbstractItemView):
        parent = parent.parent() or root
    return parent is root


class FieldDrafts:
    """The fields inside a widget, each known by its `DRAFT_KEY`, or else by its kind and its place among the rest."""

    def __init__(self, root: QWidget, changed: Callable[[], object]) -> None:
        """`changed` must be a method of a QObject, so that it is disconnected when that goes."""
        self._fields: dict[str, Field] = {}
        children: list[QWidget] = list(root.findChildren(QWidget))
        places = count()
        for field in children:
            if isinstance(field, TextField | DropDown | QCheckBox | QRadioButton) and _is_own(field, root):
                self._fields[field.property(DRAFT_KEY) or f"{type(field).__name__} {next(places)}"] = field
                if isinstance(field, TextField):
                    field.textChanged.connect(changed)
                else:
                    (field.currentIndexChanged if isinstance(field, DropDown) else field.toggled).connect(changed)
        self.initial = self.contents()

    def __bool__(self) -> bool:
        """Whether there is anywhere to type."""
        return any(isinstance(field, TextField) for field in self._fields.values())

    def contents(self) -> Draft:
        # A dialog may delete fields as it goes.
        return {key: text_of(field) for key, field in self._fields.items() if isValid(field)}

    def draft(self) -> Draft | None:
        """Everything, so that a tick for secrecy comes back with its text. None if no text has been changed."""
        now = self.contents()
        typed = any(isinstance(self._fields[key], TextField) and now[key] != self.initial[key] for key in now)
        return now if typed else None

    def restore(self, draft: Draft) -> None:
        # Choices first, as making one may fill in the texts.
        for key, field in sorted(self._fields.items(), key=lambda pair: isinstance(pair[1], TextField)):
            if key in draft and isValid(field) and draft[key] != text_of(field):
                _enter(field, draft[key])
