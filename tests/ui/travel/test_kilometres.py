"""The planner and the map in a campaign that shows kilometres."""

import re

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, person, place
from tracker.model.distances import KM_PER_MILE
from tracker.rules.travel import planning


def show_in(tx, units):
    tx.set(settings=replace(tx.settings, units=units))


@pytest.fixture
def gm(start):
    in_altdorf = act(campaign_of(person(M=4), date="1 Nachexen 2522"), planning.locate, place("Altdorf"))
    user = start(act(in_altdorf, show_in, "km"))
    user.tab("Travel")
    user.fill("To", "Delberz", finish=True)
    return user


def journey(user):
    return user.campaign.groups[0].journey


def test_the_planner_reads_in_kilometres(gm):
    assert [leg.miles for leg in journey(gm).legs] == [200]
    assert "sets the pace: 45.1 kilometres a day." in gm.reads("Arrival")
    assert "Kilometre 321.9: Delberz." in gm.reads("The road")
    assert {row[1] for row in gm.rows("Ways to go") if row[0].startswith("This plan")} == {"321.9 km"}
    gm.click("Next day")
    gm.tab("Pace and today")
    assert gm.find("Kilometres done").text() == "45.06"
    assert gm.find("From").text() == "near Seven Spokes"
    assert "of 321.9 kilometres done" in gm.labels()
    gm.tab("Itinerary")
    assert gm.rows("Itinerary")[0][2:4] == ["45.1", "231.7"]
    assert gm.rows("Itinerary")[0][4] == "9.7 kilometres past Hopsten"
    assert not re.search(r"\b(miles?|mi)\b", f"{gm.labels()} {gm.reads('The road')} {gm.rows('Itinerary')}", re.I)


@pytest.mark.parametrize(
    ("typed", "miles"), [("100", 100 / KM_PER_MILE), ("+10", 200 + 10 / KM_PER_MILE), ("80 mi", 80), ("321.87", 200)]
)
def test_a_leg_is_typed_in_kilometres_and_typing_what_it_shows_changes_nothing(gm, typed, miles):
    gm.tab("Legs")
    assert gm.find("Kilometres of leg 1").text() == "321.87"
    gm.fill("Kilometres of leg 1", typed, finish=True)
    assert journey(gm).legs[0].miles == miles


def test_a_link_is_edited_in_kilometres(gm):
    gm.tab("Map")
    gm.fill("Find a place", "Delberz", finish=True)
    gm.menu("Links", "Road to Altdorf, 321.9 kilometres")
    gm.fill("Kilometres of link", "300", finish=True)
    assert gm.campaign.gazetteer.links[gm.find("Map").chosen.link].miles == 300 / KM_PER_MILE
    assert journey(gm).legs[0].miles == 300 / KM_PER_MILE


def test_a_new_place_is_measured_in_kilometres(gm):
    gm.fill("To", "The old tower", finish=True)
    assert "How many km to The old tower?" in gm.labels()
    gm.fill("How many kilometres", "20", finish=True)
    assert journey(gm).legs[-1].miles == 20 / KM_PER_MILE


def test_the_open_planner_follows_a_change_of_units(gm):
    gm.tab("Pace and today")
    gm.tab("Legs")
    before = journey(gm)
    gm.workspace.controller.perform("Units", show_in, "miles")
    assert gm.find("Miles of leg 1").text() == "200"
    gm.tab("Pace and today")
    assert "Mile 200: Delberz." in gm.reads("The road") and "of 200 miles done" in gm.labels()
    assert journey(gm) == before
