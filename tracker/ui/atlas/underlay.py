"""Choosing the GM's picture, or finding it again."""

from functools import partial

from tracker.rules import gazetteer
from tracker.ui.atlas import picture
from tracker.ui.desk import Desk
from tracker.ui.kit import dialog


def choose(desk: Desk, *, again: bool = False) -> bool:
    """Lay a picture under the map. One found `again` keeps the old one's position and scale."""
    path = dialog.choose_file(desk.window, "Picture under the map", desk.document.path.parent, picture.KINDS)
    return path is not None and desk.guard(partial(_lay, desk, str(path), again))


def _lay(desk: Desk, path: str, again: bool) -> None:
    found = picture.load(path)
    if again:
        desk.act("Find the picture", gazetteer.edit_backdrop, path=path)
    else:
        desk.act("Lay a picture", gazetteer.lay_backdrop, path, found.width, found.height)
