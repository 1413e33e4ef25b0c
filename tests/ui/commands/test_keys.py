"""Keys, menus and the first window as other systems need them. macOS is imitated."""

import ast
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

import tracker
from tests.support.user import menu_items, settle
from tracker import starter
from tracker.ui.commands import keys
from tracker.ui.shell.window import MainWindow

# With ⌘ for Ctrl, what macOS takes before a program sees it, or puts in every program's menus.
TAKEN_ON_MACOS = {"Ctrl+H", "Ctrl+M", "Ctrl+Tab", "Ctrl+Space", "Ctrl+`", "Ctrl+?", "Ctrl+Shift+Q"}
TAKEN_ON_MACOS |= {f"Ctrl+Shift+{key}" for key in "345/"}


def actions(user):
    return menu_items(*user.window.menus.by_title.values())


@pytest.fixture
def mac(monkeypatch, start):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    return start(starter.sick_party(seed=1))


def test_on_macos_every_shortcut_shown_is_free_and_no_function_key(mac):
    assert not [action.text() for action in actions(mac) if keys.is_function_key(action.shortcut())]
    every = [sequence.toString() for action in actions(mac) for sequence in action.shortcuts()]
    assert len(every) == len(set(every)) and not TAKEN_ON_MACOS & set(every)


def test_hints_name_the_key_that_this_system_shows(mac):
    assert f"({QKeySequence('Ctrl+D').toString(QKeySequence.NativeText)})" in mac.find("Next day").toolTip()
    mac.press("Ctrl+9")
    restore = next(action for action in actions(mac) if "Backup" in action.text())
    assert f"({QKeySequence('Ctrl+9').toString(QKeySequence.NativeText)})" in restore.toolTip()


def test_no_message_spells_out_a_shortcut():
    spelled = []
    for file in Path(tracker.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
        sentences = (text for text in texts if isinstance(text, str) and re.search(r"[^;] ", text))
        spelled += [text for text in sentences if re.search(r"\b(F[0-9]{1,2}|Ctrl|Alt)\b", text)]
    assert not spelled


def test_the_players_window_takes_the_second_shortcuts(demo):
    demo.press("Ctrl+8")
    players = demo.window.controller.players_window

    def press(sequence):
        players.activateWindow()
        settle()
        QTest.keySequence(players, sequence)
        settle()

    press("Ctrl+Shift+X")
    assert players.isFullScreen()
    press("Ctrl+8")
    assert not players.isVisible()


@pytest.mark.parametrize("campaign", [None, starter.new("Nobody")], ids=["no campaign", "nobody"])
def test_a_disabled_submenu_that_opens_anyway_says_why(start, campaign):
    openers = [a for a in actions(start(campaign)) if QMenu.menuInAction(a) and not a.isEnabled()]
    assert "Travel&s" in [opener.text() for opener in openers]
    for opener in openers:
        menu = QMenu.menuInAction(opener)
        menu.aboutToShow.emit()
        assert [(item.isEnabled(), item.toolTip()) for item in menu.actions()] == [(False, opener.toolTip())]


def test_tab_reaches_the_tables_where_the_system_would_pass_them(qapp, start):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusTextControls)
    user = start(starter.sick_party(seed=1))
    reached = set()
    for _ in range(80):
        user.press("Tab")
        reached.add(qapp.focusWidget())
    assert {user.find("Ways to go"), user.find("Day ticker")} <= reached


def test_the_first_window_leaves_room_for_its_frame(qtbot, monkeypatch):
    frame = QMargins(8, 131, 8, 8)
    monkeypatch.setattr(QWindow, "frameMargins", lambda _: frame)
    window = MainWindow()
    qtbot.addWidget(window)
    assert QGuiApplication.primaryScreen().availableGeometry().contains(window.geometry().marginsAdded(frame))
