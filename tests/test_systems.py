"""What differs between systems. Those that are not at hand are imitated."""

import errno
import os
import shutil
import stat
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from unicodedata import normalize

import pytest

from tests.support.locations import ROOT
from tracker import starter
from tracker.cli import main
from tracker.model.base import UserError
from tracker.storage import backups, campaign_file, codec, disk, folders
from tracker.storage.campaign_file import CampaignFile
from tracker.storage.migrations import old_folders
from tracker.ui.binding.preferences import Preferences, _open

PARTY = ["--party", str(ROOT / "resources" / "data" / "party.csv")]
COMMAND = [sys.executable, "-c", "import sys; from tracker.cli import main; sys.exit(main())"]


def imitate(monkeypatch, platform, *modules):
    for module in modules:
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


def released_backup(backups_folder, path, campaign):
    """A backup as the first release made it on Windows and macOS."""
    folder = backups_folder / sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "20260101T120000000000 on closing.json").write_bytes(codec.encode(campaign))


def backed_up(path):
    return [backup.load().name for backup in backups.listed(path)]


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_strasse_spelled_two_ways_is_two_campaigns(monkeypatch, tmp_path, platform):
    imitate(monkeypatch, platform, folders)
    one, other = starter.new("Strasse"), starter.new("Straße")
    with CampaignFile.create(folders.file_for(one.name, tmp_path), one) as first:
        first.back_up(one, "play")
        with CampaignFile.create(folders.file_for(other.name, tmp_path), other) as second:
            second.back_up(other, "play")
    assert (backed_up(tmp_path / "Strasse.json"), backed_up(tmp_path / "Straße.json")) == (["Strasse"], ["Straße"])


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_backups_under_the_released_key_are_found(monkeypatch, tmp_path, platform):
    imitate(monkeypatch, platform, folders)
    released_backup(folders.folder("backups"), tmp_path / "Straße.json", starter.new("Old"))
    assert backed_up(tmp_path / "Straße.json") == backed_up(tmp_path / "straße.JSON") == ["Old"]
    backups.keep(tmp_path / "Straße.json", codec.encode(starter.new("New")), "play")
    assert backed_up(tmp_path / "Strasse.json") == ["Old"]


def test_a_files_name_keeps_an_apostrophe_of_either_kind():
    assert folders.stem_for("La route d’Altdorf") == folders.stem_for("La route d'Altdorf") == "La route d'Altdorf"


def test_macos_takes_both_encodings_of_an_accent_for_one_file(monkeypatch, tmp_path):
    imitate(monkeypatch, "darwin", folders)
    whole, split = (tmp_path / normalize(form, "Wróg.json") for form in ("NFC", "NFD"))
    with CampaignFile(whole), pytest.raises(UserError, match="open in another window"):
        CampaignFile(split)
    assert folders.stem_for(split.stem) == whole.stem
    preferences = Preferences()
    preferences.opened(whole)
    preferences.opened(split)
    assert preferences.recent == [split]
    leftover = tmp_path / f".{split.name}.01234567.saving"
    leftover.touch()
    disk.sweep(whole)
    assert not leftover.exists()


@pytest.mark.parametrize("refused", [False, True])
def test_macos_flushes_the_drives_own_cache_where_it_can(monkeypatch, tmp_path, refused):
    asked = []

    def fcntl(descriptor, command):
        asked.append(command)
        if refused:
            raise OSError(errno.ENOTSUP, "Not supported")

    imitate(monkeypatch, "darwin", disk)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: asked.append("plain"))
    disk.write(tmp_path / "file", b"kept", before_replace=lambda: asked.append("replace"))
    assert asked[: asked.index("replace")] == (["full", "plain"] if refused else ["full"])
    assert (tmp_path / "file").read_bytes() == b"kept"


@pytest.mark.parametrize("name", ["Con", "aux", "NUL.", "Com1", "lpt²"])
def test_a_campaign_may_have_the_name_of_a_windows_device(name):
    path = folders.file_for(name)
    CampaignFile.create(path, starter.new(name)).close()
    assert path.name == f"{name.rstrip('.')} campaign.json" and campaign_file.read(path).name == name


def test_windows_refuses_a_file_with_the_name_of_a_device(monkeypatch, tmp_path, capsys):
    imitate(monkeypatch, "win32", disk)
    assert main(["new", str(tmp_path / "Con.json"), *PARTY]) == 1
    assert "reserved for a device" in capsys.readouterr().err


def test_redirected_output_keeps_every_letter(tmp_path):
    done = subprocess.run([*COMMAND, "new", tmp_path / "Michał.json", *PARTY], capture_output=True)
    assert "Michał" in done.stdout.decode()
    again = subprocess.run([*COMMAND, "new", tmp_path / "Michał.json", *PARTY], capture_output=True)
    assert "Michał.json exists already" in again.stderr.decode()


def test_output_that_cannot_be_written_is_not_taken_for_a_refusal(tmp_path, monkeypatch, capsys):
    def full(text):
        raise OSError(errno.ENOSPC, "No space")

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=full, fileno=out.fileno))
        assert main(["new", str(tmp_path / "road.json"), *PARTY]) == 3
    assert "The command is done, but its output is lost. The disk is full." in capsys.readouterr().err
    assert campaign_file.read(tmp_path / "road.json").name == "road"


def test_the_launcher_rebuilds_an_environment_whose_python_has_gone(tmp_path):
    project = tmp_path / "Michał"
    (project / "packaging").mkdir(parents=True)
    shutil.copy(ROOT / "packaging" / "run.py", project / "packaging")
    shutil.copy(ROOT / "pyproject.toml", project)
    (project / ".venv").mkdir()
    stamp = project / ".venv" / "installed-app"
    stamp.write_text(sha256((project / "pyproject.toml").read_bytes() + bytes(project.resolve())).hexdigest())
    no_libraries = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, project / "packaging" / "run.py"], capture_output=True, env=os.environ | no_libraries
    )
    assert b"needs a network connection" in done.stderr and not stamp.exists()
    python = project / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    assert subprocess.call([python, "-c", "import pip"]) == 0


class TestTheReleasedFoldersOnWindows:
    @pytest.fixture(autouse=True)
    def windows(self, monkeypatch, tmp_path):
        imitate(monkeypatch, "win32", folders, old_folders)
        monkeypatch.delenv("WFRP_TRACKER_HOME")
        monkeypatch.setattr(Path, "home", lambda: tmp_path)
        monkeypatch.setattr(old_folders, "user_data_path", lambda: tmp_path / "Local")
        self.plain = tmp_path / "Local/wfrp-tracker"
        package = tmp_path / "Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
        self.store = package / "LocalCache/Local/wfrp-tracker"
        self.new = tmp_path / "WFRP Tracker/campaigns"

    def played(self, root, name, when=1):
        """The first release's files. It knew a campaign by the plain path, wherever Windows put it."""
        path, campaign = root / "campaigns/Road.json", starter.new(name)
        path.parent.mkdir(parents=True)
        path.write_bytes(codec.encode(campaign))
        released_backup(root / "backups", path, campaign)
        settings = _open(root / "window.ini")
        settings.setValue("recent/0", str(self.plain / "campaigns/Road.json"))
        settings.setValue("hiding", True)
        settings.sync()
        os.utime(root / "window.ini", (1e9 + when, 1e9 + when))
        return path

    @pytest.mark.parametrize("root", ["plain", "store"])
    def test_campaigns_backups_and_settings_move(self, root, tmp_path):
        old = self.played(getattr(self, root), "Ours")
        released_backup(getattr(self, root) / "backups", tmp_path / "Elsewhere.json", starter.new("Elsewhere"))
        assert main(["advance", str(old)]) == 0
        assert not list((tmp_path / "Local").rglob("*.json"))
        assert Preferences().recent == [self.new / "Road.json"] and Preferences().hiding
        assert campaign_file.read(self.new / "Road.json").day == starter.new("Ours").day + 1
        assert backups.listed(self.new / "Road.json")[-1].made.year == 2026
        assert backed_up(tmp_path / "Elsewhere.json") == ["Elsewhere"]

    def test_of_two_with_one_name_the_last_played_keeps_it(self):
        self.played(self.plain, "Earlier", when=1)
        self.played(self.store, "Later", when=100)
        for _ in range(2):
            old_folders.move_out()
        found = {path.name: (campaign_file.read(path).name, backed_up(path)) for path in self.new.iterdir()}
        assert found == {"Road.json": ("Later", ["Later"]), "Road 2.json": ("Earlier", ["Earlier"])}

    def test_a_lost_campaign_still_leads_to_its_backups(self):
        self.played(self.store, "Lost").unlink()
        old_folders.move_out()
        assert backed_up(Preferences().recent[0]) == ["Lost"]

    def test_a_campaign_in_use_moves_later(self):
        old = self.played(self.store, "Ours")
        with CampaignFile(old):
            old_folders.move_out()
            assert Preferences().recent == [old] and backed_up(old) == ["Ours"]
        old_folders.move_out()
        assert Preferences().recent == [self.new / "Road.json"] and backed_up(self.new / "Road.json") == ["Ours"]

    def test_a_campaign_that_cannot_be_removed_is_not_doubled(self, monkeypatch):
        old, unlink = self.played(self.plain, "Ours"), Path.unlink

        def held(path, **options):
            if path == old:
                raise PermissionError
            unlink(path, **options)

        monkeypatch.setattr(Path, "unlink", held)
        old_folders.move_out()
        assert not list(self.new.iterdir()) and Preferences().recent == [old] and backed_up(old) == ["Ours"]

    @pytest.fixture
    def undeletable(self, monkeypatch):
        """Windows deletes no file that is read-only, nor by any of its names one that is in this list."""
        held, unlink = [], Path.unlink

        def delete(path, **options):
            if not path.stat().st_mode & stat.S_IWRITE or any(map(path.samefile, held)):
                raise PermissionError
            unlink(path, **options)

        monkeypatch.setattr(Path, "unlink", delete)
        return held

    def test_read_only_files_move_once_and_stay_as_they_were(self, undeletable):
        old = self.played(self.plain, "Ours")
        os.utime(old, (1e9, 1e9))
        for file in self.plain.rglob("*.json"):
            file.chmod(stat.S_IREAD)
        for _ in range(3):
            old_folders.move_out()
        (moved,) = self.new.iterdir()
        assert not list(self.plain.rglob("*.json")) and backed_up(moved) == ["Ours"]
        assert (moved.stat().st_mode & stat.S_IWRITE, moved.stat().st_mtime) == (0, 1e9)

    @pytest.mark.parametrize("mode", [stat.S_IREAD, stat.S_IREAD | stat.S_IWRITE])
    def test_a_campaign_that_another_program_holds_is_left_as_it_was(self, undeletable, mode):
        old = self.played(self.plain, "Ours")
        old.chmod(mode)
        before = old.stat().st_mode
        undeletable.append(old)
        for _ in range(3):
            old_folders.move_out()
        assert not list(self.new.iterdir()) and old.stat().st_mode == before
