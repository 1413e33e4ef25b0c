import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tracker.rules.map import gazetteer
from tracker.ui.binding.place_field import PlaceSuggestions
from tracker.ui.widgets import controls


@pytest.fixture
def field(demo):
    dialog, edit = QDialog(demo.window), controls.entry("Place")
    save = controls.Button("Save", dialog.accept)
    save.setDefault(True)
    dialog.setLayout(controls.column(edit, save))
    PlaceSuggestions(edit, demo.workspace.controller)
    dialog.show()
    return edit


def suggested():
    popup = QApplication.activePopupWidget()
    indexes = [popup.model().index(row, 0) for row in range(popup.model().rowCount())] if popup else []
    return {index.data(): index.data(Qt.AccessibleDescriptionRole) for index in indexes}


def test_enter_completes_a_name_and_only_the_next_enter_saves(demo, field):
    demo.fill("Place", "bogenh", finish=True)
    assert field.text() == "Bögenhafen" and field.isVisible()
    demo.press("Return")
    assert not field.isVisible()


def test_a_misspelling_is_offered_with_its_region_but_taken_only_when_chosen(demo, field):
    demo.fill("Place", "Untregard")
    assert "Middenland" in suggested()["Untergard"]
    demo.press("Tab")
    assert field.text() == "Untregard" and not field.hasFocus()
    demo.fill("Place", "Untregard")
    demo.press("Down")
    demo.press("Return")
    assert field.text() == "Untergard"


def test_a_click_takes_a_suggestion_and_escape_keeps_what_was_typed(demo, field):
    demo.fill("Place", "Midden")
    demo.press("Escape")
    assert field.text() == "Midden" and field.isVisible() and not suggested()
    demo.fill("Place", "Midden")
    second, popup = list(suggested())[1], QApplication.activePopupWidget()
    QTest.mouseClick(popup.viewport(), Qt.LeftButton, pos=popup.visualRect(popup.model().index(1, 0)).center())
    assert field.text() == second


def test_a_secret_place_is_not_suggested_while_secrets_are_hidden(demo, field):
    controller = demo.workspace.controller
    controller.perform("Add", gazetteer.add_place, "Zxq Lair", 0, 0)
    demo.fill("Place", "Zxq")
    assert "Zxq Lair" in suggested()
    controller.hide_secrets(True)
    field.window().show()
    demo.fill("Place", "Zxq")
    assert not suggested()


def test_a_place_that_comes_back_with_a_draft_opens_no_suggestions(demo):
    demo.press("Ctrl+Shift+A")
    demo.click("Deadline")
    demo.fill("Place to reach", "Averheim")
    assert len(suggested()) > 1
    for keys in ("Escape", "F9", "F9", "Ctrl+Shift+A"):
        demo.press(keys)
    assert demo.find("Place to reach").text() == "Averheim"
    assert not suggested()
