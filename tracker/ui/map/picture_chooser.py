"""Choosing the GM's picture, or finding it again."""

from functools import partial

from tracker.language import tr
from tracker.mapping import picture
from tracker.model.base import UserError
from tracker.rules.map import map_picture
from tracker.ui.binding import dialog
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import reasons


def choose(controller: Controller, *, again: bool = False) -> bool:
    """Lay a picture under the map. One found `again` keeps the old one's position and scale."""
    if not controller.guard(partial(_refuse_if_hiding, controller)):
        return False
    path = dialog.choose_file(
        controller.window, tr("Picture under the map"), controller.document.path.parent, picture.kinds()
    )
    return path is not None and controller.guard(partial(_lay, controller, str(path), again))


def _refuse_if_hiding(controller: Controller) -> None:
    """A new picture would replace one that is hidden. Refusing only then would give away that there is one."""
    if controller.hiding and not controller.campaign.gazetteer.picture:
        raise UserError(reasons.why_hiding(controller))


def _lay(controller: Controller, path: str, again: bool) -> None:
    # Secrets can be hidden while the file chooser is open.
    _refuse_if_hiding(controller)
    found = picture.load(path)
    if again:
        controller.apply(tr("Find the picture"), map_picture.edit_picture, path=path)
    else:
        controller.apply(tr("Lay a picture"), map_picture.lay_picture, path, found.width, found.height)
