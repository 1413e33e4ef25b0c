"""The sheet of a person at a place, edited in a dialog."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from tracker.language import tr, tr_context
from tracker.model.character import Character
from tracker.rules.story import people
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form, Rows
from tracker.ui.character.conditions import IllnessRow, ModifierRow
from tracker.ui.character.sheet_fields import SheetFields
from tracker.ui.house_rules.editor import Editor
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.fitted import FittedArea

# The height beyond which the illnesses and modifiers scroll.
_MOST_FOR_CONDITIONS = 260


class PersonSheet(Editor):
    """Every key is applied at once."""

    def __init__(self, controller: Controller, who: int) -> None:
        super().__init__(controller, tr("Sheet"), 900)
        self._person, self._form = controller.campaign.character(who), Form(controller)
        self._form.subject = who
        sheet = SheetFields(self._form, self._shown)
        self._illnesses = Rows(controller, partial(IllnessRow, who=who))
        self._modifiers = Rows(controller, partial(ModifierRow, who=who))
        self._conditions = FittedArea(controls.boxed(controls.column(self._illnesses, self._modifiers, spacing=5)))
        self._conditions.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._conditions.setMaximumHeight(theme.px(_MOST_FOR_CONDITIONS))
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
        self._illnesses.show_keys(illness.id for illness in person.illnesses)
        self._modifiers.show_keys(held.id for held in person.modifiers)
        self._conditions.setVisible(bool(person.illnesses or person.modifiers))


def show(controller: Controller, who: int) -> None:
    """Someone who has no sheet is given a plain one."""
    if controller.campaign.character(who).has_sheet or controller.perform(tr("Write a sheet"), people.give_sheet, who):
        PersonSheet(controller, who).open()
