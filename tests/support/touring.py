"""Opening every tab, and every dialog that the menus lead to, in any language."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QTabBar

from tests.support.user import settle


def cancel_file_choosers():
    QFileDialog.getOpenFileName, QFileDialog.exec = lambda *_: ("", ""), lambda _: 0


def _items(menu, path=()):
    menu.aboutToShow.emit()
    listed = [(QMenu.menuInAction(action), action.isEnabled(), action.text()) for action in menu.actions()]
    for index, (submenu, enabled, text) in enumerate(listed):
        if submenu and enabled:
            yield from _items(submenu, (*path, index))
        elif enabled and text.endswith("…"):
            yield (*path, index)


def tabs(top, look, seen=frozenset()):
    look()
    for bar in [bar for bar in top.findChildren(QTabBar) if bar.isVisible() and bar not in seen]:
        for index in range(bar.count()):
            bar.setCurrentIndex(index)
            settle()
            tabs(top, look, {*seen, bar})


def close_dialog(user, look):
    if dialog := user.dialog:
        tabs(dialog, look)
        dialog.done(QDialog.DialogCode.Rejected)
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


def tour(user, look):
    tabs(user.window, look)
    for title in user.window.menus.by_title.values():
        for path in list(_items(title)):
            menu = title
            for index in path:
                menu.aboutToShow.emit()
                action = menu.actions()[index]
                menu = QMenu.menuInAction(action)
            action.trigger()
            close_dialog(user, look)
