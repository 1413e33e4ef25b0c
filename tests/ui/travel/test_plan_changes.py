"""Every change says what it did to the arrival, and why."""

import pytest

from tests.support.playing import bound, campaign_of, infected, person, travelling
from tracker.rules import house_rules, weather
from tracker.rules.health import disease
from tracker.rules.story import date_correction

ROAD = travelling(campaign_of(person(M=4), person("Durak", M=3)), 100)


def said(user):
    """The line after the date."""
    line = user.reads("Arrival").splitlines()[1]
    assert line in user.labels()
    return line


def infect(user, who, name):
    user.select(who)
    user.press("Ctrl+I")
    user.choose("Disease", name)
    user.click("Infect")


def test_an_illness_is_named_and_so_is_its_undoing(start):
    user = start(ROAD)
    assert said(user) == "Not yet set out · 5 days to go"
    infect(user, "Durak", "Weevil Cough")
    assert said(user) == "2 days later: Weevil Cough"
    user.press("Ctrl+Z")
    assert said(user) == "2 days sooner: Weevil Cough (undone)"
    user.press("Ctrl+Shift+Z")
    assert said(user) == "2 days later: Weevil Cough"


def test_days_that_go_to_plan_say_nothing_even_when_someone_recovers(start):
    user = start(infected(ROAD, 2, "Weevil Cough"))
    counts = []
    for _ in range(4):
        user.press("F5")
        counts.append(said(user))
    assert counts[0] == "1 day travelled · 6 days to go" and counts[3] == "4 days travelled · 3 days to go"
    assert not any(":" in count for count in counts)


def test_a_rest_is_named(start):
    user = start(ROAD)
    user.press("F6")
    assert said(user) == "1 day later: 1 day of rest"


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        ("Via", "Delberz: 2 nights", "2 days later: 2 nights at Delberz"),
        ("To", "Delberz", "4 days sooner: going to Delberz"),
        ("From", "Delberz", "7 days sooner: starting from Delberz"),
        ("Hours a day", "12", "3 days sooner: 12 h a day"),
        ("Percent off every day", "100", "Now halted: 100% off every day"),
        ("Percent off today", "10", "Same date: 10% off today"),
        ("Hours today", "0", "1 day later: 0 h today"),
        ("Miles done", "56", "2 days sooner: 56 of 320 miles done"),
    ],
)
def test_typing_is_compared_with_the_plan_before_its_first_key(start, field, text, expected):
    user = start(bound(campaign_of(person(M=4)), "Altdorf", "Middenheim"))
    user.tab("Pace and today")
    user.fill(field, text, finish=True)
    assert said(user) == expected


def test_an_adopted_way_names_each_of_its_changes(demo):
    demo.click_spot("Ways to go", "Adopt: Quickest")
    assert said(demo) == "3 days sooner: River boat and 12 h a day"


def test_weather_and_a_corrected_date_are_named(start):
    user = start(ROAD)
    worst = max(ROAD.rules.weather, key=lambda kind: kind.percent_off)
    user.window.controller.perform("Weather", weather.set_weather, ROAD.day, ROAD.day + 1, worst.id)
    assert said(user).endswith(f" later: {worst.label}")
    user.window.controller.perform("Date", date_correction.correct, ROAD.day + 10)
    assert said(user).endswith(" later: the date was corrected")


def test_a_change_made_on_another_tab_is_told_there_and_in_the_planner(start):
    user = start(ROAD)
    user.select("Durak")
    user.tab("Character")
    user.fill("Movement", "2", finish=True)
    assert user.window.toast.text().endswith("2 days later: Durak has Movement 2")
    user.tab("Travel")
    assert said(user) == "2 days later: Durak has Movement 2"


def test_hiding_secrets_hides_a_secret_cause_and_its_delay(start):
    user = start(ROAD)
    cough = house_rules.find_disease(ROAD, "Weevil Cough")
    user.window.controller.perform("Infect", disease.infect, 2, cough.id, secret=True)
    assert said(user) == "2 days later: Weevil Cough"
    user.press("F9")
    assert said(user) == "Not yet set out · 5 days to go"
    user.press("F5")
    assert said(user) == "1 day later: less ground covered than planned"
    user.press("Ctrl+Z")
    assert "Weevil" not in user.labels() + user.reads("Arrival")
