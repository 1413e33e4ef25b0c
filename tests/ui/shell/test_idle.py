"""What the window does ahead of need must never show, wherever it is interrupted."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.playing import act
from tests.support.user import TABS, settle
from tools.bench import campaigns
from tracker import starter
from tracker.rules.story import notes
from tracker.ui.journal.panel import JournalPanel


def pictures_of_the_tabs(user):
    found = []
    for title in (*TABS[1:], TABS[0]):
        user.tab(title)
        user.workspace.setFocus()
        settle()
        found.append(user.workspace.tabs.grab().toImage())
    user.window.close()
    return found


@pytest.mark.parametrize("keys", [(), ("F5",), ("F9",), ("Ctrl+Down", "F5", "Ctrl+Z")])
@pytest.mark.parametrize("steps", [3, None])
def test_a_tab_looks_the_same_whether_or_not_it_was_prepared(start, steps, keys):
    def play(waits):
        user = start(starter.demo(seed=3))
        for key in keys * 4:
            if waits:
                user.wait(steps and steps * 12)
            user.press(key)
        if waits:
            user.wait(steps and steps * 12)
        return pictures_of_the_tabs(user)

    assert play(True) == play(False)


def test_waiting_changes_nothing_and_leaves_the_focus_and_the_typing(demo):
    demo.tab("Pace and today")
    demo.fill("Hours a day", "1")
    campaign, field = demo.campaign, QApplication.focusWidget()
    demo.wait()
    assert demo.campaign is campaign
    assert QApplication.focusWidget() is field
    demo.type("0")
    assert demo.campaign.groups[0].journey.hours == 10
    assert len(demo.window.files.document.done) == 1


def test_a_journal_opened_while_its_rows_are_being_prepared_is_whole(start):
    user = start(act(campaigns.generate("usual", 1), notes.write, "The last word"))
    while not user.window.findChildren(JournalPanel):
        user.wait(1)
    user.wait(3)
    user.tab("Journal")
    rows = user.rows("Journal", on_screen=True)
    assert rows[-1][1] == "The last word"
    user.wait()
    assert user.rows("Journal", on_screen=True) == rows
    assert user.find("Journal").journal[user.find("Journal").rows.count - 1].text == "The last word"


def test_a_journal_stays_at_its_end_when_the_window_grows_after_it_was_prepared(start):
    user = start(campaigns.generate("usual", 1))
    user.wait()
    user.window.resize(1800, 1000)
    user.tab("Journal")
    QTest.qWait(50)
    assert user.find("Journal").at_end


def test_a_wide_tab_does_not_make_a_narrow_one_scroll(start):
    user = start(starter.demo(seed=3), size=(1100, 690))
    before = user.window.grab().toImage()
    user.wait()
    assert user.window.grab().toImage() == before
    width = user.workspace.tabs.width()
    user.tab("Calendar")
    assert user.workspace.tabs.width() > width
    user.tab("Travel")
    assert user.workspace.tabs.width() == width


def test_the_work_starts_by_itself_but_not_under_a_dialog(start, qtbot, monkeypatch):
    user = start(starter.demo(seed=3))
    user.press("F7")
    monkeypatch.setattr("tracker.ui.shell.idle.PAUSE_MS", 1)
    user.workspace.idle.restart()
    qtbot.wait(400)
    assert not user.window.findChildren(JournalPanel)
    user.press("Esc")
    qtbot.waitUntil(lambda: bool(user.window.findChildren(JournalPanel)), timeout=60_000)
