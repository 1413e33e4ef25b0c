"""The exact chance of living through the coming nights.

The state is the points that each draining illness has taken, and every night moves the chances between
states by the same targets and death check as the real one. Treatment, mutations, scars and Fate are left out.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness
from tracker.model.definitions import Rules
from tracker.rules import dice, profile, rolling
from tracker.rules.health import timers
from tracker.rules.transaction import could_reroll

# Several house diseases draining a point at a time can have millions of states; past this the odds are not given.
MOST_WORK = 300_000

# A state is the Fortune left tonight, then the points that each illness has drained since today.
Chances = dict[tuple[int, ...], float]


def draining(rules: Rules, character: Character) -> list[Illness]:
    """The illnesses that could kill a living character."""
    if not character.alive:
        return []
    return [case for case in character.illnesses if by_id(rules.diseases, case.disease).drain]


def endangered(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters if draining(campaign.rules, character)]


def fortune_applies(campaign: Campaign, character: Character) -> frozenset[int]:
    """The illnesses whose failed tests will really be rerolled."""
    if not character.fortune and not profile.daily_fortune(character):
        return frozenset()
    return frozenset(
        case.id
        for case in draining(campaign.rules, character)
        if rolling.uses_fortune(campaign.settings, character, campaign.is_secret(case.id))
    )


class Curve:
    """The chance to be alive after each number of nights, worked out only as far as it is asked for."""

    def __init__(self, nights: Iterator[float | None], last: int, alive: bool = True) -> None:
        self.last = last
        self._nights = nights
        self._known: list[float | None] = [float(alive)]

    def after(self, nights: int) -> float | None:
        """None where too many illnesses overlap to work it out."""
        nights = min(nights, self.last)
        while len(self._known) <= nights:
            self._known.append(next(self._nights, None))
        return self._known[nights]


def survival(campaign: Campaign, character: Character, fortune: bool | None = None) -> Curve:
    """With Fortune on every test, on none, or by default just where it will be spent."""
    if fortune is None:
        rerolled = fortune_applies(campaign, character)
    else:
        rerolled = frozenset(case.id for case in character.illnesses if fortune)
    return _curve(campaign.rules, campaign.settings.drain_is_permanent, character, rerolled)


@lru_cache(maxsize=2048)
def _curve(rules: Rules, permanent: bool, character: Character, rerolled: frozenset[int]) -> Curve:
    last = max((timers.days(case).stop for case in draining(rules, character)), default=0)
    return Curve(_nights(rules, permanent, character, rerolled), last, character.alive)


class _Case(NamedTuple):
    """`slot` is where a state keeps the points that this illness drains."""

    slot: int
    days: range
    drain: int
    lucky: bool


class _Health(NamedTuple):
    """What a night's tests start from, before anything that is drained from today on."""

    toughness: int
    halved: bool
    bonus: int
    life: int


def _health(rules: Rules, permanent: bool, character: Character, night: int) -> _Health:
    now = timers.after(character, night) if night else character
    # Points drained before today by an illness that has since ended, if they are lost for good.
    kept = sum(case.drained for case in character.illnesses if permanent and timers.days(case).stop <= night)
    target = profile.disease_target(rules, now)
    figure, life = target.figure, profile.vitality(rules, now)
    return _Health(figure.total - kept, bool(figure.halved_by), target.value - figure.value, life - kept)


def _nights(rules: Rules, permanent: bool, character: Character, rerolled: frozenset[int]) -> Iterator[float]:
    cases = [
        _Case(slot, timers.days(case), by_id(rules.diseases, case.disease).drain, case.id in rerolled)
        for slot, case in enumerate(draining(rules, character), 1)
    ]
    mornings = {0, *timers.changes(character)}
    states: Chances = {(0,) * (1 + len(cases)): 1.0}
    at_risk, work = False, 0
    for night in range(max(case.days.stop for case in cases)):
        if night in mornings:
            health = _health(rules, permanent, character, night)
            if night and not permanent:
                states = _restored(states, [case.days.stop > night for case in cases])
        tonight = [case for case in cases if night in case.days]
        fortune = profile.daily_fortune(character) if night else character.fortune
        for done, case in enumerate(tonight):
            work += len(states)
            if work > MOST_WORK:
                return
            states, fatal = _tested(states, health, case, None if done else fortune, len(tonight) - done - 1)
            at_risk |= fatal
        yield _exact_at_the_ends(sum(states.values()), bool(states), at_risk)


def _tested(states: Chances, health: _Health, case: _Case, fortune: int | None, to_come: int) -> tuple[Chances, bool]:
    """The living states after one test, and whether it could kill. `fortune` is given for a night's first."""
    (toughness, halved, bonus, life), (slot, _, drain, lucky) = health, case
    following: Chances = defaultdict(float)
    fatal = False
    for state, chance in states.items():
        points, taken = (state[0] if fortune is None else fortune), state[1:]
        drained = sum(taken)
        needed = profile.settle(toughness - drained, halved) + bonus
        passes = dice.chance(needed)
        if lucky and could_reroll(needed, points):
            again = 1 - passes
            ways = [(passes, points, 0), (again * passes, points - 1, 0), (again**2, points - 1, drain)]
        else:
            ways = [(passes, points, 0), (1 - passes, points, drain)]
        for odds, left, lost in ways:
            if odds and life - drained - lost <= 0:
                fatal = True
            elif odds:
                after = (*state[1:slot], state[slot] + lost, *state[slot + 1 :]) if lost else taken
                # Points beyond the night's tests to come cannot matter, so states that differ only in them merge.
                following[(left if left < to_come else to_come, *after)] += chance * odds
    return following, fatal


def _restored(states: Chances, running: list[bool]) -> Chances:
    """The states once ended illnesses have given back their points."""
    merged: Chances = defaultdict(float)
    for state, chance in states.items():
        merged[(0, *(points * on for points, on in zip(state[1:], running, strict=True)))] += chance
    return merged


def _exact_at_the_ends(chance: float, possible: bool, at_risk: bool) -> float:
    """Exactly 1 only with no risk at all, and exactly 0 only with no hope, whatever rounding did."""
    if not at_risk or not possible:
        return float(possible)
    return min(max(chance, math.ulp(0)), math.nextafter(1, 0))
