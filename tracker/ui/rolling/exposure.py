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
        buttons = [
            self.button(tr_context("verb", "Expose"), self._expose),
            self.button(tr_context("verb", "Infect"), self._infect, primary=True),
        ]
        for button in buttons:
            controls.allow(
                button, "" if campaign.rules.diseases else tr("Add a disease under Rules > House Rules > Diseases.")
            )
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
                    tr_context("verb", "Expose"),
                    controls.row(self._difficulty, tr("Toughness to resist, then for its length"), None),
                ),
                (
                    tr_context("verb", "Infect"),
                    controls.row(self._days, tr_context("after a field", "days, with no tests"), None),
                ),
            ),
            buttons=buttons,
        )
        self._disease.currentIndexChanged.connect(self._describe)
        if campaign.rules.diseases:
            self._describe()

    def _describe(self) -> None:
        self._about.setText(" ".join(effects.disease(self._disease.value, self.controller.campaign.units))[:600])
        self._days.setPlaceholderText(self._disease.value.days)
        self._onset.setPlaceholderText(self._disease.value.incubation)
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
        onset = numbers.parse_whole(typed, tr("The onset"), 0, limits.DAYS) if typed else None

        def action(tx: Transaction) -> None:
            for who in disease.susceptible(tx.campaign, chosen, disease_id):
                give(tx, who, disease_id, how, secret, onset=onset, spreads=spreads)

        self.controller.apply(label, action)

    def _expose(self) -> None:
        self._each(tr_context("verb", "Expose"), disease.expose, self._difficulty.value)

    def _infect(self) -> None:
        self._each(tr_context("verb", "Infect"), disease.infect, numbers.parse_timer(self._days.text()))
