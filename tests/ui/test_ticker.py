from tests.support import on_screen
from tests.support.playing import act
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker.rules import weather
from tracker.rules.travel import progress
from tracker.ui.binding.controller import Controller


def lanes(user):
    user.find("Day ticker").repaint()
    return dict(line.partition(": ")[::2] for line in user.reads("Day ticker").splitlines())


def test_a_day_already_marched_shows_its_miles(start):
    marched = act(on_the_road(), progress.travel)
    assert lanes(start(marched))["Miles that day"].startswith("1 Nachexen 20, 2 Nachexen 20")


def test_a_stop_its_stay_and_an_event_show_on_their_days(start):
    user = start(prepared(on_the_road(nights=2), "Ambush", "mile 50"))
    user.click("Later days")
    assert "10 Nachexen 20, stop on 10 Nachexen, 11 Nachexen stay, 12 Nachexen 20" in lanes(user)["Miles that day"]
    assert "10 Nachexen" in user.spot("Day ticker", "The party stops at Delberz for 2 nights.")[1].explanation
    user.click("Earlier days")
    assert lanes(user)["Ambush"] == "3 Nachexen due"
    user.press("F6")
    assert lanes(user)["Ambush"] == "4 Nachexen due"
    for _ in range(2):
        user.press("F7")
        user.fill("Days", "30", finish=True)
    assert lanes(user)["Miles that day"].startswith("11 Nachexen 20, 12 Nachexen stay, 13 Nachexen 20")


def test_each_group_has_a_lane_that_chooses_it(start):
    user = start(with_rider(on_the_road()))
    assert list(lanes(user)) == ["The party", "The rider · secret"]
    assert all("meeting on 3 Nachexen" in lane for lane in lanes(user).values())
    user.click_spot("Day ticker", "The rider (M")
    assert user.window.findChild(Controller).group.name == "The rider"
    user.press("F9")
    assert list(lanes(user)) == ["Miles that day"]
    assert "meeting" not in user.reads("Day ticker")
    assert "rider" not in on_screen.everything()


def test_one_tick_rolls_the_weather_and_a_click_sets_a_day(start):
    user = start(on_the_road())
    today = user.campaign.day
    assert "Weather" not in lanes(user)
    user.menu("Day", "Set the Weather")
    user.click("Roll the weather for each day")
    user.click("Close")
    assert not user.campaign.weather_periods
    assert lanes(user)["Weather"].startswith(f"1 Nachexen {weather.on(user.campaign, today).name}")
    rolled = weather.on(user.campaign, today + 3)
    user.click_spot("Day ticker", f"4 Nachexen: {rolled.name}")
    user.pick("Snow")
    assert [(period.first, period.last) for period in user.campaign.weather_periods] == [(today + 3, today + 3)]
    assert "as rolled" not in user.spot("Day ticker", "4 Nachexen: Snow")[1].explanation
    user.press("F9")
    assert "4 Nachexen" not in lanes(user).get("Weather", "")
    user.menu("Day", "Set the Weather")
    assert user.find("Roll the weather for each day").isChecked()


def test_a_scene_on_the_road_is_due_until_the_party_goes_on(start):
    user = start(prepared(on_the_road(), "Ambush", "mile 10"))
    user.press("F5")
    user.tab("Calendar")
    assert lanes(user)["Ambush"] == "1 Nachexen due" and "· due now" in on_screen.everything()
    user.click("Go on")
    assert "due now" not in on_screen.everything()
