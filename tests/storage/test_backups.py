import errno
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.faults import failing
from tests.support.playing import act, campaign_of
from tracker.rules import clock, house_rules
from tracker.rules.characters import party
from tracker.rules.health import death
from tracker.rules.map import gazetteer
from tracker.rules.story import notes
from tracker.storage import backups, codec, folders
from tracker.storage.campaign_file import CampaignFile, read

NOW = datetime(2030, 6, 15, 12, tzinfo=UTC)


def reasons(path):
    return [backup.reason for backup in backups.listed(path)]


@pytest.mark.parametrize(
    ("action", "arguments", "reason"),
    [
        (clock.advance, [6], None),
        (clock.advance, [7], "advance"),
        (death.dies, [1], "death"),
        (party.remove, [1], "removal"),
        (gazetteer.remove_place, [1], "removal"),
        (house_rules.remove_disease, [1], "removal"),
        (notes.write, ["Rats"], None),
    ],
)
def test_occasions(campaign, action, arguments, reason):
    assert backups.occasion(campaign, act(campaign, action, *arguments)) == reason


def test_the_opening_backup_is_the_files_own_bytes_and_is_not_repeated(file):
    file.close()
    file.path.write_bytes(edited := file.path.read_bytes().replace(b"\n", b"\r\n"))
    for _ in range(2):
        with CampaignFile.open(file.path)[0] as opened:
            opened.back_up_as_opened()
    assert [backup.path.read_bytes() for backup in backups.listed(file.path)] == [edited]


def test_thinning_keeps_all_recent_then_daily_weekly_and_monthly():
    every = [backups.Backup(NOW - timedelta(hours=6 * step), "", Path()) for step in range(4 * 730)]
    kept = set(every) - set(backups.surplus(every, NOW))

    def between(first, last):
        return sum(first <= (NOW - backup.made).days < last for backup in kept)

    assert between(0, 2) == 8
    assert (between(3, 30), between(42, 182), between(365, 730)) == (27, 20, 12)
    assert backups.surplus(kept, NOW) == []


def test_thinning_deletes_old_backups_but_not_unsaved_work_or_a_strangers_file(file):
    for minute, reason in enumerate((backups.UNSAVED, "death", "undo")):
        kept = backups.keep(file.path, reason.encode(), reason, NOW + timedelta(minutes=minute))
    kept.with_name("mine.json").touch()
    backups.keep(file.path, b"new", "play", NOW + timedelta(days=400))
    assert reasons(file.path) == ["play", "undo", backups.UNSAVED]
    assert kept.with_name("mine.json").exists()


def test_backups_made_in_one_tick_of_the_clock_are_all_kept_in_order(file):
    for data in (b"1", b"2", b"3"):
        backups.keep(file.path, data, "removal", NOW)
    assert [backup.path.read_bytes() for backup in backups.listed(file.path)] == [b"3", b"2", b"1"]


def test_the_newest_good_backup_passes_over_a_damaged_one(file, campaign):
    file.back_up(campaign, "closing")
    backups.keep(file.path, codec.encode(campaign)[:-9], "play")
    backup, found = backups.newest_good(file.path)
    assert (backup.reason, found) == ("closing", campaign)


@pytest.mark.parametrize("can_link", [True, False])
def test_backups_follow_a_moved_file_and_no_other(file, campaign, tmp_path, monkeypatch, can_link):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Not supported")

    if not can_link:
        monkeypatch.setattr(os, "link", refuse)
    file.back_up(act(campaign, clock.next_day), "closing")
    with CampaignFile.open(file.path.rename(tmp_path / "moved.json"))[0] as moved:
        moved.back_up_as_opened()
    with CampaignFile.create(tmp_path / "other.json", campaign_of(seed=2)) as other:
        other.back_up_as_opened()
    assert reasons(moved.path) == ["opening", "closing"]
    assert reasons(file.path) == ["closing"]
    assert reasons(other.path) == ["opening"]


def test_a_new_campaign_is_not_given_a_deleted_ones_path_and_backups(file):
    file.back_up_as_opened()
    file.path.unlink()
    assert folders.file_for("ours", file.path.parent).name == "ours 2.json"


def test_a_failed_backup_is_named_and_does_not_stop_the_save(file, campaign, home):
    later = act(campaign, clock.next_day)
    with failing(home, errno.ENOSPC):
        file.back_up(campaign, "death")
        file.save(later)
    assert "The disk is full." in file.backup_problem
    assert read(file.path) == later
    file.back_up(later, "play")
    assert not file.backup_problem


def test_unsaved_work_that_reached_the_file_after_all_is_never_offered(file, campaign):
    backups.keep(file.path, codec.encode(campaign), backups.UNSAVED)
    file.back_up_as_opened()
    file.save(act(campaign, clock.next_day))
    file.back_up_as_opened()
    assert not file.offered


def test_unsaved_work_is_one_backup_which_a_good_save_takes_away(file, campaign):
    for _ in range(3):
        campaign = act(campaign, clock.next_day)
        file.rescue(campaign)
    assert [backup.load() for backup in backups.listed(file.path)] == [campaign]
    file.save(campaign)
    assert reasons(file.path) == []


def test_backups_named_by_the_first_release_still_list_load_and_settle(file, campaign):
    later = act(campaign, clock.next_day)
    folder = folders.backups_of(file.path)
    folder.mkdir()
    for second, phrase in enumerate(("on opening", "before a long advance", "by hand", "work that could not be saved")):
        (folder / f"20260101T12000{second}000000 {phrase}.json").write_bytes(codec.encode(later))
    assert reasons(file.path) == ["unsaved", "other", "advance", "opening"]
    file.back_up_as_opened()
    assert file.offered["unsaved"].load() == later
    file.offered["unsaved"].settle()
    assert "unsaved-seen" in reasons(file.path)
