"""Conditions and tasks in the window, with real clicks and keys."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QScrollArea, QStyle, QStyleOptionFrame

from tests.support import on_screen
from tests.support.playing import act, campaign_of, first, person, travelling
from tests.support.prepared import shows
from tracker import starter
from tracker.model.character import Skill
from tracker.rules import clock, secrets
from tracker.rules.characters import profile
from tracker.rules.health import conditions
from tracker.rules.history import going_back
from tracker.rules.travel import forecast
from tracker.ui.roster.panel import Roster

FIELD, TASKS = "Condition or task", "Tasks under way"


def party():
    healer = person("Lorien", Int=100, skills=(Skill("Heal"),))
    return campaign_of(person("Gerta", WP=0), healer, date="1 Nachexen 2522")


def held(user, who=1):
    return [each.name for each in user.campaign.character(who).modifiers]


def give(user, text, *ticks):
    user.fill(FIELD, text)
    for tick in ticks:
        user.click(tick)
    user.press("Return")


def test_a_leg_is_disabled_and_treated_on_the_road(start):
    gm = start(travelling(party(), 100))
    first_day = gm.campaign.day
    give(gm, "disa")
    assert (held(gm), gm.find(FIELD).text()) == (["Disabled leg"], "")
    assert forecast.arrival(*first(gm.campaign)) == first_day + 12
    assert "13 Nachexen" in gm.labels()
    assert "Treating Gerta would gain 9 days now, or 8 days at dusk." in gm.labels()
    gm.click_spot("Gerta", "Disabled leg · until treated")
    gm.pick("Tended by Lorien")
    gm.click("Next day")
    assert held(gm) == []
    assert "5 Nachexen" in gm.labels()
    assert "Treating" not in gm.labels()
    assert "Gerta is treated for Disabled leg, and recovers." in on_screen.everything()


def test_the_heal_dialog_treats_someone_at_full_wounds(start):
    gm = start(act(party(), conditions.give, 1, "Broken ribs"))
    gm.click_spot("Gerta", "Broken ribs · until treated")
    gm.pick("Heal test")
    assert "A pass ends Broken ribs." in gm.labels()
    gm.click("Test Heal")
    assert held(gm) == []


def test_a_new_condition_is_kept_for_next_time_and_a_mistake_is_left_to_mend(start):
    gm = start(party())
    give(gm, "Sprained wrist: WS minus ten")
    assert (held(gm), gm.find(FIELD).text()) == ([], "Sprained wrist: WS minus ten")
    give(gm, "Sprained wrist: WS -10, 1d10 days", "Keep")
    gm.fill(FIELD, "half typed")
    gm.select("Lorien")
    assert gm.find(FIELD).text() == ""
    give(gm, "wrist")
    assert held(gm) == held(gm, 2) == ["Sprained wrist"]
    assert gm.campaign.rules.conditions[-1].days == "1d10"


def test_a_task_shows_in_now_and_the_ticker_and_stops_an_advance(start):
    gm = start(party())
    first_day = gm.campaign.day
    give(gm, "Studying at the Guild for 7 days")
    assert gm.find(TASKS).toPlainText() == "Gerta · Studying at the Guild · 7 days left"
    assert "Gerta · Studying at the Guild" in gm.reads("Day ticker")
    gm.window.controller.perform("Advance", clock.advance, 30)
    assert gm.campaign.day == first_day + 7
    assert "Gerta finishes Studying at the Guild." in on_screen.everything()
    assert not shows(gm, TASKS)


def test_a_secret_task_is_never_shown_to_the_players_nor_stops_an_advance_that_they_watch(start):
    gm = start(party())
    give(gm, "Forging papers, 3 days", "Secret", "Keep")
    assert "secret" in gm.find(TASKS).toPlainText()
    assert "Forging" not in repr(secrets.for_players(gm.campaign).campaign)
    assert act(gm.campaign, clock.advance, 9, for_players=True).day == gm.campaign.day + 9
    gm.fill(FIELD, "Forging a seal, 2 days")
    gm.press("F9")
    gm.fill(FIELD, "or")
    assert "Forging" not in on_screen.everything()


def test_a_daily_test_waits_in_now(start):
    gm = start(act(party(), conditions.give, 1, "Knives of Memory"))

    def fellowship():
        return profile.current(gm.campaign.rules, gm.campaign.character(1))["Fel"]

    gm.click("Test WP 0")
    assert (fellowship(), shows(gm, "Test WP 0")) == (20, False)
    gm.click("Next day")
    gm.click("Skip")
    assert (fellowship(), shows(gm, "Test WP 0")) == (30, False)


def test_an_older_campaign_gets_the_starter_conditions_in_one_step(start):
    older = party()
    gm = start(replace(older, rules=replace(older.rules, conditions=())))
    gm.click("Add the starter conditions")
    assert gm.campaign.rules.conditions == starter.rules().conditions
    assert not shows(gm, "Add the starter conditions")


def test_the_editor_changes_what_is_given_from_then_on(start):
    gm = start(act(party(), conditions.give, 1, "Disabled leg"))
    before = gm.campaign
    gm.menu("Rules", "Conditions")
    gm.fill("Effects", "M at most 2")
    gm.fill("Lasts", "2d10 days")
    gm.choose("Daily test", "T")
    gm.click("New")
    gm.type("Gout")
    gm.click("Close")
    leg, *_, gout = gm.campaign.rules.conditions
    assert (leg.effects.caps[0].most, leg.days, leg.until, leg.daily_test, gout.name) == (2, "2d10", "", "T", "Gout")
    assert gm.campaign.characters == before.characters


def test_going_back_takes_back_a_condition_and_keeps_its_definition(start):
    morning = party()
    gm = start(morning)
    give(gm, "Gout: M -1, until treated", "Keep")
    back = act(act(gm.campaign, clock.next_day), going_back.go_back, going_back.Past(morning, gm.campaign))
    assert (back.character(1).modifiers, back.rules.conditions[-1].name) == ((), "Gout")


@pytest.mark.parametrize("selected", ["Player 1", "Other 5"])
def test_five_players_and_five_others_fit_a_small_screen(start, selected):
    players = [person(f"Player {n}") for n in range(1, 6)]
    campaign = campaign_of(*players, *(person(f"Other {n}", player=False) for n in range(1, 6)))
    for who in range(1, 11):
        campaign = act(campaign, conditions.give, who, "Broken ribs")
    gm = start(campaign)
    gm.select(selected)
    assert gm.find(FIELD)
    assert gm.window.findChild(Roster).findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_a_half_typed_condition_waits_with_its_character_and_its_tick_over_f9_and_a_restart(start):
    user = start(party())
    user.select("Gerta")
    user.fill(FIELD, "Cursed: WS -1")
    user.click("Secret")
    user.select("Lorien")
    assert user.find(FIELD).text() == ""
    user.select("Gerta")
    user.press("F9")
    assert user.find(FIELD).text() == ""
    user.press("F9")
    user.window.close()
    user = start()
    assert user.find(FIELD).text() == "Cursed: WS -1"
    user.find(FIELD).setFocus()
    user.press("End")
    user.type("0")
    user.press("Return")
    assert held(user) == ["Cursed"]
    assert not secrets.for_players(user.campaign).campaign.character(1).modifiers
    user.select("Lorien")
    user.select("Gerta")
    assert user.find(FIELD).text() == ""


def test_the_field_is_tall_enough_for_the_tails_of_its_letters(start):
    field, option = start(party()).find(FIELD), QStyleOptionFrame()
    field.initStyleOption(option)
    room = field.style().subElementRect(QStyle.SE_LineEditContents, option, field)
    assert room.height() >= field.fontMetrics().height()
