"""The open campaign: its current state, its undo history and its saving."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tracker.autosave import Autosave
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.rules.rolling import Attempt
from tracker.rules.transaction import Action, Outcome
from tracker.storage import backups, folders
from tracker.storage.campaign_file import CampaignFile

UNDO_STEPS = 500


class Step(NamedTuple):
    """One action. Undoing it is just going back to `before`, so nobody writes an inverse."""

    label: str
    before: Campaign
    outcome: Outcome
    attempt: Attempt


class Document(QObject):
    changed = Signal()
    saving_changed = Signal()
    diverged = Signal(Path)

    def __init__(self, file: CampaignFile, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.done: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.undone: list[Step] = []
        # The field being typed in, and whether its text so far made a step or was a mistake.
        self.typist: object = None
        self._typed = self._mistyped = False
        self._attach(file)

    def _attach(self, file: CampaignFile) -> None:
        self.autosave = Autosave(file, self.campaign)
        self.autosave.changed.connect(self.saving_changed)
        self.autosave.diverged.connect(self.diverged)

    @property
    def path(self) -> Path:
        return self.autosave.file.path

    @property
    def title(self) -> str:
        """The campaign's name, with the file's if that differs, as it does for a copy however it was made."""
        name = self.campaign.name
        return name if self.path.stem == folders.stem_for(name) else f"{name} ({self.path.name})"

    def apply(self, label: str, attempt: Attempt, progress: Callable[[int, int], None] | None = None) -> None:
        """Play an action as one step. If it raises, a Mistake or a Question, nothing changes."""
        outcome = attempt.replay(progress)
        self.stop_typing()
        self._record(Step(label, self.campaign, outcome, attempt))

    def type(self, typist: object, label: str, action: Action) -> None:
        """Apply a field's text so far in place of its text before the last key.

        So what is typed is live and saved, yet makes one step and leaves no trace of half-typed values.
        A Mistake leaves the campaign as it was before the typing began.
        """
        before = self.done.pop().before if typist is self.typist and self._typed else self.campaign
        self.typist, self._typed, self._mistyped = typist, False, False
        attempt = Attempt(before, action)
        try:
            outcome = attempt.replay()
        except Exception:
            self._mistyped = True
            self._become(before)
            raise
        self._typed = self._record(Step(label, before, outcome, attempt))

    def stop_typing(self) -> None:
        self.typist = None

    def _record(self, step: Step) -> bool:
        effective = step.outcome.campaign != step.before
        if effective:
            self.done.append(step)
            self.undone.clear()
            if reason := backups.occasion(step.before, step.outcome.campaign):
                self.autosave.back_up(reason, step.before)
        self._become(step.outcome.campaign if effective else step.before)
        return effective

    def undo(self) -> None:
        """Typing that made no step, being a mistake, is taken back alone."""
        mistyped = self.typist and self._mistyped
        self.stop_typing()
        if mistyped:
            self.changed.emit()
        elif self.done:
            # One new action would put what is undone beyond Redo. A run of undos needs only its start kept.
            if not self.undone and backups.occasion(self.campaign, self.done[-1].before):
                self.autosave.back_up("before an undo")
            self.undone.append(self.done.pop())
            self._become(self.undone[-1].before)

    def redo(self) -> None:
        self.stop_typing()
        if self.undone:
            self.done.append(self.undone.pop())
            self._become(self.done[-1].outcome.campaign)

    def _become(self, campaign: Campaign) -> None:
        if campaign is not self.campaign:
            self.campaign = campaign
            self.autosave.schedule(campaign)
        self.changed.emit()

    def save_as(self, path: Path) -> None:
        """Carry on in a new file. The old one is brought up to date if it can be."""
        if folders.key(path) == folders.key(self.path):
            self.autosave.flush()
            self.autosave.mark_unsaved()
            if not self.autosave.flush():
                raise UserError(self.autosave.problem)
            return
        file = CampaignFile.create(path, self.campaign)
        self.close()
        self.autosave.file.drop_rescue()
        self._attach(file)
        self.saving_changed.emit()
        self.changed.emit()

    def close(self) -> None:
        self.stop_typing()
        self.autosave.flush()
        self.autosave.close()
