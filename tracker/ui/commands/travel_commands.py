"""What the Travel menu does."""

from functools import partial

from tracker.language import tr, tr_count
from tracker.model.journey import Leg
from tracker.rules.map import starter_links
from tracker.rules.routing import routes
from tracker.rules.travel import leg_editing, legs, planning, progress
from tracker.text.travel import journeys
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Field, Page
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Menu

_LEGS_IN_MENU = 20


def plan_route(controller: Controller) -> None:
    controller.go_to(Field.DESTINATION if legs.position(controller.group) else Field.ORIGIN)


def add_leg(controller: Controller) -> None:
    if controller.perform(tr("Add leg"), leg_editing.add_leg, controller.group.id) and controller.group.journey:
        controller.go_to(Field.LEG_MILES, len(controller.group.journey.legs) - 1)


def detour(controller: Controller) -> None:
    if controller.perform(tr("Detour"), leg_editing.detour, controller.group.id) and controller.group.journey:
        controller.go_to(Field.LEG_END, leg_editing.first_unbegun(controller.group.journey))


def _insert_leg(controller: Controller, index: int) -> None:
    if controller.perform(tr("Insert leg"), leg_editing.add_leg, controller.group.id, index=index):
        controller.go_to(Field.LEG_END, index)


def _move_leg(controller: Controller, index: int, by: int) -> None:
    if controller.perform(tr("Move leg"), leg_editing.move_leg, controller.group.id, index, by):
        controller.go_to(Field.LEG_MILES, index + by)


def remove_leg(controller: Controller, index: int) -> None:
    controller.perform(tr("Remove leg"), leg_editing.remove_leg, controller.group.id, index)


def fill_leg_menu(controller: Controller, index: int, menu: Menu) -> None:
    journey = controller.group.journey
    if not journey or index >= len(journey.legs):
        return
    for text, at in ((tr("Insert a Leg Before"), index), (tr("Insert a Leg After"), index + 1)):
        why_not = tr("A leg can be inserted only on the road ahead.") if at < leg_editing.first_unbegun(journey) else ""
        menu.add(text, partial(_insert_leg, controller, at), why_not)
    for text, by in ((tr("Move Up"), -1), (tr("Move Down"), 1)):
        menu.add(text, partial(_move_leg, controller, index, by), leg_editing.why_not_move(journey, index, by))
    if routes.is_estimate(controller.campaign.gazetteer, journey.legs[index]):
        menu.add(tr("Confirm the Estimate"), partial(_confirm, controller, legs.whole(journey.legs[index])))
    menu.add(tr("Remove"), partial(remove_leg, controller, index))


def fill_legs_menu(controller: Controller, menu: Menu) -> None:
    """A submenu for each of the next legs."""
    for old in menu.children():
        if isinstance(old, Menu):
            old.deleteLater()
    if not (journey := controller.group.journey):
        return
    for index in range(legs.leg_at(journey, journey.done), len(journey.legs))[:_LEGS_IN_MENU]:
        leg, submenu = journey.legs[index], Menu(menu, partial(fill_leg_menu, controller, index))
        title = journeys.leg_title(controller.campaign, leg) or controller.campaign.units.long(leg.miles)
        submenu.setTitle(controls.literal(f"{index + 1}. {title}"))
        menu.addMenu(submenu)


def next_estimate(controller: Controller) -> Leg | None:
    """The whole of the first leg ahead whose distance is estimated."""
    journey, known = controller.group.journey, controller.campaign.gazetteer
    ahead = legs.ahead(journey) if journey else ()
    return next((legs.whole(leg) for leg in ahead if leg.ground.a and routes.is_estimate(known, leg)), None)


def why_no_estimate(controller: Controller) -> str:
    return "" if next_estimate(controller) else tr("No distance on the road ahead is an estimate.")


def _confirm(controller: Controller, leg: Leg) -> None:
    controller.perform(tr("Confirm distance"), leg_editing.measure, leg.ground, leg.miles)


def confirm_estimate(controller: Controller) -> None:
    if leg := next_estimate(controller):
        _confirm(controller, leg)


def why_no_starter_links(controller: Controller) -> str:
    return "" if starter_links.tally(controller.campaign.gazetteer).lacking else tr("The map has every starter link.")


def add_starter_links(controller: Controller) -> None:
    from tracker import starter

    lacking = starter_links.tally(controller.campaign.gazetteer).lacking
    if controller.perform(tr("Add starter links"), starter.add_missing_links):
        controller.said.emit(
            tr_count(
                "Added or completed {count} link. Your own distances are as they were.",
                "Added or completed {count} links. Your own distances are as they were.",
                lacking,
            )
        )


def pin_event(controller: Controller) -> None:
    controller.go_to(Field.ROAD)
    controller.said.emit(tr("Click the road, or choose a spot with Left and Right and press Enter."))


def group_names(controller: Controller) -> list[tuple[str, int]]:
    return [
        (tr("{group} (secret)", group=group.label) if group.secret else group.label, group.id)
        for group in controller.campaign.groups
    ]


def _show_group(controller: Controller, group_id: int) -> None:
    controller.select_group(group_id)
    controller.page_wanted.emit(Page.TRAVEL)


def fill_groups_menu(controller: Controller, menu: Menu) -> None:
    for name, group_id in group_names(controller):
        menu.add(name, partial(_show_group, controller, group_id), checked=group_id == controller.group.id)


def why_no_pace(controller: Controller) -> str:
    return "" if controller.group.movement else tr("This group’s pace comes from its members’ sheets.")


def set_pace(controller: Controller) -> None:
    controller.go_to(Field.PACE)


def wait(controller: Controller) -> None:
    controller.go_to(Field.WAIT)


def travel_some_hours(controller: Controller) -> None:
    controller.go_to(Field.HOURS_NOW)


def travel_until_evening(controller: Controller) -> None:
    controller.perform(tr("Travel until evening"), progress.travel)


def leave_at_once(controller: Controller) -> None:
    controller.perform(tr("Leave at once"), planning.leave_at_once, controller.group.id)


def abandon(controller: Controller) -> None:
    controller.perform(tr("Abandon journey"), planning.abandon, controller.group.id)


def local_movement(controller: Controller) -> None:
    from tracker.ui.travel.local import LocalMovement

    LocalMovement(controller).open()
