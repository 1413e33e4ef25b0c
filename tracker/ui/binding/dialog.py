"""Dialogs, which are only for questions that need an answer. None blocks: each opens and calls back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLayout, QLineEdit, QWidget

from tracker.drafts import Draft, Drafts
from tracker.language import tr
from tracker.model.base import UserError
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.field_drafts import FieldDrafts
from tracker.ui.binding.preferences import Preferences
from tracker.ui.binding.stray_keys import StrayKeys
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, LayoutItem

_MARGIN = 18


class Dialog(QDialog):
    """A heading, a body, a line for mistakes and buttons. Show it with `open()`.

    What is typed in it is kept as a draft, and put back when it is next shown, until it is accepted or cancelled
    with its button or Esc. One whose text is not in plain fields overrides `draft` and `restore_draft`.
    """

    # False where an old answer must never be offered again.
    keeps_drafts: ClassVar[bool] = True
    # True where what is done in the dialog still holds after leaving it, so that there is nothing to cancel.
    acts_at_once: ClassVar[bool] = False

    def __init__(self, parent: QWidget, title: str, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.addActions(parent.actions())
        self._width, self._refusal = width, ""
        self._field_drafts: FieldDrafts | None = None
        self._stray_keys: StrayKeys | None = None
        # Where its draft goes, from when it is first shown until it closes.
        self._draft_slot: tuple[Drafts, str] | None = None
        self._cancelling = False
        self.heading = controls.label(title, face="heading", wrap=True)
        self.problem = controls.label(ink="bad", wrap=True)
        self.problem.setAccessibleName(tr("Problem"))
        self.problem.hide()
        self._restored_notice = controls.label(tr("This is what you had typed before."), "muted", "small")
        self._restored_notice.hide()

    def lay_out(self, *body: LayoutItem, buttons: list[Button]) -> None:
        """Every dialog ends alike. On the right are the way out and then the primary button, which Enter presses.

        Any other buttons are on the left. The way out is Cancel if it abandons something, and otherwise Close.
        """
        primary = [button for button in buttons if button.property("kind") == "primary"]
        others = [button for button in buttons if button not in primary]
        self.way_out = Button(tr("Cancel") if buttons and not self.acts_at_once else tr("Close"), self._cancel)
        bottom = controls.row(*others, None, self.way_out, *primary)
        parts = (self.heading, self._restored_notice, *body, self.problem, 2, bottom)
        layout = controls.column(*parts, spacing=10, margins=_MARGIN)
        # A strut, since a minimum width would override what the body needs.
        layout.addStrut(theme.px(self._width - 2 * _MARGIN))
        self.setLayout(layout)
        for button in buttons:
            button.setDefault(button in primary)

    def draft_subject(self) -> str:
        """Tells this use of the dialog from others, so that a draft never comes back in the wrong one.

        It is made of ids and codes, never of names or wording. A dialog with only one use needs none.
        """
        return ""

    def draft(self) -> Draft | None:
        """What would be lost if the dialog went now. Call `keep_draft` when that changes."""
        return self._field_drafts.draft() if self._field_drafts else None

    def takes_draft(self, draft: Draft) -> bool:
        """Whether a draft on this subject applies just now. One that does not is left for later."""
        return True

    def restore_draft(self, draft: Draft) -> None:
        if self._field_drafts:
            self._field_drafts.restore(draft)

    def keep_draft(self) -> None:
        if self._draft_slot:
            drafts, slot = self._draft_slot
            draft = self.draft()
            drafts.keep(slot, draft)
            if draft is None:
                self._restored_notice.hide()

    def _draft_store(self) -> tuple[Drafts, bool]:
        """Where drafts are kept, and whether one may be shown just now."""
        window: QWidget = self
        while parent := window.parentWidget():
            window = parent
        # The last, as the controller of a campaign that has just been left lasts until Qt deletes it.
        controllers: list[Controller] = list(window.findChildren(Controller))
        if controllers:
            return controllers[-1].document.drafts, not controllers[-1].hiding
        stores: list[Drafts] = list(window.findChildren(Drafts))
        return stores[0] if stores else Drafts(None, window), not Preferences().hiding

    def _begin_drafting(self) -> None:
        self._field_drafts = FieldDrafts(self, self.keep_draft)
        drafts, may_show = self._draft_store()
        name = f"{type(self).__qualname__} {self.draft_subject()}"
        if may_show and (found := drafts.latest(name, self.takes_draft)):
            slot, draft = found
            self._restored_notice.show()
            self.restore_draft(draft)
        else:
            slot = drafts.free_slot(name)
        self._draft_slot = drafts, slot
        self.keep_draft()

    def _cancel(self) -> None:
        self._cancelling = True
        self.reject()
        self._cancelling = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self._cancel()
        elif not (self._stray_keys and self._stray_keys.deliver(event)):
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        if self._draft_slot:
            (drafts, slot), self._draft_slot = self._draft_slot, None
            settled = self._cancelling or result == QDialog.DialogCode.Accepted
            drafts.keep(slot, None if settled else self.draft())
            # Now, as the dialog may have closed the campaign that the drafts belong to.
            drafts.flush()
        super().done(result)

    def button(self, text: str, act: Callable[[], object], *, primary: bool = False) -> Button:
        """A button that closes the dialog once `act` is done, or shows its UserError and stays."""
        return Button(text, partial(self.finish, act), "primary" if primary else "")

    def finish(self, act: Callable[[], object]) -> None:
        if self.guard(act):
            self.accept()
        elif isinstance(field := self.focusWidget(), QLineEdit):
            field.textEdited.connect(self._clear_refusal, Qt.ConnectionType.SingleShotConnection)
            self._refusal = self.problem.text()

    def _clear_refusal(self) -> None:
        if self.problem.text() == self._refusal:
            self.complain("")

    def guard(self, act: Callable[[], object]) -> bool:
        """Run something, showing its UserError in place. Returns whether it went through."""
        try:
            act()
        except UserError as error:
            # Leave out the error's location in the campaign's file, which means nothing in a dialog.
            self.complain(error.problem)
            return False
        self.complain("")
        return True

    def complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def showEvent(self, event: QShowEvent) -> None:
        if self.keeps_drafts and self._field_drafts is None:
            self._begin_drafting()
        self._fit()
        self._stray_keys = self._stray_keys or StrayKeys(self)
        super().showEvent(event)

    def event(self, event: QEvent) -> bool:
        # A label may have become longer. Until the dialog is shown, it has no width to wrap to.
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        """Qt's minimum size for a window leaves out the extra lines of wrapped labels."""
        needed = max(self.minimumSizeHint().height(), self.heightForWidth(self.width()))
        if needed > self.height():
            self.resize(self.width(), needed)


class ActionDialog(Dialog):
    """A dialog about the open campaign. Its buttons call `controller.apply`, whose UserError it shows in place."""

    def __init__(self, controller: Controller, title: str, width: int = 460) -> None:
        super().__init__(controller.window, title, width)
        self.controller = controller
        controller.hid.connect(self.conceal)

    def conceal(self) -> None:
        """Secrets have been hidden, and this may hold some. It goes at once, with no question, and keeps its draft."""
        questions: list[QDialog] = list(self.findChildren(QDialog))
        for dialog in (*questions, self):
            dialog.done(QDialog.DialogCode.Rejected)


def fields(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    form = QFormLayout()
    form.setHorizontalSpacing(theme.px(14))
    form.setVerticalSpacing(theme.px(8))
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for text, field in rows:
        form.addRow(controls.label(text, "muted"), field)
    return form


def tell(parent: QWidget, title: str, text: str, *offers: tuple[str, Callable[[], object]]) -> Dialog:
    """A message, with buttons for what can be done about it. The last offer is the suggested one."""
    dialog = Dialog(parent, title)
    buttons = [dialog.button(*offer, primary=offer is offers[-1]) for offer in offers]
    dialog.lay_out(controls.label(text, wrap=True), buttons=buttons)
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
