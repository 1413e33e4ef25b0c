"""What the rule editors share: following the campaign, Undo, and never losing a draft."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut

from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.controls import Button
from tracker.ui.kit.dialog import ActionDialog, Dialog


class Editor(ActionDialog):
    """It covers the window's own Undo and messages, so it has both. Its Undo stops at what it changed itself."""

    def __init__(self, desk: Desk, title: str, width: int) -> None:
        super().__init__(desk, title, width)
        self._earlier = self._last_step()
        self.undo_button = Button("Undo", self.undo)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.undo_button.click)
        desk.changed.connect(self.redraw)
        desk.said.connect(self.complain)

    def _last_step(self) -> object:
        return self.desk.document.done[-1] if self.desk.document.done else None

    def why_no_undo(self) -> str:
        return "Nothing has been changed here." if self._last_step() is self._earlier else ""

    def undo(self) -> None:
        self.desk.document.undo()

    def redraw(self) -> None:
        self.complain("")
        controls.allow(self.undo_button, self.why_no_undo())

    def complain(self, problem: str) -> None:
        # The place in the campaign's file means nothing beside the field itself.
        said, located, _ = problem.rpartition(" (at rules.")
        super().complain(f"{said}." if located else problem)

    def done(self, result: int) -> None:
        self.desk.document.stop_typing()
        super().done(result)


def ask_about_draft(
    editor: Editor, text: str, discard: Callable[[], object], save: Callable[[], object] | None
) -> None:
    """Before leaving changes that cannot just be saved. Those with a fault have no `save`, and Enter keeps them."""
    question = Dialog(editor, "Unsaved changes", 520)
    buttons = [
        question.button("Discard the changes", discard),
        Button("Keep editing", question.reject, "" if save else "primary"),
        *([question.button("Save", save, primary=True)] if save else []),
    ]
    question.lay_out(controls.label(text, wrap=True), buttons=buttons, cancel="")
    buttons[-1].setFocus()
    question.open()
