"""Controls bound to the campaign: each reads its value from it, and every key or click is an action."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.rules.transaction import Transaction
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown, Value

Write = Callable[[Transaction, Value], object]


def attributes(
    holder: Callable[[], object], edit: Callable[..., object]
) -> Callable[[str], tuple[Callable[[], Any], Write[Any]]]:
    """For each of the holder's attributes, a control's `read` and `write`. `edit` takes the change as a keyword."""
    return lambda name: (lambda: getattr(holder(), name), lambda tx, value: edit(tx, **{name: value}))


class Typing(QObject):
    """Binds a text editor. Nothing is ever pending in it, so there is nothing to commit before an action."""

    def __init__(
        self,
        controller: Controller,
        editor: QLineEdit | QPlainTextEdit,
        name: str,
        read: Callable[[], str],
        write: Write[str],
    ) -> None:
        super().__init__(editor)
        self._controller, self._editor, self._name, self._read, self._write = controller, editor, name, read, write
        self.problem = ""
        # Words with a mistake in them stay to be mended, until the value or the selection changes under them.
        self.keeps_mistakes = True
        self._kept: tuple[str, int] | None = None
        self._showing = False
        self._parts: list[QWidget] = []
        self.include(editor)
        if isinstance(editor, QLineEdit):
            editor.textEdited.connect(self.edited)
            editor.returnPressed.connect(self.finish)
        else:
            editor.textChanged.connect(self.edited)

    def include(self, control: QWidget) -> None:
        """Moving to this control does not finish the typing; leaving it does."""
        self._parts.append(control)
        control.installEventFilter(self)

    def _text(self) -> str:
        return self._editor.text() if isinstance(self._editor, QLineEdit) else self._editor.toPlainText()

    def edited(self) -> None:
        if self._showing:
            return
        text, self._kept = self._text(), None
        try:
            self._controller.document.type(self, self._name, lambda tx: self._write(tx, text))
        except UserError as error:
            self._mark(str(error))
        else:
            self._mark("")

    def _mark(self, problem: str) -> None:
        if bool(problem) != bool(self.problem):
            controls.restyle(self._editor, "wrong", bool(problem))
        self.problem = problem

    def finish(self) -> None:
        if self._controller.document.typist is self:
            self._controller.document.stop_typing()
            if self.problem:
                self._controller.said.emit(self.problem)
                self._kept = (
                    (self._read(), self._controller.who) if self.keeps_mistakes and self._text().strip() else None
                )
            self.refresh()

    def refresh(self) -> None:
        if self._controller.document.typist is self or (
            self._kept and self._kept == (self._read(), self._controller.who)
        ):
            return
        self._kept = None
        self._mark("")
        if (text := self._read()) != self._text():
            self._showing = True
            if isinstance(self._editor, QLineEdit):
                self._editor.setText(text)
                if not self._editor.hasFocus():
                    self._editor.setCursorPosition(0)
            else:
                self._editor.setPlainText(text)
            self._showing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            passing = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
            if (
                self._controller.document.typist is self
                and not passing
                and not any(part.hasFocus() for part in self._parts)
            ):
                self.finish()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and watched is not self._editor:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.finish()
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self._kept and event.matches(QKeySequence.StandardKey.Undo):
                self.edited()
            # An editor claims Undo for itself, but its typing is a step in the campaign's history.
            return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        return False


class _Pick(QObject):
    def __init__(self, control: QWidget, picked: Callable[[], object]) -> None:
        super().__init__(control)
        self._picked = picked

    def fire(self) -> None:
        self._picked()


class Form:
    """Makes bound controls, and refreshes them together. A control's name is also its undo step's."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self._refreshers: list[Callable[[], object]] = []

    def refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def bind(self, editor: QLineEdit | QPlainTextEdit, read: Callable[[], str], write: Write[str]) -> Typing:
        typing = Typing(self.controller, editor, editor.accessibleName(), read, write)
        self._refreshers.append(typing.refresh)
        return typing

    def text(
        self, name: str, read: Callable[[], str], write: Write[str], width: int = 0, placeholder: str = ""
    ) -> QLineEdit:
        editor = controls.entry(name, "", width, placeholder)
        self.bind(editor, read, write)
        return editor

    def whole(
        self, name: str, read: Callable[[], int], write: Write[int], low: int = 0, high: int = limits.SCORE
    ) -> QLineEdit:
        def parse(tx: Transaction, text: str) -> None:
            write(tx, numbers.parse_whole(text, name, low, high))

        return self._number(name, lambda: str(read()), parse, 46)

    def exact(
        self, name: str, read: Callable[[], Fraction], write: Write[Fraction], high: int, *, above: bool = False
    ) -> QLineEdit:
        """A number that may have decimals, from 0 or from just above it. Where 0 will do, so will nothing."""

        def parse(tx: Transaction, text: str) -> None:
            write(tx, numbers.parse(text if above else text.strip() or "0", name, 0, high, above=above))

        return self._number(name, lambda: numbers.show(read(), 4), parse, 46 if high <= 100 else 66)

    def _number(self, name: str, read: Callable[[], str], write: Write[str], width: int) -> QLineEdit:
        """A wrong number is quick to type again, and left on show it would pass for the real one."""
        editor = controls.entry(name, "", width)
        self.bind(editor, read, write).keeps_mistakes = False
        return editor

    def check(self, text: str, read: Callable[[], bool], write: Write[bool], hint: str = "") -> QCheckBox:
        box = controls.check(text, hint=hint)

        def picked() -> None:
            self.controller.perform(text, write, box.isChecked())
            self.refresh()

        box.clicked.connect(_Pick(box, picked).fire)
        self._refreshers.append(lambda: box.setChecked(read()))
        return box

    def choice(
        self,
        name: str,
        options: Callable[[], Iterable[tuple[str, Value]]],
        read: Callable[[], Value],
        write: Write[Value],
    ) -> DropDown[Value]:
        box: DropDown[Value] = DropDown(name)

        def picked() -> None:
            self.controller.perform(name, write, box.value)
            self.refresh()

        box.activated.connect(_Pick(box, picked).fire)
        self._refreshers.append(lambda: box.offer(options(), read()))
        return box


class Row(QWidget):
    """One line of a list of editors, for the item with this key."""

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__()
        self.controller, self.key, self.form = controller, key, Form(controller)

    def refresh(self) -> None:
        self.form.refresh()


RowKind = TypeVar("RowKind", bound=Row)


class Rows(QWidget, Generic[RowKind]):
    """A row for each key. A row lives as long as its key, so typing in it is never interrupted."""

    def __init__(self, controller: Controller, make: Callable[[Controller, int], RowKind]) -> None:
        super().__init__()
        self._controller, self._make = controller, make
        self.rows: dict[int, RowKind] = {}
        self._column = controls.column(spacing=5)
        self.setLayout(self._column)

    def show_keys(self, keys: Iterable[int]) -> None:
        keys = list(keys)
        if keys != list(self.rows):
            for key in self.rows.keys() - keys:
                self.rows[key].hide()
                self.rows[key].deleteLater()
            self.rows = {key: self.rows.get(key) or self._make(self._controller, key) for key in keys}
            for index, row in enumerate(self.rows.values()):
                self._column.insertWidget(index, row)
                row.show()
        for row in self.rows.values():
            row.refresh()
