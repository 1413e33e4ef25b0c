"""Writing a note, and changing one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.model.journal import Entry
from tracker.rules.story import notes
from tracker.rules.transaction import Transaction
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.binding.targets import Field, mark
from tracker.ui.commands import day_commands, keys
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button

_SHARED = tr("The players’ window and exports show it.")


class Composer(QWidget):
    """A field for a new note. A `brief` one has shorter words, for a narrow place."""

    def __init__(self, controller: Controller, *, brief: bool = False) -> None:
        super().__init__()
        self._controller, self._brief = controller, brief
        self._field = (
            controls.entry(tr("Quick note")) if brief else mark(controls.entry(tr("New note")), Field.NEW_NOTE)
        )
        form = Form(controller)
        form.subject = "brief" if brief else ""
        self._typing = form.bind(self._field, str, self._write)
        sharing = tr_context("verb on a tick box", "Share") if brief else tr("For the players")
        self._shared = controls.check(sharing, hint=_SHARED)
        self._shared.clicked.connect(self._share)
        self._typing.include(self._shared)
        controller.changed.connect(self._follow_undo)
        self._field.textChanged.connect(self._begin_afresh)
        # A click on the box then leaves the focus in the field, so it applies to the note being typed.
        self._shared.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self._field)
        parts: list[controls.LayoutItem] = [self._field, self._shared]
        if not brief:
            parts += 6, ActionButton(controller.actions[day_commands.begin_game_night], tr("Start a game night"))
        self.setLayout(controls.row(*parts))

    def refresh(self) -> None:
        self._typing.refresh()
        date = dates.short(self._controller.campaign.day)
        if self._brief:
            self._field.setPlaceholderText(tr("A note for the journal"))
        elif self._controller.hiding and not self._shared.isChecked():
            self._field.setPlaceholderText(
                tr("A note for {date}. It stays out of sight while secrets are hidden.", date=date)
            )
        else:
            self._field.setPlaceholderText(tr("A note for {date}. Enter finishes it.", date=date))

    def _follow_undo(self) -> None:
        """Undo and Redo within a long note also bring back whether it was shared, and the box must say so."""
        document = self._controller.document
        if self._typing.active and document.done and (step := document.done[-1]).text == document.typed_text:
            for note in step.outcome.entries if step.text else ():
                self._shared.setChecked(not note.private)

    def _write(self, tx: Transaction, text: str) -> None:
        if text.strip():
            notes.write(tx, text, self._shared.isChecked())

    def _begin_afresh(self, text: str) -> None:
        """Sharing one note never shares the next."""
        if not text and not self._field.isModified():
            self._shared.setChecked(False)

    def _share(self) -> None:
        if self._field.text():
            self._typing.edited()
        self.refresh()


class NoteEditor(QWidget):
    """Takes the composer's place. It holds an index into the true journal, so it closes if entries come or go."""

    def __init__(self, controller: Controller, done: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._done, self._form = controller, done, Form(controller)
        self._index, self._length = 0, -1
        self._text = controls.notes(tr_context("noun", "Note"), 92)
        self._form.bind(self._text, lambda: self._held().text, self._reword)
        date = self._form.text(tr("Date of the note"), lambda: dates.plain(self._held().day), self._redate, 170)
        date.setToolTip(controls.tip(tr("The note shows under this date.")))
        self._shared = self._form.check(tr("For the players"), lambda: not self._held().private, self._share, _SHARED)
        escape = keys.name("Esc")  # not shown
        close = Button(tr_context("button that closes an editor", "Done"), self._close, hint=escape)
        buttons = controls.row(Button(tr_context("verb on a button", "Delete"), self._delete), close)
        self.setLayout(
            controls.row(self._text, controls.column(date, self._shared, buttons, spacing=4), grow=self._text)
        )
        self.setFocusProxy(self._text)

    @property
    def note(self) -> Entry | None:
        journal = self._controller.document.campaign.journal
        if len(journal) != self._length:
            return None
        note = journal[self._index]
        return note if note.kind in notes.EDITABLE and not (note.private and self._controller.hiding) else None

    def _held(self) -> Entry:
        return self.note or Entry(self._controller.campaign.day, "note")

    def take(self, note: Entry) -> None:
        self._controller.document.stop_typing()
        journal = self._controller.document.campaign.journal
        self._index, self._length = notes.index_of(journal, note), len(journal)
        self._form.subject = self._index
        self._shared.setVisible(note.kind == "note")
        self._form.refresh()
        self._text.moveCursor(QTextCursor.MoveOperation.End)

    def refresh(self) -> None:
        if not self.note:
            self._length = -1
        self._form.refresh()

    def _reword(self, tx: Transaction, text: str) -> None:
        notes.edit(tx, self._index, text=text.strip())

    def _redate(self, tx: Transaction, text: str) -> None:
        from tracker.input import typed_dates

        notes.edit(tx, self._index, day=typed_dates.read_date(self._controller.campaign, text))

    def _share(self, tx: Transaction, shared: bool) -> None:
        notes.edit(tx, self._index, private=not shared)

    def _delete(self) -> None:
        self._controller.perform(tr("Delete note"), notes.delete, self._index)

    def _close(self) -> None:
        self._length = -1
        self._done()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            event.ignore()
