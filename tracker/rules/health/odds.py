"""The chance of living through the coming nights.

It counts Fortune and standing care, and that a companion who heals may weaken, recover or die. It is exact wherever
`odds_exact` can work it out, and otherwise an `Estimate`. Other treatment, spreading, mutations, scars and Fate are
left out.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer, Illness
from tracker.model.definitions import Rules
from tracker.rules import rolling
from tracker.rules.characters import profile, skills
from tracker.rules.health import care, disease, odds_exact, odds_sampled, timers
from tracker.rules.health.odds_model import Budget, Case, Person, TooManyCasesError
from tracker.rules.health.odds_model import draining as draining

# Several house diseases draining a point at a time can have millions of states; past this the odds are not given.
MOST_WORK = 300_000
_NEARLY_NONE, _NEARLY_CERTAIN = math.ulp(0), math.nextafter(1, 0)

FortuneUse = Literal["none", "all", "open_illnesses", "some_people"]


class Estimate(float):
    """A chance that is not exact, but within 2 points. `figures.percent` marks it wherever it is shown."""


class Curve:
    """The chance to be alive after each number of nights, worked out only as far as it is asked for."""

    def __init__(self, nights: Iterator[float], last: int, alive: bool, *, estimated: bool = False) -> None:
        self.last, self.estimated = last, estimated
        self._nights = nights
        self._known: list[float | None] = [float(alive)]

    def after(self, nights: int) -> float | None:
        """None where too many illnesses overlap to work it out."""
        nights = min(nights, self.last)
        while len(self._known) <= nights:
            try:
                self._known.append(next(self._nights, None))
            except TooManyCasesError:
                self._known.append(None)
        return self._known[nights]


def endangered(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters if draining(campaign.rules, character)]


def survival(campaign: Campaign, character: Character, fortune: bool | None = None) -> Curve:
    """With Fortune on every nightly test, the healers' too, on none, or by default just where it will be spent."""
    return _curve(campaign.rules, campaign.settings.drain_is_permanent, _chain(campaign, character, fortune))


def tended_by(campaign: Campaign, character: Character, healer: Healer | None) -> Curve:
    """The odds that this healer's care would give, or with None those without any."""
    return survival(campaign, replace(character, carer=healer))


def fortune_use(campaign: Campaign, character: Character) -> FortuneUse:
    """Which of the tests that bear on a character's life will really be rerolled, of those that could be."""
    spent, possible = ([case.rerolled for case in _chain(campaign, character, each)] for each in (None, True))
    if not any(spent):
        return "none"
    if spent == possible:
        return "all"
    return (
        "open_illnesses" if all(own or not could for own, could in zip(spent, possible, strict=True)) else "some_people"
    )


def _rerolled(campaign: Campaign, character: Character, fortune: bool | None) -> frozenset[int]:
    if fortune is False or not (character.fortune or profile.daily_fortune(character)):
        return frozenset()
    return frozenset(
        illness.id
        for illness in draining(campaign.rules, character)
        if fortune or rolling.uses_fortune(campaign.settings, character, campaign.is_secret(illness.id))
    )


def _bears_on_odds(campaign: Campaign, illness: Illness) -> bool:
    """Whether it changes what a test of Toughness or of Heal needs."""
    known = disease.definition(campaign, illness)
    if known.drain or illness.drained:
        return True
    heal = skills.rule_for(campaign.rules, profile.HEAL)
    return any(profile.affects(known.effects, stat) for stat in ("T", heal.stat if heal else "T"))


def _chain(campaign: Campaign, patient: Character, fortune: bool | None) -> tuple[Case, ...]:
    """The patient, their healer, the healer's healer and so on, for as long as care can change the odds."""
    cases: dict[int, Case] = {}
    character = patient
    while True:
        shortened = care.shortened(campaign, character) if care.active(campaign, character) else []
        tended = frozenset(illness.id for illness in shortened if _bears_on_odds(campaign, illness))
        turn = next(n for n, each in enumerate(campaign.characters) if each.id == character.id) if tended else 0
        case = cases[character.id] = Case(character, _rerolled(campaign, character, fortune), tended, turn)
        if not case.companion or case.companion in cases:
            return tuple(cases.values())
        character = campaign.character(case.companion)


@lru_cache(maxsize=512)
def _curve(rules: Rules, permanent: bool, chain: tuple[Case, ...]) -> Curve:
    patient = chain[0].character
    last = max((timers.days(illness).stop for illness in draining(rules, patient)), default=0)
    people = [Person(rules, permanent, case) for case in chain]
    if odds_exact.is_possible(people):
        return Curve(_exact(people), last, patient.alive)
    untended = _curve(rules, permanent, (chain[0]._replace(tended=frozenset()),))
    return Curve(_estimated(people, untended), last, patient.alive, estimated=True)


def _exact(people: list[Person]) -> Iterator[float]:
    for chance, can_live, can_die in odds_exact.nights(people, Budget(MOST_WORK)):
        yield _uncertain(chance) if can_live and can_die else float(can_live)


def _estimated(people: list[Person], untended: Curve) -> Iterator[float]:
    """A sample can miss a small risk, so life is called certain only on nights that are safe even without care."""
    for nights, share in enumerate(odds_sampled.nights(people, Budget(MOST_WORK)), 1):
        yield share if share == 1 and untended.after(nights) == 1 else Estimate(_uncertain(share))


def _uncertain(chance: float) -> float:
    """Neither 0 nor 1, whatever rounding or sampling did."""
    return min(max(chance, _NEARLY_NONE), _NEARLY_CERTAIN)
