"""Moving a place by hand."""

from tracker.language import tr
from tracker.mapping import geometry
from tracker.model.places import Place
from tracker.rules.map import gazetteer, standing, wayside
from tracker.rules.routing import network
from tracker.rules.transaction import Transaction
from tracker.ui.binding.controller import Controller

# A place that slides along a link stops at one of so many steps, and short of either end.
_STEPS = 1000


def move_place(controller: Controller, place: Place, east: float, north: float) -> None:
    """By so many miles. A place that stands on links slides along them, to the spots nearest to where it was put."""

    def move(tx: Transaction) -> None:
        known = tx.campaign.gazetteer
        land = geometry.land(known)
        x, y = land.sites[place.id].x + east, land.sites[place.id].y - north
        for spot in wayside.points(known, place.id):
            if spot.ground and (way := land.way(spot.ground)):
                step = min(max(round(geometry.course(way).nearest(x, y)[1] * _STEPS), 1), _STEPS - 1)
                standing.move(tx, place.id, spot.ground, network.links(known)[spot.ground].miles * step / _STEPS)
        gazetteer.edit_place(tx, place.id, east=round(place.east + east, 3), north=round(place.north + north, 3))

    controller.perform(tr("Move place"), move)
