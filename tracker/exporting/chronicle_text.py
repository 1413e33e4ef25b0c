"""The chronicle as Markdown, and as plain text for a chat post."""

import re
from collections.abc import Iterable

from tracker.text.journal.passages import Passage, one_line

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
    parts, previous = [], ""
    for style, text, mark in passages:
        text, kind = _BEFORE_MARKUP.sub(r"\g<0>\\", text), "entry" if style == "note" else style
        # Two spaces end a line without ending its item or paragraph.
        if kind == "entry":
            text = "- " + text.replace("\n", "  \n  ") + (f" *({mark})*" if mark else "")
        elif kind == "detail":
            text = "> " + text.replace("\n", "  \n> ") + "  "
        elif kind == "story":
            text = text.replace("\n", "  \n")
        else:
            text = _HEADINGS[style] + one_line(text) if style in _HEADINGS else f"*{one_line(text)}*"
        parts.append(f"{text}\n" if kind == previous and kind in ("entry", "detail") else f"\n{text}\n")
        previous = kind
    return "".join(parts).lstrip("\n")


def plain(passages: Iterable[Passage]) -> str:
    lines = []
    for style, text, mark in passages:
        if style in ("note", "entry", "detail"):
            lines.append("• " + text.replace("\n", "\n  ") + (f" ({mark})" if mark else ""))
        else:
            lines.append(text if style in ("title", "subtitle", "story") else f"\n{text}")
    return "\n".join(lines) + "\n"
