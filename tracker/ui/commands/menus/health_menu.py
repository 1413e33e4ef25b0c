"""The Party menu's tests, illness and Wounds."""

from tracker.ui.commands import health_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import MenuItem, Submenu
from tracker.ui.roster import care_menu

ITEMS: list[MenuItem] = [
    Command("&Test…", health_commands.test, "Ctrl+T", reasons.why_not_living, "Any test"),
    Command(
        "&Infect or Expose…",
        health_commands.infect,
        "Ctrl+I",
        reasons.why_not_living,
        "Give a disease, or the risk of one",
    ),
    Command("&Heal or Cure…", health_commands.treat, "Ctrl+Shift+H", reasons.why_not_living, "A Heal test or a cure"),
    Command("&Fall, Jump or Leap…", health_commands.fall, "Ctrl+J", reasons.why_not_living),
    Submenu("Care and Wounds", care_menu.fill, reasons.why_not_living),
]
