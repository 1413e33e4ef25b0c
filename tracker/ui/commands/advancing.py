"""What every advance made from the window stops for, and the goal of one that was interrupted."""

from typing import TypedDict

from tracker.rules import goals
from tracker.rules.transaction import Goal
from tracker.ui.binding.controller import Controller


class Stops(TypedDict):
    """The keywords that the actions of `clock` take."""

    in_time: bool
    for_players: bool


def toggle_stop_in_time(controller: Controller) -> None:
    controller.preferences.stops_in_time = not controller.preferences.stops_in_time


def players_watch(controller: Controller) -> bool:
    return controller.hiding or bool(controller.players_window and controller.players_window.isVisible())


def stops(controller: Controller) -> Stops:
    return Stops(in_time=controller.preferences.stops_in_time, for_players=players_watch(controller))


def pending_goal(controller: Controller) -> Goal | None:
    """What Go on will advance to. A goal that depends on a secret waits while secrets are hidden."""
    goal = controller.document.goal
    return goal if goal and goals.is_ahead(controller.campaign, goal, players_watch(controller)) else None
