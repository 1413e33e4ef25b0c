"""The selected character's whole sheet, edited in place."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from tracker.model.character import Character
from tracker.model.effects import FULL_NAMES, STATS
from tracker.rules import party, profile
from tracker.ui import commands, reasons
from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.controls import row
from tracker.ui.kit.form import attributes
from tracker.ui.kit.panel import Panel
from tracker.ui.party import actions
from tracker.ui.party.conditions import Conditions
from tracker.ui.party.survival import SurvivalChart
from tracker.words import effects

NOBODY = Character(0, "Nobody")


class SheetPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        form = self.form
        self._field = attributes(lambda: self._character, lambda t, **change: party.edit(t, desk.who, **change))
        race = form.text("Race", *self._field("race"), 110)
        race.setToolTip(f"{', '.join(profile.USUAL_MOVEMENT)} or your own")
        self._flying = form.whole("Flying Movement", *self._field("flying"))
        self._flying.setToolTip("Flying Movement")
        self._notes = controls.notes("Notes", 74)
        self._notes.setPlaceholderText("Your notes. Players never see them.")
        form.bind(self._notes, *self._field("notes"))
        self._conditions, self._chart = Conditions(desk), SurvivalChart(desk)
        travels = form.choice(
            "Way of travelling",
            lambda: actions.ways_of_travelling(desk.campaign.rules),
            lambda: (self._character.travels, self._character.mount),
            lambda table, way: party.set_travelling(table, desk.who, *way),
        )
        skills = form.text(
            "Skills",
            lambda: effects.write_skills(self._character.skills),
            lambda table, text: party.edit(table, desk.who, skills=effects.parse_skills(text, table.rules)),
            placeholder="e.g. Heal, Perception +10",
        )
        talents = form.text(
            "Talents",
            lambda: ", ".join(self._character.talents),
            lambda table, text: party.edit(table, desk.who, talents=effects.parse_talents(text)),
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
        add = controls.Button("Add character", partial(commands.add_character, desk), "primary")
        self._empty = controls.boxed(controls.column("There is no character to show.", row(add, None), None))
        self.setLayout(controls.column(self._body, self._empty))

    @property
    def _character(self) -> Character:
        return self.desk.selected or NOBODY

    def _profile(self) -> QGridLayout:
        form, desk = self.form, self.desk
        sheet = attributes(lambda: self._character.sheet, lambda t, **change: party.edit_sheet(t, desk.who, **change))
        fields: dict[str, QLineEdit] = {
            stat: form.whole("Most Wounds" if stat == "W" else FULL_NAMES[stat], *sheet(stat)) for stat in STATS
        }
        fields["Wounds"] = form.whole(
            "Wounds left",
            lambda: profile.wounds(desk.campaign.rules, self._character)[0],
            lambda table, wounds: party.correct_wounds(table, desk.who, wounds),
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

    def redraw(self) -> None:
        self._body.setVisible(bool(self.desk.selected))
        self._empty.setVisible(not self.desk.selected)
        self.form.refresh()
        self._flying.setVisible(self._character.travels == "flying")
        controls.allow(self._notes, reasons.why_hidden(self.desk))
        self._conditions.refresh()
        self._chart.refresh()
