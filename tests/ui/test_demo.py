from tests.support.playing import first
from tracker import starter
from tracker.rules.story import lateness
from tracker.text import status
from tracker.ui.commands import day_commands


def test_the_preparation_changes_neither_the_arrival_nor_the_odds():
    prepared = starter.demo(seed=1)
    assert status.data(prepared) | {"events": []} == status.data(starter.sick_party(seed=1))
    assert all(event["date"] for event in status.data(prepared)["events"])
    assert not lateness.missed(*first(prepared))


def test_the_demo_halts_at_its_ambush_and_meets_its_deadline(start):
    user = start(starter.demo(seed=1))
    for _ in range(5):
        user.press("F5")
    assert user.campaign.groups[0].journey.done == 50
    assert "A felled oak" in user.reads("Scene")
    for _ in range(3):
        user.press("F5")
    assert "The watch turns the sick away" in user.find("Notes on the place").toPlainText()
    assert [entry.subject for entry in user.campaign.journal if entry.kind == "deadline_met"] == ["Deliver the letter"]


def test_players_see_the_demos_deadline_but_not_its_ambush(start):
    user = start()
    user.click("Try the demo")
    assert "Ambush" in user.reads("Day ticker")
    user.press("F9")
    assert "Ambush" not in user.reads("Day ticker")
    assert "Deliver the letter" in user.reads("Day ticker")


def test_a_new_route_says_which_pinned_event_it_no_longer_passes(start):
    user = start(starter.demo(seed=1))
    assert "Off the route" not in user.labels()
    user.fill("To", "Helmgart", finish=True)
    assert "Off the route: Ambush" in user.labels()
    user.press("F9")
    assert "Ambush" not in user.labels()


def test_a_half_typed_event_comes_back_at_the_next_spot_clicked(start):
    user = start(starter.demo(seed=1))
    day_commands.add_event_at(user.window.controller, "mile 31")
    user.fill("Event", "A broken bridge")
    user.press("F9")
    user.press("F9")
    day_commands.add_event_at(user.window.controller, "mile 33")
    assert (user.find("Event").text(), user.find("When").text()) == ("A broken bridge", "mile 33")
