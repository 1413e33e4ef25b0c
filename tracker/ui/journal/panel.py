"""The Journal tab: filters above, the dated entries, and the pen below."""

from PySide6.QtWidgets import QLineEdit

from tracker.model import limits
from tracker.model.base import Mistake
from tracker.model.journal import Entry
from tracker.rules import notes
from tracker.ui.desk import Desk
from tracker.ui.journal.pages import Pages
from tracker.ui.journal.writing import Composer, NoteEditor
from tracker.ui.kit import controls
from tracker.ui.kit.controls import Button, Choice
from tracker.ui.kit.panel import Panel
from tracker.words import entries, situation
from tracker.words.book import Book
from tracker.words.sieve import Sieve


class JournalPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._hiding, self._journal = desk.hiding, desk.document.campaign.journal
        self._search = controls.entry("Search", placeholder="Search")
        self._search.setMaxLength(limits.NAME)
        self._who: Choice[int] = Choice("Character")
        self._group = Choice("Kind", [("Everything", ""), *((name, name) for name in entries.GROUPS)])
        self._first = controls.entry("From date", "", 132, "From date")
        self._last = controls.entry("To date", "", 132, "To date")
        for choice, width in ((self._who, 116), (self._group, 128)):
            choice.setFixedWidth(width)
            choice.view().setMinimumWidth(210)
            choice.activated.connect(self._filter)
        for field in (self._search, self._first, self._last):
            field.textEdited.connect(self._filter)
        for field in (self._first, self._last):
            field.editingFinished.connect(self._explain_dates)
        self._problem = ""
        self._found, self._clear = controls.label(ink="muted"), Button("Clear", self._show_all)
        self._found.setMinimumWidth(84)
        self.pages = Pages(desk)
        self.pages.edit_wanted.connect(self._edit)
        # Kept while a filter is on, so that clearing one is instant and finds the folds as they were left.
        self._whole = self.pages.book
        self._composer, self._editor = Composer(desk), NoteEditor(desk, self.redraw)
        filters = controls.row(
            self._search, self._who, self._group, self._first, self._last, self._clear, self._found, spacing=6
        )
        middle = controls.row(self.pages, self.pages.bar, spacing=2)
        self.setLayout(controls.column(filters, middle, self._composer, self._editor, grow=middle))
        self._editor.hide()

    def redraw(self) -> None:
        if self.desk.hiding != self._hiding:
            self._hiding = self.desk.hiding
            if self._hiding:
                # What the GM was looking for may be the secret.
                self._search.clear()
        names = entries.names(self.desk.campaign)
        chosen = self._who.value if self._who.count() else 0
        self._who.offer([("Everyone", 0), *((name, who) for who, name in names.items())], chosen)
        self._composer.refresh()
        self._editor.refresh()
        self._swap(self._editor.note is not None)
        self._filter()
        if note := self._editor.note or self._just_written():
            self.pages.reveal(note)
        self._journal = self.desk.document.campaign.journal

    def _just_written(self) -> Entry | None:
        journal, before = self.desk.document.campaign.journal, self._journal
        latest = next(reversed(journal), None)
        fresh = len(journal) >= len(before) and latest is not next(reversed(before), None)
        return latest if fresh and latest and latest.kind in notes.EDITABLE else None

    def _swap(self, editing: bool) -> None:
        if editing == self._editor.isHidden():
            if self._editor.isAncestorOf(self.focusWidget() or self):
                self.pages.setFocus()
            self._composer.setVisible(not editing)
            self._editor.setVisible(editing)

    def _edit(self, note: Entry) -> None:
        self._editor.take(note)
        self._swap(True)
        self._editor.setFocus()
        if layout := self.layout():
            layout.activate()
        self.pages.reveal(note)

    def _day(self, field: QLineEdit, otherwise: int) -> int:
        day, problem = otherwise, ""
        try:
            if field.text().strip():
                day = situation.read_date(self.desk.campaign, field.text())
        except Mistake as mistake:
            problem = self._problem = str(mistake)
        controls.restyle(field, "wrong", bool(problem))
        field.setToolTip(controls.tip(problem or "Such as 30 Jahrdrung, or 30 Jahrdrung 2522"))
        return day

    def _explain_dates(self) -> None:
        if self._problem:
            self.desk.said.emit(self._problem)

    def _filter(self) -> None:
        self._problem = ""
        first, last = self._day(self._first, 0), self._day(self._last, limits.LAST_DAY)
        sieve = Sieve(self._search.text().strip(), self._who.value, self._group.value, first, last)
        book = next((book for book in (self.pages.book, self._whole) if book.sieve == sieve), None)
        self.pages.show_book(Book(sieve) if book is None else book)
        shown = f"{len(self.pages.book):,} found" if sieve.picks else ""
        self._found.setText(shown)
        controls.allow(self._clear, "" if sieve != Sieve() or self._problem else "No search or filter is on.")

    def _show_all(self) -> None:
        self._search.setFocus()
        for field in (self._search, self._first, self._last):
            field.clear()
        for choice in (self._who, self._group):
            choice.setCurrentIndex(0)
        self._filter()
