"""Messages that need no answer: a passing toast, and banners that stay until their cause goes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tracker.language import tr
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

TOAST_MS = 3000
TOAST_MS_PER_LETTER = 45


class Toast(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", "toast")
        self.setAccessibleName(tr("Message"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setWordWrap(True)
        self.setText(text)
        width = min(self.fontMetrics().horizontalAdvance(text) + theme.px(52), theme.px(640), self._parent.width())
        self.resize(width, self.heightForWidth(width))
        self.move((self._parent.width() - width) // 2, self._parent.height() - self.height() - theme.px(24))
        self.show()
        self.raise_()
        self._timer.start(TOAST_MS + TOAST_MS_PER_LETTER * len(text))


class Banners(QWidget):
    """At most one banner for each topic."""

    def __init__(self) -> None:
        super().__init__()
        self._column = controls.column(spacing=1)
        self.setLayout(self._column)
        self.shown: dict[str, tuple[str, QFrame]] = {}

    def post(self, topic: str, text: str, *offers: tuple[str, Callable[[], object]], lasting: bool = False) -> None:
        if topic in self.shown and self.shown[topic][0] == text:
            return
        self.withdraw(topic)
        buttons = [Button(*offer, "compact") for offer in offers]
        if not lasting:
            buttons.append(Button(tr("Dismiss"), partial(self.withdraw, topic), "compact"))
        banner = QFrame()
        banner.setProperty("kind", "banner")
        message = controls.label(text, wrap=True)
        banner.setLayout(controls.row(message, *buttons, margins=(16, 6, 16, 6), grow=message))
        self._column.addWidget(banner)
        self.shown[topic] = text, banner

    def withdraw(self, topic: str) -> None:
        if topic in self.shown:
            _, banner = self.shown.pop(topic)
            banner.hide()
            banner.deleteLater()
