"""A whole evening, from an empty profile to the next week's start, with mouse and keyboard alone."""

import pytest
from PySide6.QtGui import QGuiApplication

from tests.support.user import settle
from tracker.input import typed_dates

HEADER = "Name\tRace\tWS\tBS\tS\tT\tAg\tInt\tWP\tFel\tW\tFP\tSkills"
PARTY = [
    "Gerta\tHuman\t34\t38\t31\t45\t33\t29\t32\t30\t12\t2\tPerception",
    "Durak\tDwarf\t44\t30\t36\t41\t22\t28\t35\t21\t13\t1\t",
    *(f"Porter {number}\tHuman\t30\t30\t30\t30\t30\t30\t30\t30\t10\t0\t" for number in range(1, 11)),
]


def play_a_game_night(start, size, scheme, look=lambda user, moment: None):
    """`look` is called wherever a person would stop and read the screen."""
    user = start()
    user.menu("View", "Colours", scheme)
    look(user, "welcome")
    user.click("New campaign")
    user.fill("Campaign name", "The Temple Road")
    user.fill("Starting date", "30 Jahrdrung 2522", finish=True)
    look(user, "empty")

    QGuiApplication.clipboard().setText("\n".join([HEADER, *PARTY[:size]]))
    user.click("Import…")
    user.click("Paste")
    look(user, "import")
    user.click("Import")
    assert len(user.campaign.characters) == size
    user.press("Ctrl+G")

    user.press("Ctrl+L")
    user.type("carro")
    user.press("Return")
    user.fill("To", "marienb", finish=True)
    user.tab("Pace and today")
    user.fill("Hours a day", "8" if size > 1 else "5.5")
    assert "· 13 days to go" in user.reads("Arrival")

    def type_rolls(*dice):
        for die in dice:
            if die in ("Y", "N"):
                user.press(die)
            else:
                user.type(str(die))
                user.press("Return")

    user.menu("Rules", "Dice", "Players roll")
    user.click("Infect…")
    user.choose("Disease", "Green Pox")
    if size > 1:
        user.click("Whole party")
    user.click("Roll Toughness to resist it")
    look(user, "exposure")
    user.click("Expose")
    type_rolls(80, "N", 44, *[5] * (size - 1))
    assert "Green Pox · 14 days" in user.find("Gerta").chips
    look(user, "planned")

    user.press("F7")
    user.type("10")
    user.press("Return")
    type_rolls(12, 99, "Y", 7, 61, "N", 20, 33)
    look(user, "dice")
    type_rolls(1, 2, 3, 4, 5)
    assert user.reads("Date") == "Marktag, 6 Pflugzeit 2522, Morning"
    assert typed_dates.parse("Mitterfruhl 2522") in {entry.day for entry in user.campaign.journal}
    assert (
        "fails 1 of 10 tests against Green Pox: Main Profile −5, T 40. That is after 1 Fortune reroll."
        in user.reads("Report")
    )
    look(user, "ten days on")

    for yards in ("40", "4"):
        user.menu("More actions", "Fall")
        user.fill("Yards down", yards)
        look(user, "fall")
        user.press("Return")
        type_rolls(3, 10)
        if yards == "40":
            assert "Critical Hit" in user.reads("Report")
            user.press("Ctrl+Z")
    assert user.campaign.characters[0].wounds_lost == 3 + 5 - 4

    user.press("F5")
    type_rolls(9)
    user.press("F5")
    type_rolls(9)
    user.click("Arrive in Marienburg")
    user.click_spot("Gerta", "Each night")
    user.pick("Cure")
    type_rolls(11)
    user.press("Ctrl+K")
    user.click("For the players")
    user.fill("New note", "The sisters ask no payment.", finish=True)
    look(user, "temple")

    user.press("Ctrl+Shift+E")
    look(user, "export")
    user.click("Copy as text")
    recap = QGuiApplication.clipboard().text()
    for told in ("caught Green Pox", "fell 4 yards", "arrived in Marienburg", "was cured", "ask no payment"):
        assert told in recap
    assert "40 yards" not in recap

    evening = user.campaign
    user.press("Ctrl+Q")
    settle()
    assert not user.window.isVisible()
    user = start()
    assert user.campaign == evening
    assert "The party is in Marienburg.\nNobody is ill." in user.reads("Report")
    look(user, "resumed")


@pytest.mark.parametrize(("size", "scheme"), [(1, "Light"), (12, "Dark")])
def test_a_game_night(start, size, scheme):
    play_a_game_night(start, size, scheme)
