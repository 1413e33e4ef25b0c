"""The last day to set out, in the window."""

from PySide6.QtWidgets import QPlainTextEdit

from tests.support.playing import act, campaign_of, person, place
from tests.support.prepared import prepared, shows
from tracker.rules.travel import planning

TOWN = act(campaign_of(person(M=4), date="1 Nachexen 2522"), planning.locate, place("Middenheim"))
TRIAL = prepared(TOWN, "The trial", "17 Nachexen", "Altdorf", deadline=True, private=True)


def test_now_and_the_ticker_say_when_to_leave_and_an_advance_stops_then(start):
    user = start(TRIAL)
    assert (
        user.find("Deadlines", QPlainTextEdit).toPlainText()
        == "Leave by 6 Nachexen for Altdorf: The trial, 17 Nachexen"
    )
    assert "Leave for Altdorf: by 6 Nachexen" in user.reads("Day ticker")
    user.click_spot("Day ticker", ", 8 Nachexen")
    user.pick("Advance to")
    assert user.campaign.day == TOWN.day + 5
    assert "today is the last day to set out for Altdorf (The trial)" in user.reads("Report")
    user.press("F9")
    assert not shows(user, "Deadlines")
    assert "Altdorf" not in user.reads("Day ticker") + user.reads("Report")
