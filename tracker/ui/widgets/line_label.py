"""Labels that give way instead of widening the window."""

from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from tracker.ui.widgets import theme
from tracker.ui.widgets.pen import Pen, Ruler, text_width


class LineLabel(QLabel):
    """Text that does not fit is drawn with an ellipsis. A screen reader still gets all of it."""

    def __init__(self, ink: str = "text", face: theme.Face = "body") -> None:
        super().__init__()
        self._ink, self._face = ink, face
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(theme.font(face))

    def set_ink(self, ink: str) -> None:
        if ink != self._ink:
            self._ink = ink
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.text(), self._face), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def fitting(self) -> str:
        """As much of the text as is worth drawing."""
        return self.text()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = self.contentsRect(), theme.scale()
        x, y, width = area.left() / scale, self.height() / 2 / scale, max(area.width(), 1) / scale
        with QPainter(self) as painter:
            Pen(painter, scale).text(x, y, self.fitting(), self._ink, self._face, most=width)


class FactsLabel(LineLabel):
    """Facts on one line. One that would be cut to a stump is left out, with those after it."""

    SEPARATOR = "  ·  "
    _LEAST_SHOWN = 200

    def fitting(self) -> str:
        facts, room = self.text().split(self.SEPARATOR), self.contentsRect().width()
        while len(facts) > 1:
            before = text_width(self.SEPARATOR.join((*facts[:-1], "")), self._face)
            if before + min(text_width(facts[-1], self._face), theme.px(self._LEAST_SHOWN)) <= room:
                break
            facts.pop()
        return self.SEPARATOR.join(facts)


class WrappedLabel(LineLabel):
    """As tall as its text needs at the width that it is given. An empty one takes no height."""

    def __init__(self, ink: str = "text", face: theme.Face = "body") -> None:
        super().__init__(ink, face)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._fit()

    def height_of(self, text: str) -> int:
        scale = theme.scale()
        return ceil(Ruler(scale).height(text, self.width() / scale, self._face) * scale) + 1 if text else 0

    def _fit(self) -> None:
        self.setFixedHeight(self.height_of(self.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, theme.scale())
            pen.paragraph(0, 0, self.text(), self.width() / pen.scale, self._ink, self._face)
