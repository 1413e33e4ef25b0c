"""Current values, tests, Fortune, Wounds and the roster."""

from datetime import datetime

import pytest

from tests.support.looking import case, logged, story, values, wounds
from tests.support.playing import act, campaign_of, infected, person
from tracker.model.base import UserError
from tracker.model.character import Healer, Skill
from tracker.model.definitions import SkillRule
from tracker.model.effects import Changes, Effects, Situation
from tracker.rules import clock, dice, house_rules
from tracker.rules.characters import party, profile, skill_tests
from tracker.rules.health import disease, healing, modifiers
from tracker.rules.history import restoring
from tracker.rules.story import notes

PHYSICIAN = Healer(skill=50)


def test_halving_comes_after_every_subtraction_and_rounds_up():
    mad = infected(campaign_of(person(T=35)), 1, "Scurvy Madness")
    assert values(mad)["T"] == 18
    assert values(infected(mad, 1, "Stenchfoot Fever"))["T"] == 8


def test_stenchfoot_fever_lowers_the_target_and_the_bonus():
    campaign = infected(campaign_of(person(T=35, S=41)), 1, "Stenchfoot Fever")
    assert (values(campaign)["TB"], values(campaign)["SB"]) == (1, 2)
    assert story(act(campaign, skill_tests.call_for, 1, "T", rolls=[16]), campaign) == [
        "Gerta tests Toughness: 16 against 15, failed."
    ]
    assert logged(act(campaign, skill_tests.call_for, 1, "T", rolls=[15]), "test")[0].passed


def test_difficulty_is_added_after_the_floor_at_zero():
    campaign = infected(campaign_of(person(T=12)), 1, "Galloping Trots")
    assert values(campaign)["T"] == 0
    assert skill_tests.target(campaign, 1, "T", profile.DIFFICULTIES["Very Easy"]).value == 30


def test_no_roll_passes_or_fails_automatically():
    campaign = campaign_of(person(T=0, S=100))
    assert not logged(act(campaign, skill_tests.call_for, 1, "T", rolls=[1]), "test")[0].passed
    assert logged(act(campaign, skill_tests.call_for, 1, "S", rolls=[100]), "test")[0].passed


@pytest.mark.parametrize(("roll", "degrees"), [(35, 0), (26, 0), (25, 1), (44, 0), (45, 1), (100, 6)])
def test_degrees_are_whole_tens_from_the_target(roll, degrees):
    assert dice.degrees(roll, 35) == degrees


@pytest.mark.parametrize(
    ("skills", "test", "target"),
    [
        ((), "Perception", 15),
        ((Skill("Perception"),), "Perception", 29),
        ((Skill("perception", 10),), "Perception", 39),
        ((Skill("Heal", 20),), "Heal", 49),
        ((Skill("Performer (Acrobat)"),), "Performer (Acrobat)", 43),
    ],
)
def test_skill_targets(skills, test, target):
    assert skill_tests.target(campaign_of(person(Int=29, Fel=43, skills=skills)), 1, test, 0).value == target


def test_an_untrained_advanced_skill_cannot_be_tried():
    with pytest.raises(UserError, match="advanced skill"):
        act(campaign_of(person()), skill_tests.call_for, 1, "Heal")


def test_the_gm_can_change_a_skills_characteristic():
    campaign = campaign_of(person(Ag=45, skills=(Skill("Performer (Acrobat)"),)))
    campaign = act(campaign, house_rules.put_skill, SkillRule("Performer (Acrobat)", "Ag", advanced=True))
    assert skill_tests.target(campaign, 1, "Performer (Acrobat)", 0).value == 45


def test_the_stench_is_offered_once_and_reaches_those_nearby():
    campaign = campaign_of(person(), person("Pip"), person("Durak", Int=40))
    campaign = infected(infected(campaign, 1, "Stenchfoot Fever"), 2, "Stenchfoot Fever")
    (offer,) = skill_tests.offers(campaign, "Perception")
    assert (offer.bearers, offer.situation.radius, offer.reaches(3)) == ((1, 2), 4, True)
    assert skill_tests.target(campaign, 3, "Perception", 0, [offer]).value == 10
    assert skill_tests.offers(campaign, "Heal") == []


@pytest.mark.parametrize("test", ["WS", "Perception"])
def test_a_situation_for_the_main_profile_is_offered_on_any_test(test):
    blind = Effects(situations=(Situation("Main", "in the dark", -10),))
    campaign = act(campaign_of(person()), modifiers.give, 1, "Night blindness", blind)
    assert [offer.source for offer in skill_tests.offers(campaign, test)] == ["Night blindness"]


@pytest.mark.parametrize(("illness", "target"), [("Kruts", 30), ("Scurvy Madness", 15)])
def test_a_reminder_is_rolled_only_when_asked_for(illness, target):
    campaign = act(infected(campaign_of(person()), 1, illness), clock.next_day)
    ((source, reminder),) = profile.reminders(campaign.rules, campaign.character(1))
    assert logged(campaign, "test") == []
    (test,) = logged(act(campaign, skill_tests.heed_reminder, 1, source.id, reminder.test), "test")
    assert (test.stat, test.target) == ("WP", target)
    with pytest.raises(UserError, match="no longer"):
        act(act(campaign, disease.cure, 1, case(campaign).id), skill_tests.heed_reminder, 1, source.id, "WP")


def test_a_timed_modifier_lifts_on_its_last_night():
    campaign = act(campaign_of(person()), modifiers.give, 1, "Sprain", Effects(Changes(Ag=-10, M=-1)), days=2)
    assert [values(act(campaign, clock.advance, days))["M"] for days in (1, 2)] == [3, 4]


def test_fortune_rerolls_a_test_once_and_refills_in_the_morning():
    start = campaign_of(person(fate=2, talents=("luck",)))
    assert start.character(1).fortune == 3
    campaign = act(start, skill_tests.call_for, 1, "T", rolls=[90, 80], choices=[True, True])
    assert [test.roll for test in logged(campaign, "test")] == [90, 80]
    assert campaign.character(1).fortune == 2
    assert act(campaign, clock.next_day).character(1).fortune == 3


@pytest.mark.parametrize(("toughness", "roll"), [(30, 30), (0, 50)])
def test_fortune_is_not_spent_on_a_pass_or_a_hopeless_test(toughness, roll):
    campaign = act(campaign_of(person(T=toughness, fate=1)), skill_tests.call_for, 1, "T", rolls=[roll], choices=[True])
    assert campaign.character(1).fortune == 1


def hurt(left):
    return act(
        campaign_of(person(W=12), person("Lorien", Int=35, skills=(Skill("Heal"),))), healing.damage, 1, 12 - left
    )


@pytest.mark.parametrize(
    ("left", "nights", "then"), [(4, 1, 5), (4, 20, 12), (3, 6, 3), (3, 7, 4), (3, 8, 5), (0, 13, 1), (0, 14, 2)]
)
def test_natural_healing(left, nights, then):
    assert wounds(act(hurt(left), clock.advance, nights)) == then


def test_a_new_wound_starts_the_week_again():
    campaign = act(act(hurt(3), clock.advance, 5), healing.damage, 1, 1)
    assert [wounds(act(campaign, clock.advance, nights)) for nights in (6, 7)] == [2, 3]


def test_the_imperial_week_heals_on_the_eighth_night():
    campaign = act(hurt(3), house_rules.configure, week=8)
    assert [wounds(act(campaign, clock.advance, nights)) for nights in (7, 8)] == [3, 4]


@pytest.mark.parametrize(
    ("left", "rolls", "then"), [(4, [35, 6], 10), (9, [35, 6], 12), (3, [35, 6], 4), (4, [36, 6], 4)]
)
def test_a_heal_test_for_wounds(left, rolls, then):
    assert wounds(act(hurt(left), healing.tend, 1, Healer(2), rolls=rolls)) == then


def test_a_patient_gets_one_attempt_a_day_even_if_it_fails():
    campaign = act(hurt(5), healing.tend, 1, Healer(2), rolls=[99])
    with pytest.raises(UserError, match="tomorrow"):
        act(campaign, healing.tend, 1, PHYSICIAN)
    assert wounds(act(act(campaign, clock.next_day), healing.tend, 1, PHYSICIAN, 10, rolls=[60, 2])) == 8


def test_damage_beyond_the_remaining_wounds_is_a_critical_hit():
    assert logged(act(hurt(4), healing.damage, 1, 4), "critical") == []
    campaign = act(hurt(4), healing.damage, 1, 7)
    assert (wounds(campaign), campaign.character(1).alive) == (0, True)
    assert story(campaign)[-2:] == [
        "Gerta takes a Critical Hit of value 3: resolve it from the book.",
        "Gerta gains 1 Insanity Point; 1 in all.",
    ]


@pytest.mark.parametrize("action", [healing.damage, healing.heal, party.correct_wounds])
@pytest.mark.parametrize("amount", [-2, 1000])
def test_wounds_out_of_range_are_refused(action, amount):
    with pytest.raises(UserError, match="must be from 0 to"):
        act(hurt(4), action, 1, amount)


def test_movement_follows_the_race_unless_the_gm_set_it():
    assert act(campaign_of(person()), party.edit, 1, race="dwarf").character(1).sheet.M == 3
    assert act(campaign_of(person(M=5)), party.edit, 1, race="Dwarf").character(1).sheet.M == 5


def test_fortune_follows_fate_and_an_npc_keeps_it():
    character = act(campaign_of(person(fate=1)), party.edit, 1, fate=3, player=False).character(1)
    assert (character.fortune, character.spends_fortune) == (3, False)


def test_two_characters_cannot_share_a_name():
    with pytest.raises(UserError, match="already a character called Jörg"):
        act(campaign_of(person(), person("Jörg")), party.edit, 1, name=" JORG ")


def test_a_duplicate_has_the_armour_but_not_the_ills():
    campaign = act(infected(hurt(4), 1, "Kruts"), modifiers.give, 1, "Armour", Effects(Changes(M=-1)))
    campaign = act(campaign, party.duplicate, 1)
    copy = campaign.character(3)
    assert (copy.name, copy.illnesses, wounds(campaign, 3), values(campaign, 3)["M"]) == ("Gerta 2", (), 12, 3)


def test_a_removed_character_comes_back_as_they_were():
    start = infected(act(hurt(2), clock.next_day), 1, "Kruts")
    gone = act(act(start, party.remove, 1), clock.advance, 9)
    assert "Gerta catches Kruts, for 5 days." in story(gone)
    assert act(act(gone, party.bring_back, 1), party.move, 1, -1).characters == start.characters


def test_notes_can_be_back_dated_edited_and_deleted_but_facts_cannot():
    start = campaign_of(person())
    campaign = act(act(start, notes.write, "A crow", day=start.day - 2), notes.edit, 1, text="A raven")
    assert (campaign.journal[1].text, campaign.journal[1].day) == ("A raven", start.day - 2)
    assert act(campaign, notes.delete, 1) == start
    with pytest.raises(UserError, match="Only notes"):
        act(campaign, notes.delete, 0)


def test_a_restored_backup_keeps_later_notes_and_goes_on_with_its_own_dice():
    backup = act(campaign_of(person()), skill_tests.call_for, 1, "T")
    later = act(act(backup, clock.advance, 3), notes.write, "Remember the miller")
    restored = act(later, restoring.restore, backup, datetime(2026, 10, 5, 21, 40), True)
    assert story(restored, backup) == [
        "Remember the miller",
        "Corrected: Restored the backup of Mon 05 Oct 2026, 21:40.",
    ]
    assert (
        story(act(restored, skill_tests.call_for, 1, "T"))[-1] == story(act(backup, skill_tests.call_for, 1, "T"))[-1]
    )
