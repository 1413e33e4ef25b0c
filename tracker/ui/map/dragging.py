"""Moving a place by hand."""

from fractions import Fraction

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.places import Place
from tracker.rules.map import gazetteer, wayside
from tracker.ui.binding.controller import Controller
from tracker.ui.map import geometry

# A place that slides along a link stops at one of so many steps, and short of either end.
_STEPS = 2000


def move_place(controller: Controller, place: Place, east: float, north: float) -> None:
    """By so many miles. A place that stands on links slides along them, to the spots nearest to where it was put."""
    known = controller.document.campaign.gazetteer
    land, slid = geometry.land(known), []
    x, y = land.sites[place.id].x + east, land.sites[place.id].y - north
    for spot in wayside.points(known, place.id):
        if way := land.way(spot.ground):
            step = round(geometry.course(way).nearest(x, y)[1] * _STEPS)
            slid.append(replace(spot, share=Fraction(min(max(step, 1), _STEPS - 1), _STEPS)))
    east, north = round(place.east + east, 3), round(place.north + north, 3)
    controller.perform(tr("Move place"), gazetteer.edit_place, place.id, east=east, north=north, on=tuple(slid))
