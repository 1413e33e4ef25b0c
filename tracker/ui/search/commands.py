"""Every command in the menus, as the search lists it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tracker.input.search import MenuCommand
from tracker.ui.commands.actions import CommandAction
from tracker.ui.widgets import controls

Runner = Callable[[], object]
# An item's position in each menu on the way to it. Its action cannot be kept, as some menus make theirs anew.
_Way = tuple[int, ...]


def in_menus(bar: QMenuBar, without: QAction) -> dict[MenuCommand, Runner]:
    """Each command with what runs it. A submenu that is disabled stands for its items."""
    return {command: partial(_run, bar, way) for command, way in _items(bar, (), (), without)}


def _filled(menu: QMenu | QMenuBar) -> list[QAction]:
    if isinstance(menu, controls.Menu):
        menu.refill()
    return menu.actions()


def _items(
    menu: QMenu | QMenuBar, titles: tuple[str, ...], way: _Way, without: QAction
) -> Iterator[tuple[MenuCommand, _Way]]:
    for position, action in enumerate(_filled(menu)):
        name, submenu = controls.as_shown(action.text()), QMenu.menuInAction(action)
        if submenu and action.isEnabled():
            yield from _items(submenu, (*titles, name), (*way, position), without)
        elif not action.isSeparator() and action is not without:
            told = controls.tip_text(action.toolTip())
            hint, why_not = (told, "") if action.isEnabled() else ("", told or name)
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            fixed = isinstance(action, CommandAction)
            command = MenuCommand(name, " > ".join(titles), hint, shortcut, why_not, action.isChecked(), fixed)
            yield command, (*way, position)


def _run(menu: QMenu | QMenuBar, way: _Way) -> None:
    action = _filled(menu)[way[0]]
    if submenu := QMenu.menuInAction(action):
        _run(submenu, way[1:])
    else:
        action.trigger()
