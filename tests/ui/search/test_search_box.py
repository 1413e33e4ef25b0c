"""The one search, by its keys and clicks."""

import pytest

from tests.support import on_screen
from tests.support.monkey import WORDS, leaks, with_secrets
from tests.support.playing import act, place
from tests.support.prepared import shows
from tests.support.user import menu_items, settle
from tracker import starter
from tracker.model.journal import CHUNK, Entry
from tracker.rules.map import places
from tracker.rules.story import leads, notes, people
from tracker.ui.binding.targets import Page
from tracker.ui.commands.actions import CommandAction


def search(user, text, take=False):
    user.press("F3")
    user.type(text)
    if take:
        user.press("Return")


def test_the_button_opens_it_and_esc_gives_the_focus_back(demo):
    demo.find("To").setFocus()
    demo.press("F3")
    demo.press("Ctrl+Shift+P")
    demo.press("Esc")
    assert not shows(demo, "Words to find") and demo.find("To").hasFocus()
    demo.click("Find anything")
    demo.type("qqq")
    demo.press("Return")
    assert "Nothing has all those words" in demo.labels()


def test_every_command_is_found_by_its_name(demo):
    actions = [a for a in menu_items(*demo.window.menus.by_title.values()) if isinstance(a, CommandAction)]
    names = {action.text().replace("&", "") for action in actions} - {"Find Anything"}
    demo.press("F3")
    for name in {*names, "Mutation…", "Every die is rolled by hand", "Dark"}:
        demo.find("Words to find").setText(name.removesuffix("…"))
        assert any(row[0] == "Command" and row[1].startswith(name) for row in demo.rows("Results")[:3]), name


def test_enter_runs_a_command_from_any_depth(demo):
    day = demo.campaign.day
    search(demo, "rest", take=True)
    assert demo.campaign.day == day + 1 and not shows(demo, "Words to find")
    search(demo, "dice by hand", take=True)
    assert demo.campaign.settings.dice == "hand"


def test_a_disabled_command_says_why_and_does_nothing(demo):
    search(demo, "redo", take=True)
    assert "Nothing to redo." in demo.labels() and "Nothing to redo." in demo.rows("Results")[0][1]


def test_the_arrows_and_a_click_choose_among_results(demo):
    search(demo, "add")
    row = next(n for n, row in enumerate(demo.rows("Results")) if row[1].startswith("Add a Rival"))
    for key in ("Up", *["Down"] * (row + 1), "Up", "Return"):
        demo.press(key)
    assert shows(demo, "Going to")
    demo.press("Esc")
    search(demo, "lorien")
    demo.click_cell("Results", 0, 1)
    assert (demo.window.controller.selected.name, demo.workspace.tabs.current) == ("Lorien", Page.CHARACTER)


@pytest.mark.parametrize(("typed", "name"), [("bogenh", "Bögenhafen"), ("untergard", "Untergard")])
def test_a_place_is_shown_on_the_map_even_from_the_index(demo, typed, name):
    search(demo, typed, take=True)
    assert demo.find("Place name").text() == name and places.has_name(demo.campaign.gazetteer, name)


@pytest.mark.parametrize(
    ("typed", "text"), [("old otter", "Old Otter"), ("tracks", "Tracks by the mill"), ("nuln", "Old Otter")]
)
def test_a_person_a_lead_or_their_place_opens_for_reading(start, typed, text):
    campaign = act(starter.sick_party(1), people.add, place("Nuln"), "Old Otter", "Sells eels")
    user = start(act(campaign, leads.add, "Tracks by the mill"))
    search(user, typed, take=True)
    assert any(text in shown for _, shown in on_screen.texts(user.dialog))


def test_an_event_opens(start):
    user = start(starter.demo(seed=3))
    search(user, "felled oak", take=True)
    assert user.find("Event").text() == "Ambush"


@pytest.mark.parametrize(("typed", "text"), [("miller", "The miller did it"), ("gerta degrees", "against")])
def test_a_note_or_a_folded_roll_is_selected_in_the_journal(start, typed, text):
    user = start(act(starter.sick_party(1), notes.write, "The miller did it"))
    user.press("F5")
    user.tab("Journal")
    user.fill("Search", "something else")
    user.tab("Travel")
    search(user, typed, take=True)
    assert text in user.rows("Journal")[user.find("Journal").currentIndex().row()][1]


def test_hiding_secrets_closes_it_and_it_then_finds_none(start):
    user = start(with_secrets(starter.sick_party(1)))
    search(user, "x")
    assert len({word for word in WORDS if word in user.reads("Results")}) > 8
    user.press("F9")
    assert not shows(user, "Words to find")
    user.press("F3")
    for text in ("x", "gerta", "reveal", "altdorf"):
        user.fill("Words to find", text)
        assert not leaks(user, on_screen.windows())
    for word in WORDS:
        user.fill("Words to find", word)
        assert not shows(user, "Results"), word


@pytest.mark.parametrize("impatient", [False, True])
def test_a_long_journal_is_searched_between_keys(start, monkeypatch, impatient):
    def write(tx):
        notes.write(tx, "The zebra got away.")
        tx.entries += [Entry(tx.campaign.day, "rest", group=1)] * 12 * CHUNK

    def advice():
        return " ".join(text for _, text in on_screen.texts(user.window))

    monkeypatch.setattr("tracker.ui.search.box._SECONDS", 0)
    user = start(act(starter.demo(seed=3), write))
    user.press("F3")
    user.find("Words to find").setText("zebra")
    assert "Searching the journal…" in advice()
    if impatient:
        user.press("Return")
        assert "zebra" in user.rows("Journal")[user.find("Journal").currentIndex().row()][1]
        return
    for _ in range(12):
        settle()
    assert [row[:2] for row in user.rows("Results")] == [["Note", "The zebra got away."]]
    user.type("s")
    for _ in range(12):
        settle()
    assert "Nothing has all those words" in advice()


def test_the_units_are_found_by_name(demo):
    search(demo, "kilometres", take=True)
    assert demo.dialog and demo.find("Distances")
