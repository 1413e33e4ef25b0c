"""A label of one line, which gives way instead of widening the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tracker.ui.widgets import theme
from tracker.ui.widgets.pen import Pen, text_width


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

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = self.contentsRect(), theme.scale()
        x, y, width = area.left() / scale, self.height() / 2 / scale, max(area.width(), 1) / scale
        with QPainter(self) as painter:
            Pen(painter, scale).text(x, y, self.text(), self._ink, self._face, most=width)
