"""Keeping journeys and events sound when the places and links that they refer to change."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.model import plots
from tracker.model.events import Event
from tracker.model.journey import Leg
from tracker.model.places import Gazetteer, Ground, Place, Point
from tracker.rules.map import wayside
from tracker.rules.routing import routes
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs


def follow_lengths(tx: Transaction, before: Gazetteer) -> None:
    """Bring every position and journey from the lengths that the links had `before` to those that they have now.

    Groups keep their share of the way, as events do, so nothing passes anything else. A leg keeps its miles if the
    GM gave it others than its link's.
    """
    old, new = routes.links(before), routes.links(tx.campaign.gazetteer)

    def followed(leg: Leg) -> Leg:
        was, link = old.get(leg.ground), new.get(leg.ground)
        if was and link and was != link and (was.estimate or legs.whole(leg).miles == was.miles):
            return legs.with_length(leg, link.miles)
        return leg

    if (groups := legs.rewritten(tx.campaign.groups, followed)) != tx.campaign.groups:
        tx.set(groups=groups)


def move_ground(tx: Transaction, moved: dict[Ground, Ground]) -> None:
    """Legs and events keep their spots when their link becomes other ground."""

    def moved_leg(leg: Leg) -> Leg:
        return replace(leg, ground=moved.get(leg.ground, leg.ground))

    def moved_event(event: Event) -> Event:
        point = event.point
        return (
            replace(event, point=replace(point, ground=moved[point.ground]))
            if point and point.ground in moved
            else event
        )

    tx.set(groups=legs.rewritten(tx.campaign.groups, moved_leg), events=tuple(map(moved_event, tx.campaign.events)))
    _change_spots(tx, lambda on: [replace(at, ground=moved.get(at.ground, at.ground)) for at in on if at.ground])


def _change_spots(tx: Transaction, change: Callable[[tuple[Point, ...]], list[Point]]) -> None:
    """Change where places stand. Each keeps at most one spot on land and one on water."""

    def changed(place: Place) -> Place:
        on = tuple({at.afloat: at for at in change(place.on)}.values())
        return place if on == place.on else replace(place, on=on)

    known = tx.campaign.gazetteer
    if (places := tuple(changed(place) if place.on else place for place in known.places)) != known.places:
        tx.set(gazetteer=replace(known, places=places))


def drop_lost_spots(tx: Transaction) -> None:
    """No place stands on a link that has gone."""
    links = routes.links(tx.campaign.gazetteer)
    _change_spots(tx, lambda on: [at for at in on if at.ground in links])


def follow_places(tx: Transaction) -> None:
    """Bring the legs ahead that begin or end at a place on their link to where that place stands now."""
    standing = {(place.id, at.ground): at.share for place in tx.campaign.gazetteer.places for at in place.on}

    def followed(leg: Leg) -> Leg:
        first = standing.get((leg.first_place, leg.ground), leg.first)
        last = standing.get((leg.last_place, leg.ground), leg.last)
        if first == last:
            return leg
        moved = replace(legs.part(leg, first, last), first_place=leg.first_place, last_place=leg.last_place)
        return replace(moved, stop=leg.stop, stay=leg.stay)

    for group in tx.campaign.groups:
        behind, ahead = legs.split(group.journey) if group.journey else ((), ())
        if group.journey and (moved := tuple(map(followed, ahead))) != ahead:
            tx.change_group(group.id, journey=replace(group.journey, legs=legs.joined((*behind, *moved))))


def detach(tx: Transaction, grounds: set[Ground]) -> None:
    """Legs over links that are going stay in their journeys, as typed legs, with the events on them."""
    campaign = tx.campaign
    used = {event.point.ground for event in campaign.events if event.point}
    used |= {leg.ground for group in campaign.groups for leg in legs.all_of(group)}
    if detached := sorted(grounds & used, key=lambda ground: (ground.a, ground.b, ground.kind)):
        move_ground(tx, {ground: Ground(typed=tx.next_id()) for ground in detached})


def forget_place(tx: Transaction, place: int) -> None:
    """Events at the place go, deadlines lose it, and legs lose its name.

    A group that stood there stays on the link that the place stood on, or else is nowhere.
    """
    campaign, left_at = tx.campaign, None
    for spot in wayside.points(campaign.gazetteer, place)[:1]:
        if spot.ground and (link := routes.links(campaign.gazetteer).get(spot.ground)):
            left_at = legs.position_on(routes.leg_along(link, spot.ground.a, routes.SHORTEST), link.miles * spot.share)
    events = campaign.events
    for gone in (e for e in campaign.events if e.point and e.point.place == place and e.day is None):
        events = plots.without(events, gone, {})
    groups = (replace(g, position=left_at) if g.position and g.position.place == place else g for g in campaign.groups)
    tx.set(
        events=tuple(replace(e, point=None) if e.point and e.point.place == place else e for e in events),
        groups=legs.rewritten(groups, lambda leg: legs.without_places(leg, (place,))),
    )
