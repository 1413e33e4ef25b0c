"""What a screen reader finds, and what larger text does to the views."""

import pytest
from PySide6.QtGui import QAccessible

from tracker import starter
from tracker.ui.binding.preferences import Preferences
from tracker.ui.widgets import theme


def walk(node):
    yield node
    for number in range(node.childCount()):
        child = node.child(number)
        if child and not child.state().invisible:
            yield from walk(child)


def description(user, name):
    """A column or a heading may have the same name, but only the painted widget has a description."""
    nodes = walk(QAccessible.queryAccessibleInterface(user.window))
    (found,) = filter(None, (n.text(QAccessible.Description) for n in nodes if n.text(QAccessible.Name) == name))
    return found


def test_each_cards_values_are_found(demo):
    gerta = description(demo, "Gerta")
    assert gerta.startswith("12 of 12 Wounds, Neiglish Rot · 28 days · secret, Fate 2 · Fortune 2, Human Roadwarden")
    assert "WS 24 (usually 34), BS 28 (usually 38)" in gerta and gerta.endswith("M 4")
    assert "9 of 13 Wounds" in description(demo, "Durak") and "M 1 (usually 3)" in description(demo, "Durak")
    assert "T 5 (usually" in description(demo, "Pip")
    assert description(demo, "Lorien").endswith("WS 31, BS 41, S 29, T 30, Ag 44, Int 35, WP 33, Fel 34, M 5")


def test_each_way_to_go_is_found(demo):
    nodes = walk(QAccessible.queryAccessibleInterface(demo.window))
    cells = [node for node in nodes if node.role() == QAccessible.Cell]
    found = "|".join(cell.text(QAccessible.Name) for cell in cells)
    assert "This plan: on foot, 8 h a day|90 mi|7 days|2 Pflugzeit|24|24%|" in found
    assert "River boat|135 mi|5 days|Mitterfruhl|16|100%|Go this way" in found
    for way in ("Pushing on, 12 h a day", "Carry Durak", "Rest 3 days first"):
        assert f"Adopt: {way}" in [cell.text(QAccessible.Description) for cell in cells]


def test_each_ticker_lane_is_found(demo):
    road, rot, cough, fever = description(demo, "Day ticker").splitlines()
    assert road.startswith("Miles that day: 30 Jahrdrung 8, 31 Jahrdrung 8") and road.endswith("Altdorf")
    assert rot.startswith("Gerta · Neiglish Rot") and "Mitterfruhl 56%, mutation roll on Mitterfruhl" in rot
    assert cough == "Durak · Weevil Cough: 3 days left, to 32 Jahrdrung, back to M 3"
    assert fever == "Pip · Stenchfoot Fever: 4 days left, to 33 Jahrdrung, recovers"


def test_hidden_secrets_are_not_spoken(demo):
    demo.tab("Journal")
    demo.press("F9")
    for title in ("Journal", "Calendar", "Travel"):
        demo.tab(title)
        for node in walk(QAccessible.queryAccessibleInterface(demo.window)):
            for kind in (QAccessible.Name, QAccessible.Description, QAccessible.Value):
                assert "Neiglish" not in node.text(kind), title


@pytest.fixture
def doubled(start):
    Preferences().zoom = 200
    yield start(starter.sick_party(1), size=(2732, 1380))
    theme.apply()


def test_the_views_grow_with_the_text(doubled):
    assert doubled.find("Lorien").height() == 2 * 91
    assert doubled.find("Ways to go").rowHeight(0) == 2 * 22
    doubled.tab("Pace and today")
    assert doubled.find("Hours a day").width() > 80
    doubled.tab("Ways to go")
    doubled.click_spot("Gerta", "Resists cure")
    doubled.pick("Reveal")
    assert "Neiglish Rot · 28 days" in doubled.find("Gerta").chips
    doubled.click_spot("Ways to go", "Adopt: Rest 3 days")
    assert doubled.campaign.groups[0].journey.rest_days == 3
