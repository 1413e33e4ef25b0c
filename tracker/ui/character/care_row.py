"""Who tends the selected character, and what care would add."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context
from tracker.rules.health import care
from tracker.text.health import sickroom
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import reasons
from tracker.ui.roster import care_menu
from tracker.ui.widgets import controls


class CareRow(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._state, self._adds = controls.label(face="strong"), controls.label(ink="muted", wrap=True)
        self._state.setToolTip(controls.tip(sickroom.CARE_RULE))
        self._adds.setToolTip(controls.tip(sickroom.CARE_SUPPOSES))
        choose = controls.menu_button(tr_context("noun", "Care"), partial(care_menu.add_carers, controller), "compact")
        self.setLayout(controls.row(self._state, choose, self._adds, grow=self._adds))

    def refresh(self) -> None:
        view, patient = self._controller.view, self._controller.selected
        if not patient or reasons.why_not_living(self._controller) or not (care.is_patient(patient) or patient.carer):
            self.hide()
            return
        self._state.setText(sickroom.tended(view, patient) or tr("Not tended"))
        self._adds.setText(sickroom.what_care_adds(view, patient, care.likeliest(view.campaign, patient)))
        self.show()
