"""Draws the manual's screenshots: `python packaging/run.py shots`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from tests import offscreen
from tests.ui_support import User, settle
from tracker import starter

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"


def keep(widget, name):
    settle()
    image = widget.grab().toImage()
    image.save(str(IMAGES / f"{name}.png"), quality=0)


def main():
    user = User(starter.demo(seed=3))
    user.menu("View", "Colours", "Dark")
    keep(user.window, "window")

    QGuiApplication.clipboard().setText((starter.DATA / "party.csv").read_text("utf-8").replace("Gerta", "Ulla"))
    user.menu("Edit", "Paste Characters")
    keep(user.dialog, "import")
    user.press("Esc")

    user.press("Ctrl+T")
    keep(user.dialog, "test")
    user.press("Esc")

    user.menu("Rules", "Dice", "Every die")
    user.press("F7")
    user.type("3")
    user.press("Return")
    user.type("12")
    user.press("Return")
    keep(user.dialog, "dice")
    user.press("A")
    user.window.save_now()
    user.window.toast.hide()

    user.tab("Map")
    keep(user.window, "map")
    user.menu("View", "Colours", "Light")
    user.tab("Journal")
    keep(user.window, "journal")
    user.menu("View", "Colours", "Dark")
    user.press("F8")
    players = next(w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not user.window)
    players.resize(1366, 690)
    keep(players, "players")
    user.quit()


if __name__ == "__main__":
    offscreen.use()
    with tempfile.TemporaryDirectory() as os.environ["WFRP_TRACKER_HOME"]:
        IMAGES.mkdir(exist_ok=True)
        app = QApplication([])
        main()
