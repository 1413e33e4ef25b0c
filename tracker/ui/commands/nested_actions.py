"""The one QAction of a command that sits in a submenu. It is made when first wanted, so it can have no shortcut."""

from PySide6.QtGui import QAction

from tracker.ui.binding.controller import Controller
from tracker.ui.commands.actions import Command, CommandAction


class _NestedAction(CommandAction):
    def __init__(self, controller: Controller, command: Command) -> None:
        super().__init__(controller, command)
        self.follow(controller)
        controller.changed.connect(self._follow_change)

    def _follow_change(self) -> None:
        self.follow(self._controller)


def action_for(controller: Controller, command: Command) -> QAction:
    made = (child for child in controller.children() if isinstance(child, _NestedAction))
    return next((action for action in made if action.command is command), None) or _NestedAction(controller, command)
