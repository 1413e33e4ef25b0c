"""Driving the real window as a person does: by what controls are called, with clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMenu, QTabBar, QWidget

from tracker.storage import folders
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.window import MainWindow


def settle():
    for _ in range(3):
        QApplication.processEvents()


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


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
        """Pick from the menu bar, or with a button's name first, from that button's menu."""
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
            action = next(a for a in menu.actions() if _plain(a.text()).startswith(text))
            assert action.isEnabled(), f"{text} is disabled: {action.toolTip()}"
            menu = QMenu.menuInAction(action)
        first.hide()
        action.trigger()
        settle()

    def spot(self, canvas, words):
        """The first spot on a painted widget whose explanation has these words."""
        canvas = self.find(canvas, Canvas) if isinstance(canvas, str) else canvas
        canvas.repaint()
        return canvas, next(spot for spot in canvas.spots if words in spot.explanation)

    def click_spot(self, canvas, words):
        canvas, spot = self.spot(canvas, words)
        QTest.mouseClick(canvas, Qt.LeftButton, pos=QRect(*spot.area).center())
        settle()

    def select(self, name):
        QTest.mouseClick(self.find(name, Canvas), Qt.LeftButton, pos=QPoint(20, 15))
        settle()

    def reads(self, name):
        """What a painted widget tells a screen reader."""
        return self.find(name, Canvas).accessibleDescription()

    def labels(self):
        return "\n".join(label.text() for label in self.top.findChildren(QLabel) if label.isVisible())

    def quit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.window.files.release()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
