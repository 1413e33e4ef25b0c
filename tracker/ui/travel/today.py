"""Progress, a wait before leaving, and what holds for today only."""

from fractions import Fraction

from PySide6.QtWidgets import QApplication, QWidget

from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.numbers import ZERO, show
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning, progress
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field
from tracker.ui.commands import reasons, travel_commands
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.line_label import LineLabel


class TodayBar(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        done = form.distance(
            tr("Miles done"),
            tr("Kilometres done"),
            self._done,
            self._set_done,
            most=limits.MILES * limits.LEGS,
            zero=True,
            places=2,
            width=58,
        )
        self._total = LineLabel("muted")
        self._hours = form.number(
            tr("Hours today"), lambda: controller.group.today.hours, self._set_hours, 0, 24,
            clear=self._set_hours, default=self._usual_hours, width=40,
        )  # fmt: skip
        percent_off = form.exact(
            tr("Percent off today"), lambda: controller.group.today.percent_off, self._set_percent_off, 100
        )
        self._part = targets.mark(controls.entry(tr("Hours to travel now"), "2", 36), Field.HOURS_NOW)
        self._part.returnPressed.connect(self._travel)
        go = Button(tr_context("verb on a button", "Travel"), self._travel, "compact")
        evening = ActionButton(controller.actions[travel_commands.travel_until_evening], tr("Until evening"), "compact")
        self._leave = ActionButton(controller.actions[travel_commands.leave_at_once], tr("Leave at once"), "compact")
        abandon = ActionButton(
            controller.actions[travel_commands.abandon], tr_context("verb on a button", "Abandon"), "compact"
        )
        self._moving = controls.boxed(
            controls.row(go, self._part, tr_context("after a field", "hours"), 2, evening, spacing=5)
        )
        self._wait = OnDemand(self._wait_field)
        self.setLayout(
            controls.row(
                done, self._total, None, tr("Today only:"), self._hours, tr_context("after a field", "hours"),
                percent_off, tr_context("after a field", "% off"), None,
                self._wait, 4, self._moving, self._leave, 6, abandon, spacing=5,
            )
        )  # fmt: skip
        controller.field_wanted.connect(self._reveal)

    def _wait_field(self) -> QWidget:
        days = self.form.whole(
            tr("Leaves in days"), self._days_to_wait, self._set_wait, 0, limits.DAYS, clear=self._set_wait, width=36
        )
        days.setToolTip(tr("The days that the group waits before it sets out, or goes on."))
        return controls.boxed(
            controls.row(
                tr_context("before a field of days", "Leaves in"),
                targets.mark(days, Field.WAIT),
                tr_context("after a field", "days"),
                spacing=5,
            )
        )

    def _reveal(self, field: Field) -> None:
        if field == Field.WAIT:
            self._wait.show_if(True)
            self.form.refresh()
            targets.focus(self, field)

    @property
    def _typing_wait(self) -> bool:
        focused = QApplication.focusWidget()
        return focused is not None and self._wait.isAncestorOf(focused)

    def _days_to_wait(self) -> int:
        journey = self.controller.group.journey
        return journey.rest_days if journey else 0

    def _set_wait(self, tx: Transaction, days: int = 0) -> None:
        planning.adjust(tx, self.controller.group.id, rest_days=days)

    def _done(self) -> Fraction:
        journey = self.controller.group.journey
        return journey.done if journey else ZERO

    def _set_done(self, tx: Transaction, miles: Fraction) -> None:
        planning.correct_miles(tx, self.controller.group.id, miles)

    def _usual_hours(self) -> Fraction:
        return planning.under_way(self.controller.group).hours

    def _set_hours(self, tx: Transaction, hours: Fraction | None = None) -> None:
        planning.adjust_today(tx, self.controller.group.id, hours=hours)

    def _set_percent_off(self, tx: Transaction, percent: Fraction) -> None:
        planning.adjust_today(tx, self.controller.group.id, percent_off=percent)

    def _travel(self) -> None:
        typed = self._part.text()
        self.controller.perform(
            tr_context("verb on a button", "Travel"),
            lambda tx: progress.travel(tx, numbers.parse(typed, tr("Hours"), 0, 24, above=True)),
        )

    def refresh(self) -> None:
        journey = self.controller.group.journey
        if not journey:
            return
        unstarted = len(self.controller.campaign.groups) > 1 and not journey.done
        self._wait.show_if(bool(journey.rest_days) or unstarted or self._typing_wait)
        self.form.refresh()
        length = self.controller.campaign.units.long(legs.length(journey))
        self._total.setText(tr_context("after the field of distance done", "of {distance} done", distance=length))
        self._hours.setPlaceholderText(show(journey.hours))
        waiting = not reasons.why_not_leave(self.controller)
        self._moving.setVisible(not waiting)
        self._leave.setVisible(waiting)
        controls.allow(
            self._moving, reasons.why_not_travel(self.controller), tr("Travel part of the day; the night waits.")
        )
