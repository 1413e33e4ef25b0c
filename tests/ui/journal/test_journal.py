import pytest
from PySide6.QtWidgets import QApplication

from tests.support.playing import act, campaign_of, infected, person, travelling
from tracker.rules import clock
from tracker.rules.story import notes
from tracker.storage import campaign_file
from tracker.ui.journal.view import JournalView


@pytest.fixture
def gm(start):
    campaign = infected(campaign_of(person(T=90), person("Éléonore")), 1, "Green Pox", secret=True)
    campaign = act(act(campaign, notes.write, "The miller did it"), notes.write, "A crow", for_players=True)
    user = start(campaign)
    user.tab("Journal")
    return user


def shown(user):
    rows = user.rows("Journal", on_screen=True)
    return [text if seen_by in ("", "for players") else f"{text} ({seen_by})" for _, text, seen_by, *_ in rows]


def written(campaign):
    return [(entry.text, entry.private) for entry in campaign.journal if entry.kind == "note"]


def test_a_note_is_saved_while_it_is_typed_and_undone_as_one_step(gm):
    gm.press("Ctrl+K")
    gm.type("Rain all day")
    gm.press("Ctrl+S")
    assert written(campaign_file.read(gm.window.files.document.path))[-1] == ("Rain all day", True)
    assert shown(gm)[-1] == "Rain all day (private)"
    gm.press("Return")
    assert gm.find("New note").text() == ""
    gm.type("More")
    gm.press("Ctrl+Z")
    assert (gm.find("New note").text(), written(gm.campaign)[-1][0]) == ("", "Rain all day")
    gm.press("Ctrl+Z")
    assert len(written(gm.campaign)) == 2


def test_ticking_for_the_players_applies_to_the_note_being_typed(gm):
    gm.fill("New note", "Half")
    gm.click("For the players")
    gm.type(" and half")
    assert written(gm.campaign)[2:] == [("Half and half", False)]


def test_a_note_typed_and_rubbed_out_leaves_nothing(gm):
    before = gm.campaign
    gm.fill("New note", "Oops")
    gm.fill("New note", " ", finish=True)
    assert gm.campaign == before


def test_a_note_is_edited_back_dated_shared_and_deleted(gm):
    gm.click_spot("Journal", "Edit: The miller")
    gm.type(" again")
    gm.fill("Date of the note", "3 Nachexen", finish=True)
    gm.click("For the players")
    gm.click("Done")
    assert gm.rows("Journal", on_screen=True)[0][:3] == [
        "Angestag, 3 Nachexen 2522",
        "The miller did it again",
        "for players",
    ]
    gm.click_spot("Journal", "Keep from the players: A crow")
    gm.click_spot("Journal", "Delete: The miller")
    assert written(gm.campaign) == [("A crow", True)]


def test_notes_are_handled_from_the_keyboard(gm):
    gm.find("Journal", JournalView).setFocus()
    for key in ("End", "Space", "Up", "Return"):
        gm.press(key)
    gm.type("!")
    gm.press("Esc")
    assert written(gm.campaign) == [("The miller did it!", True), ("A crow", True)]
    gm.press("Del")
    assert written(gm.campaign) == [("A crow", True)]


def test_tab_walks_the_filters_the_entries_and_the_composer(gm):
    gm.press("Ctrl+F")
    walked = []
    for _ in range(8):
        gm.press("Tab")
        walked.append(QApplication.focusWidget().accessibleName() or QApplication.focusWidget().text())
    assert walked[:5] == ["Character", "Kind", "From date", "To date", "Journal"]
    assert walked[5:] == ["New note", "For the players", "Start a game night"]


def test_hiding_secrets_hides_them_everywhere_and_edits_still_reach_the_right_note(gm):
    assert "Gerta catches Green Pox, for 14 days. (secret)" in shown(gm)
    gm.fill("Search", "miller")
    gm.click_spot("Journal", "Edit: The miller")
    gm.press("F9")
    assert shown(gm) == ["Gerta joins the campaign.", "Éléonore joins the campaign.", "A crow"]
    assert gm.find("Search").text() == ""
    with pytest.raises(LookupError):
        gm.find("Note")
    gm.click_spot("Journal", "Edit: A crow")
    gm.type("bar")
    assert written(gm.campaign) == [("The miller did it", True), ("A crowbar", False)]


def test_the_editor_lets_go_when_undo_moves_its_note(gm):
    gm.click_spot("Journal", "Delete: The miller")
    gm.click_spot("Journal", "Edit: A crow")
    gm.press("Ctrl+Z")
    assert gm.find("New note")
    assert written(gm.campaign) == [("The miller did it", True), ("A crow", False)]


def test_search_and_filters(gm):
    gm.fill("Search", "ELEONORE")
    assert shown(gm) == ["Éléonore joins the campaign."]
    gm.click("Clear")
    gm.choose("Character", "Gerta")
    gm.choose("Kind", "Illness")
    assert (len(shown(gm)), "1 found" in gm.labels()) == (1, True)
    gm.fill("From date", "31 Jahrdrung")
    assert shown(gm) == []
    gm.fill("From date", "40 Jahrdrung", finish=True)
    assert "Jahrdrung has 33 days" in gm.labels()


def test_quiet_days_fold_and_the_journal_keeps_up_with_the_days(start):
    campaign = travelling(infected(campaign_of(person(T=999), date="2 Pflugzeit 2522"), 1, "Green Pox"), 900)
    user = start(act(campaign, clock.advance, 10))
    user.tab("Journal")
    user.press("F5")
    assert shown(user)[-1] == "10 quiet days: 280 miles travelled. 10 rolls"
    user.click_spot("Journal", "Show the 10 rolls")
    assert shown(user)[0].startswith("10 quiet days")
    assert shown(user)[2].startswith("Gerta tests Toughness")
    user.click("Start a game night")
    assert shown(user)[-1].startswith("Game night: ")
