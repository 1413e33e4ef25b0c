"""The campaign as each of its latest days began, kept beside its backups so that the GM can go back to one.

A morning is stored as pieces named by their content. Mornings have the map and nearly all of the journal in common,
so each new one adds a few kilobytes however old the campaign is.
"""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import takewhile
from operator import attrgetter
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, plain
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journal import Chunk, Entry, Journal
from tracker.model.places import Gazetteer
from tracker.rules.history.going_back import Past
from tracker.storage import backups, codec, disk, folders

PieceName = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]
_INDEX = "index.json"
_DAMAGE = (OSError, zlib.error, msgspec.DecodeError)


class _Manifest(msgspec.Struct):
    """The piece that names a morning's other pieces. `state` has every other key of a campaign file."""

    state: dict[str, msgspec.Raw]
    gazetteer: PieceName
    journal: list[PieceName]


class _Index(msgspec.Struct):
    """Each morning's date corrections, day and manifest. `planned` has a second manifest for some, by their first."""

    seed: int
    mornings: list[tuple[limits.Id, limits.Day, PieceName]]
    planned: dict[PieceName, PieceName] = {}


def _moment(campaign: Campaign) -> tuple[int, int]:
    """Later in play is greater, even after the date has been corrected backwards."""
    return campaign.date_corrections, campaign.day


def _piece(folder: Path, name: str) -> bytes:
    return zlib.decompress((folder / name).read_bytes())


def _is_whole(path: Path) -> bool:
    """Pieces are not synced to the disk one by one, so a power cut can leave one empty, cut short or full of zeros."""
    try:
        return _name(_piece(path.parent, path.name)) == path.name
    except _DAMAGE:
        return False


def _manifest(folder: Path, name: str) -> _Manifest:
    return msgspec.json.decode(_piece(folder, name), type=_Manifest)


def _pieces_of(folder: Path, name: str) -> list[str]:
    manifest = _manifest(folder, name)
    return [manifest.gazetteer, *manifest.journal, name]


def _is_old(manifest: _Manifest) -> bool:
    return bytes(manifest.state.get("version", b"")) != b"%d" % codec.VERSION


def _shared_chunks(manifest: _Manifest, journal: Journal) -> tuple[Chunk, ...]:
    """The chunks with which both journals begin. None for an earlier format, whose journal is upgraded as a whole."""
    if _is_old(manifest):
        return ()
    pairs = zip(journal.chunks, manifest.journal, strict=False)
    return tuple(chunk for chunk, _ in takewhile(lambda pair: pair[0].derive(_chunk_name) == pair[1], pairs))


class _Record:
    """One state of the campaign, held in memory if it was played since the file was opened.

    `name` is its manifest's, once it is in `folder`.
    """

    def __init__(self, campaign: Campaign | None, folder: Path = Path(), name: str = "") -> None:
        self.campaign, self.folder, self.name = campaign, folder, name

    def load(self, now: Campaign | None = None) -> Campaign:
        """Given the present campaign, the part of the journal that is unchanged is taken from it."""
        return self._load(now, now.journal if now else Journal())

    def load_without_journal(self, now: Campaign) -> Campaign:
        return self._load(now, None)

    def _load(self, now: Campaign | None, present: Journal | None) -> Campaign:
        if self.campaign:
            return self.campaign
        try:
            manifest = _manifest(self.folder, self.name)
            shared = () if present is None else _shared_chunks(manifest, present)
            names = (manifest.gazetteer, *(() if present is None else manifest.journal[len(shared) :]))
            gazetteer, *chunks = (_piece(self.folder, name) for name in names)
        except _DAMAGE:
            raise UserError(tr("The record of that morning is missing or damaged. Try another, or a backup.")) from None
        rest = {"gazetteer": msgspec.Raw(gazetteer), "journal": msgspec.Raw(b"[%s]" % b",".join(chunks))}
        loaded = codec.decode_own(plain.ENCODER.encode(manifest.state | rest))
        if now and _is_old(manifest):
            from tracker.storage.migrations import reused_ids

            return reused_ids.with_distinct_ids(loaded, now)
        return replace(loaded, journal=Journal(shared + loaded.journal.chunks))


class Morning(NamedTuple):
    """The campaign as a day began, and as it was just before the clock moved that day if that was different."""

    moment: tuple[int, int]
    dawn: _Record
    planned: _Record | None = None

    @property
    def day(self) -> int:
        return self.moment[1]


Mornings = tuple[Morning, ...]


def up_to(mornings: Mornings, campaign: Campaign) -> Mornings:
    """Those that are not in the campaign's future. The same tuple if none is."""
    now = _moment(campaign)
    return (
        tuple(each for each in mornings if each.moment <= now) if mornings and mornings[-1].moment > now else mornings
    )


def _clock_has_moved(campaign: Campaign) -> bool:
    """An advance that stops at dusk to ask about Fate counts no hours, but ends every group's march."""
    return bool(campaign.hour) or all(group.today.stopped for group in campaign.groups)


def following(mornings: Mornings, before: Campaign, after: Campaign, passed: Sequence[Campaign]) -> Mornings:
    """The mornings, oldest first, once an action has led from one campaign to another through those `passed`."""
    kept, today = up_to(up_to(mornings, before), after), _moment(before)
    if not _clock_has_moved(before) and (passed or (_moment(after) == today and _clock_has_moved(after))):
        if kept and kept[-1].moment == today:
            dawn = kept[-1].dawn
            kept = (*kept[:-1], Morning(today, dawn, None if dawn.campaign == before else _Record(before)))
        else:
            # The first day of a new or upgraded campaign has no record of its dawn.
            passed = (before, *passed)
    if not passed:
        return kept
    return (*kept, *(Morning(_moment(campaign), _Record(campaign)) for campaign in passed))[-limits.MORNINGS :]


def past(mornings: Mornings, chosen: Morning, now: Campaign) -> Past:
    """What going back to one of the mornings needs. Raises a UserError if its record is damaged."""
    dawn, today = chosen.dawn.load(now), _moment(now)
    # Until the clock moves, today's plans are those that the campaign has now.
    settled = [each for each in mornings if each.moment != today or _clock_has_moved(now)]
    planned = now if chosen not in settled else chosen.planned.load(now) if chosen.planned else dawn
    later = sorted((each for each in settled if each.moment > chosen.moment), key=attrgetter("moment"))
    return Past(dawn, planned, [partial((each.planned or each.dawn).load_without_journal, now) for each in later])


def _name(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _chunk_name(entries: tuple[Entry, ...]) -> str:
    return _name(codec.journal_lines(entries))


def _gazetteer_name(gazetteer: Gazetteer) -> str:
    return _name(plain.ENCODER.encode(gazetteer))


def _index(folder: Path) -> _Index:
    try:
        return msgspec.json.decode((folder / _INDEX).read_bytes(), type=_Index)
    except _DAMAGE:
        return _Index(0, [])


def _listed(folder: Path, index: _Index) -> Mornings:
    planned = {name: _Record(None, folder, second) for name, second in index.planned.items()}
    return tuple(
        Morning((times, day), _Record(None, folder, name), planned.get(name)) for times, day, name in index.mornings
    )


class MorningStore:
    """Only the holder of the campaign's lock may write."""

    def __init__(self, campaign_path: Path) -> None:
        self._campaign_path = campaign_path
        self._folder = folders.backups_of(campaign_path) / "mornings"
        self._written: Mornings = ()
        self._present: set[str] | None = None

    def read(self, campaign: Campaign) -> Mornings:
        index = _index(self._folder)
        if index.seed != campaign.seed:
            return up_to(self._left_elsewhere(campaign), campaign)
        self._written = _listed(self._folder, index)
        return up_to(self._written, campaign)

    def _left_elsewhere(self, campaign: Campaign) -> Mornings:
        """Those that the campaign had under another path, before its file was moved. The next write copies them."""
        for earlier in backups.earlier_folders(self._campaign_path, campaign):
            folder = earlier / self._folder.name
            index = _index(folder)
            if index.seed == campaign.seed and index.mornings:
                return _listed(folder, index)
        return ()

    def forget(self) -> None:
        """For a new campaign in the place of an old one."""
        with suppress(OSError):
            (self._folder / _INDEX).unlink()

    def write(self, seed: int, mornings: Mornings) -> None:
        if mornings is self._written:
            return
        self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        index = _Index(seed, [])
        for morning in mornings:
            if name := self._kept(morning.dawn):
                index.mornings.append((*morning.moment, name))
                if morning.planned and (second := self._kept(morning.planned)):
                    index.planned[name] = second
        disk.write(self._folder / _INDEX, plain.ENCODER.encode(index))
        self._written = mornings

    def _sweep(self) -> set[str]:
        """Delete damaged pieces and those no morning needs, and return the rest. Done once, for Undo's sake."""
        needed = set[str]()
        index = _index(self._folder)
        for name in (*(name for *_, name in index.mornings), *index.planned.values()):
            with suppress(*_DAMAGE):
                needed.update(_pieces_of(self._folder, name))
        present = set()
        for path in self._folder.iterdir():
            if path.name == _INDEX or (path.name in needed and _is_whole(path)):
                present.add(path.name)
            else:
                path.unlink()
        return present

    def _put(self, name: str, make: Callable[[], bytes]) -> str:
        if self._present is None:
            self._present = self._sweep()
        if name not in self._present:
            (self._folder / name).write_bytes(zlib.compress(make(), 1))
            self._present.add(name)
        return name

    def _kept(self, record: _Record) -> str:
        """Returns its manifest's name, or nothing if it was in another file's folder and is damaged there."""
        if record.folder != self._folder and (name := self._store(record)):
            record.folder, record.name = self._folder, name
        return record.name if record.folder == self._folder else ""

    def _store(self, record: _Record) -> str:
        if not (campaign := record.campaign):
            with suppress(*_DAMAGE):
                for name in _pieces_of(record.folder, record.name):
                    self._put(name, partial(_piece, record.folder, name))
                return record.name
            return ""
        state = {
            key: msgspec.Raw(plain.ENCODER.encode(value))
            for key, value in codec.head(campaign).items()
            if key != "gazetteer"
        }
        gazetteer = self._put(_gazetteer_name(campaign.gazetteer), partial(plain.ENCODER.encode, campaign.gazetteer))
        chunks = (chunk for chunk in campaign.journal.chunks if chunk.entries)
        journal = [self._put(c.derive(_chunk_name), partial(codec.journal_lines, c.entries)) for c in chunks]
        manifest = plain.ENCODER.encode(_Manifest(state, gazetteer, journal))
        return self._put(_name(manifest), lambda: manifest)
