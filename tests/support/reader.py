"""A new user who follows the guide to the letter, and knows nothing that its page does not say.

In a numbered step, a **name** is clicked or chosen, `text` is typed, a key is pressed, and a block of lines is copied
from the page in Help. Anywhere after the introduction, words in quotation marks must be on the screen at that point.
A block outside the steps must be part of what was last copied.

`python -m tests.support.reader PAGE [FOLDER]` follows a page in the language of the process, and saves its pictures in
the folder.
"""

import os
import re
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.support import offscreen, on_screen
from tests.support.locations import ROOT
from tests.support.user import User, settle
from tracker import starter
from tracker.language import tr
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas

GUIDES = {"en": ROOT / "docs/guide.md"} | {page.parent.name: page for page in sorted(ROOT.glob("docs/*/guide.md"))}
_PARTS = re.compile(
    r"""
    (?P<step>^\d+\.\ )
    | (?P<prose>^(?=[^\s\d]))
    | ```\n(?P<block>.*?)```
    | \[[^\]]*\]\((?P<picture>[^)]+\.png)\)
    | \*\*(?P<name>.+?)\*\*
    | `(?P<text>.+?)`
    | [“„«](?P<quotation>.+?)[”»]
    | \b(?P<key>(?:(?:Ctrl|Shift|Maj)\+)+\w+|F\d+|Enter|Entrée|Tab|Esc)\b
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_SEED = 1
_KEYS = {"Enter": "Return", "Entrée": "Return", "Maj": "Shift"}


def _words(text):
    """Without line breaks, or the difference between kinds of space."""
    return " ".join(text.split())


def _label(text):
    return _words(re.sub("&(.)", r"\1", text))


def _shown(window):
    """What can be read without pointing at anything or opening a menu."""
    texts = on_screen.painted_by(window.grab)
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        texts += (widget.property(name) for name in ("text", "plainText", "placeholderText"))
        if isinstance(widget, QTabBar):
            texts += map(widget.tabText, range(widget.count()))
    return _words(" ".join(filter(None, texts)))


class Reader:
    def __init__(self, user, page, pictures=None):
        """The page's pictures are saved in the folder `pictures`, if there is one."""
        self.user, self._page, self._pictures = user, page, pictures
        self.done = []

    def follow(self):
        text = self._page.read_text("utf-8")
        in_step, new = False, starter.new
        with patch.object(starter, "new", lambda *given, **named: new(*given, **named | {"seed": _SEED})):
            for found in _PARTS.finditer(text, text.index("\n## ")):
                kind = found.lastgroup
                if kind in ("step", "prose"):
                    in_step = kind == "step"
                    continue
                try:
                    self._do(kind, found[kind], in_step)
                except Exception as error:
                    error.add_note(f"{self._page}, line {text.count(chr(10), 0, found.start()) + 1}: {found[0]}")
                    raise

    def _do(self, kind, text, in_step):
        if kind == "quotation":
            self._see(_words(text))
        elif kind == "picture":
            if self._pictures:
                save_picture(self.user, self._pictures / Path(text).name)
        elif kind == "block" and not in_step:
            copied = QGuiApplication.clipboard().text()
            assert _words(text) in _words(copied), f"What was copied is:\n{copied}"
        elif not in_step:
            return
        elif kind == "block":
            self._copy_from_help([line.strip() for line in text.strip().splitlines()])
        elif kind == "name":
            self._use(_words(text))
        elif kind == "text":
            self.user.type(_words(text))
        else:
            self.user.press("+".join(_KEYS.get(key, key) for key in text.split("+")))
        self.done.append(kind)

    def _see(self, words):
        shown = _shown(self.user.top)
        assert words in shown, f"The screen says: {shown}"

    def _copy_from_help(self, lines):
        self.user.press("F1")
        page = self.user.find(tr("Page"))
        first, last = (page.document().find(line) for line in (lines[0], lines[-1]))
        assert not first.isNull(), "Help did not open this guide."
        first.setPosition(first.selectionStart())
        first.setPosition(last.selectionEnd(), QTextCursor.MoveMode.KeepAnchor)
        page.setTextCursor(first)
        page.setFocus()
        self.user.press("Ctrl+C")
        self.user.press("Esc")

    def _use(self, name):
        """A menu path, or the one thing on the screen that has this name."""
        if " > " in name:
            self._choose_from_menu(*name.split(" > "))
            return
        found = [act for widget in self.user.top.findChildren(QWidget) if (act := self._way_to_use(widget, name))]
        assert len(found) == 1, f"{len(found)} things have that name. The screen says: {_shown(self.user.top)}"
        found[0]()
        settle()

    def _way_to_use(self, widget, name):
        if not (widget.isVisible() and widget.isEnabled()):
            return None
        if isinstance(widget, QAbstractButton) and _label(widget.text()) == name:
            return lambda: QTest.mouseClick(widget, Qt.LeftButton, pos=QPoint(8, widget.height() // 2))
        if isinstance(widget, QLineEdit | QTextEdit | QPlainTextEdit) and _words(widget.accessibleName()) == name:
            return lambda: self._click_field(widget, name)
        if isinstance(widget, QComboBox) and widget.findText(name) >= 0:
            return lambda: self.user.choose(widget.accessibleName(), name)
        if isinstance(widget, QTabBar) and name in map(widget.tabText, range(widget.count())):
            return lambda: self.user.tab(name)
        if isinstance(widget, Canvas) and widget.accessibleName() == name:
            return lambda: self.user.select(name)
        return None

    def _click_field(self, field, name):
        """The page must call it what a sighted reader sees beside it or in it."""
        self._see(name)
        field.window().activateWindow()
        settle()
        QTest.mouseClick(getattr(field, "viewport", lambda: field)(), Qt.LeftButton)

    def _choose_from_menu(self, title, *path):
        """Unlike `User.menu`, this takes only whole names and every level of the path."""
        menu = self.user.window.menus.by_title.get(title) or self.user.find(title, QAbstractButton).menu()
        for name in path:
            menu.aboutToShow.emit()
            items = {_label(action.text()): action for action in menu.actions()}
            assert name in items, f"The menu has {list(items)}"
            action, menu = items[name], QMenu.menuInAction(items[name])
        assert action.isEnabled()
        action.trigger()
        settle()


def save_picture(user, path):
    user.window.save_now()
    user.window.toast.hide()
    settle()
    user.window.grab().toImage().save(str(path), quality=0)


def main(page, pictures=None):
    """Prints the kind of each thing that was done. Qt would swallow an error in a slot, so those are collected."""
    user, errors = User(), []
    sys.excepthook = lambda kind, error, traceback: errors.append(error)
    theme.apply("dark")
    reader = Reader(user, Path(page), pictures and Path(pictures))
    try:
        reader.follow()
    finally:
        sys.excepthook = sys.__excepthook__
        user.quit()
    if errors:
        raise errors[0]
    print(*reader.done)


if __name__ == "__main__":
    offscreen.use()
    with tempfile.TemporaryDirectory() as os.environ["WFRP_TRACKER_HOME"]:
        app = QApplication([])
        main(*sys.argv[1:])
