"""The Journal tab's second view: a group's journeys beside the places on them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy

from tracker.exporting import chronicle_text
from tracker.language import tr, tr_context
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
    """To leave room for names, this year's dates are drawn without the year. They are copied and spoken whole."""
    (name, *texts), (_, *briefs) = word(items[number], None), word(items[number], year)
    return [Cell(name, look="paragraph"), *(Cell(text, brief=brief) for text, brief in zip(texts, briefs, strict=True))]


class _LogTable(Table):
    """Oldest first. If it is scrolled to the end, it stays there as rows are added."""

    follows_end = True

    def __init__(self, name: str) -> None:
        super().__init__(name, ruled=True)

    def show_items(self, titles: Sequence[str], items: Sequence[Item], word: RowWording[Item], year: int) -> None:
        columns = tuple(
            Column(title, grows=not number, least=0 if number else 100) for number, title in enumerate(titles)
        )
        self.show_rows(columns, len(items), partial(_cells, items, word, year), to_end=self.at_end)


class TravelLogPanel(Panel):
    """The parent widget adds `heading` to its own layout."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setAccessibleName(tr("Travel log"))
        self._followed = 0
        self._group: DropDown[int] = DropDown(tr("Group in the log"))
        self._group.activated.connect(self.refresh)
        self._totals = controls.label(face="strong")
        self._totals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._copy = Button(tr_context("verb on a button", "Copy"), self._copy_log)
        self.heading = controls.boxed(controls.row(self._group, self._totals, self._copy, grow=self._totals))
        self._journeys = _LogTable(tr("Journeys"))
        self._places = _LogTable(tr("Places"))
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
        self._group.offer([(group.label, group.id) for group in groups.values()], wanted)
        self._group.setVisible(len(groups) > 1)
        travels, year = log.of(campaign, groups[self._group.value]), campaign.day // calendar.YEAR
        units = campaign.units
        self._totals.setText(travel_log.totals(travels, units))
        self.setAccessibleDescription(self._totals.text())
        self._journeys.show_items(
            travel_log.journey_columns(units), travels.trips, partial(travel_log.journey_row, units), year
        )
        self._places.show_items(travel_log.PLACE_COLUMNS, travels.visits, travel_log.place_row, year)
        controls.allow(
            self._copy, "" if travels.trips else tr("There is no journey to copy."), tr("Copy this log as text")
        )

    def _copy_log(self) -> None:
        campaign = self.controller.campaign
        group = next(group for group in campaign.every_group if group.id == self._group.value)
        passages = chronicle.tell_log(campaign, group, log.of(campaign, group))
        QGuiApplication.clipboard().setText(chronicle_text.plain(passages).lstrip())
        self.controller.said.emit(tr("Copied the travel log."))
