"""What a fight cost everyone, in one grid."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from tracker.input import typed_conditions
from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import fold_typed
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Rules
from tracker.rules.characters import points, profile, roster
from tracker.rules.health import aftermath
from tracker.text.figures import shortened
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.binding.field_drafts import DRAFT_KEY
from tracker.ui.widgets import controls
from tracker.ui.widgets.field_grid import FieldGrid

_HEADINGS = {
    "wounds": tr("Wounds lost"),
    "critical": tr("Critical Hit"),
    "insanity": tr("Insanity"),
    "condition": tr("Condition"),
    "fortune": tr("Fortune spent"),
    "fate": tr("Fate spent"),
}
_HELP = tr(
    "A Critical Hit adds its own Insanity Point, and losing more Wounds than are left is one. "
    "A condition that is new lasts until treated. Tab moves along a row, and Down to the next."
)


def _count(field: QLineEdit) -> int:
    """Everything here is a loss, so a minus sign is allowed and changes nothing."""
    typed = field.text().strip().removeprefix("-").removeprefix("−")
    return numbers.parse_whole(typed, field.accessibleName(), 0, limits.SCORE) if typed else 0


class _Row:
    def __init__(self, campaign: Campaign, character: Character) -> None:
        self._who = character.id
        self.wounds, self._insanity, self._fortune, self._fate = (controls.entry("", width=62) for _ in range(4))
        self._critical, self._condition = controls.check(""), controls.entry("", width=170)
        self._known = [each.label for each in campaign.rules.conditions]
        suggestions = QCompleter(self._known, self._condition)
        suggestions.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        suggestions.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self._condition.setCompleter(suggestions)
        self._condition.setToolTip(controls.tip("\n".join(self._known)))
        self._condition.editingFinished.connect(self._complete_later_word)
        controls.allow(self._fortune, points.why_no_fortune(character))
        controls.allow(self._fate, points.why_no_fate(character))
        for entry, left in ((self._fortune, character.fortune), (self._fate, character.fate)):
            # Translators: in an empty field for points spent, how many the character has.
            entry.setPlaceholderText(tr("of {points}", points=left))
        self.wounds.setPlaceholderText(tr("of {points}", points=profile.wounds(campaign.rules, character)[0]))
        fields = self.wounds, self._critical, self._insanity, self._condition, self._fortune, self._fate
        for (code, heading), field in zip(_HEADINGS.items(), fields, strict=True):
            field.setAccessibleName(tr("{column}: {who}", column=heading, who=character.name))
            field.setProperty(DRAFT_KEY, f"{code}-{character.id}")
        self.cells: list[QWidget] = [controls.label(shortened(character.name, 24), face="strong"), *fields]

    def _complete_later_word(self) -> None:
        """`leg` is Disabled leg, as on a card. The completer knows only how names begin."""
        typed = fold_typed(self._condition.text().strip())
        if typed and typed not in map(fold_typed, self._known):
            found = (label for label in self._known if f" {typed}" in fold_typed(label))
            self._condition.setText(next(found, self._condition.text()))

    def toll(self, rules: Rules) -> aftermath.Toll:
        condition = self._condition.text().strip()
        return aftermath.Toll(
            self._who,
            _count(self.wounds),
            self._critical.isChecked(),
            _count(self._insanity),
            typed_conditions.read(rules, condition, new_until="treated") if condition else None,
            _count(self._fortune),
            _count(self._fate),
        )


class AftermathDialog(ActionDialog):
    """It lists everyone in the groups of the selected characters."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("After the fight"))
        campaign, groups = controller.campaign, {character.group for character in controller.selection}
        fighters = sorted((c for c in roster.present(campaign) if c.group in groups), key=lambda c: not c.player)
        self._groups, self._rows = sorted(groups), [_Row(campaign, character) for character in fighters]
        self.lay_out(
            FieldGrid(["", *_HEADINGS.values()], [row.cells for row in self._rows]),
            controls.label(_HELP, "muted", "small", wrap=True),
            buttons=[self.button(tr("Record"), self._record, primary=True)],
        )
        self._rows[0].wounds.setFocus()

    def draft_subject(self) -> str:
        return " ".join(map(str, self._groups))

    def _record(self) -> None:
        rules = self.controller.document.campaign.rules
        self.controller.apply(tr("After the fight"), aftermath.record, [row.toll(rules) for row in self._rows])
