"""Bound fields: signs, undo in long text, and rows that come and go."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.playing import act, campaign_of, person
from tracker import starter
from tracker.model import numbers
from tracker.model.base import by_name
from tracker.model.effects import Effects
from tracker.rules.health import disease, modifiers
from tracker.storage import folders
from tracker.ui.binding import bound_text

LONG = "The ferryman at Kemperbad lies about the toll, and his brother sells maps"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(bound_text, "PAUSE", 10**6)


def notes_of(user):
    return [entry.text for entry in user.campaign.journal if entry.kind == "note"]


def sheet_notes(user, text):
    user.tab("Character")
    user.fill("Notes", text)
    return user.find("Notes")


@pytest.mark.parametrize(
    ("typed", "change"), [("+5", 5), ("+12", 12), ("-12", -12), ("−3", -3), ("+ 5", 5), ("+", 0), ("-", 0), ("−", 0)]
)
def test_a_sign_changes_the_value_from_before_the_typing(demo, typed, change):
    demo.tab("Character")
    before = demo.campaign.characters[0].sheet.WS
    for times in (1, 2):
        demo.fill("Weapon Skill", typed)
        assert not demo.find("Weapon Skill").property("wrong")
        demo.press("Return")
        assert demo.find("Weapon Skill").text() == str(before + times * change)
        assert before + times * change == demo.campaign.characters[0].sheet.WS
    assert len(demo.window.files.document.done) == (2 if change else 0)


@pytest.mark.parametrize(("typed", "words"), [("-999", "from 0 to 999"), ("+1.5", "whole number"), ("+-1", "a number")])
def test_a_change_that_gives_no_valid_number_is_refused(demo, typed, words):
    demo.tab("Character")
    before = demo.campaign
    demo.fill("Weapon Skill", typed, finish=True)
    assert words in demo.window.toast.text()
    assert demo.campaign == before


def test_signs_work_on_decimals_and_on_a_number_that_may_be_empty(start):
    user = start(act(starter.sick_party(seed=1), modifiers.give, 1, "Drunk", Effects(), "modifier", None))
    user.tab("Pace and today")
    user.fill("Hours a day", "+0.5", finish=True)
    assert user.campaign.groups[0].journey.hours == 8.5
    user.tab("Character")
    for typed, days in (("+", None), ("+3", 3), ("+10", 13), ("-1", 12), ("", None)):
        user.fill("Days", typed, finish=True)
        assert user.campaign.character(1).modifiers[-1].days_left == days


def test_where_a_number_may_be_negative_its_sign_is_its_own():
    assert [numbers.parse_change(text, 40, "East", -100, 100) for text in ("-5", "+5")] == [-5, 5]


def test_undo_in_long_notes_takes_back_a_word_and_typing_goes_on_from_there(demo):
    field = sheet_notes(demo, LONG + " tpyo")
    demo.press("Ctrl+Z")
    assert field.toPlainText() == LONG + " "
    demo.type("now")
    assert demo.campaign.characters[0].notes == LONG + " now"
    for keys, text in (("Ctrl+Z", LONG + " "), ("Ctrl+Z", LONG.removesuffix("maps")), ("Ctrl+Y", LONG + " ")):
        demo.press(keys)
        assert field.toPlainText() == demo.campaign.characters[0].notes == text
    assert len(demo.window.files.document.done) == 1


def test_undo_goes_by_words_after_the_field_is_left_and_all_the_way_back(demo):
    before = demo.campaign
    sheet_notes(demo, LONG)
    demo.press("F5")
    after, document = demo.campaign, demo.window.files.document
    for _ in range(2):
        demo.press("Ctrl+Z")
    assert demo.campaign.characters[0].notes == LONG.removesuffix("maps")
    while document.done:
        document.undo()
    assert demo.campaign == before
    while document.undone:
        document.redo()
    assert (demo.campaign, len(document.done)) == (after, 2)


def test_a_pause_is_a_place_to_undo_to(demo, monkeypatch):
    field = sheet_notes(demo, "x" * 60)
    monkeypatch.setattr(bound_text, "PAUSE", -1)
    demo.type("y")
    demo.press("Ctrl+Z")
    assert field.toPlainText() == "x" * 60


@pytest.mark.parametrize("key", ["x", "Del"])
@pytest.mark.parametrize(("tab", "name"), [("Character", "Notes"), ("Journal", "New note")])
def test_long_text_replaced_by_one_key_comes_back_with_one_undo(demo, tab, name, key):
    demo.tab(tab)
    demo.fill(name, LONG)
    typed = demo.campaign
    demo.press("Ctrl+A")
    demo.press(key)
    demo.press("Ctrl+Z")
    assert demo.campaign == typed


def test_a_paste_is_undone_by_itself(demo):
    field = sheet_notes(demo, LONG)
    QApplication.clipboard().setText("and more")
    demo.press("Ctrl+V")
    demo.type("s")
    for text in (LONG + "and more", LONG):
        demo.press("Ctrl+Z")
        assert field.toPlainText() == text


def test_a_note_stays_one_note_through_undo_and_save_as(demo):
    before = notes_of(demo)
    demo.press("Ctrl+K")
    demo.type(LONG + " tpyo")
    demo.press("Ctrl+Z")
    demo.type("to")
    demo.window.files.document.save_as(folders.file_for("Elsewhere"))
    demo.type(" all")
    demo.press("Return")
    assert notes_of(demo) == [*before, LONG + " to all"]


def test_the_sharing_box_follows_undo_in_a_long_note(demo):
    demo.press("Ctrl+K")
    demo.type(LONG)
    for _ in range(2):
        demo.click("For the players")
    for shared in (True, False):
        demo.press("Ctrl+Z")
        note = next(reversed(demo.campaign.journal))
        assert (demo.find("For the players").isChecked(), not note.private, note.text) == (shared, shared, LONG)


def test_a_row_is_not_reused_for_another_characters_illness(start):
    demo = start(campaign_of(person("Lorien"), person("Durak")))
    controller, kruts = demo.window.controller, by_name(demo.campaign.rules.diseases, "Kruts").id
    first, second = demo.campaign.characters
    demo.tab("Character")
    demo.select(first.name)
    controller.perform("Infect", disease.infect, first.id, kruts)
    demo.press("Ctrl+1")
    demo.press("Ctrl+Z")
    demo.select(second.name)
    controller.perform("Infect", disease.infect, second.id, kruts)
    demo.press("Ctrl+2")
    demo.fill("Days left", "9", finish=True)
    assert demo.campaign.character(second.id).illnesses[0].days_left == 9


def test_a_row_shows_the_kind_of_modifier_that_now_has_its_id(demo):
    controller = demo.window.controller
    demo.tab("Character")
    controller.perform("Add", modifiers.give, 1, "Drunk", Effects(), "modifier", None)
    demo.press("Ctrl+1")
    demo.press("Ctrl+Z")
    controller.perform("Add", modifiers.give, 1, "Brand", Effects(), "scar", None)
    demo.press("Ctrl+2")
    assert "Scar" in demo.labels().splitlines()
    assert "Modifier" not in demo.labels().splitlines()


def test_a_row_may_go_while_it_is_being_typed_in(demo):
    demo.tab("Character")
    demo.window.controller.perform("Add", modifiers.give, 1, "Drunk", Effects(), "modifier", 1)
    demo.fill("Effects", "WS -")
    demo.press("F5")
    assert not [held for held in demo.campaign.character(1).modifiers if held.name == "Drunk"]
    demo.press("Ctrl+Z")
    assert demo.find("Effects").text() == "WS -"
