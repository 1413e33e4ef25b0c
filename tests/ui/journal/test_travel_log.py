import pytest
from PySide6.QtGui import QGuiApplication

from tests.support.locations import SAMPLES
from tests.support.playing import act, campaign_of, person, place
from tracker.model.journey import Position
from tracker.rules import clock
from tracker.rules.characters import groups
from tracker.rules.routing.rerouting import Stop
from tracker.rules.travel import planning
from tracker.storage import campaign_file


@pytest.fixture
def arrived():
    campaign = act(
        campaign_of(person(M=4), person("Pip", M=4), date="1 Nachexen 2522"), planning.locate, place("Altdorf")
    )
    campaign = act(campaign, planning.route, [Stop(Position(place("Delberz")), 2), Stop(Position(place("Middenheim")))])
    while campaign.groups[0].journey:
        campaign = act(campaign, clock.next_day)
    return campaign


def test_the_log_lists_journeys_places_and_totals_and_is_copied(start, arrived):
    gm = start(arrived)
    gm.menu("View", "Travel Log")
    assert gm.rows("Journeys") == [["Altdorf to Middenheim", "1–14 Nachexen 2522", "13", "1", "320"]]
    assert ["Delberz", "8 Nachexen 2522", "10 Nachexen 2522"] in gm.rows("Places")
    assert "In all: 1 journey, 13 travel days, 1 rest day, 320 miles." in gm.labels()
    gm.click("Copy")
    assert "Delberz: reached on 8 Nachexen 2522, left on 10 Nachexen 2522." in QGuiApplication.clipboard().text()
    gm.press("Ctrl+K")
    assert gm.find("New note").hasFocus()


def test_an_empty_log_says_so_and_follows_the_first_miles(start):
    gm = start(act(campaign_of(person(M=4)), planning.locate, place("Altdorf")))
    gm.press("Ctrl+6")
    assert "No journeys yet" in gm.labels() and not gm.find("Copy").isEnabled()
    gm.window.controller.perform("Go", planning.head_for, 1, Position(place("Middenheim")))
    gm.press("F5")
    [[name, _, *figures]] = gm.rows("Journeys")
    assert (name, figures) == ("Altdorf to Middenheim (under way)", ["1", "0", "28"])


def test_each_group_has_its_log_and_a_secret_one_goes_with_the_secrets(start, arrived):
    campaign = act(act(arrived, clock.next_day), groups.add_unnamed, "Assassin", place("Nuln"))
    campaign = act(campaign, planning.head_for, Position(place("Altdorf")), group=campaign.groups[1].id)
    gm = start(act(campaign, clock.next_day))
    gm.press("Ctrl+6")
    gm.choose("Group in the log", "Assassin")
    assert gm.rows("Journeys")[0][0] == "Nuln to Altdorf (under way)"
    gm.press("F9")
    assert "Nuln" not in gm.reads("Journeys") + gm.reads("Places")


def test_a_campaign_from_the_first_release_has_a_log(start):
    campaign = campaign_file.read(SAMPLES / "version-1.json")
    gm = start(campaign)
    gm.press("Ctrl+6")
    days = {entry.day for entry in campaign.journal if entry.kind == "travel" and entry.miles}
    assert sum(int(row[2]) for row in gm.rows("Journeys")) == len(days) > 0
