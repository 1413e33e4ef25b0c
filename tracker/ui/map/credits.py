"""Whose work the map is, behind one link."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from tracker.language import tr
from tracker.mapping.credits import paragraphs
from tracker.rules.map import old_world
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.widgets import controls, theme


class CreditsDialog(ActionDialog):
    keeps_drafts = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("The map’s credits"))
        texts = (controls.label(text, wrap=True) for text in paragraphs(controller.campaign.gazetteer))
        self.lay_out(*texts, buttons=[])


class CreditsLink(QLabel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName(tr("Credits"))
        self.setFont(theme.font("small"))
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.linkActivated.connect(self._open)

    def refresh(self) -> None:
        known = self._controller.campaign.gazetteer
        text = tr("Credits. Courses and borders are estimates.") if old_world.is_shown(known) else tr("Credits")
        self.setText(f'<a href="#" style="color: {theme.colours["muted"].name()}">{escape(text)}</a>')  # not shown
        self.setVisible(bool(paragraphs(known)))

    def changeEvent(self, event: QEvent) -> None:
        """The link's colour is in its text, so a new palette does not reach it."""
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self.text():
            self.refresh()

    def _open(self) -> None:
        CreditsDialog(self._controller).open()
