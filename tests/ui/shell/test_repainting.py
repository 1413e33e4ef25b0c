"""A change repaints only parts of the window, and must leave it as a whole repainting would."""

from collections import Counter

import pytest

from tests.support.user import settle
from tools.bench import campaigns
from tracker.ui.roster.card import Card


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


def test_cards_that_change_height_are_painted_only_where_they_end_up(start, monkeypatch):
    user, painted, draw = start(campaigns.generate("new", 1)), Counter(), Card.draw
    monkeypatch.setattr(Card, "draw", lambda card, pen: (painted.update([card]), draw(card, pen)))
    cards = list(user.workspace.roster.cards.values())
    before = [card.y() for card in cards]
    user.select(cards[-1].character.name)
    assert [card.y() for card in cards] != before
    assert set(painted.values()) == {1}
