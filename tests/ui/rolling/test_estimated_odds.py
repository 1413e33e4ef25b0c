"""Odds that are not exact say so wherever the window shows them."""

import re

from tests.support.playing import act, campaign_of, infected, person, tend_group, travelling
from tracker.model.character import Healer, Skill


def ill_healers(*more):
    campaign = campaign_of(
        *(person(name, T=45, Int=55, skills=(Skill("Heal"),)) for name in ("Gerta", "Lorien", *more))
    )
    for character in campaign.characters:
        campaign = infected(campaign, character.id, "Green Pox")
    return travelling(campaign, 330)


def unmarked(text):
    """The chances in a text that are neither certain nor marked."""
    assert "about " in text
    return [found for found in re.findall(r"(?:about )?[<>]?\d+%", text) if found[0] != "a" and found != "100%"]


def test_two_who_tend_each_other_have_odds_that_say_about(start):
    user = start(act(ill_healers(), tend_group, Healer(2)))
    assert not unmarked(" ".join(cell for row in user.rows("Ways to go") for cell in row if cell.endswith("%")))
    assert not unmarked(user.spot("Ways to go", "This plan")[1].explanation)
    assert not unmarked(user.reads("Day ticker"))
    assert "~ means about" in user.labels()
    user.tab("Character")
    assert not unmarked(user.reads("Chance to be alive"))
    assert "16% without care, about " in user.labels()


def test_many_estimates_do_not_push_the_ways_off_the_screen(start):
    table = start(act(ill_healers(*"ABCDEF"), tend_group, Healer(2))).find("Ways to go")
    assert table.horizontalHeader().length() <= table.viewport().width()


def test_the_preview_of_care_counts_the_care_that_the_healer_will_get(start):
    user = start(ill_healers())
    user.tab("Character")
    user.menu("Care", "Standing Care")
    assert "about" not in user.labels()
    user.click("Whole party")
    promised = re.search(r"Chance that Gerta survives: 16% without care, about \d+% with it", user.labels())[0]
    user.click("Tend")
    assert promised in user.labels()
