"""Choosing the GM's picture, or finding it again."""

from functools import partial

from tracker.rules.travel import gazetteer
from tracker.ui import dialog
from tracker.ui.controller import Controller
from tracker.ui.map import picture


def choose(controller: Controller, *, again: bool = False) -> bool:
    """Lay a picture under the map. One found `again` keeps the old one's position and scale."""
    path = dialog.choose_file(
        controller.window, "Picture under the map", controller.document.path.parent, picture.KINDS
    )
    return path is not None and controller.guard(partial(_lay, controller, str(path), again))


def _lay(controller: Controller, path: str, again: bool) -> None:
    found = picture.load(path)
    if again:
        controller.apply("Find the picture", gazetteer.edit_picture, path=path)
    else:
        controller.apply("Lay a picture", gazetteer.lay_picture, path, found.width, found.height)
