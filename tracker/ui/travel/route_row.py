"""From, To and Via in a row, each as wide as its text needs."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.language import tr_context
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.pen import text_width

_HEIGHT, _GAP = 28, 6
# A field's border, padding and cursor, and the narrowest that it may be.
_AROUND_TEXT, _NARROWEST = 24, 90
_NARROWEST_CHOOSER = 130

# A widget, the width that it needs, and whether it takes a share of what is spare.
_Part = tuple[QWidget, int, bool]


def _shares(needs: Sequence[int], room: int) -> list[int]:
    """Equal widths, so that typing seldom moves a field. Only a text that needs more takes it from the others."""
    if sum(needs) >= room:
        return [max(0, room) * need // sum(needs) for need in needs]
    widths, left = list(needs), len(needs)
    for index in sorted(range(left), key=needs.__getitem__, reverse=True):
        widths[index] = max(needs[index], room // left)
        room, left = room - widths[index], left - 1
    return widths


class RouteRow(QWidget):
    """Via goes to a second line if the texts are too long for one.

    With no journey, `idle` stands where Via would. `chooser`, while it is shown, stands before From.
    """

    def __init__(self, chooser: QWidget, origin: QLineEdit, goal: QLineEdit, via: QLineEdit, idle: QWidget) -> None:
        super().__init__()
        self._chooser, self._fields, self._idle, self._planned = chooser, (origin, goal, via), idle, True
        self._example = via.placeholderText()
        words = tr_context("before a place", "From"), tr_context("before a place", "to")
        self._labels = [controls.label(word, "muted") for word in (*words, tr_context("before a place", "via"))]
        for part in (chooser, *self._labels, *self._fields, idle):
            hidden = part in (chooser, idle)
            part.setParent(self)
            part.setVisible(not hidden)
        for field in self._fields:
            field.textChanged.connect(self._arrange)
        self.setFixedHeight(theme.px(_HEIGHT))
        self.setMinimumWidth(theme.px(5 * _NARROWEST))

    def show_planned(self, planned: bool) -> None:
        self._planned = planned
        self._labels[-1].setVisible(planned)
        self._fields[-1].setVisible(planned)
        self._arrange()

    def _parts(self, example: str) -> list[_Part]:
        """`example` is what Via shows while it is empty."""
        parts = [] if self._chooser.isHidden() else [(self._chooser, self._chooser.sizeHint().width(), False)]
        placeholders = *(field.placeholderText() for field in self._fields[:-1]), example
        rows = list(zip(self._labels, self._fields, placeholders, strict=True))
        for label, field, placeholder in rows[: 3 if self._planned else 2]:
            shown = max(text_width(field.text()), text_width(placeholder))
            need = max(theme.px(_NARROWEST), shown + theme.px(_AROUND_TEXT))
            parts += (label, text_width(label.text()) + 1, False), (field, need, True)
        if not self._planned:
            parts.append((self._idle, self._idle.sizeHint().width(), False))
        return parts

    def _lacking(self, parts: list[_Part]) -> int:
        """How much too wide they are for one line."""
        return sum(need for _, need, _ in parts) + theme.px(_GAP) * (len(parts) - 1) - self.width()

    def _arrange(self) -> None:
        gap, height = theme.px(_GAP), theme.px(_HEIGHT)
        parts = self._parts(self._example)
        lacking = self._lacking(parts)
        # Before a second line is taken, the chooser cuts its name short, and then Via goes without its example.
        give = 0 if self._chooser.isHidden() else max(0, parts[0][1] - theme.px(_NARROWEST_CHOOSER))
        bare = lacking > give >= self._lacking(self._parts(""))
        self._fields[-1].setPlaceholderText("" if bare else self._example)
        if bare:
            parts = self._parts("")
            lacking = self._lacking(parts)
        if 0 < lacking <= give:
            parts[0] = self._chooser, parts[0][1] - lacking, False
        last = -2 if self._planned else -1
        lines = [parts] if lacking <= give else [parts[:last], parts[last:]]
        for number, line in enumerate(lines):
            room = self.width() + gap - sum(gap + (0 if grows else need) for _, need, grows in line)
            needs = [need for _, need, grows in line if grows]
            shares, x = iter(_shares(needs, room) if needs else ()), 0
            for part, need, grows in line:
                width = next(shares) if grows else need
                part.setGeometry(x, number * (height + gap), width, height)
                x += width + gap
        self.setFixedHeight(len(lines) * (height + gap) - gap)

    def event(self, event: QEvent) -> bool:
        # The chooser asks for this when its groups change.
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
