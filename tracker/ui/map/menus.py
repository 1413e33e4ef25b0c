"""The map's menus, which its buttons and the menu bar share."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tracker.language import tr, tr_count
from tracker.mapping import picture
from tracker.model import numbers
from tracker.rules.map import map_editing, map_picture
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import reasons
from tracker.ui.widgets.controls import Menu

if TYPE_CHECKING:
    from tracker.ui.map.pointer_view import Tool


def fill_picture(
    controller: Controller,
    menu: Menu,
    lay: Callable[[], object],
    take: Callable[["Tool"], object],
    print_map: Callable[[], object],
) -> None:
    laid = controller.campaign.gazetteer.picture
    none = "" if laid else reasons.why_hiding(controller) or tr("Lay a picture under the map first.")
    unseen = none or ("" if picture.under(laid)[0] else tr("The picture is missing."))
    shared = bool(laid and laid.shared)
    share = controller.handler(tr("Share the picture"), map_picture.edit_picture, shared=not shared)
    menu.add(tr("Lay a picture under the map…"), lay)
    menu.add(tr("Set its scale from two points"), partial(take, "scale"), unseen)
    menu.add(tr("Move it"), partial(take, "slide"), unseen)
    menu.add(tr("Let the players see it"), share, none, checked=shared)
    menu.add(tr("Remove it"), controller.handler(tr("Remove the picture"), map_picture.set_picture, None), none)
    menu.addSeparator()
    menu.add(tr("Print the map or save it as a PDF…"), print_map)


def fill_known(controller: Controller, menu: Menu, in_sight: set[int]) -> None:
    """Showing the players many places at once, or hiding them. Those that they have been to stay known."""
    everywhere = controller.campaign.gazetteer.places
    unknown = {place.id for place in everywhere if place.private}
    unvisited = {place.id for place in everywhere} - unknown - map_editing.visited(controller.campaign)
    for text, chosen, known in (
        (tr("Show the players the places in sight"), unknown & in_sight, True),
        (tr("Show the players every place"), unknown, True),
        (tr("Hide the unvisited places in sight"), unvisited & in_sight, False),
        (tr("Hide every unvisited place"), unvisited, False),
    ):
        change = partial(_set_known, controller, chosen, known)
        menu.add(
            f"{text} ({numbers.grouped(len(chosen))})", change, "" if chosen else tr("That would change no place.")
        )


def _set_known(controller: Controller, chosen: set[int], known: bool) -> None:
    if not controller.perform(tr("Show places") if known else tr("Hide places"), map_editing.set_known, chosen, known):
        return
    if known:
        done = tr_count("Showed {count} place to the players.", "Showed {count} places to the players.", len(chosen))
    else:
        done = tr_count("Hid {count} place from the players.", "Hid {count} places from the players.", len(chosen))
    controller.said.emit(done)
