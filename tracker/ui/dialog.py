"""Dialogs, which are only for questions that need an answer. None blocks: each opens and calls back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLayout, QLineEdit, QWidget

from tracker.model.base import UserError
from tracker.ui.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button, Part

_MARGIN = 18


class Dialog(QDialog):
    """A heading, a body, a line for mistakes and buttons. Show it with `open()`."""

    def __init__(self, parent: QWidget, title: str, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.addActions(parent.actions())
        self._width, self._refusal = width, ""
        self.heading = controls.label(title, face="heading", wrap=True)
        self.problem = controls.label(ink="bad", wrap=True)
        self.problem.setAccessibleName("Problem")
        self.problem.hide()

    def lay_out(self, *body: Part, buttons: list[Button], cancel: str = "Cancel") -> None:
        """Enter presses the primary button."""
        closers = [Button(cancel, self.reject)] if cancel else []
        bottom = controls.row(None, *closers, *buttons)
        layout = controls.column(self.heading, *body, self.problem, 2, bottom, spacing=10, margins=_MARGIN)
        # A strut, since a minimum width would override what the body needs.
        layout.addStrut(self._width - 2 * _MARGIN)
        self.setLayout(layout)
        for button in buttons:
            button.setDefault(button.property("kind") == "primary")

    def button(self, text: str, act: Callable[[], object], *, primary: bool = False) -> Button:
        """A button that closes the dialog once `act` is done, or shows its Mistake and stays."""
        return Button(text, partial(self.finish, act), "primary" if primary else "")

    def finish(self, act: Callable[[], object]) -> None:
        if self.guard(act):
            self.accept()
        elif isinstance(field := self.focusWidget(), QLineEdit):
            field.textEdited.connect(self._mending, Qt.ConnectionType.SingleShotConnection)
            self._refusal = self.problem.text()

    def _mending(self) -> None:
        if self.problem.text() == self._refusal:
            self.complain("")

    def guard(self, act: Callable[[], object]) -> bool:
        """Run something, showing its Mistake in place. Returns whether it went through."""
        try:
            act()
        except UserError as error:
            self.complain(str(error))
            return False
        self.complain("")
        return True

    def complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        if problem and self.isVisible():
            self._grow()

    def showEvent(self, event: QShowEvent) -> None:
        self._grow()
        super().showEvent(event)

    def _grow(self) -> None:
        """Qt's minimum size for a window leaves out the extra lines of wrapped labels."""
        needed = max(self.minimumSizeHint().height(), self.heightForWidth(self.width()))
        if needed > self.height():
            self.resize(self.width(), needed)


class ActionDialog(Dialog):
    """A dialog about the open campaign. Its buttons call `controller.apply`, whose Mistake it shows in place."""

    def __init__(self, controller: Controller, title: str, width: int = 460) -> None:
        super().__init__(controller.window, title, width)
        self.controller = controller
        controller.hid.connect(self.conceal)

    def conceal(self) -> None:
        """Secrets have been hidden, and this may have been filled in with some."""
        self.reject()


def fields(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    form = QFormLayout()
    form.setHorizontalSpacing(14)
    form.setVerticalSpacing(8)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for text, field in rows:
        form.addRow(controls.label(text, "muted"), field)
    return form


def tell(parent: QWidget, title: str, text: str, *offers: tuple[str, Callable[[], object]]) -> Dialog:
    """A message, with buttons for what can be done about it. The last offer is the suggested one."""
    dialog = Dialog(parent, title)
    buttons = [dialog.button(*offer, primary=offer is offers[-1]) for offer in offers]
    dialog.lay_out(controls.label(text, wrap=True), buttons=buttons, cancel="Cancel" if offers else "Close")
    dialog.open()
    return dialog


def choose_file(
    parent: QWidget, title: str, start: Path, kinds: str, *, save: bool = False, confirm: bool = True
) -> Path | None:
    """The system's file chooser. A file to save that was typed without an ending gets `start`'s."""
    if not save:
        chosen, _ = QFileDialog.getOpenFileName(parent, title, str(start), kinds)
        return Path(chosen) if chosen else None
    dialog = QFileDialog(parent, title, str(start), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(start.suffix.lstrip("."))
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not confirm)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
