"""The Travel menu."""

from tracker.ui.commands import reasons, travel_commands
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import MenuItem, Submenu
from tracker.ui.travel.ways import fill_means_menu, fill_ways_menu

ITEMS: list[MenuItem] = [
    Command("Plan a &Route", travel_commands.plan_route, "Ctrl+L"),
    Submenu("Plan &For", travel_commands.fill_groups_menu, reasons.why_one_group),
    Submenu("&Go Another Way", fill_ways_menu, reasons.why_no_journey),
    Submenu("A&vailable Means", fill_means_menu),
    Command("&Set the Group’s Pace", travel_commands.set_pace, "", travel_commands.why_no_pace),
    Command("&Pin an Event on the Road", travel_commands.pin_event, "", reasons.why_no_journey),
    None,
    Command("Add a &Leg", travel_commands.add_leg, hint="A stretch of your own"),
    Command(
        "&Detour from Here",
        travel_commands.detour,
        "",
        reasons.why_no_journey,
        "Leave the road, and come back to it here",
    ),
    Submenu("&Change a Leg", travel_commands.fill_legs_menu, reasons.why_no_journey),
    Command("Confirm the Est&imate", travel_commands.confirm_estimate, "", travel_commands.why_no_estimate),
    Command(
        "Add the Starter Lin&ks",
        travel_commands.add_starter_links,
        "",
        travel_commands.why_no_starter_links,
        "The roads, rivers and sea routes of a new campaign that this map lacks. Your own distances stay.",
    ),
    None,
    Command("&Wait Before Leaving", travel_commands.wait, "", reasons.why_no_journey),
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
