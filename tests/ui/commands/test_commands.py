"""One action for each command: its shortcuts, buttons and menus. And the text size."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from tests.support.user import menu_items, settle
from tracker.ui.binding.targets import Page
from tracker.ui.commands import app_commands
from tracker.ui.widgets import theme


def repeat(key, text=""):
    """What the system sends while a key is held."""
    for _ in range(3):
        assert QApplication.focusWidget()
        QApplication.sendEvent(QApplication.focusWidget(), QKeyEvent(QEvent.KeyPress, key, Qt.NoModifier, text, True))
        settle()


def test_only_shortcuts_that_lose_nothing_repeat_while_held(demo):
    actions = menu_items(*demo.window.menus.by_title.values())
    repeating = {action.shortcut().toString() for action in actions if action.shortcuts() and action.autoRepeat()}
    assert repeating == {"Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Up", "Ctrl+Down"}


@pytest.mark.parametrize("name", ["Next day", "Lose Wounds", "Hours to travel now"])
def test_a_held_enter_acts_once(demo, name):
    demo.tab("Pace and today")
    demo.find(name).setFocus()
    before = demo.campaign
    demo.press("Return")
    once = demo.campaign
    repeat(Qt.Key_Return)
    assert demo.campaign is once is not before


def test_a_repeat_that_x11_does_not_mark_acts_once_too(demo):
    def send(kind, time):
        event = QKeyEvent(kind, Qt.Key_Return, Qt.NoModifier)
        event.setTimestamp(time)
        QApplication.sendEvent(demo.find("Next day"), event)

    day = demo.campaign.day
    demo.find("Next day").setFocus()
    for released, pressed, days in ((100, 200, 1), (800, 800, 1), (840, 840, 1), (900, 1000, 2)):
        send(QEvent.KeyRelease, released)
        send(QEvent.KeyPress, pressed)
        assert demo.campaign.day == day + days


def test_held_keys_still_type(demo):
    demo.press("Ctrl+K")
    demo.type("a")
    repeat(Qt.Key_Space, " ")
    assert demo.find("New note").text() == "a   "


def test_a_held_key_answers_one_question(demo):
    demo.menu("Rules", "Dice", "Every die")
    demo.press("F7")
    demo.type("5")
    demo.press("Return")
    demo.press("R")
    assert "needs" in demo.labels()
    asked = demo.labels()
    for key in (Qt.Key_R, Qt.Key_N, Qt.Key_Y, Qt.Key_Return):
        repeat(key)
    assert demo.labels() == asked


def test_a_button_agrees_with_its_menu_item_and_shows_its_shortcut(demo):
    undo = demo.window.controller.actions[app_commands.undo]
    assert not demo.find("Undo").isEnabled() and not undo.isEnabled()
    demo.tab("Pace and today")
    demo.fill("Hours a day", "x")
    assert demo.find("Undo").isEnabled() and undo.isEnabled()
    demo.click("Undo")
    assert demo.find("Hours a day").text() == "8"
    demo.press("F6")
    assert f"Undo: Rest ({QKeySequence('Ctrl+Z').toString(QKeySequence.NativeText)})" in demo.find("Undo").toolTip()


def test_the_cards_menu_shares_the_menu_bars_actions(demo):
    menu = demo.find("More actions").menu()
    for _ in range(2):
        menu.aboutToShow.emit()
    shared = set(menu.actions()) & set(menu_items(demo.window.menus.by_title["Party"]))
    assert {action.text().replace("&", "") for action in shared} >= {"Edit Sheet", "Move Up", "Dies", "Remove"}


def test_a_command_finds_its_field_whatever_it_is_called(demo):
    demo.tab("Pace and today")
    field = demo.find("Hours to travel now")
    field.setAccessibleName("Stunden")
    demo.workspace.tabs.bar.setTabText(0, "Reise")
    demo.press("Ctrl+3")
    demo.menu("Travel", "Travel Some Hours")
    assert field.hasFocus()


def test_the_text_size_changes_with_nothing_lost_and_is_remembered(start, demo):
    usual = theme.px(100)
    demo.press("F8")
    players = demo.window.controller.players_window
    demo.press("F5")
    demo.tab("Legs")
    demo.press("Ctrl+Down")
    demo.tab("Character")
    who, day, height = demo.window.controller.who, demo.campaign.day, demo.find("Next day").height()
    for keys in ("Ctrl++", "Ctrl+=", "Ctrl+=", "Ctrl+-"):
        demo.press(keys)
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    larger = theme.px(100)
    assert larger == pytest.approx(usual * 1.3, abs=4)
    assert demo.find("Next day").height() > height
    assert demo.workspace.open_pages == [Page.CHARACTER, Page.LEGS]
    assert demo.window.controller.who == who
    assert players.isVisible()
    demo.click("Undo")
    assert demo.campaign.day == day - 1
    demo.window.close()
    theme.apply()
    again = start()
    assert theme.px(100) == larger
    again.press("Ctrl+0")
    assert theme.px(100) == usual


def test_a_quick_second_press_opens_no_second_prompt(demo):
    demo.menu("Rules", "Dice", "Every die")
    button = demo.find("Next day")
    button.click()
    button.click()
    demo.press("Esc")
    assert demo.dialog is None
