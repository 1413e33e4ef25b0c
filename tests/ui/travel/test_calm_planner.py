"""The planner shows little at once, hides nothing that matters, and cuts nothing."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QScrollBar, QTabBar

from tests.support.playing import campaign_of, person, travelling
from tests.support.prepared import into_three_groups
from tests.support.user import settle
from tracker import starter
from tracker.ui.travel.legs import LegRow, LegsPanel
from tracker.ui.travel.pace import PacePanel
from tracker.ui.travel.panel import TravelPanel
from tracker.ui.widgets.canvas import Canvas


def controls_in(*panels):
    kinds = QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, Canvas, QTabBar
    found = (each for panel in panels for kind in kinds for each in panel.findChildren(kind) if each.isVisible())
    return sum(each.count() if isinstance(each, QTabBar) else 1 for each in found)


def test_the_demos_travel_tab_has_twelve_controls_and_builds_nothing_folded(start):
    user = start(starter.demo(seed=3))
    planner = user.window.findChild(TravelPanel)
    assert controls_in(planner, user.workspace.ticker) == 12
    assert not planner.findChild(PacePanel) and not planner.findChild(LegsPanel)


def test_with_no_journey_it_is_one_line_that_says_what_to_do(start):
    user = start(campaign_of(person()))
    planner = user.window.findChild(TravelPanel)
    assert "Type two places to get a date." in user.labels() and controls_in(planner) == 3
    assert planner.sizeHint().height() < 1.5 * user.find("From").height()
    user.press("Ctrl+L")
    user.type("Altdorf")
    user.press("Tab")
    assert "Type a destination to get a date." in user.labels()
    user.type("Delberz")
    assert "Not yet set out · 8 days to go" in user.labels()


def test_rations_can_be_bought_in_a_town(start):
    user = start(campaign_of(person()))
    user.click("More")
    user.fill("Rations", "12")
    assert user.campaign.groups[0].rations == 12


def test_folded_settings_that_are_not_at_their_defaults_stay_in_sight(demo):
    demo.tab("Legs")
    demo.fill("Percent off leg 1", "5")
    demo.tab("Pace and today")
    typed = {"Hours a day": 9, "Percent off every day": 10, "Hours today": 4, "Percent off today": 20}
    for field, number in (typed | {"Leaves in days": 2}).items():
        demo.fill(field, str(number))
    demo.tab("Ways to go")
    assert "9 h a day · 10% off every day · 4 h today · 20% off today · leaves in 2 days · 1 slow leg" in demo.labels()


@pytest.mark.parametrize("groups", [1, 3])
def test_from_to_and_via_are_not_cut(demo, groups):
    into_three_groups(demo) if groups == 3 else demo.press("F5")
    for via in ("", "Havelfurt: 2 nights, Blutroch: 1 night, Bruckthin"):
        demo.fill("Via", via, finish=True)
        for field in map(demo.find, ("From", "To", "Via")):
            assert field.width() >= field.fontMetrics().horizontalAdvance(field.text()) + 16
            assert field.visibleRegion().boundingRect() == field.rect()


@pytest.mark.parametrize("groups", [1, 3])
@pytest.mark.parametrize("name", ["Ways to go", "Itinerary"])
def test_no_row_is_cut_at_any_height_and_nothing_scrolls_sideways(demo, groups, name):
    if groups == 3:
        into_three_groups(demo)
    demo.tab(name)
    table, left_out = demo.find(name), 0
    assert not table.horizontalScrollBar().isVisible()
    for height in range(72, 130, 7):
        table.setMaximumHeight(height)
        settle()
        room = table.viewport().height()
        last = table.rowAt(room - 1)
        top = table.rowViewportPosition(last)
        if last >= 0 and top + table.rowHeight(last) > room:
            left_out += 1
            image, before = table.viewport().grab().toImage(), demo.campaign
            assert top > 0
            assert len({image.pixel(x, y) for x in range(image.width()) for y in range(top, room)}) == 1
            QTest.mouseClick(table.viewport(), Qt.LeftButton, pos=QPoint(image.width() - 30, room - 1))
            assert demo.campaign is before and not demo.dialog
    assert left_out


def test_legs_are_whole_at_any_height_and_wherever_they_are_scrolled_to(start):
    user = start(travelling(campaign_of(person()), *[5] * 12))
    user.tab("Legs")
    panel = user.window.findChild(LegsPanel)
    (bar,) = (each for each in panel.findChildren(QScrollBar) if each.isVisible())
    for height in range(70, 170, 11):
        panel.setMaximumHeight(height)
        bar.setValue(bar.value() + 13)
        settle()
        rows = [row for row in panel.findChildren(LegRow) if not row.visibleRegion().isEmpty()]
        assert rows and all(row.visibleRegion().boundingRect() == row.rect() for row in rows)
        assert all(row.minimumSizeHint().width() <= row.width() for row in rows)
    assert rows[0].key > 5
