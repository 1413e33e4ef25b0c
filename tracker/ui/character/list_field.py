"""A list of skills or talents: it grows to show them all, and completes each as it is typed."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit

from tracker.input import completion
from tracker.input.completion import Completion
from tracker.language import tr
from tracker.ui.widgets import theme

_MOST_LINES = 14
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class ListField(QPlainTextEdit):
    entered = Signal()

    def __init__(self, name: str, placeholder: str, names: Callable[[], Iterable[str]]) -> None:
        super().__init__()
        self._names = names
        self._offered: list[Completion] = []
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A scroll bar would narrow the text, which changes the height, which decides on the scroll bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(theme.px(1))
        self._model, self._popup = QStringListModel(self), QListView()
        self._popup.setAccessibleName(tr("Suggestions"))
        self._completer = QCompleter(self._model, self)
        self._completer.setPopup(self._popup)
        theme.style(self._popup)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._popup.clicked.connect(self._complete)
        self.textChanged.connect(self._fit)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    @property
    def _suggesting(self) -> bool:
        return self._popup.isVisible() and self._popup.currentIndex().isValid()

    def _fit(self) -> None:
        self.ensurePolished()
        document = self.document()
        blocks = map(document.findBlockByNumber, range(min(document.blockCount(), _MOST_LINES)))
        # Measuring a block lays it out, which the document otherwise puts off until it is painted.
        text = sum(self.blockBoundingRect(block).height() for block in blocks)
        line = self.fontMetrics().lineSpacing()
        margins = self.contentsMargins()
        around = margins.top() + margins.bottom() + 2 * round(self.document().documentMargin()) + theme.px(4)
        self.setFixedHeight(round(min(max(text, line), _MOST_LINES * line)) + around)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab takes the suggestion, if there is one."""
        if forwards and self._suggesting:
            self._complete()
            return True
        self._popup.hide()
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._suggesting and event.key() in _ENTER:
            self._complete()
        elif self._popup.isVisible() and event.key() == Qt.Key.Key_Escape:
            self._popup.hide()
        elif event.key() in _ENTER:
            self._popup.hide()
            self.entered.emit()
        else:
            before = self.toPlainText()
            super().keyPressEvent(event)
            if self.toPlainText() != before:
                self._suggest()
            elif event.key() != Qt.Key.Key_Shift:
                self._popup.hide()

    def _suggest(self) -> None:
        text = self.toPlainText()
        # Qt counts the cursor's position in UTF-16 units, and Python in characters.
        before_cursor = text.encode("utf-16-le", "replace")[: 2 * self.textCursor().position()]
        cursor, names = len(before_cursor.decode("utf-16-le", "replace")), list(self._names())
        self._offered = completion.complete(text, cursor, names)
        self._model.setStringList([each.name for each in self._offered])
        if not self._offered:
            self._popup.hide()
            return
        area = self.cursorRect()
        area.setWidth(theme.px(300))
        self._completer.complete(area.adjusted(0, 0, 0, theme.px(6)))
        # Enter after Charm must not make it Charm Animal.
        first = -1 if completion.is_whole(text, cursor, names) else 0
        self._popup.setCurrentIndex(self._completer.completionModel().index(first, 0))

    def _complete(self) -> None:
        chosen = self._offered[max(0, self._popup.currentIndex().row())]
        self._popup.hide()
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(chosen.text)
        cursor.setPosition(len(chosen.text[: chosen.cursor].encode("utf-16-le", "replace")) // 2)
        self.setTextCursor(cursor)
