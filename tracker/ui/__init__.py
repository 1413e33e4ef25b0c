"""The window. Widgets show the document's campaign and send it actions; they hold no rules."""

import builtins
import gc

# PySide6 replaces Python's import function with one that reads the source of every module imported after it, for the
# sake of `from __feature__ import`. Nothing here uses that, and it slows the start and each first opening.
_plain_import = builtins.__import__
# What PySide6 makes lasts as long as the program, so no collection need walk it.
gc.disable()
import PySide6.QtCore  # noqa: E402

builtins.__import__ = _plain_import
import PySide6.QtWidgets  # noqa: E402, F401

gc.freeze()
gc.enable()
