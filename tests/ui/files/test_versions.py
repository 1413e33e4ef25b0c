"""Copies, older versions and moved folders: the GM's latest work is never silently left behind."""

import errno
import os
import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

from tests.support.faults import failing
from tests.support.playing import act
from tests.support.user import settle
from tests.ui.files.test_files import PARTY, THEIRS, banners, come_back, leave, path_of, saved
from tracker.model import limits
from tracker.model.places import MapPicture
from tracker.rules.characters import party
from tracker.rules.map import map_picture
from tracker.rules.story import notes
from tracker.storage import backups, codec
from tracker.storage.campaign_file import CampaignFile, read
from tracker.ui.binding import dialog


@pytest.fixture
def user(start):
    return start(PARTY)


@pytest.mark.parametrize("played", [("copy", "original"), ("original", "copy"), ("original",), ()])
def test_the_next_start_resumes_what_was_last_played(user, start, played):
    second = start()
    second.click("Open a copy")
    users = {"original": user, "copy": second}
    assert user.window.files.document.title == "Test"
    assert second.window.files.document.title == "Test (Test (copy).json)"
    for name in played:
        users[name].menu("Day", "Next")
        users[name].window.save_now()
    paths = {name: leave(each) for name, each in users.items()}
    assert path_of(start()) == paths[played[-1] if played else "original"]


@pytest.mark.parametrize("keeps_time", [True, False])
@pytest.mark.parametrize("answer", ["Open it as a copy", "Dismiss"])
def test_a_backup_newer_than_the_file_is_offered_until_answered(user, start, answer, keeps_time):
    old = path_of(user).read_bytes()
    user.window.controller.perform("Rename", party.edit, 1, name="Gertrud")
    played, path = saved(user), leave(user)
    path.write_bytes(old)
    if keeps_time:
        os.utime(path, (10**9, 10**9))
    leave(start())
    user = start()
    assert saved(user) == PARTY
    assert "is newer than Test.json" in banners(user)["newer"]
    user.click(answer)
    assert saved(user) == (PARTY if answer == "Dismiss" else played)
    leave(user)
    user = start()
    saved(user)
    assert not banners(user)
    assert played in [backup.load() for backup in backups.listed(path)]


@pytest.mark.parametrize(
    "data", [codec.encode(THEIRS), codec.encode(PARTY).replace(b"\n", b"\r\n")], ids=["on", "same"]
)
def test_a_file_that_is_no_older_than_its_backups_opens_without_remark(user, start, data):
    path = leave(user)
    path.write_bytes(data)
    os.utime(path, (10**9, 10**9))
    user = start()
    saved(user)
    assert not banners(user)


def replaced_from_outside(user):
    user.menu("Day", "Next")
    ours, path = saved(user), path_of(user)
    path.write_bytes(codec.encode(THEIRS))
    come_back(user)
    return ours, path


def test_without_backups_loading_the_other_version_keeps_ours_beside_it(start, home):
    with failing(home / "backups", errno.ENOSPC):
        user = start(PARTY)
        ours, _ = replaced_from_outside(user)
        user.click("Load that version")
        assert user.campaign == THEIRS
        user.click("Open it")
        assert user.campaign == ours


def test_without_backups_closing_keeps_ours_beside_the_other_version(start, home):
    with failing(home / "backups", errno.ENOSPC):
        user = start(PARTY)
        ours, path = replaced_from_outside(user)
        leave(user)
    assert [read(each) for each in sorted(path.parent.iterdir())] == [ours, THEIRS]


def test_the_other_version_is_not_loaded_if_ours_can_be_kept_nowhere(user, home):
    ours, _ = replaced_from_outside(user)
    with failing(home, errno.ENOSPC):
        user.click("Load that version")
    assert "Use Save As" in user.labels()
    assert user.campaign == ours


@pytest.mark.parametrize("written", ["{old}/maps/reik.png", "C:\\Games\\Old\\maps\\reik.png"])
def test_a_picture_that_moved_with_the_campaigns_folder_is_found(start, tmp_path, written):
    old, new = tmp_path / "old", tmp_path / "new"
    (old / "maps").mkdir(parents=True)
    assert QImage(40, 20, QImage.Format_Mono).save(str(old / "maps" / "reik.png"))
    campaign = act(PARTY, map_picture.set_picture, MapPicture(written.format(old=old), 0, 0, 1.0))
    CampaignFile.create(old / "ours.json", campaign).close()
    shutil.move(old, new)
    user = start()
    user.window.files.open(new / "ours.json")
    settle()
    user.tab("Map")
    assert user.find("Map").picture.width == 40
    assert user.campaign == campaign


def test_no_picture_is_laid_over_a_hidden_one(start, tmp_path, monkeypatch):
    other = tmp_path / "other.png"
    assert QImage(40, 20, QImage.Format_Mono).save(str(other))
    monkeypatch.setattr(dialog, "choose_file", lambda *_: other)
    user = start(campaign := act(PARTY, map_picture.set_picture, MapPicture("secret.png", 0, 0, 1.0)))
    user.tab("Map")
    user.press("F9")
    user.menu("Picture", "Lay a picture")
    assert "secrets are hidden" in user.window.toast.text()
    assert user.campaign == campaign


@pytest.mark.parametrize("limit", ["FILE_BYTES", "STATE_BYTES"])
def test_work_past_the_size_limit_is_refused_so_that_everything_reopens(start, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, most := 20 * len(codec.encode(PARTY)))
    user = start(PARTY)

    def grow(tx):
        if limit == "FILE_BYTES":
            notes.write(tx, "x" * 20_000)
        else:
            party.add_blank(tx)
            party.edit(tx, tx.campaign.characters[-1].id, notes="x" * 20_000)

    accepted = [user.window.controller.perform("Grow", grow) for _ in range(most // 20_000 + 2)]
    assert accepted[0] and not accepted[-1]
    assert "too large" in user.window.toast.text()
    assert most - 21_000 < len(codec.encode(saved(user))) <= most
    kept = user.campaign
    assert backups.listed(leave(user))[0].load() == kept


def test_an_ordinary_action_does_not_encode_the_campaign(user, monkeypatch):
    saved(user)
    with monkeypatch.context() as patch:
        patch.setattr(codec, "encode", None)
        assert user.window.controller.perform("Note", notes.write, "Rats")


@pytest.mark.parametrize("stem", ["Sigmar s Road", "Sigmar's Road"])
def test_a_file_named_by_an_earlier_release_is_not_taken_for_a_copy(user, tmp_path, stem):
    user.window.files.create(replace(PARTY, name="Sigmar’s Road"), tmp_path / f"{stem}.json")
    assert "Sigmar’s Road" in user.window.windowTitle() and ".json" not in user.window.windowTitle()
