"""Contrast, fit, and users' text staying text."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTableView,
    QTextEdit,
    QWidget,
)

from tests.support.locations import ROOT
from tests.support.playing import act, campaign_of, infected, person, travelling
from tests.support.user import TABS, menu_items
from tracker import starter
from tracker.rules import house_rules
from tracker.rules.travel import leg_editing
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas

HANS = "<b>Hans</b> & Söhne"
AWKWARD = (HANS, "🐀 Rat & Co", "جيرتا الحارسة", "Wolfgang von und zu " * 10)
INKS = ("bad", "warn", "good", "road", "odd", "muted")


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3])
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("palette", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_all_text_has_a_contrast_of_at_least_4_5(palette):
    pairs = [(ink, ground) for ink in ("text", "accent", *INKS) for ground in ("window", "card", "field", "chosen")]
    pairs += [(ink, f"{wash}_wash") for wash in INKS for ink in (wash, "text")] + [("on_accent", "accent_fill")]
    for ink, ground in pairs:
        darker, lighter = sorted(luminance(palette[name]) + 0.05 for name in (ink, ground))
        assert lighter / darker >= 4.5, (ink, ground)


def test_five_ill_characters_fit_with_no_scrolling(start):
    campaign = campaign_of(*(person(name, fate=2) for name in ("Gerta", "Durak", "Pip", "Lorien", "Ulla")))
    for who, name in enumerate(("Neiglish Rot", "Weevil Cough", "Scurvy Madness", "Kruts", "Green Pox"), 1):
        campaign = infected(campaign, who, name)
    user = start(travelling(campaign, 100))
    user.select("Durak")
    assert (user.window.width(), user.window.height()) == (1366, 690)
    for area in user.window.findChildren(QAbstractScrollArea):
        if area.isVisible():
            assert area.verticalScrollBar().maximum() == area.horizontalScrollBar().maximum() == 0


def unnamed(window):
    """The controls for which a screen reader has no name. What a field holds is not its name."""
    buttons = [w for w in window.findChildren(QAbstractButton) if not w.accessibleName() and not w.text()]
    kinds = QLineEdit | QComboBox | QPlainTextEdit | QTextEdit | QTableView | Canvas
    others = [w for w in window.findChildren(QWidget) if isinstance(w, kinds) and not w.accessibleName()]
    return [control for control in buttons + others if control.isVisible()]


def test_a_field_that_has_text_but_no_name_is_noticed(demo):
    field = demo.find("To")
    field.setAccessibleName("")
    assert field.text() and unnamed(demo.window) == [field]


def test_every_tab_fits_a_small_screen_and_names_its_controls(start):
    demo = start(starter.sick_party(1), size=(1280, 640))
    for title in TABS:
        demo.tab(title)
        needed, tabs = demo.window.minimumSizeHint(), demo.workspace.tabs
        assert needed.width() <= 910 and needed.height() <= 460, title
        assert tabs.size() == tabs.parentWidget().size(), title
        assert unnamed(demo.window) == [], title


def test_no_two_actions_share_a_shortcut(demo):
    keys = [key.toString() for a in menu_items(*demo.window.menus.by_title.values()) for key in a.shortcuts()]
    assert len(keys) == len(set(keys)) > 25


def test_the_window_remembers_its_layout_and_colours(start, demo):
    demo.menu("View", "Colours", "Light")
    splitter = demo.workspace.roster.parentWidget()
    splitter.moveSplitter(390, 1)
    sizes = splitter.sizes()
    demo.window.close()
    theme.apply("dark")
    again = start()
    assert theme.colours["window"].name() == theme.LIGHT["window"]
    assert again.workspace.roster.width() == sizes[0]


def plain(tooltip):
    document = QTextDocument()
    document.setHtml(tooltip)
    return document.toPlainText()


def assert_text_stays_text(top):
    for widget in [top, *top.findChildren(QWidget)]:
        if isinstance(widget, QLabel) and "Hans" in widget.text():
            assert widget.textFormat() == Qt.PlainText
        # A file's name has already lost the characters that a file system forbids.
        if "Hans" in widget.toolTip() and not plain(widget.toolTip()).endswith(".json"):
            assert HANS in plain(widget.toolTip())
        if isinstance(widget, QAbstractButton) and "Hans</b> &" in widget.text():
            assert "&&" in widget.text()
        if isinstance(widget, QMenu):
            widget.aboutToShow.emit()
            assert all("&&" in action.text() for action in widget.actions() if "Hans</b>" in action.text())


@pytest.mark.parametrize(
    "keys", ["Ctrl+1", "Ctrl+2", "Ctrl+4", "Ctrl+5", "Ctrl+T", "Ctrl+I", "Ctrl+J", "Ctrl+Shift+H", "F5"]
)
def test_awkward_names_show_as_typed_and_stretch_nothing(start, keys):
    campaign = campaign_of(*(person(name.strip(), fate=1) for name in AWKWARD))
    campaign = act(act(campaign, house_rules.rename, f"{HANS} [*]"), house_rules.configure, dice="hand")
    for who in range(1, 5):
        campaign = infected(campaign, who, "Green Pox", secret=True)
    user = start(act(travelling(campaign, 5), leg_editing.name_end, 0, HANS))
    assert user.find(f"Arrive in {HANS}")
    user.click(f"Arrive in {HANS}")
    assert f"The party arrives in {HANS}." in user.reads("Report")
    assert user.window.windowHandle().title().startswith(f"{HANS} [*]")
    user.press(keys)
    assert_text_stays_text(user.window)
    assert user.window.width() == 1366
    assert user.top.width() <= 1366 and user.top.height() <= 690


@pytest.mark.parametrize(("system", "used"), [(11, 13), (27, 27)])
def test_the_first_window_has_the_systems_text_size_unless_that_is_tiny(system, used):
    program = f"""
import os
from PySide6.QtWidgets import QApplication
app = QApplication([])
font = app.font()
font.setPixelSize({system})
app.setFont(font)
from tests.support.user import menu_items, User
from tracker import starter
user = User(starter.sick_party(1))
print(user.window.menuBar().font().pixelSize(), user.workspace.header.font().pixelSize(), flush=True)
os._exit(0)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout == f"{used} {used}\n", done.stderr


def test_the_first_window_of_a_process_has_the_themes_font():
    program = (
        "import os; from tracker.ui.shell import app; window = app.start(['--demo']);"
        "print(window.menuBar().font().pixelSize(), window.workspace.header.font().pixelSize(), flush=True);"
        "os._exit(0)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "13 13\n"
