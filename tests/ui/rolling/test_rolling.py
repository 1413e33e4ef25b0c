import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, infected, person
from tests.support.prepared import shows
from tracker.model.character import Skill
from tracker.rules import clock, house_rules
from tracker.rules.health import healing


def by_hand(campaign, mode="hand"):
    return act(campaign, house_rules.configure, dice=mode)


def roll(user, *dice):
    for die in dice:
        user.type(str(die))
        user.press("Return")


def rolled(user):
    return [(entry.who, entry.roll, entry.target) for entry in user.campaign.journal if entry.kind == "test"]


def test_neiglish_rot_by_keyboard_alone_ends_as_the_same_dice_do_scripted(start):
    campaign = by_hand(infected(campaign_of(person(T=10, fate=1)), 1, "Neiglish Rot"))
    user = start(campaign)
    user.menu("Day", "Stop in Time")
    user.press("F7")
    user.type("3")
    user.press("Return")
    assert "Gerta tests Toughness against Neiglish Rot" in user.labels()
    assert "needs 10 or less" in user.labels()

    roll(user, 57)
    assert "57 against 10, failed by 4 degrees" in user.labels()
    user.press("Y")
    roll(user, 9)
    roll(user, 3)
    user.press("B")
    roll(user, "00")
    user.press("Y")
    roll(user, 88)
    assert "T 5 = 10 − 5 Neiglish Rot" in user.labels()
    roll(user, 6)
    user.press("N")
    assert "about to die of Neiglish Rot" in user.labels()
    assert user.campaign == campaign
    user.press("Y")

    assert user.dialog is None
    scripted = act(campaign, clock.advance, 3, rolls=[57, 9, 100, 88, 6], choices=[True, True, False, True])
    assert (user.campaign.characters, user.campaign.day) == (scripted.characters, scripted.day)
    assert (scripted.characters[0].alive, scripted.characters[0].fate) == (True, 0)
    user.press("Ctrl+Z")
    assert user.campaign == campaign


def test_with_no_choice_to_make_a_roll_is_its_digits_and_enter(start):
    user = start(by_hand(infected(campaign_of(person(T=35)), 1, "Green Pox")))
    user.press("F5")
    roll(user, 57)
    assert user.dialog is None
    assert user.window.toast.text().endswith("57 against 35, failed by 2 degrees.")


@pytest.mark.parametrize("typed", ["0", "101", "5.5", "x"])
def test_an_impossible_roll_is_refused_in_place_and_cancel_changes_nothing(start, typed):
    campaign = by_hand(infected(campaign_of(person()), 1, "Green Pox"))
    user = start(campaign)
    user.press("F5")
    roll(user, typed)
    assert typed in user.find("Problem").text()
    user.press("Esc")
    assert (user.dialog, user.campaign) == (None, campaign)


def test_a_stray_enter_spends_no_point(start):
    user = start(by_hand(infected(campaign_of(person(fate=1)), 1, "Green Pox")))
    user.press("F5")
    roll(user, 99, 12)
    assert user.find("Problem").text() == "Press Y or N."


def test_players_roll_only_for_their_own_open_illnesses(start):
    campaign = campaign_of(person(), person("Guide", player=False), person("Pip"))
    campaign = infected(infected(infected(campaign, 1, "Green Pox", secret=True), 2, "Green Pox"), 3, "Green Pox")
    user = start(campaign)
    user.menu("Rules", "Dice", "Players roll")
    user.press("F5")
    assert "Pip tests Toughness" in user.labels()
    roll(user, 7)
    assert [who for who, *_ in rolled(user)] == [1, 2, 3]


def test_roll_for_me_and_roll_the_rest_use_the_campaigns_own_dice(start):
    campaign = infected(campaign_of(person(T=80)), 1, "Green Pox")
    user = start(by_hand(campaign))
    user.press("F7")
    user.press("Return")
    user.press("R")
    user.press("A")
    assert user.campaign.characters == act(campaign, clock.advance, 7).characters


def test_rolling_the_night_again_is_journalled_and_undoable(demo):
    demo.press("F5")
    first = demo.campaign
    rolls = {rolled(demo)[-1]}
    for _ in range(3):
        demo.menu("Roll again", "The night of 30 Jahrdrung")
        rolls.add(rolled(demo)[-1])
    assert len(rolls) > 2
    assert demo.campaign.day == first.day
    assert "had the night of 30 Jahrdrung rolled again" in demo.reads("Report")
    for _ in range(3):
        demo.press("Ctrl+Z")
    assert demo.campaign == first


def test_any_test_takes_two_clicks(demo):
    demo.click("Test…")
    demo.click_spot("Tests", "Agility, Hard")
    assert demo.dialog is None
    assert rolled(demo)[-1][::2] == (1, 3)


def test_the_whole_party_tests_with_smell_for_those_ticked(demo):
    demo.click("Test…")
    demo.click("Whole party")
    near = [box for box in demo.dialog.findChildren(type(demo.find("Whole party"))) if box.text() == "Gerta"]
    near[-1].click()
    demo.click_spot("Tests", "Perception, Average")
    assert [target for *_, target in rolled(demo)[-4:]] == [19 - 10, 18 + 10, 11, 18]


def test_a_skill_of_the_gms_own_is_given_its_characteristic(start):
    user = start(campaign_of(person(Ag=41, skills=(Skill("Ride", 10),))))
    user.press("Ctrl+T")
    user.click_spot("Tests", "that Ride uses")
    user.pick("Agility")
    user.click_spot("Tests", "Ride, Average")
    assert rolled(user)[-1][2] == 51


def test_the_list_of_tests_widens_for_a_long_name(start):
    long_named = person("Lorien", skills=(Skill("Knowing every ferryman on the Reik", 0),))
    user = start(campaign_of(person(), long_named))
    widths = []
    for name in ("Gerta", "Lorien"):
        user.select(name)
        user.press("Ctrl+T")
        widths.append(user.find("Tests").columnWidth(0))
        user.press("Esc")
    assert widths[1] > widths[0]


def test_a_reminder_is_one_click_from_its_test(start):
    user = start(infected(campaign_of(person(WP=35)), 1, "Scurvy Madness"))
    user.click_spot("Gerta", "Click to test")
    assert rolled(user)[-1][2] == 18


def test_exposing_the_party(start):
    user = start(by_hand(campaign_of(person(T=40), person("Lorien", T=40, talents=("Resistance to Disease",)))))
    user.click("Infect…")
    user.choose("Disease", "Kruts")
    user.click("Whole party")
    user.click("Roll Toughness to resist it")
    assert not shows(user, "Infect") and not user.find("Days").isEnabled()
    user.choose("Difficulty", "Challenging")
    user.click("Expose")
    roll(user, 31, 55, 40)
    assert "Kruts · 7 days" in user.find("Gerta").chips
    assert "Lorien does not catch Kruts." in user.reads("Report")


def test_a_hired_physician_takes_a_day_off_and_must_then_wait(start):
    user = start(by_hand(act(infected(campaign_of(person()), 1, "Kruts"), healing.damage, 1, 5)))
    user.click("Heal…")
    user.fill("Hired healer’s skill", "65", finish=True)
    roll(user, 65)
    assert "Kruts · 4 days" in user.find("Gerta").chips
    user.click("Heal…")
    user.choose("Ailment", "Kruts")
    assert "allowed in 3 days" in user.labels()
    user.choose("Ailment", "Wounds")
    user.click("Test Heal")
    roll(user, 1, 11)
    assert "A d10 shows 1 to 10, not 11." in user.labels()
    roll(user, 4)
    assert user.campaign.characters[0].wounds_lost == 1


def test_a_jump_shows_its_odds_and_is_resolved_step_by_step(start):
    user = start(by_hand(campaign_of(person(Ag=50, T=35))))
    user.press("Ctrl+J")
    user.choose("What happens", "Jumps")
    user.fill("Yards down", "9")
    assert "Unhurt: 12%. Loses 0 to 24 Wounds." in user.labels()
    user.press("Return")
    roll(user, 12, 88, 9, 77)
    report = user.reads("Report")
    assert "falls 6 yards (Damage 5), drops anything in hand and lands prone" in report
    assert "Critical Hit of value 1" in report


@pytest.mark.parametrize(("units", "field", "unit"), [("miles", "Yards", "yards"), ("km", "Metres", "metres")])
def test_a_leap_is_measured_in_the_campaigns_units(start, units, field, unit):
    campaign = campaign_of(person(S=30, M=4))
    user = start(replace(campaign, settings=replace(campaign.settings, units=units)))
    user.press("Ctrl+J")
    user.choose("What happens", "Leaps a gap, with a run-up")
    user.fill(f"{field} across", "7")
    assert f"Strength 30: a pass covers 7 {unit}, after a run-up of 4 to 8 {unit}." in user.labels()
