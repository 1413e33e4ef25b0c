import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support.playing import bound, campaign_of, first, infected, person, travelling
from tracker.text import situation
from tracker.text.travel import journeys


def ways(user):
    """Each way's name, with its days."""
    return {name: takes for name, _, takes, *_ in user.rows("Ways to go")}


def legs(user):
    return [(journeys.leg_title(user.campaign, leg), leg.miles) for leg in user.campaign.groups[0].journey.legs]


def test_the_demo_compares_the_ways_with_both_odds(demo):
    assert ways(demo) == {
        "Quickest: River boat, 12 h a day": "4 days",
        "River boat": "5 days",
        "Pushing on, 12 h a day": "6 days",
        "This plan: on foot, 8 h a day": "7 days",
        "Carry Durak": "6 days",
        "Rest 3 days first": "8 days",
    }
    for way, odds in {"This plan": (24, 55), "Pushing": (56, 81), "Rest": (8, 33), "boat": (100, 100)}.items():
        assert "Gerta: {}% without Fortune, {}% with it.".format(*odds) in demo.spot("Ways to go", way)[1].explanation


def test_one_click_adopts_a_way_with_its_rest_days(demo):
    demo.click_spot("Ways to go", "Adopt: Rest 3 days")
    assert "3 Pflugzeit\n1 day later: 3 days of rest\nNot yet set out · 8 days to go" in demo.reads("Arrival")
    demo.press("F5")
    assert (demo.campaign.groups[0].journey.done, demo.campaign.groups[0].rations) == (0, 30)
    demo.click("Leave at once")
    demo.press("F5")
    assert demo.campaign.groups[0].journey.done == 8


def test_ticking_a_means_adds_its_way(demo):
    demo.tab("Pace and today")
    demo.menu("Available means", "Horse")
    demo.tab("Ways to go")
    demo.click_spot("Ways to go", "Adopt: Horse")
    assert "· 2 days to go" in demo.reads("Arrival")


def test_places_complete_without_case_or_accents(start):
    user = start(campaign_of(person()))
    user.fill("From", "BOGEN")
    assert QApplication.activePopupWidget().model().index(0, 0).data() == "Bögenhafen"
    user.press("Return")
    user.fill("To", "nuln")
    assert [title for title, _ in legs(user)] == ["To Ubersreik", "To Nuln"]
    user.fill("Via", "altd", finish=True)
    assert user.find("Via").text() == "Altdorf"
    assert [title for title, _ in legs(user)] == ["To Altdorf", "To Kemperbad", "To Nuln"]


def test_unknown_and_identical_places_are_explained(demo):
    before = demo.campaign
    demo.fill("To", "Altdorff", finish=True)
    assert "to Altdorff?" in demo.labels() and demo.find("I meant Altdorf")
    demo.fill("To", "Bogenhafen", finish=True)
    assert "where the group would be already" in demo.window.toast.text()
    assert demo.campaign == before


def test_redirecting_from_the_middle_of_a_leg(demo):
    demo.press("F5")
    demo.fill("To", "Helmgart", finish=True)
    assert legs(demo) == [
        ("To Altdorf", 8),
        ("To Bögenhafen", 8),
        ("To Helmgart", 75),
    ]


def test_the_arrival_follows_each_key(start):
    user = start(travelling(campaign_of(person(M=4)), 100))
    assert "· 4 days to go" in user.reads("Arrival")
    user.tab("Pace and today")
    user.fill("Hours a day", "10")
    assert "· 3 days to go" in user.reads("Arrival")
    user.tab("Legs")
    user.choose("Going on leg 1", "Hampered")
    user.fill("Percent off leg 1", "30")
    assert "11.88 miles a day" in user.reads("Arrival")
    user.choose("Going on leg 1", "River")
    assert "can never arrive" in user.reads("Arrival") and "Halted: a river needs a boat." in user.reads("Arrival")


def test_part_of_a_day_then_changes_for_the_hours_left(start):
    user = start(travelling(campaign_of(person(M=4)), 100))
    user.tab("Pace and today")
    user.fill("Hours to travel now", "2,5", finish=True)
    assert user.reads("Date").endswith("2.5 hours on the road")
    user.fill("Percent off today", "50")
    user.fill("Hours today", "4.5")
    user.click("Until evening")
    assert user.find("Miles done").text() == "12.25"
    user.click("Spend the night")
    assert (user.find("Percent off today").text(), user.find("Hours today").text()) == ("0", "")


def test_after_arriving_a_new_journey_waits_for_morning_or_leaves_at_once(start):
    user = start(travelling(campaign_of(person(M=4)), 7))
    user.click("Arrive")
    user.click("More")
    user.click("Add a leg")
    assert "31 Jahrdrung\nNot yet set out · 1 day to go" in user.reads("Arrival")
    user.tab("Ways to go")
    assert ways(user)["This plan: on foot, 8 h a day"] == "1 day"
    user.click("Leave at once")
    assert "today" in user.reads("Arrival")


def test_correcting_the_miles_and_abandoning(demo):
    demo.tab("Pace and today")
    demo.fill("Miles done", "40")
    assert "Miles done: 0 → 40" in demo.reads("Report")
    demo.click("Abandon")
    assert demo.campaign.groups[0].journey is None
    assert situation.place(*first(demo.campaign)) == "near Blutroch, Reikland"
    assert demo.find("From").text() == "near Blutroch"


def test_the_itinerary_and_the_day_rations_run_out(demo):
    demo.tab("Pace and today")
    demo.fill("Rations", "9")
    assert "Rations run out on the night of 32 Jahrdrung." in demo.reads("Arrival")
    demo.tab("Itinerary")
    model = demo.find("Itinerary").model()
    assert [model.index(day, 2).data() for day in range(model.rowCount())] == ["8", "8", "8", "20", "20", "20", "6"]
    assert model.index(6, 4).data() == "Arrives in Altdorf"


def test_the_ticker_has_a_lane_for_each_illness(demo):
    road, rot, cough, _ = demo.find("Day ticker").lanes
    assert [road.cell(day).text for day in road.days] == ["8", "8", "8", "20", "20", "20", "6"]
    assert [rot.cell(day).text for day in range(3, 9)] == ["100%", "56%", "24%", "8%", "3%", "<1%"]
    assert [day for day in rot.days if rot.cell(day).mutates] == [4, 11, 18, 25]
    assert (cough.days, cough.after()) == (range(3), "back to M 3")


def test_local_movement_both_ways(start):
    user = start(infected(campaign_of(person(M=4), person("Durak", M=3)), 2, "Weevil Cough"))
    user.menu("Travel", "Local Movement")
    user.fill("Yards", "120")
    assert user.find("Minutes").text() == "5"
    user.choose("Who", "Gerta")
    user.click("Hampered: crowds, woods, caution")
    user.fill("Minutes", "10")
    assert user.find("Yards").text() == "480"


def test_the_keyboard_reaches_a_way_that_is_scrolled_out_of_sight(demo):
    for means in ("Pony", "Horse", "Coach"):
        demo.menu("Travel", "Available Means", means)
    demo.find("Ways to go").setFocus()
    for key in ["Down"] * 8 + ["End"]:
        demo.press(key)
    assert demo.find("Ways to go").currentIndex().data(Qt.AccessibleDescriptionRole) == "Adopt: Rest 3 days first"
    assert demo.rows("Ways to go")[0] not in demo.rows("Ways to go", on_screen=True)
    assert demo.rows("Ways to go", on_screen=True)[-1][0] == "Rest 3 days first"
    demo.press("Return")
    assert demo.campaign.groups[0].journey.rest_days == 3


@pytest.mark.parametrize(
    ("field", "typed", "shown"),
    [
        ("Rations", "+20", "46"),
        ("Rations", "-6", "20"),
        ("Hours today", "+2", "10"),
        ("Miles done", "+12", "20"),
        ("Miles done", "-3", "5"),
    ],
)
def test_a_leading_sign_adds_or_subtracts(demo, field, typed, shown):
    demo.press("F5")
    demo.tab("Pace and today")
    demo.fill(field, typed, finish=True)
    assert demo.find(field).text() == shown


@pytest.mark.parametrize(("field", "typed"), [("To", "Middenheim"), ("Via", "Delberz")])
def test_a_new_to_or_via_keeps_the_means_the_delays_and_the_miles_done(start, field, typed):
    user = start(bound(campaign_of(person()), "Altdorf", "Salzenmund"))
    user.menu("Travel", "Available Means", "Coach")
    user.click_spot("Ways to go", "Adopt: Coach")
    user.tab("Legs")
    user.fill("Percent off leg 1", "30")
    user.press("F5")
    user.press("F5")
    user.tab("Pace and today")
    done = user.find("Miles done").text()
    user.fill(field, typed, finish=True)
    assert user.find(field).text() == typed and user.find("Miles done").text() == done != "0"
    user.tab("Legs")
    assert user.find("Percent off leg 1").text() == "30"
    assert [user.find(f"Means on leg {number}").currentText() for number in (1, 2)] == ["Coach", "Coach"]


def test_the_quickest_ways_whole_name_is_shown(demo):
    table = demo.find("Ways to go")
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance(demo.rows("Ways to go")[1][0])
