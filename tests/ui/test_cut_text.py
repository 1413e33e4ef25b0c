"""The search for text that is cut off finds each kind, and nothing where there is room."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QTabBar, QTableWidget

from tests.support import cut_text
from tests.support.user import settle
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.line_label import LineLabel

LONG = "A text that is far too long for so small a place"


def filled(widget, method):
    getattr(widget, method)(LONG)
    return widget


def table():
    made = QTableWidget(1, 1)
    made.setHorizontalHeaderLabels([LONG])
    made.horizontalHeader().setStretchLastSection(True)
    return made


class Painted(Canvas):
    def __init__(self, both_ends=False):
        super().__init__("Painted")
        self._both_ends = both_ends

    def draw(self, pen):
        pen.text(0, 12, LONG[:9] if self._both_ends else LONG)
        if self._both_ends:
            pen.text(self.across, 12, LONG[9:18], align="right")


KINDS = {
    "button": lambda: controls.Button(LONG),
    "tick box": lambda: controls.check(LONG),
    "label": lambda: controls.label(LONG),
    "wrapped label": lambda: controls.label(LONG, wrap=True),
    "elided label": lambda: filled(LineLabel(), "setText"),
    "tab": lambda: filled(QTabBar(), "addTab"),
    "header": table,
    "drop-down": lambda: controls.DropDown("Choice", [(LONG, 1)]),
    "placeholder": lambda: controls.entry("Field", placeholder=LONG),
    "wrapped placeholder": lambda: filled(QPlainTextEdit(), "setPlaceholderText"),
    "scrolled": lambda: controls.scrolled(controls.label(LONG)),
    "painted over the edge": Painted,
    "painted over other text": lambda: Painted(both_ends=True),
}


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
def test_text_is_found_cut_only_where_it_has_no_room(start, make):
    user = start()
    window = controls.boxed(controls.column(widget := make()))
    window.setParent(user.window, Qt.Window)
    theme.style(window)
    window.show()
    for width, cut in ((600, False), (75, True)):
        widget.setFixedSize(width, 44)
        window.resize(600, 44)
        settle()
        assert bool(cut_text.in_window(window)) == cut


def test_a_window_that_outgrows_the_screen_and_a_shortened_button_are_found(start):
    found = cut_text.in_window(start(size=(1366, 700)).window)
    with cut_text.watching_shortened(found):
        controls.Button(LONG * 2)
    assert [fault for fault, _ in found] == ["outgrows the screen", "shortened"]
