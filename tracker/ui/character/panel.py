"""The selected character's whole sheet, edited in place."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from tracker.model.character import Character
from tracker.model.effects import FULL_NAMES, STATS
from tracker.rules import party, profile
from tracker.text import effects
from tracker.ui import commands, reasons
from tracker.ui.character.conditions import Conditions
from tracker.ui.character.survival import SurvivalChart
from tracker.ui.controller import Controller
from tracker.ui.form import attributes
from tracker.ui.panel import Panel
from tracker.ui.roster import actions
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import row

NOBODY = Character(0, "Nobody")


class CharacterPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        form = self.form
        self._field = attributes(lambda: self._character, lambda t, **change: party.edit(t, controller.who, **change))
        race = form.text("Race", *self._field("race"), 110)
        race.setToolTip(f"{', '.join(profile.USUAL_MOVEMENT)} or your own")
        self._flying = form.whole("Flying Movement", *self._field("flying"))
        self._flying.setToolTip("Flying Movement")
        self._notes = controls.notes("Notes", 74)
        self._notes.setPlaceholderText("Your notes. Players never see them.")
        form.bind(self._notes, *self._field("notes"))
        self._conditions, self._chart = Conditions(controller), SurvivalChart(controller)
        travels = form.choice(
            "Way of travelling",
            lambda: actions.ways_of_travelling(controller.campaign.rules),
            lambda: (self._character.travels, self._character.mount),
            lambda tx, way: party.set_travelling(tx, controller.who, *way),
        )
        skills = form.text(
            "Skills",
            lambda: effects.write_skills(self._character.skills),
            lambda tx, text: party.edit(tx, controller.who, skills=effects.parse_skills(text, tx.rules)),
            placeholder="e.g. Heal, Perception +10",
        )
        talents = form.text(
            "Talents",
            lambda: ", ".join(self._character.talents),
            lambda tx, text: party.edit(tx, controller.who, talents=effects.parse_talents(text)),
            placeholder=f"e.g. {profile.LUCK}, {profile.RESISTANCE_TO_DISEASE}",
        )
        fortune = "When the tracker rolls, a failed test against an open illness is rerolled while Fortune lasts."
        name, career = form.text("Name", *self._field("name")), form.text("Career", *self._field("career"))
        content = controls.column(
            row("Name", name, "Race", race, "Career", career),
            self._profile(),
            row("Skills", skills, "Talents", talents),
            row(
                form.check("Player character", *self._field("player")),
                form.check("With the party", *self._field("with_party")),
                form.check("Spends Fortune on disease", *self._field("spends_fortune"), fortune),
                None, "Travels", travels, self._flying, spacing=14,
            ),
            self._conditions, self._chart, self._notes, None, margins=(0, 0, 6, 0),
        )  # fmt: skip
        self._body = controls.scrolled(content)
        add = controls.Button("Add character", partial(commands.add_character, controller), "primary")
        self._empty = controls.boxed(controls.column("There is no character to show.", row(add, None), None))
        self.setLayout(controls.column(self._body, self._empty))

    @property
    def _character(self) -> Character:
        return self.controller.selected or NOBODY

    def _profile(self) -> QGridLayout:
        form, controller = self.form, self.controller
        sheet = attributes(
            lambda: self._character.sheet, lambda t, **change: party.edit_sheet(t, controller.who, **change)
        )
        fields: dict[str, QLineEdit] = {
            stat: form.whole("Most Wounds" if stat == "W" else FULL_NAMES[stat], *sheet(stat)) for stat in STATS
        }
        fields["Wounds"] = form.whole(
            "Wounds left",
            lambda: profile.wounds(controller.campaign.rules, self._character)[0],
            lambda tx, wounds: party.correct_wounds(tx, controller.who, wounds),
        )
        fields["IP"] = form.whole("Insanity Points", *self._field("insanity"))
        fields["Fate"] = form.whole("Fate Points", *self._field("fate"))
        fields["Fortune"] = form.whole("Fortune Points", *self._field("fortune"))
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(2)
        column = 0
        for title, field in fields.items():
            if title in ("A", "Wounds"):
                grid.setColumnStretch(column, 1)
                column += 1
            field.setToolTip(field.accessibleName())
            grid.addWidget(controls.label(title, "muted", "small"), 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(field, 1, column)
            column += 1
        return grid

    def refresh(self) -> None:
        self._body.setVisible(bool(self.controller.selected))
        self._empty.setVisible(not self.controller.selected)
        self.form.refresh()
        self._flying.setVisible(self._character.travels == "flying")
        controls.allow(self._notes, reasons.why_hidden(self.controller))
        self._conditions.refresh()
        self._chart.refresh()
