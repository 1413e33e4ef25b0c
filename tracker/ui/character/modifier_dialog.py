"""Giving a character a modifier, mutation or scar."""

from tracker.input import typed_effects
from tracker.language import tr, tr_context
from tracker.model import numbers
from tracker.model.character import ModifierKind
from tracker.rules.health import modifiers
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.widgets import controls

TITLES: dict[ModifierKind, str] = {
    "modifier": tr("Add a modifier"),
    "mutation": tr("Add a mutation"),
    "scar": tr("Add a scar"),
}
STEPS: dict[ModifierKind, str] = {
    "modifier": tr("Add modifier"),
    "mutation": tr("Add mutation"),
    "scar": tr("Add scar"),
}


class ModifierDialog(ActionDialog):
    def __init__(self, controller: Controller, kind: ModifierKind) -> None:
        super().__init__(controller, TITLES[kind])
        self._kind, self._who = kind, controller.who
        self._name = controls.entry(tr("Name"), placeholder=tr("Heavy armour") if kind == "modifier" else "")
        self._effects = controls.entry(tr("Effects"), placeholder=typed_effects.EXAMPLE)
        self._days = controls.entry(
            tr("Days"), width=66, placeholder=tr_context("in an empty field of days", "lasting")
        )
        self._secret = controls.check(tr("Keep it from the players"))
        buttons = [self.button(tr("Add"), self._add, primary=True)]
        if kind == "mutation":
            buttons.insert(0, self.button(tr("Roll on the table"), self._roll))
        self.lay_out(
            fields(
                (tr("Name"), self._name), (tr("Effects"), self._effects), (tr("Days"), self._days), ("", self._secret)
            ),
            controls.label(typed_effects.grammar(controller.campaign.units), "muted", "small"),
            buttons=buttons,
        )

    def draft_subject(self) -> str:
        return f"{self._kind} {self._who}"

    def _add(self) -> None:
        name, what, secret = self._name.text(), self._effects.text(), self._secret.isChecked()
        if ":" in name and not what.strip():
            name, _, what = name.partition(":")
        parsed, days = typed_effects.parse(what), numbers.parse_timer(self._days.text())
        self.controller.apply(
            STEPS[self._kind], modifiers.give, self._who, name, parsed, self._kind, days, secret=secret
        )

    def _roll(self) -> None:
        self.controller.apply(tr("Roll a mutation"), modifiers.roll_for, self._who, self._secret.isChecked())
