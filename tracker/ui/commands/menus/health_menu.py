"""The Party menu's tests, illness and Wounds."""

from tracker.language import tr, tr_context
from tracker.ui.commands import health_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus.items import MenuItem, Submenu
from tracker.ui.roster import care_menu

ITEMS: list[MenuItem] = [
    Command(
        tr_context("verb in a menu", "&Test…"), health_commands.test, "Ctrl+T", reasons.why_not_living, tr("Any test")
    ),
    Command(
        tr("&Infect or Expose…"),
        health_commands.infect,
        "Ctrl+I",
        reasons.why_not_living,
        tr("Give a disease, or the risk of one"),
    ),
    Command(
        tr("&Heal or Cure…"), health_commands.treat, "Ctrl+Shift+H", reasons.why_not_living, tr("A Heal test or a cure")
    ),
    Command(tr("&Fall, Jump or Leap…"), health_commands.fall, "Ctrl+J", reasons.why_not_living),
    Command(
        tr("After the Fi&ght…"),
        health_commands.after_fight,
        "Ctrl+Shift+T",
        reasons.why_not_living,
        tr("Everyone’s Wounds, Critical Hits, Insanity and conditions"),
    ),
    Command(
        tr("I&nsanity…"), health_commands.insanity, "", reasons.why_not_living, tr("Will Power, or Insanity Points")
    ),
    Submenu(tr("Care and Wounds"), care_menu.fill, reasons.why_not_living),
]
