"""The Travel menu."""

from tracker.ui import reasons
from tracker.ui.actions import Command
from tracker.ui.commands import travel_commands
from tracker.ui.menus.items import Item, Submenu
from tracker.ui.travel.ways import fill_means_menu, fill_ways_menu

ITEMS: list[Item] = [
    Command("Plan a &Route", travel_commands.plan_route, "Ctrl+L"),
    Command("Add a &Leg", travel_commands.add_leg, hint="A stretch of your own"),
    Submenu("&Go Another Way", fill_ways_menu, reasons.why_no_journey),
    Submenu("A&vailable Means", fill_means_menu),
    None,
    Command("Travel Some &Hours", travel_commands.travel_some_hours, "", reasons.why_not_travel),
    Command(
        "Travel Until &Evening", travel_commands.travel_until_evening, "", reasons.why_not_travel, "The night waits"
    ),
    Command(
        "Leave at &Once",
        travel_commands.leave_at_once,
        "",
        reasons.why_not_leave,
        "Set out with the hours that are left",
    ),
    Command("&Abandon the Journey", travel_commands.abandon, "", reasons.why_no_journey, "Give up the journey here"),
    None,
    Command(
        "Local &Movement…",
        travel_commands.local_movement,
        "Ctrl+Shift+M",
        reasons.why_no_character,
        "Yards and minutes",
    ),
]
