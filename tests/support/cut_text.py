"""Finds text that is cut off, cut short or drawn over other text, and windows that outgrow the screen."""

import sys
from collections import defaultdict
from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from tracker.ui.widgets import controls, pen
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.line_label import LineLabel

SCREEN = QSize(1366, 690)


def _width(widget, text):
    return max(map(widget.fontMetrics().horizontalAdvance, text.splitlines()), default=0)


def _button(button):
    if isinstance(button, QPushButton):
        option = QStyleOptionButton()
        button.initStyleOption(option)
        room = button.style().subElementRect(QStyle.SE_PushButtonContents, option, button).width()
        cut = _width(button, controls.as_shown(button.text())) > room + 1
    else:
        cut = button.width() < button.sizeHint().width() - 4
    yield from [button.text()] if cut and button.text() else []


def _label(label):
    # A LineLabel paints its own text, which is checked as it is drawn.
    if label.text() and not isinstance(label, LineLabel):
        if label.wordWrap() and label.textFormat() == Qt.RichText:
            cut = label.heightForWidth(label.width()) > label.height()
        elif label.wordWrap():
            # Not `heightForWidth`, which counts any room that is kept for longer text.
            room = label.contentsRect()
            cut = label.fontMetrics().boundingRect(room, Qt.TextWordWrap, label.text()).height() > room.height() + 1
        else:
            cut = label.sizeHint().width() > label.width() + 1
        yield from [label.text()] if cut else []


def _tabs(bar):
    for index in range(bar.count()):
        if bar.tabRect(index).width() < bar.tabSizeHint(index).width() or bar.sizeHint().width() > bar.width():
            yield bar.tabText(index)


def _drop_down(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    room = box.style().subControlRect(QStyle.CC_ComboBox, option, QStyle.SC_ComboBoxEditField, box).width()
    yield from (text for text in map(box.itemText, range(box.count())) if _width(box, text) > room + 1)


def _header(header):
    for section in range(header.count()) if header.orientation() == Qt.Horizontal else ():
        text = str(header.model().headerData(section, Qt.Horizontal, Qt.DisplayRole) or "")
        if 0 < header.sectionSize(section) < _width(header, text) + 2:
            yield text


def _line_placeholder(field):
    margins = field.textMargins()
    padding = 2 * field.cursorRect().center().x() if field.alignment() & Qt.AlignLeft else 12
    room = field.width() - padding + margins.left() - margins.right()
    if not field.text() and _width(field, field.placeholderText()) > room:
        yield field.placeholderText()


def _text_placeholder(field):
    room, text = field.viewport().rect(), field.placeholderText()
    needed = field.fontMetrics().boundingRect(room, Qt.TextWordWrap, text)
    if text and not field.toPlainText() and needed.height() > room.height() + 1:
        yield text


def _menu_bar(bar):
    yield from (action.text() for action in bar.actions() if bar.actionGeometry(action).right() > bar.width())


_CHECKS = {
    QAbstractButton: _button,
    QLabel: _label,
    QTabBar: _tabs,
    QComboBox: _drop_down,
    QHeaderView: _header,
    QLineEdit: _line_placeholder,
    QPlainTextEdit: _text_placeholder,
    QMenuBar: _menu_bar,
}


def _words(widget):
    """Something to know a widget by."""
    return widget.property("text") or widget.accessibleName() or type(widget).__name__


def _too_wide(area):
    """The parts that keep an area's content from fitting."""
    room = area.viewport().width() - 20
    parts = [each for each in area.findChildren(QWidget) if each.isVisible() and each.minimumSizeHint().width() > room]
    return ", ".join(f"{_words(each)} {each.minimumSizeHint().width()}" for each in parts)


def _of_widget(widget):
    for kind, check in _CHECKS.items():
        if isinstance(widget, kind):
            yield from ((f"cut in {widget.accessibleName() or type(widget).__name__}", text) for text in check(widget))
    # A timeline is painted on a canvas that is meant to scroll.
    fitted = isinstance(widget, QScrollArea) and not isinstance(widget.widget(), Canvas)
    if fitted and widget.horizontalScrollBar().maximum() > 0:
        yield "needs scrolling sideways", _too_wide(widget)
    holder = widget.parentWidget()
    placed = isinstance(widget, tuple(_CHECKS)) and not widget.isWindow() and not _is_viewport(holder)
    if placed and not holder.rect().adjusted(-1, -1, 1, 1).contains(widget.geometry()):
        yield "sticks out", _words(widget)


def _is_viewport(widget):
    return isinstance(area := widget.parentWidget(), QAbstractScrollArea) and area.viewport() is widget


def _painted(window):
    drawn, found = defaultdict(list), []
    draw, elided = QPainter.drawStaticText, pen._elided

    def record(painter, *arguments):
        if isinstance(device := painter.device(), QWidget) and len(arguments) == 3 and arguments[2].text().strip():
            x, y, text = arguments
            drawn[device].append((painter.worldTransform().mapRect(QRectF(x, y, *text.size().toTuple())), text.text()))
        return draw(painter, *arguments)

    def record_elision(text, *rest):
        if (shown := elided(text, *rest)) != text:
            # The caller of `Pen.text`.
            found.append((f"cut short by {sys._getframe(2).f_code.co_qualname}", text))
        return shown

    pen._part.cache_clear()
    with patch.object(QPainter, "drawStaticText", record), patch.object(pen, "_elided", record_elision):
        window.grab()
    for device, texts in drawn.items():
        for area, text in [] if _is_viewport(device) else texts:
            if area.left() < -1 or area.right() > device.width() + 1:
                found.append((f"drawn over the edge of {type(device).__name__}", text))
        # A line's box is taller than its letters.
        inked = [(area.adjusted(1, 4, -1, -4), text) for area, text in texts]
        for (first, text), (second, other) in combinations(inked, 2):
            if first.intersects(second) and text != other:
                found.append(("drawn over each other", f"{text} | {other}"))
    return found


def in_window(window):
    """Pairs of what is wrong and the text that it is wrong with."""
    if window.windowType() == Qt.ToolTip:
        return []
    # As the window does before it paints. A save may have ended, and changed a label, a moment ago.
    for _ in range(6):
        QApplication.sendPostedEvents(None, QEvent.LayoutRequest)
    found = _painted(window)
    size = window.sizeHint() if isinstance(window, QMenu) else window.size()
    if size.boundedTo(SCREEN) != size:
        found.append(("outgrows the screen", f"{window.windowTitle()} {size.toTuple()}"))
    for widget in (window, *window.findChildren(QWidget)):
        if widget.isVisible() and widget.window() is window:
            found += _of_widget(widget)
    return found


@contextmanager
def watching_shortened(found):
    """Buttons and menus shorten a long text when they are given it."""
    shortened = controls.shortened

    def record(text, *rest):
        if (shown := shortened(text, *rest)) != text:
            found.append(("shortened", text))
        return shown

    with patch.object(controls, "shortened", record):
        yield
