"""The players' window on a screen of its own, where the system may open a dialog beside whatever has the focus."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person
from tests.ui.binding.test_privacy import players_window, press_in
from tracker.rules import house_rules
from tracker.ui.binding.controller import Controller

SECRETS = ("Neiglish", "Spy")


@pytest.fixture(autouse=True)
def two_screens(monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)


def secretly_dying(dice):
    people = person(T=5, fate=1, fortune=1), person("Spy", T=5, fate=1, fortune=1, secret=True, player=False)
    campaign = campaign_of(*people)
    for who in (1, 2):
        campaign = infected(campaign, who, "Neiglish Rot", secret=True)
    return act(campaign, house_rules.configure, dice=dice)


def outside_the_main_window(user):
    others = (window for window in on_screen.windows() if window is not user.window)
    return "\n".join(text for window in others for _, text in on_screen.texts(window))


@pytest.mark.parametrize("dice", ["automatic", "players", "hand"])
@pytest.mark.parametrize("slow", [False, True])
def test_no_question_raised_in_the_players_window_names_a_secret(start, monkeypatch, dice, slow):
    if slow:
        monkeypatch.setattr("tracker.ui.widgets.progress.PATIENCE", 0)
    user = start(secretly_dying(dice))
    window, seen = players_window(user), []
    while user.campaign.character(1).fate:
        press_in(window, Qt.Key_F5)
        while prompt := user.dialog:
            assert prompt.parent() is window
            seen.append(outside_the_main_window(user))
            user.press("Y" if "Fate" in user.labels() or "point?" in user.labels() else "N")
            if user.dialog and "d100" in user.labels().split():
                seen.append(outside_the_main_window(user))
                user.fill("Roll", "99", finish=True)
            elif user.dialog:
                user.press("R")
            QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert any("Spend a Fate Point?" in texts for texts in seen)
    assert not [word for word in SECRETS if word in "".join(seen)]
    assert not user.window.controller.hiding


def test_showing_secrets_does_not_reword_a_prompt_on_the_players_screen(start):
    user = start(secretly_dying("hand"))
    user.press("F9")
    press_in(players_window(user), Qt.Key_F5)
    press_in(user.dialog, Qt.Key_F9)
    assert not user.window.controller.hiding
    assert "A roll for the GM" in user.labels()
    assert not [word for word in SECRETS if word in outside_the_main_window(user)]


def test_a_question_raised_in_the_main_window_still_says_everything(start):
    user = start(secretly_dying("hand"))
    players_window(user)
    press_in(user.window, Qt.Key_F5)
    assert "Neiglish" in user.labels()


def test_on_wayland_the_window_leaves_full_screen_for_as_long_as_its_prompt_needs_the_keys(start, monkeypatch):
    user = start(secretly_dying("hand"))
    window = players_window(user)
    monkeypatch.setattr("tracker.ui.players.window._places_windows", lambda: False)
    press_in(window, Qt.Key_F11)
    press_in(window, Qt.Key_F5)
    assert user.dialog and not window.isFullScreen()
    user.press("Esc")
    assert window.isFullScreen()


OPENING = """
import sys
from PySide6.QtWidgets import QApplication
from tests.support.user import User, settle
from tracker import starter
from tracker.ui.players import window

app = QApplication([])
window._places_windows = lambda: sys.argv[1] != "wayland"
user = User(starter.sick_party(1))
for _ in range(2):
    user.press("F8")
    players = user.window.controller.players_window
    print(players.screen().name(), players.isFullScreen())
    players.showNormal()
    players.close()
    settle()
user.quit()
"""


@pytest.mark.parametrize(("system", "expected"), [("wayland", "tv True"), ("xcb", "tv False")])
def test_where_a_window_cannot_be_placed_it_opens_full_screen_every_time(tmp_path, pytestconfig, system, expected):
    screens = [{"name": name, "x": x, "y": 0, "width": 1920, "height": 1080} for name, x in (("gm", 0), ("tv", 1920))]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    environment["PYTHONPATH"] = str(pytestconfig.rootpath)
    command = [sys.executable, "-c", OPENING, system]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == [expected] * 2
