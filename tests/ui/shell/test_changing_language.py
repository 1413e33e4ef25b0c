"""View > Language, which starts the program again."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from PySide6.QtWidgets import QMenu

from tests.support import monkey
from tests.support.locations import ROOT
from tracker import language, starter
from tracker.storage import campaign_file, chosen_language
from tracker.storage.campaign_file import CampaignFile
from tracker.ui.shell import restart


def offered(user):
    menu = QMenu.menuInAction(user.window.menus.by_title["View"].actions()[-1])
    menu.aboutToShow.emit()
    return {action.text(): action.isChecked() for action in menu.actions()}


def test_the_menu_lists_each_catalogue_in_its_own_tongue(start, monkeypatch, tmp_path):
    user = start()
    assert {"System": True, "English": False, "Français": False, "Polski": False}.items() <= offered(user).items()
    shutil.copytree(language.LOCALE / "pl", tmp_path / "de")
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    assert list(offered(user)) == ["System", "English", "Deutsch"]


def test_choosing_the_present_language_is_remembered_and_restarts_nothing(demo):
    demo.menu("View", "Language", "English")
    assert offered(demo)["English"] and chosen_language.read() == "en"
    demo.menu("View", "Language", "System")
    assert offered(demo)["System"]
    assert demo.window.next_start is None and demo.campaign


def test_nothing_restarts_if_the_campaign_cannot_be_saved(demo):
    demo.window.save_now()
    demo.window.files.document.path.chmod(0o444)
    demo.press("F5")
    played = demo.campaign
    demo.menu("View", "Language", "Polski")
    assert "The latest changes are not in the file" in demo.labels()
    demo.click("Cancel")
    assert demo.window.next_start is None and demo.campaign is played and chosen_language.read() == ""


def test_nothing_restarts_if_the_choice_cannot_be_saved(demo, home):
    (home / "settings" / "language.txt").mkdir()
    demo.menu("View", "Language", "Polski")
    assert "The choice of language could not be saved" in demo.labels()
    assert demo.window.next_start is None and demo.campaign


@pytest.mark.parametrize(
    "program",
    [["-m", "tests.support.changing_language"], ["-P", str(ROOT / "tests" / "support" / "changing_language.py")]],
    ids=["module", "script"],
)
def test_the_program_comes_back_in_polish_as_it_was_left(home, tmp_path, program):
    path = tmp_path / "-Hans & Söhne.json"
    CampaignFile.create(path, monkey.with_secrets(starter.sick_party(1))).close()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])}
    subprocess.run([sys.executable, *program, "--", path.name], cwd=tmp_path, env=environment, check=True, timeout=120)
    # On Windows the second start is a process of its own.
    starts, deadline = home / "starts.txt", time.monotonic() + 120
    while starts.read_text().count("\n") < 2 and time.monotonic() < deadline:
        time.sleep(0.1)
    english, polish = map(json.loads, starts.read_text().splitlines())
    assert "Next day" in english["text"] and monkey.ILLNESS in english["text"]
    assert "Następny dzień" in polish["text"] and "Next day" not in polish["text"]
    assert (english["qt"], polish["qt"]) == (["Cancel", "Space"], ["Anuluj", "Spacja"])
    assert path.samefile(polish["file"]) and polish["tab"] == "CALENDAR"
    assert [word for word in monkey.WORDS if word in polish["text"]] == []
    assert monkey.ILLNESS in polish["later"] and "Half a no" in polish["later"]
    assert campaign_file.read(path).character(1).name == "Half a na"


def test_a_bundle_starts_itself_afresh(monkeypatch):
    started = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PYINSTALLER_RESET_ENVIRONMENT", "")
    monkeypatch.setattr(os, "execv", lambda _, command: started.append(command))
    monkeypatch.setattr(subprocess, "Popen", started.append)
    restart.start_again(["--hide-secrets"])
    assert started == [[sys.executable, "--hide-secrets"]] and os.environ["PYINSTALLER_RESET_ENVIRONMENT"] == "1"


@pytest.mark.parametrize(("chosen", "wanted"), [("fr", b"fr"), ("", b"pl")])
def test_no_message_is_worded_before_the_choice_has_been_read(chosen, wanted):
    chosen_language.write(chosen)
    script = "from tracker.ui.shell import app; app.choose_language(); print(app.language.current())"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"LANGUAGE": "pl"})
    assert printed.strip() == wanted
