"""No editor holds text that a quit or a kill loses."""

import json
import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest
from PySide6.QtWidgets import QPlainTextEdit

import tracker.ui
from tests.support import signals
from tests.support.every_editor import editors, texts, with_every_editor
from tests.support.locations import ROOT
from tests.ui.test_house_rules import defined, pick, type_in_cell
from tracker import starter
from tracker.importing import rules_pack
from tracker.rules import house_rules
from tracker.storage import folders
from tracker.storage.campaign_file import CampaignFile
from tracker.ui.binding.dialog import ActionDialog, Dialog
from tracker.ui.house_rules import packs
from tracker.ui.rolling.prompt import Prompt

SKILLS = "Heal, Gossip, Perception +30"


def dialog_classes():
    """Every dialog that is not just a base for others."""
    for module in pkgutil.walk_packages(tracker.ui.__path__, "tracker.ui."):
        import_module(module.name)
    found, waiting = set(), [Dialog]
    while waiting:
        kind = waiting.pop()
        waiting += kind.__subclasses__()
        if not kind.__subclasses__():
            found.add(kind)
    return found


def on_disk(home):
    return "".join(path.read_text("utf-8") for path in home.glob("drafts/*.json"))


def restart(user, start):
    user.window.files.release()
    user.window.hide()
    for dialog in user.window.findChildren(Dialog):
        dialog.hide()
    return start()


@pytest.mark.parametrize(("name", "delay"), [("SIGTERM", 10**6), ("SIGKILL", 20)])
def test_text_typed_into_every_editor_outlasts_a_signal(start, qtbot, tmp_path, home, name, delay):
    CampaignFile.create(path := tmp_path / "ours.json", with_every_editor()).close()
    command = [sys.executable, "-m", "tests.support.every_editor", path, str(delay)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            typed = json.loads(child.stdout.readline())
            words = [word for some in typed.values() for word in some]

            def unwritten():
                written = on_disk(home) + path.read_text("utf-8")
                return [word for word in words if word not in written]

            if name == "SIGKILL":
                qtbot.waitUntil(lambda: not unwritten())
                child.kill()
            else:
                assert words[-1] in unwritten()
                signals.terminate(child)
            assert (child.wait(30) == 0) == (name == "SIGTERM")
        finally:
            child.kill()
    user, seen = start(), set()
    notes = [entry.text for entry in user.campaign.journal if entry.kind == "note"]
    for editor, top in editors(user):
        seen.add(type(top))
        assert [word for word in typed.pop(editor) if word not in texts(top) + notes] == [], editor
    assert not typed
    assert len(words) > 40
    # A die belongs to an action that the quit has called off. Any other dialog needs a way in, in `editors`.
    assert dialog_classes() - seen == {Prompt}


def add_event(user):
    user.menu("Day", "Add an Event")
    return user.find("Event")


def test_a_dialogs_draft_comes_back_whole_and_goes_once_it_is_saved(demo, start, home):
    add_event(demo)
    demo.fill("Event", "Cultists poison the well")
    demo.choose("Repeats", "Every week")
    demo.click("Deadline")
    user = restart(demo, start)
    add_event(user)
    assert "what you had typed before" in user.labels()
    user.click("Add")
    event = next(event for event in user.campaign.events if event.name == "Cultists poison the well")
    assert (event.repeat, event.deadline) == ("week", True)
    assert add_event(user).text() == ""
    user.window.files.release()
    assert not on_disk(home)


@pytest.mark.parametrize(("leave", "kept"), [("Cancel", ""), ("Esc", ""), ("close", "Ransom")])
def test_only_an_explicit_cancel_drops_a_draft(demo, leave, kept):
    add_event(demo)
    demo.fill("Event", "Ransom")
    {"Cancel": demo.click, "Esc": demo.press, "close": lambda _: demo.dialog.close()}[leave](leave)
    assert add_event(demo).text() == kept


def test_a_draft_is_neither_shown_nor_lost_while_secrets_are_hidden(demo):
    add_event(demo)
    demo.fill("Event", "Cultists")
    demo.press("F9")
    assert add_event(demo).text() == ""
    demo.fill("Event", "Market")
    demo.click("Add")
    demo.press("F9")
    assert add_event(demo).text() == "Cultists"


def test_a_draft_stays_with_its_campaign_and_its_character(demo, start):
    def modifier_name(user):
        user.menu("Party", "Add a Modifier", "Scar")
        name = user.find("Name").text()
        user.dialog.close()
        return name

    demo.menu("Party", "Add a Modifier", "Scar")
    demo.fill("Name", "Brand")
    demo.dialog.close()
    demo.select("Durak")
    assert modifier_name(demo) == ""
    demo.select("Gerta")
    demo.window.files.document.save_as(folders.file_for("Elsewhere"))
    assert modifier_name(demo) == "Brand"
    assert modifier_name(start(starter.sick_party(seed=1))) == ""


def test_a_dialog_that_opts_out_keeps_nothing(demo, monkeypatch):
    monkeypatch.setattr(ActionDialog, "keeps_drafts", False)
    add_event(demo)
    demo.fill("Event", "Ransom")
    demo.dialog.close()
    assert add_event(demo).text() == ""


def test_hiding_closes_the_disease_editor_and_its_question_and_keeps_the_draft(demo):
    before = demo.campaign
    demo.menu("Rules", "Diseases")
    pick(demo, "Neiglish Rot")
    demo.fill("Drain", "20")
    demo.click("Close")
    assert "chance to arrive alive" in demo.labels()
    demo.press("F9")
    assert (demo.dialog, demo.campaign) == (None, before)
    demo.press("F9")
    demo.menu("Rules", "Diseases")
    assert (demo.find("Name").text(), demo.find("Drain").text()) == ("Neiglish Rot", "20")
    demo.click("Save")
    assert not demo.window.files.document.drafts
    assert defined(demo, "Neiglish Rot").drain == 20


def test_the_draft_of_a_disease_that_has_gone_becomes_a_new_one(demo):
    demo.menu("Rules", "Diseases")
    demo.fill("Notes", "From bad water")
    demo.press("F9")
    demo.press("F9")
    demo.window.controller.perform("Remove", house_rules.remove_disease, defined(demo, "Bloody Flux").id)
    demo.menu("Rules", "Diseases")
    demo.click("Save")
    assert defined(demo, "Bloody Flux").notes == "From bad water"


def test_hiding_closes_the_mutation_table_and_keeps_even_the_open_cell(demo):
    before = demo.campaign
    demo.menu("Rules", "Mutation Table")
    type_in_cell(demo, row := len(before.rules.mutations), 0, "nonsense")
    demo.press("Tab")
    demo.type("Hor")
    demo.press("F9")
    assert (demo.dialog, demo.campaign) == (None, before)
    demo.press("F9")
    demo.menu("Rules", "Mutation Table")
    assert [demo.find("Mutations").item(row, column).text() for column in (0, 1)] == ["nonsense", "Hor"]
    demo.click("Close")
    demo.click("Discard the changes")
    assert not demo.window.files.document.drafts


def test_hiding_closes_the_rules_pack_preview(demo, monkeypatch, tmp_path):
    rules_pack.save(pack := tmp_path / "pack.json", demo.campaign.rules, tmp_path / "other.json")
    monkeypatch.setattr(packs, "choose_file", lambda *_, **__: pack)
    demo.window.controller.perform("Remove", house_rules.remove_disease, defined(demo, "Bloody Flux").id)
    demo.menu("Rules", "Import a Rules Pack")
    assert "Adds Bloody Flux" in demo.labels()
    demo.press("F9")
    assert demo.dialog is None


def test_invalid_skills_outlast_a_day_a_selection_hiding_and_a_quit(demo, start):
    demo.tab("Character")
    demo.fill("Skills", SKILLS)
    demo.press("F5")
    assert "What you typed is kept" in demo.window.toast.text()
    skills = demo.find("Skills")
    assert skills.toPlainText() == SKILLS
    demo.select("Durak")
    assert (skills.toPlainText(), skills.property("wrong")) == ("Perception +10", False)
    demo.select("Gerta")
    assert skills.toPlainText() == SKILLS
    demo.press("F9")
    assert skills.toPlainText() == "Perception"
    demo.press("F9")
    user = restart(demo, start)
    user.tab("Character")
    skills = user.find("Skills", QPlainTextEdit)
    assert (skills.toPlainText(), skills.property("wrong")) == (SKILLS, True)
    skills.setFocus()
    for key in ("End", "Backspace", "Backspace"):
        user.press(key)
    user.type("20")
    assert {skill.name: skill.mastery for skill in user.campaign.characters[0].skills}["Perception"] == 20
    assert not user.window.files.document.drafts


def test_escape_discards_a_fields_draft(demo):
    demo.tab("Character")
    demo.fill("Skills", SKILLS, finish=True)
    demo.press("Esc")
    assert (demo.find("Skills").toPlainText(), demo.find("Skills").property("wrong")) == ("Perception", False)
    assert not demo.window.files.document.drafts


def test_a_draft_is_kept_even_with_no_campaign_open(start):
    user = start()
    user.click("New campaign")
    user.fill("Campaign name", "The Enemy Without")
    user.dialog.close()
    user = start()
    user.click("New campaign")
    assert user.find("Campaign name").text() == "The Enemy Without"


def test_a_damaged_drafts_file_does_not_stop_the_campaign_opening(demo, start, home):
    add_event(demo)
    demo.fill("Event", "Ransom")
    demo.window.files.document.drafts.flush()
    (file,) = home.glob("drafts/*.json")
    file.write_bytes(b'{"a": [\xff')
    assert add_event(restart(demo, start)).text() == ""
