"""Controls bound to the campaign: each reads its value from it, and every key or click is an action."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPlainTextEdit, QWidget

from tracker.model import limits, numbers
from tracker.rules.transaction import Action, Transaction
from tracker.ui.binding.bound_text import Typing
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.field_drafts import BOUND
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown, Value

Write = Callable[[Transaction, Value], object]


class _Pick(QObject):
    def __init__(self, control: QWidget, picked: Callable[[], object]) -> None:
        super().__init__(control)
        self._picked = picked

    def fire(self) -> None:
        self._picked()


def _owner(control: QWidget) -> str:
    """The class of the nearest widget of ours that holds the control."""
    parent = control.parentWidget()
    while parent and not type(parent).__module__.startswith("tracker."):
        parent = parent.parentWidget()
    return type(parent).__qualname__


class Form:
    """Makes bound controls, and refreshes them together. A control's name is also its undo step's."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        # Which item the controls show just now, if they show several in turn. Each has its own drafts.
        self.subject: object = ""
        self._refreshers: list[Callable[[], object]] = []
        self._typings: list[Typing] = []

    def refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def release(self) -> None:
        """What the controls showed has gone. They last until Qt deletes them, but read nothing more."""
        self._refreshers = []
        for typing in self._typings:
            typing.release()

    def bind(
        self,
        editor: QLineEdit | QPlainTextEdit,
        read: Callable[[], str],
        write: Write[str],
        stored: Callable[[], object] | None = None,
    ) -> Typing:
        """Give `stored`, the value behind the text, if `read` words it in the present language or units."""
        number = len(self._typings)
        typing = Typing(
            self.controller, editor, read, write, lambda: f"{_owner(editor)} {number} {self.subject}", stored
        )
        self._typings.append(typing)
        self._refreshers.append(typing.refresh)
        return typing

    def text(
        self,
        name: str,
        read: Callable[[], str],
        write: Write[str],
        width: int = 0,
        placeholder: str = "",
        *,
        stored: Callable[[], object] | None = None,
    ) -> QLineEdit:
        editor = controls.entry(name, "", width, placeholder)
        self.bind(editor, read, write, stored)
        return editor

    def number(
        self,
        name: str,
        read: Callable[[], Fraction | int | None],
        write: Write[Fraction],
        low: int,
        high: int,
        *,
        above: bool = False,
        whole: bool = False,
        clear: Action | None = None,
        default: Callable[[], Fraction | int] = int,
        width: int = 0,
        placeholder: str = "",
    ) -> QLineEdit:
        """A number, where a leading sign adds to or subtracts from what it was before the typing began.

        With `clear`, which is what emptying the field does, it is optional. While it is None, a sign changes `default`.
        """
        before: Fraction | int | None = None

        def begin() -> None:
            nonlocal before
            before = read()

        def shown() -> str:
            return "" if (value := read()) is None else numbers.show(value, places=4)

        def apply(tx: Transaction, text: str) -> None:
            if clear and not text.strip():
                clear(tx)
            elif not numbers.is_sign(text):
                start = default() if before is None else before
                write(tx, numbers.parse_change(text, start, name, low, high, above=above, whole=whole))

        editor = controls.entry(name, "", width or (46 if whole or high <= 100 else 66), placeholder)
        typing = self.bind(editor, shown, apply)
        # A wrong number is quick to type again, and left on show it would pass for the real one.
        typing.keeps_invalid_text, typing.on_begin = False, begin
        return editor

    def whole(
        self,
        name: str,
        read: Callable[[], int | None],
        write: Write[int],
        low: int = 0,
        high: int = limits.SCORE,
        *,
        clear: Action | None = None,
        width: int = 0,
        placeholder: str = "",
    ) -> QLineEdit:
        def write_whole(tx: Transaction, value: Fraction) -> None:
            write(tx, int(value))

        return self.number(
            name, read, write_whole, low, high, whole=True, clear=clear, width=width, placeholder=placeholder
        )

    def exact(
        self, name: str, read: Callable[[], Fraction], write: Write[Fraction], high: int, *, above: bool = False
    ) -> QLineEdit:
        """A number that may have decimals, from 0 or from just above it. Where 0 will do, so will nothing."""
        clear: Action | None = None if above else lambda tx: write(tx, numbers.ZERO)
        return self.number(name, read, write, 0, high, above=above, clear=clear)

    def distance(
        self,
        in_miles: str,
        in_kilometres: str,
        read: Callable[[], Fraction | None],
        write: Write[Fraction],
        *,
        most: int = limits.MILES,
        zero: bool = False,
        places: int = 4,
        width: int = 66,
    ) -> QLineEdit:
        """A distance, read and written in miles but shown and typed in the campaign's units. It has a name for each."""
        before: Fraction | None = None

        def begin() -> None:
            nonlocal before
            before = read()

        def shown(miles: Fraction | None) -> str:
            units = self.controller.campaign.units
            # A converted distance is seldom round, and more decimals would not fit.
            return "" if miles is None else units.number(miles, min(places, 2) if units.metric else places)

        def apply(tx: Transaction, text: str) -> None:
            if before is not None and text.strip() == shown(before):
                # What the field shows is rounded, so typing it again keeps the exact miles.
                write(tx, before)
            elif zero and not text.strip():
                write(tx, numbers.ZERO)
            elif not numbers.is_sign(text):
                start, name = before or numbers.ZERO, editor.accessibleName()
                write(tx, tx.campaign.units.read(text, name, before=start, most=most, zero=zero))

        def rename() -> None:
            editor.setAccessibleName(self.controller.campaign.units.pick(in_miles, in_kilometres))

        editor = controls.entry("", "", width)
        rename()
        self._refreshers.append(rename)
        typing = self.bind(editor, lambda: shown(read()), apply)
        typing.keeps_invalid_text, typing.on_begin = False, begin
        return editor

    def unit_label(self) -> QLabel:
        """The unit, to stand after a `distance`."""
        label = controls.label(self.controller.campaign.units.suffix, "muted")
        self._refreshers.append(lambda: label.setText(self.controller.campaign.units.suffix))
        return label

    def check(self, text: str, read: Callable[[], bool], write: Write[bool], hint: str = "") -> QCheckBox:
        box = controls.check(text, hint=hint)

        def picked() -> None:
            self.controller.perform(text, write, box.isChecked())
            self.refresh()

        box.setProperty(BOUND, True)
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

        box.setProperty(BOUND, True)
        box.activated.connect(_Pick(box, picked).fire)
        self._refreshers.append(lambda: box.offer(options(), read()))
        return box


class Row(QWidget):
    """One line of a list of editors, for the item with this key."""

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__()
        self.controller, self.key, self.form = controller, key, Form(controller)
        self.form.subject = key

    def refresh(self) -> None:
        self.form.refresh()


RowKind = TypeVar("RowKind", bound=Row)


class Rows(QWidget, Generic[RowKind]):
    """A row for each key. A row lives as long as its key, so typing in it is never interrupted."""

    def __init__(self, controller: Controller, make: Callable[[Controller, int], RowKind]) -> None:
        super().__init__()
        self._controller, self._make = controller, make
        self.rows: dict[int, RowKind] = {}
        self._owner: object = None
        self._column = controls.column(spacing=5)
        self.setLayout(self._column)

    def show_keys(self, keys: Iterable[int], owner: object = None) -> None:
        """Undo frees a key for use again, so rows that were made for another `owner` are never reused."""
        keys = list(keys)
        if keys != list(self.rows) or owner != self._owner:
            kept = {key: self.rows[key] for key in keys if key in self.rows and owner == self._owner}
            gone = [row for key, row in self.rows.items() if key not in kept]
            # Before any is hidden: that moves the focus, which makes a field read its value.
            for row in gone:
                row.form.release()
            self._owner = owner
            self.rows = {key: kept.get(key) or self._make(self._controller, key) for key in keys}
            for row in gone:
                self._column.removeWidget(row)
                row.hide()
                row.deleteLater()
            for index, row in enumerate(self.rows.values()):
                self._column.insertWidget(index, row)
        for row in self.rows.values():
            row.refresh()
        # New rows are filled first and laid out together. Qt would lay all of them out again for each one shown.
        self._column.setEnabled(False)
        for row in self.rows.values():
            row.show()
        self._column.setEnabled(True)
