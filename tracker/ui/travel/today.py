"""Progress, and what holds for today only."""

from tracker.model import limits, numbers
from tracker.model.numbers import ZERO, show
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning, progress
from tracker.ui import reasons, targets
from tracker.ui.commands import travel_commands
from tracker.ui.controller import Controller
from tracker.ui.form import attributes
from tracker.ui.panel import Panel
from tracker.ui.targets import Field
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button


class TodayBar(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        done = form.text("Miles done", self._done, self._set_done, 58)
        self._total = controls.label(ink="muted")
        self._hours = form.text("Hours today", self._hours_today, self._set_hours, 40)
        today = attributes(
            lambda: controller.group.today,
            lambda tx, **change: planning.adjust_today(tx, controller.group.id, **change),
        )
        reduce = form.exact("Percent off today", *today("reduce"), 100)
        self._part = targets.mark(controls.entry("Hours to travel now", "2", 36), Field.HOURS_NOW)
        self._part.returnPressed.connect(self._travel)
        self._go = Button("Travel", self._travel, "compact")
        self._evening = ActionButton(
            controller.actions[travel_commands.travel_until_evening], "Until evening", "compact"
        )
        self._leave = ActionButton(controller.actions[travel_commands.leave_at_once], "Leave at once", "compact")
        abandon = ActionButton(controller.actions[travel_commands.abandon], "Abandon", "compact")
        self._moving = controls.boxed(controls.row(self._go, self._part, "hours", 2, self._evening, spacing=5))
        self.setLayout(
            controls.row(
                done, self._total, None, "Today only:", self._hours, "hours", reduce, "% off", None,
                self._moving, self._leave, 6, abandon, spacing=5,
            )
        )  # fmt: skip

    def _done(self) -> str:
        journey = self.controller.group.journey
        return show(journey.done if journey else ZERO)

    def _set_done(self, tx: Transaction, text: str) -> None:
        planning.correct_miles(
            tx, self.controller.group.id, numbers.parse(text, "Miles done", 0, limits.MILES * limits.LEGS)
        )

    def _hours_today(self) -> str:
        hours = self.controller.group.today.hours
        return "" if hours is None else show(hours)

    def _set_hours(self, tx: Transaction, text: str) -> None:
        planning.adjust_today(
            tx, self.controller.group.id, hours=numbers.parse(text, "Hours", 0, 24) if text.strip() else None
        )

    def _travel(self) -> None:
        typed = self._part.text()
        self.controller.perform(
            "Travel", lambda tx: progress.travel(tx, numbers.parse(typed, "Hours", 0, 24, above=True))
        )

    def refresh(self) -> None:
        journey = self.controller.group.journey
        if not journey:
            return
        self.form.refresh()
        self._total.setText(f"of {numbers.count(legs.length(journey), 'mile')} done")
        self._hours.setPlaceholderText(show(journey.hours))
        waiting = not reasons.why_not_leave(self.controller)
        self._moving.setVisible(not waiting)
        self._leave.setVisible(waiting)
        controls.allow(
            self._moving, reasons.why_not_travel(self.controller), "Travel part of the day; the night waits."
        )
