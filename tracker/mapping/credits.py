"""Whose work the map is."""

from tracker.language import tr
from tracker.model import phrases
from tracker.model.places import Gazetteer
from tracker.rules.map import old_world

_ESTIMATES = tr(
    "This is not an official map. Its coasts and borders, the courses of its roads and rivers, the places along them "
    "and the extent of its forests and mountains are estimates, made by a program from the points of the Atlas of the "
    "Old World."
)
_ATLAS = tr("The atlas is a fan work: toddkozlowski/oldworldatlas-web, MIT, © 2026 Todd Kozlowski.")


def paragraphs(gazetteer: Gazetteer) -> list[str]:
    found = [phrases.shown(gazetteer.credit)]
    if old_world.is_shown(gazetteer):
        # The starter map's credit names the atlas already.
        found = [_ESTIMATES, *found, "" if gazetteer.credit == old_world.CREDIT else _ATLAS]
    return list(filter(None, found))
