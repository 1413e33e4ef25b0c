"""The journey, a row to a day. Rows are worded only when on screen, so its length costs nothing."""

from tracker.text import itinerary
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.table import Table

_COLUMNS = (*map(Column, itinerary.COLUMNS[:-1]), Column(itinerary.COLUMNS[-1], grows=True, least=60))


class ItineraryPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._table = Table("Itinerary", 23, ruled=True)
        self.setLayout(controls.column(self._table))

    def refresh(self) -> None:
        campaign = self.controller.campaign
        self._table.show_rows(
            _COLUMNS,
            itinerary.length(campaign, self.controller.group),
            lambda day: [Cell(text) for text in itinerary.row(campaign, self.controller.group, day)],
        )
