"""A change repaints only parts of the window, and must leave it as a whole repainting would."""

import pytest

from tests.bench import campaigns
from tests.ui_support import settle


def on_screen(window):
    return window.screen().grabWindow(window.winId()).toImage()


@pytest.mark.parametrize("make", [lambda: campaigns.generate("new", 1), lambda: campaigns.six_groups(1)])
def test_a_day_and_its_undoing_leave_nothing_stale(start, make):
    user = start(make())
    first = on_screen(user.window)
    for button in ("Next day", "Next day", "Undo"):
        user.click(button)
        settle()
        shown = on_screen(user.window)
        user.window.repaint()
        assert shown == on_screen(user.window)
        assert shown != first
