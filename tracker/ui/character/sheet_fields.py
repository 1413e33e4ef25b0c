"""The fields of a sheet that characters and people at places have alike."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLineEdit

from tracker.input import completion, skill_lists
from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.model.character import Character
from tracker.model.effects import FULL_NAMES, SHORT_NAMES, STATS, Stat
from tracker.rules.characters import party, profile
from tracker.text import skill_words
from tracker.ui.binding import dialog
from tracker.ui.binding.form import Form, Write
from tracker.ui.character.list_field import ListField
from tracker.ui.widgets import controls, theme

_TITLES = SHORT_NAMES | {
    "wounds": FULL_NAMES["W"],
    "insanity": tr_context("Insanity Points, abbreviated", "IP"),
    "fate": tr("Fate"),
    "fortune": tr("Fortune"),
}


class SheetFields:
    """The owner lays out `race`, `career`, `profile` and `lists`. `shown` gives whose sheet it is."""

    def __init__(self, form: Form, shown: Callable[[], Character]) -> None:
        self.form, self._shown = form, shown
        controller = self.controller = form.controller
        self.race = form.text(
            tr_context("of a character", "Race"),
            lambda: stock.shown(self._character.race),
            lambda tx, value: party.edit(tx, self._character.id, race=stock.stored(value, self._character.race)),
            110,
            stored=lambda: self._character.race,
        )
        self.race.setToolTip(tr("{races} or your own", races=", ".join(map(stock.shown, profile.USUAL_MOVEMENT))))
        self.career = form.text(
            tr("Career"),
            lambda: self._character.career,
            lambda tx, value: party.edit(tx, self._character.id, career=value),
        )
        skills = self._list_field(
            ListField(
                tr("Skills"),
                tr("e.g. Heal, Perception +10"),
                lambda: completion.skill_names(controller.campaign, self._character.id),
            ),
            lambda: skill_words.write_skills(self._character.skills),
            lambda tx, text: party.edit(
                tx,
                self._character.id,
                skills=skill_lists.parse_skills(text, tx.rules, tx.character(self._character.id).skills),
            ),
            lambda: self._character.skills,
        )
        example = tr(
            "e.g. {talents}", talents=", ".join(map(stock.shown, (profile.LUCK, profile.RESISTANCE_TO_DISEASE)))
        )
        talents = self._list_field(
            ListField(tr("Talents"), example, lambda: completion.talent_names(controller.campaign, self._character.id)),
            lambda: skill_words.write_talents(self._character.talents),
            lambda tx, text: party.edit(
                tx,
                self._character.id,
                talents=skill_lists.parse_talents(text, tx.character(self._character.id).talents),
            ),
            lambda: self._character.talents,
        )
        self.lists = dialog.fields((tr("Skills"), skills), (tr("Talents"), talents))
        self.lists.setVerticalSpacing(theme.px(4))
        self.lists.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.profile = self._profile()

    @property
    def _character(self) -> Character:
        return self._shown()

    def _list_field(
        self, field: ListField, read: Callable[[], str], write: Write[str], stored: Callable[[], object]
    ) -> ListField:
        field.entered.connect(self.form.bind(field, read, write, stored).finish)
        return field

    def _stat_field(self, stat: Stat) -> QLineEdit:
        return self.form.whole(
            tr("Most Wounds") if stat == "W" else FULL_NAMES[stat],
            lambda: getattr(self._character.sheet, stat),
            lambda tx, value: party.edit_sheet(tx, self._character.id, **{stat: value}),
        )

    def _profile(self) -> QGridLayout:
        form, controller = self.form, self.controller
        fields: dict[str, QLineEdit] = {stat: self._stat_field(stat) for stat in STATS}
        fields["wounds"] = form.whole(
            tr("Wounds left"),
            lambda: profile.wounds(controller.campaign.rules, self._character)[0],
            lambda tx, wounds: party.correct_wounds(tx, self._character.id, wounds, discreet=controller.hiding),
        )
        fields["insanity"] = form.whole(
            tr("Insanity Points"),
            lambda: self._character.insanity,
            lambda tx, value: party.edit(tx, self._character.id, insanity=value),
        )
        fields["fate"] = form.whole(
            tr("Fate Points"),
            lambda: self._character.fate,
            lambda tx, value: party.edit(tx, self._character.id, fate=value),
        )
        fields["fortune"] = form.whole(
            tr("Fortune Points"),
            lambda: self._character.fortune,
            lambda tx, value: party.edit(tx, self._character.id, fortune=value),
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
