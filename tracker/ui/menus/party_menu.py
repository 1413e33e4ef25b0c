"""The Party menu."""

from functools import partial

from tracker.model.character import ModifierKind
from tracker.rules import party
from tracker.ui import reasons
from tracker.ui.actions import Command
from tracker.ui.commands import party_commands
from tracker.ui.controller import Controller
from tracker.ui.menus import health_menu
from tracker.ui.menus.items import Item, Submenu
from tracker.ui.roster import actions
from tracker.ui.widgets.controls import Menu

_MODIFIERS: dict[ModifierKind, str] = {"modifier": "Modifier…", "mutation": "Mutation…", "scar": "Scar…"}


def _bring_back(controller: Controller, menu: Menu) -> None:
    for character in reversed(controller.campaign.removed[-40:]):
        menu.add(character.name, controller.handler("Bring back", party.bring_back, character.id))


def _modifiers(controller: Controller, menu: Menu) -> None:
    for kind, text in _MODIFIERS.items():
        menu.add(text, partial(party_commands.add_modifier, controller, kind))


def _death_text(controller: Controller) -> str:
    return "Did &Not Die" if controller.selected and not controller.selected.alive else "Dies"


ITEMS: list[Item] = [
    Command("&Add Character", party_commands.add_character, "Ctrl+Shift+N"),
    Command("&Edit Sheet", party_commands.edit_character, "Ctrl+E", reasons.why_no_character),
    None,
    *health_menu.ITEMS,
    Submenu("Add a &Modifier", _modifiers, reasons.why_no_character),
    Submenu("Re&veal", actions.add_reveals, reasons.why_no_secret),
    Submenu("Travel&s", actions.add_travelling, reasons.why_no_character),
    Command("Dies", party_commands.kill_or_revive, "", reasons.why_no_character, current_text=_death_text),
    None,
    Command("Select Ne&xt", party_commands.select_next, "Ctrl+Down", reasons.why_no_character, repeats=True),
    Command("Select &Previous", party_commands.select_previous, "Ctrl+Up", reasons.why_no_character, repeats=True),
    Command("Move &Up", party_commands.move_up, "Ctrl+Shift+Up", reasons.why_no_character),
    Command("Move &Down", party_commands.move_down, "Ctrl+Shift+Down", reasons.why_no_character),
    Command("Dupli&cate", party_commands.duplicate, "", reasons.why_no_character),
    Command("&Remove", party_commands.remove, "", reasons.why_no_character),
    Submenu("&Bring Back", _bring_back, reasons.why_nobody_removed),
]
