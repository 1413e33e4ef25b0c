"""The Map menu."""

from functools import partial

from tracker.language import tr
from tracker.ui.commands import keys, map_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import FixedSubmenu, MenuItem, Submenu

ITEMS: list[MenuItem] = [
    Command(tr("&Find a Place"), map_commands.find, "Ctrl+Shift+F"),
    FixedSubmenu(
        tr("&Tools"),
        [
            Command(tr("&Go to a Place"), partial(map_commands.take_tool, "travel")),
            Command(tr("&Edit and Move Places"), partial(map_commands.take_tool, "move")),
            Command(tr("&Add a Place"), partial(map_commands.take_tool, "add")),
            Command(tr("&Join Two Places"), partial(map_commands.take_tool, "join")),
        ],
    ),
    FixedSubmenu(
        tr("&Zoom"),
        [
            Command(tr("Zoom &In"), partial(map_commands.zoom, 1)),
            Command(tr("Zoom &Out"), partial(map_commands.zoom, -1)),
            Command(tr("Fit the Whole &Map"), map_commands.fit_all),
            Command(tr("Fit the Part&y"), map_commands.fit_journey),
            None,
            Command(tr("Fill the &Window"), map_commands.fill_window, keys.EXPAND, hint=tr("Again, or Esc, returns")),
        ],
    ),
    Submenu(tr("The &Chosen Place or Link"), map_commands.fill_chosen_menu),
    None,
    Submenu(tr("What the Players &Know"), map_commands.fill_known_menu, reasons.why_hiding),
    Submenu(tr("&Picture"), map_commands.fill_picture_menu),
]
