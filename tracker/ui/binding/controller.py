"""What every panel is handed: the campaign to show, the selection, and the way to act."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Concatenate, ParamSpec

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from tracker.document import Document
from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.rules import secrets
from tracker.rules.characters import roster
from tracker.rules.rolling import Attempt, Question
from tracker.rules.transaction import Transaction
from tracker.ui.binding import screen_clearing
from tracker.ui.binding.preferences import Preferences
from tracker.ui.binding.targets import PAGES, Field, Page
from tracker.ui.widgets.progress import Progress

P = ParamSpec("P")
Rule = Callable[Concatenate[Transaction, P], object]
Handler = Callable[["Controller"], object]  # not shown

STALE = tr("The campaign has changed since these dice were asked for, so nothing was done. Start again.")


class Call(Struct, frozen=True):
    """An action with its arguments. Unlike a function, it can be recognised, and equals one that does the same."""

    action: Callable[..., object]
    arguments: tuple[object, ...]
    keywords: Mapping[str, object]
    # New characters start in this group.
    group_id: int

    def __call__(self, tx: Transaction) -> None:
        roster.adding_to(tx, self.group_id, lambda tx: self.action(tx, *self.arguments, **self.keywords))


class Controller(QObject):
    changed = Signal()
    said = Signal(str)
    # Secrets have just been hidden, so whatever was put on screen earlier must go.
    hid = Signal()
    # The label, the Attempt, its Question, and whether it was raised in the players' window.
    asked = Signal(str, object, object, bool)
    page_wanted = Signal(Page)
    # The field, and the key of its row.
    field_wanted = Signal(Field, int)
    # The group's id.
    rename_wanted = Signal(int)

    def __init__(
        self, document: Document, window: QWidget, actions: Mapping[Handler, QAction], preferences: Preferences
    ) -> None:
        super().__init__(window)
        self.document = document
        self.window = window
        # Each command's action, by its function in `commands`.
        self.actions = actions
        self.players_window: QWidget | None = None
        self.preferences = preferences
        self.hiding = preferences.hiding
        self._selected = self._group = 0
        # The other characters in a multiple selection. They stay selected when the keyboard moves to another card.
        self.marked: frozenset[int] = frozenset()
        self._take_view()
        document.changed.connect(self._update)

    @property
    def campaign(self) -> Campaign:
        """What to show. While secrets are hidden it lacks them, so actions take ids and read the transaction."""
        return self.view.campaign

    @property
    def who(self) -> int:
        """The selected character's id, or 0."""
        return selected.id if (selected := self.selected) else 0

    @property
    def selection(self) -> list[Character]:
        """The selected character and the marked ones, in party order."""
        chosen = self.marked | {self.who}
        return [character for character in self.campaign.characters if character.id in chosen]

    def _take_view(self) -> None:
        self.view = secrets.view_for(self.document.campaign, players=self.hiding)
        if self.marked:
            # Drop those who have gone, as after Undo their ids can be given to new characters.
            self.marked &= {character.id for character in self.campaign.characters}
        self._find_selection()

    def _find_selection(self) -> None:
        characters, groups = self.campaign.characters, self.campaign.groups
        selected = next((c for c in characters if c.id == self._selected), characters[0] if characters else None)
        wanted = (self._group, selected.group if selected and self._selected else 0)
        self.selected: Character | None = selected
        # The group whose planner is shown: the one last chosen, or else the selected character's.
        self.group: Group = next((group for each in wanted for group in groups if group.id == each), groups[0])

    def select_group(self, group_id: int) -> None:
        if group_id != self._group:
            self._group = group_id
            self._find_selection()
            self.document.stop_typing()
            self.changed.emit()

    def select(self, who: int, marked: Iterable[int] = ()) -> None:
        marked = frozenset(marked)
        if who != self._selected or self._group or marked != self.marked:
            self._selected, self._group, self.marked = who, 0, marked
            self._find_selection()
            self.document.stop_typing()
            self.changed.emit()

    def unmark(self) -> None:
        if self.marked:
            self.select(self.who)

    def go_to(self, field: Field, key: int = 0) -> None:
        for page in PAGES[field]:
            self.page_wanted.emit(page)
        self.field_wanted.emit(field, key)

    @property
    def shares_screen(self) -> bool:
        """Whether the players' window is open on the GM's screen, or on a mirror of it."""
        players = self.players_window
        if not players or not players.isVisible() or players.isMinimized():
            return False
        return players.screen().geometry().intersects(self.window.screen().geometry())

    @property
    def in_players_window(self) -> bool:
        """Whether the players' window has the keyboard."""
        return bool(self.players_window and self.players_window.isActiveWindow())

    def hide_secrets(self, hiding: bool) -> None:
        self.hiding = self.preferences.hiding = hiding
        self.document.stop_typing()
        self._update()
        if hiding:
            self.hid.emit()
            screen_clearing.clear_screen()

    def visible(self, campaign: Campaign, entries: Sequence[Entry], *, to_players: bool = False) -> Sequence[Entry]:
        """Of an action's entries, those that may be shown just now, or with `to_players` at any time."""
        if not self.hiding and not to_players:
            return entries
        return list(secrets.for_players(replace(campaign, journal=Journal().extended(entries))).campaign.journal)

    def _update(self) -> None:
        self._take_view()
        self.changed.emit()

    def guard(self, act: Callable[[], object]) -> bool:
        """Run something, telling the GM of its UserError. Returns whether it went through."""
        try:
            act()
        except UserError as error:
            self.said.emit(error.problem)
            return False
        return True

    def perform(self, label: str, action: Rule[P], /, *arguments: P.args, **keywords: P.kwargs) -> bool:
        """Run `action(tx, ...)` as one undo step, telling the GM of a UserError. A label holds no secret."""
        return self.guard(lambda: self.apply(label, action, *arguments, **keywords))

    def handler(self, label: str, action: Rule[P], /, *arguments: P.args, **keywords: P.kwargs) -> Callable[[], bool]:
        """`perform`, put off until a button or menu item calls it."""
        return lambda: self.perform(label, action, *arguments, **keywords)

    def apply(self, label: str, action: Rule[P], /, *arguments: P.args, **keywords: P.kwargs) -> None:
        """Like `perform`, but a UserError is the caller's to show."""
        self.start_attempt(label, self.attempt(action, *arguments, **keywords))

    def apply_afterwards(self, label: str, action: Rule[P], /, *arguments: P.args, **keywords: P.kwargs) -> None:
        """Like `apply`, for a change to the story of a past game night. It never starts a new one."""
        self.start_attempt(label, self.attempt(action, *arguments, **keywords)._replace(afterwards=True))

    def attempt(self, action: Rule[P], /, *arguments: P.args, **keywords: P.kwargs) -> Attempt:
        return Attempt(self.document.campaign, Call(action, arguments, keywords, self.group.id))

    def start_attempt(self, label: str, attempt: Attempt) -> None:
        # Read before the action runs, as its progress dialog would take the focus.
        in_players_window = self.in_players_window
        if question := self.try_attempt(label, attempt):
            self.asked.emit(label, attempt, question, in_players_window)

    def _is_current(self, attempt: Attempt) -> bool:
        """Whether it starts from the campaign as it is now, or rolls the last step again."""
        if attempt.before is self.document.campaign:
            return True
        last = self.document.done[-1].attempt if self.document.done else None
        return bool(attempt.rerolled and last and last.action is attempt.action and last.before is attempt.before)

    def try_attempt(self, label: str, attempt: Attempt) -> Question | None:
        """Apply the attempt, or return its next question."""
        if not self._is_current(attempt):
            raise UserError(STALE)
        try:
            with Progress(self.window, label) as progress:
                self.document.apply(label, attempt, progress)
        except Question as question:
            return question.with_traceback(None)
        return None
