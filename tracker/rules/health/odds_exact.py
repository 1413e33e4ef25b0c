"""Exact odds: the chance of every state is carried from night to night.

When a patient's illness ends depends on how the healer fares, but not on how the patient does. So the chance that it
ends on each day is worked out first, from the healer's states, and the healer's own from those of whoever tends them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from tracker.model.character import Illness
from tracker.rules import dice
from tracker.rules.health import timers
from tracker.rules.health.odds_model import DEAD, Budget, NightlyTest, OddsState, Outcomes, Over, Person, care_nights

Chances = dict[OddsState, float]
Futures = dict[Over, Chances]
# Time is counted in steps, three to a day: illnesses run out, care may end one, and the night's tests are made.
_MORNING, _DUSK, _NIGHT, _STEPS = range(4)
# Each healer of a chain adds to the depth of the calls.
_LONGEST_CHAIN = 30


def is_possible(chain: Sequence[Person]) -> bool:
    """Each of the chain is tended by the next. The endings of illnesses must not depend on one another.

    They do if care goes round in a circle, or if one healer who may weaken tends two illnesses of one patient.
    """
    if chain[-1].case.companion or len(chain) > _LONGEST_CHAIN:
        return False
    return all(len(patient.case.tended) == 1 or healer.is_predictable for patient, healer in pairwise(chain))


def nights(chain: Sequence[Person], budget: Budget) -> Iterator[tuple[float, bool, bool]]:
    """After each night: the chance that the first of the chain is alive, whether they can be, and whether dead."""
    course = _Course(chain, budget)
    futures = course.start
    for step in count(0, _STEPS):
        futures = course.advanced(futures, step, step + _STEPS)
        living = [chance for states in futures.values() for state, chance in states.items() if state != DEAD]
        yield sum(living), bool(living), any(DEAD in states for states in futures.values())


def _empty() -> Futures:
    return defaultdict(lambda: defaultdict(float))


def _total(futures: Futures) -> float:
    return sum(sum(states.values()) for states in futures.values())


def _moves(outcomes: Outcomes) -> list[tuple[OddsState, float]]:
    needed, passed, saved, failed = outcomes
    passes = dice.chance(needed)
    fails = 1 - passes
    ways = [(failed, fails)] if saved is None else [(saved, fails * passes), (failed, fails**2)]
    return [(state, chance) for state, chance in [(passed, passes), *ways] if chance]


class _Course:
    """How the chances of the first of a chain change from step to step."""

    def __init__(self, chain: Sequence[Person], budget: Budget) -> None:
        self.person, self._budget = chain[0], budget
        self.start: Futures = {frozenset(): {self.person.start: 1.0}}
        self._healer = _Course(chain[1:], budget) if len(chain) > 1 else None
        self._coming = {each.id: self._endings(each) for each in self.person.case.character.illnesses}
        self._ending_by_step: list[list[tuple[int, float]]] = []
        self._moves: dict[NightlyTest, dict[OddsState, list[tuple[OddsState, float]]]] = defaultdict(dict)

    def advanced(self, futures: Futures, first: int, stop: int) -> Futures:
        for step in range(first, stop):
            night, part = divmod(step, _STEPS)
            if part == _NIGHT:
                futures = {over: self._after_night(states, night, over) for over, states in futures.items()}
                continue
            for illness, ends in self._ending_at(2 * night + part):
                futures = self._ended(futures, illness, ends)
        return futures

    def _after_night(self, states: Chances, night: int, over: Over) -> Chances:
        for test in self.person.tests(night, over):
            self._budget.spend(len(states))
            known, following = self._moves[test], defaultdict[OddsState, float](float)
            for state, chance in states.items():
                for after, odds in known.get(state) or known.setdefault(state, _moves(test.outcomes(state))):
                    following[after] += chance * odds
            states = following
        return states

    def _ended(self, futures: Futures, illness: int, ends: float) -> Futures:
        """The futures once an illness has had that chance to end."""
        following = _empty()
        for over, states in futures.items():
            self._budget.spend(len(states))
            ending, ended = 0.0 if illness in over else ends, over | {illness}
            for state, chance in states.items():
                if ending:
                    following[ended][self.person.recovered(state, illness)] += chance * ending
                if ending < 1:
                    following[over][state] += chance * (1 - ending)
        return following

    def _ending_at(self, index: int) -> list[tuple[int, float]]:
        """The illnesses that may end at a morning or a dusk, these being counted in turn, each with its chance."""
        while len(self._ending_by_step) <= index:
            chances = ((illness, next(endings, 0.0)) for illness, endings in self._coming.items())
            self._ending_by_step.append([(illness, ends) for illness, ends in chances if ends])
        return self._ending_by_step[index]

    def _endings(self, illness: Illness) -> Iterator[float]:
        """For each morning and dusk in turn, the chance that the illness ends then if it has not yet."""
        stop, healer, case = timers.days(illness).stop, self._healer, self.person.case
        tests = care_nights(illness) if illness.id in case.tended else range(0)
        # The healer's futures for each number of days taken off, while the illness lasts. They stand at step `seen`.
        by_days_off: list[Futures] = [healer.start if healer else {frozenset(): {(): 1.0}}]
        seen = 0

        def share_ending(days_left: int) -> float:
            ends = _total(by_days_off.pop()) if len(by_days_off) > days_left else 0.0
            return ends and ends / (ends + sum(map(_total, by_days_off)))

        for night in range(stop):
            yield share_ending(stop - night)
            if night not in tests:
                yield 0.0
                continue
            if healer:
                # A healer who comes earlier in the party has had their own care by now.
                now = _STEPS * night + (_NIGHT if healer.person.case.turn < case.turn else _DUSK)
                by_days_off[:], seen = [healer.advanced(futures, seen, now) for futures in by_days_off], now
            by_days_off[:] = self._after_care(by_days_off, night)
            yield share_ending(stop - night)
        yield 1.0

    def _after_care(self, by_days_off: list[Futures], night: int) -> list[Futures]:
        following, hired = [_empty() for _ in range(len(by_days_off) + 1)], self.person.case.hired_heal
        for days_off, futures in enumerate(by_days_off):
            for over, states in futures.items():
                self._budget.spend(len(states))
                for state, chance in states.items():
                    passes = dice.chance(self._healer.person.heal(night, over, state) if self._healer else hired)
                    following[days_off][over][state] += chance * (1 - passes)
                    following[days_off + 1][over][state] += chance * passes
        return following
