"""What a menu can hold. None is a separator."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tracker.ui.binding.controller import Controller
from tracker.ui.commands.actions import AppCommand, Command, Describe
from tracker.ui.widgets.controls import Menu


class Submenu(NamedTuple):
    """Filled from the campaign when it opens."""

    text: str
    fill: Callable[[Controller, Menu], object]
    why_not: Describe | None = None


class AppSubmenu(NamedTuple):
    """A submenu that needs no campaign."""

    text: str
    fill: Callable[[Menu], object]


class FixedSubmenu(NamedTuple):
    """A submenu whose items are always the same. They exist from the start, so they can have shortcuts."""

    text: str
    items: Sequence["MenuItem"]


MenuItem = AppCommand | Command | AppSubmenu | Submenu | FixedSubmenu | None
