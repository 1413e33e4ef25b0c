"""A tab that can have the whole window for a while."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel


class ExpandingPanel(Panel):
    """The workspace makes the room. Turning to another tab gives it back."""

    expansion_changed = Signal(bool)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.expanded = False

    def expand(self, expanded: bool) -> None:
        if expanded != self.expanded:
            self.expanded = expanded
            self.expansion_changed.emit(expanded)

    def toggle_expansion(self) -> None:
        self.expand(not self.expanded)

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is minimised hides its widgets too, and that is spontaneous.
        if not event.spontaneous():
            self.expand(False)
