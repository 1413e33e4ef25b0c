"""Tables of events, with Edit and Remove beside each."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from tracker.language import tr, tr_context
from tracker.model.base import fold
from tracker.model.events import Event
from tracker.rules.story import events
from tracker.text.calendar import event_times, prepared
from tracker.text.calendar.months import DayItem
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands
from tracker.ui.widgets import theme
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.table import Table

WIDTH = 290
_DAY_COLUMNS = (Column(tr_context("of a day in the calendar", "Item"), grows=True), Column(""), Column(""))
_COLUMNS = (
    Column(tr("Event"), grows=True, least=170),
    Column(tr("When"), grows=True, least=280),
    Column(""),
    Column(""),
)
_NONE = tr("Nothing is prepared. Choose Add event for something on a date, in a place or on the road.")
# Deadlines are forecast together, this many rows at a time, and only when those rows come into sight.
_BATCH = 40


def _buttons(controller: Controller, event: Event, day: int | None = None) -> list[Cell]:
    if event.repeat == "once":
        edit, remove = tr("Edit “{event}”"), tr("Remove “{event}”")
    else:
        edit, remove = tr("Edit “{event}”, with all its repeats"), tr("Remove “{event}”, with all its repeats")
    edit, remove = edit.format(event=event.label), remove.format(event=event.label)
    removal = controller.handler(tr("Remove event"), events.remove_event, event.id)
    return [
        Cell(tr("Edit"), explain=edit, look="button", click=partial(day_commands.edit_event, controller, event, day)),
        Cell(tr("Remove"), explain=remove, look="button", click=removal),
    ]


class DayList(Table):
    """All that the selected day holds."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Selected day"), 23)
        self._controller = controller
        self.horizontalHeader().hide()
        # It is as wide as the buttons under it, if their text needs more than WIDTH.
        self.setMinimumWidth(theme.px(WIDTH))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_items(self, items: list[DayItem], day: int) -> None:
        self.show_rows(_DAY_COLUMNS, len(items), lambda row: self._cells(items[row], day))

    def _cells(self, item: DayItem, day: int) -> list[Cell]:
        if not item.event:
            return [Cell(item.text, item.ink, look="paragraph")]
        return [Cell(item.text, item.ink, item.event.notes, "paragraph"), *_buttons(self._controller, item.event, day)]


class EventList(Table):
    """Every event, including those that have no day in the calendar because no route passes them."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Prepared events"), 26, ruled=True)
        self._controller = controller

    def show_events(self, wanted: str) -> None:
        """Show the events that have this text in their name or notes."""
        controller, wanted = self._controller, fold(wanted)
        campaign, group = controller.campaign, controller.group
        found = prepared.in_order(campaign)
        if wanted:
            found = [(day, event) for day, event in found if wanted in fold(f"{event.label} {event.notes}")]
        standings: dict[int, prepared.Standing | None] = {}

        def cells(row: int) -> list[Cell]:
            if not found:
                return [Cell(tr("No event has that in its name or notes.") if campaign.prepared else _NONE, "muted")]
            if row not in standings:
                first = row - row % _BATCH
                batch = [(day or 0, event) for day, event in found[first : first + _BATCH]]
                standings.update(enumerate(prepared.standings(campaign, group, batch), first))
            event, standing = found[row][1], standings[row]
            due = " · ".join((event_times.describe(campaign, group, event), *prepared.facts(campaign, event, standing)))
            return [
                Cell(
                    f"→ {event.label}" if event.after else event.label,
                    prepared.ink(event, standing),
                    event.notes,
                    "paragraph",
                ),
                Cell(due, "muted", look="paragraph"),
                *_buttons(controller, event),
            ]

        self.show_rows(_COLUMNS, len(found) or 1, cells)
