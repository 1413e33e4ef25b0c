"""Short distances to minutes and back, within a town or valley."""

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.distances import without_yards
from tracker.rules.travel import movement
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import Dialog, fields
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

MOST = limits.MILES * 1760


class LocalMovement(Dialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Local movement"))
        campaign = self._campaign = controller.campaign
        self._who = DropDown(
            tr("Who"),
            [(controller.group.label, campaign.members(controller.group)), *((c.name, (c,)) for c in campaign.living)],
        )
        self._hampered = controls.check(tr("Hampered: crowds, woods, caution"))
        self._yards, self._minutes = (
            controls.entry(campaign.units.yards_heading, "500", 110),
            controls.entry(tr("Minutes"), "", 110),
        )
        self._rate = controls.label(ink="muted")
        self._from_yards = True
        self.lay_out(
            fields(
                (tr("Who"), self._who),
                ("", self._hampered),
                (campaign.units.yards_heading, self._yards),
                (tr("Minutes"), self._minutes),
            ),
            self._rate,
            buttons=[],
        )
        self._who.activated.connect(self._update)
        self._hampered.toggled.connect(self._update)
        self._yards.textEdited.connect(self._typed)
        self._minutes.textEdited.connect(self._typed)
        controls.take_typing(self._yards)
        self._update()

    def _typed(self) -> None:
        self._from_yards = self.sender() is self._yards
        self._update()

    def _update(self) -> None:
        self.guard(self._convert)

    def _convert(self) -> None:
        given, wanted = (self._yards, self._minutes) if self._from_yards else (self._minutes, self._yards)
        rate = movement.local_rate(self._campaign.rules, self._who.value, self._hampered.isChecked())
        self._rate.setText(
            tr("{distance} a minute, at the lowest current M.", distance=self._campaign.units.yards(rate))
        )
        wanted.clear()
        if not rate:
            raise UserError(tr("Nobody gets anywhere at M 0."))
        if given.text().strip():
            typed = without_yards(given.text()) if self._from_yards else given.text()
            amount = numbers.parse(typed, given.accessibleName(), 0, MOST)
            wanted.setText(numbers.show(amount / rate if self._from_yards else amount * rate))
