"""Runs the real program, which picks a language in its menu. Each start adds what it shows to `starts.txt`."""

import json
import os
import sys
from pathlib import Path

from tracker.ui.shell import app

HOME = Path(os.environ["WFRP_TRACKER_HOME"])
STARTS = HOME / "starts.txt"


def first_start(user):
    user.press("Ctrl+K")
    user.type("Half a no")
    user.tab("Character")
    user.fill("Name", "Half a na")
    user.tab("Calendar")
    user.press("F9")
    # As a second window would, which shares the preferences.
    user.window.preferences.hiding = False
    user.menu("View", "Language", "Polski")


def visit(window):
    from PySide6.QtGui import QKeySequence
    from PySide6.QtWidgets import QDialogButtonBox

    from tests.support import on_screen
    from tests.support.user import User

    user, is_first = User.__new__(User), not STARTS.exists()
    user.window = window
    buttons = QDialogButtonBox(QDialogButtonBox.Cancel)
    seen = {
        "file": str(window.files.document.path),
        "tab": window.workspace.tabs.current.name,
        "text": on_screen.everything(),
        "qt": [buttons.buttons()[0].text(), QKeySequence("Space").toString(QKeySequence.NativeText)],
    }
    if is_first:
        first_start(user)
    else:
        user.press("F9")
        user.press("Ctrl+5")
        seen["later"] = on_screen.everything()
        window.terminate()
    with STARTS.open("a") as file:
        print(json.dumps(seen), file=file)


def start(argv, plain_start=app.start):
    window = plain_start(argv)
    from PySide6.QtCore import QTimer

    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    QTimer.singleShot(0, lambda: visit(window))
    return window


if __name__ == "__main__":
    app.start = start
    sys.exit(app.main())
