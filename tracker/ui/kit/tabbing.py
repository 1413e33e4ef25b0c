"""Tab order that follows the layout. Qt's own follows the order of creation, which puts late rows last."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, (layout.itemAt(index) for index in range(layout.count()))) if layout else ():
        yield from [widget] if (widget := item.widget()) else _laid_out(item.layout())


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if not widget or not widget.isVisible():
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    if isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif isinstance(widget, QSplitter):
        for index in range(widget.count()):
            yield from _stops(widget.widget(index))
    else:
        for child in _laid_out(widget.layout()):
            yield from _stops(child)


def follow_layout(top: QWidget) -> None:
    for first, second in pairwise(list(_stops(top))):
        QWidget.setTabOrder(first, second)
