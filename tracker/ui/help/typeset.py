"""The theme's look for a document, whether it came from Markdown or HTML."""

import re
from collections.abc import Iterator

from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)

from tracker.ui.widgets import theme
from tracker.ui.widgets.theme import Face

MARGIN = 18
_IMAGE = "\N{OBJECT REPLACEMENT CHARACTER}"
_HEADINGS: dict[int, Face] = {1: "title", 2: "heading"}


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def runs(document: QTextDocument) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Each link and image, selected, with its format."""
    found = []
    for block in blocks(document):
        pieces = block.begin()
        while not pieces.atEnd():
            run, look = pieces.fragment(), pieces.fragment().charFormat()
            if look.isAnchor() or look.isImageFormat():
                cursor = QTextCursor(block)
                cursor.setPosition(run.position())
                cursor.setPosition(run.position() + run.length(), QTextCursor.MoveMode.KeepAnchor)
                found.append((cursor, look))
            pieces += 1
    return found


def slug(heading: str) -> str:
    """The name by which a Markdown link reaches a heading."""
    return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")


def _table(table: QTextTable) -> None:
    style = table.format()
    style.setBorder(1)
    style.setBorderCollapse(True)
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(theme.colours["edge"])
    style.setCellSpacing(0)
    style.setCellPadding(theme.px(5))
    style.setTopMargin(theme.px(6))
    style.setBottomMargin(theme.px(10))
    table.setFormat(style)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            look = cell.format().toTableCellFormat()
            look.setBorder(1)
            look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBorderBrush(theme.colours["line"])
            if not row:
                look.setBackground(theme.colours["muted_wash"])
            cell.setFormat(look)


def _block(block: QTextBlock) -> None:
    cursor, style = QTextCursor(block), block.blockFormat()
    if level := style.headingLevel():
        style.setTopMargin(theme.px(16) if block.position() else 0)
        style.setBottomMargin(theme.px(6))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        look = QTextCharFormat()
        look.setFont(theme.font(_HEADINGS.get(level, "name")))
        look.setFontWeight(QFont.Weight.DemiBold)
        cursor.setCharFormat(look)
    elif style.hasProperty(QTextFormat.Property.BlockCodeLanguage):
        style.setBackground(theme.colours["muted_wash"])
        style.setNonBreakableLines(False)
    elif block.text() == _IMAGE:
        style.setTopMargin(theme.px(12))
        style.setBottomMargin(theme.px(12))
    elif cursor.currentTable():
        return
    else:
        # Qt works out its own gaps from the font's size in points, and ours is given in pixels.
        style.setTopMargin(theme.px(4 if block.textList() else 9))
        style.setBottomMargin(theme.px(4 if block.textList() else 9))
    cursor.setBlockFormat(style)


def apply(document: QTextDocument) -> None:
    batch = QTextCursor(document)
    batch.beginEditBlock()
    document.setDocumentMargin(theme.px(MARGIN))
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _table(frame)
    for block in blocks(document):
        _block(block)
    for cursor, look in runs(document):
        if look.isAnchor():
            look.setForeground(theme.colours["accent"])
            look.setFontUnderline(True)
            cursor.setCharFormat(look)
    batch.endEditBlock()
