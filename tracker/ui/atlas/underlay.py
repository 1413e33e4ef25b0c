"""Choosing, finding again and removing the GM's picture."""

from tracker.model.base import Mistake
from tracker.rules import gazetteer
from tracker.ui.atlas import picture
from tracker.ui.desk import Desk
from tracker.ui.kit import dialog


def choose(desk: Desk, *, again: bool = False) -> bool:
    """Lay a picture under the map. One found `again` keeps the old one's position and scale."""
    path = dialog.choose_file(desk.window, "Picture under the map", desk.document.path.parent, picture.KINDS)
    if not path:
        return False
    try:
        found = picture.load(str(path))
    except Mistake as mistake:
        desk.said.emit(str(mistake))
        return False
    if again:
        return desk.do("Find the picture", gazetteer.edit_backdrop, path=str(path))
    return desk.do("Lay a picture", gazetteer.lay_backdrop, str(path), found.width, found.height)


def remove(desk: Desk) -> None:
    desk.do("Remove the picture", gazetteer.set_backdrop, None)
