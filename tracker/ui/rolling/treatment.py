"""Heal tests, for an illness or for Wounds, and cures by magic."""

from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.character import Illness
from tracker.model.effects import FULL_NAMES
from tracker.rules.characters import profile, roster
from tracker.rules.health import disease, healing
from tracker.text import figures
from tracker.text.health import characters, sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.commands import reasons
from tracker.ui.rolling import common
from tracker.ui.rolling.care import CareDialog
from tracker.ui.rolling.healer_field import HealerField
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown


class TreatmentDialog(ActionDialog):
    def __init__(self, controller: Controller, illness_id: int | None = None) -> None:
        super().__init__(controller, tr("Heal or cure"), 580)
        self._patient = common.one_of_the_living(controller, tr("Patient"))
        self._ailment: DropDown[Illness | None] = DropDown(tr("Ailment"))
        self._healer, self._difficulty = HealerField(), common.difficulty()
        self._poultice = controls.check(tr("With a healing poultice"))
        self._draught = self.button(tr("Drink a draught"), self._drink)
        self._preview = controls.label(wrap=True)
        self._preview.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self._cure, self._test = (
            self.button(tr("Cure by magic"), self._magic),
            self.button(tr("Test Heal"), self._heal, primary=True),
        )
        self.lay_out(
            fields(
                (tr("Patient"), self._patient),
                (tr_context("the ailment to treat", "For"), self._ailment),
                (tr("Healer"), self._healer),
                (tr("Difficulty"), controls.row(self._difficulty, self._poultice, None)),
            ),
            self._preview,
            buttons=[self.button(tr("Standing care…"), self._arrange_care), self._draught, self._cure, self._test],
        )
        self._patient.activated.connect(self._offer_ailments)
        for choice in (self._ailment, self._difficulty):
            choice.activated.connect(self._refresh)
        self._healer.changed.connect(self._refresh)
        self._poultice.clicked.connect(self._refresh)
        self._list_ailments(illness_id)

    def _offer_ailments(self) -> None:
        self._list_ailments(None)

    def _list_ailments(self, illness_id: int | None) -> None:
        """Starts on the one asked for, which is 0 for Wounds, or else the first that can be treated."""
        campaign = self.controller.campaign
        patient = campaign.character(self._patient.value)
        options: list[tuple[str, Illness | None]] = [
            (characters.illness(self.controller.view, i), i) for i in patient.illnesses
        ]
        wounds, most = profile.wounds(campaign.rules, patient)
        parts = (
            FULL_NAMES["W"],
            f"{wounds}/{most}",
            sickroom.wounded(campaign.rules, patient),
            *sickroom.untreated(patient),
        )
        options.append((" · ".join(filter(None, parts)), None))
        ranked = sorted(
            (ailment for _, ailment in options),
            key=lambda a: ((a.id if a else 0) != illness_id, bool(self._why_not(a))),
        )
        self._ailment.offer(options, ranked[0])
        near = {patient.group, *(group.id for group in roster.beside(campaign, campaign.group(patient.group)))}
        healers = (character for character in healing.healers(campaign) if character.group in near)
        self._healer.offer(sickroom.labelled(campaign, healers))
        self._refresh()

    def _why_not(self, illness: Illness | None) -> str:
        campaign = self.controller.campaign
        if illness:
            return disease.why_not_treatable(campaign, illness)
        return healing.why_not_tend(campaign.character(self._patient.value))

    def _refresh(self) -> None:
        campaign, illness = self.controller.campaign, self._ailment.value
        patient, why_not = campaign.character(self._patient.value), self._why_not(illness)
        resists = bool(illness and disease.definition(campaign, illness).resists_cure)
        controls.allow(self._test, why_not)
        draught = tr("With no test, 4 Wounds for the lightly wounded, and an end to all that lasts until treated.")
        controls.allow(self._draught, healing.why_no_draught(campaign.rules, patient), draught)
        heavy = healing.severity(campaign.rules, patient) == "heavy"
        controls.allow(
            self._poultice, "" if heavy else tr("It helps only the heavily wounded."), tr("A pass restores 1d10.")
        )
        self._cure.setText(tr("Cure anyway") if resists else tr("Cure by magic"))
        self._cure.setVisible(bool(illness))
        for control in (self._draught, self._poultice):
            control.setVisible(not illness)
        try:
            preview = why_not or self._prospect()
        except UserError as error:
            preview = error.problem
        self._preview.setText("\n".join([preview, *([reasons.RESISTS] if resists else [])]))

    def _prospect(self) -> str:
        campaign, healer = self.controller.campaign, self._healer.healer
        patient, target = (
            campaign.character(self._patient.value),
            healing.heal_target(campaign, healer, self._difficulty.value),
        )
        needs = tr("Needs {target} or less: {working}.", target=target.value, working=figures.target(target))
        if self._ailment.value:
            return "\n".join((needs, tr("Success takes a day off.")))
        restores = sickroom.what_a_pass_restores(campaign, patient, healer, self._poultice.isChecked())
        return "\n".join((needs, restores, sickroom.tests_left(patient)))

    def _heal(self) -> None:
        who, healer, difficulty = self._patient.value, self._healer.healer, self._difficulty.value
        if illness := self._ailment.value:
            self.controller.apply(tr("Heal test"), disease.treat, who, illness.id, healer, difficulty)
        else:
            self.controller.apply(tr("Heal test"), healing.tend, who, healer, difficulty, self._poultice.isChecked())

    def _drink(self) -> None:
        self.controller.apply(tr("Healing draught"), healing.drink_draught, self._patient.value)

    def _arrange_care(self) -> None:
        if self._patient.value != self.controller.who:
            self.controller.select(self._patient.value)
        # Hidden first, so that two dialogs never compete for the keyboard.
        self.hide()
        CareDialog(self.controller).open()

    def _magic(self) -> None:
        if illness := self._ailment.value:
            self.controller.apply(tr_context("verb", "Cure"), disease.cure, self._patient.value, illness.id)
