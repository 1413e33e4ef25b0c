import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place, stops
from tests.support.user import settle
from tracker import starter
from tracker.model.events import Event
from tracker.rules import house_rules, weather
from tracker.rules.characters import groups, party
from tracker.rules.health import disease
from tracker.rules.map import map_picture
from tracker.rules.story import events, notes
from tracker.rules.travel import planning
from tracker.storage import folders
from tracker.ui.binding.controller import Controller
from tracker.ui.players.window import PlayersWindow


def windows():
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, PlayersWindow) and w.isVisible()]


def opened(user):
    user.press("F8")
    (window,) = windows()
    return window


def seen(window):
    settle()
    widgets = (window, *window.findChildren(QWidget))
    words = [(w.windowTitle(), w.accessibleName(), w.accessibleDescription(), w.toolTip()) for w in widgets]
    return window.grab().toImage(), words


@pytest.fixture
def two_screens(monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)


def on_the_way():
    campaign = campaign_of(person("Gerta"), person("Durak", M=3))
    campaign = act(campaign, planning.locate, place("Bögenhafen"))
    return act(campaign, planning.route, stops(place("Altdorf")))


def test_it_follows_the_day_once_the_click_is_over(two_screens, demo):
    window = opened(demo)
    assert opened(demo) is window
    before = window.accessibleDescription()
    assert all(words in before for words in ("30 Jahrdrung", "Mannslieb", "To Altdorf", "Weevil Cough"))
    assert "Neiglish" not in before
    assert "%" not in before
    demo.find("Next day").click()
    assert window.accessibleDescription() == before
    settle()
    assert "31 Jahrdrung" in window.accessibleDescription()


@pytest.mark.parametrize("timers", [False, True])
def test_no_secret_changes_a_pixel_or_a_word(two_screens, start, timers):
    user = start(act(on_the_way(), house_rules.configure, players_see_days_left=timers))
    window, controller, today = opened(user), user.window.controller, user.campaign.day
    before = seen(window)
    cough, rot = (house_rules.find_disease(user.campaign, name).id for name in ("Weevil Cough", "Neiglish Rot"))
    worst = max(user.campaign.rules.weather, key=lambda weather: weather.percent_off)
    assert controller.perform("Infect", disease.infect, 2, cough, secret=True)
    assert controller.perform("Infect", disease.infect, 1, rot, secret=True)
    assert controller.perform("Event", events.put_event, Event(0, "Ambush", today + 1, deadline=True, private=True))
    assert controller.perform("Note", notes.write, "The innkeeper is a cultist")
    assert controller.perform("Weather", weather.set_weather, today + 1, today + 9, worst.id)
    assert seen(window) == before
    assert controller.perform("Infect", disease.infect, 1, cough)
    image, words = seen(window)
    assert image != before[0]
    assert words != before[1]


@pytest.mark.parametrize("timers", [False, True])
def test_the_end_of_an_illness_shows_only_if_allowed(two_screens, start, timers):
    campaign = act(on_the_way(), house_rules.configure, players_see_days_left=timers)
    user = start(infected(campaign, 2, "Weevil Cough", days=2))
    window = opened(user)
    before = seen(window)
    assert user.window.controller.perform("Correct", disease.correct, 2, user.campaign.last_id, days_left=6)
    assert (seen(window) != before) == timers


def test_the_picture_shows_only_by_leave(two_screens, demo, tmp_path):
    image = QImage(40, 20, QImage.Format_RGB32)
    image.fill(Qt.red)
    window = opened(demo)
    before = seen(window)
    demo.tab("Map")
    for name in ("first.png", "second.png"):
        image.save(str(tmp_path / name))
        assert demo.window.controller.perform("Lay", map_picture.lay_picture, str(tmp_path / name), 40, 20)
        assert seen(window) == before
        demo.menu("Picture", "Let the players see it")
        assert seen(window) != before


def test_f11_fills_the_screen(demo):
    window = opened(demo)
    for key, full in ((Qt.Key_F11, True), (Qt.Key_Escape, False)):
        window.activateWindow()
        settle()
        QTest.keyClick(window, key)
        assert window.isFullScreen() == full


def test_it_closes_with_its_campaign_and_with_the_main_window(demo):
    opened(demo)
    demo.window.files.create(starter.new("Another"), folders.file_for("Another"))
    assert not windows()
    opened(demo)
    demo.window.close()
    assert not windows()


@pytest.mark.parametrize("size", [0, 1, 7, 12])
def test_everyone_is_shown(start, size):
    window = opened(start(campaign_of(*(person(f"Hans {n}") for n in range(size)))))
    assert window.accessibleDescription().count("Wounds") == size


def test_it_names_each_open_group_with_its_journey_on_a_map_that_keeps_still(two_screens, start):
    campaign = act(on_the_way(), groups.split, "Scouts", [1])
    user = start(act(campaign, planning.route, stops(place("Nuln")), group=2))
    window = opened(user)
    scale = window.chart.scale
    user.press("F5")
    shown = window.accessibleDescription()
    assert all(words in shown for words in ("The party  ·  to Altdorf", "Scouts  ·  to Nuln", "20 of 90 miles"))
    user.press("F5")
    user.press("F5")
    assert window.chart.scale == scale


def test_a_secret_group_and_a_hidden_npc_change_no_pixel_or_word(two_screens, start):
    user = start(on_the_way())
    window, controller = opened(user), user.window.controller
    before = seen(window)
    user.menu("Party", "Add a Hidden NPC")
    assert controller.perform("Rival", groups.add_unnamed, "Assassin", place("Altdorf"))
    assert controller.perform("Route", planning.route, 2, stops(place("Bögenhafen")))
    assert seen(window) == before


@pytest.mark.parametrize("number", [2, 6, 14])
def test_many_groups_leave_room_for_the_map(two_screens, start, number):
    campaign = act(on_the_way(), party.add, *(person(f"Hans {n}") for n in range(number)))
    for n in range(1, number):
        campaign = act(campaign, groups.split, f"Band {n}", [n + 2])
        campaign = act(campaign, planning.route, stops(place("Nuln")), group=n + 1)
    window = opened(start(campaign))
    assert "Band 1  ·  to Nuln" in window.accessibleDescription()
    assert window.chart.height() > window.height() / 3


def test_painting_only_what_changed_leaves_nothing_stale(two_screens, demo):
    window = opened(demo)
    for keys in ("F5", "Ctrl+Shift+G", "F5", "F5", "F5", "Ctrl+Z", "Ctrl+Shift+N"):
        demo.press(keys)
        settle()
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        assert on_screen == window.grab().toImage().convertToFormat(on_screen.format())


@pytest.mark.parametrize(("people", "leaving"), [(4, [[3, 4]]), (4, [[3], [4]]), (6, [[4, 5, 6]]), (5, [])])
def test_the_cards_keep_their_characteristics_when_the_party_splits(start, people, leaving):
    campaign = campaign_of(*(person(f"Hans {number}", WS=60 + number) for number in range(people)))
    for number, members in enumerate(leaving):
        campaign = act(campaign, groups.split, f"Scouts {number}", members)
    window = opened(start(campaign))
    window.resize(1366, 768)
    settle()
    assert {str(60 + number) for number in range(people)} <= set(on_screen.painted_by(window.grab))
