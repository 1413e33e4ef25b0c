"""Encounters through the window: the tick, the table, those ahead, and one that is due."""

import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from tests.rules.story.test_encounters import coming, on_the_road, told
from tests.support.playing import act, campaign_of, person
from tracker.model import stock_encounters
from tracker.model.definitions import EncounterRow
from tracker.rules import house_rules, secrets
from tracker.rules.story import scenes
from tracker.text.journal import entries
from tracker.text.names import Names

ITCH = EncounterRow("Drovers", disease=4, difficulty=10, notes="They know the way.")


def later_today(user):
    return user.find("Later today", QPlainTextEdit).toPlainText()


def with_table(campaign, *rows):
    return act(campaign, house_rules.set_encounters, rows)


def test_an_older_campaign_adds_the_starter_rows_and_turns_them_on(start):
    gm = start(with_table(campaign_of(person())))
    gm.menu("Rules", "Campaign Settings")
    gm.click("Add the starter rows")
    gm.click("Random encounters")
    gm.fill("Chance of an encounter", "1", finish=True)
    gm.click("Close")
    assert len(gm.campaign.rules.encounters) == len(stock_encounters.WORDING)
    assert "Encounters" in gm.reads("Day ticker")
    assert coming(gm.campaign)[0].row.label in later_today(gm)


def test_a_pasted_table_shows_its_faults_until_mended(start):
    gm = start(with_table(campaign_of(), EncounterRow("Kept"), EncounterRow("Drovers")))
    gm.menu("Rules", "Encounter Table")
    QApplication.clipboard().setText("Where\tEncounter\tDisease\tNotes\nswamp\tDrovers\tKruts +10\tThey know the way.")
    gm.press("Ctrl+V")
    assert "in place of 1 of yours" in gm.labels() and "Row 2 · Where must be" in gm.labels()
    gm.find("Encounters").clearSelection()
    gm.find("Encounters").setCurrentCell(1, 1)
    gm.press("Delete")
    gm.click("Close")
    assert gm.campaign.rules.encounters == (EncounterRow("Kept"), ITCH)
    gm.menu("Rules", "Encounter Table")
    gm.click("Add the starter rows")
    gm.click("Close")
    assert [row.name for row in gm.campaign.rules.encounters[2:]] == list(stock_encounters.WORDING)


@pytest.mark.parametrize("where", ["The road", "Day ticker"])
def test_one_ahead_is_rolled_again_dropped_or_made_an_event(start, where):
    gm = start(on_the_road(chance=6, seed=3))

    def pick(choice):
        chosen = next(each for each in coming(gm.campaign) if not each.dropped)
        gm.click_spot(where, chosen.row.label)
        gm.pick(choice)
        return chosen

    was = pick("Roll it again")
    assert coming(gm.campaign)[0].row != was.row and coming(gm.campaign)[0].day == was.day
    pick("Drop it")
    assert coming(gm.campaign)[0].dropped
    gm.press("Ctrl+Z")
    made = pick("Make it an event")
    assert gm.find("Event").text() == made.row.label
    gm.fill("Event", "The Baron’s men")
    gm.press("Return")
    assert [event.name for event in gm.campaign.prepared] == ["The Baron’s men"]


def test_one_that_is_due_offers_its_disease_and_a_line_for_the_players(start):
    gm = start(with_table(on_the_road(), ITCH))
    gm.press("F5")
    assert gm.reads("Scene").startswith("Now · encounter · The party")
    assert gm.reads("Scene").endswith("Drovers\nThey know the way.")
    gm.click("Expose to Kruts")
    assert [entry.why for entry in gm.campaign.journal if entry.kind == "test"][:1] == ["resist"]
    assert not told(gm.campaign)
    gm.fill("Tell the players", "We shared a fire.", finish=True)
    assert told(gm.campaign) == ["We shared a fire."]


def test_while_secrets_are_hidden_nothing_foretells_one(start):
    gm = start(with_table(on_the_road(), ITCH))
    assert "Drovers" in gm.reads("The road")
    gm.press("F9")
    assert "Drovers" not in gm.reads("The road") + later_today(gm) + gm.labels()
    assert "Encounters" not in gm.reads("Day ticker")
    gm.click("Next day")
    assert scenes.due(gm.campaign) and "Drovers" not in gm.labels()


def test_a_starter_row_rolled_now_shows_in_the_present_language(start, monkeypatch):
    for code in stock_encounters.WORDING:
        monkeypatch.setitem(stock_encounters.WORDING, code, code.upper())
    gm = start(campaign_of(person()))
    gm.menu("Day", "Roll an Encounter Now")
    (event,) = gm.campaign.events
    assert event.name in stock_encounters.WORDING and gm.reads("Scene").endswith(event.name.upper())
    gm.click("In the recap")
    known = secrets.for_players(gm.campaign).campaign
    assert [entries.word(e, Names(known)) for e in known.journal if e.kind == "event"] == [event.name.upper()]
