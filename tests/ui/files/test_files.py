import errno
import subprocess
import sys
from itertools import islice
from textwrap import dedent

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QProgressDialog

from tests.support import signals
from tests.support.faults import failing
from tests.support.locations import ROOT
from tests.support.mutating import SAMPLE, mutants
from tests.support.playing import act, campaign_of, person
from tests.support.user import TABS, settle
from tracker import autosave
from tracker.rules import clock
from tracker.rules.characters import party
from tracker.rules.story import notes
from tracker.storage import backups, codec, folders
from tracker.storage.campaign_file import CampaignFile, read
from tracker.ui.files import opening
from tracker.ui.widgets import progress

USUAL_DELAY_MS = autosave.DELAY_MS
PARTY = campaign_of(person("Gerta"), person("Durak"))


@pytest.fixture
def user(start):
    return start(PARTY)


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", 5)
    monkeypatch.setattr(autosave, "RETRY_MS", 20)


@pytest.fixture
def choose(monkeypatch):
    """Says what will be picked in the system's file chooser, which a test cannot click."""
    return lambda path: monkeypatch.setattr(opening, "choose_file", lambda *_, **__: path)


def path_of(user):
    return user.window.files.document.path


def banners(user):
    return {topic: text for topic, (text, _) in user.window.banners.shown.items()}


def saved(user):
    user.press("Ctrl+S")
    return read(path_of(user))


def leave(user):
    path = path_of(user)
    assert user.window.close()
    return path


def come_back(user):
    QApplication.instance().applicationStateChanged.emit(Qt.ApplicationActive)
    user.press("Ctrl+S")


def test_a_new_campaign_from_the_welcome_page_resumes_at_the_next_start(start, home):
    user = start()
    user.click("New campaign")
    user.fill("Campaign name", "Hans & Söhne: 1/2")
    user.fill("Starting date", "99 Jahrdrung", finish=True)
    assert user.find("Problem").text()
    user.fill("Starting date", "30 Jahrdrung 2522", finish=True)
    user.menu("Day", "Next")
    assert leave(user) == home / "campaigns" / "Hans Söhne 1 2.json"
    resumed = start().campaign
    assert (resumed.name, resumed.day) == ("Hans & Söhne: 1/2", PARTY.day + 1)


def test_the_demo_opens_as_a_fresh_copy_and_recent_leads_back(start):
    user = start()
    user.click("Try the demo")
    user.menu("Day", "Next")
    first, played = path_of(user), user.campaign
    user.menu("File", "Open the Demo")
    assert path_of(user) != first
    assert user.campaign.day == played.day - 1
    user.menu("File", "Open Recent", f"{first.stem} —")
    assert user.campaign == played


def test_open_leaves_the_file_as_it_is_until_something_changes(start, choose, tmp_path):
    path, user = tmp_path / "notepad.json", start()
    path.write_bytes(data := codec.encode(PARTY).replace(b"\n", b"\r\n"))
    choose(path)
    user.click("Open a campaign…")
    assert user.campaign == PARTY
    assert leave(user).read_bytes() == data


def test_save_as_carries_on_in_the_new_file_with_its_undo_and_backups(user, start, choose, tmp_path):
    old = path_of(user)
    user.menu("Day", "Next")
    choose(tmp_path / "new.json")
    user.menu("File", "Save As")
    user.press("Ctrl+Z")
    assert (saved(user), read(old).day) == (PARTY, PARTY.day + 1)
    assert backups.listed(leave(user))[-1].load() == PARTY
    assert path_of(start()) == tmp_path / "new.json"
    CampaignFile(old).close()


def test_save_as_never_overwrites(user, choose, tmp_path):
    (other := tmp_path / "other.json").write_text("Years of play")
    choose(other)
    user.menu("File", "Save As")
    assert "exists already" in user.labels()
    assert other.read_text() == "Years of play"


def test_text_being_typed_is_saved_unasked_even_if_the_typing_never_pauses(user, qtbot, monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", USUAL_DELAY_MS)
    assert USUAL_DELAY_MS <= 500
    user.tab("Character")
    user.fill("Name", "G")
    for _ in range(150):
        user.type("r")
        qtbot.wait(20)
        if read(path_of(user)).character(1).name.startswith("Gr"):
            break
    assert read(path_of(user)).character(1).name.startswith("Gr")
    user.type("im")
    assert read(leave(user)).character(1).name.endswith("rim")


TYPIST = """
import runpy
from PySide6.QtCore import QTimer
from tests.support import signals
from tests.support.user import User
from tracker import autosave
from tracker.ui.shell import app

def start(argv, start=app.start):
    user = User.__new__(User)
    user.window = start(argv)
    user.tab("Character")
    user.fill("Name", "Half a na")
    signals.listen()
    QTimer.singleShot(0, lambda: (print(flush=True), {then}))
    return user.window

autosave.DELAY_MS, app.start = 10**6, start
runpy.run_module("tracker", run_name="__main__")
"""
ENDLESS = "user.window.controller.perform('Wait', lambda table: any(table.dice.day_passed(1, 2) for _ in iter(int, 1)))"


@pytest.mark.parametrize("then", ["None", ENDLESS], ids=["idle", "during a long advance"])
def test_sigterm_saves_what_is_being_typed_and_quits(tmp_path, then):
    CampaignFile.create(path := tmp_path / "ours.json", PARTY).close()
    command = [sys.executable, "-c", TYPIST.format(then=then), path]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline()
            assert read(path) == PARTY
            signals.terminate(child)
            assert child.wait(30) == 0
        finally:
            child.kill()
    assert read(path).character(1).name == "Half a na"


def run_app(script, *arguments):
    start = "import sys; from tracker.ui.shell import app; from tests.support.user import *\n"
    start += "user = User.__new__(User)\n"
    command = [sys.executable, "-c", start + dedent(script), *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


def test_close_anyway_ends_the_program_when_the_system_really_refuses_writes(tmp_path):
    CampaignFile.create(path := tmp_path / "ours.json", PARTY).close()
    script = """
        import os
        from PySide6.QtCore import QTimer
        user.window = app.start()
        if sys.platform == "win32":
            # It has no cap on a file's size, but replaces no file that is open, and puts none inside another.
            held = user.window.files.document.path.open()
            os.environ["WFRP_TRACKER_HOME"] = held.name
        else:
            import resource
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        user.menu("Day", "Next")
        QTimer.singleShot(0, lambda: (user.window.close(), print(user.labels()), user.click("Close anyway")))
        sys.exit(QApplication.exec())
    """
    done = run_app(script, path)
    assert (done.returncode, "closing loses them" in done.stdout) == (0, True), done.stderr
    assert (list(tmp_path.iterdir()), read(path)) == ([path], PARTY)


def test_a_bug_in_opening_the_last_campaign_ends_at_the_welcome_page(user):
    leave(user)
    script = """
        from tracker.storage import codec
        codec.decode = lambda data: 1 / 0
        user.window = app.start()
        settle()
        user.find("New campaign")
        print(user.labels())
    """
    done = run_app(script)
    assert "Something went wrong (ZeroDivisionError)" in done.stdout, done.stderr


def test_a_full_disk_gives_one_lasting_banner_and_saving_resumes(user, start, qtbot):
    with failing(path_of(user).parent, errno.ENOSPC) as tries:
        user.menu("Day", "Next")
        qtbot.waitUntil(lambda: "unsaved" in banners(user))
        banner = user.window.banners.shown["unsaved"]
        user.menu("Day", "Next")
        qtbot.waitUntil(lambda: len(tries) > 9)
        assert user.window.banners.shown == {"unsaved": banner}
        assert "The disk is full." in user.labels()
        assert [button.text() for button in banner[1].findChildren(QAbstractButton)] == ["Save As…"]
        assert not user.dialog
    qtbot.waitUntil(lambda: not banners(user))
    assert read(leave(user)).day == PARTY.day + 2
    again = start()
    saved(again)
    assert not banners(again)


def test_closing_with_unsaved_work_asks_and_save_as_settles_it(user, choose, tmp_path):
    old = path_of(user)
    with failing(old.parent, errno.EROFS):
        user.menu("Day", "Next")
        assert not user.window.close()
        user.click("Cancel")
        assert not user.window.close()
        choose(None)
        user.click("Save As…")
        assert not user.window.close()
        choose(tmp_path / "safe.json")
        user.click("Save As…")
    assert not user.window.isVisible()
    assert read(tmp_path / "safe.json").day == PARTY.day + 1
    assert backups.UNSAVED not in [backup.reason for backup in backups.listed(old)]


@pytest.mark.parametrize("answer", ["Open it as a copy", "Dismiss"])
def test_work_closed_unsaved_is_offered_at_each_start_until_answered(user, start, answer):
    path = path_of(user)
    with failing(path.parent, errno.EROFS):
        user.menu("Day", "Next")
        user.window.close()
        assert "kept as a backup" in user.labels()
        user.click("Close anyway")
    assert not user.window.isVisible()
    leave(start())
    user = start()
    assert saved(user) == PARTY
    user.click(answer)
    assert saved(user).day == PARTY.day + (answer != "Dismiss")
    leave(user)
    user = start()
    saved(user)
    assert not banners(user)
    assert read(path) == PARTY


def test_closing_says_so_when_not_even_a_backup_can_be_made(user, home):
    with failing(home, errno.ENOSPC):
        user.menu("Day", "Next")
        user.window.close()
        assert "closing loses them" in user.labels()


def test_failing_backups_are_told_once(user, home):
    with failing(home / "backups", errno.ENOSPC):
        user.window.controller.perform("Remove", party.remove, 1)
        saved(user)
        user.window.controller.perform("Remove", party.remove, 2)
        assert not saved(user).characters
        assert "Cannot make backups" in user.labels()
        user.click("Dismiss")
        user.press("Ctrl+Z")
        saved(user)
        assert not banners(user)


def test_a_data_folder_that_cannot_be_written_does_not_stop_play(start, choose, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WFRP_TRACKER_HOME", str(tmp_path / "file" / "home"))
    user = start()
    user.click("Try the demo")
    choose(tmp_path / "ours.json")
    user.click("Save As…")
    user.menu("Day", "Next")
    assert saved(user) == user.campaign
    assert list(banners(user)) == ["backups"]


@pytest.mark.parametrize("damage", [b'{"format": "wfrp-tr', None])
def test_a_damaged_or_missing_file_is_left_and_the_last_evening_is_offered(user, start, damage):
    user.menu("Day", "Next")
    played, path = user.campaign, leave(user)
    path.write_bytes(damage) if damage else path.unlink()
    user = start()
    assert ("cut short" if damage else "not there") in user.labels()
    assert "31 Jahrdrung 2522" in user.labels()
    user.click("Carry on from the backup")
    assert user.campaign == played
    assert path_of(user).name in banners(user)["copy"]
    leave(user)
    assert (path.read_bytes() if path.exists() else None) == damage


def test_a_newer_file_gets_advice_not_a_backup(user, start):
    path = leave(user)
    path.write_bytes(path.read_bytes().replace(b'"version": 3', b'"version": 4'))
    user = start()
    assert "Upgrade" in user.labels()
    assert "backup" not in user.labels()
    user.click("Close")
    user.find("New campaign")


def test_a_second_window_gets_a_copy_and_never_the_file(user, start):
    second = start()
    assert "open in another window" in second.labels()
    second.click("Open a copy")
    second.menu("Day", "Next")
    assert (saved(second).day, read(path_of(user))) == (PARTY.day + 1, PARTY)


THEIRS = act(PARTY, clock.advance, 30)


def test_playing_on_over_an_outside_change_keeps_both(user):
    path = path_of(user)
    path.write_bytes(codec.encode(THEIRS))
    user.menu("Day", "Next")
    saved(user)
    user.click("Open the other")
    assert (user.campaign, read(path).day) == (THEIRS, PARTY.day + 1)
    assert not banners(user)


def test_the_laptop_left_open_notices_the_others_evening_and_can_load_it(user):
    user.menu("Day", "Next")
    ours, path = saved(user), path_of(user)
    path.write_bytes(codec.encode(THEIRS))
    come_back(user)
    user.click("Load that version")
    assert (saved(user), user.campaign, banners(user)) == (THEIRS, THEIRS, {})
    assert ours in [backup.load() for backup in backups.listed(path)]
    assert list(path.parent.iterdir()) == [path]


def test_closing_an_idle_window_does_not_undo_the_other_laptops_work(user):
    path_of(user).write_bytes(codec.encode(THEIRS))
    assert read(leave(user)) == THEIRS


def test_a_file_moved_while_open_is_noticed(user, tmp_path):
    path_of(user).rename(tmp_path / "moved.json")
    come_back(user)
    assert "moved" in banners(user)["outside"]
    user.menu("Day", "Next")
    assert (saved(user), banners(user)) == (user.campaign, {})


@pytest.mark.parametrize("keep_notes", [True, False])
def test_restoring_shows_each_backup_keeps_later_notes_and_is_undoable(user, keep_notes):
    user.window.controller.perform("Advance", clock.advance, 3)
    user.window.controller.perform("Remove", party.remove, 1)
    user.window.controller.perform("Note", notes.write, "The ferryman lies")
    before = user.campaign
    user.menu("File", "Restore")
    shown = user.rows("Backups")
    assert [row[0] for row in shown] == [backup.when for backup in backups.listed(path_of(user))]
    assert [(row[1], row[2].partition(", ")[2], row[3]) for row in shown] == [
        ("before a removal", "33 Jahrdrung 2522", "Gerta and Durak"),
        ("on opening", "30 Jahrdrung 2522", "Gerta and Durak"),
    ]
    user.press("Down")
    if not keep_notes:
        user.click("Keep the notes I have written since")
    user.click("Restore")
    assert replace(saved(user), journal=PARTY.journal) == PARTY
    assert any(entry.text == "The ferryman lies" for entry in user.campaign.journal) == keep_notes
    assert backups.newest_good(path_of(user))[1] == before
    user.press("Ctrl+Z")
    assert user.campaign == before


def test_a_damaged_backup_is_marked_and_cannot_be_restored(user):
    saved(user)
    backups.keep(path_of(user), b"{", "play")
    user.menu("File", "Restore")
    assert user.rows("Backups")[0][2] == "damaged"
    user.press("Home")
    user.click("Restore")
    assert "cut short" in user.find("Problem").text()
    assert user.campaign == PARTY


def test_a_character_removed_on_an_earlier_evening_can_be_brought_back(user, start):
    user.menu("Party", "Remove")
    user.menu("Day", "Next")
    leave(user)
    user = start()
    user.menu("Party", "Bring Back", "Gerta")
    assert (user.campaign.character(1), user.campaign.day) == (PARTY.character(1), PARTY.day + 1)


def test_a_long_advance_shows_progress_and_cancelling_changes_nothing(user, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    seen, watcher = [], QTimer()

    def watch():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            seen.append(dialog.value())
            if dialog.value() > 100:
                dialog.findChild(QAbstractButton).click()

    watcher.timeout.connect(watch)
    user.menu("Day", "Advance")
    user.fill("Days", "400")
    watcher.start(0)
    user.click("Advance")
    watcher.stop()
    assert seen[0] < 100 < seen[-1] < 200
    assert (user.campaign, user.dialog) == (PARTY, None)


def test_an_unexpected_error_is_logged_and_shown_once_and_play_goes_on(user, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", user.window.report_error)
    with monkeypatch.context() as patch:
        patch.setattr(clock, "rest", lambda tx, **_: (clock.next_day(tx), 1 / 0))
        user.menu("Day", "Rest")
        assert str(home / "logs" / "errors.log") in user.labels()
        user.click("Dismiss")
        user.menu("Day", "Rest")
    assert (banners(user), user.dialog, user.campaign) == ({}, None, PARTY)
    assert (home / "logs" / "errors.log").read_text("utf-8").count("ZeroDivisionError") == 1
    user.menu("Day", "Rest")
    assert saved(user).day == PARTY.day + 1


def test_mutated_files_that_load_can_be_shown_on_every_page(user):
    for campaign in islice(mutants(SAMPLE.read_bytes(), 200, seed=2), 6):
        user.window.files.create(campaign, folders.file_for("Mutant"))
        settle()
        for title in TABS:
            user.tab(title)
            assert not user.window.grab().isNull()
        assert saved(user) == campaign


def test_opening_another_campaign_in_mid_word_keeps_the_word(demo):
    first = demo.window.files.document.path
    demo.tab("Character")
    demo.fill("Career", "Outl")
    demo.menu("File", "Open the Demo")
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert read(first).characters[0].career == "Outl"
    assert demo.campaign.characters[0].career == "Roadwarden"
