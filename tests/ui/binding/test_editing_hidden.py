"""Editing while secrets are hidden harms nothing that is out of sight."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support import on_screen
from tests.support.playing import act, person, place
from tests.support.prepared import on_the_road, prepared, shows
from tests.support.user import TABS, settle
from tracker.model.effects import Changes, Effects
from tracker.model.journey import Leg
from tracker.model.places import Point
from tracker.rules.characters import party
from tracker.rules.health import modifiers
from tracker.rules.map import gazetteer
from tracker.rules.travel import leg_editing, planning
from tracker.ui.commands import day_commands


def edit(user):
    controller = user.window.controller
    day_commands.edit_event(controller, controller.campaign.events[0])
    settle()


@pytest.fixture
def due_at_the_lair(start):
    campaign = act(on_the_road(), gazetteer.add_place, "Zzyrkhold", 5, 5)
    user = start(prepared(campaign, "Ransom", "in 9 days", "Zzyrkhold", deadline=True, private=False, notes="A trap"))
    user.press("F9")
    edit(user)
    return user


@pytest.mark.parametrize("ending", ["hidden", "as a draft"])
def test_a_shared_deadline_keeps_a_place_that_the_players_do_not_know(due_at_the_lair, ending):
    user, (before,) = due_at_the_lair, due_at_the_lair.campaign.events
    assert "Zzyrkhold" not in on_screen.everything()
    user.fill("Event", "The ransom")
    user.fill("When", "in 10 days")
    if ending == "as a draft":
        user.dialog.close()
        user.press("F9")
        edit(user)
    user.click("Save")
    assert user.campaign.events == (replace(before, name="The ransom", day=before.day + 1),)


def test_a_hidden_place_gives_way_to_one_that_is_typed(due_at_the_lair):
    due_at_the_lair.fill("Place to reach", "Delberz")
    due_at_the_lair.click("Save")
    assert due_at_the_lair.campaign.events[0].point == Point(place("Delberz"))


def test_a_deadline_with_a_hidden_place_can_become_an_ordinary_event(due_at_the_lair):
    due_at_the_lair.click("Deadline")
    due_at_the_lair.click("Save")
    (event,) = due_at_the_lair.campaign.events
    assert (event.deadline, event.point, event.notes) == (False, None, "A trap")


def labelled():
    """A routed leg and a typed one with labels, and a hidden NPC who is to be carried."""
    campaign = act(on_the_road(person("Pip")), party.add, person("Spy", secret=True))
    campaign = act(act(campaign, planning.adjust, carry=(3,)), leg_editing.edit_leg, 0, name="Zzbandits")
    return act(campaign, leg_editing.add_leg, Leg("Zzlair", Fraction(9)))


def test_a_legs_label_is_neither_shown_nor_open_to_typing(start):
    user = start(labelled())
    user.tab("Legs")
    assert "Zzbandits" in on_screen.everything()
    user.press("F9")
    assert shows(user, "Miles of leg 1")
    assert not shows(user, "Label of leg 1")
    user.press("F8")
    for title in TABS:
        user.tab(title)
        assert "Zz" not in on_screen.everything()


@pytest.mark.parametrize("way", ["Pushing on", "Coach"])
def test_another_way_to_go_keeps_the_labels_and_the_hidden_who_are_carried(start, way):
    campaign = labelled()
    transports = tuple(replace(each, available=True) for each in campaign.rules.transports)
    campaign = replace(campaign, rules=replace(campaign.rules, transports=transports))
    user = start(campaign)
    user.press("F9")
    row = next(number for number, cells in enumerate(user.rows("Ways to go")) if way.lower() in cells[0].lower())
    user.click_cell("Ways to go", row, len(user.rows("Ways to go")[row]) - 1)
    journey = user.campaign.groups[0].journey
    assert journey != campaign.groups[0].journey
    assert ([leg.name for leg in journey.legs if leg.name], journey.carry) == (["Zzbandits", "Zzlair"], (3,))


def test_wounds_are_typed_as_the_players_count_them(start):
    user = start(act(on_the_road(), modifiers.give, 1, "Withered", Effects(Changes(W=-4)), secret=True))
    user.press("F9")
    user.tab("Character")
    user.fill("Wounds left", "-2", finish=True)
    assert (user.find("Wounds left").text(), user.campaign.characters[0].wounds_lost) == ("8", 2)
