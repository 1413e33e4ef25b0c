"""What the Party menu does."""

from functools import partial

from tracker.language import tr, tr_context
from tracker.model.character import ModifierKind
from tracker.rules.characters import party, roster
from tracker.rules.health import death
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Field
from tracker.ui.commands import reasons
from tracker.ui.commands.actions import Command


def edit_character(controller: Controller) -> None:
    controller.go_to(Field.CHARACTER_NAME)


def _edit_newest(controller: Controller) -> None:
    controller.select(controller.campaign.characters[-1].id)
    edit_character(controller)


def add_character(controller: Controller) -> None:
    if controller.perform(tr("Add character"), party.add_blank):
        _edit_newest(controller)


def add_secret_npc(controller: Controller) -> None:
    if controller.perform(tr("Add character"), roster.add_secret_npc):
        _edit_newest(controller)


def toggle_secret(controller: Controller) -> None:
    if character := controller.selected:
        label = tr("Reveal") if character.secret else tr("Hide a character")
        controller.perform(label, party.edit, character.id, secret=not character.secret)


def duplicate(controller: Controller) -> None:
    controller.select(controller.who)
    if controller.perform(tr("Duplicate character"), party.duplicate, controller.who):
        controller.select(controller.campaign.characters[-1].id)


def neighbour(controller: Controller, step: int) -> int:
    """The card that is so many after the selected one, going round at the ends."""
    order = roster.in_order(controller.campaign)
    return order[(order.index(controller.who) + step) % len(order)]


def select_next(controller: Controller) -> None:
    controller.select(neighbour(controller, 1), controller.marked)


def select_previous(controller: Controller) -> None:
    controller.select(neighbour(controller, -1), controller.marked)


def keep_selected(controller: Controller) -> None:
    controller.select(controller.who, controller.marked ^ {controller.who})


def _move(controller: Controller, label: str, step: int) -> None:
    who, campaign = controller.who, controller.campaign
    controller.select(who)
    order = [character.id for character in roster.by_group(campaign)[campaign.character(who).group]]
    if 0 <= (index := order.index(who) + step) < len(order):
        controller.perform(label, roster.pass_neighbour, who, order[index])


def move_up(controller: Controller) -> None:
    _move(controller, tr("Move up"), -1)


def move_down(controller: Controller) -> None:
    _move(controller, tr("Move down"), 1)


def remove(controller: Controller) -> None:
    controller.perform(tr("Remove character"), party.remove, controller.who)


def kill_or_revive(controller: Controller) -> None:
    if controller.selected and controller.selected.alive:
        controller.perform(tr_context("undo step", "Death"), death.dies, controller.who)
    else:
        controller.perform(tr("Correct a death"), death.revive, controller.who)


def _add_modifier(controller: Controller, kind: ModifierKind) -> None:
    from tracker.ui.character.modifier_dialog import ModifierDialog

    ModifierDialog(controller, kind).open()


def _modifier_hint(_: Controller) -> str:
    from tracker.input import typed_effects

    return tr("Heavy armour: {effects}", effects=typed_effects.EXAMPLE)


ADD_MODIFIER = Command(
    tr("Modifier…"),
    partial(_add_modifier, kind="modifier"),
    "",
    reasons.why_not_present,
    _modifier_hint,
)
ADD_MUTATION = Command(tr("Mutation…"), partial(_add_modifier, kind="mutation"), "", reasons.why_not_present)
ADD_SCAR = Command(tr("Scar…"), partial(_add_modifier, kind="scar"), "", reasons.why_not_present)
