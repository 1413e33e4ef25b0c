"""Words that a narrow place must not cut."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QPainter, QTextCursor
from PySide6.QtWidgets import QAbstractButton, QPlainTextEdit

from tests.support import cut_text
from tests.support.playing import act, campaign_of
from tests.support.user import settle
from tracker import starter
from tracker.model.definitions import Disease
from tracker.rules import house_rules
from tracker.rules.story import leads, notes
from tracker.ui.journal.view import JournalView
from tracker.ui.ticker import cells
from tracker.ui.ticker.diary import Diary
from tracker.ui.ticker.lanes import DayCell
from tracker.ui.widgets.line_label import FactsLabel
from tracker.ui.widgets.pen import Pen
from tracker.ui.widgets.whole_rows import WholeRowsArea


def test_the_date_line_keeps_the_place_and_leaves_what_has_no_room_to_its_tip(start):
    demo = start(starter.demo(seed=1))
    demo.press("F7")
    demo.fill("Days", "30", finish=True)
    facts = demo.find("Date").findChild(FactsLabel)
    assert "Pelt and Trunk" in facts.fitting() and "Mann" not in facts.fitting() and "Mannslieb" in facts.toolTip()


@pytest.mark.parametrize("text", ["100%", ">99%", "~34%", "<1%", "56%"])
def test_a_chance_and_the_sign_of_a_mutation_roll_share_a_cell(qtbot, text):
    edges = []

    class Measuring(Pen):
        def text(self, x, y, text, *rest):
            half = super().text(x, y, text, *rest) / 2
            edges.extend((x - half, x + half))

        def diamond(self, x, y, ink, radius):
            edges.extend((x - radius, x + radius))

    image, width = QImage(60, 30, QImage.Format_RGB32), cells.CELL - 2
    with QPainter(image) as painter:
        cells.draw_cell(Measuring(painter, 1), DayCell("", text, mutates=True, risk=0), "bad", width, 20)
    assert len(edges) == 4 and [0, *edges, width] == sorted([0, *edges, width])


def test_a_dialog_grows_when_a_choice_makes_its_text_longer(start):
    notes = "The patient shakes, sweats and raves about the moons. " * 10
    user = start(act(starter.sick_party(1), house_rules.put_disease, Disease(0, "Moon Ague", "3", notes=notes)))
    user.click("Infect…")
    user.choose("Disease", "Moon Ague")
    assert "raves about the moons" in user.labels() and cut_text.in_window(user.dialog) == []


def test_the_diary_keeps_notes_without_a_full_stop_apart(start, monkeypatch):
    user, drawn = start(campaign_of()), []
    for note in ("It rained", "Josef left"):
        user.fill("Quick note", note, finish=True)
    user.press("F5")
    monkeypatch.setattr(Pen, "paragraph", lambda pen, x, y, text, *rest: drawn.append(text))
    user.window.findChild(Diary).repaint()
    assert drawn[0].startswith("It rained · Josef left")


LEAD = "The ferryman says that a man in a purple hat paid in Tilean gold to cross at midnight"


def lines_of(text, within):
    """The rectangle of each line of an editor, in another widget's coordinates."""
    cursor = QTextCursor(text.document())
    while True:
        line = text.cursorRect(cursor)
        cursor.movePosition(QTextCursor.EndOfLine)
        yield line.united(text.cursorRect(cursor)).translated(text.viewport().mapTo(within, QPoint()))
        if not cursor.movePosition(QTextCursor.NextCharacter):
            return


def area_of(part, within):
    return QRect(part.mapTo(within, QPoint()), part.size())


def bottom_edge(viewport):
    return viewport.mask().boundingRect().height() or viewport.height()


def test_a_lead_uses_the_width_of_now_and_never_runs_under_its_buttons(start):
    user = start(starter.demo(seed=1))
    text = user.find("Lead")
    for length in range(10, len(LEAD), 7):
        user.fill("Lead", LEAD[:length])
        settle()
        chip = next(each for each in text.parent().findChildren(QAbstractButton) if each.text() == "private")
        lines = list(lines_of(text, user.window))
        assert not any(line.intersects(area_of(chip, user.window)) for line in lines)
    assert len(lines) <= 3


def test_here_and_the_report_end_in_whole_lines_at_any_height(start):
    campaign = starter.demo(seed=1)
    for _ in range(5):
        campaign = act(campaign, leads.add, LEAD, 0)
    user = start(campaign)
    area, report = user.workspace.now.findChild(WholeRowsArea), user.find("Report")
    for height in range(690, 720, 3):
        user.window.resize(1366, height)
        settle()
        here = area.viewport()
        parts = [line for text in here.findChildren(QPlainTextEdit) for line in lines_of(text, here)]
        buttons = (each for each in here.findChildren(QAbstractButton) if each.isVisible())
        parts += (area_of(each, here).adjusted(0, 2, 0, -2) for each in buttons)
        for viewport, lines in ((here, parts), (report.viewport(), list(lines_of(report, report.viewport())))):
            edge = bottom_edge(viewport)
            assert not [line for line in lines if line.top() + 2 < edge < line.bottom() - 2]
            assert viewport.height() - 40 < edge < max(line.bottom() for line in lines)
    area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
    assert bottom_edge(here) == here.height()


def test_the_journal_shows_its_top_row_and_its_last_row_whole(start):
    campaign = campaign_of()
    for number in range(30):
        campaign = act(campaign, notes.write, LEAD * (1 + number % 3))
    user = start(campaign)
    user.tab("Journal")
    journal = user.find("Journal", JournalView)
    for height in range(690, 740, 7):
        user.window.resize(1366, height)
        user.window.controller.apply("Note", notes.write, "One more")
        settle()
        last = journal.rows.count - 1
        assert journal.rowViewportPosition(journal.rowAt(0)) == 0 < journal.rowAt(0)
        assert journal.rowViewportPosition(last) + journal.rowHeight(last) <= journal.viewport().height()
