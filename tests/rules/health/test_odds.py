from typing import NamedTuple

import icepool
import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, infected, person
from tracker import starter
from tracker.model.definitions import Disease
from tracker.model.effects import Changes, Effects
from tracker.rules import clock, house_rules
from tracker.rules.actions import transact
from tracker.rules.characters import party
from tracker.rules.health import death, disease, modifiers, odds
from tracker.rules.rolling import Attempt
from tracker.rules.transaction import Dice
from tracker.rules.travel import forecast, ways
from tracker.text import figures
from tracker.text.health import characters


def rotting(**sheet):
    return infected(campaign_of(person(**{"T": 35} | sheet)), 1, "Neiglish Rot")


def alive(campaign, nights, fortune=None):
    return odds.survival(campaign, campaign.character(1), fortune).after(nights)


def test_neiglish_rot_at_toughness_35():
    assert [round(100 * alive(rotting(), nights), 2) for nights in (7, 10, 14)] == [80.16, 14.89, 0.52]
    assert round(100 * alive(rotting(fate=1), 10), 2) == 57.28


def test_certainty_is_exact_and_only_when_it_is_certain():
    assert alive(rotting(), 6) == alive(rotting(T=100), 99) == alive(campaign_of(person()), 9) == 1
    assert 0 < alive(rotting(T=1), 30) < 1e-50
    assert alive(act(rotting(T=99), disease.correct, 1, 1, days_left=20), 20) < 1
    assert alive(infected(rotting(T=5), 1, "Bloody Flux"), 1) == 0


def test_the_dead_have_no_chance():
    dead = act(rotting(), death.dies, 1)
    assert (alive(dead, 0), alive(dead, 5), odds.endangered(dead)) == (0, 0, [])


class Plight(NamedTuple):
    """Each drain is its first night, its days and its points; `penalty` and `halved` last so many nights."""

    toughness: int = 35
    drains: tuple = ((0, 12, 5),)
    fortune: int = 0
    penalty: int = 0
    halved: int = 0
    resistant: bool = False
    permanent: bool = False

    def campaign(self):
        talents = ("Resistance to Disease",) * self.resistant
        campaign = campaign_of(person(T=self.toughness, fate=self.fortune, talents=talents))
        campaign = act(campaign, house_rules.configure, drain_is_permanent=self.permanent)
        for first, days, points in self.drains:
            ague = Disease(0, f"Ague {first} {days}", str(days), str(first), drain=points)
            campaign = infected(act(campaign, house_rules.put_disease, ague), 1, ague.name)
        if self.penalty:
            campaign = act(campaign, modifiers.give, 1, "Chill", Effects(Changes(T=-20)), days=self.penalty)
        return infected(campaign, 1, "Scurvy Madness", days=self.halved) if self.halved else campaign

    def by_icepool(self, nights):
        """The rules written out afresh. A state is (alive, Fortune left, the points lost to each illness)."""

        def test(state, night, slot):
            living, fortune, lost = state
            if not living:
                return state
            value = max(0, self.toughness - sum(lost) - 20 * (night < self.penalty))
            target = (-(-value // 2) if night < self.halved else value) + 10 * self.resistant
            worse = tuple(points + self.drains[slot][2] * (index == slot) for index, points in enumerate(lost))

            def roll(left, on_failure=None):
                failed = on_failure if on_failure is not None else (sum(worse) < self.toughness, left, worse)
                return icepool.Die([(True, left, lost), failed], times=[target, 100 - target])

            return roll(fortune, roll(fortune - 1)) if fortune and target else roll(fortune)

        def morning(state, night):
            held = (self.permanent or night < first + days for first, days, _ in self.drains)
            return state[0], self.fortune, tuple(points * kept for points, kept in zip(state[2], held, strict=True))

        states = icepool.Die([(True, 0, (0,) * len(self.drains))])
        for night in range(nights):
            states = states.map(morning, night, star=False)
            for slot, (first, days, _) in enumerate(self.drains):
                if first <= night < first + days:
                    states = states.map(test, night, slot, star=False)
            yield states.marginals[0].probability(True)


OVERLAPPING = ((0, 4, 5), (2, 8, 7))
PLIGHTS = [
    Plight(),
    Plight(penalty=3),
    Plight(toughness=20, penalty=2, resistant=True),
    Plight(halved=4, penalty=2),
    Plight(drains=OVERLAPPING),
    Plight(drains=OVERLAPPING, permanent=True),
    Plight(drains=((0, 2, 10), (4, 6, 6)), permanent=True, halved=5),
    Plight(toughness=28, drains=((0, 5, 5), (0, 3, 4), (1, 6, 3)), penalty=2),
]


@pytest.mark.parametrize("fortune", [0, 1, 2])
@pytest.mark.parametrize("plight", PLIGHTS)
def test_the_odds_agree_with_icepool(plight, fortune):
    plight = plight._replace(fortune=fortune)
    campaign = plight.campaign()
    assert [alive(campaign, n) for n in range(1, 13)] == pytest.approx(list(plight.by_icepool(12)), abs=1e-9)
    assert alive(campaign, 12, fortune=False) == alive(plight._replace(fortune=0).campaign(), 12)


class Fortunate(Dice):
    def choose(self, tx, choice):
        return choice.point == "fortune"


@pytest.mark.parametrize("permanent", [False, True])
def test_the_odds_agree_with_the_real_days_from_midway_through_an_illness(permanent):
    start = Plight(45, ((0, 3, 5), (1, 7, 7)), fortune=1, penalty=3, permanent=permanent).campaign()
    start = act(act(start, clock.next_day, rolls=[100]), party.edit, 1, fortune=0)
    chance, runs = alive(start, 7), 500
    ends = (transact(replace(start, seed=seed), lambda tx: clock.advance(tx, 7), Fortunate()) for seed in range(runs))
    lived = sum(end.campaign.character(1).alive for end in ends)
    assert 0.05 < chance < 0.95
    assert lived / runs == pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / runs) ** 0.5)


@pytest.mark.parametrize(
    ("mode", "secret", "switch", "spent"),
    [
        ("automatic", False, True, True),
        ("automatic", False, False, False),
        ("automatic", True, True, False),
        ("players", True, True, False),
    ],
)
def test_the_odds_shown_count_fortune_just_where_the_tracker_spends_it(mode, secret, switch, spent):
    campaign = infected(campaign_of(person(T=20, fate=1, spends_fortune=switch)), 1, "Neiglish Rot", secret=secret)
    campaign = act(campaign, house_rules.configure, dice=mode)
    entries = Attempt(campaign, lambda tx: clock.advance(tx, 4)).replay().entries
    assert any(entry.kind == "fortune" for entry in entries) == spent
    assert alive(campaign, 9) == alive(campaign, 9, spent) != alive(campaign, 9, not spent)
    assert characters.fortune_basis(campaign, campaign.character(1)) == ("with Fortune" if spent else "without Fortune")


def test_the_odds_are_withheld_when_there_are_too_many_cases(monkeypatch):
    monkeypatch.setattr(odds, "MOST_WORK", 20)
    campaign = rotting(T=77)
    assert (alive(campaign, 2), alive(campaign, 29)) == (1, None)


@pytest.mark.parametrize(
    ("kind", "without", "with_fortune"),
    [
        ("current", "24%", "55%"),
        ("push", "56%", "81%"),
        ("rest", "8%", "33%"),
        ("means", "100%", "100%"),
    ],
)
def test_will_gerta_reach_altdorf_alive_in_the_demo(kind, without, with_fortune):
    demo = starter.sick_party(seed=1)
    campaign = act(demo, ways.adopt, next(way for way in ways.compare(demo, demo.groups[0]) if way.kind == kind))
    nights = forecast.itinerary(campaign, campaign.groups[0]).nights
    assert [figures.percent(alive(campaign, nights, f)) for f in (None, True)] == [without, with_fortune]
