"""The manual: the Markdown pages that ship with the tracker."""

import posixpath
import re
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QResizeEvent, QTextCharFormat, QTextDocument
from PySide6.QtWidgets import QWidget

from tracker import language
from tracker.language import tr
from tracker.ui.help import typeset
from tracker.ui.help.viewer import Viewer

DOCS = Path(import_module("tracker.docs").__path__[0])
START = "guide.md"
_WEB = ("http", "https")


def _target(page: str, path: str) -> str:
    """Where a link or picture on a page leads, as a path within the manual."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)) if path else page


class Guide(Viewer):
    """It lists the start page and the pages that it links to. Those for developers open only by a link."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("Guide"))
        self._texts = {path.relative_to(DOCS).as_posix(): path.read_text("utf-8") for path in DOCS.rglob("*.md")}
        linked = (_target(START, path) for path in re.findall(r"\]\(([^)#]+\.md)", self._texts[START]))
        pages = (self._translated(name) for name in (START, *linked) if name in self._texts)
        self.offer({name: self._title(name) for name in pages})
        self.browser.anchorClicked.connect(self._follow_link)
        self.browser.viewport().installEventFilter(self)

    def _translated(self, name: str) -> str:
        """A page's translation has the same name, in a folder that is named after its language."""
        translation = f"{language.current()}/{name}"
        return translation if translation in self._texts else name

    def _title(self, name: str) -> str:
        heading = re.search(r"^# (.+)", self._texts[name], re.MULTILINE)
        return heading[1].replace("`", "") if heading else name

    def write(self, key: str, document: QTextDocument) -> None:
        """A link to a file that Help cannot show, such as source code, is left as plain words."""
        document.setMarkdown(self._texts[key])
        for cursor, look in typeset.runs(document):
            link = QUrl(look.anchorHref())
            if look.isAnchor() and link.scheme() not in _WEB and _target(key, link.path()) not in self._texts:
                cursor.setCharFormat(QTextCharFormat())

    def _follow_link(self, link: QUrl) -> None:
        if link.scheme() in _WEB:
            QDesktopServices.openUrl(link)
        else:
            target = _target(self.page, link.path())
            # A translation may link to its original.
            shown = self._translated(target)
            self.turn_to(target if shown == self.page else shown, link.fragment())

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
            if not look.isImageFormat() or (image := QImage(str(DOCS / _target(self.page, picture.name())))).isNull():
                continue
            width = min(room, image.width())
            picture.setWidth(width)
            picture.setHeight(image.height() * width / image.width())
            scaled = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), scaled)
            cursor.setCharFormat(picture)
