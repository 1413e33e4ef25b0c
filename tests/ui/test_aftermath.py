"""After a fight and at the end of the night, with real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from tests.support.playing import act, campaign_of, infected, person
from tracker.model.effects import Changes
from tracker.rules import clock, house_rules
from tracker.rules.health import insanity
from tracker.ui.exporting.preview import Preview

NAMES = ("Gerta", "Durak", "Pip", "Lorien", "Otto")


def five(*more, **values):
    return campaign_of(*(person(name, fate=2, **values) for name in NAMES), *more)


def each(user, field):
    return [getattr(character, field) for character in user.campaign.characters]


def keys(user, *pressed):
    for key in pressed:
        user.press(key)


def test_a_fight_is_recorded_from_the_keyboard_and_the_night_is_ended(start):
    user = start(five())
    before = user.campaign
    user.press("Ctrl+Shift+T")
    keys(user, "4", "Down", "1", "2", "Down", "-", "3", "Tab", "Space", "Tab", "2", "Tab")
    user.type("disa")
    keys(user, "Down")
    user.type("Torn ear")
    keys(user, "Tab", "2", "Down", "Tab", "1", "Return")
    assert not user.dialog
    assert each(user, "wounds_lost") == [4, 10, 3, 0, 0]
    assert each(user, "insanity") == [0, 1, 3, 0, 0]
    assert (each(user, "fortune"), each(user, "fate")) == ([2, 2, 2, 0, 1], [2, 2, 2, 2, 1])
    held = [(m.name, m.until) for modifiers in each(user, "modifiers") for m in modifiers]
    assert held == [("Disabled leg", "treated"), ("Torn ear", "treated")]
    assert "Insanity 3" in user.reads("Pip")
    user.press("Ctrl+Z")
    assert user.campaign == before
    user.press("Ctrl+Y")

    user.menu("Day", "End the Night")
    user.type("100")
    user.click("Played: Pip")
    user.click("Played: Otto")
    user.click("Gains experience: Otto")
    user.fill("Experience: Durak", "125", finish=True)
    assert each(user, "experience") == [100, 125, 0, 100, 100]
    assert each(user, "group") == [1] * 5
    told = user.dialog.findChild(Preview).toPlainText().splitlines()
    (fight,) = (line for line in told if "Wounds" in line or "Fate" in line or "Insanity" in line)
    for words in ("Gerta 4, Durak 10 and Pip 3", "Critical Hits", "Disabled leg", "Durak 1 and Pip 3", "Otto cheated"):
        assert words in fight
    awards = "Experience: Gerta 100, Durak 125, Lorien 100 and Otto 100. The players of Pip and Otto were away."
    assert any(awards in line for line in told)


def test_a_mistake_in_the_grid_records_nothing_and_keeps_what_was_typed(start):
    user = start(five())
    user.press("Ctrl+Shift+T")
    user.fill("Wounds lost: Gerta", "4")
    user.fill("Fate spent: Otto", "3", finish=True)
    assert "Otto has only 2 Fate Points." in user.labels()
    assert each(user, "wounds_lost") == [0] * 5
    user.fill("Fate spent: Otto", "", finish=True)
    assert each(user, "wounds_lost") == [4, 0, 0, 0, 0]


def test_real_dice_are_asked_for_the_test_that_typed_wounds_bring(start):
    user = start(act(campaign_of(person(WP=32, insanity=5)), house_rules.configure, dice="hand"))
    user.select("Gerta")
    keys(user, "-", "1", "1", "Return")
    assert "Gerta tests Will Power to avoid a disorder" in user.labels()
    keys(user, "3", "3", "Return")
    assert (each(user, "wounds_lost"), each(user, "insanity")) == ([10], [0])
    assert "Disorder · to be looked up" in user.find("Gerta").chips


def test_a_disorder_is_picked_from_its_chip(start):
    user = start(act(five(), insanity.gain, 1, 6, rolls=[99]))
    user.click_spot("Gerta", "Disorder")
    user.pick("It is Knives of Memory")
    (held,) = insanity.disorders(user.campaign.character(1))
    assert (held.name, held.daily_test) == ("Knives of Memory", "WP")


def test_wounds_are_typed_on_a_card_and_not_left_for_the_next(start):
    user = start(five())
    user.select("Gerta")
    keys(user, "-", "6", "Return", "Return", "+", "2", "Return", "5", "Return")
    assert each(user, "wounds_lost")[0] == 4
    user.select("Durak")
    assert user.find("Wounds to lose or regain").text() == ""
    user.click("Lose Wounds")
    assert each(user, "wounds_lost")[:2] == [4, 1]


def test_fortune_and_fate_are_spent_on_the_card(start):
    user = start(five())
    for item in ("Spend a Fortune Point", "Spend a Fortune Point", "Spend a Fate Point"):
        user.click_spot("Gerta", "Click to spend")
        user.pick(item)
    assert "Fate 1 · Fortune 0" in user.find("Gerta").chips


@pytest.mark.parametrize(("points", "healthy"), [(5, True), (6, False)])
def test_the_card_shows_insanity(start, points, healthy):
    said = start(five(insanity=points)).reads("Gerta")
    assert (f"Insanity {points}" in said, "Healthy" in said) == (True, healthy)


def test_will_power_or_points_for_everyone_selected(start):
    user = start(campaign_of(person(WP=100), person("Pip", WP=0), person("Otto", WP=0)))
    user.select("Pip", Qt.ControlModifier)
    user.menu("Party", "Insanity")
    keys(user, "2", "Return")
    assert each(user, "insanity") == [0, 2, 0]
    assert user.reads("Report").startswith("Pip fails.\n")
    user.menu("Party", "Insanity")
    user.click("Give them with no test")
    assert each(user, "insanity") == [1, 3, 0]


def test_a_secret_test_of_the_party_asks_no_player_and_says_first_who_failed(start):
    campaign = campaign_of(person(WP=100), person("Pip", WP=0), person("Otto", WP=0))
    user = start(act(campaign, house_rules.configure, dice="players"))
    user.press("Ctrl+T")
    user.click("Whole party")
    user.click("In secret")
    user.type("will")
    user.press("Return")
    assert not user.dialog
    assert user.reads("Report").startswith("Pip and Otto fail.\n")
    user.press("F9")
    assert "fail" not in user.reads("Report") and "Will Power" not in user.reads("Report")


def test_an_outbreak_is_revealed_in_one_action(start):
    campaign = five()
    for who in (1, 2, 3):
        campaign = infected(campaign, who, "Green Pox", secret=True)
    user = start(campaign)
    user.click_spot("Gerta", "Green Pox")
    user.pick("Reveal the outbreak of Green Pox: Gerta, Durak and Pip")
    assert user.campaign.secrets == ()


def test_going_back_takes_back_insanity_and_experience(start):
    user = start(act(five(), clock.next_day))
    user.press("F5")
    user.menu("Party", "Insanity")
    user.click("Give them with no test")
    user.menu("Day", "End the Night")
    keys(user, "5", "0", "Return", "Escape")
    assert (each(user, "insanity")[0], each(user, "experience")[0]) == (1, 50)
    user.menu("Day", "Go Back")
    user.press("Return")
    assert (each(user, "insanity")[0], each(user, "experience")[0]) == (0, 0)


def test_five_players_and_five_others_still_fit(start):
    campaign = five(*(person(f"Hand {n}", player=False, insanity=2) for n in range(5)), insanity=7)
    user = start(infected(campaign, 1, "Green Pox"))
    for name in (*NAMES, "Hand 4"):
        user.select(name)
        area = user.find(name).parentWidget()
        while not isinstance(area, QScrollArea):
            area = area.parentWidget()
        assert area.verticalScrollBar().maximum() == 0
        assert all("Insanity 7" in user.find(player).chips for player in NAMES[1:])


def test_a_condition_after_a_fight_is_read_as_on_a_card(start):
    user = start(five())
    user.press("Ctrl+Shift+T")
    user.fill("Condition: Gerta", "Cut hand: WS -10, BS -5")
    user.fill("Condition: Durak", "Winded, 2 days")
    user.fill("Condition: Pip", "Lost tooth: Fel -5, for good")
    user.fill("Condition: Otto", "Limp: Luck -10", finish=True)
    assert "“Luck” is not one of" in user.labels()
    user.fill("Condition: Otto", "", finish=True)
    hand, winded, tooth = (m for modifiers in each(user, "modifiers") for m in modifiers)
    assert (hand.name, hand.effects.changes, hand.until) == ("Cut hand", Changes(WS=-10, BS=-5), "treated")
    assert [(m.name, m.days_left, m.until) for m in (winded, tooth)] == [("Winded", 2, ""), ("Lost tooth", None, "")]


def test_a_later_word_of_a_known_condition_is_enough_after_a_fight(start):
    user = start(five())
    user.press("Ctrl+Shift+T")
    keys(user, "Tab", "Tab", "Tab")
    user.type("leg")
    keys(user, "Down")
    assert user.find("Condition: Gerta").text() == "Disabled leg"
    user.type("leg")
    keys(user, "Return")
    assert [m.name for modifiers in each(user, "modifiers") for m in modifiers] == ["Disabled leg"] * 2
