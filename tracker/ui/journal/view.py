"""The journal's rows. Only those on screen are worded and measured."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent

from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.rules import secrets
from tracker.rules.story import notes, scenes
from tracker.text.journal import entries, journal_rows
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.journal_rows import Fold, JournalRow, JournalRows
from tracker.text.names import Names
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.cells import PAD, Cell, CellPainter, Column, Index
from tracker.ui.widgets.pen import Area, Pen
from tracker.ui.widgets.table import Table

DATE, TEXT = 0, 1
# The least widths hold the usual contents, so that columns stay put while the journal scrolls.
_COLUMNS = (
    Column(tr("Date"), least=208),
    Column(tr_context("in the journal", "Entry"), grows=True, least=110),
    Column(tr("Seen by"), least=78),
    Column(tr_context("verb on a button", "Edit"), least=32),
    Column(tr_context("verb on a button", "Delete"), least=46),
)
_LINE = 24
_ONLY_THIS_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
_MOST_LETTERS = 500
_MOST_LINES = 6
_EMPTY = tr("Nothing yet. Write a note below, or press Next day.")
_NO_MATCH = tr("Nothing matches. Change the search, or press Clear.")


def _shortened(text: str) -> str:
    shown = "\n".join(text[:_MOST_LETTERS].split("\n")[:_MOST_LINES])
    return text if shown == text else f"{shown.rstrip()} …"


def _fold_hint(fold: Fold, dates: str) -> str:
    if not (rolls := fold.roll_count):
        return (tr("Hide the details of {dates}") if fold.open else tr("Show the details of {dates}")).format(
            dates=dates
        )
    if fold.open:
        return tr_count("Hide the {count} roll of {dates}", "Hide the {count} rolls of {dates}", rolls, dates=dates)
    return tr_count("Show the {count} roll of {dates}", "Show the {count} rolls of {dates}", rolls, dates=dates)


class _EntryPainter(CellPainter):
    """A date is drawn once, under a hairline. A fold has an arrow, and a game night a rule."""

    def __init__(self, view: "JournalView") -> None:
        super().__init__(_LINE)
        self._view = view

    def draw(self, pen: Pen, area: Area, cell: Cell, number: int, column: int) -> None:
        x, top, across, _ = area
        rows, middle = self._view.rows, top + _LINE / 2
        new_date = top > 0 and rows.cells(number - 1)[DATE].text != rows.cells(number)[DATE].text
        if new_date:
            pen.line(x, top, across, 0, "line")
        row = self._view.journal[number] if column == TEXT else None
        if isinstance(row, Fold):
            x += PAD
            if summary := row.summary(self._view.units):
                x += pen.text(x, middle, summary, "muted", most=max(1, across - 90)) + 10
            pen.polygon(x, middle, ((0, -2), (8, -2), (4, 3)) if row.open else ((2, -4), (7, 0), (2, 4)), "accent")
            pen.text(x + 13, middle, row.rolls or tr("details"), "muted")
        elif row and row.kind == "game_night":
            used = PAD + pen.text(x + PAD, middle, cell.text, cell.ink, cell.face, most=across - PAD) + 10
            pen.line(x + used, middle, max(across - used, 0), 0, cell.ink)
        elif column != DATE or new_date or number == self._view.rowAt(0):
            super().draw(pen, area, cell, number, column)


class JournalView(Table):
    """Scrolls by the row. If it is scrolled to the end, it stays there as rows are added."""

    edit_wanted = Signal(object)
    follows_end = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Journal"), _LINE)
        self._controller = controller
        self.journal = JournalRows(JournalFilter())
        self.draw_with(_EntryPainter(self))
        self.horizontalHeader().hide()
        self.setMinimumHeight(theme.px(2 * _LINE))
        self.doubleClicked.connect(self._double_click)

    def show_journal(self, journal: JournalRows) -> None:
        campaign, other = self._controller.campaign, journal is not self.journal
        if other:
            self.selectionModel().clear()
        self.journal = journal
        journal.follow(campaign.journal, Names(campaign))
        self._show(to_end=other or self.at_end)

    def _show(self, *, to_end: bool) -> None:
        campaign = self._controller.campaign
        self.show_rows(_COLUMNS, len(self.journal), partial(self._cells, campaign, Names(campaign)), to_end=to_end)

    @property
    def units(self) -> Units:
        return self._controller.campaign.units

    def _keep_top_row_whole(self) -> None:
        """At the end, Qt lines the last row up with the bottom edge, which cuts the top row instead."""
        top = self.verticalScrollBar().value()
        if top and self.rowHeight(top) <= self.viewport().height():
            self.verticalHeader().setOffsetToSectionPosition(top)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._keep_top_row_whole()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._keep_top_row_whole()
        # The top row always has its date, so what was drawn cannot just be moved.
        self.viewport().update()

    def reveal(self, entry: Entry) -> None:
        if (number := self.journal.find(entry)) is not None:
            self._go(number)

    def _go(self, number: int) -> None:
        index = self.rows.index(max(0, min(number, len(self.journal) - 1)), TEXT)
        self.selectionModel().setCurrentIndex(index, _ONLY_THIS_ROW)
        self.scrollTo(index)

    def _cells(self, campaign: Campaign, names: Names, number: int) -> list[Cell]:
        # The journal shrinks a moment before the model is told.
        if number >= len(self.journal):
            return []
        row = self.journal[number]
        when = journal_rows.when(campaign, row)
        date = Cell(when, "accent" if row.day == campaign.day else "muted", face="strong")
        if isinstance(row, Fold):
            explain = _fold_hint(row, when)
            text = f"{row.summary(campaign.units)} {row.rolls}".strip()
            return [date, Cell(text, "muted", explain, click=partial(self._open, row), brief=""), *[Cell()] * 3]
        text = entries.word(row, names)
        brief = _shortened(text)
        if row.kind == "game_night":
            told = Cell(text, "accent", face="name", brief="")
        else:
            told = Cell(text, entries.ink(row), look="paragraph", brief=brief)
        edit = delete = Cell()
        if row.kind in notes.EDITABLE:
            edit = Cell(
                tr_context("verb on a button", "Edit"),
                "muted",
                tr("Edit: {note}", note=brief),
                "link",
                partial(self._open, row),
            )
            delete = Cell(
                tr_context("verb on a button", "Delete"),
                "muted",
                tr("Delete: {note}", note=brief),
                "link",
                partial(self._delete, row),
            )
        elif row.kind == "event" and self._event(row):
            explain = tr("Edit: {note}", note=brief)
            edit = Cell(tr_context("verb on a button", "Edit"), "muted", explain, "link", partial(self._open, row))
        return [date, told, self._audience(row, brief), edit, delete]

    def _event(self, entry: Entry) -> Event | None:
        """The event of a scene, if the GM can change what the players are told of it just now."""
        if entry.kind != "event" or self._controller.hiding:
            return None
        return next((event for event in self._controller.campaign.events if event.id == entry.id), None)

    def _audience(self, entry: Entry, text: str) -> Cell:
        # The players' view may lack the event that an entry tells of.
        campaign = self._controller.document.campaign
        private = secrets.why_withheld(campaign, entry) == "private"
        mark, ink = journal_rows.mark(campaign, entry), "warn" if private else "odd"
        shareable = entry.kind == "note" or bool(self._event(entry) and (private or not mark))
        if shareable and mark:
            return Cell(mark, ink, tr("Share with the players: {note}", note=text), "chip", partial(self._share, entry))
        if shareable:
            return Cell(
                tr("for players"),
                "good",
                tr("Keep from the players: {note}", note=text),
                "chip",
                partial(self._share, entry),
            )
        if private:
            return Cell(mark, ink, tr("The players do not see this."), "chip")
        return Cell(mark, ink, tr("The players do not see this until you reveal it."), "chip") if mark else Cell()

    def _open(self, row: JournalRow) -> None:
        if isinstance(row, Fold):
            at = self.currentIndex().row()
            self.journal.toggle(row)
            self._show(to_end=False)
            if not row.open and at >= 0:
                # Bring up as much of what was folded as fits below its line.
                self._go(at + sum(len(run.entries if row.quiet else run.rolls) for run in row.runs))
                self._go(at)
        elif row.kind in notes.EDITABLE:
            self.edit_wanted.emit(row)
        elif event := self._event(row):
            day_commands.edit_event(self._controller, event, row.day)

    def _share(self, row: JournalRow) -> None:
        if isinstance(row, Entry) and (event := self._event(row)):
            told = event.is_told(row.day)
            self._controller.perform(tr("For the players"), scenes.set_told, event.id, not told, row.day)
        elif isinstance(row, Entry) and row.kind == "note":
            self._controller.perform(
                tr("For the players"),
                lambda tx: notes.edit(tx, notes.index_of(tx.campaign.journal, row), private=not row.private),
            )

    def _delete(self, row: JournalRow) -> None:
        if isinstance(row, Entry) and row.kind in notes.EDITABLE:
            at = self.currentIndex().row()
            self._controller.perform(
                tr("Delete note"), lambda tx: notes.delete(tx, notes.index_of(tx.campaign.journal, row))
            )
            # Qt would move up to the row before, where a second Delete would take another note.
            if at >= len(self.journal):
                self.selectionModel().clear()

    def _double_click(self, index: Index) -> None:
        if index.column() == TEXT and isinstance(row := self.journal[index.row()], Entry):
            self._open(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, current = event.key(), Qt.Key, self.currentIndex()
        row = self.journal[current.row()] if current.isValid() else None
        on_text = current.column() <= TEXT
        if key == keys.Key_Home:
            self._go(0)
        elif key == keys.Key_End or (
            row is None and key in (keys.Key_Up, keys.Key_Down, keys.Key_PageUp, keys.Key_PageDown)
        ):
            self._go(len(self.journal))
        elif row and key in (keys.Key_Delete, keys.Key_Backspace):
            self._delete(row)
        elif row and (key == keys.Key_F2 or (on_text and key in (keys.Key_Return, keys.Key_Enter))):
            self._open(row)
        elif row and on_text and key == keys.Key_Space:
            (self._open if isinstance(row, Fold) else self._share)(row)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        had_cursor = self.currentIndex().isValid()
        super().focusInEvent(event)
        if had_cursor or event.reason() == Qt.FocusReason.MouseFocusReason:
            return
        # Qt has put its cursor on the first row, where keys would act on an entry that is out of sight.
        self.selectionModel().clear()
        if controls.tabbed(event):
            lowest = self.rowAt(self.viewport().height() - 1)
            self._go(len(self.journal) if self.at_end or lowest < 0 else lowest - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.count:
            text, scale = _EMPTY if self.journal.wanted == JournalFilter() else _NO_MATCH, theme.scale()
            with QPainter(self.viewport()) as painter:
                x, y = self.width() / 2 / scale, self.height() / 2 / scale
                Pen(painter, scale).text(x, y, text, "muted", align="centre")
