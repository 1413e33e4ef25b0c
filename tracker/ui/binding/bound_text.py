"""A text editor bound to the campaign. Each key is applied at once, and text that is not valid is kept as a draft."""

import time
from bisect import bisect_left
from collections.abc import Callable
from zlib import crc32

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QToolTip, QWidget

from tracker.language import tr
from tracker.model.base import UserError
from tracker.rules.transaction import Transaction
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.field_drafts import BOUND, text_of
from tracker.ui.widgets import controls

# Text longer than this is undone a word at a time, or back to a pause of so many seconds.
LONG_TEXT = 40
PAUSE = 2.0


def _same_start(one: str, other: str) -> int:
    """The length of the texts' common prefix. It uses a binary search, as a note can have 100,000 letters."""
    return bisect_left(range(1, min(len(one), len(other)) + 1), True, key=lambda end: one[:end] != other[:end])


def _changed_span(old: str, new: str) -> tuple[int, int, int]:
    """Where two texts begin to differ, and where the difference ends in each."""
    start = _same_start(old, new)
    same_end = _same_start(old[start:][::-1], new[start:][::-1])
    return start, len(old) - same_end, len(new) - same_end


class Typing(QObject):
    """Nothing valid is ever pending in the editor, so there is nothing to commit before an action."""

    def __init__(
        self,
        controller: Controller,
        editor: QLineEdit | QPlainTextEdit,
        read: Callable[[], str],
        write: Callable[[Transaction, str], object],
        identity: Callable[[], str],
        stored: Callable[[], object] | None = None,
    ) -> None:
        """`identity` tells this field from all others, in this run and the next.

        If what `read` gives depends on the language or the units, `stored` must give the value behind it.
        """
        super().__init__(editor)
        self._controller, self._document, self._editor = controller, controller.document, editor
        self._read, self._write, self._identity = read, write, identity
        self._stored = stored or read
        self.problem = ""
        # Whether invalid text stays to be corrected, as a draft.
        self.keeps_invalid_text = True
        # Called before the first key of a run of typing is applied.
        self.on_begin: Callable[[], object] | None = None
        # The slot of the draft on show, and whether the GM has still to be told what is wrong with the text.
        self._slot, self._untold = "", False
        self._previous, self._last_key, self._last_change = "", 0.0, 0
        self._showing = self._released = False
        self._parts: list[QWidget] = []
        self.include(editor)
        editor.setProperty(BOUND, True)
        self._document.invalid_text_undone.connect(self._invalid_text_undone)
        if isinstance(editor, QLineEdit):
            editor.textEdited.connect(self.edited)
            editor.returnPressed.connect(self.finish)
        else:
            editor.textChanged.connect(self.edited)

    @property
    def active(self) -> bool:
        return self._document.typist is self

    def include(self, control: QWidget) -> None:
        """Moving to this control does not finish the typing; leaving it does."""
        self._parts.append(control)
        control.installEventFilter(self)

    def release(self) -> None:
        """What the editor showed has gone, so it must not be read or written again."""
        self._released = True
        if self.active:
            self._document.stop_typing()

    def edited(self) -> None:
        if self._showing or self._released:
            return
        if not self.active and self.on_begin:
            self.on_begin()
        text = text_of(self._editor)
        name, new_part = self._editor.accessibleName(), self._begins_part(text)
        try:
            self._document.type(self, name, lambda tx: self._write(tx, text), text, new_part=new_part)
        except UserError as error:
            self._mark(error.problem)
        else:
            self._mark("")
        self._untold = bool(self.problem)
        self._keep_draft(text if self.problem and self.keeps_invalid_text and text.strip() else "")

    def _begins_part(self, text: str) -> bool:
        """Whether Undo should stop before this edit: a new word, a pause, or anything but more of the same."""
        old, now = self._previous, time.monotonic()
        start, old_end, new_end = _changed_span(old, text)
        removed, added = old_end - start, new_end - start
        # One letter typed or one deleted. Anything else, such as a paste, is a part by itself.
        change = added - removed if added + removed == 1 else 0
        new_word = change == 1 and text[start - 1 : start].isspace() and not text[start].isspace()
        word_gone = change == -1 and old[start].isspace()
        begins = new_word or word_gone or not change or change != self._last_change or now - self._last_key > PAUSE
        self._previous, self._last_key, self._last_change = text, now, change
        return begins and max(len(old), len(text)) > LONG_TEXT

    def _draft_name(self) -> str:
        """The name includes the value that the draft was typed over, so a draft never covers a newer value."""
        return f"{self._identity()} {crc32(str(self._stored()).encode(errors='replace'))}"

    def _keep_draft(self, text: str) -> None:
        drafts = self._document.drafts
        if self._slot:
            drafts.keep(self._slot, None)
        self._slot = drafts.free_slot(self._draft_name()) if text else ""
        if text:
            drafts.keep(self._slot, {"text": text, "problem": self.problem})

    def _invalid_text_undone(self, typist: object) -> None:
        if typist is self:
            self._untold = False
            self._keep_draft("")
            self._mark("")

    def _mark(self, problem: str) -> None:
        if problem != self.problem:
            controls.restyle(self._editor, "wrong", bool(problem))
            self._editor.setAccessibleDescription(problem)
        self.problem = problem

    def finish(self) -> None:
        if self.active:
            self._document.stop_typing()
            if self._untold and self._editor.hasFocus():
                # The GM is still in the field, and can see that the text stays.
                self._untold = False
                self._controller.said.emit(self.problem)
            self.refresh()

    def refresh(self) -> None:
        if self._released:
            return
        if self.active:
            self._show(self._document.typed_text)
            return
        drafts, hiding = self._document.drafts, self._controller.hiding
        problem, was_kept = self.problem if self._untold else "", bool(self._slot)
        found = drafts.latest(self._draft_name()) if drafts and not hiding else None
        self._slot, draft = found or ("", {})
        self._untold = False
        self._mark(draft.get("problem", ""))
        self._show(draft.get("text") or self._read())
        # The message quotes the text, which may be a secret that was typed just before they were hidden.
        if problem and was_kept and not hiding:
            kept = tr("What you typed is kept in its field until you correct or undo it.")
            self._controller.said.emit(f"{problem} {kept}")
        elif problem and not was_kept:
            self._controller.said.emit(problem)

    def _show(self, text: str) -> None:
        editor, old = self._editor, text_of(self._editor)
        self._previous = text
        if text == old:
            return
        # Qt counts in UTF-16.
        position = len(text[: _changed_span(old, text)[2]].encode("utf-16-le", "replace")) // 2
        self._showing = True
        if isinstance(editor, QLineEdit):
            editor.setText(text)
            if self.active or not editor.hasFocus():
                editor.setCursorPosition(position if self.active else 0)
        else:
            editor.setPlainText(text)
            if editor.hasFocus():
                cursor = editor.textCursor()
                cursor.setPosition(position)
                editor.setTextCursor(cursor)
        self._showing = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            passing = event.reason() in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
            if self.active and not passing and not any(part.hasFocus() for part in self._parts):
                self.finish()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and watched is not self._editor:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.finish()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._slot:
            # In a dialog Esc closes it, and the draft stays.
            if event.key() == Qt.Key.Key_Escape and not isinstance(self._editor.window(), QDialog):
                self._invalid_text_undone(self)
                self._document.stop_typing()
                self.refresh()
                return True
        elif kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.problem:
            QToolTip.showText(event.globalPos(), controls.tip(self.problem), self._editor)
            return True
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self._slot and not self.active and event.matches(QKeySequence.StandardKey.Undo):
                self.edited()
            # An editor claims Undo for itself, but its typing is a step in the campaign's history.
            return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        return False
