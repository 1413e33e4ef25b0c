"""All that the selected day holds, with Edit and Remove beside each event."""

from functools import partial

from tracker.model.events import Event
from tracker.rules import events
from tracker.text import when
from tracker.text.months import Item
from tracker.ui.calendar.event_dialog import EventDialog
from tracker.ui.controller import Controller
from tracker.ui.widgets import theme
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.table import Table

WIDTH = 290
_COLUMNS = (Column("Item", grows=True), Column(""), Column(""))


class DayList(Table):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Selected day", 23)
        self._controller = controller
        self.horizontalHeader().hide()
        self.setFixedWidth(theme.px(WIDTH))

    def show_items(self, items: list[Item]) -> None:
        self.show_rows(_COLUMNS, len(items), lambda row: self._cells(items[row]))

    def _cells(self, item: Item) -> list[Cell]:
        text, event = Cell(item.text, item.ink, look="paragraph"), item.event
        if not event:
            return [text]
        if event.repeat == "once":
            edit, remove = f"Edit {event.name}", f"Remove {event.name}"
        else:
            edit, remove = f"Edit {event.name}, with all its repeats", f"Remove {event.name}, with all its repeats"
        return [
            text,
            Cell("Edit", explain=edit, look="button", click=partial(self._edit, event)),
            Cell("Remove", explain=remove, look="button", click=partial(self._remove, event)),
        ]

    def _edit(self, event: Event) -> None:
        EventDialog(
            self._controller, when.typed(self._controller.campaign, self._controller.group, event), event
        ).open()

    def _remove(self, event: Event) -> None:
        self._controller.perform("Remove event", events.remove_event, event.id)
