"""How a command is declared, and the one QAction that its menu items, shortcuts and buttons share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction

from tracker.ui.binding.controller import Controller, Handler
from tracker.ui.commands import keys, reasons
from tracker.ui.widgets import controls

Describe = Callable[[Controller], str]


class AppCommand(NamedTuple):
    """A command that needs no campaign."""

    text: str
    run: Callable[[], object]
    keys: str = ""
    # Where macOS puts it in the application's menu. Qt would otherwise guess that from the wording.
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Command(NamedTuple):
    """A command on the open campaign. Its action is `controller.actions[run]`."""

    text: str
    run: Handler
    keys: str = ""
    why_not: Describe | None = None
    # The tooltip, to which the shortcut is added.
    hint: str | Describe = ""
    # Replaces `text`, for a command whose meaning depends on the campaign.
    current_text: Describe | None = None
    checked: Callable[[Controller], bool] | None = None
    # Whether holding the shortcut runs it again and again.
    repeats: bool = False
    # Whether the shortcut also works in menus, dialogs and the other windows.
    everywhere: bool = False


class CommandAction(QAction):
    def __init__(self, parent: QObject, command: AppCommand | Command) -> None:
        super().__init__(command.text, parent)
        self.command = command
        self._controller: Controller | None = None
        self._shown = ("", "", command.text)
        self.setShortcuts(keys.sequences(command.keys))
        self.setMenuRole(command.role if isinstance(command, AppCommand) else QAction.MenuRole.NoRole)
        self.setAutoRepeat(isinstance(command, Command) and command.repeats)
        if isinstance(command, Command) and command.everywhere:
            self.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.triggered.connect(self._run)

    def _run(self) -> None:
        if isinstance(self.command, AppCommand):
            self.command.run()
        elif self._controller:
            self.command.run(self._controller)
            # Qt has toggled the tick, whether or not the command went through.
            self.follow(self._controller)

    def follow(self, controller: Controller | None) -> None:
        command, self._controller = self.command, controller
        if isinstance(command, AppCommand):
            return
        if command.checked:
            self.setCheckable(True)
            self.setChecked(bool(controller and command.checked(controller)))
        state = _state(command, controller) if controller else (reasons.NO_CAMPAIGN, "", command.text)
        if state != self._shown:
            why_not, hint, text = self._shown = state
            controls.allow(self, why_not, f"{hint} ({keys.name(command.keys)})" if hint and command.keys else hint)
            self.setText(text)


def _state(command: Command, controller: Controller) -> tuple[str, str, str]:
    """Why it is disabled, its hint, and its text."""
    return (
        command.why_not(controller) if command.why_not else "",
        command.hint if isinstance(command.hint, str) else command.hint(controller),
        command.current_text(controller) if command.current_text else command.text,
    )
