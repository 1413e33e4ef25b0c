"""Hiding secrets from anywhere, and keeping them off the players' screen."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLabel, QLineEdit, QToolTip

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person
from tests.support.user import settle
from tracker.rules import clock, house_rules
from tracker.ui.binding.controller import STALE, Controller
from tracker.ui.binding.dialog import tell
from tracker.ui.widgets.progress import Progress


def press_in(window, key):
    window.activateWindow()
    settle()
    QTest.keyClick(QApplication.activePopupWidget() or QApplication.focusWidget() or window, key)
    settle()


def players_window(user):
    user.press("F8")
    return user.window.controller.players_window


def card_menu(user):
    user.find("More actions").menu().popup(QPoint(50, 50))
    return user.window


def menu_bar(user):
    user.window.menuBar().setActiveAction(user.window.menus.by_title["Party"].menuAction())
    return user.window


def tooltip(user):
    QToolTip.showText(QPoint(50, 50), "Neiglish Rot", user.window)
    return user.window


def drop_down(user):
    user.press("Ctrl+Shift+H")
    user.find("Ailment", QComboBox).showPopup()
    return user.dialog


def message(user):
    return tell(user.window, "A message", "Neiglish Rot")


def disease_draft(user):
    user.menu("Rules", "Diseases")
    user.fill("Name", "Neiglish Rot II")
    return user.dialog


class Stubborn(QDialog):
    def reject(self):
        tell(self, "Are you sure?", "Neiglish Rot")


def stubborn_dialog(user):
    dialog = Stubborn(user.window)
    QLabel("Neiglish Rot", dialog)
    dialog.open()
    return dialog


@pytest.mark.parametrize("show", [card_menu, menu_bar, tooltip, drop_down, message, disease_draft, stubborn_dialog])
def test_f9_works_over_anything_and_closes_it(demo, show):
    window = show(demo)
    assert len(on_screen.windows()) > 1
    press_in(window, Qt.Key_F9)
    assert demo.window.controller.hiding
    assert on_screen.windows() == [demo.window]
    assert "Neiglish" not in on_screen.everything()


@pytest.mark.parametrize("title", ["Guide", "Quick Reference"])
def test_f9_works_in_the_help_windows_which_stay_and_forget_the_search(demo, title):
    demo.menu("Help", title)
    viewer = demo.dialog
    demo.type("Neiglish")
    press_in(viewer, Qt.Key_F9)
    assert demo.window.controller.hiding
    assert demo.dialog is viewer
    assert demo.find("Search").text() == ""


def test_the_prompt_stays_and_follows_f9_both_ways(demo):
    demo.menu("Rules", "Dice", "Every die")
    demo.press("F5")
    for shown in (False, True):
        demo.press("F9")
        assert ("Neiglish Rot" in demo.labels()) == shown


def test_f9_works_during_long_work_and_does_not_cancel_it(demo, monkeypatch):
    monkeypatch.setattr("tracker.ui.widgets.progress.PATIENCE", 0)
    with Progress(demo.window, "Advance") as progress:
        progress(1, 3)
        press_in(demo.dialog, Qt.Key_F9)
        progress(2, 3)
        assert demo.dialog
    assert demo.window.controller.hiding


def test_f9_works_in_the_players_window_on_a_second_screen(demo, monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)
    window = players_window(demo)
    for hiding in (True, False):
        press_in(window, Qt.Key_F9)
        assert demo.window.controller.hiding == hiding


def test_on_one_screen_the_fate_prompt_names_no_secret_and_gives_the_screen_back(start):
    user = start(infected(campaign_of(person(T=5, fate=1)), 1, "Neiglish Rot", secret=True))
    window = players_window(user)
    press_in(window, Qt.Key_F11)
    for _ in range(20):
        if not user.dialog:
            press_in(window, Qt.Key_F5)
    assert "Spend a Fate Point?" in user.labels()
    user.press("F9")
    assert "Neiglish" not in on_screen.everything()
    assert "against" not in user.labels()
    user.press("Y")
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    settle()
    assert user.campaign.characters[0].fate == 0
    assert window.isActiveWindow()
    assert "Neiglish" not in on_screen.everything()


def test_on_one_screen_secrets_show_only_while_the_main_window_is_in_front(demo):
    window = players_window(demo)
    press_in(window, Qt.Key_F9)
    assert "Neiglish" not in on_screen.everything()
    assert demo.window.menus.everywhere[0].isChecked()
    demo.press("F9")
    assert "Neiglish" in on_screen.everything()
    window.activateWindow()
    settle()
    assert "Neiglish" not in on_screen.everything()


def test_f8_hides_secrets_even_if_the_system_refuses_the_players_window_the_focus(demo, monkeypatch):
    window = players_window(demo)
    demo.press("F9")
    assert "Neiglish" in on_screen.everything()
    monkeypatch.setattr(window, "activateWindow", lambda: None)
    demo.press("F8")
    assert "Neiglish" not in on_screen.everything()


TWO_SCREENS = """
from PySide6.QtWidgets import QApplication
from tests.support.user import User, settle
from tracker import starter

app = QApplication([])
user = User(starter.sick_party(1))
user.press("F8")
controller = user.window.controller
print(controller.hiding, controller.players_window.screen().name())
user.window.move(2100, 100)
settle()
print(controller.hiding, user.window.screen().name())
user.quit()
"""


def test_on_two_screens_secrets_show_until_the_main_window_joins_the_players(tmp_path, pytestconfig):
    screens = [{"name": name, "x": x, "y": 0, "width": 1920, "height": 1080} for name, x in (("gm", 0), ("tv", 1920))]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    environment["PYTHONPATH"] = str(pytestconfig.rootpath)
    run = subprocess.run(
        [sys.executable, "-c", TWO_SCREENS], cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
    )
    assert run.stdout.splitlines() == ["False tv", "True tv"]


@pytest.fixture
def falling(start):
    """A GM who has been asked for a player's die."""
    user = start(act(campaign_of(person()), house_rules.configure, dice="players"))
    players_window(user)
    user.press("Ctrl+J")
    user.click("Roll")
    assert user.find("Roll", QLineEdit)
    return user


def test_the_players_window_passes_no_day_while_a_question_waits(falling):
    before = falling.campaign
    for _ in range(3):
        press_in(falling.window.controller.players_window, Qt.Key_F5)
    assert falling.campaign is before
    falling.press("A")
    press_in(falling.window.controller.players_window, Qt.Key_F5)
    assert falling.campaign.day == before.day + 1


def test_an_answer_is_refused_once_the_campaign_has_moved_on(falling):
    assert falling.window.controller.perform("Rest", clock.rest)
    moved_on = falling.campaign
    falling.press("A")
    assert falling.campaign is moved_on
    assert STALE in falling.labels()


def test_hiding_secrets_closes_a_test_for_a_hidden_character(start):
    user = start(campaign_of(person(), person("Spy", secret=True, player=False)))
    user.select("Spy")
    user.press("Ctrl+T")
    dialog = user.dialog
    press_in(dialog, Qt.Key_F9)
    assert not any("Spy" in text for _, text in on_screen.texts(user.window))
    assert not user.dialog
