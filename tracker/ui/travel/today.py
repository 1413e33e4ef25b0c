"""Progress, and what holds for today only."""

from functools import partial

from tracker.model import limits, numbers
from tracker.model.numbers import ZERO, show
from tracker.rules import planning, travel
from tracker.rules.table import Table
from tracker.ui import commands, reasons
from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.controls import Button
from tracker.ui.kit.form import attributes
from tracker.ui.kit.panel import Panel


class TodayBar(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        form = self.form
        done = form.text("Miles done", self._done, self._set_done, 58)
        self._total = controls.label(ink="muted")
        self._hours = form.text("Hours today", self._hours_today, self._set_hours, 40)
        today = attributes(lambda: desk.campaign.today, planning.adjust_today)
        reduce = form.exact("Percent off today", *today("reduce"), 100)
        self._part = controls.entry("Hours to travel now", "2", 36)
        self._part.returnPressed.connect(self._travel)
        self._go = Button("Travel", self._travel, "compact")
        self._evening = Button("Until evening", partial(commands.travel_until_evening, desk), "compact")
        self._leave = Button(
            "Leave at once",
            partial(commands.leave_at_once, desk),
            "compact",
            hint="Set out with the hours that are left",
        )
        abandon = Button("Abandon", partial(commands.abandon, desk), "compact", hint="Give up the journey here")
        self._moving = controls.boxed(controls.row(self._go, self._part, "hours", 2, self._evening, spacing=5))
        self.setLayout(
            controls.row(
                done, self._total, None, "Today only:", self._hours, "hours", reduce, "% off", None,
                self._moving, self._leave, 6, abandon, spacing=5,
            )
        )  # fmt: skip

    def _done(self) -> str:
        journey = self.desk.campaign.journey
        return show(journey.done if journey else ZERO)

    @staticmethod
    def _set_done(table: Table, text: str) -> None:
        planning.correct_miles(table, numbers.parse(text, "Miles done", 0, limits.MILES * limits.LEGS))

    def _hours_today(self) -> str:
        hours = self.desk.campaign.today.hours
        return "" if hours is None else show(hours)

    @staticmethod
    def _set_hours(table: Table, text: str) -> None:
        planning.adjust_today(table, hours=numbers.parse(text, "Hours", 0, 24) if text.strip() else None)

    def _travel(self) -> None:
        typed = self._part.text()
        self.desk.do("Travel", lambda table: travel.travel(table, numbers.parse(typed, "Hours", 0, 24, above=True)))

    def redraw(self) -> None:
        journey = self.desk.campaign.journey
        if not journey:
            return
        self.form.refresh()
        self._total.setText(f"of {numbers.count(travel.length(journey), 'mile')} done")
        self._hours.setPlaceholderText(show(journey.hours))
        waiting = not reasons.why_not_leave(self.desk)
        self._moving.setVisible(not waiting)
        self._leave.setVisible(waiting)
        controls.allow(self._moving, reasons.why_not_travel(self.desk), "Travel part of the day; the night waits.")
