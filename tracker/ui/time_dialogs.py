"""Passing several days, and correcting the date."""

from PySide6.QtWidgets import QRadioButton

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.rules import clock
from tracker.rules.travel import forecast, marching
from tracker.text import dates, figures, halts, situation
from tracker.text.names import GroupName
from tracker.ui import reasons
from tracker.ui.controller import Controller
from tracker.ui.dialog import ActionDialog, fields
from tracker.ui.widgets import controls


class AdvanceDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Advance")
        campaign = controller.campaign
        self._days = controls.entry("Days", str(campaign.settings.week), 60)
        self._date = controls.entry("Date", dates.plain(min(campaign.day + campaign.settings.week, limits.LAST_DAY)))
        self._by_days, self._by_date = QRadioButton("For"), QRadioButton("To")
        self._arrival, self._well = QRadioButton("Until arrival"), QRadioButton("Until everyone is well")
        self._resting = controls.check("Rest instead of travelling")
        arrives, well = (
            forecast.arrival(campaign, controller.group),
            clock.days_until_well(controller.document.campaign, controller.hiding),
        )
        name, self._group = GroupName(controller.group.name), controller.group.id
        never = f"{name} can never arrive." if arrives is None else ""
        due = "" if arrives is None else situation.near_date(campaign, arrives)
        if due and len(campaign.groups) > 1:
            due = f"{figures.shortened(name.name, 30)}: {due}"
        controls.allow(self._arrival, reasons.why_no_journey(controller) or never)
        controls.allow(self._well, "" if well else "Nobody is ill.")
        self._allow_resting()
        self._arrival.toggled.connect(self._allow_resting)
        self._by_days.setChecked(True)
        self._days.textEdited.connect(self._by_days.click)
        self._date.textEdited.connect(self._by_date.click)
        self.lay_out(
            controls.row(self._by_days, self._days, "days", None),
            controls.row(self._by_date, self._date),
            controls.row(
                self._arrival,
                due,
                None,
            ),
            controls.row(
                self._well,
                situation.near_date(campaign, campaign.day + well) if well and controller.view.timers else "",
                None,
            ),
            self._resting,
            controls.label(halts.what_stops_an_advance(campaign), "muted", wrap=True),
            buttons=[self.button("Advance", self._advance, primary=True)],
        )
        controls.take_typing(self._days)

    def _allow_resting(self) -> None:
        """Every open group rests, whichever is chosen."""
        if not any(group.journey for group in self.controller.campaign.open_groups):
            controls.allow(self._resting, marching.NO_JOURNEY)
        else:
            controls.allow(self._resting, "Nobody arrives by resting." if self._arrival.isChecked() else "")

    def _advance(self) -> None:
        resting = self._resting.isChecked()
        if self._well.isChecked():
            self.controller.apply("Advance until well", clock.advance_until_well, resting, self.controller.hiding)
        elif self._arrival.isChecked():
            self.controller.apply("Advance to arrival", clock.advance_to_arrival, self._group)
        else:
            if self._by_date.isChecked():
                days = situation.read_date(self.controller.campaign, self._date.text()) - self.controller.campaign.day
                if days < 1:
                    raise UserError("That date is not in the future. To go back, use Undo or Day > Correct the Date.")
            else:
                days = numbers.parse_whole(self._days.text(), "Days", 1, limits.DAYS_PER_ADVANCE)
            self.controller.apply(f"Advance {numbers.count(days, 'day')}", clock.advance, days, resting)


class DateDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Correct the date")
        self._date = controls.entry("Date", dates.plain(controller.campaign.day))
        self._date.selectAll()
        self.lay_out(
            fields(("Today is", self._date)),
            controls.label("No days are run: illnesses, Wounds and the journey stay as they are.", "muted", wrap=True),
            buttons=[self.button("Correct", self._correct, primary=True)],
        )

    def _correct(self) -> None:
        self.controller.apply(
            "Correct the date", clock.correct_date, situation.read_date(self.controller.campaign, self._date.text())
        )
