"""A campaign to and from the bytes of its file."""

import codecs
import re
from typing import Any, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from tracker.language import tr, tr_context
from tracker.model import checks, limits, plain
from tracker.model.base import LocatedError, UserError
from tracker.model.campaign import Campaign, State
from tracker.model.journal import Entry, Journal
from tracker.model.places import interned

FORMAT = "wfrp-tracker campaign"  # not shown
VERSION = 3

_EARLIER = (1, 2)
_OUR_HEADER = re.compile(rb'\{\s*"format": "wfrp-tracker campaign",\s*"version": ([0-9]{1,9}),')
_BETWEEN_ENTRIES = b",\n    "
_NOT_A_CAMPAIGN = tr("It is not a WFRP Tracker campaign: its “format” does not say so.")
_NOT_A_PACK = tr("It is not a WFRP Tracker rules pack: its “format” does not say so.")
_JOURNAL = b',\n  "journal": [\n    '
_END = b"\n  ]\n}\n"

Decoded = TypeVar("Decoded")


class Header(msgspec.Struct):
    format: str | None = None
    version: int | float | str | None = None


class _Bulk(msgspec.Struct):
    journal: msgspec.Raw = msgspec.Raw()


class _Someone(msgspec.Struct):
    name: str
    alive: bool = True


class Outline(msgspec.Struct):
    day: limits.Day
    characters: tuple[_Someone, ...] = ()


class CampaignFormat(State, frozen=True, kw_only=True):
    """A WFRP Tracker campaign file."""

    format: Literal["wfrp-tracker campaign"]
    version: Literal[3]
    journal: list[Entry] = []  # noqa: RUF012 - msgspec copies an empty default


def journal_lines(entries: tuple[Entry, ...]) -> bytes:
    return _BETWEEN_ENTRIES.join(map(plain.ENCODER.encode, entries))


def head(campaign: Campaign) -> dict[str, object]:
    """The file's keys and values, all but the journal."""
    return {"format": FORMAT, "version": VERSION, **{name: getattr(campaign, name) for name in State.__struct_fields__}}


def _before_journal(campaign: Campaign) -> bytes:
    compact = plain.ENCODER.encode(head(campaign))
    return msgspec.json.format(compact, indent=2).removesuffix(b"\n}") + _JOURNAL


def _journal_pieces(campaign: Campaign) -> list[bytes]:
    return [chunk.derive(journal_lines) for chunk in campaign.journal.chunks if chunk.entries] or [b""]


def encode(campaign: Campaign) -> bytes:
    """Indented JSON with an entry to a line. Only the journal's new chunks are encoded afresh."""
    pieces = _journal_pieces(campaign)
    pieces[0] = _before_journal(campaign) + pieces[0]
    pieces[-1] += _END
    return _BETWEEN_ENTRIES.join(pieces)


def _room(campaign: Campaign) -> int:
    """The bytes by which the campaign's file could still grow. Negative if it is too large."""
    state, pieces = len(_before_journal(campaign)), _journal_pieces(campaign)
    journal = sum(map(len, pieces)) + len(_BETWEEN_ENTRIES) * (len(pieces) - 1) + len(_END)
    return min(limits.FILE_BYTES - state - journal, limits.STATE_BYTES - state)


def check_growth(before: Campaign, after: Campaign) -> None:
    """Refuse a change after which the campaign could not be saved. One that is too large already may shrink."""
    room = _room(after)
    if room < 0 and room < _room(before):
        raise UserError(
            tr(
                "That would make the campaign too large to open again: the limit is {limit} MB, or "
                "{without_journal} MB without its journal. Delete some long notes first.",
                limit=limits.FILE_BYTES // 10**6,
                without_journal=limits.STATE_BYTES // 10**6,
            )
        )


def check_size(data: bytes) -> None:
    """Asked before saving as well as before loading, so that whatever is saved opens again."""
    if len(data) > limits.FILE_BYTES:
        raise UserError(tr("It is larger than the limit of {limit} MB.", limit=limits.FILE_BYTES // 10**6))
    if len(data) > limits.STATE_BYTES and len(data) - len(parse(data, _Bulk).journal) > limits.STATE_BYTES:
        raise UserError(
            tr("Without its journal, it is larger than the limit of {limit} MB.", limit=limits.STATE_BYTES // 10**6)
        )


def parse(data: bytes, kind: type[Decoded]) -> Decoded:
    """JSON bytes as the given type, or a UserError that says where they are wrong."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=plain.restore_extra)
    except msgspec.ValidationError as error:
        raise plain.explain(error, kind) from None
    except RecursionError:
        raise UserError(tr("It is nested too deeply.")) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _malformed(data, str(error)) from None


def has_format(data: bytes, name: str) -> bool:
    """Whether the bytes are JSON that says it is this kind of file, of any version."""
    try:
        return parse(data, Header).format == name
    except UserError:
        return False


def _malformed(data: bytes, complaint: str) -> UserError:
    def at(problem: str, byte: int | None) -> UserError:
        line = data.count(b"\n", 0, byte) + 1
        return LocatedError(problem, tr_context("a place in a file", "line {number}", number=line))

    if not data.strip():
        return UserError(tr("The file is empty."))
    if "truncated" in complaint:
        return at(tr("The file is cut short."), None)
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return at(tr("It is not UTF-8 text: save it again with that encoding."), error.start)
    if not (match := re.fullmatch(r"JSON is malformed: (.+) \(byte (\d+)\)", complaint)):
        return UserError(complaint)
    # Translators: the detail is the decoder's own, in English.
    return at(tr("JSON is malformed: {detail}.", detail=match[1]), int(match[2]))


def parse_versioned(data: bytes, kind: type[Decoded], name: str, version: int) -> Decoded:
    """Like `parse`, but a file of another kind or a later version is called that, not wrong in some detail."""
    try:
        return parse(data, kind)
    except UserError as error:
        problem = error
    try:
        header = parse(data, Header)
    except UserError as error:
        raise (problem if isinstance(error.__context__, msgspec.ValidationError) else error) from None
    if header.format != name:
        raise UserError(_NOT_A_CAMPAIGN if name == FORMAT else _NOT_A_PACK)
    if type(header.version) is int and header.version > version:
        raise TooNew(
            tr(
                "It was saved by a newer WFRP Tracker (format version {newer}; this one reads {version}). "
                "Upgrade the tracker to open it.",
                newer=header.version,
                version=version,
            )
        )
    raise problem


class TooNew(UserError):
    """The file is not damaged, so a backup is not the answer."""


def refuse_repeated_keys(data: bytes) -> None:
    """The decoder takes a repeated key's last value and drops the others without a word."""
    import json

    def visit(value: object, place: str) -> None:
        if isinstance(value, list):
            for index, item in enumerate(value):
                visit(item, f"{place}[{index}]")
        elif isinstance(value, tuple):
            seen = set()
            for key, item in value:
                if key in seen:
                    raise LocatedError(tr("The key “{key}” is there twice.", key=key), f"{place}.{key}")
                seen.add(key)
                if isinstance(item, list | tuple):
                    visit(item, f"{place}.{key}")

    visit(json.loads(data, object_pairs_hook=tuple, parse_int=len, parse_float=len), "")


def _version(data: bytes) -> object:
    """Read from the file's first bytes where it begins as we write it. None if the header cannot be read."""
    if match := _OUR_HEADER.match(data):
        return int(match[1])
    try:
        return parse(data, Header).version
    except UserError:
        return None


def is_earlier(data: bytes) -> bool:
    return _version(data) in _EARLIER


def _checked(campaign: Campaign) -> Campaign:
    checks.check_loaded(campaign, list(campaign.journal))
    return replace(campaign, gazetteer=interned(campaign.gazetteer))


def _current(stored: CampaignFormat) -> Campaign:
    state = {name: getattr(stored, name) for name in State.__struct_fields__}
    return _checked(Campaign(**state, journal=Journal().extended(stored.journal)))


def _converted(upgraded: dict[str, Any], kind: type[Decoded]) -> Decoded:
    try:
        return msgspec.convert(upgraded, kind, dec_hook=plain.restore_extra)
    except msgspec.ValidationError as error:
        raise plain.explain(error, kind) from None


def _upgraded(data: bytes) -> Campaign:
    from tracker.storage.migrations import version_1, version_2

    if _version(data) == 2:
        return _checked(version_2.upgrade(parse_versioned(data, version_2.File, FORMAT, VERSION)))
    upgraded = version_1.upgrade(parse_versioned(data, version_1.File, FORMAT, VERSION))
    try:
        return _checked(version_2.upgrade(_converted(upgraded, version_2.File)))
    except LocatedError as error:
        raise LocatedError(error.problem, version_1.old_place(error.place)) from None


def decode_own(data: bytes) -> Campaign:
    """A campaign of any released version, from bytes that nobody can have edited by hand."""
    if is_earlier(data):
        return _upgraded(data)
    return _current(parse_versioned(data, CampaignFormat, FORMAT, VERSION))


def outline(data: bytes) -> Outline:
    """Enough to recognise a campaign of any released version. The rest of it is not checked."""
    # In a whole file of ours the journal comes last, and then it need not even be scanned.
    state = data[: max(0, data.find(_JOURNAL))]
    is_ours = data.endswith(_END) and b'\n  "day": ' in state and b'\n  "characters": ' in state
    return parse(state + b"}" if is_ours else data, Outline)


def decode(data: bytes) -> Campaign:
    """A campaign of any released version. An earlier one is upgraded first."""
    check_size(data)
    if is_earlier(data):
        campaign = _upgraded(data)
        refuse_repeated_keys(data)
        return campaign
    stored = parse_versioned(data, CampaignFormat, FORMAT, VERSION)
    campaign = _current(stored)
    # Searching for repeated keys is slow, so it is skipped where there can be none: the part before the journal is
    # as we would write it, and the journal has the same number of colons. A repeated key would add one.
    start = _before_journal(campaign)
    if not data.startswith(start) or data.count(b":", len(start)) != plain.ENCODER.encode(stored.journal).count(b":"):
        refuse_repeated_keys(data)
    return campaign


def schema() -> dict[str, Any]:
    exact = {"type": "string", "pattern": r"^[0-9]+(\.[0-9]+|/[1-9][0-9]*)?$"}
    generated = msgspec.json.schema(CampaignFormat, schema_hook=lambda _: exact)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **generated}
