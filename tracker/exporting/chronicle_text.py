"""The chronicle as Markdown, and as plain text for a chat post."""

import re
from collections.abc import Iterable

from tracker.text.journal.chronicle import Passage

# Each match ends just before a character that needs a backslash.
_BEFORE_MARKUP = re.compile(
    r"""(?=[\\`*_\[\]{}<>#|~&$^@])
    | ^(?=[-+=:]) | ^\d+(?=[.)])  # A list, a rule, a heading's underline or a table.
    | (?=:\S) | www(?=\.)         # A link or an emoji.
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_HEADINGS = {"title": "# ", "night": "## ", "day": "### "}


def markdown(passages: Iterable[Passage]) -> str:
    parts, listing = [], False
    for style, text, mark in passages:
        text, item = _BEFORE_MARKUP.sub(r"\g<0>\\", text), style in ("note", "entry")
        if item:
            # Two spaces end a line without ending the item.
            text = "- " + text.replace("\n", "  \n  ") + (f" *({mark})*" if mark else "")
        else:
            text = _HEADINGS[style] + text if style in _HEADINGS else f"*{text}*"
        parts.append(f"{text}\n" if item and listing else f"\n{text}\n")
        listing = item
    return "".join(parts).lstrip("\n")


def plain(passages: Iterable[Passage]) -> str:
    lines = []
    for style, text, mark in passages:
        if style in ("note", "entry"):
            lines.append("• " + text.replace("\n", "\n  ") + (f" ({mark})" if mark else ""))
        else:
            lines.append(text if style in ("title", "subtitle") else f"\n{text}")
    return "\n".join(lines) + "\n"
