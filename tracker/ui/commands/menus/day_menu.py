"""The Day menu."""

from tracker.language import tr, tr_context
from tracker.text.health import sickroom
from tracker.ui.commands import advancing, day_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import FixedSubmenu, MenuItem
from tracker.ui.widgets import controls

_GO_ON = tr("Go &On")

ITEMS: list[MenuItem] = [
    Command(tr("&Next Day"), day_commands.next_day, "F5; Ctrl+D", hint=tr("Pass the day and its night")),
    Command(
        _GO_ON,
        day_commands.go_on,
        "F4; Ctrl+Shift+O",
        hint=lambda controller: day_commands.go_on_text(controller) or tr("Go on with the day"),
        current_text=lambda controller: controls.literal(day_commands.go_on_text(controller), 60) or _GO_ON,
    ),
    Command(
        tr_context("verb in a menu", "&Rest"),
        day_commands.rest,
        "F6; Ctrl+R",
        hint=tr("Pass the day without travelling"),
    ),
    Command(tr("&Advance…"), day_commands.advance, "F7; Ctrl+Shift+D", hint=tr("Pass several days")),
    Command(tr("Go &Back to the Morning of…"), day_commands.go_back),
    None,
    Command(
        tr("Start a &Game Night"),
        day_commands.begin_game_night,
        "Ctrl+G",
        hint=tr("Marks where this evening’s play begins"),
    ),
    Command(
        tr("En&d the Night…"),
        day_commands.end_night,
        "Ctrl+Shift+L",
        hint=tr("Who played, their experience, and the recap"),
    ),
    Command(tr("Add an &Event or Deadline…"), day_commands.add_event, "Ctrl+Shift+A"),
    Command(
        tr("Roll an Enco&unter Now"),
        day_commands.roll_encounter,
        "",
        reasons.why_hiding,
        hint=tr("One that fits where the chosen group is"),
    ),
    FixedSubmenu(
        tr("&Time and Weather"),
        [
            Command(tr("Set the &Weather…"), day_commands.set_weather),
            Command(tr("&Correct the Date…"), day_commands.correct_date),
            Command(
                tr("&Stop in Time"),
                advancing.toggle_stop_in_time,
                hint=sickroom.STOP_IN_TIME,
                checked=lambda controller: controller.preferences.stops_in_time,
            ),
        ],
    ),
]
