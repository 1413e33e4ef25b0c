from fractions import Fraction

import pytest
from PySide6.QtWidgets import QApplication

from tests.support import on_screen
from tests.support.playing import act, place
from tests.support.prepared import on_the_road, prepared, shows
from tests.support.user import settle
from tracker.input import typed_dates, when
from tracker.model.events import Event
from tracker.model.places import Point
from tracker.rules import house_rules
from tracker.rules.map import gazetteer
from tracker.rules.travel import legs
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import day_commands


def add(user, name, due):
    user.press("Ctrl+Shift+A")
    user.type(name)
    user.press("Tab")
    user.type(due)


def edit(user):
    controller = user.window.findChild(Controller)
    day_commands.edit_event(controller, controller.campaign.events[0])
    settle()


@pytest.mark.parametrize(
    ("due", "meaning", "dated"),
    [("12 Nachexen", "12 Nachexen · in 11 days", True), ("in 3 days", "4 Nachexen · in 3 days", True),
     ("at Delberz", "Mile 200, Delberz", False), ("mile 50", "Mile 50, Hopsten · 3 Nachexen", False),
     ("night 3", "3 Nachexen, evening", True), ("at Nuln", "off the route", False),
     ("today", "the clock will not stop for it", True)],
)  # fmt: skip
def test_a_name_tab_when_and_enter_add_an_event(start, due, meaning, dated):
    user = start(on_the_road())
    add(user, "Ambush", due)
    assert meaning in user.find("What that means").text()
    assert shows(user, "Repeats") == shows(user, "Deadline") == dated
    assert not [name for name in ("Days between", "Place to reach", "Difficulty", "Remove") if shows(user, name)]
    user.press("Return")
    (event,) = user.campaign.events
    assert (user.dialog, event.name, event.day is not None, event.private) == (None, "Ambush", dated, True)


def test_a_wrong_when_is_explained_while_typing_and_changes_nothing(start):
    user = start(on_the_road())
    before = user.campaign
    add(user, "Ambush", "at Untergard")
    user.fill("When", "mile 900")
    assert "only 320 miles long" in user.find("What that means").text()
    user.press("Return")
    assert "only 320 miles long" in user.find("Problem").text()
    assert user.campaign is before


def test_notes_that_are_too_long_are_refused(start):
    user = start(on_the_road())
    add(user, "Ambush", "tomorrow")
    user.find("Notes").setPlainText("word " * 20_001)
    user.click("Add")
    assert user.find("Problem").text() == "An event’s notes are at most 100,000 characters."
    assert not user.campaign.events


def test_the_players_see_a_new_event_only_once_it_is_shared(start, monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)
    user = start(on_the_road())
    add(user, "Ambush", "in 2 days")
    user.fill("Notes", "Six mutants")
    user.click("Add")
    user.press("F8")
    (players,) = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not user.window]
    assert "Ambush" not in str(on_screen.texts(players))
    edit(user)
    user.click("Share with the players")
    user.click("Save")
    seen = str(on_screen.texts(players))
    assert "Ambush" in seen
    assert "mutants" not in seen


def test_a_deadline_lasts_repeats_and_names_a_place(start):
    user = start(on_the_road())
    add(user, "Ritual", "tomorrow")
    user.choose("Repeats", "When Mannslieb")
    assert "25 Nachexen · in 24 days" in user.find("What that means").text()
    user.fill("Days it lasts", "3")
    user.click("Deadline")
    user.fill("Place to reach", "Delberz")
    user.click("Add")
    day, goal = typed_dates.parse("2 Nachexen 2522"), Point(place("Delberz"))
    assert user.campaign.events == (Event(1, "Ritual", day, "mannslieb", deadline=True, days=3, point=goal),)
    edit(user)
    user.fill("When", "mile 50", finish=True)
    assert (user.campaign.events[0].deadline, user.campaign.events[0].repeat) == (False, "once")


def test_editing_leaves_the_spot_unless_when_is_changed_and_can_remove(start):
    campaign = on_the_road()
    journey = campaign.groups[0].journey
    spot = legs.point(legs.position_after(journey, Fraction(100, 3)))
    user = start(act(campaign, when.put_event, Event(0, "Ambush", point=spot), None))
    edit(user)
    user.fill("Event", "Toll", finish=True)
    assert user.campaign.events == (Event(1, "Toll", point=spot),)
    edit(user)
    user.fill("When", "mile 70", finish=True)
    assert legs.miles_to(journey, user.campaign.events[0].point) == 70
    edit(user)
    user.click("Remove")
    assert not user.campaign.events


@pytest.mark.parametrize("ending", ["hidden", "shown again", "as a draft"])
def test_editing_while_secrets_are_hidden_keeps_the_notes_and_disease(start, ending):
    campaign = on_the_road()
    pox = house_rules.find_disease(campaign, "Green Pox").id
    user = start(prepared(campaign, "Inn", "mile 50", private=False, notes="Bad stew", disease=pox, difficulty=-15))
    user.press("F9")
    edit(user)
    assert not shows(user, "Notes")
    assert "stew" not in on_screen.everything()
    user.fill("Event", "Coaching inn")
    if ending == "as a draft":
        user.dialog.close()
    if ending != "hidden":
        user.press("F9")
    if ending == "as a draft":
        edit(user)
    user.click("Save")
    (event,) = user.campaign.events
    assert (event.name, event.notes, event.disease, event.difficulty) == ("Coaching inn", "Bad stew", pox, -15)


def test_a_refusal_names_no_hidden_place(start):
    user = start(act(on_the_road(), gazetteer.add_place, "Zzyrkhold", 5, 5))
    user.press("F9")
    add(user, "Ambush", "at Zzyrkh")
    user.press("Return")
    assert "no place called" in user.find("Problem").text()
    assert "Zzyrkhold" not in on_screen.everything()


def test_when_suggests_places(start):
    user = start(on_the_road())
    add(user, "Toll", "at delb")
    user.press("Tab")
    assert user.find("When").text() == "at Delberz"
