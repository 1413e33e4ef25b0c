"""Turning a text file's bytes into text."""

import re

from tracker.importing import cells
from tracker.importing.fields import Edition, SheetField, edition_of
from tracker.language import tr
from tracker.model.base import UserError
from tracker.text import figures

LABELS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": tr("Windows, Western European"),
    "cp1250": tr("Windows, Central European"),
    "mac-roman": "Mac Roman",  # not shown
    "iso8859-2": "ISO Latin-2",  # not shown
}

_NAMES = cells.lookup(
    {
        "utf-8": "utf-8-sig,utf-8-bom,ascii",
        "utf-16": "unicode",
        "cp1252": "windows-1252,win-1252,1252,western,latin-1,iso-8859-1",
        "cp1250": "windows-1250,win-1250,1250,central european",  # not shown
        "mac-roman": "mac,macintosh,mac os roman",  # not shown
        "iso8859-2": "latin-2",
    }
)
# chardet counts the forms with and without a byte-order mark as different encodings.
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# English headings are used everywhere, so they rule nothing out.
_LEGACY: dict[Edition, tuple[str, ...]] = {
    "english": ("cp1252", "cp1250"),
    "polish": ("cp1250",),
    "french": ("cp1252",),
    "german": ("cp1252",),
    "spanish": ("cp1252",),
}
_HEADING_BYTES = 4_000


def named(name: str) -> str:
    """The codec that goes by one of its common names."""
    if name in UNICODE:
        return name
    if cells.key(name) not in _NAMES:
        message = tr("There is no encoding called “{name}”. Choose {encodings}.")
        raise UserError(message.format(name=name[:40], encodings=figures.listed(LABELS, last="or")))
    return _NAMES[cells.key(name)]


def detect(data: bytes, fields: tuple[SheetField, ...]) -> str | None:
    """Guess the encoding. The language of the headings narrows the choice, as their initials are plain ASCII."""
    import chardet

    words = re.findall(r"\w+", data[:_HEADING_BYTES].decode("latin-1"))
    allowed = [*UNICODE, *_LEGACY[edition_of(words, fields)]]
    return chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=allowed,
        no_match_encoding=allowed[len(UNICODE)],
        compat_names=False,
    )["encoding"]
