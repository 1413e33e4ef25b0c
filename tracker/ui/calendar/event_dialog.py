"""Adding, editing or removing an event or deadline."""

from functools import partial

from msgspec.structs import replace

from tracker.drafts import Draft
from tracker.input import event_editing, when, when_forms, when_suggestions
from tracker.input.event_editing import Entered
from tracker.language import tr, tr_context
from tracker.model import limits, numbers, stock_encounters
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import calendar
from tracker.rules.characters.profile import DIFFICULTIES
from tracker.rules.map import places
from tracker.rules.map.places import Suggestion
from tracker.rules.story import events, scenes
from tracker.rules.story.scenes import Scene
from tracker.rules.transaction import Action, Transaction
from tracker.text.calendar import dates
from tracker.text.calendar.prepared import REPEAT_CHOICES
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog, fields
from tracker.ui.binding.place_field import MOST, PlaceSuggestions
from tracker.ui.calendar.scene_fields import SceneFields
from tracker.ui.commands import keys
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import DropDown

_DAYS = tr_context("after a field", "days")
_DEADLINE_HINT = tr("Warns you when the journey would miss it. With a place, it is met by being there by that date.")
# This key marks a draft that was typed while secrets were hidden. Its empty notes must not replace the event's own.
# The value is the place to reach as it was then shown, to tell whether the GM changed it.
_WITHOUT_NOTES = "without notes"  # not shown


def _difficulties(own: int) -> list[tuple[str, int]]:
    named = [(f"{name} ({numbers.signed(value)})", value) for name, value in DIFFICULTIES.items()]
    return named if own in DIFFICULTIES.values() else [*named, (numbers.signed(own), own)]


def _in_turn(tx: Transaction, *actions: Action) -> None:
    for action in actions:
        action(tx)


class EventDialog(ActionDialog):
    def __init__(
        self, controller: Controller, when_typed: str, event: Event | None = None, day: int | None = None
    ) -> None:
        """`day` is one on which the event begins or goes on, and picks the occurrence to tell, postpone or drop."""
        super().__init__(controller, tr("Edit event") if event else tr("Add event"), 520)
        campaign = controller.campaign
        self._old = old = event or Event(0, "")
        self._group, self._first_when = controller.group.id, when_typed
        # The players' view of an event has no notes or disease, and F9 may be pressed again while this is open.
        self._has_notes = not controller.hiding
        self._dated = old.day is not None or not (old.point or old.after)
        self._name = controls.entry(
            tr("Event"), old.label, placeholder=tr("An ambush, Schaffenfest, the ransom is due")
        )
        examples = when.examples(campaign.units)
        self._when = controls.entry(tr("When"), when_typed, placeholder=examples)
        self._when.setToolTip(controls.tip(examples))
        self._meaning = controls.paragraph(2)
        self._meaning.setAccessibleName(tr("What that means"))
        self._days = controls.entry(tr("Days it lasts"), str(old.days), 46)
        self._repeat = DropDown(
            tr_context("how often an event comes", "Repeats"),
            [(label, code) for code, label in REPEAT_CHOICES.items()],
            old.repeat,
        )
        self._every = controls.entry(tr("Days between"), str(old.every), 46)
        self._deadline = controls.check(tr("Deadline"), old.deadline, _DEADLINE_HINT)
        self._first_goal = places.label(campaign.gazetteer, old.point.place) if old.deadline and old.point else ""
        self._place = controls.entry(tr("Place to reach"), self._first_goal, 190, tr("A place to reach, if any"))
        self._notes = controls.notes(tr("Notes"), 66)
        self._notes.setPlaceholderText(tr("For you alone. They show in Now when it is due."))
        self._disease: DropDown[int] = DropDown(tr("Disease"))
        self._difficulty: DropDown[int] = DropDown(tr("Difficulty"))
        self._shared = controls.check(
            tr("Share with the players"), not old.private, tr("They see its name, and when it is due")
        )
        scene = scenes.around(campaign, event, day) if event else Scene(old, None, "happened")
        self._scene = SceneFields(self, scene, self._save_with)
        PlaceSuggestions(self._when, controller, split=when_suggestions.split, suggest=self._suggest)
        PlaceSuggestions(self._place, controller)
        self._fill_notes()
        self._arrange()
        for field in (self._when, self._every, self._place):
            field.textChanged.connect(self._follow)
        for box in (self._repeat, self._disease):
            box.currentIndexChanged.connect(self._follow)
        self._deadline.toggled.connect(self._follow)
        self._follow()
        self._name.setFocus()

    def _arrange(self) -> None:
        self._gap = controls.boxed(controls.row(self._every, _DAYS))
        repeats = controls.boxed(controls.row(self._repeat, self._gap, None))
        lasts = controls.boxed(controls.row(self._days, _DAYS, 12, self._deadline, self._place, None))
        exposure = controls.boxed(controls.row(self._disease, self._difficulty, None))
        self._dated_rows = repeats, lasts
        self._form = fields(
            (tr("Event"), self._name),
            (tr("When"), self._when),
            ("", self._meaning),
            (tr_context("how often an event comes", "Repeats"), repeats),
            (tr_context("how long an event goes on", "Lasts"), lasts),
            (tr("Notes"), self._notes),
            (tr("Exposes to"), exposure),
            ("", self._shared),
            (tr("Scene"), self._scene),
        )
        remove = [self.button(tr("Remove"), self._remove)] if self._old.id else []
        save = self.button(tr("Save") if self._old.id else tr("Add"), self._save, primary=True)
        self.lay_out(self._form, buttons=[*remove, save])
        for row in (self._notes, exposure):
            self._form.setRowVisible(row, self._has_notes)
        self._form.setRowVisible(self._scene, self._has_notes and bool(self._old.id))

    def _fill_notes(self) -> None:
        old, diseases = self._old, self.controller.campaign.rules.diseases
        self._notes.setPlainText(old.notes)
        self._scene.reset()
        self._disease.offer(
            [(tr("No disease"), 0), *((disease.label, disease.id) for disease in diseases)], old.disease
        )
        self._difficulty.offer(_difficulties(old.difficulty), old.difficulty)

    def draft_subject(self) -> str:
        return str(self._old.id)

    def draft(self) -> Draft | None:
        typed = super().draft()
        return typed if typed is None or self._has_notes else {**typed, _WITHOUT_NOTES: self._first_goal}

    def restore_draft(self, draft: Draft) -> None:
        super().restore_draft(draft)
        if not self._old.id and self._first_when != dates.plain(self.controller.campaign.day):
            # The GM has just clicked a spot or a day, which takes priority over the draft's When.
            self._when.setText(self._first_when)
        if _WITHOUT_NOTES in draft:
            self._fill_notes()
            if self._place.text() == draft[_WITHOUT_NOTES]:
                self._place.setText(self._first_goal)

    def _suggest(self, text: str) -> list[Suggestion]:
        return when_suggestions.suggest(self.controller.campaign, text, self._old.id, MOST)

    def _new_when(self) -> str | None:
        """None while an event's When is untouched, since the text gives its spot only roughly."""
        return None if self._old.id and self._when.text() == self._first_when else self._when.text()

    def _timing(self) -> Entered:
        """What decides when it happens. It raises a UserError for what cannot be read."""
        typed, old = self._new_when(), self._old
        campaign = self.controller.campaign
        self._dated = old.day is not None if typed is None else event_editing.is_date(campaign, self._group, typed)
        repeat = self._repeat.value if self._dated else "once"
        every = (
            numbers.parse_days(self._every.text(), tr("The days between"), 1, limits.DAYS) if repeat == "days" else 1
        )
        deadline = self._dated and self._deadline.isChecked()
        event = replace(old, name=tr("Unnamed"), repeat=repeat, every=every, deadline=deadline)
        return Entered(event, old, typed, self._place.text())

    def _follow(self) -> None:
        try:
            text, ink = event_editing.meaning(self.controller.campaign, self._group, self._timing()), "accent"
        except UserError as error:
            text, ink = error.problem, "muted"
        self._meaning.setText(text)
        controls.restyle(self._meaning, "ink", ink)
        for row in self._dated_rows:
            self._form.setRowVisible(row, self._dated)
        if when_forms.period(self._when.text()):
            # The When itself says how the event repeats.
            self._form.setRowVisible(self._dated_rows[0], False)
        self._gap.setVisible(self._repeat.value == "days")
        self._place.setVisible(self._deadline.isChecked())
        self._difficulty.setVisible(bool(self._disease.value))
        if self.isVisible() and (layout := self.layout()):
            layout.activate()
            self.resize(self.width(), self.heightForWidth(self.width()))

    def _save_with(self, label: str, action: Action) -> None:
        self.finish(partial(self._save, label, action))

    def _save(self, label: str = "", *also: Action) -> None:
        controller, entered = self.controller, self._timing()
        # Tried first on what is shown, so that a refusal cannot name a place that is hidden.
        event_editing.meaning(controller.campaign, self._group, entered)
        disease = self._disease.value
        event = replace(
            entered.event,
            name=stock_encounters.stored(self._name.text()),
            days=numbers.parse_days(self._days.text(), tr("The days it lasts"), 1, calendar.YEAR) if self._dated else 1,
            private=not self._shared.isChecked(),
            notes=self._notes.toPlainText(),
            disease=disease,
            difficulty=self._difficulty.value if disease else 0,
        )
        label = label or (tr("Edit event") if event.id else tr("Add event"))
        # The scene comes first, as an edit may move the day by which it is known.
        save = partial(event_editing.save, group_id=self._group, entered=entered._replace(event=event))
        controller.apply(label, _in_turn, *self._scene.changes(), *also, save)
        if event.private and controller.hiding:
            controller.said.emit(tr("Saved. It will show when secrets do ({key}).", key=keys.name(keys.HIDE_SECRETS)))

    def _remove(self) -> None:
        self.controller.apply(tr("Remove event"), events.remove_event, self._old.id)
