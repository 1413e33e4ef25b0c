"""Estimated odds, from playing the nights of a patient and their healers many times over.

A set of plays is an integer with a bit for each, so one operation moves all the plays that are in the same state. The
dice are fixed, so the same campaign always gets the same estimate.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, cycle

from tracker.rules.health import timers
from tracker.rules.health.odds_model import DEAD, Budget, OddsState, Over, Person, care_nights

# The standard error is at most 0.4 points, a fifth of the 2 that are promised.
PLAYS = 16_000
_ALL = (1 << PLAYS) - 1
# Moving a set of plays takes about as long as moving this many exact chances.
_COST = 8

Plays = int


@cache
def _rolls() -> tuple[list[int], list[Plays]]:
    """The plays in a shuffled order, and for each target from 0 to 100 those that pass it, written out twice."""
    order = random.Random(0).sample(range(PLAYS), PLAYS)
    faces = bytes(play % 100 for play in order)
    passing = (int(faces.translate(b"1" * target + b"0" * (256 - target)), 2) for target in range(101))
    return order, [plays << PLAYS | plays for plays in passing]


def _passing(plays: Plays, target: int, die: int) -> Plays:
    """A die is an offset into one long row of rolls, in which every face is equally common."""
    return plays & (_rolls()[1][min(max(target, 0), 100)] >> die)


class _Played:
    """The plays in which a person is in each state, and those in which care has taken each number of days off."""

    def __init__(self, person: Person, dice: Iterator[int], budget: Budget) -> None:
        self.person, self._dice, self._budget = person, dice, budget
        self._states: dict[tuple[Over, OddsState], Plays] = {(frozenset(), person.start): _ALL}
        self._by_days_off = {illness: [_ALL] for illness in person.case.character.illnesses}

    @property
    def alive(self) -> int:
        return sum(plays.bit_count() for plays in self._states.values())

    def end_illnesses(self, night: int) -> None:
        for illness, by_days_off in self._by_days_off.items():
            if by_days_off and len(by_days_off) > timers.days(illness).stop - night:
                ending, following = by_days_off.pop(), defaultdict[tuple[Over, OddsState], Plays](int)
                for (over, state), plays in self._states.items():
                    following[over | {illness.id}, self.person.recovered(state, illness.id)] |= plays & ending
                    following[over, state] |= plays & ~ending
                self._keep(following)

    def be_tended(self, night: int, healer: "_Played | None") -> None:
        case = self.person.case
        for illness, by_days_off in self._by_days_off.items():
            if illness.id in case.tended and night in care_nights(illness):
                self._budget.spend(_COST * len(by_days_off))
                die = next(self._dice)
                passed = healer.passes_heal(night, die) if healer else _passing(_ALL, case.hired_heal, die)
                pairs = zip([*by_days_off, 0], [0, *by_days_off], strict=True)
                by_days_off[:] = [same & ~passed | one_fewer & passed for same, one_fewer in pairs]
        self.end_illnesses(night)

    def passes_heal(self, night: int, die: int) -> Plays:
        passed = 0
        for (over, state), plays in self._states.items():
            passed |= _passing(plays, self.person.heal(night, over, state), die)
        return passed

    def pass_night(self, night: int) -> None:
        for number in range(len(self.person.start) - 1):
            die, reroll = next(self._dice), next(self._dice)
            following = defaultdict[tuple[Over, OddsState], Plays](int)
            for (over, state), plays in self._states.items():
                tests = self.person.tests(night, over)
                if number >= len(tests):
                    following[over, state] |= plays
                    continue
                needed, passed, saved, failed = tests[number].outcomes(state)
                passing = _passing(plays, needed, die)
                following[over, passed] |= passing
                failing = plays ^ passing
                if saved is not None:
                    passing = _passing(failing, needed, reroll)
                    following[over, saved] |= passing
                    failing ^= passing
                following[over, failed] |= failing
            self._keep(following)

    def _keep(self, states: dict[tuple[Over, OddsState], Plays]) -> None:
        """A play in which the person is dead is in no state."""
        self._states = {key: plays for key, plays in states.items() if plays and key[1] != DEAD}
        self._budget.spend(_COST * len(self._states))


def nights(chain: Sequence[Person], budget: Budget) -> Iterator[float]:
    """The share of the plays in which the first of the chain is alive after each night."""
    dice = cycle(_rolls()[0])
    in_turn = sorted(chain, key=lambda person: person.case.turn)
    played = {person.case.character.id: _Played(person, dice, budget) for person in in_turn}
    for night in count():
        for each in played.values():
            each.end_illnesses(night)
        for each in played.values():
            each.be_tended(night, played.get(each.person.case.companion))
        for each in played.values():
            each.pass_night(night)
        yield played[chain[0].case.character.id].alive / PLAYS
