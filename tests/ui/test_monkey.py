"""Seeded random clicks, keys and menu picks. Any exception in a slot, or any Qt warning, fails the test."""

import os
import random

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from tests.ui_support import settle
from tracker import starter
from tracker.storage import campaign_file
from tracker.ui.widgets.canvas import Canvas

TEXTS = ["", "0", "1", "3", "12", "00", "57", "2,5", "999", "-4", "1e9", "Nuln", "alt", "Ag -10, M -9", "1d10+2"]
TEXTS += ["<b>Hans</b> & Söhne", "🐀", "33 Vorhexen", "Heal +10, Ride"]
KEYS = ["Return", "Return", "Esc", "Tab", "Left", "Down", "Space", "Del", "F5", "F5", "Ctrl+Z", "Ctrl+Y", "Y", "N", "R"]
KEYS += ["F9", "Tab"]
CONTROLS = (QAbstractButton, QLineEdit, QPlainTextEdit, QComboBox, QTabBar, Canvas, QAbstractItemView)
# These leave the window, or wait in a dialog of the system's.
AVOIDED = ("Quit", "Print")
STEPS = int(os.environ.get("MONKEY_STEPS", "250"))
SEEDS = int(os.environ.get("MONKEY_SEEDS", "4"))


def pick_from(menu, rng):
    menu.aboutToShow.emit()
    actions = [a for a in menu.actions() if a.isEnabled() and not a.isSeparator()]
    actions = [a for a in actions if not any(word in a.text().replace("&", "") for word in AVOIDED)]
    action = rng.choice(actions) if actions else None
    if action and (submenu := QMenu.menuInAction(action)):
        pick_from(submenu, rng)
    elif action:
        action.trigger()
    menu.hide()


def use(control, user, rng):
    if isinstance(control, QAbstractButton):
        if getattr(control, "menu", lambda: None)():
            pick_from(control.menu(), rng)
        elif not any(word in control.text() for word in AVOIDED):
            control.click()
    elif isinstance(control, QLineEdit | QPlainTextEdit):
        control.setFocus()
        control.selectAll()
        QTest.keyClick(control, Qt.Key_Delete)
        user.type(rng.choice(TEXTS), control)
    elif isinstance(control, QComboBox):
        if control.count():
            control.setCurrentIndex(rng.randrange(control.count()))
            control.activated.emit(control.currentIndex())
    elif isinstance(control, QTabBar):
        control.setCurrentIndex(rng.randrange(control.count()))
    else:
        surface = control.viewport() if isinstance(control, QAbstractItemView) else control
        point = QPoint(rng.randrange(max(1, surface.width())), rng.randrange(max(1, surface.height())))
        if spots := getattr(control, "spots", None):
            spot = rng.choice([spot for spot in spots if spot.click] or spots)
            assert all(isinstance(each.explanation, str) for each in spots)
            point = QRect(*spot.area).center()
        QTest.mouseClick(surface, Qt.LeftButton, pos=point)


def step(user, rng):
    popup, chance = QApplication.activePopupWidget(), rng.random()
    if isinstance(popup, QMenu):
        pick_from(popup, rng)
    elif popup or chance < 0.2:
        user.press(rng.choice(KEYS))
    elif chance < 0.4 and not QApplication.activeModalWidget():
        menus = user.window.menus.by_title
        pick_from(menus[rng.choice([*menus, "Party", "Party", "Day", "Travel"])], rng)
    else:
        top = QApplication.activeModalWidget() or user.window
        usable = [w for w in top.findChildren(QWidget) if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled()]
        if usable:
            use(rng.choice(usable), user, rng)
    settle()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


@pytest.mark.parametrize("seed", range(1, SEEDS + 1))
def test_random_use_raises_nothing_and_saves_everything(start, monkeypatch, seed):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 0)
    user, rng = start(starter.demo(seed)), random.Random(seed)
    for _ in range(STEPS):
        step(user, rng)
    user.window.save_now()
    assert campaign_file.read(user.window.files.document.path) == user.campaign
