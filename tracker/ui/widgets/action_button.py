"""A button for a command."""

from typing import Literal

from PySide6.QtGui import QAction

from tracker.ui.widgets.controls import Button


class ActionButton(Button):
    """It triggers the action, and takes from it whether it is enabled and its tooltip."""

    def __init__(
        self, action: QAction, text: str, kind: Literal["", "primary", "compact"] = "", *, icon: str = ""
    ) -> None:
        super().__init__(text, action.trigger, kind, icon=icon)
        self._action = action
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(self._action.toolTip())
