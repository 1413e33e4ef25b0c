"""Every command in the menus, as the search lists it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tracker.input.search import MenuCommand
from tracker.ui.commands.actions import CommandAction
from tracker.ui.widgets import controls

Runner = Callable[[], object]


def in_menus(bar: QMenuBar, without: QAction) -> dict[MenuCommand, Runner]:
    """Each command with what runs it. A submenu that is disabled stands for its items."""
    return dict(_items(bar, (), without))


def _items(menu: QMenu | QMenuBar, path: tuple[str, ...], without: QAction) -> Iterator[tuple[MenuCommand, Runner]]:
    if isinstance(menu, controls.Menu):
        menu.refill()
    for position, action in enumerate(menu.actions()):
        name, submenu = controls.as_shown(action.text()), QMenu.menuInAction(action)
        if submenu and action.isEnabled():
            yield from _items(submenu, (*path, name), without)
        elif not action.isSeparator() and action is not without:
            told = controls.tip_text(action.toolTip())
            hint, why_not = (told, "") if action.isEnabled() else ("", told or name)
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            fixed = isinstance(action, CommandAction)
            command = MenuCommand(name, " > ".join(path), hint, shortcut, why_not, action.isChecked(), fixed)
            yield command, partial(_run, menu, position)


def _run(menu: QMenu | QMenuBar, position: int) -> None:
    """By its position, as a menu that is filled again makes its actions anew."""
    menu.actions()[position].trigger()
