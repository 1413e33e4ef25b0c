"""Sending the chosen group to a place on the map, or putting it there."""

from collections.abc import Callable
from functools import partial

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.journey import Position
from tracker.rules.map import map_editing, places
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.travel import legs, planning
from tracker.text import situation
from tracker.text.names import about_group
from tracker.text.travel import journeys
from tracker.ui.binding.controller import Controller
from tracker.ui.map.dialogs import JoinDialog


def is_here(controller: Controller) -> str:
    """The label of the command that puts the group in a place."""
    return about_group(controller.group.label, tr("The party is here"), tr("Put {group} here"))


def why_not_locate(controller: Controller, place: int) -> str:
    if legs.position(controller.group) != Position(place):
        return ""
    return about_group(controller.group.label, tr("The party is here already."), tr("This group is here already."))


def first_say_where(controller: Controller) -> str:
    return about_group(
        controller.group.label,
        tr("First say where the party is: choose a place, then “{button}”."),
        tr("First say where this group is: choose a place, then “{button}”."),
        button=is_here(controller),
    )


def why_not_go(controller: Controller, place: int) -> str:
    group, where = controller.group, legs.position(controller.group)
    if not where:
        return first_say_where(controller)
    if where == Position(place):
        return about_group(group.label, tr("The party is here."), tr("This group is here."))
    return tr("This is the destination.") if group.journey and group.journey.legs[-1].to_place == place else ""


def go_text(controller: Controller, place: int) -> str:
    return tr("Redirect here") if controller.group.journey and not why_not_go(controller, place) else tr("Travel here")


def note(controller: Controller, place: int) -> str:
    """How the journey there stands, or what going there would change."""
    journey, why_not = controller.group.journey, why_not_go(controller, place)
    if journey and journey.legs[-1].to_place == place:
        progress = journeys.progress(journey, controller.campaign.units)
        return f"{progress}. {journeys.expected_arrival(controller.view, controller.group)}."
    if not journey or why_not:
        return "" if why_not_locate(controller, place) else why_not
    return what_redirecting_does(controller)


def what_redirecting_does(controller: Controller) -> str:
    if not (journey := controller.group.journey):
        return ""
    if goal := situation.destination(controller.campaign, journey)[:40]:
        return tr("Redirecting replaces the journey to {goal}, and keeps its stops and means.", goal=goal)
    return tr("Redirecting replaces the journey, and keeps its stops and means.")


def _head_for(controller: Controller, place: int) -> None:
    controller.apply(tr("Choose destination"), planning.head_for, controller.group.id, Position(place))


def go(controller: Controller, place: int) -> None:
    """If no road is known, the GM is asked for one."""

    def go_or_ask() -> None:
        try:
            _head_for(controller, place)
        except MilesNeeded as needed:
            origin, goal = (places.find(controller.campaign.gazetteer, n).id for n in (needed.origin, needed.place))
            JoinDialog(controller, origin, goal, lambda _: go(controller, place)).open()

    controller.guard(go_or_ask)


def if_harmless(controller: Controller, head_for: Callable[[], object], button: str) -> None:
    """For a click on the map. It may be a slip, so it never opens a dialog or replaces a plan of the GM's."""

    def go_or_explain() -> None:
        try:
            head_for()
        except MilesNeeded:
            problem = tr("No road is known to there. Press “{button}” to say how far it is.")
            raise UserError(problem.format(button=button)) from None

    campaign = controller.document.campaign
    if not map_editing.has_plans(campaign, campaign.group(controller.group.id)):
        controller.guard(go_or_explain)


def go_if_harmless(controller: Controller, place: int) -> None:
    if not why_not_go(controller, place):
        if_harmless(controller, partial(_head_for, controller, place), go_text(controller, place))


def locate(controller: Controller, place: int) -> None:
    controller.perform(tr("Place the group"), planning.locate, controller.group.id, place)
