"""The Party menu."""

from tracker.language import tr, tr_context
from tracker.rules.characters import party
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import group_commands, keys, party_commands, reasons
from tracker.ui.commands.actions import Command
from tracker.ui.commands.menus import health_menu
from tracker.ui.commands.menus.items import FixedSubmenu, MenuItem, Submenu
from tracker.ui.commands.nested_actions import action_for
from tracker.ui.roster import actions, group_menus
from tracker.ui.widgets.controls import Menu


def _bring_back(controller: Controller, menu: Menu) -> None:
    for character in reversed(controller.campaign.removed[-40:]):
        menu.add(character.name, controller.handler(tr("Bring back"), party.bring_back, character.id))


def _modifiers(controller: Controller, menu: Menu) -> None:
    for command in (party_commands.ADD_MODIFIER, party_commands.ADD_MUTATION, party_commands.ADD_SCAR):
        menu.addAction(action_for(controller, command))


def _secrecy_text(controller: Controller) -> str:
    return (
        tr("Sho&w to the Players")
        if controller.selected and controller.selected.secret
        else tr("Hide from the Pla&yers")
    )


def _is_marked(controller: Controller) -> bool:
    return controller.who in controller.marked


def _death_text(controller: Controller) -> str:
    return (
        tr("Did &Not Die")
        if controller.selected and not controller.selected.alive
        else tr_context("menu item: the character dies", "Dies")
    )


ITEMS: list[MenuItem] = [
    FixedSubmenu(
        tr("&Add Someone"),
        [
            Command(tr("&Add Character"), party_commands.add_character, "Ctrl+Shift+N"),
            Command(
                tr("Add a Hidden NPC"),
                party_commands.add_secret_npc,
                "",
                reasons.why_hiding,
                tr("The players never see them arrive"),
            ),
            Command(
                tr("Add a Rival…"),
                group_commands.add_rival,
                "",
                reasons.why_hiding,
                tr("A group that is just a name and a pace"),
            ),
        ],
    ),
    Submenu(tr("&Bring Back"), _bring_back, reasons.why_nobody_removed),
    None,
    Command(tr("&Edit Sheet"), party_commands.edit_character, "Ctrl+E", reasons.why_not_present),
    *health_menu.ITEMS,
    Submenu(tr("Add a &Modifier"), _modifiers, reasons.why_not_present),
    Submenu(tr("Re&veal"), actions.add_reveals, reasons.why_no_secret),
    FixedSubmenu(
        tr("This &Character"),
        [
            Submenu(
                tr_context("menu item: how the character travels", "Travel&s"),
                actions.add_travelling,
                reasons.why_not_present,
            ),
            Command(
                tr("Hide from the Pla&yers"),
                party_commands.toggle_secret,
                why_not=reasons.why_not_secret_character,
                current_text=_secrecy_text,
            ),
            Command(tr("Dupli&cate"), party_commands.duplicate, "", reasons.why_not_present),
            Command(
                tr_context("menu item: the character dies", "Dies"),
                party_commands.kill_or_revive,
                "",
                reasons.why_not_present,
                current_text=_death_text,
            ),
            Command(tr("&Remove"), party_commands.remove, "", reasons.why_not_present),
        ],
    ),
    None,
    Command(
        tr("Split &Off"),
        group_commands.split_off,
        "Ctrl+Shift+G",
        reasons.why_not_split,
        tr("The selected cards become a group. {key} and a click selects several", key=keys.command_modifier()),
    ),
    Submenu(tr("Groups"), group_menus.fill_groups_menu),
    FixedSubmenu(
        tr("&Select and Reorder"),
        [
            Command(
                tr("Select Ne&xt"), party_commands.select_next, "Ctrl+Down", reasons.why_no_character, repeats=True
            ),
            Command(
                tr("Select &Previous"),
                party_commands.select_previous,
                "Ctrl+Up",
                reasons.why_no_character,
                repeats=True,
            ),
            Command(
                tr("&Keep Selected"),
                party_commands.keep_selected,
                "Ctrl+Shift+K",
                reasons.why_no_character,
                tr("Stays selected while you select another"),
                checked=_is_marked,
            ),
            None,
            Command(tr("Move &Up"), party_commands.move_up, "Ctrl+Shift+Up", reasons.why_not_present),
            Command(tr("Move &Down"), party_commands.move_down, "Ctrl+Shift+Down", reasons.why_not_present),
        ],
    ),
]
