"""What the planner folds away: the pace, the rations, what holds for today only, and corrections."""

from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.effects import SHORT_NAMES
from tracker.model.journey import Journey
from tracker.model.numbers import show
from tracker.rules.characters import groups
from tracker.rules.transaction import Transaction
from tracker.rules.travel import leg_editing, legs, planning, progress
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller, Handler
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field
from tracker.ui.commands import reasons, travel_commands
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.travel.ways import fill_means_menu
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Button, LayoutItem
from tracker.ui.widgets.line_label import LineLabel

_NO_JOURNEY = Journey((leg_editing.NEW_LEG,))
_HOURS, _PERCENT_OFF = tr_context("after a field", "hours"), tr_context("after a field", "% off")


class GroupFields(Panel):
    """The group's rations, and the Movement and transport of its members who have no sheets."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        rations = self.form.whole(
            tr("Rations"), lambda: controller.group.rations, self._set_rations, 0, limits.RATIONS,
            clear=self._set_rations, width=52, placeholder=tr_context("in an empty field: not counted", "off"),
        )  # fmt: skip
        rations.setToolTip(tr("One for each mouth, each night on the road. Leave it empty not to count them."))
        self._rations = controls.boxed(controls.row(rations, tr_context("after a field", "rations"), spacing=5))
        self._unnamed = OnDemand(self._unnamed_fields)
        self.setLayout(controls.row(self._rations, self._unnamed))

    def _unnamed_fields(self) -> QWidget:
        controller = self.controller
        walk = self.form.whole(
            tr("Group’s Movement"), lambda: controller.group.movement, self._set_movement, 1, limits.SCORE, width=36
        )
        by = self.form.choice(
            tr("Group’s transport"), self._transports, lambda: controller.group.transport, self._set_transport
        )
        by.setMaximumWidth(theme.px(150))
        return controls.boxed(controls.row(SHORT_NAMES["M"], targets.mark(walk, Field.PACE), by, spacing=5))

    def _transports(self) -> list[tuple[str, int]]:
        return [(tr("On foot"), 0), *((each.label, each.id) for each in self.controller.campaign.rules.transports)]

    def _set_movement(self, tx: Transaction, movement: int) -> None:
        group = tx.group(self.controller.group.id)
        groups.set_pace(tx, group.id, movement, group.transport)

    def _set_transport(self, tx: Transaction, transport: int) -> None:
        group = tx.group(self.controller.group.id)
        groups.set_pace(tx, group.id, group.movement, transport)

    def _set_rations(self, tx: Transaction, rations: int | None = None) -> None:
        planning.set_rations(tx, self.controller.group.id, rations)

    def refresh(self) -> None:
        group = self.controller.group
        self._rations.setVisible(not group.movement or bool(self.controller.campaign.people(group)))
        self._unnamed.show_if(bool(group.movement))
        self.form.refresh()


class PacePanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        grid = QGridLayout()
        grid.setContentsMargins(0, theme.px(8), 0, 0)
        grid.setHorizontalSpacing(theme.px(14))
        grid.setVerticalSpacing(theme.px(4))
        lines = (
            (tr("Every day"), self._every_day()),
            (tr("Today only"), self._today_only()),
            (tr("Travel now"), self._travel_now()),
            (tr("The journey"), self._progress()),
        )
        for number, (title, parts) in enumerate(lines):
            grid.addWidget(controls.label(title), number, 0)
            grid.addLayout(controls.row(*parts, spacing=5), number, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(lines), 1)
        self.setLayout(grid)

    def _button(self, command: Handler, text: str) -> ActionButton:
        return ActionButton(self.controller.actions[command], text, "compact")

    def _every_day(self) -> list[LayoutItem]:
        hours = self.form.exact(tr("Hours a day"), lambda: self._journey.hours, self._set_daily_hours, 24, above=True)
        hours.setToolTip(tr("Each hour past the 8th is worth a tenth less than the one before."))
        percent_off = self.form.exact(
            tr("Percent off every day"), lambda: self._journey.percent_off, self._set_daily_percent_off, 100
        )
        percent_off.setToolTip(tr("For load, crowds or darkness. Adds to each leg’s, today’s and the weather’s."))
        return [hours, _HOURS, 8, percent_off, _PERCENT_OFF, 8, GroupFields(self.controller), None]

    def _today_only(self) -> list[LayoutItem]:
        controller = self.controller
        self._hours = self.form.number(
            tr("Hours today"), lambda: controller.group.today.hours, self._set_hours, 0, 24,
            clear=self._set_hours, default=self._usual_hours,
        )  # fmt: skip
        percent_off = self.form.exact(
            tr("Percent off today"), lambda: controller.group.today.percent_off, self._set_percent_off, 100
        )
        return [self._hours, _HOURS, 8, percent_off, _PERCENT_OFF, None]

    def _travel_now(self) -> list[LayoutItem]:
        self._part = targets.mark(controls.entry(tr("Hours to travel now"), "2", 46), Field.HOURS_NOW)
        self._part.returnPressed.connect(self._travel)
        go = Button(tr_context("verb on a button", "Travel"), self._travel, "compact")
        evening = self._button(travel_commands.travel_until_evening, tr("Until evening"))
        self._moving = controls.boxed(controls.row(self._part, _HOURS, 8, go, evening, spacing=5))
        means = controls.menu_button(tr("Available means"), partial(fill_means_menu, self.controller), "compact")
        means.setToolTip(tr("Ways to go has a row for each one that is ticked."))
        return [self._moving, None, means]

    def _progress(self) -> list[LayoutItem]:
        done = self.form.distance(
            tr("Miles done"), tr("Kilometres done"), lambda: self._journey.done, self._set_done,
            most=limits.MILES * limits.LEGS, zero=True, places=2, width=58,
        )  # fmt: skip
        self._total = LineLabel("muted")
        wait = self.form.whole(
            tr("Leaves in days"), lambda: self._journey.rest_days, self._set_wait, 0, limits.DAYS, clear=self._set_wait
        )
        wait.setToolTip(tr("The days that the group waits before it sets out, or goes on."))
        return [
            done, self._total, 14,
            tr_context("before a field of days", "Leaves in"), targets.mark(wait, Field.WAIT),
            tr_context("after a field", "days"), None,
            self._button(travel_commands.abandon, tr_context("verb on a button", "Abandon")),
        ]  # fmt: skip

    @property
    def _journey(self) -> Journey:
        return self.controller.group.journey or _NO_JOURNEY

    def _set_daily_hours(self, tx: Transaction, hours: Fraction) -> None:
        planning.adjust(tx, self.controller.group.id, hours=hours)

    def _set_daily_percent_off(self, tx: Transaction, percent: Fraction) -> None:
        planning.adjust(tx, self.controller.group.id, percent_off=percent)

    def _set_wait(self, tx: Transaction, days: int = 0) -> None:
        planning.adjust(tx, self.controller.group.id, rest_days=days)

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
        self.form.refresh()
        length = self.controller.campaign.units.long(legs.length(journey))
        self._total.setText(tr_context("after the field of distance done", "of {distance} done", distance=length))
        self._hours.setPlaceholderText(show(journey.hours))
        controls.allow(
            self._moving, reasons.why_not_travel(self.controller), tr("Travel part of the day; the night waits.")
        )
