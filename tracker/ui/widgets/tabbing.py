"""Tab order that follows the screen. Qt's own follows the order of creation, which puts late rows last."""

from collections.abc import Iterator
from functools import cmp_to_key
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

# The property of a widget that Tab reaches after its neighbours, wherever it stands among them.
LAST = "tabbed_last"


def _reading_order(first: QWidget, second: QWidget) -> int:
    if later := bool(first.property(LAST)) - bool(second.property(LAST)):
        return later
    a, b = first.geometry(), second.geometry()
    return a.top() - b.top() if a.bottom() < b.top() or b.bottom() < a.top() else a.left() - b.left()


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    # Not by QLayout.itemAt: PySide6 keeps those wrappers after Qt frees the items, and later mistakes events for them.
    shown = [c for c in widget.children() if isinstance(c, QWidget) and c.isVisible() and not c.isWindow()]
    for child in sorted(shown, key=cmp_to_key(_reading_order)):
        yield from _stops(child)


def follow_layout(top: QWidget) -> None:
    for first, second in pairwise(list(_stops(top))):
        QWidget.setTabOrder(first, second)
