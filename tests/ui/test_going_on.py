"""Going on to the same goal after an advance has been interrupted."""

import pytest

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place, stops
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker.rules import house_rules
from tracker.rules.travel import planning
from tracker.ui.commands import day_commands

ROAD = prepared(on_the_road(), "Ambush", "mile 50")
SICK = prepared(infected(campaign_of(person(T=90), date="1 Nachexen 2522"), 1, "Weevil Cough"), "Visit", "tomorrow")


def offered(user):
    return user.workspace.controller.actions[day_commands.go_on].text().replace("&", "")


def advance(user, *choices, days=6):
    user.press("F7")
    user.fill("Days", str(days))
    for choice in choices:
        user.click(choice)
    user.click("Advance")


def test_one_key_goes_on_and_undo_brings_the_goal_back(start):
    user = start(ROAD)
    advance(user)
    assert (user.campaign.day - ROAD.day, offered(user)) == (2, "Go on to 7 Nachexen")
    user.press("F4")
    assert (user.campaign.day - ROAD.day, offered(user)) == (6, "Go On")
    user.press("F4")
    assert user.campaign.day - ROAD.day == 7
    for expected in ("Go On", "Go on to 7 Nachexen", "Go On"):
        user.press("Ctrl+Z")
        assert offered(user) == expected
    user.press("Ctrl+Y")
    assert offered(user) == "Go on to 7 Nachexen"


def test_next_day_passes_one_day_and_keeps_the_goal_through_a_restart(start):
    user = start(ROAD)
    advance(user)
    user.press("F5")
    assert user.campaign.day - ROAD.day == 3
    user.window.files.release()
    user = start()
    assert offered(user) == "Go on to 7 Nachexen"
    user.press("F4")
    assert user.campaign.day - ROAD.day == 6


def test_the_goal_of_arrival_follows_the_journey(start):
    user = start(ROAD)
    advance(user, "Until arrival")
    assert offered(user) == "Go on to Middenheim"
    user.workspace.controller.perform("Route", planning.route, 1, stops(place("Delberz")))
    assert offered(user) == "Go on to Delberz"
    user.press("F4")
    assert (user.campaign.groups[0].position.place, offered(user)) == (place("Delberz"), "Go On")


def test_a_rest_goes_on_as_a_rest_until_there_is_a_new_destination(start):
    user = start(prepared(on_the_road(), "Visit", "tomorrow"))
    advance(user, "Rest instead of travelling")
    assert offered(user) == "Go on resting until 7 Nachexen"
    user.press("F4")
    assert (user.campaign.day - ROAD.day, user.campaign.groups[0].journey.done) == (6, 0)
    user.press("Ctrl+Z")
    user.workspace.controller.perform("Route", planning.route, 1, stops(place("Nuln")))
    assert offered(user) == "Go On"


def test_going_on_until_well(start):
    user = start(SICK)
    advance(user, "Until everyone is well")
    assert (user.campaign.day - SICK.day, offered(user)) == (1, "Go on until all are well")
    user.press("F4")
    assert (user.campaign.characters[0].illnesses, offered(user)) == ((), "Go On")


@pytest.mark.parametrize("item", ["Go Back", "Correct the Date"])
def test_going_back_or_correcting_the_date_ends_the_goal(start, item):
    user = start(ROAD)
    advance(user)
    user.menu("Day", item)
    if item == "Correct the Date":
        user.fill("Date", "4 Nachexen")
    user.press("Return")
    assert offered(user) == "Go On"
    user.press("Ctrl+Z")
    assert offered(user) == "Go on to 7 Nachexen"


def test_an_advance_given_up_at_the_dice_sets_no_goal(start):
    rotting = infected(ROAD, 1, "Neiglish Rot")
    user = start(act(rotting, house_rules.configure, dice="hand"))
    advance(user)
    assert user.dialog
    user.dialog.reject()
    assert (user.campaign.day, offered(user)) == (ROAD.day, "Go On")


def test_a_secret_groups_goal_waits_while_secrets_are_hidden(start):
    user = start(prepared(with_rider(on_the_road(), goal="Talabheim"), "Visit", "tomorrow"))
    user.workspace.controller.select_group(user.campaign.groups[1].id)
    advance(user, "Until arrival")
    assert offered(user) == "Go on to Talabheim"
    user.press("F9")
    assert "Go on to" not in offered(user) + on_screen.everything()
    user.press("F4")
    assert user.campaign.day - ROAD.day == 2
    user.press("F9")
    assert offered(user) == "Go on to Talabheim"
