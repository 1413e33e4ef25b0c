"""The recap's preview, by real clicks and keys."""

import random

import pytest
from PySide6.QtGui import QGuiApplication, QTextCursor

from tests.support import evening, on_screen
from tests.support.pdfs import pages
from tests.support.playing import act, campaign_of
from tests.support.prepared import on_the_road, prepared, shows
from tracker.model.events import Event
from tracker.rules.characters import groups
from tracker.rules.story import events, notes, scenes
from tracker.ui.binding import dialog

HANGING = "A hanging at the crossroads"


@pytest.fixture
def user(start):
    user = start(evening.played())
    user.click("Recap")
    return user


def copied(user):
    user.click("Copy as text")
    assert not user.dialog
    return QGuiApplication.clipboard().text()


def rewrite(user, old, new):
    preview = user.find("Preview")
    preview.setFocus()
    preview.moveCursor(QTextCursor.Start)
    assert preview.find(old)
    user.type(new)


def leaked():
    return [word for word in (*evening.SECRETS, "hanging", "never told") if word in on_screen.everything()]


def test_last_nights_recap_is_copied_in_two_clicks(user):
    text = copied(user)
    assert "Five outlaws" in text and "An earlier night" not in text
    assert not [word for word in evening.SECRETS if word in text]


def test_it_opens_on_the_last_night_with_anything_to_tell_or_to_ask(start):
    quiet = act(act(evening.played(), notes.begin_game_night, "Empty"), notes.write, "Private")
    user = start(act(quiet, notes.begin_game_night, "Emptier"))
    user.click("Recap")
    assert "Game night: 2 January" in user.reads("Preview")
    user.press("Esc")
    user.window.controller.apply("", events.put_event, Event(0, "A plot", user.campaign.day))
    user.click("Recap")
    assert "Game night: Emptier" in user.reads("Preview") and shows(user, "Tell: A plot")
    user.choose("Part", "Game night: 2 January")
    assert "Five outlaws" in user.reads("Preview")
    user.press("F9")
    user.click("Recap")
    assert "Game night: 2 January" in user.reads("Preview")


def test_an_empty_campaign_is_no_error(start):
    user = start(campaign_of())
    user.click("Recap")
    assert "There is nothing to tell." in copied(user)


def test_one_click_tells_a_scene_or_lead_or_leaves_it_out_and_edits_stay(user):
    rewrite(user, "Five outlaws", "Six brigands")
    user.click(f"Tell: {HANGING}")
    user.type("They cut down a hanged man.")
    user.click("Leave out: A cultist poisons the well")
    user.click("Tell: Who took the bribe?")
    assert not shows(user, "Never told") and not scenes.untold(user.campaign)
    text = copied(user)
    assert "Backertag, 8 Nachexen 2522\nThey cut down a hanged man.\n" in text
    assert "Six brigands sprang" in text and "Followed up: Who took the bribe?" in text
    assert "Five" not in text and "poisons" not in text and HANGING not in text


def test_a_secret_groups_scene_is_not_asked_about(start):
    campaign = prepared(evening.played(), "A murder", "Middenheim")
    scouts = groups.find(campaign, "The scouts").id
    user = start(act(evening.until(campaign, campaign.day + 6), groups.set_secret, True, group=scouts))
    assert "A murder" in [scene.event.name for scene in scenes.untold(user.campaign)]
    user.click("Recap")
    assert shows(user, f"Tell: {HANGING}") and not shows(user, "Tell: A murder")


def test_typing_after_tell_rewrites_the_scene_and_not_the_march_that_it_interrupts(start):
    user = start(prepared(on_the_road(), "The party", "mile 70"))
    for _ in range(6):
        user.press("F5")
    user.click("Recap")
    user.click("Tell: The party")
    user.type("A feast by the road.")
    text = copied(user)
    assert "They travelled 60 miles" in text and "4 Nachexen 2522\nA feast by the road.\n" in text


def test_edits_outlast_every_choice_closing_sending_and_a_restart(user, start):
    rewrite(user, "Five outlaws", "Six brigands")
    user.choose("For", "The GM")
    assert "brigands" not in user.reads("Preview") and "other version are kept" in user.labels()
    rewrite(user, "cultist", "Slaaneshi")
    user.choose("Part", "All of it")
    user.choose("For", "The players")
    user.click("Every roll, and quiet days one by one")
    user.click("Every roll, and quiet days one by one")
    user.choose("Part", "The last game night")
    assert "Six brigands" in user.reads("Preview") and "Slaaneshi" not in user.reads("Preview")
    user.press("Esc")
    user.click("Recap")
    assert "Six brigands" in copied(user)
    user.window.files.release()
    user = start()
    user.click("Recap")
    assert "Six brigands" in user.reads("Preview")
    user.click("Discard my edits")
    assert "Five outlaws" in user.reads("Preview") and not shows(user, "Discard my edits")
    user.press("Ctrl+Z")
    assert "Six brigands" in copied(user)


def test_edits_to_a_range_outlast_a_mistyped_date(user):
    user.choose("Part", "A range")
    rewrite(user, "Five outlaws", "Six brigands")
    user.fill("From date", "never")
    assert not user.reads("Preview")
    user.fill("From date", "6 Nachexen")
    text = copied(user)
    assert "Six brigands" in text and "Tasseninck" not in text and "Five" not in text


def test_what_is_made_private_later_leaves_an_edited_recap(user):
    rewrite(user, "Five outlaws", "Six brigands")
    user.press("Esc")
    user.window.controller.apply("", scenes.hide, scenes.find(user.campaign, "The baron’s offer").id)
    user.click("Recap")
    text = copied(user)
    assert "Six brigands" in text and "Tasseninck" not in text


def test_the_saved_files_have_the_edits_and_new_lines_are_story(user, tmp_path, monkeypatch):
    monkeypatch.setattr(dialog, "choose_file", lambda parent, title, start, kinds, save: tmp_path / f"a{start.suffix}")
    rewrite(user, "6 Nachexen 2522", "the black day")
    user.press("Return")
    user.type("# It rained.")
    user.press("Up")
    user.press("Home")
    QGuiApplication.clipboard().setText("One\nTwo\n")
    user.press("Ctrl+V")
    user.click("Save Markdown…")
    saved = (tmp_path / "a.md").read_text("utf-8")
    assert "\n\nOne\n\nTwo\n\n### Aubentag, the black day\n\n\\# It rained.\n\nFive" in saved
    user.click("Recap")
    user.click("Save PDF…")
    read = "".join(pages((tmp_path / "a.pdf").read_bytes()))
    assert "# It rained." in read and "Carroburg" in read


def test_a_recap_can_be_written_afresh(user):
    user.fill("Preview", "We all died.")
    user.press("Return")
    user.type("Again.")
    assert [passage[:2] for passage in user.find("Preview").passages] == [
        ("story", "We all died."),
        ("story", "Again."),
    ]
    assert copied(user) == "We all died.\nAgain.\n"


def test_no_choice_shows_a_secret_or_an_earlier_edit_while_secrets_are_hidden(user):
    rewrite(user, "Five outlaws", "The cultist’s men")
    user.choose("For", "The GM")
    assert len(leaked()) == len(evening.SECRETS) + 1
    user.press("F9")
    assert not user.dialog
    user.click("Recap")
    for reader in ("The GM", "The players"):
        for part in ("All of it", "A range", "The last game night"):
            for _ in range(2):
                user.choose("For", reader)
                user.choose("Part", part)
                user.click("Every roll, and quiet days one by one")
                assert not leaked()
    assert "Five outlaws" in user.reads("Preview")
    user.choose("For", "The GM")
    assert "The baron is a cultist" in copied(user)
    user.press("F9")
    user.click("Recap")
    assert "The cultist’s men" in user.reads("Preview")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_keys_are_pressed_what_is_sent_is_what_is_shown(user, seed):
    rng, preview = random.Random(seed), user.find("Preview")
    preview.setFocus()
    QGuiApplication.clipboard().setText("One\nTwo")
    keys = "Down Shift+Down Shift+Up End Home Return Shift+Return Backspace Del x Ctrl+Z Ctrl+Shift+Z Ctrl+V Ctrl+X"
    for _ in range(150):
        user.press(rng.choice(keys.split()) if rng.random() > 0.01 else "Ctrl+A")
        assert " ".join(passage.text for passage in preview.passages).split() == preview.toPlainText().split()
