"""`python -m tests.support.random_use SEED STEPS`: a tour of the window and then random use, on a small screen.

It runs in the language of its process. It fails as the random-click test does, and prints the text that was cut off.
"""

import json
import os
import random
import re
import sys
import tomllib
from contextlib import chdir
from itertools import count
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.support import cut_text, monkey, offscreen, on_screen, touring
from tests.support.locations import ROOT
from tests.support.playing import act
from tests.support.user import User, settle
from tracker import starter
from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.paths import DATA
from tracker.rules.map import place_index
from tracker.rules.travel import planning
from tracker.ui.commands import app_commands
from tracker.ui.shell import idle, qt_language
from tracker.ui.widgets.line_label import FactsLabel

HARMLESS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["pytest"]["ini_options"]["qt_log_ignore"]
# The GM's own long names, and the longest on the map.
LONG_NAMES = [*(text for text in monkey.TEXTS if len(text) > 9), "Ottilie Brandauer", tr("New character")]
LONG_NAMES += [stock.shown(code) for code in stock.WORDING if code.startswith("New ")]
LONG_NAMES += [place.name for place in place_index.by_name().values() if len(place.name) > 18]
# These show the beginning of all that happens on a day.
PREVIEWS = ("MonthGrid._draw_day", "Diary._draw_row")


def small_screen():
    screen = {"name": "laptop", "width": cut_text.SCREEN.width(), "height": cut_text.SCREEN.height()}
    offscreen.use()
    # A colon would end the option, so the file's path cannot have a drive in it.
    with chdir(os.environ["WFRP_TRACKER_HOME"]):
        Path("screens.json").write_text(json.dumps({"screens": [screen]}))
        return QApplication(["random_use", "-style", "Fusion", "-platform", "offscreen:configfile=screens.json"])


def is_excused(fault, text):
    """What may be cut short, since the whole of it is a hover away."""
    own = text in monkey.TEXTS or any(name in text for name in LONG_NAMES)
    own |= fault == "cut in " + tr_context("in a spreadsheet", "Column")
    # A recent file is listed with its folder, which for tests is a long one on Windows and macOS.
    own |= os.environ["WFRP_TRACKER_HOME"] in text
    # A cell that is one day wide has room for only a few letters of the weather.
    weather = "draw_cell" in fault and text in {kind.label for kind in starter.rules().weather}
    # The line under the date has as many facts as the header's buttons leave room for.
    facts = "LineLabel" in fault and FactsLabel.SEPARATOR in text
    return own or weather or facts or fault.endswith(PREVIEWS)


def use(seed, steps, found):
    def look():
        settle()
        if user.window.preferences.zoom == 100:
            seen = (each for window in on_screen.windows() for each in cut_text.in_window(window))
            found.extend(each for each in seen if not is_excused(*each))
        elif next(enlarged) % 10 == 0:
            # Larger text is meant to scroll, so nothing is checked until it has been put back.
            user.press("Ctrl+0")

    user, enlarged = User(), count(1)
    look()
    user.quit()
    user = User(starter.new("Empty"))
    touring.tabs(user.window, look)
    user.quit()
    # A group that is resting on the road has the most buttons in the planner.
    user = User(act(starter.sick_party(seed), planning.adjust, rest_days=2))
    touring.tabs(user.window, look)
    user.quit()
    user = User(monkey.with_secrets(starter.demo(seed)))
    QApplication.clipboard().setText((DATA / "party.csv").read_text("utf-8"))
    touring.tour(user, look)
    QApplication.clipboard().clear()
    app_commands.about(user.window)
    touring.close_dialog(user, look)
    app_commands.quick_reference(user.window.controller)
    touring.close_dialog(user, look)
    user.press("Ctrl+1")
    monkey.play(user, random.Random(seed), steps, look)


def main(seed, steps):
    application, errors, cut = small_screen(), [], []
    qt_language.install(application)
    touring.cancel_file_choosers()
    idle.PAUSE_MS = 10**8

    def hear(kind, _, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not re.search("|".join(HARMLESS), message):
            errors.append(message)

    qInstallMessageHandler(hear)
    sys.excepthook = lambda *error: (errors.append(repr(error[1])), sys.__excepthook__(*error))
    with cut_text.watching_shortened(shortened := []):
        use(seed, steps, cut)
    cut += [each for each in shortened if not is_excused(*each)]
    print(json.dumps({"errors": errors, "cut": sorted(set(cut))}, ensure_ascii=False), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
