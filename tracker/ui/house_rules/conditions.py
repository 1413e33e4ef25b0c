"""The editor of the campaign's conditions. A change applies at once, to those that are given from then on."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from tracker import starter
from tracker.input import rule_fields, typed_conditions, typed_effects
from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.model.base import by_id
from tracker.model.definitions import Condition
from tracker.model.effects import MAIN, SHORT_NAMES, MainStat
from tracker.rules import house_rules
from tracker.rules.transaction import Transaction
from tracker.text import figures
from tracker.text.health import condition_words, effects
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Row, Rows
from tracker.ui.house_rules.editor import Editor
from tracker.ui.roster.condition_field import add_starter_conditions
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.fitted import FittedArea

_NAME, _EFFECTS = tr_context("of a condition", "Name"), tr("Effects")
_LASTS, _TEST = tr_context("how long a condition lasts", "Lasts"), tr("Daily test")
_FAMILY = tr_context("conditions that replace one another", "Family")
_NAME_WIDTH, _EFFECTS_WIDTH, _LASTS_WIDTH, _TEST_WIDTH, _FAMILY_WIDTH = 160, 370, 116, 80, 130
_ABOUT = tr(
    "A condition lasts a number or dice of days, until morning, until treated, or for good. With a daily test, its "
    "effects apply only on a day when that is failed. Conditions of one family replace one another. "
    "Whoever has a condition already keeps it as it was."
)


def _tests() -> list[tuple[str, MainStat | None]]:
    return [(tr_context("no daily test", "none"), None), *((SHORT_NAMES[stat], stat) for stat in MAIN)]


class ConditionRow(Row):
    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        form, units = self.form, controller.campaign.units
        self.name = form.text(
            _NAME, lambda: self._item.label, self._set_name, _NAME_WIDTH, stored=lambda: self._item.name
        )
        changes = form.text(
            _EFFECTS, lambda: effects.write(self._item.effects, units), self._set_effects, _EFFECTS_WIDTH,
            stored=lambda: self._item.effects,
        )  # fmt: skip
        changes.setToolTip(controls.tip(typed_effects.grammar(units)))
        lasts = form.text(
            _LASTS, lambda: condition_words.lasts(self._item), self._set_length, _LASTS_WIDTH,
            stored=lambda: (self._item.days, self._item.until),
        )  # fmt: skip
        test = form.choice(_TEST, _tests, lambda: self._item.daily_test, self._set_test)
        test.setFixedWidth(theme.px(_TEST_WIDTH))
        family = form.text(
            _FAMILY, lambda: stock.shown(self._item.family), self._set_family, _FAMILY_WIDTH,
            stored=lambda: self._item.family,
        )  # fmt: skip
        remove = controller.handler(tr("Remove condition"), house_rules.remove_condition, key)
        button = Button(tr("Remove condition"), remove, "compact", icon="x")
        self.setLayout(controls.row(self.name, changes, lasts, test, family, button, None, spacing=6))

    @property
    def _item(self) -> Condition:
        return by_id(self.controller.document.campaign.rules.conditions, self.key)

    def _change(self, tx: Transaction, **changes: object) -> None:
        house_rules.put_condition(tx, replace(by_id(tx.rules.conditions, self.key), **changes))

    def _set_name(self, tx: Transaction, text: str) -> None:
        self._change(tx, name=rule_fields.read_name(text, _NAME))

    def _set_effects(self, tx: Transaction, text: str) -> None:
        self._change(tx, effects=rule_fields.read_effects(text, _EFFECTS, self._item.effects))

    def _set_length(self, tx: Transaction, text: str) -> None:
        self._change(tx, **typed_conditions.read_length(text)._asdict())

    def _set_test(self, tx: Transaction, test: MainStat | None) -> None:
        self._change(tx, daily_test=test)

    def _set_family(self, tx: Transaction, text: str) -> None:
        self._change(tx, family=stock.stored(text.strip(), self._item.family))


def _heading(text: str, width: int) -> QLabel:
    label = controls.label(text, "muted")
    label.setFixedWidth(theme.px(width))
    return label


class ConditionsDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Conditions"), 980)
        self._rows = Rows(controller, ConditionRow)
        self._area = FittedArea(controls.boxed(controls.column(self._rows, None)))
        self._area.take_spare_height(True)
        widths = _NAME_WIDTH, _EFFECTS_WIDTH, _LASTS_WIDTH, _TEST_WIDTH, _FAMILY_WIDTH
        headings = map(_heading, (_NAME, _EFFECTS, _LASTS, _TEST, _FAMILY), widths)
        self._starters = Button(tr("Add the starter conditions"), partial(add_starter_conditions, controller))
        self.lay_out(
            controls.label(_ABOUT, "muted", wrap=True),
            controls.row(*headings, None, spacing=6),
            self._area,
            buttons=[
                Button(tr_context("button that adds a condition", "New"), self._add),
                self._starters,
                self.undo_button,
            ],
        )
        self.fit(980, 640)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        rules = self.controller.document.campaign.rules
        self._rows.show_keys(condition.id for condition in rules.conditions)
        lacking = house_rules.lacking_conditions(rules, starter.rules())
        self._starters.setToolTip(controls.tip(figures.listed((each.label for each in lacking), 20)))
        self._starters.setVisible(bool(lacking))

    def _add(self) -> None:
        name = stock.free_name(self.controller.document.campaign.rules.conditions, "New condition")  # not shown
        if self.controller.perform(tr("New condition"), house_rules.put_condition, Condition(0, name)):
            row = list(self._rows.rows.values())[-1]
            self._area.bring_into_view(row)
            controls.take_typing(row.name)
