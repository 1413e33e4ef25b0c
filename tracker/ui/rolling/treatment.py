"""Heal tests, for an illness or for Wounds, and cures by magic."""

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.character import Illness
from tracker.rules import profile, roster
from tracker.rules.health import disease, healing
from tracker.rules.health.healing import Healer
from tracker.text import characters, figures
from tracker.ui import reasons
from tracker.ui.controller import Controller
from tracker.ui.dialog import ActionDialog, fields
from tracker.ui.rolling import shared
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown


class TreatmentDialog(ActionDialog):
    def __init__(self, controller: Controller, case: int | None = None) -> None:
        super().__init__(controller, "Heal or cure", 500)
        self._patient = shared.one_of_the_living(controller, "Patient")
        self._ailment: DropDown[Illness | None] = DropDown("Ailment")
        self._healer: DropDown[int] = DropDown("Healer")
        self._skill, self._difficulty = controls.entry("Physician’s skill", "50", 50), shared.difficulty()
        self._outlook = controls.label(wrap=True)
        self._outlook.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self._cure, self._test = (
            self.button("Cure by magic", self._magic),
            self.button("Test Heal", self._heal, primary=True),
        )
        self.lay_out(
            fields(
                ("Patient", self._patient),
                ("For", self._ailment),
                ("Healer", controls.row(self._healer, self._skill, None)),
                ("Difficulty", self._difficulty),
            ),
            self._outlook,
            buttons=[self._cure, self._test],
        )
        self._patient.activated.connect(self._offer_ailments)
        for choice in (self._ailment, self._healer, self._difficulty):
            choice.activated.connect(self._refresh)
        self._skill.textEdited.connect(self._refresh)
        self._list_ailments(case)

    def _offer_ailments(self) -> None:
        self._list_ailments(None)

    def _list_ailments(self, case: int | None) -> None:
        """Starts on the one asked for, or else the first that can be treated."""
        campaign = self.controller.campaign
        patient = campaign.character(self._patient.value)
        options: list[tuple[str, Illness | None]] = [
            (characters.illness(self.controller.view, i), i) for i in patient.illnesses
        ]
        wounds, most = profile.wounds(campaign.rules, patient)
        options.append((f"Wounds · {wounds}/{most}", None))
        ranked = sorted(
            (ailment for _, ailment in options), key=lambda a: (not a or a.id != case, bool(self._why_not(a)))
        )
        self._ailment.offer(options, ranked[0])
        near = {patient.group, *(group.id for group in roster.beside(campaign, campaign.group(patient.group)))}
        healers = [(character.name, character.id) for character in healing.healers(campaign) if character.group in near]
        chosen = self._healer.value if self._healer.count() else None
        self._healer.offer([*healers, ("A hired physician, of skill", 0)], chosen)
        self._refresh()

    def _why_not(self, illness: Illness | None) -> str:
        campaign = self.controller.campaign
        if illness:
            return disease.why_not_treatable(campaign, illness)
        return healing.why_not_tend(campaign.character(self._patient.value))

    def _who_heals(self) -> Healer:
        who = self._healer.value
        return Healer(
            who, 0 if who else numbers.parse_whole(self._skill.text(), "The physician’s skill", 0, limits.SCORE)
        )

    def _refresh(self) -> None:
        campaign, illness = self.controller.campaign, self._ailment.value
        self._skill.setVisible(not self._healer.value)
        why_not = self._why_not(illness)
        resists = bool(illness and disease.definition(campaign, illness).resists_cure)
        controls.allow(self._test, why_not)
        controls.allow(self._cure, "" if illness else "Use + on the card to give back Wounds.")
        self._cure.setText("Cure anyway" if resists else "Cure by magic")
        try:
            target = healing.heal_target(campaign, self._who_heals(), self._difficulty.value)
            needs = f"Needs {target.value} or less: {figures.target(target)}."
            gain = (
                "Success takes a day off."
                if illness
                else "Success restores 1d10 Wounds, or 1 at three Wounds or fewer."
            )
            outlook = f"{needs}\n{gain}"
        except UserError as error:
            outlook = str(error)
        self._outlook.setText("\n".join([why_not or outlook, *([reasons.RESISTS] if resists else [])]))

    def _heal(self) -> None:
        who, healer, difficulty = self._patient.value, self._who_heals(), self._difficulty.value
        if illness := self._ailment.value:
            self.controller.apply("Heal test", disease.treat, who, illness.id, healer, difficulty)
        else:
            self.controller.apply("Heal test", healing.tend, who, healer, difficulty)

    def _magic(self) -> None:
        if illness := self._ailment.value:
            self.controller.apply("Cure", disease.cure, self._patient.value, illness.id)
