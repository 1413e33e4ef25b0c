"""Exposing characters to a disease, or infecting them outright."""

from typing import Protocol, TypeVar

from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.rules.health import disease
from tracker.rules.transaction import Transaction
from tracker.text.health import effects, sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.commands import reasons
from tracker.ui.rolling import common
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

How_contra = TypeVar("How_contra", contravariant=True)
How = TypeVar("How")


class _Giving(Protocol[How_contra]):
    """`disease.expose` or `disease.infect`."""

    def __call__(
        self,
        tx: Transaction,
        who: int,
        disease_id: int,
        how: How_contra,
        secret: bool,
        /,
        *,
        onset: int | None,
        spreads: bool,
    ) -> None: ...


class ExposureDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Infect or expose"), 560)
        campaign = controller.campaign
        self._disease = DropDown(tr("Disease"), ((known.label, known) for known in campaign.rules.diseases))
        self._about = controls.paragraph(4)
        self._people = common.selected_people(controller)
        self._secret = controls.check(tr("In secret: the players are not told"))
        self._difficulty, self._days = common.difficulty(), controls.entry(tr("Days"), width=76)
        self._onset, self._spreads = (
            controls.entry(tr_context("of symptoms", "Onset"), width=76),
            controls.check(tr("Spreads to the rest of the group")),
        )
        self._resisting = controls.check(tr("Roll Toughness to resist it"))
        self._act = self.button("", self._give, primary=True)
        why_not = "" if campaign.rules.diseases else tr("Add a disease under Rules > House Rules > Diseases.")
        controls.allow(self._act, why_not)
        self.lay_out(
            fields(
                (tr("Disease"), self._disease),
                ("", self._about),
                (tr("Who"), self._people),
                ("", self._secret),
                ("", self._spreads),
                (
                    tr_context("of symptoms", "Onset"),
                    controls.row(self._onset, tr_context("after a field", "days before the symptoms show"), None),
                ),
                (
                    tr_context("how long an illness is", "Lasts"),
                    controls.row(self._days, tr_context("after a field", "days"), None),
                ),
                ("", controls.row(self._resisting, self._difficulty, None)),
            ),
            buttons=[self._act],
        )
        self._resisting.toggled.connect(self._follow_resisting)
        self._follow_resisting()
        self._disease.currentIndexChanged.connect(self._describe)
        if campaign.rules.diseases:
            self._describe()

    def _follow_resisting(self) -> None:
        resisting = self._resisting.isChecked()
        self._act.setText(tr_context("verb", "Expose") if resisting else tr_context("verb", "Infect"))
        controls.allow(self._days, tr("A second Toughness test sets its length.") if resisting else "")
        controls.allow(self._difficulty, "" if resisting else tr("With no roll to resist, nothing is tested."))

    def _describe(self) -> None:
        self._about.setText(" ".join(effects.disease(self._disease.value, self.controller.campaign.units))[:600])
        self._days.setPlaceholderText(numbers.show_dice(self._disease.value.days))
        self._onset.setPlaceholderText(numbers.show_dice(self._disease.value.incubation))
        always = self._disease.value.spreads
        if always or not self._spreads.isEnabled():
            self._spreads.setChecked(always)
        controls.allow(
            self._spreads, sickroom.ALWAYS_SPREADS if always else "", sickroom.spreading_rule(self._disease.value)
        )

    def _each(self, label: str, give: _Giving[How], how: How) -> None:
        chosen, disease_id, secret = self._people.chosen, self._disease.value.id, self._secret.isChecked()
        if not chosen:
            raise UserError(tr("Tick at least one character."))
        if self.controller.hiding and any(
            disease.has_in_secret(self.controller.document.campaign, w, disease_id) for w in chosen
        ):
            raise UserError(reasons.why_hiding(self.controller))

        typed, spreads = self._onset.text().strip(), self._spreads.isEnabled() and self._spreads.isChecked()
        onset = numbers.parse_days(typed, tr("The onset"), 0, limits.DAYS) if typed else None

        def action(tx: Transaction) -> None:
            for who in disease.susceptible(tx.campaign, chosen, disease_id):
                give(tx, who, disease_id, how, secret, onset=onset, spreads=spreads)

        self.controller.apply(label, action)

    def _give(self) -> None:
        if self._resisting.isChecked():
            self._each(tr_context("verb", "Expose"), disease.expose, self._difficulty.value)
        else:
            self._each(tr_context("verb", "Infect"), disease.infect, numbers.parse_timer(self._days.text()))
