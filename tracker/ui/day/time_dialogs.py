"""Passing several days, and correcting the date."""

from PySide6.QtWidgets import QRadioButton

from tracker.input import typed_dates
from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.rules import clock, goals
from tracker.rules.health import care
from tracker.rules.story import date_correction
from tracker.rules.transaction import Goal, Transaction
from tracker.rules.travel import forecast, marching
from tracker.text import figures, situation
from tracker.text.calendar import dates, goal_words, prepared
from tracker.text.health import sickroom
from tracker.text.travel import halts
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.binding.field_drafts import BOUND
from tracker.ui.commands import advancing, reasons
from tracker.ui.widgets import controls


class AdvanceDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr_context("pass several days", "Advance"))
        campaign = controller.campaign
        self._days = controls.entry(tr("Days"), str(campaign.settings.week), 60)
        self._date = controls.entry(
            tr("Date"), dates.plain(min(campaign.day + campaign.settings.week, limits.LAST_DAY))
        )
        self._by_days, self._by_date = (
            QRadioButton(tr_context("advance for a number of days", "For")),
            QRadioButton(tr_context("advance to a date", "To")),
        )
        self._arrival, self._well = QRadioButton(tr("Until arrival")), QRadioButton(tr("Until everyone is well"))
        self._resting = controls.check(tr("Rest instead of travelling"))
        watched, arrives = advancing.players_watch(controller), forecast.arrival(campaign, controller.group)
        well = clock.days_until_well(controller.document.campaign, watched)
        self._in_time = controls.check(tr("Stop in time"), controller.preferences.stops_in_time)
        self._in_time.setProperty(BOUND, True)
        self._in_time.clicked.connect(controller.actions[advancing.toggle_stop_in_time].trigger)
        self._patients = care.untended(campaign, controller.group.id)
        self._healer = care.first_choice(care.offered(campaign, controller.group.id))
        self._tending = controls.check(
            sickroom.care_offer(campaign, self._healer, self._patients) if self._patients else "",
            hint=sickroom.CARE_RULE,
        )
        notes = (
            sickroom.STOP_IN_TIME,
            tr("While the players are watching, a secret illness does not stop it.") if watched else "",
            sickroom.spreading_note(controller.view),
        )
        name, self._group = controller.group.label, controller.group.id
        never = tr("{group} can never arrive.", group=name) if arrives is None else ""
        due = "" if arrives is None else situation.near_date(campaign, arrives)
        if due and len(campaign.groups) > 1:
            due = tr("{group}: {date}", group=figures.shortened(name, 30), date=due)
        controls.allow(self._arrival, reasons.why_no_journey(controller) or never)
        nobody = tr("Nobody is ill, as far as the players know.") if watched else tr("Nobody is ill.")
        controls.allow(self._well, "" if well else nobody)
        self._allow_resting()
        self._arrival.toggled.connect(self._allow_resting)
        self._by_days.setChecked(True)
        self._days.textEdited.connect(self._by_days.click)
        self._date.textEdited.connect(self._by_date.click)
        self.lay_out(
            controls.row(self._by_days, self._days, tr_context("after a field", "days"), None),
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
            *([self._tending] if self._patients else []),
            controls.rule(),
            controls.label(halts.what_stops_an_advance(campaign), "muted", wrap=True),
            self._in_time,
            controls.label(" ".join(filter(None, notes)), "muted", wrap=True),
            buttons=[self.button(tr_context("pass several days", "Advance"), self._advance, primary=True)],
        )
        controls.take_typing(self._days)

    def _allow_resting(self) -> None:
        """Every open group rests, whichever is chosen."""
        if not any(group.journey for group in self.controller.campaign.open_groups):
            controls.allow(self._resting, marching.NO_JOURNEY)
        else:
            controls.allow(self._resting, tr("Nobody arrives by resting.") if self._arrival.isChecked() else "")

    def _day_count(self) -> int:
        if self._by_days.isChecked():
            return numbers.parse_days(self._days.text(), tr("Days"), 1, limits.DAYS_PER_ADVANCE)
        return typed_dates.days_until(self.controller.campaign, self._date.text())

    def _goal(self) -> Goal:
        resting = self._resting.isChecked()
        if self._well.isChecked():
            return Goal("well", resting=resting)
        if self._arrival.isChecked():
            return Goal("arrival", group=self._group)
        return Goal("day", self.controller.campaign.day + self._day_count(), resting=resting)

    def _advance(self) -> None:
        goal, healer, stops = self._goal(), self._healer, advancing.stops(self.controller)
        patients = [patient.id for patient in self._patients] if self._tending.isChecked() else []

        def action(tx: Transaction) -> None:
            if patients:
                care.assign_all(tx, patients, healer)
            goals.pursue(tx, goal, **stops)

        self.controller.apply(goal_words.undo_label(self.controller.campaign, goal), action)


class DateDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Correct the date"))
        self._date = controls.entry(tr("Date"), dates.plain(controller.campaign.day))
        self._date.selectAll()
        self._passed = controls.label(wrap=True)
        self._passed.setAccessibleName(tr("Passed over"))
        self._move = controls.check(tr("Move them along by as many days"), True)
        self.lay_out(
            fields((tr_context("before a date field", "Today is"), self._date)),
            controls.label(
                tr("No days are run: illnesses, Wounds and the journey stay as they are."), "muted", wrap=True
            ),
            self._passed,
            self._move,
            buttons=[self.button(tr_context("verb on a button", "Correct"), self._correct, primary=True)],
        )
        self._date.textChanged.connect(self._show_passed_over)
        self._show_passed_over()

    def draft_subject(self) -> str:
        return str(self.controller.campaign.day)

    def _day(self) -> int:
        return typed_dates.read_date(self.controller.campaign, self._date.text())

    def _show_passed_over(self) -> None:
        campaign = self.controller.campaign
        try:
            passed = date_correction.passed_over(campaign, self._day())
        except UserError:
            passed = []
        self._passed.setText("\n".join(prepared.passed_over(campaign, passed)))
        self._passed.setVisible(bool(passed))
        self._move.setVisible(any(date_correction.can_move(event) for _, event in passed))

    def _correct(self) -> None:
        """While secrets are hidden the GM is not asked about private events, so they are moved and not lost."""
        move = self._move.isChecked() or self._move.isHidden()
        self.controller.apply(tr("Correct the date"), date_correction.correct, self._day(), move)
