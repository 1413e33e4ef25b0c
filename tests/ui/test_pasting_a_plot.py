"""A plot at the table: pasted, late, postponed and foiled."""

from PySide6.QtGui import QGuiApplication

from tests.rules.story.test_plots import PLOT, ROAD, days, due, with_events

LINES = """Trial; 3 days after Murder; The judge has been paid.
Murder; 2 days after reaching Delberz, evening; The miller, in his own loft.
Hanging; the day after Trial
Warning; the day after reaching Delberz; A note under the door.
Riot; 2 days after Hanging"""


def play_until(user, name):
    for _ in range(20):
        user.press("F5")
        if name in due(user.campaign):
            return
    raise AssertionError(name)


def test_a_pasted_plot_waits_for_a_late_party_and_follows_a_postponed_and_a_foiled_step(start):
    user = start(ROAD)
    QGuiApplication.clipboard().setText(LINES)
    user.menu("File", "Import and Export", "Paste a Plot")
    user.press("Ctrl+V")
    assert "Adds 5 events" in user.find("Verdict").text()
    user.click("Import")
    assert days(user.campaign) == [13, 10, 14, 9, 16]
    assert "Warning" in user.reads("Day ticker")
    assert user.find("Next in the plot").toPlainText() == "Murder · 10 Nachexen, evening"
    for _ in range(3):
        user.press("F6")
    assert user.find("Next in the plot").toPlainText() == "Murder · 13 Nachexen, evening"
    assert days(user.campaign) == [16, 13, 17, 12, 19]
    play_until(user, "Murder")
    assert (user.campaign.day - ROAD.day + 1, user.campaign.evening) == (13, True)
    assert "in his own loft" in user.reads("Scene")
    user.click("Postpone")
    user.pick("2 days")
    assert days(user.campaign) == [18, 15, 19, 12, 21]
    assert "Postponed by 2 days: Riot" in user.reads("Report")
    play_until(user, "Trial")
    user.click("Drop")
    assert days(user.campaign) == ["dropped", 15, "dropped", 12, "dropped"]
    assert "Dropped: Hanging" in user.reads("Report")
    user.press("Ctrl+Z")
    assert days(user.campaign) == [18, 15, 19, 12, 21]


def test_when_completes_an_events_name_and_the_plot_takes_one_lane(start):
    user = start(PLOT)
    user.press("Ctrl+Shift+A")
    user.fill("Event", "Wake")
    user.fill("When", "2 days after mu")
    user.press("Return")
    assert user.find("When").text() == "2 days after Murder"
    assert "12 Nachexen" in user.find("What that means").text()
    user.press("Return")
    for _ in range(7):
        user.press("F5")
    assert "Murder → Wake → Trial" in user.reads("Day ticker")
    user.press("F9")
    assert "Murder" not in user.reads("Day ticker")


def test_tonight_is_listed_after_the_march_but_not_foretold_to_the_players(start):
    user = start(with_events(ROAD, Dream="tonight"))
    assert user.find("Later today").toPlainText().splitlines()[-1] == "This evening: Dream"
    assert user.find("On to the evening")
    user.press("F9")
    assert user.find("Next day") and "Dream" not in user.find("Later today").toPlainText()
