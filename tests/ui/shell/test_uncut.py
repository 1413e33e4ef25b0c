"""Words that a narrow place must not cut."""

import pytest
from PySide6.QtGui import QImage, QPainter

from tests.support.playing import campaign_of
from tracker import starter
from tracker.ui.ticker import cells
from tracker.ui.ticker.diary import Diary
from tracker.ui.ticker.lanes import DayCell
from tracker.ui.widgets.line_label import FactsLabel
from tracker.ui.widgets.pen import Pen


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


def test_the_diary_keeps_notes_without_a_full_stop_apart(start, monkeypatch):
    user, drawn = start(campaign_of()), []
    for note in ("It rained", "Josef left"):
        user.fill("Quick note", note, finish=True)
    user.press("F5")
    monkeypatch.setattr(Pen, "paragraph", lambda pen, x, y, text, *rest: drawn.append(text))
    user.window.findChild(Diary).repaint()
    assert drawn[0].startswith("It rained · Josef left")
