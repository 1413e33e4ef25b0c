"""What is typed in a dialog after a click on a tick, a button or a list still reaches a field."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLineEdit

from tests.support import every_editor
from tests.support.user import settle


def last_tests(user, before):
    return [entry for entry in list(user.campaign.journal)[len(before.journal) :] if entry.kind == "test"]


@pytest.mark.parametrize(("early", "late"), [("", "perc"), ("pe", "rc"), ("perc", "")])
def test_a_test_is_found_and_rolled_around_ticking_the_whole_party(demo, early, late):
    before = demo.campaign
    demo.press("Ctrl+T")
    demo.type(early)
    demo.click("Whole party")
    demo.type(late)
    demo.press("Return")
    assert not demo.dialog
    assert [(entry.who, entry.subject) for entry in last_tests(demo, before)] == [
        (character.id, "Perception") for character in before.characters
    ]


def test_after_a_tick_typing_still_replaces_the_selected_days(demo):
    day = demo.campaign.day
    demo.press("F7")
    demo.click("Rest instead of travelling")
    demo.type("2")
    demo.press("Return")
    assert (demo.campaign.day, demo.campaign.groups[0].journey.done) == (day + 2, 0)


def test_after_choosing_a_row_typing_goes_to_the_field_in_that_row(demo):
    demo.press("F7")
    days = demo.find("Days").text()
    demo.click("To")
    demo.type("32 Jahrdrung")
    assert (demo.find("Days").text(), demo.find("Date").text()) == (days, "32 Jahrdrung")


def test_a_number_typed_after_choosing_from_a_list_is_not_swallowed_by_it(demo):
    demo.press("Ctrl+J")
    demo.find("Who").setFocus()
    demo.choose("Who", "Pip")
    demo.type("12")
    assert (demo.find("Who").currentText(), demo.find("Yards down").text()) == ("Pip", "12")


def test_letters_typed_after_a_tick_still_choose_the_disease(demo):
    demo.menu("Party", "Infect or Expose")
    demo.click("Whole party")
    demo.type("kru")
    assert demo.find("Disease").currentText() == "Kruts"


def test_no_tick_in_any_dialog_interrupts_typing(start):
    demo = start(every_editor.with_every_editor())
    tried = set()
    for name, dialog in every_editor.editors(demo):
        fields = [field for field in every_editor.text_fields(dialog) if isinstance(field, QLineEdit)]
        for tick in dialog.findChildren(QCheckBox) if dialog.isWindow() and fields else ():
            if not (tick.isVisible() and tick.isEnabled() and fields[0].isVisible()):
                continue
            demo.fill(fields[0].accessibleName(), "z")
            for _ in range(2):
                QTest.mouseClick(tick, Qt.LeftButton, pos=QPoint(8, tick.height() // 2))
            settle()
            demo.type("q")
            assert {"zq", "q"} & set(every_editor.texts(dialog)), f"{name}: {tick.text()}"
            tried.add(name)
    assert len(tried) >= 8
