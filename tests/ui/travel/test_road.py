"""Any place, stops and prepared events, through the Travel tab."""

from fractions import Fraction

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.playing import act, bound, campaign_of, first, person, travelling
from tests.support.prepared import on_the_road
from tests.support.user import settle
from tracker import starter
from tracker.input import route_fields
from tracker.rules import clock, weather
from tracker.rules.map import gazetteer, starter_links
from tracker.rules.travel import legs
from tracker.ui.travel.legs import LegRow


def names(user):
    return {place.name for place in user.campaign.gazetteer.places}


def length(user):
    return legs.length(user.campaign.groups[0].journey)


def enter(user, text):
    user.type(text)
    user.press("Return")


def click_mile(user, mile):
    strip = user.find("The road")
    strip.repaint()
    x = round(8 + (strip.width() - 16) * mile / length(user))
    QTest.mouseClick(strip, Qt.LeftButton, pos=QPoint(x, 4))
    settle()


@pytest.fixture
def user(start):
    return start(campaign_of(person(M=4), date="1 Nachexen 2522"))


@pytest.fixture
def planned(start):
    return start(bound(campaign_of(person(M=4), date="1 Nachexen 2522"), "Altdorf", "Middenheim", "Delberz: 2 nights"))


def test_from_untergard_to_altdorf_with_a_stay_and_an_ambush(start):
    user = start()
    user.click("New campaign")
    user.fill("Starting date", "1 Nachexen 2522", finish=True)
    user.click("Add character")
    user.type("Gerta")
    user.fill("Movement", "3")

    user.press("Ctrl+L")
    for text in ("unterg", "altd", "Middenheim: 2 nights"):
        user.type(text)
        user.press("Tab")
        assert not user.dialog
    assert user.find("Estimated miles").text() == "95"
    assert length(user) == 415

    click_mile(user, 50)
    assert user.find("When").text() == "mile 50"
    enter(user, "Ambush")
    assert [event.private for event in user.campaign.events] == [True]
    assert "Mile 50: Ambush." in user.reads("The road")

    user.click("Next day")
    user.menu("Pass days", "Rest")
    user.click("Next day")
    user.click("On to the event")
    user.tab("Pace and today")
    assert user.find("Miles done").text() == "50" and "Ambush" in user.reads("Report")
    assert "4 Nachexen" in user.reads("Date") and "3 days travelled · 20 days to go" in user.reads("Arrival")

    for goal in ("Middenheim", "Altdorf"):
        user.menu("Pass days", "Advance…")
        user.click("Until arrival")
        user.click("Advance")
        assert user.find("From").text() == goal

    user.menu("View", "Travel Log")
    assert ["Middenheim", "6 Nachexen 2522", "8 Nachexen 2522"] in user.rows("Places")
    assert "21 travel days" in user.labels()


def test_names_passed_on_the_way_to_another_leave_nothing_behind(planned):
    before = planned.campaign
    planned.fill("To", "Untergard")
    assert "Untergard" in names(planned)
    planned.type("e")
    assert planned.campaign == before
    planned.fill("Via", "Delberz: 2 nights, Grimminhagen: 3 nights, Untergard Bridge")
    assert planned.campaign == before


def test_an_unknown_name_asks_for_its_miles_and_is_one_step(planned):
    before = planned.campaign
    planned.fill("To", "Delbertz Mill", finish=True)
    assert planned.campaign == before and not planned.dialog and not planned.window.toast.isVisible()
    assert planned.find("Measured from").text() == "Delberz"
    enter(planned, "many")
    assert "Miles" in planned.window.toast.text() and planned.campaign == before
    planned.fill("How many miles", "12", finish=True)
    assert (planned.find("To").text(), length(planned)) == ("Delbertz Mill", 212)
    assert "How many miles" not in planned.labels() and not planned.find("To").property("wrong")
    planned.press("Ctrl+Z")
    assert planned.campaign == before and planned.find("To").text() == "Middenheim"


def test_a_misspelling_is_taken_only_when_the_gm_says_so(planned):
    before = planned.campaign
    planned.fill("To", "Talabhiem", finish=True)
    assert planned.campaign == before
    planned.click("I meant Talabheim")
    assert route_fields.goal(*first(planned.campaign)) == planned.find("To").text() == "Talabheim"


def test_escape_withdraws_the_question_and_enter_on_a_draft_asks_again(planned):
    planned.fill("To", "Zzyzx", finish=True)
    planned.press("F5")
    assert "How many miles" not in planned.labels()
    planned.find("To").setFocus()
    planned.press("Return")
    assert "to Zzyzx?" in planned.labels()
    planned.press("Escape")
    assert planned.find("To").text() == "Middenheim" and "How many miles" not in planned.labels()


@pytest.mark.parametrize("measured", [False, True])
def test_the_very_first_from_may_be_unknown(user, measured):
    user.fill("From", "Zzyzx", finish=True)
    if measured:
        enter(user, "altd")
    enter(user, "30" if measured else "")
    assert route_fields.origin(*first(user.campaign)) == "Zzyzx"
    user.fill("To", "Altdorf", finish=True)
    if not measured:
        enter(user, "30")
    assert length(user) == 30


def test_each_unknown_stop_is_asked_about_in_turn(planned):
    planned.fill("Via", "Delberz, Zzyzx: 1 night, Qqq")
    planned.press("Tab")
    for origin in ("Delberz", "Zzyzx"):
        assert planned.find("Measured from").text() == origin
        enter(planned, "5")
    assert (planned.find("Via").text(), length(planned)) == ("Delberz, Zzyzx: 1 night, Qqq", 320)


def test_the_plan_holds_steady_while_a_stay_is_typed(planned):
    planned.fill("Via", "Delberz: 3")
    for letter in " nights":
        planned.type(letter)
        assert "15 Nachexen" in planned.reads("Arrival")


def test_a_stay_in_other_words_is_explained_and_not_made_a_place(planned):
    planned.fill("Via", "Delberz: 2 hours", finish=True)
    assert "as in “Delberz: 2 nights”" in planned.window.toast.text()


def test_a_place_too_far_to_estimate_asks_for_its_miles(planned):
    planned.fill("To", "Sartosa", finish=True)
    assert planned.find("Add the road")
    enter(planned, "1500")
    assert (planned.find("To").text(), length(planned)) == ("Sartosa", 1700)


def test_hidden_secrets_keep_secret_places_out_of_the_question(start):
    user = start(act(bound(campaign_of(person()), "Altdorf", "Nuln"), gazetteer.add_place, "Zzyzx Lair", 0, 0))
    user.fill("To", "Zzyzx Liar", finish=True)
    assert user.find("I meant Zzyzx Lair")
    user.press("F9")
    assert "Zzyzx" not in user.labels()
    user.fill("To", "Zzyzx Liar")
    assert "Lair" not in user.reads("To")
    user.press("Return")
    with pytest.raises(LookupError):
        user.find("I meant Zzyzx Lair")


@pytest.mark.parametrize(("typed", "miles"), [("", 95), ("110", 110), ("+15", 110)])
def test_an_estimate_is_corrected_or_confirmed_on_the_spot(start, typed, miles):
    user = start(bound(campaign_of(person()), "Untergard", "Middenheim"))
    assert "Estimate: Untergard to Middenheim" in user.labels()
    if typed:
        user.fill("Estimated miles", typed)
    user.click("Confirm")
    assert length(user) == miles and "Estimate" not in user.labels()
    assert not any(link.estimate for link in user.campaign.gazetteer.links)


def test_an_older_map_takes_the_starter_links_that_it_lacks(start):
    campaign = campaign_of(person())
    older = tuple(replace(link, downstream=0) for link in campaign.gazetteer.links if link.kind != "sea")
    user = start(act(campaign, gazetteer.change, links=older))
    user.click("More")
    user.click("Add the new roads and rivers")
    assert set(user.campaign.gazetteer.links) == set(starter.empire().links)
    assert not starter_links.tally(user.campaign.gazetteer).lacking
    with pytest.raises(AssertionError, match="has every starter link"):
        user.menu("Travel", "Add the Starter Links")


def test_the_strip_tells_the_road_and_its_weather(start):
    campaign = bound(campaign_of(person(M=4)), "Altdorf", "Middenheim", "Delberz: 2 nights")
    rain = next(kind for kind in campaign.rules.weather if kind.percent_off == 50)
    user = start(act(campaign, weather.set_weather, campaign.day + 1, campaign.day + 2, rain.id))
    lines = user.reads("The road").splitlines()
    assert lines[:3] == ["Mile 0: Altdorf.", "Mile 0: The party, now.", "Mile 28: Night 1."]
    assert {"Mile 200: Delberz: 2 nights.", "Mile 320: Middenheim.", f"Miles 28 to 56: {rain.name}."} <= set(lines)


@pytest.mark.parametrize(("spot", "when"), [("Night 3.", "night 3"), ("Delberz", "at Delberz")])
def test_a_click_on_a_camp_or_a_place_pins_an_event_which_a_click_then_edits(planned, spot, when):
    planned.click_spot("The road", spot)
    if when.startswith("at "):
        planned.pick("Pin an event")
    assert planned.find("When").text() == when
    enter(planned, "Wolves")
    planned.click_spot("The road", "Wolves")
    planned.click("Remove")
    assert not planned.campaign.events


def test_the_keyboard_walks_the_strip_and_the_road_behind_takes_no_event(planned):
    planned.press("F5")
    click_mile(planned, 10)
    assert not planned.dialog and "only on the road ahead" in planned.window.toast.text()
    planned.menu("Travel", "Pin an Event")
    assert planned.reads("The road").startswith("Mile 32: Sudenfast")
    for _ in range(7):
        planned.press("Right")
    assert planned.reads("The road").startswith("Mile 84: Night 2.")
    planned.press("Return")
    assert planned.find("When").text() == "night 2"


@pytest.mark.parametrize(
    ("row", "when"), [(1, "night 2"), (7, "at Delberz"), (8, "9 Nachexen 2522"), (13, "at Middenheim")]
)
def test_a_click_on_an_itinerary_row_pins_an_event_where_that_day_ends(planned, row, when):
    planned.tab("Itinerary")
    planned.click_cell("Itinerary", row, 1)
    assert planned.find("When").text() == when
    enter(planned, "Wolves")
    assert "Wolves" in planned.rows("Itinerary")[row][-1]
    planned.click_cell("Itinerary", row, 6)
    assert planned.find("Event").text() == "Wolves"


def test_a_detour_is_named_measured_and_rejoins(planned):
    before = names(planned)
    planned.press("F5")
    planned.tab("Legs")
    planned.click("Detour from here")
    enter(planned, "Zzyzx Tower")
    planned.fill("Miles of leg 2", "7")
    planned.fill("Nights after leg 2", "1")
    assert names(planned) - before == {"Zzyzx Tower"} and length(planned) == 334
    assert planned.find("Via").text() == "Zzyzx Tower: 1 night, Delberz: 2 nights"
    planned.click("Remove leg 2")
    assert names(planned) == before and length(planned) == 320


def test_legs_are_inserted_moved_and_labelled(planned):
    planned.menu("Travel", "Change a Leg", "1. To Delberz", "Insert a Leg After")
    enter(planned, "Zzyzx")
    planned.choose("Going on leg 2", "Sea")
    assert "the sea needs a ship" in planned.reads("Arrival")
    planned.menu("Change leg 2", "Move Up")
    planned.fill("Label of leg 2", "The high road")
    planned.click("Stop after leg 1")
    way = planned.campaign.groups[0].journey.legs
    assert [(leg.going, leg.name, leg.stop) for leg in way[:2]] == [
        ("sea", "", True),
        ("standard", "The high road", True),
    ]


def test_of_500_legs_only_those_in_sight_have_rows_and_tab_reaches_the_rest(start):

    user = start(travelling(campaign_of(person()), *[1] * 499))
    user.menu("Travel", "Add a Leg")
    user.type("7")
    assert user.campaign.groups[0].journey.legs[499].miles == Fraction(7)
    for _ in range(100):
        user.press("Shift+Tab")
    focused = QApplication.focusWidget()
    rows = [row for row in user.window.findChildren(LegRow) if row.isVisible()]
    assert len(rows) < 10 and not focused.visibleRegion().isEmpty()
    assert next(row.key for row in rows if row.isAncestorOf(focused)) < 492


@pytest.mark.parametrize(("nights", "plan"), [(1, "This plan: on foot"), (3, "This plan: rest 2 days, on foot")])
def test_the_evening_of_reaching_a_stop_is_not_a_day_of_rest(start, nights, plan):
    user = start(act(on_the_road(nights=nights), clock.advance, 30))
    assert user.rows("Ways to go")[0][0].startswith(plan)
