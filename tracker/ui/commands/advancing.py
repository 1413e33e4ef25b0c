"""What every advance made from the window stops for."""

from typing import TypedDict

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
