"""The odds of a patient whose healer is ill too, against real nights."""

import random

import pytest

from tests.support.playing import act, campaign_of, infected, person
from tracker.model.character import Healer, Skill
from tracker.model.definitions import Disease
from tracker.model.effects import Changes, Effects
from tracker.rules import clock, house_rules
from tracker.rules.actions import transact
from tracker.rules.characters import party
from tracker.rules.health import care, odds, odds_exact
from tracker.rules.secrets import View
from tracker.rules.transaction import Dice
from tracker.text import figures
from tracker.text.health import characters, sickroom

# Short and deadly, so that every way for the dice to fall can be played.
AGUE = Disease(0, "Ague", "4", drain=25)
PALSY = Disease(0, "Palsy", "4", drain=25)
FOG = Disease(0, "Fog", "4", effects=Effects(Changes(Int=-50, T=-20)))


def ward(*patients, permanent=False):
    """Each is (their healer or 0, their illnesses, their sheet). An illness is (name, days, onset)."""
    people = (
        person(f"Number {n}", **{"T": 45, "Int": 55, "skills": (Skill("Heal"),), **sheet})
        for n, (_, _, sheet) in enumerate(patients, 1)
    )
    campaign = act(campaign_of(*people), house_rules.configure, drain_is_permanent=permanent)
    for each in (AGUE, PALSY, FOG):
        campaign = act(campaign, house_rules.put_disease, each)
    for who, (healer, illnesses, _) in enumerate(patients, 1):
        for name, days, onset in illnesses:
            campaign = infected(campaign, who, name, days=days, onset=onset)
        if healer:
            campaign = act(campaign, care.assign, [who], healer if isinstance(healer, Healer) else Healer(healer))
    return campaign


class Branching(Dice):
    """Passes or fails each test as `path` says, then passes, and notes the paths that it did not take."""

    def __init__(self, path):
        self.path, self.taken, self.others, self.chance = path, [], [], 1.0

    def roll(self, tx, roll):
        passes = min(max(roll.target.value, 0), 100) / 100
        if passes in (0, 1):
            return 50
        if len(self.taken) >= len(self.path):
            self.others.append((*self.taken, False))
        passed = self.path[len(self.taken)] if len(self.taken) < len(self.path) else True
        self.taken.append(passed)
        self.chance *= passes if passed else 1 - passes
        return 1 if passed else 100

    def choose(self, tx, choice):
        return choice.point == "fortune" and choice.against_disease


def real_nights(campaign, who, nights):
    """The chance to be alive after each night, from playing the clock with every test both passed and failed."""
    futures = {campaign.characters: (campaign, 1.0)}
    for _ in range(nights):
        following = {}
        for today, chance in futures.values():
            paths = [()]
            while paths:
                dice = Branching(paths.pop())
                tomorrow = transact(today, clock.next_day, dice).campaign
                paths += dice.others
                if tomorrow.character(who).alive:
                    key = tuple(
                        each.alive and (each.illnesses, each.fortune, tuple(m.effects for m in each.modifiers))
                        for each in tomorrow.characters
                    )
                    following[key] = tomorrow, following.get(key, (None, 0))[1] + chance * dice.chance
        futures = following
        yield sum(chance for _, chance in futures.values())


def curve(campaign, who, nights):
    return [odds.survival(campaign, campaign.character(who)).after(night) for night in range(1, nights + 1)]


ILL, LUCKY = [("Ague", 5, 0)], {"talents": ("Luck",), "fortune": 1}
POX = [("Green Pox", 14, 0)]
EXACT = {
    "the healer weakens or dies": (ward((2, ILL, {}), (0, ILL, {})), 1),
    "the healer recovers": (ward((2, ILL, {}), (0, [("Ague", 2, 0)], {})), 1),
    "the healer's loss is for good": (ward((2, ILL, {}), (0, [("Ague", 2, 0)], {}), permanent=True), 1),
    "the healer falls ill later": (ward((2, ILL, {}), (0, [("Ague", 4, 2)], {})), 1),
    "the healer spends Fortune": (ward((2, ILL, {}), (0, ILL, LUCKY)), 1),
    "the healer's values are halved": (ward((2, ILL, {}), (0, [*ILL, ("Scurvy Madness", 4, 0)], {"T": 70})), 1),
    "the healer has hired care": (ward((2, ILL, {}), (Healer(skill=60), [("Ague", 4, 0)], {"T": 70})), 1),
    "the healer is cured after tending": (ward((2, ILL, {}), (3, [("Fog", 4, 0)], {}), (0, [], {})), 1),
    "the healer is cured before tending": (ward((3, [("Fog", 4, 0)], {}), (1, ILL, {}), (0, [], {})), 2),
    "a chain of the ill": (ward((2, ILL, {}), (3, [("Ague", 3, 0)], {"T": 70}), (0, [("Ague", 2, 0)], {})), 1),
    "a second illness that changes nothing": (ward((2, [*ILL, ("Kruts", 2, 0)], {}), (0, ILL, {})), 1),
    "two tend each other, one harmlessly ill": (ward((2, ILL, {}), (1, [("Kruts", 5, 0)], {})), 1),
}
ESTIMATED = {
    "two tend each other": (ward((2, ILL, {"T": 70}), (1, [("Ague", 4, 0)], {"T": 70})), 1),
    "the second of them, with Fortune": (ward((2, [("Fog", 4, 0)], {}), (1, ILL, LUCKY)), 2),
    "their losses are for good": (ward((2, ILL, {}), (1, [("Ague", 3, 0)], {}), permanent=True), 1),
    "three in a circle": (ward((2, ILL, {}), (3, [("Fog", 4, 0)], {}), (1, [("Fog", 2, 0)], {"Int": 90})), 1),
    "two illnesses": (ward((2, [("Ague", 4, 0), ("Palsy", 2, 1)], {"T": 70}), (0, [("Ague", 4, 0)], {})), 1),
}


@pytest.mark.parametrize("case", EXACT)
def test_exact_odds_are_those_of_real_nights(case):
    found = curve(*EXACT[case], 5)
    assert found == pytest.approx(list(real_nights(*EXACT[case], 5)), abs=1e-12)
    assert not any(isinstance(chance, odds.Estimate) for chance in found)


@pytest.mark.parametrize("case", ESTIMATED)
def test_estimated_odds_are_marked_and_within_2_points_of_real_nights(case):
    found, real = curve(*ESTIMATED[case], 5), list(real_nights(*ESTIMATED[case], 5))
    assert found == pytest.approx(real, abs=0.02)
    for chance, real_chance in zip(found, real, strict=True):
        assert figures.percent(chance).startswith("about ") == (real_chance < 1 - 1e-9)


def test_estimates_of_long_illnesses_are_within_2_points_of_the_exact_odds(monkeypatch):
    rng = random.Random(1)

    def patient(healer, kinds):
        illnesses = [(name, rng.randint(3, 20), rng.randint(0, 2)) for name in kinds]
        return healer, illnesses, {"T": rng.randint(35, 70), "Int": rng.randint(40, 90), **rng.choice([{}, LUCKY])}

    def curves():
        odds._curve.cache_clear()
        return [chance for campaign in campaigns for chance in curve(campaign, 1, 22)]

    campaigns = [
        ward(
            patient(2, ["Green Pox", "Neiglish Rot"][: rng.randint(1, 2)]),
            patient(3, [rng.choice(["Green Pox", "Fog", "Ague"])]),
            patient(rng.choice([0, Healer(skill=70)]), ["Green Pox", "Scurvy Madness"]),
            permanent=rng.random() < 0.3,
        )
        for _ in range(12)
    ]
    exact = curves()
    assert not any(isinstance(chance, odds.Estimate) for chance in exact)
    monkeypatch.setattr(odds_exact, "is_possible", lambda chain: len(chain) == 1)
    estimated = curves()
    odds._curve.cache_clear()
    assert estimated == pytest.approx(exact, abs=0.02)
    assert [chance == 1 for chance in estimated] == [chance == 1 for chance in exact]


def test_green_pox_in_the_healer_too():
    campaign = ward((0, POX, {}), (0, POX, {"T": 35}))
    said = sickroom.what_care_adds(View(campaign), campaign.character(1), Healer(2))
    assert said == "Chance that Number 1 survives: 16% without care, 34% with it."


def test_the_fortune_that_is_said_to_be_rolled_is_the_healers_too():
    campaign = ward((2, POX, {}), (0, POX, LUCKY))
    plain, real, lucky = (
        odds.survival(campaign, campaign.character(1), each).after(14) for each in (False, None, True)
    )
    assert plain < real == lucky
    assert characters.fortune_basis(campaign, campaign.character(1)) == "with Fortune"
    campaign = act(campaign, party.edit, 1, spends_fortune=False, **LUCKY)
    assert characters.fortune_basis(campaign, campaign.character(1)) == "Fortune for those who spend it"


@pytest.mark.parametrize("tends_back", [0, 1])
def test_the_odds_are_withheld_when_the_healer_has_too_many_cases(monkeypatch, tends_back):
    monkeypatch.setattr(odds, "MOST_WORK", 200)
    campaign = ward((2, POX, {"T": 47}), (tends_back, POX, {"T": 48}))
    assert curve(campaign, 1, 14)[::13] == [1, None]
