"""Shortcuts as this system orders and writes them. Qt's Ctrl is ⌘ on macOS."""

import re
import sys

from PySide6.QtGui import QKeySequence

# The shortcuts that are used or named outside their menu item.
PLAYERS_WINDOW = "F8; Ctrl+8"
HIDE_SECRETS = "F9; Ctrl+9"
EXPAND = "F11; Ctrl+Shift+X"


def is_function_key(sequence: QKeySequence) -> bool:
    return bool(re.search(r"F[0-9]+$", sequence.toString(QKeySequence.SequenceFormat.PortableText)))


def sequences(keys: str) -> list[QKeySequence]:
    """The one to show comes first. A Mac keeps its function keys for the volume, the desktop and the like."""
    listed = QKeySequence.listFromString(keys) if keys else []
    return sorted(listed, key=is_function_key) if sys.platform == "darwin" else listed


def name(keys: str | QKeySequence.StandardKey) -> str:
    """What a hint or a message calls a shortcut."""
    first = sequences(keys)[0] if isinstance(keys, str) else QKeySequence(keys)
    return first.toString(QKeySequence.SequenceFormat.NativeText)


def command_modifier() -> str:
    """What Ctrl is called when it is held for a click."""
    return name("Ctrl+A").removesuffix("A").removesuffix("+")
