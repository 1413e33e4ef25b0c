"""Falls, jumps and leaps, with the odds shown before any die is rolled."""

from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.model.character import Character
from tracker.model.distances import read_yards
from tracker.rules.characters import profile
from tracker.rules.health import falls
from tracker.rules.health.falls import Drop, Leap
from tracker.text.health import fall_odds
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.rolling import common
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

KINDS = (
    (tr("Falls: pushed or slipped"), "fall"),
    (tr("Jumps down, in control"), "jump"),
    (tr("Leaps a gap, with a run-up"), "running"),
    (tr("Leaps a gap, from standing"), "standing"),
)


class FallDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Fall, jump or leap"), 520)
        self._who, self._kind = common.one_of_the_living(controller, tr("Who")), DropDown(tr("What happens"), KINDS)
        units = controller.campaign.units
        self._yards = controls.entry(units.pick(tr("Yards down"), tr("Metres down")), "3", 60)
        self._gap = controls.entry(units.pick(tr("Yards across"), tr("Metres across")), "4", 60)
        gap = controls.label(tr_context("the width of a leap", "Gap"), "muted")
        self._across = controls.boxed(controls.row(14, gap, self._gap, units.yards_suffix))
        self._acrobat = controls.check(tr("Use {skill}", skill=stock.shown(falls.ACROBAT)))
        self._chance, self._detail = controls.label(face="name"), controls.paragraph(4)
        height = controls.row(self._yards, units.yards_suffix, self._across, None)
        self.lay_out(
            fields(
                (tr("Who"), self._who),
                (tr_context("the kind of fall", "What"), self._kind),
                (tr_context("the height of a fall", "Drop"), height),
                ("", self._acrobat),
            ),
            controls.rule(),
            self._chance,
            self._detail,
            buttons=[self.button(tr_context("verb", "Roll"), self._resolve, primary=True)],
        )
        for signal in (self._who.activated, self._kind.activated, self._yards.textEdited, self._gap.textEdited):
            signal.connect(self._refresh)
        self._acrobat.clicked.connect(self._refresh)
        controls.take_typing(self._yards)
        self._refresh()

    @property
    def _character(self) -> Character:
        return self.controller.campaign.character(self._who.value)

    def _drop(self) -> Drop:
        kind, leap = self._kind.value, None
        if kind in ("running", "standing"):
            leap = Leap(read_yards(self._gap.text(), tr("The gap")), kind == "running")
        yards = read_yards(self._yards.text(), tr("The drop"), zero=bool(leap))
        return Drop(yards, kind == "jump", leap, self._acrobat.isEnabled() and self._acrobat.isChecked())

    def _refresh(self) -> None:
        character, kind = self._character, self._kind.value
        self._across.setVisible(kind in ("running", "standing"))
        trained = profile.can_try(self.controller.campaign.rules, character, falls.ACROBAT)
        untrained = "" if trained else tr("{who} does not have this skill.", who=character.name)
        controls.allow(self._acrobat, tr("It is no help in a fall.") if kind == "fall" else untrained)
        self._chance.clear()
        self._detail.clear()
        self.guard(self._show_odds)

    def _show_odds(self) -> None:
        headline, *details = fall_odds.describe(self.controller.campaign, self._character, self._drop())
        self._chance.setText(headline)
        self._detail.setText("\n".join(details))

    def _resolve(self) -> None:
        drop = self._drop()
        label = (
            tr_context("noun", "Leap")
            if drop.leap
            else tr_context("noun", "Jump")
            if drop.jump
            else tr_context("noun", "Fall")
        )
        self.controller.apply(label, falls.resolve, self._who.value, drop)
