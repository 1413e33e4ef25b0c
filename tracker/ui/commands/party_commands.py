"""What the Party menu does."""

from tracker.model.character import ModifierKind
from tracker.rules import party
from tracker.rules.health import death
from tracker.ui.controller import Controller
from tracker.ui.targets import Field


def edit_character(controller: Controller) -> None:
    controller.go_to(Field.CHARACTER_NAME)


def add_character(controller: Controller) -> None:
    if controller.perform("Add character", party.add_blank):
        controller.select(controller.campaign.characters[-1].id)
        edit_character(controller)


def duplicate(controller: Controller) -> None:
    if controller.perform("Duplicate character", party.duplicate, controller.who):
        controller.select(controller.campaign.characters[-1].id)


def _select_neighbour(controller: Controller, step: int) -> None:
    order = [character.id for character in controller.campaign.characters]
    controller.select(order[(order.index(controller.who) + step) % len(order)])


def select_next(controller: Controller) -> None:
    _select_neighbour(controller, 1)


def select_previous(controller: Controller) -> None:
    _select_neighbour(controller, -1)


def move_up(controller: Controller) -> None:
    controller.select(controller.who)
    controller.perform("Move up", party.move, controller.who, -1)


def move_down(controller: Controller) -> None:
    controller.select(controller.who)
    controller.perform("Move down", party.move, controller.who, 1)


def remove(controller: Controller) -> None:
    controller.perform("Remove character", party.remove, controller.who)


def kill_or_revive(controller: Controller) -> None:
    if controller.selected and controller.selected.alive:
        controller.perform("Death", death.dies, controller.who)
    else:
        controller.perform("Correct a death", death.revive, controller.who)


def add_modifier(controller: Controller, kind: ModifierKind) -> None:
    from tracker.ui.character.modifier_dialog import ModifierDialog

    ModifierDialog(controller, kind).open()
