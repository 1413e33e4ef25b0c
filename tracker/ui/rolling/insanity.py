"""Insanity Points for everyone ticked, outright or on a failed Will Power test."""

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.rules.health import insanity
from tracker.rules.transaction import Transaction
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.rolling import common
from tracker.ui.widgets import controls


class InsanityDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Insanity"))
        self._people, self._difficulty = common.selected_people(controller), common.difficulty()
        self._points = controls.entry(tr("Insanity Points"), "1", 50)
        self.lay_out(
            self._people,
            fields((tr("Insanity Points"), self._points), (tr("Difficulty"), self._difficulty)),
            controls.label(tr("Whoever fails the Will Power test gains the points."), "muted", wrap=True),
            buttons=[
                self.button(tr("Give them with no test"), self._give),
                self.button(tr("Test Will Power"), self._test, primary=True),
            ],
        )
        controls.take_typing(self._points)

    def _give(self) -> None:
        self._apply(None)

    def _test(self) -> None:
        self._apply(self._difficulty.value)

    def _apply(self, difficulty: int | None) -> None:
        points = numbers.parse_whole(self._points.text(), tr("Insanity Points"), 1, limits.SCORE)
        if not (chosen := self._people.chosen):
            raise UserError(tr("Tick at least one character."))

        def action(tx: Transaction) -> None:
            for who in chosen:
                if difficulty is None:
                    insanity.gain(tx, who, points)
                else:
                    insanity.resist(tx, who, points, difficulty)

        self.controller.apply(tr("Insanity"), action)
