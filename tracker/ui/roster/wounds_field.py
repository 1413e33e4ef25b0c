"""The selected card's field for Wounds: `-6` and Enter takes six, and `+6` gives them back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.effects import FULL_NAMES
from tracker.rules.health import healing
from tracker.rules.transaction import Transaction
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import controls

SIGNS = ("-", "−", "+")
_HOW = tr("Type -6 and Enter to lose 6 Wounds, or +6 to regain them.")


class WoundsField(QLineEdit):
    """It is empty, which means 1, after every use and for every newly selected character."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._who = controller, controller.who
        controls.dress(self, tr("Wounds to lose or regain"), 34, "1")
        self.setToolTip(_HOW)

    def refresh(self) -> None:
        if self._who != self._controller.who:
            self._who = self._controller.who
            self.clear()

    def begin(self, sign: str) -> None:
        """Carry on with what was begun on the card."""
        self.setFocus()
        self.setText(sign)

    def lose(self) -> None:
        self._change(tr("Lose Wounds"), healing.damage)

    def regain(self) -> None:
        self._change(tr("Regain Wounds"), healing.heal)

    def _change(self, label: str, action: Callable[[Transaction, int, int], None]) -> None:
        typed = self.text().strip()

        def apply() -> None:
            digits = typed[1:] if typed.startswith(SIGNS) else typed
            amount = numbers.parse_whole(digits.strip() or "1", FULL_NAMES["W"], 1, limits.SCORE)
            self._controller.apply(label, action, self._controller.who, amount)

        if self._controller.guard(apply):
            self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = self.text().strip()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif typed.startswith("+"):
            self.regain()
        elif typed.startswith(SIGNS):
            self.lose()
        elif typed:
            self._controller.said.emit(_HOW)
