"""The disease editor. An edit is a draft until saved, so that it can say first what it will do to the ill."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget

from tracker.drafts import Draft
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.base import UserError, free_name
from tracker.model.definitions import Disease
from tracker.rules import house_rules
from tracker.rules.actions import transact
from tracker.text import figures, rule_words
from tracker.text.health import effects
from tracker.ui.binding.controller import Controller
from tracker.ui.house_rules.disease_form import BLANK, DiseaseForm
from tracker.ui.house_rules.editor import Editor, ask_about_draft
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

MOST_SHOWN = 3000


class DiseasesDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Diseases"), 900)
        self._diseases: tuple[Disease, ...] = ()
        self._fault = ""
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Diseases"))
        self._list.setFixedWidth(theme.px(220))
        self._list.setSpacing(theme.px(2))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._new = Button(
            tr_context("button that adds a disease", "New"),
            partial(self._leave, partial(self._add, tr("New disease"), BLANK)),
        )
        self._copy = Button(tr_context("verb on a button", "Copy"), partial(self._leave, self._add_copy))
        self._remove = Button(tr_context("verb on a button", "Remove"), self._remove_current)
        self._form = DiseaseForm(controller.campaign.units)
        self._understood = controls.label(wrap=True)
        self._understood.setAccessibleName(tr("What it does"))
        self._effect = controls.label(ink="warn", wrap=True)
        self._effect.setAccessibleName(tr("What saving will change"))
        summary = controls.scrolled(controls.column(self._effect, self._understood, None, spacing=6))
        summary.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        summary.setAccessibleName(tr("Summary"))
        right = controls.column(self._form, controls.rule(), summary, grow=summary)
        left = controls.column(self._list, controls.row(self._new, self._copy, self._remove, spacing=6))
        self._save_button = Button(tr_context("verb on a button", "Save"), self._save, "primary")
        self.lay_out(
            controls.row(left, right, spacing=18),
            buttons=[self.undo_button, self._save_button],
        )
        self._form.edited.connect(self._review)
        # Queued, so that the list has finished with the click before it is put back or refilled.
        self._list.currentRowChanged.connect(self._picked, Qt.ConnectionType.QueuedConnection)
        self.fit(900, 620)
        self.refresh()

    def refresh(self) -> None:
        diseases = self.controller.document.campaign.rules.diseases
        if diseases != self._diseases:
            # Whatever is new or different comes into view: a disease just made, or one that Undo brought back.
            known, row = set(self._diseases), min(max(self._list.currentRow(), 0), len(diseases) - 1)
            self._diseases = diseases
            with QSignalBlocker(self._list):
                self._list.clear()
                self._list.addItems([disease.label for disease in diseases])
            self._show(next((d for d in diseases if d not in known), diseases[row] if diseases else BLANK))
        self._review()

    def _show(self, disease: Disease) -> None:
        self._form.load(disease)
        self._point_at_shown()
        self._review()

    def _point_at_shown(self) -> None:
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(self._diseases.index(self._form.saved) if self._diseases else -1)

    def _picked(self) -> None:
        row = self._list.currentRow()
        if row >= 0 and (wanted := self._diseases[row]) != self._form.saved:
            self._point_at_shown()
            self._leave(partial(self._show, wanted))

    def _review(self) -> None:
        """Say what the draft means, or what is wrong with it."""
        campaign, form = self.controller.document.campaign, self._form
        super().refresh()
        self._fault, effect = "", []
        try:
            draft = form.disease()
            if form.touched:
                after = transact(campaign, lambda tx: house_rules.put_disease(tx, draft)).campaign
                effect = rule_words.consequences(campaign, after)
            lasts = tr("{disease} lasts {days}.", disease=draft.label, days=rule_words.length(draft))
            lines = [lasts, *effects.disease(draft, campaign.units)]
            self._understood.setText(" ".join(lines)[:MOST_SHOWN] if self._diseases else tr("Choose New to make one."))
        except UserError as error:
            self._fault = error.problem
            self._understood.clear()
        self.complain(self._fault)
        form.mark_faults()
        self._effect.setText("\n".join([tr("Saving will change:"), *effect]) if effect else "")
        self._effect.setVisible(bool(effect))
        none = "" if self._diseases else tr("There are no diseases.")
        limit = tr("The limit is {limit} diseases.", limit=limits.DEFINITIONS)
        full = limit if len(self._diseases) >= limits.DEFINITIONS else ""
        ill = figures.listed(character.name for character in house_rules.sufferers(campaign, form.saved.id))
        form.setEnabled(not none)
        controls.allow(self._new, full)
        controls.allow(self._copy, none or full)
        controls.allow(self._remove, none or (ill and tr("Cure {names} first.", names=ill)))
        controls.allow(self._save_button, self._fault or ("" if form.touched else tr("Nothing has changed.")))
        self.keep_draft()

    def draft_subject(self) -> str:
        return ""

    def draft(self) -> Draft | None:
        form = self._form
        return {"id": str(form.saved.id), "name": form.saved.name, **form.fields.contents()} if form.touched else None

    def restore_draft(self, draft: Draft) -> None:
        """If its disease has gone since, the draft is of a new one."""
        wanted = draft.get("id"), draft.get("name")
        if disease := next((each for each in self._diseases if (str(each.id), each.name) == wanted), None):
            self._show(disease)
        else:
            self._add(tr("New disease"), BLANK)
        self._form.fields.restore(draft)

    def why_no_undo(self) -> str:
        return "" if self._form.touched else super().why_no_undo()

    def undo(self) -> None:
        if self._form.touched:
            self._show(self._form.saved)
        else:
            super().undo()

    def _save(self) -> bool:
        if saved := self.controller.perform(tr("Edit disease"), house_rules.put_disease, self._form.disease()):
            self._show(self._form.saved)
        return saved

    def _leave(self, then: Callable[[], object]) -> None:
        """Save the draft and go on. If it has a fault, or affects someone who is ill, ask the GM first."""

        def discard() -> None:
            self._show(self._form.saved)
            then()

        def save() -> None:
            if not self._form.touched or self._save():
                then()

        if self._fault:
            text = tr("{disease} cannot be saved. {problem}", disease=self._form.saved.label, problem=self._fault)
            ask_about_draft(self, text, discard, None)
        elif self._effect.text():
            ask_about_draft(self, self._effect.text(), discard, save)
        else:
            save()

    def reject(self) -> None:
        self._leave(self.accept)

    def _add_copy(self) -> None:
        self._add(tr("Copy disease"), self._form.saved)

    def _add(self, label: str, model: Disease) -> None:
        new = replace(model, id=0, name=free_name(self._diseases, model.name))
        if self.controller.perform(label, house_rules.put_disease, new):
            controls.take_typing(self._form.name)

    def _remove_current(self) -> None:
        self.controller.perform(tr("Remove disease"), house_rules.remove_disease, self._form.saved.id)
