from fractions import Fraction as F

import icepool
import pytest
from icepool import d10, d100

from tests.support.looking import logged, story, wounds
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.model.character import Skill
from tracker.rules.health import falls
from tracker.rules.health.falls import Drop, Leap

TABLE = {3: 3, 6: 5, 9: 7, 12: 9, 15: 11, 18: 13, 21: 15, 24: 17, 27: 20}


def gerta(**sheet):
    return campaign_of(person(**{"S": 31, "T": 35, "Ag": 33, "W": 12} | sheet))


def told(drop, *rolls, **sheet):
    start = gerta(**sheet)
    return story(act(start, falls.resolve, 1, drop, rolls=rolls), start)


@pytest.mark.parametrize(("yards", "damage"), TABLE.items())
def test_table_6_10_at_both_ends_of_each_column(yards, damage):
    assert falls.damage(F(yards)) == falls.damage(yards - F("2.99")) == damage


def test_falls_of_4_24_and_24_and_a_half_yards_and_far_more():
    assert [falls.damage(F(yards)) for yards in ("4", "24", "24.5", "1000")] == [5, 17, 20, 20]


def test_a_nine_yard_jump_that_fails_on_the_second_test():
    assert told(Drop(F(9), jump=True), 33, 34, 4, 90) == [
        "Gerta tests Agility to jump, 1 of 3: 33 against 33, passed.",
        "Gerta tests Agility to jump, 2 of 3: 34 against 33, failed.",
        "Gerta jumps down 9 yards and loses control.",
        "Gerta rolls a d10 for falling damage: 4.",
        "Gerta tests Agility to keep hold of anything in hand: 90 against 33, failed by 5 degrees.",
        "Gerta falls 6 yards (Damage 5), drops anything in hand and lands prone.",
        "Gerta loses 6 Wounds in the fall.",
    ]


def test_a_four_yard_jump_takes_two_tests():
    assert told(Drop(F(4), jump=True), 1, 1)[2:] == ["Gerta jumps down 4 yards and lands safely."]


@pytest.mark.parametrize(
    ("rolls", "left", "critical"), [([9, 1], 3, []), ([10, 33, 1], 2, []), ([10, 34, 7, 1], 0, [5])]
)
def test_a_ten_calls_for_agility_and_a_failure_for_another_die(rolls, left, critical):
    campaign = act(gerta(), falls.resolve, 1, Drop(F(3)), rolls=rolls)
    assert (wounds(campaign), [entry.amount for entry in logged(campaign, "critical")]) == (left, critical)


def test_the_current_toughness_bonus_softens_a_fall_but_never_heals():
    assert told(Drop(F(1)), 1, 1, T=70)[-1] == "Gerta loses no Wounds in the fall."
    assert wounds(act(infected(gerta(), 1, "Galloping Trots"), falls.resolve, 1, Drop(F(3)), rolls=[1, 1])) == 9


def test_fortune_never_rerolls_the_damage_die():
    campaign = act(gerta(fate=2), falls.resolve, 1, Drop(F(3)), rolls=[9, 1], choices=[True])
    assert campaign.character(1).fortune == 2


def test_an_acrobat_uses_the_skill_for_the_jump_alone():
    campaign = gerta(Fel=43, skills=(Skill(falls.ACROBAT),))
    campaign = act(campaign, falls.resolve, 1, Drop(F(3), jump=True, acrobat=True), rolls=[44, 1, 1])
    assert [test.target for test in logged(campaign, "test")] == [43, 33]
    assert told(Drop(F(3), acrobat=True), 1, 1) == told(Drop(F(3)), 1, 1)


@pytest.mark.parametrize(
    ("running", "roll", "yards"),
    [(True, 31, 7), (True, 40, 7), (True, 51, 5), (True, 100, 1), (False, 1, 4), (False, 100, 1)],
)
def test_how_far_a_leap_goes(running, roll, yards):
    campaign = act(gerta(), falls.resolve, 1, Drop(F(6), leap=Leap(F(5), running)), rolls=[roll])
    assert logged(campaign, "leap")[0].amount == yards
    assert [fall.numbers for fall in logged(campaign, "fall")] == ([] if yards >= 5 else [(6,)])


def test_a_run_up_is_4_yards_to_twice_m_so_m_1_leaps_from_standing():
    campaign = gerta()
    assert list(falls.run_up(campaign.rules, campaign.character(1))) == [4, 5, 6, 7, 8]
    with pytest.raises(UserError, match="only leap from standing"):
        told(Drop(F(6), leap=Leap(F(2), True)), M=1)


@pytest.mark.parametrize("drop", [Drop(F(0)), Drop(F(1001)), Drop(F(3), leap=Leap(F(-1), False))])
def test_distances_out_of_range_are_refused(drop):
    with pytest.raises(UserError, match="at most 1,000"):
        told(drop)


def yards_fallen(drop, agility):
    """As an icepool die, for S 31 and M 4."""
    if drop.leap:
        reach = d100.map(lambda roll: max(1, 7 - max(0, roll - 31) // 10))
        reach = reach if drop.leap.running else (reach + 1) // 2
        return (reach >= drop.leap.gap).if_else(0, drop.yards)
    if drop.yards <= 0 or not drop.jump:
        return icepool.Die([max(0, drop.yards)])
    return (d100 <= agility).if_else(yards_fallen(drop._replace(yards=drop.yards - 3), agility), drop.yards)


@pytest.mark.parametrize(("toughness", "agility"), [(35, 33), (65, 100), (9, 0), (290, 50)])
@pytest.mark.parametrize(
    "drop",
    [Drop(2), Drop(25), Drop(4, True), Drop(9, True), Drop(6, leap=Leap(5, True)), Drop(0, leap=Leap(3, False))],
)
def test_the_prospect_agrees_with_icepool(drop, toughness, agility):
    die = d10.map({10: (d100 <= agility).if_else(10, 10 + d10)})
    fallen = yards_fallen(drop, agility)
    lost = fallen.map(lambda yards: (die + TABLE[-(-yards // 3) * 3] - toughness // 10).clip(0) if yards else 0)
    campaign = gerta(T=toughness, Ag=agility)
    expected = (fallen.probability(0), lost.probability(0), lost.min_outcome(), lost.max_outcome(), (lost > 12).mean())
    assert falls.prospect(campaign.rules, campaign.character(1), drop) == pytest.approx(expected, abs=1e-9)
