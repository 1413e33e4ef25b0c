"""The Journal tab's second view: a group's journeys beside the places on them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy

from tracker.exporting import chronicle_text
from tracker.rules import calendar
from tracker.rules.travel import log
from tracker.text.journal import chronicle
from tracker.text.travel import travel_log
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.widgets import controls
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.controls import Button, DropDown
from tracker.ui.widgets.table import Table

Item = TypeVar("Item")
# An item's texts, without the year if it is the one given.
RowWording = Callable[[Item, int | None], tuple[str, ...]]


def _cells(items: Sequence[Item], word: RowWording[Item], year: int, number: int) -> list[Cell]:
    """This year's dates are drawn without it, to leave room for the names, but are copied and spoken whole."""
    (name, *texts), (_, *briefs) = word(items[number], None), word(items[number], year)
    return [Cell(name, look="paragraph"), *(Cell(text, brief=brief) for text, brief in zip(texts, briefs, strict=True))]


class _LogTable(Table):
    """Oldest first. It stays at the end while it is there."""

    follows_end = True

    def __init__(self, name: str, titles: Sequence[str]) -> None:
        super().__init__(name, ruled=True)
        self._columns = tuple(
            Column(title, grows=not number, least=0 if number else 100) for number, title in enumerate(titles)
        )

    def show_items(self, items: Sequence[Item], word: RowWording[Item], year: int) -> None:
        self.show_rows(self._columns, len(items), partial(_cells, items, word, year), to_end=self.at_end)


class TravelLogPanel(Panel):
    """The owner places `heading`."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setAccessibleName("Travel log")
        self._followed = 0
        self._group: DropDown[int] = DropDown("Group in the log")
        self._group.activated.connect(self.refresh)
        self._totals = controls.label(face="strong")
        self._totals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._copy = Button("Copy", self._copy_log)
        self.heading = controls.boxed(controls.row(self._group, self._totals, self._copy, grow=self._totals))
        self._journeys = _LogTable("Journeys", travel_log.JOURNEY_COLUMNS)
        self._places = _LogTable("Places", travel_log.PLACE_COLUMNS)
        tables = controls.row(self._journeys, self._places, spacing=16)
        tables.setStretch(0, 9)
        tables.setStretch(1, 7)
        self.setLayout(tables)

    def refresh(self) -> None:
        campaign, chosen = self.controller.campaign, self.controller.group.id
        # A former group can be picked only here, so the pick holds until another group is chosen elsewhere.
        wanted, self._followed = self._group.value if chosen == self._followed else chosen, chosen
        groups = {group.id: group for group in campaign.groups}
        groups |= {group.id: group for group in campaign.former_groups if log.of(campaign, group).trips}
        self._group.offer([(group.name, group.id) for group in groups.values()], wanted)
        self._group.setVisible(len(groups) > 1)
        travels, year = log.of(campaign, groups[self._group.value]), campaign.day // calendar.YEAR
        self._totals.setText(travel_log.totals(travels))
        self.setAccessibleDescription(self._totals.text())
        self._journeys.show_items(travels.trips, travel_log.journey_row, year)
        self._places.show_items(travels.visits, travel_log.place_row, year)
        controls.allow(self._copy, "" if travels.trips else "There is no journey to copy.", "Copy this log as text")

    def _copy_log(self) -> None:
        campaign = self.controller.campaign
        group = next(group for group in campaign.every_group if group.id == self._group.value)
        passages = chronicle.tell_log(campaign, group, log.of(campaign, group))
        QGuiApplication.clipboard().setText(chronicle_text.plain(passages).lstrip())
        self.controller.said.emit("Copied the travel log.")
