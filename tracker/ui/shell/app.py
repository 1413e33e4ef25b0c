"""`wfrp-tracker`: starts the window."""

import argparse
import builtins
import gc
import signal
import socket
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tracker import arguments, language
from tracker.language import tr, tr_context

if TYPE_CHECKING:
    from tracker.ui.shell.window import MainWindow


def choose_language() -> None:
    """It must come before any message, so the imports at the top of this file hold none."""
    from tracker.storage import chosen_language

    language.choose(chosen_language.read())


def _import_the_window() -> None:
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide6 installs an import function that reads the source of every later module, to look for
    # `from __feature__ import`. Nothing here uses that.
    builtins.__import__ = plain_import
    import tracker.ui.shell.window  # noqa: F401


def _quit_on_signals(window: "MainWindow") -> None:
    """Python runs a signal's handler only between its own instructions, so a socket wakes it from Qt's loop."""
    from PySide6.QtCore import QSocketNotifier
    from PySide6.QtWidgets import QApplication, QProgressDialog

    listener, waker = socket.socketpair()
    waker.setblocking(False)
    signal.set_wakeup_fd(waker.fileno())
    for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            # The handler does nothing, as it could run in the middle of an action. It keeps the sockets alive.
            signal.signal(getattr(signal, name), lambda *_: (listener, waker))
    notifier = QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read, window)

    def terminate() -> None:
        notifier.setEnabled(False)
        if isinstance(long_work := QApplication.activeModalWidget(), QProgressDialog):
            long_work.cancel()
        window.terminate()

    notifier.activated.connect(terminate)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = arguments.parser("wfrp-tracker", tr("Open the WFRP Tracker window."))
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar=tr_context("command-line argument", "FILE"),
        help=tr("default: the last campaign"),
    )
    parser.add_argument("--demo", action="store_true", help=tr("open a new copy of the demo campaign"))
    # The window gives these to itself when it starts again.
    parser.add_argument("--hide-secrets", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--tab", action="append", default=[], help=argparse.SUPPRESS)
    return parser.parse_args(argv)


def start(argv: Sequence[str] | None = None) -> "MainWindow":
    # What is imported lasts as long as the program, so the garbage collector need never examine it.
    gc.disable()
    choose_language()
    given = _parse(argv)
    _import_the_window()
    gc.freeze()
    gc.enable()
    from PySide6.QtWidgets import QApplication

    from tracker.storage.migrations import old_folders
    from tracker.ui.binding.targets import Page
    from tracker.ui.shell.window import MainWindow

    # `setStyle` would build the native style first, and all of QStyle's types.
    app = QApplication([*sys.argv[:1], "-style", "Fusion"])  # not shown
    app.setApplicationName("WFRP Tracker")  # not shown
    app.setDesktopFileName("wfrp-tracker")
    if language.current() != language.ENGLISH:
        from tracker.ui.shell import qt_language

        qt_language.install(app)
    old_folders.move_out()
    window = MainWindow()
    if given.hide_secrets:
        window.preferences.hiding = True
    sys.excepthook = window.report_error
    app.commitDataRequest.connect(window.save_now)
    app.aboutToQuit.connect(window.save_now)
    _quit_on_signals(window)
    try:
        if given.demo:
            window.files.open_demo()
        else:
            window.files.resume(given.file and old_folders.current(given.file))
    except Exception as error:
        # The next start would resume the same campaign, so dying here would shut the GM out for good.
        window.report_error(type(error), error, error.__traceback__)
        window.files.release()
    if not window.files.document:
        window.files.switched.emit()
    window.turn_to(Page[name] for name in given.tab if name in Page.__members__)
    window.show()
    return window


def main(argv: Sequence[str] | None = None) -> int:
    window = start(argv)
    from PySide6.QtWidgets import QApplication

    status = QApplication.exec()
    window.files.release()
    if window.next_start is not None:
        from tracker.ui.shell import restart

        restart.start_again(window.next_start)
    return status
