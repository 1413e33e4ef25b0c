"""The offer of the skills that an older campaign lacks."""

from PySide6.QtWidgets import QWidget

from tracker import starter
from tracker.language import tr
from tracker.rules import house_rules
from tracker.text import skill_words
from tracker.ui.binding.controller import Controller
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Button


class LackingSkills(QWidget):
    """Takes no room in a campaign that has every skill."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._text = controller, controls.label(ink="muted", wrap=True)
        self._checked: object = None
        add = controller.handler(tr("Add the missing skills"), house_rules.add_lacking_skills, starter.rules())
        button = Button(
            tr("Add the missing skills"), add, "compact", hint=tr("The campaign’s own skills stay as they are.")
        )
        self.setLayout(controls.row(self._text, button, grow=self._text))
        self.hide()

    def refresh(self) -> None:
        rules = self._controller.campaign.rules
        if rules.skills is not self._checked:
            self._checked = rules.skills
            self._text.setText(skill_words.lacking_skills(rules, starter.rules()))
            self.setVisible(bool(self._text.text()))
