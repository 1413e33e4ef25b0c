"""The window. Widgets show the document's campaign and send it actions; they hold no rules."""

import builtins

# PySide6 replaces Python's import function with one that reads the source of every module imported after it, for the
# sake of `from __feature__ import`. Nothing here uses that, and it slows the start and each first opening.
_plain_import = builtins.__import__
import PySide6.QtCore  # noqa: E402, F401

builtins.__import__ = _plain_import
