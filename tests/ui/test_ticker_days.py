"""Acting on a day from the ticker and the calendar, and what the ticker tells of each day."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person
from tests.support.prepared import on_the_road, prepared
from tests.support.user import settle
from tracker.rules import clock, weather
from tracker.ui.widgets.pen import Pen

ROAD = on_the_road()
TOWN = campaign_of(person(), date="1 Nachexen 2522")
TRIAL = "The trial of the miller’s son before the magistrates of Bögenhafen"


def offered():
    return [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]


def click_item(text):
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text().startswith(text))
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(action).center())
    settle()


def test_rain_tomorrow_takes_two_clicks(start):
    user = start(ROAD)
    user.click_spot("Day ticker", ", 2 Nachexen 2522")
    click_item("Heavy rain")
    assert [weather.on(user.campaign, ROAD.day + n) is not None for n in range(3)] == [False, True, False]
    assert "2 Nachexen Heavy rain" in user.reads("Day ticker")
    user.click_spot("Day ticker", "2 Nachexen: Heavy rain")
    click_item("Remove")
    assert not user.campaign.weather_periods


def test_a_day_is_advanced_to_rested_until_and_gone_back_to(start):
    user = start(ROAD)
    for date, item, days, miles in (
        (", 3 Nachexen", "Advance to", 2, 40),
        (", 5 Nachexen", "Rest until", 4, 40),
        (", 5 Nachexen", "Rest today", 5, 40),
        (", 4 Nachexen", "Go back to the morning of", 3, 40),
        (", 2 Nachexen", "Go back to the morning of", 1, 20),
    ):
        user.click_spot("Day ticker", date)
        click_item(item)
        assert (user.campaign.day - ROAD.day, user.campaign.groups[0].journey.done) == (days, miles)


def test_the_keyboard_and_an_empty_part_of_a_column_reach_the_same_menu(start):
    user = start(TOWN)
    ticker, spot = user.spot("Day ticker", ", 2 Nachexen")
    QTest.mouseClick(ticker, Qt.LeftButton, pos=QRect(*spot.area).bottomLeft() + QPoint(10, 12))
    by_mouse = offered()
    user.press("Esc")
    ticker.setFocus(Qt.TabFocusReason)
    for key in ("Right", "Right", "Right", "Return"):
        user.press(key)
    assert offered() == by_mouse
    user.pick("Add an event")
    assert user.find("When").text() == "2 Nachexen 2522"


def test_the_calendar_offers_what_the_ticker_does(start):
    user = start(ROAD)
    user.click_spot("Day ticker", ", 4 Nachexen")
    by_ticker = offered()
    user.press("Esc")
    user.tab("Calendar")
    month, spot = user.spot("Month", ", 4 Nachexen")
    at = QRect(*spot.area).center()
    QApplication.sendEvent(month, QContextMenuEvent(QContextMenuEvent.Mouse, at, month.mapToGlobal(at)))
    assert offered() == by_ticker
    user.press("Esc")
    month.setFocus()
    user.press("Space")
    assert offered() == by_ticker
    user.pick("Rest until")
    assert (user.campaign.day - ROAD.day, user.campaign.groups[0].journey.done) == (3, 0)


def test_two_past_days_are_told_without_secrets_when_those_are_hidden(start):
    user = start(act(prepared(ROAD, "Omen", "in 2 days"), clock.advance, 2))
    user.press("F5")
    earlier, later, *_ = user.reads("Days in words").splitlines()
    assert earlier.startswith("2 Nachexen: ") and "20 miles" in earlier
    assert later.startswith("3 Nachexen: ") and "Omen" in later
    assert [user.find("Day ticker").lanes[0].on(day).text for day in (-2, -1)] == ["20", "20"]
    user.press("F9")
    assert "Omen" not in on_screen.everything()


def test_illnesses_say_their_days_left_and_risk_deepens_the_shade(demo):
    lanes = [lane for lane in demo.find("Day ticker").lanes if lane.who]
    assert [lane.left for lane in lanes] == ["28 days left", "3 days left", "4 days left"]
    assert [(lanes[0].cell(day).text, lanes[0].cell(day).risk) for day in (3, 4, 5)] == [
        ("100%", 0),
        ("56%", 2),
        ("24%", 3),
    ]
    demo.press("F9")
    assert "left" not in demo.reads("Day ticker")


def test_lanes_that_do_not_fit_are_reached_whole(start):
    crowd = campaign_of(*(person(f"Guard {number}") for number in range(40)))
    for character in crowd.characters:
        crowd = infected(crowd, character.id, "Weevil Cough")
    user = start(crowd)
    ticker, seen = user.find("Day ticker"), set()
    for _ in range(40):
        ticker.repaint()
        assert all(ticker.rect().contains(QRect(*spot.area)) for spot in ticker.spots)
        seen.update(ticker.lanes_shown)
        if ticker.lanes_shown.stop == 40:
            break
        user.click_spot(ticker, "more below")
    assert seen == set(range(40))


def test_a_long_name_is_drawn_whole(start, monkeypatch):
    ticker, drawn = start(prepared(TOWN, TRIAL, "in 3 days")).find("Day ticker"), []
    monkeypatch.setattr(Pen, "paragraph", lambda pen, x, top, text, width, *_, **__: drawn.append((top, text, width)))
    ticker.repaint()
    top, _, width = next(each for each in drawn if each[1] == TRIAL)
    assert 0 < top + Pen(None, ticker.scale).height(TRIAL, width) <= ticker.down


def test_a_tall_ticker_lists_what_is_due_beyond_its_columns(start):
    user = start(prepared(TOWN, "Rent", "in 40 days"), size=(1366, 1000))
    assert "9 Jahrdrung: Rent" in user.reads("Days in words")


@pytest.mark.parametrize(("typed", "days"), [("tomorrow", 1), ("In 3 days", 3), ("in 1 week", 8), ("on 5 Nachexen", 4)])
def test_date_fields_take_the_forms_of_when(start, typed, days):
    user = start(TOWN)
    user.menu("Day", "Time and Weather", "Set the Weather")
    user.fill("First day", typed, finish=True)
    assert user.campaign.weather_periods[0].first == TOWN.day + days
    user.press("F7")
    user.fill("Date", typed, finish=True)
    assert user.campaign.day == TOWN.day + days


@pytest.mark.parametrize(("typed", "days"), [("yesterday", 1), ("3 days ago", 3), ("2 weeks ago", 16)])
def test_date_fields_look_back(start, typed, days):
    user = start(TOWN)
    user.press("F7")
    user.fill("Date", typed, finish=True)
    assert "not in the future" in user.labels()
    user.press("Esc")
    user.menu("Day", "Time and Weather", "Correct the Date")
    user.fill("Date", typed, finish=True)
    assert user.campaign.day == TOWN.day - days


def test_a_past_day_does_not_tell_of_the_game_night(start):
    user = start(TOWN)
    user.press("Ctrl+G")
    user.press("F5")
    assert any(entry.kind == "game_night" for entry in user.campaign.journal)
    assert "1 Nachexen: " in user.reads("Days in words")
    assert "Game night" not in user.reads("Days in words") + user.spot("Day ticker", ", 1 Nachexen")[1].explanation


def test_a_past_day_is_told_in_the_order_that_it_happened(start):
    user = start(act(prepared(on_the_road(nights=2), "Toll", "mile 190"), clock.advance, 8))
    for _ in range(4):
        user.press("F5")
    told = user.reads("Days in words")
    assert told.index("Toll") < told.rindex("travels 10 miles") < told.index("reaches Delberz")
    user.menu("Day", "Go Back")
    told = user.rows("Mornings")[1][1]
    assert told.index("travels 10 miles") < told.index("reaches Delberz")
    assert "Toll · The party" in told
