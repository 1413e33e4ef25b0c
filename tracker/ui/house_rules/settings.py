"""The campaign's name, and the rulings that the GM may change."""

from typing import Literal

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from tracker import starter
from tracker.input import rule_fields
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.definitions import Settings
from tracker.model.distances import UNIT_CHOICES
from tracker.rules import house_rules
from tracker.rules.house_rules import configure
from tracker.rules.transaction import Transaction
from tracker.text import reference
from tracker.text.calendar import dates
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.house_rules.editor import Editor
from tracker.ui.house_rules.lacking_skills import LackingSkills
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

WEEKS: list[tuple[str, Literal[7, 8]]] = [
    (tr("A week is 7 days"), 7),
    (tr("A week is 8 days, as in the Imperial Calendar"), 8),
]


def _explained(control: QWidget, why: str | QLabel) -> QLayout:
    if isinstance(why, str):
        control.setAccessibleDescription(why)
    return controls.column(controls.row(control, None), why, spacing=3, margins=(0, 4, 0, 0))


def _rename(tx: Transaction, name: str) -> None:
    house_rules.rename(tx, rule_fields.read_name(name, tr("The campaign’s name")))


class SettingsDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Campaign settings"), 560)
        form = self._form = Form(controller)
        name = form.text(tr("Campaign name"), lambda: controller.campaign.name, _rename)
        units = form.choice(
            tr("Distances"), UNIT_CHOICES.copy, lambda: self._settings.units, lambda tx, code: configure(tx, units=code)
        )
        week = form.choice(
            tr("Length of a week"), WEEKS.copy, lambda: self._settings.week, lambda tx, days: configure(tx, week=days)
        )
        week.setMaximumWidth(theme.px(520))
        weekday = form.choice(
            tr("Weekday"),
            self._weekdays,
            lambda: self._settings.weekday_shift,
            lambda tx, shift: configure(tx, weekday_shift=shift),
        )
        drain = form.check(
            tr("Drained points are lost for good"),
            lambda: self._settings.drain_is_permanent,
            lambda tx, ticked: configure(tx, drain_is_permanent=ticked),
        )
        heal = form.check(
            tr("Heal can shorten a disease that resists cure"),
            lambda: self._settings.heal_shortens_resistant,
            lambda tx, ticked: configure(tx, heal_shortens_resistant=ticked),
        )
        days_left = form.check(
            tr("Players see the days an illness has left"),
            lambda: self._settings.players_see_days_left,
            lambda tx, ticked: configure(tx, players_see_days_left=ticked),
        )
        current = form.distance(
            tr("River current"),
            tr("River current"),
            lambda: self._settings.current,
            lambda tx, speed: configure(tx, current=speed),
            most=limits.SPEED,
            zero=True,
        )
        encounters = form.check(
            tr("Random encounters"),
            lambda: self._settings.encounters,
            lambda tx, ticked: configure(tx, encounters=ticked),
        )
        chance = form.whole(
            tr("Chance of an encounter"),
            lambda: self._settings.encounter_chance,
            lambda tx, sides: configure(tx, encounter_chance=sides),
            1,
            100,
        )
        add = controller.handler(tr("Add the starter encounters"), house_rules.add_starter_encounters, starter.rules())
        self._starters = Button(tr("Add the starter rows"), add, "compact", hint=tr("The encounter table is empty."))
        self._lacking = LackingSkills(controller)
        self._current_label, self._current_advice = controls.label(), controls.label(ink="muted")
        self._river = controls.boxed(controls.row(self._current_label, current))
        self.lay_out(
            controls.row(tr_context("of a campaign", "Name"), name, tr("Distances"), units, grow=name),
            controls.rule(),
            tr("Where the book leaves it open, you decide. Changes apply at once."),
            controls.row(encounters, tr("Each day, 1 in"), chance, self._starters, None),
            _explained(week, tr("How often a disease brings a mutation, and the badly wounded heal a Wound.")),
            _explained(weekday, tr("Sources disagree on weekdays. This renames them; no date moves.")),
            _explained(self._river, self._current_advice),
            _explained(drain, tr("Otherwise they come back when the illness ends.")),
            _explained(heal, tr("Otherwise only the strongest magic ends Neiglish Rot early.")),
            _explained(days_left, tr("In their window and their exports. A secret illness stays hidden either way.")),
            self._lacking,
            buttons=[self.undo_button],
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
        self._starters.setVisible(not self.controller.document.campaign.rules.encounters)
        units = self.controller.campaign.units
        self._current_label.setText(
            units.pick(tr("A river’s current in miles an hour"), tr("A river’s current in kilometres an hour"))
        )
        advice = tr("Our estimate is {speed}. Boats gain it downstream; upstream it takes at most half.")
        self._current_advice.setText(advice.format(speed=units.number(Settings().current)))
        self._river.setAccessibleDescription(self._current_advice.text())
