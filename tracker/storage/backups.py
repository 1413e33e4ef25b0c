"""Dated copies of a campaign in the data folder, thinned as they age."""

import re
from collections.abc import Iterable, Sized
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import msgspec

from tracker.model import limits
from tracker.model.base import Mistake
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.storage import codec, disk, folders

LONG_ADVANCE = 7
DURING_PLAY = timedelta(minutes=10)
UNSAVED = "work that could not be saved"

_STAMP = "%Y%m%dT%H%M%S%f"
_NAME = re.compile(r"([0-9]{8}T[0-9]{12}) (.+)\.json")


class Backup(NamedTuple):
    made: datetime
    reason: str
    path: Path

    @property
    def when(self) -> str:
        return f"{self.made.astimezone():%a %d %b %Y, %H:%M}"

    def load(self) -> Campaign:
        return codec.decode(disk.read(self.path, limits.FILE_BYTES))

    def glance(self) -> "Glance":
        return codec.parse(disk.read(self.path, limits.FILE_BYTES), Glance)


class Glance(msgspec.Struct):
    """Enough of a backup to recognise it, read without building its journal."""

    day: limits.Day
    characters: tuple[Character, ...] = ()


def _folder(campaign_path: Path) -> Path:
    return folders.folder("backups") / folders.key(campaign_path)


def listed(campaign_path: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in _folder(campaign_path).glob("*.json"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.fromisoformat(f"{match[1][:15]}.{match[1][15:]}Z"), match[2], path))
    return sorted(found, reverse=True)


def newest_good(campaign_path: Path) -> tuple[Backup, Campaign] | None:
    for backup in listed(campaign_path):
        with suppress(Mistake):
            return backup, backup.load()
    return None


def keep(campaign_path: Path, data: bytes, reason: str, now: datetime | None = None) -> None:
    """Add a backup, unless the newest is the same already."""
    now, existing = now or datetime.now(UTC), listed(campaign_path)
    newest = existing[0] if existing else None
    if newest and newest.path.stat().st_size == len(data) and newest.path.read_bytes() == data:
        if newest.reason == UNSAVED and reason != UNSAVED:
            newest.path.rename(newest.path.with_name(f"{newest.made:{_STAMP}} {reason}.json"))
        return
    folder = _folder(campaign_path)
    folder.mkdir(mode=0o700, exist_ok=True)
    disk.write(folder / f"{now:{_STAMP}} {reason}.json", data)
    for backup in surplus(existing, now):
        backup.path.unlink(missing_ok=True)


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


def occasion(before: Campaign, after: Campaign) -> str:
    """Why the campaign should be backed up before this change is saved, if it should."""
    if not {c.id for c in after.characters if not c.alive} <= {c.id for c in before.characters if not c.alive}:
        return "before a death"
    if abs(after.day - before.day) >= LONG_ADVANCE:
        return "before a long advance"
    if any(new < old for old, new in zip(_sizes(before), _sizes(after), strict=True)):
        return "before a removal"
    return ""


def _sizes(campaign: Campaign) -> Iterable[int]:
    rules, gazetteer = campaign.rules, campaign.gazetteer
    parts: tuple[Sized, ...] = (
        campaign.characters,
        campaign.events,
        gazetteer.places,
        gazetteer.links,
        campaign.journal,
    )
    return map(len, (*parts, rules.diseases, rules.mutations, rules.transports, rules.weather))
