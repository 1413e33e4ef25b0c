"""Driving the real window as a person does: by what controls are called, with clicks and keys."""

from itertools import count

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QMenu,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from tracker.storage import folders
from tracker.ui.shell.window import MainWindow
from tracker.ui.shell.workspace import PAGES
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Hotspot
from tracker.ui.widgets.table import Table

TABS = tuple(title for title, _ in PAGES.values())


def settle():
    for _ in range(3):
        QApplication.processEvents()


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def menu_items(*menus):
    """The menus' items, and then those of their fixed submenus."""
    items = [action for menu in menus for action in menu.actions()]
    fixed = [menu for menu in map(QMenu.menuInAction, items) if getattr(menu, "is_fixed", False)]
    return items + (menu_items(*fixed) if fixed else [])


def _indexes(table):
    model = table.model()
    return (model.index(row, column) for row in range(model.rowCount()) for column in range(model.columnCount()))


def spots(widget):
    """Whatever in a widget explains itself: painted spots, a table's cells, or child widgets with tooltips."""
    if isinstance(widget, Canvas):
        widget.repaint()
        return widget.spots
    if isinstance(widget, Table):
        cells = ((widget.visualRect(index), widget.rows.cell(index)) for index in _indexes(widget))
        return [Hotspot(area.getRect(), cell.explain, cell.click) for area, cell in cells]
    return [
        Hotspot(QRect(child.mapTo(widget, QPoint()), child.size()).getRect(), child.toolTip(), None)
        for child in widget.findChildren(QWidget)
    ]


class User:
    def __init__(self, campaign=None, size=(1366, 690)):
        """Starts the app as a double click would, on a new file if given a campaign."""
        self.window = MainWindow()
        if campaign:
            self.window.files.create(campaign, folders.file_for(campaign.name))
        else:
            self.window.files.resume()
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        settle()

    @property
    def campaign(self):
        return self.window.files.document.campaign

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def dialog(self):
        """The dialog on top, if any."""
        settle()
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return QApplication.activeModalWidget() or (shown[-1] if shown else None)

    @property
    def top(self):
        return self.dialog or self.window

    def find(self, name, kind=QWidget):
        """The visible control with this accessible name or button text, in the dialog if one is open."""
        for widget in self.top.findChildren(kind):
            text = _plain(widget.text()) if isinstance(widget, QAbstractButton) else None
            if widget.isVisible() and name in (widget.accessibleName(), text):
                return widget
        raise LookupError(f"Nothing on screen is called {name!r}")

    def click(self, name):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), f"{name} is disabled: {button.toolTip()}"
        QTest.mouseClick(button, Qt.LeftButton, pos=QPoint(8, button.height() // 2))
        settle()

    def fill(self, name, text, finish=False):
        field = self.find(name)
        field.window().activateWindow()
        field.setFocus()
        settle()
        field.selectAll()
        if not text:
            QTest.keyClick(field, Qt.Key_Delete)
        self.type(text, field)
        if finish:
            self.press("Return")

    def type(self, text, into=None):
        for letter in text:
            target = into or self._focus()
            if letter.isascii():
                QTest.keyClicks(target, letter)
            else:
                QApplication.sendEvent(target, QKeyEvent(QEvent.KeyPress, Qt.Key_unknown, Qt.NoModifier, letter))
        settle()

    def _focus(self):
        self.top.activateWindow()
        settle()
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.top

    def press(self, keys):
        QTest.keySequence(self._focus(), keys)
        settle()

    def choose(self, name, text):
        box = self.find(name)
        index = box.findText(text, Qt.MatchStartsWith)
        assert index >= 0, f"{name} does not offer {text!r}"
        box.setCurrentIndex(index)
        box.activated.emit(index)
        settle()

    def tab(self, title):
        for bar in self.window.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.isVisible() and bar.tabText(index) == title:
                    QTest.mouseClick(bar, Qt.LeftButton, pos=bar.tabRect(index).center())
                    settle()
                    return
        raise LookupError(f"No tab is called {title!r}")

    def menu(self, *path):
        """Pick from the menu bar, or with a button's name first, from that button's menu.

        The path may leave out a fixed submenu.
        """
        menu = self.window.menus.by_title.get(path[0]) or self.find(path[0]).menu()
        self._pick(menu, path[1:])

    def pick(self, *path):
        """Pick from the menu that has popped up."""
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu), "No menu is open"
        self._pick(menu, path)

    def _pick(self, menu, path):
        first = menu
        for text in path:
            menu.aboutToShow.emit()
            action = next(a for a in menu_items(menu) if _plain(a.text()).startswith(text))
            assert action.isEnabled(), f"{text} is disabled: {action.toolTip()}"
            menu = QMenu.menuInAction(action)
        first.hide()
        action.trigger()
        settle()

    def spot(self, widget, words):
        """The widget, and the first of its spots, cells or parts whose explanation has these words."""
        widget = self.find(widget) if isinstance(widget, str) else widget
        return widget, next(spot for spot in spots(widget) if words in spot.explanation)

    def click_spot(self, widget, words):
        widget = self.find(widget) if isinstance(widget, str) else widget
        if isinstance(widget, Table):
            index = next(index for index in _indexes(widget) if words in index.data(Qt.ToolTipRole))
            self.click_cell(widget, index.row(), index.column())
            return
        centre = QRect(*self.spot(widget, words)[1].area).center()
        target = widget if isinstance(widget, Canvas) else widget.childAt(centre)
        QTest.mouseClick(target, Qt.LeftButton, pos=target.mapFrom(widget, centre))
        settle()

    def click_cell(self, table, row, column, modifier=Qt.NoModifier):
        table = self.find(table, QTableView) if isinstance(table, str) else table
        index = table.model().index(row, column)
        table.scrollTo(index)
        QTest.mouseClick(table.viewport(), Qt.LeftButton, modifier, table.visualRect(index).center())
        settle()

    def rows(self, name, on_screen=False):
        """The text of a table's cells, row by row."""
        table = self.find(name, QTableView)
        model, numbers = table.model(), range(table.model().rowCount())
        if on_screen and numbers:
            last = table.rowAt(table.viewport().height() - 1)
            numbers = numbers[table.rowAt(0) : last + 1 if last >= 0 else None]
        return [[model.index(row, column).data() for column in range(model.columnCount())] for row in numbers]

    def select(self, name, modifier=Qt.NoModifier):
        QTest.mouseClick(self.find(name, Canvas), Qt.LeftButton, modifier, QPoint(20, 12))
        settle()

    def reads(self, name):
        """What a table, a text or a painted widget tells a screen reader."""
        widget = self.find(name)
        if isinstance(widget, QTableView):
            return "\n".join("\t".join(row).rstrip("\t") for row in self.rows(name))
        return widget.toPlainText() if isinstance(widget, QTextEdit) else widget.accessibleDescription()

    def labels(self):
        return "\n".join(label.text() for label in self.top.findChildren(QLabel) if label.isVisible())

    def wait(self, steps=None):
        """Do nothing for as long as the window works ahead, or for so many steps of that."""
        for _ in range(steps) if steps else count():
            if not (self.workspace and self.workspace.idle.step()):
                break
            settle()

    def quit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.files.release()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
