"""Dated copies of a campaign in the data folder, thinned as they age."""

import re
from collections.abc import Iterable, Sized
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from tracker.model import limits, real_time
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.storage import codec, disk, folders

LONG_ADVANCE = 7
DURING_PLAY = timedelta(minutes=10)
# File systems round a file's time, by as much as this.
_CLOCK_SLACK = timedelta(seconds=2)

Occasion = Literal["death", "advance", "removal", "undo", "restore"]
Reason = Literal[Occasion, "opening", "closing", "play", "unsaved", "unsaved-seen", "newer", "newer-seen", "other"]
UNSAVED: Reason = "unsaved"
NEWER: Reason = "newer"
# A backup with one of these reasons is offered whenever the campaign opens, and is not thinned, until it is settled.
OFFERED: dict[Reason, Reason] = {UNSAVED: "unsaved-seen", NEWER: "newer-seen"}

# A reason by what stands for it in a file's name: its code, or the phrase that the first release wrote.
_REASONS: dict[str, Reason] = {
    **{code: code for code in get_args(Reason)},
    "on opening": "opening",  # not shown
    "on closing": "closing",  # not shown
    "during play": "play",  # not shown
    "before a death": "death",  # not shown
    "before a long advance": "advance",  # not shown
    "before a removal": "removal",  # not shown
    "before an undo": "undo",  # not shown
    "before a restore": "restore",  # not shown
    "work that could not be saved": "unsaved",  # not shown
    "unsaved work": "unsaved-seen",  # not shown
}

_STAMP = "%Y%m%dT%H%M%S%f"
_NAME = re.compile(r"([0-9]{8}T[0-9]{12}) (.+)\.json")


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path

    @property
    def when(self) -> str:
        return real_time.shown(self.made.astimezone())

    def load(self, now: Campaign | None = None) -> Campaign:
        """Give the present campaign if the backup is to be restored into it."""
        data = disk.read(self.path, limits.FILE_BYTES)
        loaded = codec.decode(data)
        if now and codec.is_earlier(data):
            from tracker.storage.migrations import reused_ids

            return reused_ids.with_distinct_ids(loaded, now)
        return loaded

    def outline(self) -> codec.Outline:
        return codec.outline(disk.read(self.path, limits.FILE_BYTES))

    def holds(self, data: bytes) -> bool:
        return self.path.stat().st_size == len(data) and self.path.read_bytes() == data

    def relabel(self, reason: Reason) -> "Backup":
        renamed = self.path.rename(self.path.with_name(f"{self.made:{_STAMP}} {reason}.json"))
        return Backup(self.made, reason, renamed)

    def settle(self) -> None:
        """The GM has answered the offer of this backup, so it becomes one like any other."""
        if self.reason in OFFERED:
            with suppress(OSError):
                self.relabel(OFFERED[self.reason])


def _within(folder: Path) -> list[Backup]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if match := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made = datetime.fromisoformat(f"{match[1][:15]}.{match[1][15:]}Z")
                    found.append(Backup(made, _REASONS.get(match[2], "other"), path))
    return sorted(found, reverse=True)


def listed(campaign_path: Path) -> list[Backup]:
    """Newest first."""
    return _within(folders.backups_of(campaign_path))


def newest_good(campaign_path: Path) -> tuple[Backup, Campaign] | None:
    for backup in listed(campaign_path):
        with suppress(UserError):
            return backup, backup.load()
    return None


def newer_than(campaign_path: Path, data: bytes, campaign: Campaign, modified: datetime) -> Backup | None:
    """The latest backup, if the file has gone back to an earlier version, as a sync client can make it do."""
    if not (found := listed(campaign_path)):
        return None
    newest, *earlier = found
    if newest.reason in (*OFFERED, *OFFERED.values()) or newest.holds(data):
        return None
    written_before = modified < newest.made - _CLOCK_SLACK
    if newest.reason in get_args(Occasion) and not written_before:
        # The file is meant to have moved on from a backup that was made just before a change.
        return None
    try:
        kept = newest.load()
    except UserError:
        return None
    kept_progress, progress = ((len(each.journal), each.day) for each in (kept, campaign))
    if kept.seed != campaign.seed or kept == campaign or kept_progress < progress:
        return None
    # Sync clients do not all keep a file's time, so the contents count too.
    behind = kept_progress > progress or any(backup.holds(data) for backup in earlier)
    return newest if written_before or behind else None


def _made_folder(campaign_path: Path) -> Path:
    folder = folders.backups_of(campaign_path)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def keep(campaign_path: Path, data: bytes, reason: Reason, now: datetime | None = None) -> Path:
    """Add a backup, unless the newest is the same already. Only the holder of the campaign's lock may."""
    now, existing = now or datetime.now(UTC), listed(campaign_path)
    ordinary = [backup for backup in existing if backup.reason not in OFFERED]
    if reason != UNSAVED and ordinary and ordinary[0].holds(data):
        return ordinary[0].path
    # Windows' clock can stand still between two backups.
    while any(backup.made == now for backup in existing):
        now += timedelta(microseconds=1)
    path = _made_folder(campaign_path) / f"{now:{_STAMP}} {reason}.json"
    disk.write(path, data)
    for unwanted in (*(backup.path for backup in surplus(ordinary, now)), *path.parent.glob(".*.saving")):
        with suppress(OSError):
            unwanted.unlink()
    return path


def _mark(campaign: Campaign) -> str:
    """The name of an empty file that says which campaign a folder of backups belongs to."""
    return sha256(f"{campaign.seed} {campaign.name}".encode()).hexdigest()[:16] + ".campaign"


def earlier_folders(campaign_path: Path, campaign: Campaign) -> list[Path]:
    """The backup folders that the campaign had under other paths, before its file was moved. The latest first."""
    own, found = folders.backups_of(campaign_path), []
    for mark in own.parent.glob(f"*/{_mark(campaign)}"):
        with suppress(OSError):
            # A folder that took over another's backups has the same ones, but was marked later.
            found.append(([backup.made for backup in _within(mark.parent)], mark.stat().st_mtime, mark.parent))
    return [folder for *_, folder in sorted(found, reverse=True) if folder != own]


def claim(campaign_path: Path, campaign: Campaign) -> None:
    """Mark whose backups these are. A file with none takes over those that its campaign had under another path."""
    folder = _made_folder(campaign_path)
    if not _within(folder) and (earlier := earlier_folders(campaign_path, campaign)):
        # The old path keeps them too: it may be on a memory stick that is only unplugged.
        for backup in _within(earlier[0]):
            disk.duplicate(backup.path, folder / backup.path.name)
    (folder / _mark(campaign)).touch()


def surplus(backups: Iterable[Backup], now: datetime) -> list[Backup]:
    """All of two days are kept, then the last of each day for a month, each week for six, and each month."""
    seen, extra = set(), []
    for backup in sorted(backups, reverse=True):
        age, made = now - backup.made, backup.made.astimezone()
        if age < timedelta(days=2):
            continue
        period = f"{made:%Y%m%d}" if age.days < 31 else f"{made:%Gw%V}" if age.days < 183 else f"{made:%Y%m}"
        if period in seen:
            extra.append(backup)
        seen.add(period)
    return extra


def occasion(before: Campaign, after: Campaign) -> Occasion | None:
    """Why the campaign should be backed up before this change is saved, if it should."""
    if not {c.id for c in after.characters if not c.alive} <= {c.id for c in before.characters if not c.alive}:
        return "death"
    if abs(after.day - before.day) >= LONG_ADVANCE:
        return "advance"
    if any(new < old for old, new in zip(_sizes(before), _sizes(after), strict=True)):
        return "removal"
    return None


def _sizes(campaign: Campaign) -> Iterable[int]:
    rules, gazetteer = campaign.rules, campaign.gazetteer
    parts: tuple[Sized, ...] = (
        campaign.cast,
        campaign.prepared,
        gazetteer.places,
        gazetteer.links,
        campaign.journal,
    )
    return map(len, (*parts, rules.diseases, rules.mutations, rules.encounters, rules.transports, rules.weather))
