"""The Map menu."""

from functools import partial

from tracker.ui.commands import keys, map_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import MenuItem, Submenu

ITEMS: list[MenuItem] = [
    Command("&Find a Place", map_commands.find, "Ctrl+Shift+F"),
    Command("Fill the &Window", map_commands.fill_window, keys.EXPAND, hint="Again, or Esc, returns"),
    None,
    Command("&Go to a Place", partial(map_commands.take_tool, "travel")),
    Command("&Edit and Move Places", partial(map_commands.take_tool, "move")),
    Command("&Add a Place", partial(map_commands.take_tool, "add")),
    Command("&Join Two Places", partial(map_commands.take_tool, "join")),
    Submenu("The &Chosen Place or Link", map_commands.fill_chosen_menu),
    None,
    Command("Zoom &In", partial(map_commands.zoom, 1)),
    Command("Zoom &Out", partial(map_commands.zoom, -1)),
    Command("Fit the Whole &Map", map_commands.fit_all),
    Command("Fit the Part&y", map_commands.fit_journey),
    None,
    Submenu("What the Players &Know", map_commands.fill_known_menu, reasons.why_hiding),
    Submenu("&Picture", map_commands.fill_picture_menu),
]
