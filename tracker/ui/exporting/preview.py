"""A chronicle as a page that can be edited. Each paragraph is a passage, and keeps its style."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextBlock, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from tracker.language import tr
from tracker.text.journal.passages import Passage, Style, lines
from tracker.ui.binding.field_drafts import BOUND
from tracker.ui.widgets import theme


class _Look(NamedTuple):
    face: theme.Face
    ink: str
    above: int
    indent: int = 0


_LOOKS: dict[Style, _Look] = {
    "title": _Look("title", "text", 0),
    "subtitle": _Look("body", "muted", 0),
    "night": _Look("heading", "accent", 18),
    "day": _Look("name", "accent", 14),
    "story": _Look("reading", "text", 5),
    "detail": _Look("body", "muted", 3, 16),
    "note": _Look("body", "text", 4, 16),
    "entry": _Look("body", "text", 2, 16),
    "quiet": _Look("body", "muted", 10),
}
_STYLE, _MARK = QTextFormat.Property.UserProperty + 1, QTextFormat.Property.UserProperty + 2
# A line break within a paragraph.
_BREAK = "\u2028"


def _formats(style: Style, mark: str = "") -> tuple[QTextBlockFormat, QTextCharFormat]:
    look, block, letters = _LOOKS[style], QTextBlockFormat(), QTextCharFormat()
    block.setTopMargin(theme.px(look.above))
    block.setLeftMargin(theme.px(look.indent))
    block.setProperty(_STYLE, style)
    block.setProperty(_MARK, mark)
    letters.setFont(theme.font(look.face))
    letters.setForeground(theme.colours[look.ink])
    return block, letters


def _passage(block: QTextBlock) -> Passage:
    kept, text = block.blockFormat(), lines(block.text())
    style: Style = kept.property(_STYLE) or "story"
    mark = kept.stringProperty(_MARK)
    marked = mark and text.endswith(f" ({mark})")
    return Passage(style, text.removesuffix(f" ({mark})"), mark) if marked else Passage(style, text)


class Preview(QTextEdit):
    # Only for a change that the GM made.
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setProperty("kind", "page")
        # Its edits are kept for each version of the chronicle, and not in the dialog's draft.
        self.setProperty(BOUND, True)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(theme.px(16))
        self._paragraphs = [Passage("story", "")]
        self._filling = False
        self.document().contentsChange.connect(self._follow)

    @property
    def passages(self) -> list[Passage]:
        return [passage for passage in self._paragraphs if passage.text]

    def fill(self, passages: Sequence[Passage]) -> None:
        """Show another telling. That is no edit, so Undo does not bring the old one back."""
        if passages != self.passages:
            self._filling = True
            self.document().setUndoRedoEnabled(False)
            self.replace_all(passages)
            self.document().setUndoRedoEnabled(True)
            self._paragraphs, self._filling = list(passages) or [Passage("story", "")], False

    def replace_all(self, passages: Sequence[Passage]) -> None:
        """As one edit, which Undo takes back."""
        formats = {key: _formats(*key) for key in {(passage.style, passage.mark) for passage in passages}}
        cursor, scrolled = QTextCursor(self.document()), self.verticalScrollBar().value()
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for number, (style, text, mark) in enumerate(passages):
            block, letters = formats[style, mark]
            if number:
                cursor.insertBlock(block, letters)
            else:
                cursor.setBlockFormat(block)
            cursor.insertText(text.replace("\n", _BREAK) + (mark and f" ({mark})"), letters)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)

    def point_to(self, number: int) -> None:
        """Select a passage and scroll to it, so that typing rewrites it."""
        cursor = QTextCursor(self.document().findBlockByNumber(number))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().center().y() - self.viewport().height() // 2)
        self.setFocus()

    def _follow(self, position: int, _removed: int, added: int) -> None:
        """Only the paragraphs that changed are read again, as a whole campaign has thousands."""
        if self._filling:
            return
        document = self.document()
        end = document.characterCount() - 1
        first, last = (document.findBlock(min(at, end)).blockNumber() for at in (position, position + added))
        grown = document.blockCount() - len(self._paragraphs)
        changed = [_passage(document.findBlockByNumber(number)) for number in range(first, last + 1)]
        self._paragraphs[first : last + 1 - grown] = changed
        self.edited.emit()

    def _write_story(self, text: str) -> None:
        """Put text in place of the selection. New paragraphs are story, and so is whatever replaces the whole page."""
        cursor, (block, letters) = self.textCursor(), _formats("story")
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        first, *others = text.replace("\r\n", "\n").split("\n")
        if self.document().isEmpty():
            cursor.setBlockFormat(block)
            cursor.setCharFormat(letters)
        elif others and cursor.atBlockStart() and not cursor.atBlockEnd():
            # The paragraph moves down with its own style, and the new ones go above it.
            own = cursor.blockFormat(), cursor.charFormat()
            cursor.insertBlock(*own)
            above = QTextCursor(cursor.block().previous())
            above.setBlockFormat(block)
            above.setBlockCharFormat(letters)
            above.insertText("\n".join((first, *filter(None, others))), letters)
            first, others = "", []
        cursor.insertText(first)
        for line in others:
            cursor.insertBlock(block, letters)
            cursor.insertText(line)
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._write_story(source.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, modifiers = self.textCursor(), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        everything = cursor.selectionEnd() - cursor.selectionStart() == self.document().characterCount() - 1
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not modifiers:
            self._write_story("\n")
        elif (
            everything
            and event.text()
            and event.text().isprintable()
            and not modifiers & Qt.KeyboardModifier.ControlModifier
        ):
            self._write_story(event.text())
        else:
            super().keyPressEvent(event)
