"""Starting a campaign."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tracker import starter
from tracker.input import typed_dates
from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.model.distances import UNIT_CHOICES, USUAL_UNITS
from tracker.rules import calendar
from tracker.storage import folders
from tracker.text.calendar import dates
from tracker.ui.binding.dialog import Dialog, fields
from tracker.ui.widgets import controls


class NewDialog(Dialog):
    def __init__(self, parent: QWidget, create: Callable[[Campaign, Path], object]) -> None:
        super().__init__(parent, tr("New campaign"))
        self._create = create
        self._name = controls.entry(tr("Campaign name"), tr("My campaign"))
        self._date = controls.entry(tr("Starting date"), dates.plain(calendar.START))
        self._units = controls.DropDown(tr("Distances"), UNIT_CHOICES, USUAL_UNITS)
        self._name.selectAll()
        self.lay_out(
            fields((tr("Name"), self._name), (tr("Starts on"), self._date), (tr("Distances"), self._units)),
            controls.label(
                tr("It saves itself as you play. File > Save As chooses another folder."), "muted", wrap=True
            ),
            buttons=[self.button(tr("Create"), self._start, primary=True)],
        )

    def _start(self) -> None:
        first_day = typed_dates.read(self._date.text(), calendar.START, year=calendar.START // calendar.YEAR)
        campaign = starter.new(self._name.text(), first_day, units=self._units.value)
        self._create(campaign, folders.file_for(campaign.name))
