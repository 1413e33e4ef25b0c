"""The exact chance of living through the coming nights.

The state is the points that each draining illness has taken, and every night moves the chances between states by the
same targets and death check as the real one. Standing care makes it uncertain when an illness ends, so the states are
kept apart by which illnesses are over. Other treatment, spreading, mutations, scars and Fate are left out.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import count, repeat
from typing import NamedTuple

from msgspec.structs import replace

from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer, Illness, Modifier
from tracker.model.definitions import Rules
from tracker.model.effects import Changes, Effects
from tracker.rules import dice, profile, rolling
from tracker.rules.health import care, disease, healing, lone_drain, timers
from tracker.rules.transaction import could_reroll

# Several house diseases draining a point at a time can have millions of states; past this the odds are not given.
MOST_WORK = 300_000

# A state is the Fortune left tonight, then the points that each illness has drained since today.
State = tuple[int, ...]
Chances = dict[State, float]
# The living states that a test leads to from one state, with their chances, and whether it could kill.
Moves = tuple[list[tuple[State, float]], bool]
# The states, by the ids of the illnesses that are over.
Futures = dict[frozenset[int], Chances]


def draining(rules: Rules, character: Character) -> list[Illness]:
    """The illnesses that could kill a living character."""
    if not character.alive:
        return []
    return [illness for illness in character.illnesses if by_id(rules.diseases, illness.disease).drain]


def endangered(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters if draining(campaign.rules, character)]


def fortune_applies(campaign: Campaign, character: Character) -> frozenset[int]:
    """The illnesses whose failed tests will really be rerolled."""
    if not character.fortune and not profile.daily_fortune(character):
        return frozenset()
    return frozenset(
        illness.id
        for illness in draining(campaign.rules, character)
        if rolling.uses_fortune(campaign.settings, character, campaign.is_secret(illness.id))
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


class _Care(NamedTuple):
    """The illnesses that are tended, and by whom. `companion` is the healer's sheet, unless they are hired."""

    illnesses: frozenset[int]
    healer: Healer
    companion: Character | None


def survival(campaign: Campaign, character: Character, fortune: bool | None = None) -> Curve:
    """With Fortune on every test, on none, or by default just where it will be spent."""
    if fortune is None:
        rerolled = fortune_applies(campaign, character)
    else:
        rerolled = frozenset(illness.id for illness in character.illnesses if fortune)
    tending = None
    if healer := care.active(campaign, character):
        tended = frozenset(illness.id for illness in care.shortened(campaign, character))
        tending = _Care(tended, healer, care.companion(campaign, healer))
    return _curve(campaign.rules, campaign.settings.drain_is_permanent, character, rerolled, tending)


def tended_by(campaign: Campaign, character: Character, healer: Healer | None, fortune: bool | None = None) -> Curve:
    """The odds that this healer's care would give, or with None those without any."""
    return survival(campaign, replace(character, carer=healer), fortune)


@lru_cache(maxsize=2048)
def _curve(
    rules: Rules, permanent: bool, character: Character, rerolled: frozenset[int], tending: _Care | None
) -> Curve:
    illnesses = draining(rules, character)
    last = max((timers.days(illness).stop for illness in illnesses), default=0)
    if len(illnesses) == 1 and (nights := _lone_nights(rules, permanent, character, illnesses[0], rerolled, tending)):
        return Curve(nights, last)
    return Curve(_nights(rules, permanent, character, rerolled, tending), last, character.alive)


def _lone_nights(
    rules: Rules,
    permanent: bool,
    character: Character,
    illness: Illness,
    rerolled: frozenset[int],
    tending: _Care | None,
) -> Iterator[float] | None:
    """The quick way, unless another illness has points to give back or an uncertain end."""
    tended = tending.illnesses if tending else frozenset()
    drain = by_id(rules.diseases, illness.disease).drain
    # Points that were drained before the symptoms show count only once they do.
    if illness.incubation and illness.drained:
        return None
    fatal = -(-profile.vitality(rules, character) // drain)
    others = (other for other in character.illnesses if other is not illness)
    if not 0 < fatal * illness.days_left <= MOST_WORK or any(other.drained or other.id in tended for other in others):
        return None

    def risks() -> Iterator[list[float]]:
        lucky, mornings = illness.id in rerolled, {illness.incubation, *timers.changes(character)}
        yield from repeat([], illness.incubation)
        for night in count(illness.incubation):
            if night in mornings:
                toughness, halved, bonus, _ = _health(rules, _later(character, night, frozenset(), permanent))
                targets = [profile.settle(toughness - drain * failures, halved) + bonus for failures in range(fatal)]
            if night in mornings or (lucky and night == 1):
                points = lucky and (profile.daily_fortune(character) if night else character.fortune)
                fails = [
                    (1 - dice.chance(each)) ** (2 if points and could_reroll(each, points) else 1) for each in targets
                ]
            yield fails

    heal_chance = _heal_chance(rules, permanent, tending) if tending and illness.id in tended else None
    return lone_drain.nights(_endings(illness, heal_chance), risks(), fatal)


class _Drain(NamedTuple):
    """An illness that takes `points` for each failed test. `slot` is where a state keeps their total."""

    slot: int
    id: int
    first_night: int
    points: int
    lucky: bool


class _Health(NamedTuple):
    """What a night's tests start from, before anything that is drained from today on."""

    toughness: int
    halved: bool
    bonus: int
    life: int


def _later(character: Character, night: int, over: frozenset[int], permanent: bool) -> Character:
    """The character on that night, with these illnesses over and nothing more drained."""
    now = timers.after(character, night) if night else character
    if over:
        now = replace(now, illnesses=tuple(illness for illness in now.illnesses if illness.id not in over))
    if permanent and (kept := sum(illness.drained for illness in character.illnesses if illness.id in over)):
        now = replace(now, modifiers=(*now.modifiers, Modifier(0, "", "scar", Effects(Changes(Main=-kept)))))
    return now


def _health(rules: Rules, character: Character) -> _Health:
    target = profile.disease_target(rules, character)
    figure = target.figure
    return _Health(
        figure.total, bool(figure.halved_by), target.value - figure.value, profile.vitality(rules, character)
    )


def _heal_chance(rules: Rules, permanent: bool, tending: _Care) -> Callable[[int], float]:
    """For each night. A companion's own timers run down, and nothing else befalls them."""
    healer = tending.companion
    if not healer:
        hired = dice.chance(healing.hired_target(tending.healer).value)
        return lambda _: hired

    @cache
    def from_morning(morning: int) -> float:
        over = frozenset(illness.id for illness in healer.illnesses if timers.days(illness).stop <= morning)
        return dice.chance(profile.target(rules, _later(healer, morning, over, permanent), profile.HEAL).value)

    return lambda night: from_morning(max((day for day in timers.changes(healer) if day <= night), default=0))


def _endings(illness: Illness, heal_chance: Callable[[int], float] | None) -> Iterator[float]:
    """For each night, the chance that the illness is over before it, given that it was not over a night earlier.

    Heal tests do not depend on how the patient fares, so this can be worked out apart from the drained points.
    """
    stop, next_test = illness.incubation + illness.days_left, max(illness.incubation, illness.treatment_wait)
    # The chance of each number of days taken off, among the futures in which it has not ended.
    by_days_off = [1.0]
    for night in count():
        ends = by_days_off.pop() if len(by_days_off) > stop - night >= 0 else 0.0
        if heal_chance and night == next_test and by_days_off:
            passes, passed = heal_chance(night), 0.0
            for days_off, chance in enumerate(by_days_off):
                by_days_off[days_off], passed = chance * (1 - passes) + passed, chance * passes
            if len(by_days_off) == stop - night:
                ends += passed
            else:
                by_days_off.append(passed)
            next_test += disease.TREATMENT_WAIT
        yield ends and ends / (ends + sum(by_days_off))


def _ended(futures: Futures, illness: int, ends: float, slot: int | None) -> Futures:
    """The futures once an illness has had that chance to end, giving back the points in `slot` if it does."""
    following: Futures = defaultdict(lambda: defaultdict(float))
    for over, states in futures.items():
        ending, ended = 0.0 if illness in over else ends, over | {illness}
        for state, chance in states.items():
            if ending:
                following[ended][(*state[:slot], 0, *state[slot + 1 :]) if slot else state] += chance * ending
            if ending < 1:
                following[over][state] += chance * (1 - ending)
    return following


def _nights(
    rules: Rules, permanent: bool, character: Character, rerolled: frozenset[int], tending: _Care | None
) -> Iterator[float]:
    drains = [
        _Drain(slot, each.id, each.incubation, by_id(rules.diseases, each.disease).drain, each.id in rerolled)
        for slot, each in enumerate(draining(rules, character), 1)
    ]
    given_back = {} if permanent else {drain.id: drain.slot for drain in drains}
    tended, heal_chance = (
        (tending.illnesses, _heal_chance(rules, permanent, tending)) if tending else (frozenset(), None)
    )
    endings = {each.id: _endings(each, heal_chance if each.id in tended else None) for each in character.illnesses}
    mornings, daily_fortune = {0, *timers.changes(character)}, profile.daily_fortune(character)
    futures: Futures = {frozenset(): {(0,) * (1 + len(drains)): 1.0}}
    moves: dict[_Test, dict[State, Moves]] = defaultdict(dict)
    at_risk, work = False, 0
    for night in count():
        if night in mornings:
            healths: dict[frozenset[int], _Health] = {}
        for illness, chances in endings.items():
            if ends := next(chances):
                futures = _ended(futures, illness, ends, given_back.get(illness))
                if (work := work + sum(map(len, futures.values()))) > MOST_WORK:
                    return
        fortune, alive = daily_fortune if night else character.fortune, 0.0
        for over, states in futures.items():
            tonight = [drain for drain in drains if drain.first_night <= night and drain.id not in over]
            if tonight and over not in healths:
                healths[over] = _health(rules, _later(character, night, over, permanent))
            for done, drain in enumerate(tonight):
                if (work := work + len(states)) > MOST_WORK:
                    return
                test = _Test(healths[over], drain, None if done else fortune, len(tonight) - done - 1)
                states, fatal = _tested(states, test, moves[test])
                at_risk |= fatal
            futures[over] = states
            alive += sum(states.values())
        yield lone_drain.exact_at_the_ends(alive, any(futures.values()), at_risk)


class _Test(NamedTuple):
    """`fortune` is given for a night's first test, and `to_come` counts the night's later ones."""

    health: _Health
    drain: _Drain
    fortune: int | None
    to_come: int

    def moves(self, state: State) -> Moves:
        (toughness, halved, bonus, life), (slot, _, _, drain, lucky), fortune, to_come = self
        points, taken = (state[0] if fortune is None else fortune), state[1:]
        drained = sum(taken)
        needed = profile.settle(toughness - drained, halved) + bonus
        passes = dice.chance(needed)
        if lucky and could_reroll(needed, points):
            again = 1 - passes
            ways = [(passes, points, 0), (again * passes, points - 1, 0), (again**2, points - 1, drain)]
        else:
            ways = [(passes, points, 0), (1 - passes, points, drain)]
        living, fatal = [], False
        for odds, left, lost in ways:
            if odds and life - drained - lost <= 0:
                fatal = True
            elif odds:
                after = (*state[1:slot], state[slot] + lost, *state[slot + 1 :]) if lost else taken
                # Points beyond the night's tests to come cannot matter, so states that differ only in them merge.
                living.append(((min(left, to_come), *after), odds))
        return living, fatal


def _tested(states: Chances, test: _Test, known: dict[State, Moves]) -> tuple[Chances, bool]:
    """The living states after a test, and whether it could kill. `known` has its moves from earlier nights."""
    following: Chances = defaultdict(float)
    at_risk = False
    for state, chance in states.items():
        living, fatal = known.get(state) or known.setdefault(state, test.moves(state))
        at_risk |= fatal
        for after, odds in living:
            following[after] += chance * odds
    return following, at_risk
