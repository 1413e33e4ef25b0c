"""The journey, a row to a day. Rows are worded only when on screen, so its length costs nothing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tracker.language import tr
from tracker.text.calendar import dates
from tracker.text.figures import shortened
from tracker.text.travel import itinerary, road_marks
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import day_commands
from tracker.ui.widgets import controls
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.whole_rows import WholeRowsTable

_SELECTING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
# The first columns hold a number or a date. The others hold words, which wrap.
_DATE, _FACTS = 1, 4
_WRAPPED_WIDTHS = 150, 110, 110
_MOST_LETTERS = 120


def _reordered(row: tuple[str, ...]) -> tuple[str, ...]:
    """Where the day ends goes before the pace, so that it is in sight in a narrow table."""
    *facts, pace, spot, notes = row
    return (*facts, spot, pace, notes)


class ItineraryPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._table = WholeRowsTable(tr("Itinerary"), 23, ruled=True)
        self.setLayout(controls.column(self._table))

    def refresh(self) -> None:
        campaign = self.controller.campaign
        titles = _reordered(itinerary.columns(campaign.units))
        wrapped = zip(titles[_FACTS:], _WRAPPED_WIDTHS, strict=True)
        columns = (*map(Column, titles[:_FACTS]), *(Column(title, True, least) for title, least in wrapped))
        self._table.show_rows(columns, itinerary.length(campaign, self.controller.group), self._cells)

    def _cells(self, day: int) -> list[Cell]:
        texts = _reordered(itinerary.row(self.controller.campaign, self.controller.group, day))
        cells = []
        for column, text in enumerate(texts):
            notes = column == len(texts) - 1
            cell = Cell(text, explain=partial(self._explain, day, text, notes), click=partial(self._open, day, notes))
            if column == _DATE:
                cell = cell._replace(brief=dates.short(self.controller.campaign.day + day))
            elif column >= _FACTS:
                cell = cell._replace(look="paragraph", brief=shortened(text, _MOST_LETTERS))
            cells.append(cell)
        return cells

    def _explain(self, day: int, text: str, notes: bool) -> str:
        found = road_marks.events_on(self.controller.campaign, self.controller.group, day) if notes else []
        hint = (
            tr("Click to edit “{event}”.", event=found[0].name)
            if found
            else tr("Click to pin an event where this day ends.")
        )
        return f"{text}\n{hint}".strip()

    def _open(self, day: int, notes: bool) -> None:
        campaign, group = self.controller.campaign, self.controller.group
        if QGuiApplication.keyboardModifiers() & _SELECTING:
            return
        if notes and (found := road_marks.events_on(campaign, group, day)):
            day_commands.edit_event(self.controller, found[0])
        else:
            day_commands.add_event_at(self.controller, road_marks.when_on(campaign, group, day))
