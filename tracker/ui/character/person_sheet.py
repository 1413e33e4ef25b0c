"""The sheet of a person at a place, edited in a dialog."""

from tracker.language import tr, tr_context
from tracker.model.character import Character
from tracker.rules.story import people
from tracker.text.health import characters
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.character.sheet_fields import SheetFields
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls


class PersonSheet(Editor):
    """Every key is applied at once."""

    def __init__(self, controller: Controller, who: int) -> None:
        super().__init__(controller, tr("Sheet"), 900)
        self._person, self._form = controller.campaign.character(who), Form(controller)
        self._form.subject = who
        sheet = SheetFields(self._form, self._shown)
        self._conditions = controls.label(ink="bad", wrap=True)
        identity = controls.row(tr_context("of a character", "Race"), sheet.race, tr("Career"), sheet.career)
        self.lay_out(identity, sheet.profile, sheet.lists, self._conditions, buttons=[self.undo_button])
        self.refresh()

    def _shown(self) -> Character:
        return self._person

    def refresh(self) -> None:
        super().refresh()
        person = next((each for each in self.controller.campaign.persons if each.id == self._person.id), None)
        if not person or not person.has_sheet:
            # Secrets have just been hidden, and the dialog is about to close.
            return
        self._person = person
        self.heading.setText(person.name)
        self._form.refresh()
        conditions = characters.conditions(self.controller.view, person)
        self._conditions.setText(" · ".join(conditions))
        self._conditions.setVisible(bool(conditions))


def show(controller: Controller, who: int) -> None:
    """Someone who has no sheet is given a plain one."""
    if controller.campaign.character(who).has_sheet or controller.perform(tr("Write a sheet"), people.give_sheet, who):
        PersonSheet(controller, who).open()
