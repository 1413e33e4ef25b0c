"""The end of a game night: who played, their experience, and then the recap."""

from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.character import Character
from tracker.rules.characters import points
from tracker.rules.transaction import Transaction
from tracker.text.figures import shortened
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.binding.field_drafts import DRAFT_KEY
from tracker.ui.exporting.recap import RecapDialog
from tracker.ui.widgets import controls
from tracker.ui.widgets.field_grid import FieldGrid


class _Row:
    def __init__(self, character: Character) -> None:
        self.character, who = character, character.name
        self.played, self.gains = controls.check(shortened(who, 24), True), controls.check("", True)
        self.played.setAccessibleName(tr("Played: {who}", who=who))
        self.gains.setAccessibleName(tr("Gains experience: {who}", who=who))
        self.amount = controls.entry(tr("Experience: {who}", who=who), width=66)
        for code, field in (("played", self.played), ("gains", self.gains), ("amount", self.amount)):
            field.setProperty(DRAFT_KEY, f"{code}-{character.id}")
        self.played.toggled.connect(self.gains.setChecked)
        self.gains.toggled.connect(self.amount.setEnabled)

    @property
    def cells(self) -> list[QWidget]:
        return [self.played, self.gains, self.amount, controls.label(str(self.character.experience), "muted")]

    def experience(self, usual: int) -> int:
        typed, what = self.amount.text().strip(), tr("The experience of {who}", who=self.character.name)
        if not self.gains.isChecked():
            return 0
        return numbers.parse_whole(typed, what, 0, limits.SCORE) if typed else usual


class EndNightDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("End the night"))
        self._usual = controls.entry(tr("Experience for each"), width=66, placeholder="0")
        self._rows = [_Row(character) for character in controller.campaign.living if character.player]
        headings = tr("Who played"), tr("Gains experience"), tr("Amount"), tr("Total so far")
        self.lay_out(
            controls.row(tr("Experience for each"), self._usual, None),
            FieldGrid(headings, [row.cells for row in self._rows]),
            controls.label(tr("Untick anyone whose player was away. They stay with the party."), "muted", wrap=True),
            buttons=[self.button(tr("End the night"), self._end, primary=True)],
        )
        for signal in (self._usual.textChanged, *(row.gains.toggled for row in self._rows)):
            signal.connect(self._show_amounts)
        self.accepted.connect(self._show_recap)
        self._show_amounts()
        self._usual.setFocus()

    def _show_amounts(self) -> None:
        for row in self._rows:
            row.amount.setPlaceholderText((row.gains.isChecked() and self._usual.text().strip()) or "0")

    def _end(self) -> None:
        usual = numbers.parse_whole(self._usual.text().strip() or "0", tr("Experience for each"), 0, limits.SCORE)
        awards = [(row.character.id, row.experience(usual), row.played.isChecked()) for row in self._rows]

        def action(tx: Transaction) -> None:
            for award in awards:
                points.award(tx, *award)

        self.controller.apply(tr("End the night"), action)

    def _show_recap(self) -> None:
        RecapDialog(self.controller).open()
