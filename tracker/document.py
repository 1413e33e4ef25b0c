"""The open campaign: its current state, its undo history and its saving."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QObject, Signal

from tracker.autosave import Autosave
from tracker.drafts import Drafts
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.rules import goals
from tracker.rules.history.going_back import Past
from tracker.rules.rolling import Attempt
from tracker.rules.story import game_nights
from tracker.rules.transaction import Action, Goal, Outcome
from tracker.storage import backups, codec, folders, last_played, mornings
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.mornings import Morning, Mornings

UNDO_STEPS = 500
_GOAL_DRAFT = "goal"


class Step(NamedTuple):
    """One action. Undoing it is going back to `before`, so no action needs code to reverse it.

    A run of typing is one step too. Long text is undone in parts: `earlier` is the same step with less of it typed.
    `mornings` are those that could be gone back to before it and after it. `goal` is the one that stands after it.
    `played` is the real time of the latest play before it and after it, if it is play itself.
    """

    label: str
    before: Campaign
    outcome: Outcome
    attempt: Attempt
    mornings: tuple[Mornings, Mornings]
    text: str = ""
    earlier: "Step | None" = None
    goal: Goal | None = None
    played: tuple[datetime | None, datetime | None] | None = None


def _saved_goal(drafts: Drafts, campaign: Campaign) -> Goal | None:
    """The goal that stood when the campaign was closed, unless another program has changed the day since."""
    found = drafts.latest(_GOAL_DRAFT, lambda draft: draft.get("day") == str(campaign.day))
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(found[1].get("goal", ""), type=Goal) if found else None
    return None


class Document(QObject):
    changed = Signal()
    saving_changed = Signal()
    diverged = Signal(Path)
    # Undo has taken back this typist's invalid text.
    invalid_text_undone = Signal(object)

    def __init__(self, file: CampaignFile, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.done: deque[Step] = deque(maxlen=UNDO_STEPS)
        self.undone: list[Step] = []
        self.drafts = Drafts(file.path)
        # The goal from before the oldest step that can be undone.
        self._first_goal = _saved_goal(self.drafts, campaign)
        # The field being typed in, and the text that it should hold, which Undo and Redo can change.
        self.typist: object = None
        self.typed_text = ""
        # Whether the last step is this typing's, whether its text is invalid, and whether that step is a finished part.
        self._typed = self._mistyped = self._part_ended = False
        self._mornings = file.mornings.read(campaign)
        self._played = last_played.read(file.path)
        self._attach(file)

    def _attach(self, file: CampaignFile) -> None:
        self.autosave = Autosave(file, self.campaign)
        self.autosave.mornings = self._mornings
        self.autosave.changed.connect(self.saving_changed)
        self.autosave.diverged.connect(self.diverged)

    @property
    def path(self) -> Path:
        return self.autosave.file.path

    @property
    def title(self) -> str:
        """The campaign's name, with the file's if that differs, as it does for a copy however it was made."""
        name = self.campaign.name
        return name if folders.is_named_for(self.path, name) else f"{name} ({self.path.name})"

    @property
    def mornings(self) -> list[Morning]:
        """Those that the GM can go back to, the latest first."""
        return list(reversed(mornings.up_to(self._mornings, self.campaign)))

    @property
    def goal(self) -> Goal | None:
        """What an interrupted advance was to reach."""
        return self.done[-1].goal if self.done else self._first_goal

    def past(self, morning: Morning) -> Past:
        return mornings.past(tuple(self.mornings), morning, self.campaign)

    def apply(self, label: str, attempt: Attempt, progress: Callable[[int, int], None] | None = None) -> None:
        """Play an action as one step. If it raises, a UserError or a Question, nothing changes."""
        now = last_played.now()
        if attempt.before is self.campaign and not attempt.afterwards:
            attempt = attempt._replace(game_night=game_nights.title_if_due(self._played, now))
        outcome = attempt.replay(progress)
        codec.check_growth(self.campaign, outcome.campaign)
        self.stop_typing()
        kept = mornings.following(self._mornings, attempt.before, outcome.campaign, outcome.mornings)
        is_play = not attempt.afterwards and game_nights.ends_the_break(attempt.before, outcome)
        played = (self._played, now) if is_play else None
        self._record(Step(label, self.campaign, outcome, attempt, (self._mornings, kept), played=played))

    def type(self, typist: object, label: str, action: Action, text: str = "", *, new_part: bool = False) -> None:
        """Apply a field's text so far in place of its text before the last key.

        So what is typed is live and saved, yet makes one step and leaves no trace of half-typed values.
        With `new_part`, Undo can come back to the text before this key.
        A UserError leaves the campaign as it was after the last part, or else before the typing began.
        """
        last = self.done.pop() if typist is self.typist and self._typed else None
        before = last.before if last else self.campaign
        earlier = last if new_part or self._part_ended or not last else last.earlier
        self.typist, self.typed_text = typist, text
        self._mistyped = self._part_ended = False
        if last and last.played:
            self._take(last, done=False)
        now = last_played.now()
        attempt = Attempt(before, action, game_night=game_nights.title_if_due(self._played, now))
        try:
            outcome = attempt.replay()
            codec.check_growth(self.campaign, outcome.campaign)
        except Exception:
            self._mistyped, self._typed, self._part_ended = True, bool(earlier), True
            if earlier:
                self.done.append(earlier)
                self._take(earlier, done=True)
            self._become(earlier.outcome.campaign if earlier else before)
            raise
        played = (self._played, now) if game_nights.ends_the_break(before, outcome) else None
        self._typed = self._record(
            Step(label, before, outcome, attempt, (self._mornings, self._mornings), text, earlier, played=played)
        )

    def stop_typing(self) -> None:
        self.typist = None

    def _record(self, step: Step) -> bool:
        # Text that was typed and deleted again changes nothing, but Undo must still be able to bring it back.
        effective = bool(step.earlier) or step.outcome.campaign != step.before
        if effective:
            if len(self.done) == self.done.maxlen:
                self._first_goal = self.done[0].goal
            self.done.append(step._replace(goal=goals.following(self.goal, step.before, step.outcome)))
            self.undone.clear()
            self._take(step, done=True)
            if reason := backups.occasion(step.before, step.outcome.campaign):
                self.autosave.back_up(reason, step.before)
        self._become(step.outcome.campaign if effective else step.before)
        return effective

    def _take(self, step: Step, done: bool) -> None:
        """Set what is kept beside the campaign to how it is after a step, or was before it."""
        self._mornings = step.mornings[done]
        if step.played and step.played[done] != self._played:
            self._played = step.played[done]
            last_played.write(self.path, self._played)

    def undo(self) -> None:
        """Invalid text, which made no step, is taken back alone."""
        if self.typist and self._mistyped:
            self.invalid_text_undone.emit(self.typist)
            self._resume_typing(self.done[-1] if self._typed else None)
            self.changed.emit()
        elif self.done:
            step = self.done.pop()
            back = step.earlier.outcome.campaign if step.earlier else step.before
            # A new action would clear Redo and lose what is undone. Only the first of a run of undos needs a backup.
            if not self.undone and backups.occasion(self.campaign, back):
                self.autosave.back_up("undo")
            self.undone.append(step)
            self._take(step, done=False)
            if step.earlier:
                self.done.append(step.earlier)
                self._take(step.earlier, done=True)
            self._resume_typing(step.earlier)
            self._become(back)
        else:
            self.stop_typing()

    def redo(self) -> None:
        if not self.undone:
            self.stop_typing()
            return
        step = self.undone.pop()
        if step.earlier:
            self.done.pop()
        self.done.append(step)
        self._take(step, done=True)
        self._resume_typing(step if step.earlier else None)
        self._become(step.outcome.campaign)

    def _resume_typing(self, part: Step | None) -> None:
        """Typing that is under way goes on from this part of it. With none, it ends."""
        if part and self._typed:
            self.typed_text, self._mistyped, self._part_ended = part.text, False, True
        else:
            self.stop_typing()

    def _become(self, campaign: Campaign) -> None:
        if campaign is not self.campaign:
            self.campaign = campaign
            self.autosave.mornings = self._mornings
            self.autosave.schedule(campaign)
            goal = {"day": str(campaign.day), "goal": msgspec.json.encode(self.goal).decode()} if self.goal else None
            self.drafts.keep(f"{_GOAL_DRAFT}#0", goal)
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
        # Typing goes on across the change of file. Ending it would make the next key start a second note.
        self._close_file()
        self.autosave.file.drop_rescue()
        self.drafts.move_to(path)
        last_played.write(path, self._played)
        self._attach(file)
        self.saving_changed.emit()

    def close(self) -> None:
        self.stop_typing()
        self.drafts.flush()
        self._close_file()

    def _close_file(self) -> None:
        self.autosave.flush()
        self.autosave.close()
