"""A week in a town and a week on the road, by clicks and keys, and the story that the recap makes of them."""

from PySide6.QtGui import QGuiApplication

from tests.support import on_screen
from tests.support.playing import campaign_of, person
from tests.support.prepared import shows
from tracker.rules import calendar

SECRETS = ("cultist", "smuggles", "Etelka", "poisoner", "Five outlaws", "Ambush", "Audience", "bribed")


def prepare(user, name, when, notes):
    user.press("Ctrl+Shift+A")
    user.type(name)
    user.fill("When", when)
    user.fill("Notes", notes)
    user.click("Add")


def pass_days(user, days):
    user.press("F7")
    user.fill("Days", str(days), finish=True)


def scene(user):
    return user.find("Name of the scene").toPlainText()


def leaked(text):
    return [word for word in SECRETS if word in text]


def play_the_town(user):
    first = user.campaign.day
    user.press("Ctrl+L")
    user.type("Altdorf")
    user.press("Return")
    user.fill("Notes on the place", "The watch captain is a cultist")
    for name, notes in (("Josef Quartjin", "He smuggles wine"), ("Etelka", "A poisoner")):
        user.click("+ Person")
        user.type(name)
        user.press("Tab")
        while user.window.focusWidget().accessibleName() != "Notes on the person":
            user.press("Tab")
        user.type(notes)
    user.click("Share with the players: Josef Quartjin")
    for lead in ("Who sent the letter?", "Where is the heir?"):
        user.click("+ Lead")
        user.type(lead)
    user.menu("More: Where is the heir?", "Show it wherever")
    prepare(user, "Audience", "in 2 days", "The count was bribed")

    pass_days(user, calendar.WEEK)
    assert (user.campaign.day - first, scene(user)) == (2, "Audience")
    user.menu("Postpone", "3 days")
    user.click("Share with the players: Who sent the letter?")
    user.click("Tick off: Who sent the letter?")
    user.press("F4")
    assert (user.campaign.day - first, scene(user)) == (5, "Audience")
    user.fill("Tell the players", "The count sent them north.")
    user.menu("More: Josef Quartjin", "Join the group")
    user.click("Go on")
    assert user.campaign.day - first == calendar.WEEK


def set_out(user):
    user.fill("To", "Middenheim", finish=True)
    prepare(user, "Ambush", "mile 70", "Five outlaws wait behind an oak")
    user.fill("Quick note", "They left by the north gate.")
    user.click("Share")
    pass_days(user, calendar.WEEK)
    assert scene(user) == "Ambush"


def test_a_week_in_a_town_and_a_week_on_the_road_make_a_story(start):
    user = start(campaign_of(person("Gerta"), person("Durak", M=3), date="1 Nachexen 2522"))
    first = user.campaign.day
    user.press("Ctrl+G")
    play_the_town(user)
    set_out(user)

    user.fill("Tell the players", "Arrows flew")
    card, campaign = user.reads("Scene"), user.campaign
    user.window.files.release()
    user.window.hide()
    user = start()
    assert (user.reads("Scene"), user.campaign) == (card, campaign)
    user.find("Tell the players").setFocus()
    user.press("End")
    user.type(" from the trees.")
    user.press("F9")
    assert "Arrows flew from the trees." in user.reads("Scene") and leaked(on_screen.everything()) == []
    user.press("F9")
    user.click("Tick off: Where is the heir?")
    user.click("Go on")
    assert not shows(user, "Scene") and user.campaign.day - first == 2 * calendar.WEEK

    user.click("Recap")
    user.click("Tell: Where is the heir?")
    assert not shows(user, "Never told")
    user.click("Copy as text")
    recap = QGuiApplication.clipboard().text()
    story = (
        "Who sent the letter?",
        "The count sent them north.",
        "Josef Quartjin",
        "They left by the north gate.",
        "Arrows flew from the trees.",
        "Where is the heir?",
    )
    assert [recap.count(part) for part in story] == [1] * len(story)
    assert sorted(story, key=recap.index) == list(story)
    assert "from Altdorf for Middenheim" in recap and leaked(recap) == []
