"""The menu items for groups, shared by the Party menu, the cards and the headings."""

from functools import partial

from tracker.language import tr
from tracker.rules.characters import roster
from tracker.text import roster_words as words
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import group_commands, reasons
from tracker.ui.commands.nested_actions import action_for
from tracker.ui.widgets.controls import Menu


def add_moves(controller: Controller, menu: Menu) -> None:
    """Where the selected characters can go."""
    commands = [group_commands.SPLIT_IN_SECRET, group_commands.LEAVE_BEHIND, group_commands.STAY_HERE]
    menu.addActions([action_for(controller, command) for command in commands])
    if not controller.selected or reasons.why_not_present(controller):
        return
    campaign = controller.campaign
    own = campaign.group(controller.selected.group)
    targets = roster.beside(campaign, own)
    for target in targets:
        menu.add(words.move_item(own, target), partial(group_commands.move_to, controller, target.id))
    if campaign.groups[0] not in (own, *targets):
        menu.addAction(action_for(controller, group_commands.RETURN_TO_PARTY))


def fill_heading_menu(controller: Controller, menu: Menu) -> None:
    """What can be done with the chosen group."""
    campaign, group = controller.campaign, controller.group
    menu.addAction(action_for(controller, group_commands.RENAME))
    near = roster.beside(campaign, group)
    for target in campaign.groups:
        if target.id != group.id:
            join = partial(group_commands.join, controller, group.id, target.id)
            why_not = "" if target in near else tr("Only groups that stand together can join.")
            menu.add(words.join_item(group, target), join, why_not)
    menu.addAction(action_for(controller, group_commands.TOGGLE_SECRET))
    menu.addAction(action_for(controller, group_commands.DISBAND))
    # A secret group that has gone still keeps its past from the players.
    for former in [former for former in campaign.former_groups if former.secret][-10:]:
        menu.add(
            tr("Reveal the past of {group}", group=former.label),
            partial(group_commands.set_secret, controller, former.id, False),
        )


def fill_groups_menu(controller: Controller, menu: Menu) -> None:
    add_moves(controller, menu)
    menu.addSeparator()
    fill_heading_menu(controller, menu)
