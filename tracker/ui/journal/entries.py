"""The Journal tab's first view: the dated entries, their filters, and a field for a new note."""

from PySide6.QtWidgets import QLineEdit

from tracker.input import typed_dates
from tracker.language import tr, tr_context, tr_count
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.journal import Entry, Journal
from tracker.rules.story import notes
from tracker.text.journal import entries
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.journal_rows import JournalRows
from tracker.text.names import Names
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.journal.view import JournalView
from tracker.ui.journal.writing import Composer, NoteEditor
from tracker.ui.shell.idle import Steps
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, DropDown

_CHUNKS_AT_ONCE = 8


class EntriesPanel(Panel):
    """`heading` holds the filters. The parent widget adds it to its own layout."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._hiding, self._journal = controller.hiding, controller.document.campaign.journal
        self._search = targets.mark(
            controls.entry(
                tr_context("field for searching", "Search"), placeholder=tr_context("field for searching", "Search")
            ),
            targets.Field.JOURNAL_SEARCH,
        )
        self._search.setMaxLength(limits.NAME)
        self._who: DropDown[int] = DropDown(tr("Character"))
        self._topic = DropDown(
            tr_context("kind of journal entry", "Kind"),
            [(tr("Everything"), ""), *((topic.title, key) for key, topic in entries.TOPICS.items())],
        )
        self._first = controls.entry(tr("From date"), "", 124, tr("From date"))
        self._last = controls.entry(tr("To date"), "", 124, tr("To date"))
        self._who.setFixedWidth(theme.px(116))
        self._who.view().setMinimumWidth(theme.px(210))
        for choice in (self._who, self._topic):
            choice.activated.connect(self._filter)
        for field in (self._search, self._first, self._last):
            field.textEdited.connect(self._filter)
            controls.give_way(field)
        for field in (self._first, self._last):
            field.editingFinished.connect(self._explain_dates)
        self._problem, self._refreshed = "", False
        self._found, self._clear = (
            controls.label(ink="muted"),
            Button(tr_context("verb on a button", "Clear"), self._show_all),
        )
        self.view = JournalView(controller)
        self.view.edit_wanted.connect(self._edit)
        # Kept while a filter is on, so that clearing one is instant and finds the folds as they were left.
        self._whole = self.view.journal
        self._composer, self._editor = Composer(controller), NoteEditor(controller, self.refresh)
        filters = controls.row(self._search, self._who, self._topic, self._first, self._last, self._clear, spacing=6)
        self.heading = controls.boxed(filters)
        self.setLayout(controls.column(self._found, self.view, self._composer, self._editor, grow=self.view))
        self._editor.hide()
        self._found.hide()

    def prepare(self) -> Steps:
        campaign = self.controller.campaign
        names, chunks = Names(campaign), campaign.journal.chunks
        for end in range(_CHUNKS_AT_ONCE, len(chunks), _CHUNKS_AT_ONCE):
            # After the first refresh the rows are on screen, and must not be replaced by part of the journal.
            if self._refreshed:
                return
            self._whole.follow(Journal(chunks[:end]), names)
            yield None

    def refresh(self) -> None:
        self._refreshed = True
        if self.controller.hiding != self._hiding:
            self._hiding = self.controller.hiding
            if self._hiding:
                # What the GM was looking for may be the secret.
                self._search.clear()
        names = Names(self.controller.campaign)
        chosen = self._who.value if self._who.count() else 0
        self._who.offer([(tr("Everyone"), 0), *((name, who) for who, name in names.people.items())], chosen)
        self._composer.refresh()
        self._editor.refresh()
        self._swap(self._editor.note is not None)
        self._filter()
        if note := self._editor.note or self._just_written():
            self.view.reveal(note)
        self._journal = self.controller.document.campaign.journal

    def show_entry(self, entry: Entry, words: str) -> None:
        """Select an entry among its neighbours. One that is folded away is shown by searching for `words`."""
        self._show_all()
        if self.view.journal.find(entry) is None:
            self._search.setText(words)
            self._filter()
        self.view.reveal(entry)
        self.view.setFocus()

    def _just_written(self) -> Entry | None:
        journal, before = self.controller.document.campaign.journal, self._journal
        latest = next(reversed(journal), None)
        fresh = len(journal) >= len(before) and latest is not next(reversed(before), None)
        return latest if fresh and latest and latest.kind in notes.EDITABLE else None

    def _swap(self, editing: bool) -> None:
        if editing == self._editor.isHidden():
            if self._editor.isAncestorOf(self.focusWidget() or self):
                self.view.setFocus()
            self._composer.setVisible(not editing)
            self._editor.setVisible(editing)

    def _edit(self, note: Entry) -> None:
        self._editor.take(note)
        self._swap(True)
        self._editor.setFocus()
        if layout := self.layout():
            layout.activate()
        self.view.reveal(note)

    def _day(self, field: QLineEdit, otherwise: int) -> int:
        day, problem = otherwise, ""
        try:
            if field.text().strip():
                day = typed_dates.read_date(self.controller.campaign, field.text())
        except UserError as error:
            problem = self._problem = str(error)
        controls.restyle(field, "wrong", bool(problem))
        field.setToolTip(controls.tip(problem or tr("Such as 30 Jahrdrung, or 30 Jahrdrung 2522")))
        return day

    def _explain_dates(self) -> None:
        if self._problem:
            self.controller.said.emit(self._problem)

    def _filter(self) -> None:
        self._problem = ""
        first, last = self._day(self._first, 0), self._day(self._last, limits.LAST_DAY)
        wanted = JournalFilter(self._search.text().strip(), self._who.value, self._topic.value, first, last)
        rows = next((rows for rows in (self.view.journal, self._whole) if rows.wanted == wanted), None)
        self.view.show_journal(JournalRows(wanted) if rows is None else rows)
        found = len(self.view.journal)
        shown = tr_count("{number} found", "{number} found", found, number=numbers.grouped(found))
        self._found.setText(shown if wanted.picks else "")
        self._found.setVisible(wanted.picks)
        controls.allow(
            self._clear, "" if wanted != JournalFilter() or self._problem else tr("No search or filter is on.")
        )

    def _show_all(self) -> None:
        self._search.setFocus()
        for field in (self._search, self._first, self._last):
            field.clear()
        for choice in (self._who, self._topic):
            choice.setCurrentIndex(0)
        self._filter()
