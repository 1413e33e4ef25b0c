"""One character's coming nights, as both ways of finding the odds see them.

All that the dice can change is which illnesses are over, and the points that each has drained. The targets and the
death check are those of the real night.
"""

from bisect import bisect_right
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.base import by_id
from tracker.model.character import Character, Illness, Modifier
from tracker.model.definitions import Rules
from tracker.model.effects import Changes, Effects
from tracker.rules.characters import profile
from tracker.rules.characters.profile import Target
from tracker.rules.health import disease, healing, timers
from tracker.rules.transaction import could_reroll

# A state is the Fortune left tonight, then the points that each illness has drained since today.
OddsState = tuple[int, ...]
DEAD: OddsState = ()
# The ids of the illnesses that are over.
Over = frozenset[int]


class TooManyCasesError(Exception):
    pass


class Budget:
    """The work that one curve may still take, counted in states."""

    def __init__(self, states: int) -> None:
        self._left = states

    def spend(self, states: int) -> None:
        self._left -= states
        if self._left < 0:
            raise TooManyCasesError


class Case(NamedTuple):
    """A character, with the ids of the illnesses that get Fortune and of those that their carer can shorten.

    `turn` is their place in the party, and so in the order of care at dusk.
    """

    character: Character
    rerolled: frozenset[int]
    tended: frozenset[int]
    turn: int

    @property
    def companion(self) -> int:
        """The id of the character on whose Heal they depend, or 0."""
        return self.character.carer.who if self.tended and self.character.carer else 0

    @property
    def hired_heal(self) -> int:
        return healing.hired_target(self.character.carer).value if self.character.carer else 0


def draining(rules: Rules, character: Character) -> list[Illness]:
    """The illnesses that could kill a living character."""
    if not character.alive:
        return []
    return [illness for illness in character.illnesses if by_id(rules.diseases, illness.disease).drain]


def care_nights(illness: Illness) -> range:
    """The nights, tonight being 0, before which a tended illness gets a Heal test if it is not over."""
    return range(max(illness.incubation, illness.treatment_wait), timers.days(illness).stop, disease.TREATMENT_WAIT)


class Outcomes(NamedTuple):
    """The states that a test can lead to. `saved` is after passing the reroll, or None if there is no reroll."""

    needed: int
    passed: OddsState
    saved: OddsState | None
    failed: OddsState


class _Drain(NamedTuple):
    """An illness that takes `points` for each failed test. `slot` is where a state keeps their total."""

    slot: int
    id: int
    first_night: int
    points: int
    lucky: bool


class NightlyTest(NamedTuple):
    """`fortune` is given for a night's first test, and `to_come` counts the night's later ones."""

    target: Target
    life: int
    drain: _Drain
    fortune: int | None
    to_come: int

    def outcomes(self, state: OddsState) -> Outcomes:
        if state == DEAD:
            return Outcomes(0, DEAD, None, DEAD)
        slot, _, _, lost, lucky = self.drain
        points, drained = (state[0] if self.fortune is None else self.fortune), sum(state[1:])
        needed = self.target.lowered_by(drained)
        rerolls = lucky and could_reroll(needed, points)
        # Points beyond the night's tests to come cannot matter, so states that differ only in them merge.
        kept, spent = min(points, self.to_come), min(points - rerolls, self.to_come)
        passed, saved = ((kept, *state[1:]), (spent, *state[1:])) if self.life > drained else (DEAD, DEAD)
        failed = (spent, *state[1:slot], state[slot] + lost, *state[slot + 1 :]) if self.life > drained + lost else DEAD
        return Outcomes(needed, passed, saved if rerolls else None, failed)


class Person:
    """The tests that a character makes on any night, given which illnesses are over."""

    def __init__(self, rules: Rules, permanent: bool, case: Case) -> None:
        self.case, self._rules, self._permanent = case, rules, permanent
        self._drains = [
            _Drain(slot, each.id, each.incubation, by_id(rules.diseases, each.disease).drain, each.id in case.rerolled)
            for slot, each in enumerate(draining(rules, case.character), 1)
        ]
        self.start: OddsState = (0,) * (1 + len(self._drains))
        self._given_back = {} if permanent else {drain.id: drain.slot for drain in self._drains}
        self._mornings = (0, *timers.changes(case.character))
        self._tests: dict[tuple[int, bool, Over], list[NightlyTest]] = {}
        self._heal: dict[tuple[int, Over], Target] = {}

    @property
    def is_predictable(self) -> bool:
        """Whether no die can change their values."""
        return not self._drains and not self.case.tended

    def recovered(self, state: OddsState, illness: int) -> OddsState:
        slot = self._given_back.get(illness)
        return (*state[:slot], 0, *state[slot + 1 :]) if slot and state != DEAD else state

    def tests(self, night: int, over: Over) -> list[NightlyTest]:
        key = self._last_change(night), night == 0, over
        if key not in self._tests:
            self._tests[key] = self._find_tests(night, over)
        return self._tests[key]

    def heal(self, night: int, over: Over, state: OddsState) -> int:
        """What their Heal test needs at that dusk."""
        if state == DEAD:
            return 0
        key = self._last_change(night), over
        if key not in self._heal:
            self._heal[key] = profile.target(self._rules, self._later(night, over), profile.HEAL)
        return self._heal[key].lowered_by(sum(state[1:]))

    def _last_change(self, night: int) -> int:
        return self._mornings[bisect_right(self._mornings, night) - 1]

    def _find_tests(self, night: int, over: Over) -> list[NightlyTest]:
        tonight = [drain for drain in self._drains if drain.first_night <= night and drain.id not in over]
        if not tonight:
            return []
        now = self._later(night, over)
        target, life = profile.disease_target(self._rules, now), profile.vitality(self._rules, now)
        fortune = profile.daily_fortune(now) if night else now.fortune
        return [
            NightlyTest(target, life, drain, None if done else fortune, len(tonight) - done - 1)
            for done, drain in enumerate(tonight)
        ]

    def _later(self, night: int, over: Over) -> Character:
        """The character on that night, with these illnesses over and nothing more drained."""
        character = self.case.character
        now = timers.after(character, night) if night else character
        if over:
            now = replace(now, illnesses=tuple(illness for illness in now.illnesses if illness.id not in over))
        if self._permanent and (kept := sum(each.drained for each in character.illnesses if each.id in over)):
            now = replace(now, modifiers=(*now.modifiers, Modifier(0, "", "scar", Effects(Changes(Main=-kept)))))
        return now
