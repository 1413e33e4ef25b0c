"""The quick reference, which follows the campaign's rules while it is open."""

from html import escape

from PySide6.QtGui import QShowEvent, QTextDocument

from tracker import starter
from tracker.language import tr
from tracker.text import reference
from tracker.text.reference import Section
from tracker.ui.binding.controller import Controller
from tracker.ui.help.viewer import Viewer


def _html(section: Section) -> str:
    parts = [f"<{tag}>{escape(text)}</{tag}>" for tag, text in (("h2", section.title), ("p", section.text)) if text]
    if section.rows:
        parts.append("<table>")
        for number, row in enumerate(section.rows):
            tag = "td" if number else "th"
            texts = (escape(cell).replace("\n", "<br>") for cell in row)
            parts.append(f"<tr>{''.join(f'<{tag} align=left>{text}</{tag}>' for text in texts)}</tr>")  # not shown
        parts.append("</table>")
    return "".join(parts)


class Reference(Viewer):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Quick reference"))
        self._controller = controller
        self._pages: dict[str, list[Section]] = {}
        self._basis: object = None
        controller.changed.connect(self._follow)
        controller.destroyed.connect(self.deleteLater)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        campaign = self._controller.campaign
        if self.isVisible() and (basis := (campaign.rules, campaign.settings)) != self._basis:
            self._basis, self._pages = basis, reference.pages(campaign.rules, campaign.settings, starter.rules())
            self.offer({title: title for title in self._pages})

    def write(self, key: str, document: QTextDocument) -> None:
        document.setHtml(f"<h1>{escape(key)}</h1>{''.join(map(_html, self._pages[key]))}")
