"""What the Travel menu does."""

from tracker.rules.travel import leg_editing, legs, planning, progress
from tracker.ui.controller import Controller
from tracker.ui.targets import Field


def plan_route(controller: Controller) -> None:
    controller.go_to(Field.DESTINATION if legs.position(controller.group) else Field.ORIGIN)


def add_leg(controller: Controller) -> None:
    if controller.perform("Add leg", leg_editing.add_leg, controller.group.id) and controller.group.journey:
        controller.go_to(Field.LEG_MILES, len(controller.group.journey.legs) - 1)


def travel_some_hours(controller: Controller) -> None:
    controller.go_to(Field.HOURS_NOW)


def travel_until_evening(controller: Controller) -> None:
    controller.perform("Travel until evening", progress.travel)


def leave_at_once(controller: Controller) -> None:
    controller.perform("Leave at once", planning.leave_at_once, controller.group.id)


def abandon(controller: Controller) -> None:
    controller.perform("Abandon journey", planning.abandon, controller.group.id)


def local_movement(controller: Controller) -> None:
    from tracker.ui.travel.local import LocalMovement

    LocalMovement(controller).open()
