"""A campaign to and from the bytes of its file."""

import codecs
import re
from typing import Any, Literal, TypeVar

import msgspec

from tracker.model import checks, plain
from tracker.model.base import Mistake
from tracker.model.campaign import Campaign, State
from tracker.model.journal import Entry, Journal

FORMAT = "wfrp-tracker campaign"
VERSION = 1

Decoded = TypeVar("Decoded")


class Header(msgspec.Struct):
    format: Any = None
    version: Any = None


class CampaignFormat(State, frozen=True, kw_only=True):
    """A WFRP Tracker campaign file."""

    format: Literal["wfrp-tracker campaign"]
    version: Literal[1]
    journal: list[Entry] = []  # noqa: RUF012 - msgspec copies an empty default


def _lines(entries: tuple[Entry, ...]) -> bytes:
    return b",\n    ".join(map(plain.ENCODER.encode, entries))


def encode(campaign: Campaign) -> bytes:
    """Indented JSON with an entry to a line. Only the journal's new chunks are encoded afresh."""
    state = {name: getattr(campaign, name) for name in State.__struct_fields__}
    head = plain.ENCODER.encode({"format": FORMAT, "version": VERSION, **state})
    pieces = [chunk.derive(_lines) for chunk in campaign.journal.chunks if chunk.entries] or [b""]
    pieces[0] = msgspec.json.format(head, indent=2).removesuffix(b"\n}") + b',\n  "journal": [\n    ' + pieces[0]
    pieces[-1] += b"\n  ]\n}\n"
    return b",\n    ".join(pieces)


def parse(data: bytes, kind: type[Decoded]) -> Decoded:
    """JSON bytes as the given type, or a Mistake that says where they are wrong."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=plain.restore_extra)
    except msgspec.ValidationError as error:
        raise plain.explain(error) from None
    except RecursionError:
        raise Mistake("It is nested too deeply.") from None
    except UnicodeError:
        raise Mistake("It is not UTF-8 text: save it again with that encoding.") from None
    except msgspec.DecodeError as error:
        if not data.strip():
            raise Mistake("The file is empty.") from None
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise Mistake("It is not UTF-8 text: save it again with that encoding.") from None
        byte = re.search(r" \(byte (\d+)\)", str(error))
        line = data.count(b"\n", 0, int(byte[1]) if byte else None) + 1
        problem = str(error).replace(byte[0], "") if byte else "The file is cut short"
        raise plain.located(problem, f"line {line}") from None


def parse_versioned(data: bytes, kind: type[Decoded], name: str, version: int) -> Decoded:
    """Like `parse`, but a file of another kind or a later version is called that, not wrong in some detail."""
    try:
        return parse(data, kind)
    except Mistake as mistake:
        problem = mistake
    try:
        header = parse(data, Header)
    except Mistake as mistake:
        raise (problem if "got `" in str(mistake) else mistake) from None
    if header.format != name:
        raise Mistake(f"It is not a {name.replace('wfrp-tracker', 'WFRP Tracker')}: its “format” does not say so.")
    if type(header.version) is int and header.version > version:
        raise TooNew(
            f"It was saved by a newer WFRP Tracker (format version {header.version}; this one reads {version}). "
            "Upgrade the tracker to open it."
        )
    raise problem


class TooNew(Mistake):
    """The file is not damaged, so a backup is not the answer."""


def decode(data: bytes) -> Campaign:
    stored = parse_versioned(data, CampaignFormat, FORMAT, VERSION)
    state = {name: getattr(stored, name) for name in State.__struct_fields__}
    campaign = Campaign(**state, journal=Journal().extended(stored.journal))
    checks.check_loaded(campaign, stored.journal)
    return campaign


def schema() -> dict[str, Any]:
    exact = {"type": "string", "pattern": r"^[0-9]+(\.[0-9]+|/[1-9][0-9]*)?$"}
    generated = msgspec.json.schema(CampaignFormat, schema_hook=lambda _: exact)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **generated}
