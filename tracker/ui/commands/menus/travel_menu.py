"""The Travel menu."""

from tracker.language import tr
from tracker.ui.commands import reasons, travel_commands
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import FixedSubmenu, MenuItem, Submenu
from tracker.ui.travel.ways import fill_means_menu, fill_ways_menu

ITEMS: list[MenuItem] = [
    Command(tr("Plan a &Route"), travel_commands.plan_route, "Ctrl+L"),
    Submenu(tr("&Go Another Way"), fill_ways_menu, reasons.why_no_journey),
    Command(tr("&Pin an Event on the Road"), travel_commands.pin_event, "", reasons.why_no_journey),
    None,
    FixedSubmenu(
        tr("Groups &and Pace"),
        [
            Submenu(tr("Plan &For"), travel_commands.fill_groups_menu, reasons.why_one_group),
            Submenu(tr("A&vailable Means"), fill_means_menu),
            Command(tr("&Set the Group’s Pace"), travel_commands.set_pace, "", travel_commands.why_no_pace),
        ],
    ),
    FixedSubmenu(
        tr("&Legs and Links"),
        [
            Command(tr("Add a &Leg"), travel_commands.add_leg, hint=tr("A stretch of your own")),
            Command(
                tr("&Detour from Here"),
                travel_commands.detour,
                "",
                reasons.why_no_journey,
                tr("Leave the road, and come back to it here"),
            ),
            Submenu(tr("&Change a Leg"), travel_commands.fill_legs_menu, reasons.why_no_journey),
            Command(tr("Confirm the Est&imate"), travel_commands.confirm_estimate, "", travel_commands.why_no_estimate),
            None,
            Command(
                tr("Add the Starter Lin&ks"),
                travel_commands.add_starter_links,
                "",
                travel_commands.why_no_starter_links,
                tr("The roads, rivers and sea routes of a new campaign that this map lacks. Your own distances stay."),
            ),
        ],
    ),
    FixedSubmenu(
        tr("&On the Road"),
        [
            Command(tr("&Wait Before Leaving"), travel_commands.wait, "", reasons.why_no_journey),
            Command(tr("Travel Some &Hours"), travel_commands.travel_some_hours, "", reasons.why_not_travel),
            Command(
                tr("Travel Until &Evening"),
                travel_commands.travel_until_evening,
                "",
                reasons.why_not_travel,
                tr("The night waits"),
            ),
            Command(
                tr("Leave at &Once"),
                travel_commands.leave_at_once,
                "",
                reasons.why_not_leave,
                tr("Set out with the hours that are left"),
            ),
            None,
            Command(
                tr("&Abandon the Journey"),
                travel_commands.abandon,
                "",
                reasons.why_no_journey,
                tr("Give up the journey here"),
            ),
        ],
    ),
    None,
    Command(
        tr("Local &Movement…"),
        travel_commands.local_movement,
        "Ctrl+Shift+M",
        reasons.why_no_character,
        lambda controller: controller.campaign.units.pick(tr("Yards and minutes"), tr("Metres and minutes")),
    ),
]
