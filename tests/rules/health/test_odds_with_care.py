"""The odds with standing care, against the rules written afresh for icepool and against real nights."""

from typing import NamedTuple

import icepool
import pytest
from msgspec.structs import replace

from tests.support.looking import case
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.character import Healer, Skill
from tracker.model.definitions import Disease
from tracker.model.effects import Changes, Effects
from tracker.rules import clock, house_rules
from tracker.rules.characters import groups
from tracker.rules.health import care, disease, odds
from tracker.rules.rolling import Attempt
from tracker.rules.secrets import View
from tracker.text.health import sickroom


def alive(campaign, nights):
    return odds.survival(campaign, campaign.character(1)).after(nights)


def poxed(**options):
    return infected(
        campaign_of(person(T=45), person("Lorien", Int=55, skills=(Skill("Heal"),))), 1, "Green Pox", **options
    )


def test_green_pox_at_toughness_45():
    campaign = poxed()
    healers = (None, Healer(skill=55), Healer(2), Healer(skill=100))
    chances = [odds.tended_by(campaign, campaign.character(1), healer).after(14) for healer in healers]
    assert [round(100 * chance, 2) for chance in chances] == [16.37, 48.32, 48.32, 78.72]
    assert alive(act(campaign, care.assign, [1], Healer(2)), 14) == chances[2]
    said = sickroom.what_care_adds(View(campaign), campaign.character(1), Healer(2))
    assert said == "Chance that Gerta survives: 16% without care, 48% with it."


def test_care_adds_nothing_while_it_is_paused_or_the_illness_is_secret():
    away = act(act(poxed(), care.assign, [1], Healer(2)), groups.leave_behind, 2)
    assert alive(away, 14) == alive(act(poxed(secret=True), care.assign, [1], Healer(2)), 14) == alive(poxed(), 14)


class Ill(NamedTuple):
    days: int
    drain: int = 0
    penalty: int = 0
    onset: int = 0
    wait: int = 0
    drained: int = 0


class Ward(NamedTuple):
    """The healer is 20 worse for the first `healer_ill` nights."""

    ills: tuple
    toughness: int = 35
    heal: int = 60
    healer_ill: int = 0
    fortune: int = 0
    permanent: bool = False

    def campaign(self):
        healer = person("Lorien", Int=self.heal, skills=(Skill("Heal"),))
        campaign = campaign_of(person(T=self.toughness, fate=self.fortune), healer)
        campaign = act(campaign, house_rules.configure, drain_is_permanent=self.permanent)
        for number, ill in enumerate(self.ills):
            ague = Disease(0, f"Ague {number}", str(ill.days), "0", Effects(Changes(T=-ill.penalty)), ill.drain)
            campaign = infected(act(campaign, house_rules.put_disease, ague), 1, ague.name, onset=ill.onset)
            campaign = act(
                campaign, disease.correct, 1, case(campaign).id, treatment_wait=ill.wait, drained=ill.drained
            )
        if self.healer_ill:
            campaign = infected(campaign, 2, "Galloping Trots", days=self.healer_ill)
        return act(campaign, care.assign, [1], Healer(2))

    def by_icepool(self, nights):
        """A state is (alive, Fortune left, each illness's days left, the points lost to each)."""

        def changed(values, slot, by):
            return tuple(value + by * (index == slot) for index, value in enumerate(values))

        def treat(state, night, slot):
            living, fortune, days, lost = state
            if not living or not days[slot]:
                return state
            target = self.heal - 20 * (night < self.healer_ill)
            return icepool.Die([(True, fortune, changed(days, slot, -1), lost), state], times=[target, 100 - target])

        def test(state, night, slot):
            living, fortune, days, lost = state
            if not living or not days[slot]:
                return state
            total = sum(points for points, left in zip(lost, days, strict=True) if left or self.permanent)
            penalty = sum(ill.penalty for ill, left in zip(self.ills, days, strict=True) if left and ill.onset <= night)
            target, drain = max(0, self.toughness - total - penalty), self.ills[slot].drain

            def roll(left, failed=None):
                if failed is None:
                    failed = (total + drain < self.toughness, left, days, changed(lost, slot, drain))
                return icepool.Die([(True, left, days, lost), failed], times=[target, 100 - target])

            return roll(fortune, roll(fortune - 1)) if fortune and target else roll(fortune)

        def morning(state, night):
            days = (max(0, left - (ill.onset <= night)) for ill, left in zip(self.ills, state[2], strict=True))
            return state[0], self.fortune, tuple(days), state[3]

        start = (True, self.fortune, tuple(i.days for i in self.ills), tuple(i.drained for i in self.ills))
        states, due = icepool.Die([start]), [ill.wait for ill in self.ills]
        for night in range(nights):
            for slot, ill in enumerate(self.ills):
                if night >= ill.onset and night >= due[slot]:
                    states, due[slot] = states.map(treat, night, slot, star=False), night + 3
            for slot, ill in enumerate(self.ills):
                if ill.drain and night >= ill.onset:
                    states = states.map(test, night, slot, star=False)
            states = states.map(morning, night, star=False)
            yield states.marginals[0].probability(True)


WARDS = [
    Ward((Ill(10, 5),)),
    Ward((Ill(10, 5, wait=2, drained=5),), healer_ill=4),
    Ward((Ill(1, 40),), heal=100),
    Ward((Ill(4, 40),), heal=100),
    Ward((Ill(9, 5), Ill(5, penalty=20, onset=1))),
    Ward((Ill(5, 5, drained=5), Ill(7, 7, onset=2)), 45, healer_ill=3),
    Ward((Ill(5, 5, drained=5), Ill(7, 7, onset=2)), 45, permanent=True),
    Ward((Ill(5, 5), Ill(3, 4, wait=1), Ill(6, 3, 10, onset=1)), 28),
]


@pytest.mark.parametrize("fortune", [0, 1, 2])
@pytest.mark.parametrize("ward", WARDS)
def test_the_odds_agree_with_icepool(ward, fortune):
    ward = ward._replace(fortune=fortune)
    campaign, expected = ward.campaign(), list(ward.by_icepool(11))
    found = [alive(campaign, nights) for nights in range(1, 12)]
    assert found == pytest.approx(expected, abs=1e-12)
    assert [chance == 1 for chance in found] == [chance == 1 for chance in expected]


@pytest.mark.parametrize("ward", [WARDS[4], WARDS[5]._replace(fortune=1, toughness=38), WARDS[6]])
def test_the_odds_agree_with_real_nights(ward):
    start, runs = ward.campaign(), 600
    # Fortune without Fate, so that nothing is asked.
    gerta = replace(start.character(1), fate=0, talents=("Luck",) * ward.fortune)
    start = replace(start, characters=(gerta, start.character(2)))
    ends = (Attempt(replace(start, seed=seed), lambda tx: clock.advance(tx, 9)).replay() for seed in range(runs))
    chance, lived = alive(start, 9), sum(end.campaign.character(1).alive for end in ends)
    margin = 3.5 * (chance * (1 - chance) / runs) ** 0.5
    assert lived / runs == pytest.approx(chance, abs=margin)
    assert odds.tended_by(start, gerta, None).after(9) < chance - margin
