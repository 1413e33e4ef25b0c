"""The map's menus, which its buttons and the menu bar share."""

from collections.abc import Callable
from functools import partial

from tracker.model.numbers import count
from tracker.rules.map import map_editing, map_picture
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import reasons
from tracker.ui.map import picture
from tracker.ui.map.pointer_view import Tool
from tracker.ui.widgets.controls import Menu


def fill_picture(controller: Controller, menu: Menu, lay: Callable[[], object], take: Callable[[Tool], object]) -> None:
    laid = controller.campaign.gazetteer.picture
    none = "" if laid else reasons.why_hiding(controller) or "Lay a picture under the map first."
    unseen = none or ("" if picture.under(laid)[0] else "The picture is missing.")
    shared = bool(laid and laid.shared)
    share = controller.handler("Share the picture", map_picture.edit_picture, shared=not shared)
    menu.add("Lay a picture under the map…", lay)
    menu.add("Set its scale from two points", partial(take, "scale"), unseen)
    menu.add("Move it", partial(take, "slide"), unseen)
    menu.add("Let the players see it", share, none, checked=shared)
    menu.add("Remove it", controller.handler("Remove the picture", map_picture.set_picture, None), none)


def fill_known(controller: Controller, menu: Menu, in_sight: set[int]) -> None:
    """Showing the players many places at once, or hiding them. Those that they have been to stay known."""
    everywhere = controller.campaign.gazetteer.places
    unknown = {place.id for place in everywhere if place.private}
    unvisited = {place.id for place in everywhere} - unknown - map_editing.visited(controller.campaign)
    for text, chosen, known in (
        ("Show the players the places in sight", unknown & in_sight, True),
        ("Show the players every place", unknown, True),
        ("Hide the unvisited places in sight", unvisited & in_sight, False),
        ("Hide every unvisited place", unvisited, False),
    ):
        change = partial(_set_known, controller, chosen, known)
        menu.add(f"{text} ({len(chosen):,})", change, "" if chosen else "That would change no place.")


def _set_known(controller: Controller, chosen: set[int], known: bool) -> None:
    if controller.perform("Show places" if known else "Hide places", map_editing.set_known, chosen, known):
        changed = count(len(chosen), "place")
        controller.said.emit(f"Showed {changed} to the players." if known else f"Hid {changed} from the players.")
