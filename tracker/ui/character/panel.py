"""The selected character's whole sheet, edited in place."""

from PySide6.QtWidgets import QSizePolicy

from tracker.language import tr, tr_context
from tracker.model.character import Character
from tracker.rules.characters import party, points, roster
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field, mark
from tracker.ui.character.care_row import CareRow
from tracker.ui.character.conditions import ConditionList
from tracker.ui.character.sheet_fields import SheetFields
from tracker.ui.character.survival import SurvivalChart
from tracker.ui.commands import party_commands, reasons
from tracker.ui.house_rules.lacking_skills import LackingSkills
from tracker.ui.roster import actions
from tracker.ui.widgets import controls
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import row

NOBODY = Character(0, "")


class CharacterPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        sheet = SheetFields(form, self._shown)
        self._flying = form.whole(
            tr("Flying Movement"),
            lambda: self._shown().flying,
            lambda tx, value: party.edit(tx, controller.who, flying=value),
        )
        self._flying.setToolTip(tr("Flying Movement"))
        self._notes = controls.notes(tr("Notes"), 74)
        self._notes.setPlaceholderText(tr("Your notes. Players never see them."))
        form.bind(
            self._notes, lambda: self._shown().notes, lambda tx, value: party.edit(tx, controller.who, notes=value)
        )
        self._conditions, self._chart = ConditionList(controller), SurvivalChart(controller)
        travels = form.choice(
            tr("Way of travelling"),
            lambda: actions.ways_of_travelling(controller.campaign, self._shown()),
            lambda: actions.travelling(controller.campaign, self._shown()),
            lambda tx, way: party.set_travelling(tx, controller.who, *way),
        )
        self._care, self._lacking = CareRow(controller), LackingSkills(controller)
        fortune = tr("When the tracker rolls, a failed test against an open illness is rerolled while Fortune lasts.")
        name = form.text(
            tr_context("of a character", "Name"),
            lambda: self._shown().name,
            lambda tx, value: roster.rename_character(tx, controller.who, value, discreet=controller.hiding),
        )
        mark(name, Field.CHARACTER_NAME)
        player = form.check(
            tr("Player character"),
            lambda: self._shown().player,
            lambda tx, value: party.edit(tx, controller.who, player=value, animal=False),
        )
        animal = form.check(
            tr("Animal"),
            lambda: self._shown().animal,
            lambda tx, value: party.edit(tx, controller.who, animal=value),
            tr("It eats no rations, is not part of “the whole party”, and can be ridden."),
        )
        self._secret = form.check(
            tr_context("a character is", "Hidden"),
            lambda: self._shown().secret,
            lambda tx, value: party.edit(tx, controller.who, secret=value),
            tr("The players do not know of them. Untick to reveal."),
        )
        with_party = form.check(
            tr("With the party"),
            lambda: self._shown().group == controller.campaign.groups[0].id,
            lambda tx, value: (
                roster.return_to_party(tx, [controller.who]) if value else roster.leave_behind(tx, [controller.who])
            ),
        )
        spends = form.check(
            tr("Spends Fortune on disease"),
            lambda: self._shown().spends_fortune,
            lambda tx, value: party.edit(tx, controller.who, spends_fortune=value),
            fortune,
        )
        ticks = row(
            player,
            animal,
            self._secret,
            with_party,
            spends,
            None,
            tr_context("before a way of travelling", "Travels"),
            travels,
            self._flying,
            spacing=14,
        )
        self._details = controls.boxed(controls.column(sheet.lists, self._lacking, ticks))
        experience = form.whole(
            tr("Experience"),
            lambda: self._shown().experience,
            lambda tx, value: party.edit(tx, controller.who, experience=value),
            high=points.MOST_EXPERIENCE,
            width=62,
        )
        experience.setToolTip(tr("Experience"))
        self._experience = controls.boxed(row(tr_context("experience, abbreviated", "XP"), experience))
        self._experience.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        identity = row(
            tr_context("of a character", "Name"),
            name,
            tr_context("of a character", "Race"),
            sheet.race,
            tr("Career"),
            sheet.career,
            self._experience,
        )
        self._content = controls.column(
            identity, sheet.profile, self._details,
            self._conditions, self._care, self._chart, self._notes, None, margins=(0, 0, 6, 0),
        )  # fmt: skip
        self._body = controls.scrolled(self._content)
        add = ActionButton(controller.actions[party_commands.add_character], tr("Add character"), "primary")
        self._why_empty = controls.label(ink="muted")
        self._empty = controls.boxed(controls.column(self._why_empty, row(add, None), None))
        self.setLayout(controls.column(self._body, self._empty))

    def _shown(self) -> Character:
        return self.controller.selected or NOBODY

    def refresh(self) -> None:
        selected = self.controller.selected
        shown = bool(selected and selected.group != roster.AWAY)
        self._body.setVisible(shown)
        self._empty.setVisible(not shown)
        self._why_empty.setText(
            tr("{who} is away.", who=selected.name) if selected else tr("There is no character to show.")
        )
        self._secret.setVisible(not reasons.why_not_secret_character(self.controller))
        self.form.subject = self.controller.who
        self.form.refresh()
        self._experience.setVisible(self._shown().player)
        self._flying.setVisible(self._shown().travels == "flying")
        controls.allow(self._notes, reasons.why_hiding(self.controller))
        self._conditions.refresh()
        self._chart.refresh()
        self._care.refresh()
        self._lacking.refresh()
        self._place_details()

    def _place_details(self) -> None:
        """While a life is in danger, the illnesses and the odds come before the skills, to be seen at a glance."""
        content = self._content
        before = self._conditions if self._chart.isHidden() else self._notes
        if content.indexOf(self._details) != content.indexOf(before) - 1:
            content.removeWidget(self._details)
            content.insertWidget(content.indexOf(before), self._details)
