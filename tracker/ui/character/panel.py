"""The selected character's whole sheet, edited in place."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit

from tracker.input import completion, skill_lists
from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.model.character import Character
from tracker.model.effects import FULL_NAMES, SHORT_NAMES, STATS, Stat
from tracker.rules.characters import party, profile, roster
from tracker.text import skill_words
from tracker.ui.binding import dialog
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Write
from tracker.ui.binding.panel import Panel
from tracker.ui.binding.targets import Field, mark
from tracker.ui.character.care_row import CareRow
from tracker.ui.character.conditions import ConditionList
from tracker.ui.character.list_field import ListField
from tracker.ui.character.survival import SurvivalChart
from tracker.ui.commands import party_commands, reasons
from tracker.ui.house_rules.lacking_skills import LackingSkills
from tracker.ui.roster import actions
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import row

NOBODY = Character(0, "")
_TITLES = SHORT_NAMES | {
    "wounds": FULL_NAMES["W"],
    "insanity": tr_context("Insanity Points, abbreviated", "IP"),
    "fate": tr("Fate"),
    "fortune": tr("Fortune"),
}


class CharacterPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        race = form.text(
            tr_context("of a character", "Race"),
            lambda: stock.shown(self._character.race),
            lambda tx, value: party.edit(tx, controller.who, race=stock.stored(value, self._character.race)),
            110,
            stored=lambda: self._character.race,
        )
        race.setToolTip(tr("{races} or your own", races=", ".join(map(stock.shown, profile.USUAL_MOVEMENT))))
        self._flying = form.whole(
            tr("Flying Movement"),
            lambda: self._character.flying,
            lambda tx, value: party.edit(tx, controller.who, flying=value),
        )
        self._flying.setToolTip(tr("Flying Movement"))
        self._notes = controls.notes(tr("Notes"), 74)
        self._notes.setPlaceholderText(tr("Your notes. Players never see them."))
        form.bind(
            self._notes, lambda: self._character.notes, lambda tx, value: party.edit(tx, controller.who, notes=value)
        )
        self._conditions, self._chart = ConditionList(controller), SurvivalChart(controller)
        travels = form.choice(
            tr("Way of travelling"),
            lambda: actions.ways_of_travelling(controller.campaign, self._character),
            lambda: actions.travelling(controller.campaign, self._character),
            lambda tx, way: party.set_travelling(tx, controller.who, *way),
        )
        skills = self._list_field(
            ListField(
                tr("Skills"),
                tr("e.g. Heal, Perception +10"),
                lambda: completion.skill_names(controller.campaign, controller.who),
            ),
            lambda: skill_words.write_skills(self._character.skills),
            lambda tx, text: party.edit(
                tx, controller.who, skills=skill_lists.parse_skills(text, tx.rules, tx.character(controller.who).skills)
            ),
            lambda: self._character.skills,
        )
        example = tr(
            "e.g. {talents}", talents=", ".join(map(stock.shown, (profile.LUCK, profile.RESISTANCE_TO_DISEASE)))
        )
        talents = self._list_field(
            ListField(tr("Talents"), example, lambda: completion.talent_names(controller.campaign, controller.who)),
            lambda: skill_words.write_talents(self._character.talents),
            lambda tx, text: party.edit(
                tx, controller.who, talents=skill_lists.parse_talents(text, tx.character(controller.who).talents)
            ),
            lambda: self._character.talents,
        )
        self._care, self._lacking = CareRow(controller), LackingSkills(controller)
        fortune = tr("When the tracker rolls, a failed test against an open illness is rerolled while Fortune lasts.")
        name = form.text(
            tr("Name"),
            lambda: self._character.name,
            lambda tx, value: roster.rename_character(tx, controller.who, value, discreet=controller.hiding),
        )
        mark(name, Field.CHARACTER_NAME)
        career = form.text(
            tr("Career"), lambda: self._character.career, lambda tx, value: party.edit(tx, controller.who, career=value)
        )
        player = form.check(
            tr("Player character"),
            lambda: self._character.player,
            lambda tx, value: party.edit(tx, controller.who, player=value, animal=False),
        )
        animal = form.check(
            tr("Animal"),
            lambda: self._character.animal,
            lambda tx, value: party.edit(tx, controller.who, animal=value),
            tr("It eats no rations, is not part of “the whole party”, and can be ridden."),
        )
        self._secret = form.check(
            tr_context("a character is", "Hidden"),
            lambda: self._character.secret,
            lambda tx, value: party.edit(tx, controller.who, secret=value),
            tr("The players do not know of them. Untick to reveal."),
        )
        with_party = form.check(
            tr("With the party"),
            lambda: self._character.group == controller.campaign.groups[0].id,
            lambda tx, value: (
                roster.return_to_party(tx, [controller.who]) if value else roster.leave_behind(tx, [controller.who])
            ),
        )
        spends = form.check(
            tr("Spends Fortune on disease"),
            lambda: self._character.spends_fortune,
            lambda tx, value: party.edit(tx, controller.who, spends_fortune=value),
            fortune,
        )
        lists = dialog.fields((tr("Skills"), skills), (tr("Talents"), talents))
        lists.setVerticalSpacing(theme.px(4))
        lists.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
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
        self._details = controls.boxed(controls.column(lists, self._lacking, ticks))
        identity = row(tr("Name"), name, tr_context("of a character", "Race"), race, tr("Career"), career)
        self._content = controls.column(
            identity, self._profile(), self._details,
            self._conditions, self._care, self._chart, self._notes, None, margins=(0, 0, 6, 0),
        )  # fmt: skip
        self._body = controls.scrolled(self._content)
        add = ActionButton(controller.actions[party_commands.add_character], tr("Add character"), "primary")
        self._why_empty = controls.label(ink="muted")
        self._empty = controls.boxed(controls.column(self._why_empty, row(add, None), None))
        self.setLayout(controls.column(self._body, self._empty))

    @property
    def _character(self) -> Character:
        return self.controller.selected or NOBODY

    def _list_field(
        self, field: ListField, read: Callable[[], str], write: Write[str], stored: Callable[[], object]
    ) -> ListField:
        field.entered.connect(self.form.bind(field, read, write, stored).finish)
        return field

    def _stat_field(self, stat: Stat) -> QLineEdit:
        return self.form.whole(
            tr("Most Wounds") if stat == "W" else FULL_NAMES[stat],
            lambda: getattr(self._character.sheet, stat),
            lambda tx, value: party.edit_sheet(tx, self.controller.who, **{stat: value}),
        )

    def _profile(self) -> QGridLayout:
        form, controller = self.form, self.controller
        fields: dict[str, QLineEdit] = {stat: self._stat_field(stat) for stat in STATS}
        fields["wounds"] = form.whole(
            tr("Wounds left"),
            lambda: profile.wounds(controller.campaign.rules, self._character)[0],
            lambda tx, wounds: party.correct_wounds(tx, controller.who, wounds, discreet=controller.hiding),
        )
        fields["insanity"] = form.whole(
            tr("Insanity Points"),
            lambda: self._character.insanity,
            lambda tx, value: party.edit(tx, controller.who, insanity=value),
        )
        fields["fate"] = form.whole(
            tr("Fate Points"),
            lambda: self._character.fate,
            lambda tx, value: party.edit(tx, controller.who, fate=value),
        )
        fields["fortune"] = form.whole(
            tr("Fortune Points"),
            lambda: self._character.fortune,
            lambda tx, value: party.edit(tx, controller.who, fortune=value),
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.px(4))
        grid.setVerticalSpacing(theme.px(2))
        column = 0
        for code, field in fields.items():
            if code in ("A", "wounds"):
                grid.setColumnStretch(column, 1)
                column += 1
            field.setToolTip(field.accessibleName())
            grid.addWidget(controls.label(_TITLES[code], "muted", "small"), 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(field, 1, column)
            column += 1
        return grid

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
        self._flying.setVisible(self._character.travels == "flying")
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
