"""Choosing who heals: a companion, or someone hired."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.model import limits, numbers, stock
from tracker.model.character import Healer
from tracker.rules.characters import profile
from tracker.rules.health.care import USUAL_HIRE
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown


class HealerField(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._choice: DropDown[int] = DropDown(tr("Healer"))
        self._skill = controls.entry(tr("Hired healer’s skill"), str(USUAL_HIRE.skill), 50)
        self._surgery = controls.check(
            stock.shown(profile.SURGERY), hint=tr("+10 to Heal, and 2 Wounds for the heavily wounded.")
        )
        self._hired = controls.boxed(
            controls.row(tr_context("before a hired healer's number", "Skill"), self._skill, self._surgery)
        )
        self.setLayout(controls.row(self._choice, self._hired, None))
        for signal in (self._choice.activated, self._skill.textEdited, self._surgery.clicked):
            signal.connect(self._changed)

    def offer(self, companions: Iterable[tuple[str, Healer]], chosen: Healer | None = None) -> None:
        """Starts on `chosen`, or else on the first."""
        options = [*((text, healer.who) for text, healer in companions), (tr("A hired healer"), 0)]
        self._choice.offer(options, chosen.who if chosen else None)
        if chosen and not chosen.who:
            self._skill.setText(str(chosen.skill))
            self._surgery.setChecked(chosen.surgery)
        self._hired.setVisible(not self._choice.value)

    @property
    def healer(self) -> Healer:
        """Raises a UserError for a skill that is not a number."""
        if who := self._choice.value:
            return Healer(who)
        skill = numbers.parse_whole(self._skill.text(), tr("The hired healer’s skill"), 1, limits.SCORE)
        return Healer(skill=skill, surgery=self._surgery.isChecked())

    def _changed(self) -> None:
        self._hired.setVisible(not self._choice.value)
        self.changed.emit()
