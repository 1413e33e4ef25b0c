"""A window of pages to read and search beside the campaign."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QTextEdit, QWidget

from tracker.language import tr, tr_context, tr_count
from tracker.ui.binding.screen_clearing import StaysOpen
from tracker.ui.help import typeset
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

MOST_MARKS = 500


def _look() -> tuple[str, float]:
    """What a typeset page depends on."""
    return theme.colours["card"].name(), theme.scale()


class Viewer(StaysOpen, QDialog):
    """A subclass calls `offer` with its pages' titles by key, and `write`s a page when it is first needed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(title)
        self.titles: dict[str, str] = {}
        self.page = ""
        self._documents: dict[str, QTextDocument] = {}
        self._listed: list[str] = []
        self._trail: list[tuple[str, int]] = []
        self._look = _look()
        self._back = Button(tr_context("to the previous page", "Back"), self._go_back)
        self._search = controls.entry(tr_context("name of a field", "Search"), placeholder=tr("Search every page"))
        self._search.setClearButtonEnabled(True)
        self.status = controls.label(ink="muted")
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Pages"))
        self._list.setFixedWidth(theme.px(200))
        self._list.setSpacing(2)
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(tr("Page"))
        self.browser.setOpenLinks(False)
        fill, ink = theme.colours["accent_fill"].name(), theme.colours["on_accent"].name()
        sheet = f"QTextBrowser {{ selection-background-color: {fill}; selection-color: {ink}; }}"  # not shown
        self.browser.setStyleSheet(sheet)
        # A bar that came and went would change the width that pictures are fitted to.
        self.browser.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        top = controls.row(self._back, self._search, self.status)
        self.setLayout(controls.column(top, controls.row(self._list, self.browser), margins=12))
        self.resize(QSize(theme.px(980), theme.px(640)).boundedTo(self.screen().availableSize()))
        self._list.currentRowChanged.connect(self._picked)
        self._search.textChanged.connect(self._searched)
        self._search.returnPressed.connect(self._next_match)
        keys = QKeySequence.StandardKey
        for key, act in (
            (keys.Find, self._start_search),
            (keys.FindNext, self._next_match),
            (keys.Back, self._go_back),
        ):
            QShortcut(key, self).activated.connect(act)

    def write(self, key: str, document: QTextDocument) -> None:
        raise NotImplementedError

    def fit(self) -> None:
        """Adapt the page that is showing to the window."""

    def conceal(self) -> None:
        """What the GM was looking up may be the secret."""
        self._search.clear()

    def present(self) -> None:
        controls.bring_forward(self)
        self._start_search()

    def offer(self, titles: dict[str, str]) -> None:
        """Set the pages, all to be written afresh, and keep the reader's place."""
        stale, self._documents, self.titles = self._documents, {}, titles
        self._list_pages()
        self._show(self.page or next(iter(titles)), self.browser.verticalScrollBar().value())
        for document in stale.values():
            document.deleteLater()

    def _document(self, key: str) -> QTextDocument:
        if key not in self._documents:
            document = self._documents[key] = QTextDocument(self)
            document.setUndoRedoEnabled(False)
            document.setDefaultFont(theme.font("body"))
            self.write(key, document)
            typeset.apply(document)
        return self._documents[key]

    def turn_to(self, key: str, heading: str = "") -> None:
        self._trail.append((self.page, self.browser.verticalScrollBar().value()))
        self._show(key)
        document = self.browser.document()
        for block in typeset.blocks(document) if heading else ():
            if block.blockFormat().headingLevel() and typeset.slug(block.text()) == heading.lower():
                self._scroll(int(document.documentLayout().blockBoundingRect(block).top()))
                break

    def _show(self, key: str, scroll: int = 0) -> None:
        self.page = key
        self.browser.setExtraSelections([])
        self.browser.setDocument(self._document(key))
        self.fit()
        self._scroll(scroll)
        self._mark()
        controls.allow(self._back, "" if self._trail else tr("This is the first page you opened."))

    def _scroll(self, to: int) -> None:
        if to:
            # Long pages are laid out bit by bit, and the bar cannot go further than that has got.
            self.browser.document().documentLayout().documentSize()
        self.browser.verticalScrollBar().setValue(to)

    def _go_back(self) -> None:
        if self._trail:
            self._show(*self._trail.pop())

    def _picked(self, row: int) -> None:
        if row >= 0 and self._listed[row] != self.page:
            self.turn_to(self._listed[row])
            self.browser.find(self._wanted)

    @property
    def _wanted(self) -> str:
        return self._search.text().strip()

    def _start_search(self) -> None:
        controls.take_typing(self._search)

    def _list_pages(self) -> None:
        wanted = self._wanted
        self._listed = [key for key in self.titles if not wanted or not self._document(key).find(wanted).isNull()]
        with QSignalBlocker(self._list):
            self._list.clear()
            self._list.addItems([self.titles[key] for key in self._listed])
        found = tr_count(
            "On {count} page; Enter for the next", "On {count} pages; Enter for the next", len(self._listed)
        )
        self.status.setText("" if not wanted else found if self._listed else tr("Not found"))

    def _searched(self) -> None:
        self._list_pages()
        if self._listed and self.page not in self._listed:
            self.turn_to(self._listed[0])
        self._mark()
        if self._wanted:
            self.browser.moveCursor(QTextCursor.MoveOperation.Start)
            self.browser.find(self._wanted)

    def _next_match(self) -> None:
        if self._wanted and self._listed and not self.browser.find(self._wanted):
            self.turn_to(self._listed[(self._list.currentRow() + 1) % len(self._listed)])
            self.browser.moveCursor(QTextCursor.MoveOperation.Start)
            self.browser.find(self._wanted)

    def _mark(self) -> None:
        """Point out the page in the list, and the matches on it."""
        self._list.setCurrentRow(self._listed.index(self.page) if self.page in self._listed else -1)
        document, marks = self.browser.document(), list[QTextEdit.ExtraSelection]()
        cursor = QTextCursor(document)
        while len(marks) < MOST_MARKS and not (cursor := document.find(self._wanted, cursor)).isNull():
            look = QTextCharFormat()
            look.setBackground(theme.colours["warn_wash"])
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, look  # type: ignore[attr-defined, unused-ignore]
            marks.append(mark)
        self.browser.setExtraSelections(marks)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.titles and self._look != _look():
            self._look = _look()
            self._list.setFixedWidth(theme.px(200))
            self.offer(self.titles)
        super().changeEvent(event)
