"""The campaign's name, and the rulings that the GM may change."""

from typing import Literal

from PySide6.QtWidgets import QLayout, QWidget

from tracker.input import rule_fields
from tracker.model import limits
from tracker.model.definitions import Settings
from tracker.rules import house_rules
from tracker.rules.house_rules import configure
from tracker.rules.transaction import Transaction
from tracker.text import reference
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.house_rules.editor import Editor
from tracker.ui.house_rules.lacking_skills import LackingSkills
from tracker.ui.widgets import controls

WEEKS: list[tuple[str, Literal[7, 8]]] = [("A week is 7 days", 7), ("A week is 8 days, as in the Imperial Calendar", 8)]


def _explained(control: QWidget, why: str) -> QLayout:
    control.setAccessibleDescription(why)
    return controls.column(controls.row(control, None), why, spacing=3, margins=(0, 4, 0, 0))


def _rename(tx: Transaction, name: str) -> None:
    house_rules.rename(tx, rule_fields.read_name(name, "The campaign’s name"))


class SettingsDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Campaign settings", 560)
        form = self._form = Form(controller)
        name = form.text("Campaign name", lambda: controller.campaign.name, _rename)
        week = form.choice(
            "Length of a week", WEEKS.copy, lambda: self._settings.week, lambda tx, days: configure(tx, week=days)
        )
        weekday = form.choice(
            "Weekday",
            self._weekdays,
            lambda: self._settings.weekday_shift,
            lambda tx, shift: configure(tx, weekday_shift=shift),
        )
        drain = form.check(
            "Drained points are lost for good",
            lambda: self._settings.drain_is_permanent,
            lambda tx, ticked: configure(tx, drain_is_permanent=ticked),
        )
        heal = form.check(
            "Heal can shorten a disease that resists cure",
            lambda: self._settings.heal_shortens_resistant,
            lambda tx, ticked: configure(tx, heal_shortens_resistant=ticked),
        )
        days_left = form.check(
            "Players see the days an illness has left",
            lambda: self._settings.players_see_days_left,
            lambda tx, ticked: configure(tx, players_see_days_left=ticked),
        )
        current = form.exact(
            "River current",
            lambda: self._settings.current,
            lambda tx, speed: configure(tx, current=speed),
            limits.SPEED,
        )
        self._lacking = LackingSkills(controller)
        river = controls.boxed(controls.row(controls.label("A river’s current in miles an hour"), current))
        self.lay_out(
            controls.row("Name", name),
            controls.rule(),
            "Where the book leaves it open, you decide. Changes apply at once.",
            _explained(week, "How often a disease brings a mutation, and the badly wounded heal a Wound."),
            _explained(weekday, "Sources disagree on weekdays. This renames them; no date moves."),
            _explained(river, "Our estimate is 1. Boats gain it downstream; upstream it takes at most half."),
            _explained(drain, "Otherwise they come back when the illness ends."),
            _explained(heal, "Otherwise only the strongest magic ends Neiglish Rot early."),
            _explained(days_left, "In their window and their exports. A secret illness stays hidden either way."),
            self._lacking,
            buttons=[self.undo_button],
            cancel="Close",
        )
        self.refresh()

    @property
    def _settings(self) -> Settings:
        return self.controller.campaign.settings

    def _weekdays(self) -> list[tuple[str, int]]:
        return [
            (reference.today_is(self.controller.campaign.day, shift), shift) for shift in range(len(dates.WEEKDAYS))
        ]

    def refresh(self) -> None:
        super().refresh()
        self._form.refresh()
        self._lacking.refresh()
