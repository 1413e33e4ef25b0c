"""All that one map shows, whether on a screen or on paper, and the part of it to keep in view."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize

from tracker.mapping import geometry, lines, overlay
from tracker.mapping.geometry import Land
from tracker.mapping.overlay import Overlay
from tracker.mapping.picture import Picture
from tracker.model.campaign import Campaign
from tracker.model.distances import MILES, Units
from tracker.model.group import Group
from tracker.model.places import Gazetteer
from tracker.rules.secrets import View

# The least that a fitted view spans, in usual links, so that a party at rest is seen among its neighbours.
_SURROUNDINGS = 2.5
# With more places than this and no group on it, the map opens on its busiest place instead of on them all.
_MANY_PLACES = 150


class Framing(NamedTuple):
    """An area to show, in miles, with a margin in pixels."""

    area: QRectF
    margin: float = 0
    least_miles: float = 1e-9

    def scale(self, room: QSize, size: float) -> float:
        across = max(room.width() - 3 * self.margin * size, 20) / max(self.area.width(), self.least_miles)
        down = max(room.height() - 2 * self.margin * size, 20) / max(self.area.height(), self.least_miles)
        return min(across, down)


class Scene(NamedTuple):
    """Only the GM's map has the places of the index. The players' has those that they know, and those on their way."""

    gazetteer: Gazetteer = Gazetteer()
    overlay: Overlay = Overlay()
    picture: Picture | None = None
    units: Units = MILES
    gm: bool = False

    @property
    def land(self) -> Land:
        return geometry.land(self.gazetteer)

    @property
    def is_to_scale(self) -> bool:
        laid = self.gazetteer.picture
        return self.land.old_world or bool(self.picture and laid and laid.scaled)

    def around(self, area: QRectF, margin: float = 45) -> Framing:
        usual = self.land.usual_link
        least = (usual if 0 < usual < math.inf else 100) * (0.2 if self.overlay.goal else _SURROUNDINGS)
        return Framing(area, margin, least)

    def whole(self) -> Framing:
        points = [site.at for site in self.land.ranked or self.land.wayside]
        if self.picture and self.gazetteer.picture:
            area = self.picture.area(self.gazetteer.picture)
            points += [(area.left(), area.top()), (area.right(), area.bottom())]
        return self.around(lines.bounds(points), 22)

    def journey(self) -> Framing:
        ranked = self.land.ranked
        points = self.overlay.focus or ([ranked[0].at] if len(ranked) > _MANY_PLACES else [])
        return self.around(lines.bounds(points)) if points else self.whole()


def chosen_group(campaign: Campaign, group_id: int) -> Group:
    return next((group for group in campaign.groups if group.id == group_id), campaign.groups[0])


def scene_of(view: View, picture: Picture | None, group_id: int = 0) -> Scene:
    """Every group is shown, and the one given, or else the first, also has its camps."""
    campaign = view.campaign
    group = chosen_group(campaign, group_id)
    return Scene(campaign.gazetteer, overlay.build(campaign, group), picture, campaign.units, view.gm)
