"""Widgets that are as tall as what they hold."""

from math import ceil

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QScrollArea, QSizePolicy, QWidget

from tracker.ui.widgets import theme

_POLICY = QSizePolicy.Policy
_NESTED_LAYOUTS = 6


class FittedText(QPlainTextEdit):
    """Text that is edited where it is read. It grows to `most` lines, and then scrolls."""

    def __init__(self, name: str, placeholder: str = "", most: int = 8, kind: str = "inline") -> None:
        super().__init__()
        self._most, self._lines, self._line_height = most, 1, 0.0
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("kind", kind)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(_POLICY.Expanding, _POLICY.Maximum)
        self.document().setDocumentMargin(0)
        self.textChanged.connect(self._measure)

    def show_text(self, text: str) -> None:
        """For text that is only read. The same text keeps its selection and scrolling, and none hides the widget."""
        if text != self.toPlainText():
            self.setPlainText(text)
        self.setVisible(bool(text))

    def grow_to(self, most: int) -> None:
        if most != self._most:
            self._most = most
            self._measure()
            self.updateGeometry()

    def lines_in(self, height: int) -> int:
        return int(height / max(self._line_height, self.fontMetrics().height()))

    def height_beyond(self, lines: int) -> int:
        """How much of the height that it asks for is for more lines than these."""
        return max(0, self.sizeHint().height() - self._size_for(lines).height())

    def _measure(self) -> None:
        lines, height, block, layout = 0, 0.0, self.document().begin(), self.document().documentLayout()
        while block.isValid() and lines <= self._most:
            # Asking for its rectangle also wraps a block that is out of sight.
            height += layout.blockBoundingRect(block).height()
            lines, block = lines + max(1, block.lineCount()), block.next()
        if (lines, height / lines) != (self._lines, self._line_height):
            self._lines, self._line_height = lines, height / lines
            self.updateGeometry()
        cut = lines > self._most or self.height() < self.sizeHint().height() - self.fontMetrics().height() / 2
        policies = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policies.ScrollBarAsNeeded if cut else policies.ScrollBarAlwaysOff)

    def _size_for(self, lines: int) -> QSize:
        margins = self.contentsMargins()
        text = ceil(lines * max(self._line_height, self.fontMetrics().height()))
        return QSize(theme.px(60), text + margins.top() + margins.bottom() + 2)

    def sizeHint(self) -> QSize:
        return self._size_for(min(self._lines, self._most))

    def minimumSizeHint(self) -> QSize:
        """Only text for reading gives way. An editor stays whole, and the list around it scrolls."""
        return self._size_for(min(self._lines, 2)) if self.isReadOnly() else self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure()


class FittedLine(FittedText):
    """A field for one sentence, which wraps. Enter ends the typing, as it does in a plain field."""

    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class FittedArea(QScrollArea):
    """It asks for the height of its content, and scrolls if it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)

    def take_spare_height(self, take: bool) -> None:
        self.setSizePolicy(_POLICY.Expanding, _POLICY.Expanding if take else _POLICY.Maximum)

    def bring_into_view(self, part: QWidget) -> None:
        """A part that has just been added has no position until the layouts around it have run."""
        for _ in range(_NESTED_LAYOUTS):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.ensureWidgetVisible(part, 0, 0)

    def sizeHint(self) -> QSize:
        """Wrapped text is measured beside a scroll bar, or the bar could keep itself needed by narrowing the text."""
        hint, width = self._content.sizeHint(), self.width() - self.verticalScrollBar().sizeHint().width()
        return QSize(hint.width(), max(hint.height(), self._content.heightForWidth(width)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)
