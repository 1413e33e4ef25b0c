"""The Day menu."""

from tracker.text.health import sickroom
from tracker.ui.commands import advancing, day_commands
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import MenuItem

ITEMS: list[MenuItem] = [
    Command("&Next Day", day_commands.next_day, "F5; Ctrl+D", hint="Pass the day and its night"),
    Command("&Rest", day_commands.rest, "F6; Ctrl+R", hint="Pass the day without travelling"),
    Command("&Advance…", day_commands.advance, "F7; Ctrl+Shift+D", hint="Pass several days"),
    Command(
        "&Stop in Time",
        advancing.toggle_stop_in_time,
        hint=sickroom.STOP_IN_TIME,
        checked=lambda controller: controller.preferences.stops_in_time,
    ),
    Command("Go &Back to the Morning of…", day_commands.go_back),
    None,
    Command(
        "Start a &Game Night", day_commands.begin_game_night, "Ctrl+G", hint="Marks where this evening’s play begins"
    ),
    Command("Add an &Event or Deadline…", day_commands.add_event, "Ctrl+Shift+A"),
    Command("Set the &Weather…", day_commands.set_weather),
    Command("&Correct the Date…", day_commands.correct_date),
]
