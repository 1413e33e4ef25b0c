"""The manual: the Markdown pages that ship with the tracker."""

import re
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QWidget

from tracker.language import tr
from tracker.ui.help import typeset
from tracker.ui.help.viewer import Viewer

DOCS = Path(import_module("tracker.docs").__path__[0])
START = "guide.md"


class Guide(Viewer):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("Guide"))
        self._texts = {path.name: path.read_text("utf-8") for path in sorted(DOCS.glob("*.md"))}
        # The start page, then the pages in the order that it links to them, then the rest.
        order = [START, *re.findall(r"\]\((?:\./)?([^)#]+\.md)", self._texts.get(START, "")), *self._texts]
        self.offer({name: self._title(name) for name in order if name in self._texts})
        self.browser.anchorClicked.connect(self._follow_link)
        self.browser.viewport().installEventFilter(self)

    def _title(self, name: str) -> str:
        heading = re.search(r"^# (.+)", self._texts[name], re.MULTILINE)
        return heading[1].replace("`", "") if heading else name

    def write(self, key: str, document: QTextDocument) -> None:
        document.setMarkdown(self._texts[key])

    def _follow_link(self, link: QUrl) -> None:
        name = link.path().removeprefix("./") or self.page
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif name in self.titles:
            self.turn_to(name, link.fragment())
        else:
            self.status.setText(tr("{file} is not part of the guide.", file=name))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The page gets its width later than the window does."""
        if isinstance(event, QResizeEvent) and event.size().width() != event.oldSize().width():
            self.fit()
        return False

    def fit(self) -> None:
        """Shrink pictures to the page. Qt would do it without smoothing, which makes a screenshot unreadable."""
        document, ratio = self.browser.document(), self.devicePixelRatioF()
        room = max(100, self.browser.viewport().width() - 2 * round(document.documentMargin()) - 2)
        for cursor, look in typeset.runs(document):
            picture = look.toImageFormat()
            if not look.isImageFormat() or (image := QImage(str(DOCS / picture.name()))).isNull():
                continue
            width = min(room, image.width())
            picture.setWidth(width)
            picture.setHeight(image.height() * width / image.width())
            scaled = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), scaled)
            cursor.setCharFormat(picture)
