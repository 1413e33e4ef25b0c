import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.faults import failing
from tests.support.locations import ROOT
from tests.support.playing import act
from tracker import cli
from tracker.model import limits
from tracker.model.base import UserError
from tracker.rules import clock
from tracker.rules.story import notes
from tracker.storage import codec, disk, folders
from tracker.storage.campaign_file import CampaignFile, InUse, NotSaved, read


@pytest.fixture(autouse=True)
def plain_sync(monkeypatch):
    """On macOS, the full sync is refused, so that these tests can watch and break fsync."""
    if sys.platform == "darwin":
        monkeypatch.setattr("fcntl.F_FULLFSYNC", -1)


@pytest.fixture
def later(campaign):
    return act(campaign, clock.next_day)


def beside(file):
    return sorted(path.name for path in file.path.parent.iterdir())


def break_step(patch, step, error):
    def fail(*_, **__):
        raise error

    def open_badly(path, mode="r", *rest, **options):
        if mode != "xb":
            return really_open(path, mode, *rest, **options)
        if step == "create":
            raise error
        opened = really_open(path, mode)
        opened.raw.write(b'{"format": "wfrp')
        if step == "close":
            close = opened.close
            opened.close = lambda: (close(), fail())
        else:
            setattr(opened, step, fail)
        return opened

    really_open = Path.open
    if step == "fsync":
        patch.setattr(os, step, fail)
    elif step in ("read_bytes", "replace"):
        patch.setattr(Path, step, fail)
    else:
        patch.setattr(Path, "open", open_badly)


@pytest.mark.parametrize("step", ["create", "write", "flush", "fsync", "close", "read_bytes", "replace"])
@pytest.mark.parametrize(
    ("error", "raised"), [(OSError(errno.EIO, "Broken"), NotSaved), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failure_at_any_step_leaves_the_old_file_and_nothing_else(file, campaign, later, step, error, raised):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(raised):
        break_step(patch, step, error)
        file.save(later)
    assert read(file.path) == campaign
    assert beside(file) == ["ours.json"]
    assert file.save(later) is None
    assert read(file.path) == later


@pytest.mark.parametrize(("owner", "step"), [(Path, "chmod"), (os, "chown"), (os, "open")])
def test_a_disk_without_permissions_or_folder_sync_is_still_saved_to(file, later, owner, step):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Not supported")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, step, unsupported, raising=False)
        file.save(later)
    assert read(file.path) == later


def test_the_new_bytes_reach_the_disk_before_the_old_file_goes(file, campaign, later, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda number: synced.append((os.fstat(number).st_size, read(file.path))))
    file.save(later)
    assert synced[0] == (len(codec.encode(later)), campaign)


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.ENOSPC, "The disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "another program is holding it")],
)
def test_a_lasting_fault_is_tried_three_times_and_named(file, later, number, words):
    with failing(file.path.parent, number) as tries, pytest.raises(NotSaved, match=rf"ours\.json\. .*{words}"):
        file.save(later)
    assert len(tries) == 3


def test_a_file_held_for_a_moment_is_saved(file, later):
    with failing(file.path.parent, errno.EACCES, times=2):
        file.save(later)
    assert read(file.path) == later


def test_a_read_only_file_is_not_replaced(file, campaign, later):
    file.path.chmod(0o444)
    with pytest.raises(NotSaved, match="read-only"):
        file.save(later)
    assert read(file.path) == campaign


def test_a_vanished_folder_is_not_made_again_and_saving_resumes_when_it_returns(file, later):
    shutil.rmtree(file.path.parent)
    with pytest.raises(NotSaved, match="folder is not there"):
        file.save(later)
    file.path.parent.mkdir()
    file.save(later)
    assert read(file.path) == later


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes, and a link needs a privilege")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_links_and_permissions_are_kept(file, later, tmp_path, mode):
    file.close()
    file.path.chmod(mode)
    link = tmp_path / "link.json"
    link.symlink_to("games/ours.json")
    with CampaignFile.open(link)[0] as linked:
        linked.save(later)
        with pytest.raises(InUse):
            CampaignFile.open(file.path)
    assert link.is_symlink()
    assert read(file.path) == later
    assert stat.S_IMODE(file.path.stat().st_mode) == mode


def test_a_new_campaign_never_replaces_a_file(file, campaign, later):
    file.close()
    with pytest.raises(UserError, match="exists already"):
        CampaignFile.create(file.path, later)
    assert read(file.path) == campaign


@pytest.mark.parametrize("limit", ["FILE_BYTES", "STATE_BYTES"])
def test_what_would_not_open_again_is_not_saved(file, campaign, later, limit):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(NotSaved, match="larger than the limit"):
        patch.setattr(limits, limit, 1000)
        file.save(later)
    assert read(file.path) == campaign


def test_a_lock_holds_across_processes_and_clears_when_its_holder_is_killed(file, campaign, capsys):
    file.close()
    holder = (
        "import pathlib, sys; from tracker.storage.campaign_file import CampaignFile;"
        "held = CampaignFile.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, file.path], cwd=ROOT, **pipes) as child:
        child.stdout.readline()
        assert cli.main(["advance", str(file.path)]) == 1
        assert "open in another window or command" in capsys.readouterr().err
        assert read(file.path) == campaign
        child.kill()
    assert cli.main(["advance", str(file.path)]) == 0


def lock_as_version_2_did(file):
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file.fileno(), fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_the_lock_is_the_one_that_earlier_releases_take_and_its_file_stays(file):
    path = folders.folder("locks") / f"{folders.key(file.path)}.lock"
    with path.open("ab") as theirs:
        with pytest.raises(OSError):
            lock_as_version_2_did(theirs)
        file.close()
        lock_as_version_2_did(theirs)
        with pytest.raises(InUse):
            CampaignFile.open(file.path)
    assert path.exists()
    CampaignFile.open(file.path)[0].close()


def test_a_change_is_refused_from_the_very_byte_at_which_it_could_not_be_saved(campaign, monkeypatch):
    def write_many(tx):
        for number in range(600):
            notes.write(tx, f"Note {number}")

    grown = act(campaign, write_many)
    monkeypatch.setattr(limits, "FILE_BYTES", len(codec.encode(grown)))
    codec.check_growth(campaign, grown)
    monkeypatch.setattr(limits, "FILE_BYTES", limits.FILE_BYTES - 1)
    with pytest.raises(UserError, match="too large"):
        codec.check_growth(campaign, grown)
    monkeypatch.setattr(limits, "FILE_BYTES", 1)
    codec.check_growth(grown, campaign)


def test_without_a_lock_folder_two_writers_still_lose_nothing(file, campaign, later, tmp_path, monkeypatch):
    monkeypatch.setenv("WFRP_TRACKER_HOME", str(file.path / "under a file"))
    noted = act(campaign, notes.write, "Theirs")
    with CampaignFile.open(file.path)[0] as first, CampaignFile.open(file.path)[0] as second:
        first.save(noted)
        assert read(second.save(later)) == noted
    assert read(file.path) == later


@pytest.mark.parametrize("theirs", [b"", b"half a sync", codec.FORMAT.encode()])
def test_an_outside_change_is_kept_beside_ours(file, later, theirs):
    file.path.write_bytes(theirs)
    assert file.check_external_change() == "changed"
    first = file.save(later)
    file.path.write_bytes(theirs + b"again")
    second = file.save(later)
    assert (first.read_bytes(), second.read_bytes(), read(file.path)) == (theirs, theirs + b"again", later)
    assert "changed elsewhere" in first.name


def test_a_change_that_arrives_in_the_middle_of_a_save_is_kept(file, later, monkeypatch):
    arrivals = [b"from the other laptop"]
    monkeypatch.setattr(os, "fsync", lambda _: arrivals and file.path.write_bytes(arrivals.pop()))
    assert file.save(later).read_bytes() == b"from the other laptop"


def test_a_version_set_aside_by_a_save_that_failed_is_reported_by_the_next(file, later):
    def refuse(source, target):
        if target.name == "ours.json":
            raise PermissionError(errno.EACCES, "Held")
        return replace(source, target)

    replace = Path.replace
    file.path.write_bytes(b"theirs")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(NotSaved):
        patch.setattr(Path, "replace", refuse)
        file.save(later)
    assert file.save(later).read_bytes() == b"theirs"
    assert len(beside(file)) == 2


def test_a_file_that_was_only_touched_is_no_conflict(file, later):
    disk.write(file.path, file.path.read_bytes())
    assert file.save(later) is None


def test_opening_sweeps_up_after_its_own_killed_saves_only(file):
    for name in (".ours.json.0123abcd.saving", ".other.json.0123abcd.saving"):
        file.path.with_name(name).touch()
    file.back_up_as_opened()
    assert beside(file) == [".other.json.0123abcd.saving", "ours.json"]


def test_killing_a_saving_process_loses_nothing():
    done = subprocess.run([sys.executable, "-m", "tools.kill_saves", "20"], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.startswith("20 kills"), done.stderr
