"""Where rolls come from: a list given in advance, or the GM and the players."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Settings
from tracker.rules.actions import transact
from tracker.rules.dice import Key, PointChoice, Roll, check_roll, draw
from tracker.rules.story import game_nights
from tracker.rules.transaction import Action, Bookmark, Dice, Outcome, Transaction, Undecided


def rolls_by_hand(settings: Settings, character: Character | None, secret: bool) -> bool:
    if settings.dice == "players":
        return bool(character and character.player and not secret)
    return settings.dice == "hand"


def spends_fortune_unasked(character: Character, secret: bool) -> bool:
    """On a failed disease test that the tracker rolled."""
    return character.spends_fortune and not secret


def uses_fortune(settings: Settings, character: Character, secret: bool) -> bool:
    """Whether a failed disease test will get a reroll, taking it that a player who is asked says yes."""
    return rolls_by_hand(settings, character, secret) or spends_fortune_unasked(character, secret)


class Scripted(Dice):
    """The given rolls and choices in order; after them, the campaign's dice and no Fortune spent.

    `fate` says whether Fate is then spent. With None it is left undecided, and `undecided` says for whom.
    """

    def __init__(self, rolls: Iterable[int] = (), choices: Iterable[bool] = (), fate: bool | None = False) -> None:
        self._rolls = deque(rolls)
        self.undecided = 0
        self._choices, self._fate = iter(choices), fate

    def roll(self, tx: Transaction, roll: Roll) -> int:
        return check_roll(self._rolls.popleft(), roll.sides) if self._rolls else super().roll(tx, roll)

    def choose(self, tx: Transaction, choice: PointChoice) -> bool:
        answer = next(self._choices, self._fate if choice.point == "fate" else False)
        if answer is None:
            self.undecided = choice.key.who
            raise Undecided
        return answer


class Question(Exception):
    """The action needs a roll or a choice from a person. It carries the campaign and entries so far."""

    def __init__(self, ask: Roll | PointChoice, tx: Transaction) -> None:
        self.ask, self.campaign, self.entries, self.bookmark = ask, tx.campaign, tx.entries, tx.bookmark()


class Attempt(NamedTuple):
    """An action with the answers given so far.

    Each answer plays it again from the same campaign, so going back or giving up costs nothing. An answer
    of None is "roll for me"; `rerolled` counts how often the GM has had each die rolled again, and `corrections`
    write that in the journal. With a `bookmark`, an advance goes straight to the day of the latest question.
    `game_night` is the title of one that starts with the action, if that turns out to be play. An action that is
    done `afterwards`, to finish a recap, is never play.
    """

    before: Campaign
    action: Action
    answers: tuple[tuple[Key, int | None], ...] = ()
    rest_automatic: bool = False
    rerolled: Mapping[Key, int] = {}
    corrections: tuple[Action, ...] = ()
    bookmark: Bookmark | None = None
    game_night: str = ""
    afterwards: bool = False

    def replay(self, progress: Callable[[int, int], None] | None = None) -> Outcome:
        """The outcome, unless this raises the next Question."""

        def action(tx: Transaction) -> None:
            self.action(tx)
            for log_correction in self.corrections:
                log_correction(tx)

        outcome = transact(self.before, action, _People(self, progress), self.bookmark)
        return game_nights.started(self.before, outcome, self.game_night)

    def at(self, question: Question) -> "Attempt":
        """The attempt, to be replayed from the day on which it raised this question."""
        return self._replace(bookmark=question.bookmark)

    def answered(self, key: Key, answer: int | None) -> "Attempt":
        return self._replace(answers=(*self.answers, (key, answer)))

    def rerolling(self, rolls: Sequence[tuple[Roll, int]], scope: Literal["night", "step", "die"]) -> "Attempt":
        """The attempt with fresh dice for these rolls, and their owners' choices that day open again."""

        def log_correction(tx: Transaction) -> None:
            if scope == "die":
                tx.log_roll("rerolled", *rolls[0])
            else:
                tx.log("rerolled", why=scope, numbers=(rolls[0][0].key.day,), private=True)

        keys = {roll.key for roll, _ in rolls}
        owners = {(key.day, key.who) for key in keys}
        kept = tuple(
            (key, answer)
            for key, answer in self.answers
            if key not in keys and not (isinstance(answer, bool) and (key.day, key.who) in owners)
        )
        rerolled = {**self.rerolled, **{key: self.rerolled.get(key, 0) + 1 for key in keys}}
        return self._replace(
            answers=kept, rerolled=rerolled, corrections=(*self.corrections, log_correction), bookmark=None
        )


class _People(Dice):
    def __init__(self, attempt: Attempt, progress: Callable[[int, int], None] | None) -> None:
        self._attempt, self._answers, self._progress = attempt, dict(attempt.answers), progress

    def _asks(self, tx: Transaction, roll: Roll) -> bool:
        character = tx.character(roll.key.who) if roll.key.who else None
        return not self._attempt.rest_automatic and rolls_by_hand(tx.settings, character, roll.secret)

    def roll(self, tx: Transaction, roll: Roll) -> int:
        if roll.key not in self._answers and self._asks(tx, roll):
            raise Question(roll, tx)
        if (answer := self._answers.get(roll.key)) is not None:
            return check_roll(answer, roll.sides)
        if times := self._attempt.rerolled.get(roll.key):
            return draw(roll.sides, *tx.seed, *roll.key, times)
        return super().roll(tx, roll)

    def choose(self, tx: Transaction, choice: PointChoice) -> bool:
        if choice.key in self._answers:
            return bool(self._answers[choice.key])
        if choice.about is None or self._asks(tx, choice.about):
            raise Question(choice, tx)
        character = tx.character(choice.key.who)
        return choice.against_disease and spends_fortune_unasked(character, choice.about.secret)

    def day_passed(self, done: int, planned: int) -> None:
        if self._progress:
            self._progress(done, planned)
