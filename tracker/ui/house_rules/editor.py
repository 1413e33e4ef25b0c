"""What the rule editors share: following the campaign, Undo, and never losing a draft."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut

from tracker.language import tr, tr_context
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, Dialog
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button


class Editor(ActionDialog):
    """It covers the window's Undo and messages, so it has its own. Its Undo takes back only changes made in it."""

    acts_at_once = True

    def __init__(self, controller: Controller, title: str, width: int) -> None:
        super().__init__(controller, title, width)
        self._earlier = self._last_step()
        self.undo_button = Button(tr_context("verb on a button", "Undo"), self.undo)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.undo_button.click)
        controller.changed.connect(self.refresh)
        controller.said.connect(self.complain)

    def fit(self, width: int, height: int) -> None:
        """Start at this size, scaled with the text, or as much of it as the screen has room for."""
        self.resize(QSize(theme.px(width), theme.px(height)).boundedTo(self.screen().availableSize()))

    def _last_step(self) -> object:
        return self.controller.document.done[-1] if self.controller.document.done else None

    def why_no_undo(self) -> str:
        return tr("Nothing has been changed here.") if self._last_step() is self._earlier else ""

    def undo(self) -> None:
        self.controller.document.undo()

    def refresh(self) -> None:
        self.complain("")
        controls.allow(self.undo_button, self.why_no_undo())

    def done(self, result: int) -> None:
        self.controller.document.stop_typing()
        super().done(result)


def ask_about_draft(
    editor: Editor, text: str, discard: Callable[[], object], save: Callable[[], object] | None
) -> None:
    """Ask what to do with unsaved changes. If they have a fault there is no `save`, and Enter goes on editing."""
    question = Dialog(editor, tr("Unsaved changes"), 520)
    buttons = [
        question.button(tr("Discard the changes"), discard),
        *([question.button(tr_context("verb on a button", "Save"), save, primary=True)] if save else []),
    ]
    question.lay_out(controls.label(text, wrap=True), buttons=buttons)
    (buttons[-1] if save else question.way_out).setFocus()
    question.open()
