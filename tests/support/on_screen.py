"""Every word that can be read off the screen, or is one hover or one menu away, whatever kind of widget holds it."""

from unittest.mock import patch

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QPainter, QStaticText
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QMenu, QTabBar, QWidget

from tracker.mapping import marks
from tracker.ui.widgets import pen

PROPERTIES = ("text", "plainText", "placeholderText", "title", "windowTitle", "toolTip", "statusTip")
PROPERTIES += ("accessibleName", "accessibleDescription")
ROLES = (Qt.DisplayRole, Qt.EditRole, Qt.ToolTipRole, Qt.AccessibleTextRole, Qt.AccessibleDescriptionRole)
ROOT = QModelIndex()


def _properties(thing):
    return [thing.property(name) for name in PROPERTIES]


def _cells(model, parent=ROOT):
    for row in range(model.rowCount(parent)):
        yield from (model.headerData(row, Qt.Vertical, role) for role in ROLES)
        # A list model's columnCount is private, so columns are walked until there are no more.
        column = 0
        while (index := model.index(row, column, parent)).isValid():
            yield from (index.data(role) for role in ROLES)
            if not row:
                yield from (model.headerData(column, Qt.Horizontal, role) for role in ROLES)
            if not model.inherits("QAbstractListModel") and not model.inherits("QAbstractTableModel"):
                yield from _cells(model, index)
            column += 1


def _actions(holder):
    for action in holder.actions():
        yield from _properties(action)
        if action.isEnabled() and (menu := QMenu.menuInAction(action)):
            yield from _menu(menu)


def _menu(menu):
    if not menu.isVisible():
        menu.aboutToShow.emit()
    yield from _actions(menu)


def _held(widget):
    yield from _properties(widget)
    yield from _actions(widget)
    yield from (spot.explanation for spot in getattr(widget, "spots", ()))
    if isinstance(widget, QAbstractItemView | QComboBox) and widget.model():
        yield from _cells(widget.model())
    if isinstance(widget, QTabBar):
        yield from (widget.tabText(index) for index in range(widget.count()))
    if widget.inherits("QPushButton") and widget.isEnabled() and widget.menu():
        yield from _menu(widget.menu())


def painted_by(paint):
    texts = []

    def recording(draw):
        def record(painter, *arguments):
            texts.extend(each.text() if isinstance(each, QStaticText) else each for each in arguments)
            return draw(painter, *arguments)

        return record

    # What is copied from these would not be seen being written.
    pen._part.cache_clear()
    marks._plate.cache_clear()
    with (
        patch.object(QPainter, "drawText", recording(QPainter.drawText)),
        patch.object(QPainter, "drawStaticText", recording(QPainter.drawStaticText)),
    ):
        paint()
    return [text for text in texts if isinstance(text, str)]


def windows():
    return [window for window in QApplication.topLevelWidgets() if window.isVisible()]


def texts(window):
    """Pairs of a widget and one of its texts. What is painted goes under the window."""
    found = [(window, text) for text in painted_by(window.grab)]
    for widget in (window, *window.findChildren(QWidget)):
        if widget.isVisible() and widget.window() is window:
            found += [(widget, text) for text in _held(widget)]
    return [(widget, text) for widget, text in found if isinstance(text, str) and text]


def everything():
    return "\n".join(text for window in windows() for _, text in texts(window))
