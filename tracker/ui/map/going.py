"""Sending the chosen group to a place on the map, or putting it there."""

from tracker.model.base import UserError
from tracker.model.journey import Position
from tracker.rules.map import map_editing, places
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.travel import legs, planning
from tracker.text import situation
from tracker.text.names import GroupName
from tracker.text.travel import journeys
from tracker.ui.binding.controller import Controller
from tracker.ui.map.dialogs import JoinDialog


def is_here(controller: Controller) -> str:
    """`The party is here`."""
    name = GroupName(controller.group.name)
    return f"{name} {name.verb('is', 'are')} here"


def why_not_locate(controller: Controller, place: int) -> str:
    return f"{is_here(controller)} already." if legs.position(controller.group) == Position(place) else ""


def why_not_go(controller: Controller, place: int) -> str:
    group, name = controller.group, GroupName(controller.group.name)
    where = legs.position(group)
    if not where:
        return f"First say where {name.within} {name.verb('is', 'are')}: choose a place, then “{is_here(controller)}”."
    if where == Position(place):
        return f"{is_here(controller)}."
    return "This is the destination." if group.journey and group.journey.legs[-1].to_place == place else ""


def go_text(controller: Controller, place: int) -> str:
    return "Redirect here" if controller.group.journey and not why_not_go(controller, place) else "Travel here"


def note(controller: Controller, place: int) -> str:
    """How the journey there stands, or what going there would change."""
    journey, why_not = controller.group.journey, why_not_go(controller, place)
    if journey and journey.legs[-1].to_place == place:
        return f"{journeys.progress(journey)}. {journeys.expected_arrival(controller.view, controller.group)}."
    if not journey or why_not:
        return "" if why_not_locate(controller, place) else why_not
    if goal := situation.destination(controller.campaign, journey)[:40]:
        return f"Redirecting replaces the journey to {goal}, and keeps its stops and means."
    return "Redirecting replaces the journey, and keeps its stops and means."


def _head_for(controller: Controller, place: int) -> None:
    controller.apply("Choose destination", planning.head_for, controller.group.id, Position(place))


def go(controller: Controller, place: int) -> None:
    """If no road is known, the GM is asked for one."""

    def go_or_ask() -> None:
        try:
            _head_for(controller, place)
        except MilesNeeded as needed:
            origin, goal = (places.find(controller.campaign.gazetteer, n).id for n in (needed.origin, needed.place))
            JoinDialog(controller, origin, goal, lambda _: go(controller, place)).open()

    controller.guard(go_or_ask)


def go_if_harmless(controller: Controller, place: int) -> None:
    """A mere click, which may have strayed, neither opens a dialog nor replaces what the GM has worked on."""

    def go_or_explain() -> None:
        try:
            _head_for(controller, place)
        except MilesNeeded:
            button = go_text(controller, place)
            raise UserError(f"No road is known to there. Press “{button}” to say how many miles it is.") from None

    campaign = controller.document.campaign
    if not why_not_go(controller, place) and not map_editing.has_plans(campaign, campaign.group(controller.group.id)):
        controller.guard(go_or_explain)


def locate(controller: Controller, place: int) -> None:
    controller.perform("Place the group", planning.locate, controller.group.id, place)
