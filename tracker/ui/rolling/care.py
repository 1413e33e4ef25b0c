"""Standing care: who tends whom, and what it would add."""

from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.character import Character
from tracker.rules.health import care
from tracker.rules.secrets import View
from tracker.text.health import sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.rolling.common import People
from tracker.ui.rolling.healer_field import HealerField
from tracker.ui.widgets import controls

_MOST_LINES = 6


class CareDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Standing care"), 580)
        campaign = controller.campaign
        patient = campaign.character(controller.who)
        self._group = campaign.group(patient.group)
        members = campaign.members(self._group)
        self._people = People(
            members,
            (character.id for character in controller.selection),
            party=(member.id for member in members),
            whole=tr("Whole party") if self._group is campaign.groups[0] else tr("Whole group"),
        )
        self._healer = HealerField()
        choices = sickroom.healer_choices(campaign, self._group.id)
        others = care.offered(campaign, self._group.id, patient.id if len(controller.selection) == 1 else 0)
        self._healer.offer(choices, care.active(campaign, patient) or care.first_choice(others))
        self._preview = controls.paragraph(min(len(members), _MOST_LINES) + 1)
        controls.restyle(self._preview, "ink", "text")
        self._stop, self._tend = (
            self.button(tr("Stop care"), self._end),
            self.button(tr_context("verb", "Tend"), self._begin, primary=True),
        )
        self.lay_out(
            fields((tr("Patients"), self._people), (tr("Tended by"), self._healer)),
            self._preview,
            controls.label(f"{sickroom.CARE_RULE} {sickroom.CARE_SUPPOSES}", "muted", wrap=True),
            buttons=[self._stop, self._tend],
        )
        self._people.changed.connect(self._refresh)
        self._healer.changed.connect(self._refresh)
        self._refresh()

    @property
    def _patients(self) -> list[Character]:
        return [self.controller.campaign.character(who) for who in self._people.chosen]

    def _refresh(self) -> None:
        controls.allow(self._stop, "" if any(each.carer for each in self._patients) else tr("Nobody ticked is tended."))
        try:
            healer = self._healer.healer
        except UserError as error:
            self._preview.setText(error.problem)
            return
        view, patients = self.controller.view, sorted(self._patients, key=care.is_patient, reverse=True)[:_MOST_LINES]
        if view.gm:
            # The healer may be given care too, and that changes the others' odds.
            view = View(care.if_assigned(view.campaign, self._people.chosen, healer))
        self._preview.setText("\n".join(sickroom.care_preview(view, patient, healer) for patient in patients))

    def _begin(self) -> None:
        self.controller.apply(tr("Standing care"), care.assign_all, self._people.chosen, self._healer.healer)

    def _end(self) -> None:
        self.controller.apply(tr("Stop care"), care.stop, [each.id for each in self._patients if each.carer])
