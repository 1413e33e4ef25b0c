import pytest

from tests.support.looking import case, logged, story, values, wounds
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.model.character import Healer, Skill
from tracker.model.definitions import Disease, MutationRow
from tracker.model.effects import MAIN, Changes, Effects
from tracker.rules import clock, house_rules
from tracker.rules.characters import profile, skill_tests
from tracker.rules.health import death, disease, healing, modifiers, timers
from tracker.rules.story import date_correction

PASS, FAIL = 1, 100
TROTS = 2
PHYSICIAN = Healer(skill=50)


def ill(name, days=None, **sheet):
    return infected(campaign_of(person(**{"T": 35} | sheet)), 1, name, days=days)


def main(amount):
    return dict.fromkeys(MAIN, amount)


@pytest.mark.parametrize(
    ("name", "days", "changes"),
    [
        ("Bloody Flux", 3, main(-10)),
        ("Galloping Trots", 5, main(-20)),
        ("Green Pox", 14, {}),
        ("Kruts", 5, {"Ag": -10, "Fel": -10}),
        ("Neiglish Rot", 30, {}),
        ("Scurvy Madness", 7, main(-17)),
        ("Stenchfoot Fever", 4, main(-20)),
        ("Weevil Cough", 3, main(-10) | {"M": -2}),
    ],
)
def test_each_disease_lasts_its_days_and_changes_what_it_should(name, days, changes):
    well = campaign_of(person(Mag=2, **main(35)))
    last_day = act(infected(well, 1, name), clock.advance, days - 1, rolls=[PASS] * 40)
    now, usual = values(last_day), values(well)
    assert {
        stat: now[stat] - usual[stat] for stat in now if now[stat] != usual[stat] and stat not in ("SB", "TB")
    } == changes
    over = act(last_day, clock.next_day, rolls=[PASS] * 2)
    assert (over.character(1).illnesses, values(over)) == ((), usual)
    nightly = [test for test in logged(over, "test") if (test.why, test.about) == ("nightly", name)]
    assert len(nightly) == (days if name in ("Green Pox", "Neiglish Rot") else 0)


def test_different_diseases_add_up_and_none_is_held_twice():
    campaign = infected(ill("Bloody Flux"), 1, "Weevil Cough")
    assert values(campaign)["T"] == 15
    for action in (disease.infect, disease.expose):
        with pytest.raises(UserError, match="already has Bloody Flux"):
            act(campaign, action, 1, 1)


def test_neiglish_rot_kills_on_the_seventh_night_before_any_mutation():
    start = ill("Neiglish Rot")
    campaign = act(start, clock.advance, 30, rolls=[FAIL] * 30)
    assert [test.target for test in logged(campaign, "test")] == [35, 30, 25, 20, 15, 10, 5]
    assert (campaign.day - start.day, campaign.character(1).alive, logged(campaign, "mutation")) == (7, False, [])


def test_the_night_of_a_death_is_finished_for_the_others_and_the_dead_roll_and_heal_no_more():
    campaign = campaign_of(person(T=5), person("Pip"))
    campaign = act(infected(infected(campaign, 1, "Green Pox"), 2, "Green Pox"), healing.damage, 1, 2)
    campaign = act(act(campaign, clock.advance, 5, rolls=[FAIL, PASS]), clock.next_day)
    assert [test.who for test in logged(campaign, "test")] == [1, 2, 2]
    assert wounds(campaign) == 8


def test_diseases_are_tested_in_the_order_caught_with_a_death_check_after_each():
    campaign = infected(ill("Neiglish Rot", T=15), 1, "Green Pox")
    assert story(act(campaign, clock.advance, 5, rolls=[FAIL] * 9), campaign)[2:] == [
        "Gerta tests Toughness against Green Pox: 100 against 10, failed by 9 degrees.",
        "Gerta loses 5 from the Main Profile to Green Pox.",
        "Gerta tests Toughness against Neiglish Rot: 100 against 5, failed by 9 degrees.",
        "Gerta loses 5 from the Main Profile to Neiglish Rot.",
        "Gerta dies of Neiglish Rot.",
    ]


def test_a_temporary_penalty_lowers_the_target_but_does_not_count_for_death():
    campaign = act(infected(ill("Green Pox", T=25), 1, "Galloping Trots"), clock.advance, 2, rolls=[FAIL] * 2)
    assert [test.target for test in logged(campaign, "test")] == [5, 0]
    assert (values(campaign)["T"], profile.vitality(campaign.rules, campaign.character(1))) == (0, 15)
    assert campaign.character(1).alive


@pytest.mark.parametrize(("days", "alive"), [(None, False), (9, True)])
def test_a_modifier_without_a_timer_counts_for_death(days, alive):
    campaign = act(ill("Green Pox"), modifiers.give, 1, "Curse", Effects(Changes(T=-30)), days=days)
    assert act(campaign, clock.next_day, rolls=[FAIL]).character(1).alive == alive


@pytest.mark.parametrize(("permanent", "toughness"), [(False, 35), (True, 25)])
def test_drained_points_return_unless_the_setting_keeps_them(permanent, toughness):
    campaign = act(ill("Neiglish Rot", 2), house_rules.configure, drain_is_permanent=permanent)
    assert values(act(campaign, clock.advance, 2, rolls=[FAIL] * 2))["T"] == toughness


@pytest.mark.parametrize(("permanent", "toughness"), [(False, 10), (True, 5)])
def test_a_fate_point_ends_the_illness_as_it_stood_before_the_fatal_test(permanent, toughness):
    campaign = act(ill("Green Pox", T=10, fate=2), house_rules.configure, drain_is_permanent=permanent)
    campaign = act(campaign, clock.advance, 2, rolls=[FAIL, FAIL, PASS], choices=[False, False, True])
    gerta = campaign.character(1)
    assert (gerta.alive, gerta.fate, gerta.fortune, gerta.illnesses) == (True, 1, 1, ())
    assert (logged(campaign, "test")[-1].about, values(campaign)["T"]) == ("Green Pox scars", toughness)


def test_fate_is_offered_at_any_death():
    campaign = campaign_of(person(fate=1))
    spared = act(campaign, death.dies, 1, choices=[True])
    assert (spared.character(1).alive, spared.character(1).fortune) == (True, 0)
    assert not act(spared, death.dies, 1, choices=[True]).character(1).alive


def test_the_test_for_scars_comes_after_all_of_that_nights_recoveries():
    campaign = infected(ill("Green Pox", 1), 1, "Galloping Trots", days=1)
    scarred = act(campaign, clock.next_day, rolls=[FAIL, 36])
    assert [test.target for test in logged(scarred, "test")] == [15, 35]
    assert values(scarred)["Fel"] == 30
    assert skill_tests.target(scarred, 1, "Fel", 0, skill_tests.offers(scarred, "Fel")).value == 20
    assert act(campaign, clock.next_day, rolls=[FAIL, 35]).character(1).modifiers == ()


@pytest.mark.parametrize(
    ("rolls", "days"), [([35], None), ([36, 35], 5), ([36, 44], 5), ([36, 25], 4), ([36, 5], 2), ([36, 100], 11)]
)
def test_exposure_to_galloping_trots(rolls, days):
    campaign = act(campaign_of(person(T=35)), disease.expose, 1, TROTS, rolls=rolls)
    assert [illness.days_left for illness in campaign.character(1).illnesses] == ([days] if days else [])
    assert {test.target for test in logged(campaign, "test")} == {35}


def test_an_illness_lasts_at_least_a_day():
    assert case(act(campaign_of(person(T=90)), disease.expose, 1, TROTS, rolls=[FAIL, PASS])).days_left == 1


def test_resistance_to_disease_helps_with_every_test_against_one():
    campaign = campaign_of(person(T=35, talents=("Resistance to Disease",)))
    campaign = act(campaign, disease.expose, 1, 3, -20, rolls=[FAIL, 25])
    campaign = act(campaign, clock.advance_until_well, rolls=[PASS] * 15)
    assert [test.target for test in logged(campaign, "test")] == [25, 25] + [45] * 15


def test_treatment_takes_a_day_off_once_every_three_days_for_each_illness():
    campaign = infected(ill("Kruts", 9), 1, "Bloody Flux")
    kruts, flux = (illness.id for illness in campaign.character(1).illnesses)
    campaign = act(campaign, disease.treat, 1, kruts, PHYSICIAN, rolls=[50])
    campaign = act(campaign, disease.treat, 1, flux, PHYSICIAN, rolls=[51])
    assert [illness.days_left for illness in campaign.character(1).illnesses] == [8, 3]
    with pytest.raises(UserError, match=r"allowed in 1 day\."):
        act(act(campaign, clock.advance, 2), disease.treat, 1, flux, PHYSICIAN)
    assert case(act(act(campaign, clock.advance, 3), disease.treat, 1, kruts, PHYSICIAN, rolls=[PASS])).days_left == 4


def test_treating_the_last_day_ends_the_illness_at_once():
    campaign = ill("Bloody Flux", 1, Int=45, skills=(Skill("Heal"),))
    campaign = act(campaign, disease.treat, 1, case(campaign).id, Healer(1), rolls=[35])
    assert (logged(campaign, "test")[0].target, story(campaign)[-1]) == (35, "Gerta recovers from Bloody Flux.")


def test_neiglish_rot_resists_heal_but_not_the_setting_or_the_gm():
    campaign = ill("Neiglish Rot")
    rot = case(campaign).id
    with pytest.raises(UserError, match="Heal cannot shorten Neiglish Rot"):
        act(campaign, disease.treat, 1, rot, PHYSICIAN)
    lenient = act(campaign, house_rules.configure, heal_shortens_resistant=True)
    assert case(act(lenient, disease.treat, 1, rot, PHYSICIAN, rolls=[PASS])).days_left == 29
    assert act(campaign, disease.cure, 1, rot).character(1).illnesses == ()


@pytest.mark.parametrize(("week", "nights"), [(7, [7, 14, 21, 28]), (8, [8, 16, 24])])
def test_a_mutation_at_the_end_of_each_week(week, nights):
    start = act(ill("Neiglish Rot", T=100), house_rules.configure, week=week)
    rolled = [entry.day - start.day for entry in logged(act(start, clock.advance, 40), "mutation")]
    assert [today + 1 for today in rolled] == nights
    assert timers.mutation_days(case(start), week) == rolled


@pytest.mark.parametrize("sheet", [{"race": "halfling"}, {"talents": ("Resistance to Chaos",)}])
def test_resistance_to_chaos_rolls_no_die(sheet):
    campaign = act(ill("Neiglish Rot", T=100, **sheet), clock.advance, 30)
    assert (logged(campaign, "die"), campaign.character(1).modifiers) == ([], ())


def test_a_mutation_is_looked_up_named_and_remembered():
    campaign = act(campaign_of(person(), person("Durak")), modifiers.mutate, 1, rolls=[42])
    assert story(campaign)[-1] == "Gerta gains a mutation: to be looked up (d100: 42)."
    campaign = act(campaign, modifiers.correct, 1, 1, name="Hooves", effects=Effects(Changes(M=1)))
    campaign = act(act(campaign, modifiers.remember, 1, 1), modifiers.mutate, 2, rolls=[42])
    assert (campaign.character(2).modifiers[0].name, values(campaign, 2)["M"]) == ("Hooves", 5)


def mutations(rows, times, rolls):
    campaign = act(campaign_of(person()), house_rules.set_mutations, rows)
    campaign = act(campaign, lambda tx: [modifiers.mutate(tx, 1) for _ in range(times)], rolls=rolls)
    return [(held.roll, held.name) for held in campaign.character(1).modifiers]


def test_a_row_already_held_is_rolled_again_while_another_remains():
    rows = (MutationRow(1, 50, "Horns"), MutationRow(51, 100, "Tail"))
    assert mutations(rows, 3, [10, 20, 60, 30]) == [(10, "Horns"), (60, "Tail"), (30, "Horns")]


def test_a_number_outside_the_campaigns_table_is_never_rolled_again():
    assert mutations((), 2, [10, 10]) == [(10, ""), (10, "")]


def test_overlapping_mutation_rows_are_refused():
    with pytest.raises(UserError, match="Horns and Tail overlap on 50"):
        mutations((MutationRow(50, 100, "Tail"), MutationRow(1, 50, "Horns")), 0, [])


def test_the_gms_own_disease_waits_out_its_incubation():
    ague = Disease(0, "Marsh Ague", "1d10+2", "1d4", Effects(Changes(M=-1)), drain=3)
    campaign = act(act(campaign_of(person()), house_rules.put_disease, ague), disease.infect, 1, 9, rolls=[1, 2])
    assert (values(campaign)["M"], clock.days_until_well(campaign)) == (4, 5)
    with pytest.raises(UserError, match=r"no signs of .* yet"):
        act(campaign, disease.treat, 1, case(campaign).id, PHYSICIAN)
    sick = act(campaign, clock.advance, 2)
    assert story(sick, campaign) == ["Gerta shows the first signs of Marsh Ague."]
    assert (values(sick)["M"], case(sick).days_left) == (3, 3)
    well = act(sick, clock.advance_until_well, rolls=[FAIL] * 3)
    assert ([test.target for test in logged(well, "test")], well.day - campaign.day) == ([30, 27, 24], 5)


def test_a_disease_that_someone_has_cannot_be_removed():
    with pytest.raises(UserError, match="Gerta has Galloping Trots"):
        act(ill("Galloping Trots"), house_rules.remove_disease, TROTS)


def test_an_illness_can_be_entered_midway_and_the_journal_says_so():
    start = ill("Neiglish Rot")
    campaign = act(start, disease.correct, 1, case(start).id, nights=6, drained=10, days_left=30)
    assert story(campaign, start) == [
        "Corrected for Gerta: Neiglish Rot, nights so far: 0 → 6.",
        "Corrected for Gerta: Neiglish Rot, points drained: 0 → 10.",
    ]
    campaign = act(campaign, clock.next_day, rolls=[PASS, 42])
    assert (logged(campaign, "test")[0].target, len(logged(campaign, "mutation"))) == (25, 1)


def test_a_death_can_be_taken_back_and_an_illness_struck_out():
    dead = act(ill("Green Pox", T=12), clock.advance, 3, rolls=[FAIL] * 3)
    with pytest.raises(UserError, match="Gerta is dead"):
        infected(dead, 1, "Kruts")
    campaign = act(dead, death.revive, 1)
    assert (campaign.character(1).alive, values(campaign)["T"]) == (True, 2)
    assert story(act(campaign, disease.strike_out, 1, case(campaign).id), campaign) == [
        "Corrected for Gerta: Green Pox struck out."
    ]


def test_correcting_the_date_runs_no_days():
    start = ill("Neiglish Rot")
    campaign = act(start, date_correction.correct, start.day + 4)
    assert campaign.characters == start.characters
    assert story(campaign, start) == ["Corrected: The date: 30 Jahrdrung 2522 → Mitterfruhl 2522."]


@pytest.mark.parametrize(("written", "rolls", "days"), [("3 days", [], 3), ("1k10", [7], 7), ("1W10+2", [7], 9)])
def test_a_length_may_have_its_unit_or_polish_or_german_dice(written, rolls, days):
    campaign = act(campaign_of(person()), house_rules.put_disease, Disease(0, "Ague", written))
    assert case(infected(campaign, 1, "Ague", rolls=rolls)).days_left == days


@pytest.mark.parametrize(("for_players", "days"), [(False, 9), (True, 3)])
def test_until_well_counts_only_open_illnesses_while_players_watch(for_players, days):
    start = infected(infected(campaign_of(person()), 1, "Kruts", days=9, secret=True), 1, "Bloody Flux")
    assert act(start, clock.advance_until_well, for_players=for_players).day == start.day + days


def test_for_the_players_nobody_is_ill_with_a_secret():
    start = infected(campaign_of(person()), 1, "Kruts", secret=True)
    with pytest.raises(UserError, match="Nobody is ill"):
        act(start, clock.advance_until_well, for_players=True)
