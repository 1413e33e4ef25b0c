"""The field on the selected card that gives a condition or a task."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.language import tr, tr_context
from tracker.model.base import UserError, fold_typed
from tracker.model.definitions import Condition, Rules
from tracker.rules import house_rules
from tracker.rules.health import conditions
from tracker.rules.map.places import Suggestion
from tracker.rules.transaction import Transaction
from tracker.text.health import condition_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.field_drafts import text_of
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.commands import reasons
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

HEIGHT = 22
_HINT = tr(
    "Type a name and press Enter. A new one can have effects and a length:\n"
    "Sprained wrist: WS -10, until treated\n"
    "Studying at the Guild, 7 days"
)


def add_starter_conditions(controller: Controller) -> None:
    from tracker import starter

    controller.perform(tr("Add the starter conditions"), house_rules.add_lacking_conditions, starter.rules())


def _offered(controller: Controller) -> Sequence[Condition]:
    rules = controller.document.campaign.rules
    return house_rules.public_conditions(rules) if controller.hiding else rules.conditions


def _like(controller: Controller, text: str) -> list[Suggestion]:
    found = (each for each in _offered(controller) if fold_typed(text) and fold_typed(text) in fold_typed(each.label))
    ranked = sorted(found, key=lambda each: not fold_typed(each.label).startswith(fold_typed(text)))
    return [Suggestion(each.label, "condition", condition_words.lasts(each), 0) for each in ranked]


class ConditionSuggestions(PlaceSuggestions):
    """The campaign's conditions under a field, chosen with the same keys as places are."""

    title = tr("Suggested conditions")

    def __init__(self, edit: QLineEdit, controller: Controller) -> None:
        super().__init__(edit, controller, suggest=partial(_like, controller))


def _give(tx: Transaction, people: list[int], text: str, secret: bool, keep: bool) -> None:
    from tracker.input import typed_conditions

    condition = typed_conditions.read(tx.rules, text)
    if keep and not condition.id:
        house_rules.put_condition(tx, condition)
    for who in people:
        conditions.apply(tx, who, condition, secret)


class _Options(QWidget):
    def __init__(self, field: QLineEdit, ticked: Callable[[], None]) -> None:
        super().__init__()
        self._field = field
        self.secret = controls.check(tr_context("adjective", "Secret"), hint=tr("Keep it from the players"))
        self.keep = controls.check(tr_context("for next time", "Keep"), hint=tr("Add it to the campaign’s conditions."))
        for tick in (self.secret, self.keep):
            tick.clicked.connect(self._return_to_field)
            tick.toggled.connect(ticked)
        self.setLayout(controls.row(self.secret, self.keep, spacing=6))

    def _return_to_field(self) -> None:
        self._field.setFocus()


class ConditionField(QWidget):
    """It gives to everyone who is selected. Its ticks show only while something is typed."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._draft_name, self._slot = "", ""
        self._entry: QLineEdit = controls.entry(tr("Condition or task"), placeholder=tr("Add a condition or task"))
        self._entry.setProperty("kind", "compact")
        self._entry.setFixedHeight(theme.px(HEIGHT))
        self._entry.textChanged.connect(self._show_options)
        self._entry.textChanged.connect(self._keep_draft)
        ConditionSuggestions(self._entry, controller)
        self._options = OnDemand(partial(_Options, self._entry, self._keep_draft))
        hint = tr("Injuries, armour, drink and disorders, as new campaigns have them.")
        add = partial(add_starter_conditions, controller)
        self._starters = OnDemand(partial(Button, tr("Add the starter conditions"), add, "compact", hint=hint))
        self.setFixedHeight(theme.px(HEIGHT))
        self.setLayout(controls.row(self._entry, self._options, self._starters, spacing=6, grow=self._entry))

    @property
    def _rules(self) -> Rules:
        return self._controller.document.campaign.rules

    def refresh(self) -> None:
        """What was typed waits as a draft with its character, and is not there for the players to see."""
        controller = self._controller
        shown = controller.who, controller.hiding, reasons.why_not_living(controller)
        if shown != self._shown:
            self._shown, self._draft_name, self._slot = shown, "", ""
            self._entry.clear()
            self._restore_draft(f"condition {controller.who}")  # not shown
            controls.allow(self._entry, shown[2], _HINT)
        self._show_options()

    def _restore_draft(self, name: str) -> None:
        drafts = self._controller.document.drafts
        if not self._controller.hiding and (found := drafts.latest(name)):
            self._slot, draft = found
            self._entry.setText(draft.get("text", ""))
            self._options.content.secret.setChecked(draft.get("secret") == "1")
            self._options.content.keep.setChecked(draft.get("keep") == "1")
        self._draft_name = name

    def _keep_draft(self) -> None:
        if not self._draft_name:
            return
        drafts, draft = self._controller.document.drafts, None
        if (text := self._entry.text()).strip():
            options = self._options.content
            draft = {"text": text, "secret": text_of(options.secret), "keep": text_of(options.keep)}
        self._slot = self._slot or drafts.free_slot(self._draft_name)
        drafts.keep(self._slot, draft)

    def _is_new(self) -> bool:
        from tracker.input import typed_conditions

        try:
            return not typed_conditions.read(self._rules, self._entry.text()).id
        except UserError:
            return True

    def _show_options(self) -> None:
        typed = bool(self._entry.text().strip())
        if typed:
            self._options.content.keep.setVisible(self._is_new())
        elif not self._options.isHidden():
            self._options.content.secret.setChecked(False)
            self._options.content.keep.setChecked(False)
        self._options.show_if(typed)
        self._starters.show_if(
            not typed and house_rules.never_had_starter_conditions(self._controller.document.campaign)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter comes here from the field and from its ticks."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._give()
        else:
            super().keyPressEvent(event)

    def _give(self) -> None:
        if not (text := self._entry.text().strip()):
            return
        options, people = self._options.content, [each.id for each in self._controller.selection if each.alive]
        secret, keep = options.secret.isChecked(), options.keep.isChecked()
        if self._controller.perform(tr("Add a condition"), _give, people, text, secret, keep):
            self._entry.clear()
