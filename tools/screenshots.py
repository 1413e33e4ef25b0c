"""Draws the manual's screenshots: `python packaging/run.py shots`."""

import os
import tempfile

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from tests.support import made_up, offscreen, reader
from tests.support.locations import ROOT
from tests.support.playing import infected
from tests.support.prepared import into_three_groups
from tests.support.user import User, settle
from tracker import language, starter

IMAGES = ROOT / "docs" / "images"


def keep(widget, name):
    settle()
    image = widget.grab().toImage()
    image.save(str(IMAGES / f"{name}.png"), quality=0)


def start():
    user = User(starter.demo(seed=3))
    user.menu("View", "Colours", "Dark")
    return user


def keep_window(user, name):
    reader.save_picture(user, IMAGES / f"{name}.png")


def dialogs():
    user = start()
    QGuiApplication.clipboard().setText((starter.DATA / "party.csv").read_text("utf-8").replace("Gerta", "Ulla"))
    user.menu("Edit", "Paste Characters")
    keep(user.dialog, "import")
    user.press("Esc")

    user.press("Ctrl+T")
    keep(user.dialog, "test")
    user.press("Esc")

    user.menu("Rules", "Dice", "Every die")
    user.press("F7")
    user.fill("Days", "3", finish=True)
    user.type("12")
    user.press("Return")
    keep(user.dialog, "dice")
    user.quit()


def road():
    user = start()
    keep_window(user, "window")
    for _ in range(5):
        user.press("F5")
    user.tab("Map")
    user.press("F11")
    user.find("Map").look_at(QPointF(-10, 5), 1.5)
    keep_window(user, "map")
    user.press("F11")

    user.press("F8")
    players = user.window.controller.players_window
    players.resize(1366, 690)
    keep(players, "players")
    user.quit()


def guides():
    """Each guide's pictures are taken where it shows them, by following its steps in its own language."""
    for code, page in reader.GUIDES.items():
        made_up.run(language.LOCALE, "tests.support.reader", page, IMAGES, code=code)


def care():
    user = User(infected(starter.demo(seed=3), 2, "Green Pox"))
    user.menu("View", "Colours", "Dark")
    user.select("Durak")
    user.click("Heal…")
    user.click("Standing care…")
    user.click("Tend")
    user.tab("Character")
    keep_window(user, "care")
    user.quit()


def split_party():
    user = start()
    into_three_groups(user)
    keep_window(user, "groups")
    user.press("F5")
    user.tab("Map")
    keep_window(user, "meeting")
    user.quit()


if __name__ == "__main__":
    offscreen.use()
    with tempfile.TemporaryDirectory() as os.environ["WFRP_TRACKER_HOME"]:
        IMAGES.mkdir(exist_ok=True)
        app = QApplication([])
        dialogs()
        guides()
        care()
        split_party()
        # Last, as the players' window leaves secrets hidden for the next start.
        road()
