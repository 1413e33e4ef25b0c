"""Finds every place to type in the window. Run as a program, it types into them all and waits to be killed."""

import json
import sys
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QPlainTextEdit, QTableWidget, QWidget

from tests.support import signals
from tests.support.playing import act, place
from tests.support.prepared import prepared
from tests.support.user import TABS, User, settle
from tracker import autosave, drafts, starter
from tracker.rules.story import leads, people
from tracker.ui.binding.bound_text import Typing
from tracker.ui.character import person_sheet
from tracker.ui.map.credits import CreditsDialog
from tracker.ui.map.dialogs import JoinDialog, ScaleDialog
from tracker.ui.now import place_dialog
from tracker.ui.shell import app


def with_every_editor():
    """A campaign with a scene that is due, and a person and a lead both here and elsewhere."""
    campaign = prepared(starter.sick_party(seed=1), "Riot", "today")
    for where in (people.place_of(campaign.groups[0]), place("Nuln")):
        campaign = act(act(campaign, people.add, where, "Josef"), leads.add, "A rumour", where)
    return campaign


def _questions(menu, path):
    """The menu items that ask something, which by convention end in an ellipsis."""
    menu.aboutToShow.emit()
    for text, submenu, enabled in [(a.text(), QMenu.menuInAction(a), a.isEnabled()) for a in menu.actions()]:
        step = (*path, text.replace("&", ""))
        if submenu and enabled:
            yield from _questions(submenu, step)
        elif enabled and text.endswith("…"):
            yield step


def editors(user):
    """Shows each tab and dialog in turn, and yields a name for it and the widget."""
    for title in TABS:
        user.tab(title)
        yield title, user.workspace
    controller = user.window.controller
    paths = [path for title, menu in user.window.menus.by_title.items() for path in _questions(menu, (title,))]
    ways = {" > ".join(path): partial(user.menu, *path) for path in paths}
    ways["About"] = partial(user.menu, "Help", "About")
    ways["Join"] = lambda: JoinDialog(controller, 1, 2, print).open()
    ways["Scale"] = lambda: ScaleDialog(controller, (0, 0), (9, 9), print).open()
    ways["Credits"] = lambda: CreditsDialog(controller).open()
    ways["Notes"] = lambda: place_dialog.show_place(controller, place("Nuln"))
    ways["Sheet"] = lambda: person_sheet.show(controller, user.campaign.persons[0].id)
    file_chooser_closer = QTimer()
    file_chooser_closer.timeout.connect(
        lambda: isinstance(top := QApplication.activeModalWidget(), QFileDialog) and top.reject()
    )
    file_chooser_closer.start(10)
    for name, show in ways.items():
        show()
        if dialog := user.dialog:
            yield name, dialog
            # Not closed, so that it is still being edited when the signal comes.
            dialog.hide()
    file_chooser_closer.stop()


def text_fields(top):
    fields = (w for w in top.findChildren(QWidget) if isinstance(w, QLineEdit | QPlainTextEdit))
    return [field for field in fields if field.isVisible() and field.isEnabled() and not field.isReadOnly()]


def texts(top):
    lines = [f.text() if isinstance(f, QLineEdit) else f.toPlainText() for f in text_fields(top)]
    tables = top.findChildren(QTableWidget)
    cells = (t.item(row, column) for t in tables for row in range(t.rowCount()) for column in range(t.columnCount()))
    return lines + [cell.text() for cell in cells if cell]


def _holds_work(field, top):
    """A tab's unbound fields only search or steer, and a bound number refuses letters."""
    typing = field.findChild(Typing)
    return typing.keeps_invalid_text if typing else top.isWindow()


def type_everywhere(user):
    typed, count = {}, 0
    for name, top in editors(user):
        words = typed[name] = []
        for field in text_fields(top) + top.findChildren(QTableWidget):
            if not field.isVisible() or not (isinstance(field, QTableWidget) or _holds_work(field, top)):
                continue
            # Every tab shows the same scene, whose line is typed in only once.
            if field.accessibleName() == "Tell the players" and name in TABS[1:]:
                continue
            count += 1
            words.append(word := f"zq{count}x")
            top.activateWindow()
            field.setFocus()
            settle()
            if not isinstance(field, QTableWidget):
                field.selectAll()
            user.type(word)
        if top.isWindow():
            # In a calculator, one field's answer replaces what was typed in another.
            typed[name] = [word for word in words[:-1] if word in texts(top)] + words[-1:]
    return typed


if __name__ == "__main__":
    path, delay = sys.argv[1], int(sys.argv[2])
    autosave.DELAY_MS = drafts.DELAY_MS = delay
    user = User.__new__(User)
    user.window = app.start([path])
    sys.excepthook = sys.__excepthook__
    typed = type_everywhere(user)
    QTimer.singleShot(0, lambda: print(json.dumps(typed), flush=True))
    signals.listen()
    status = QApplication.exec()
    user.window.files.release()
    sys.exit(status)
