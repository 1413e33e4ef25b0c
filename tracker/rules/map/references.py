"""Keeping journeys and events sound when the places and links that they refer to change."""

from msgspec.structs import replace

from tracker.model.events import Event
from tracker.model.journey import Leg
from tracker.model.places import Gazetteer, Ground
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


def detach(tx: Transaction, grounds: set[Ground]) -> None:
    """Legs over links that are going stay in their journeys, as typed legs, with the events on them."""
    campaign = tx.campaign
    used = {event.point.ground for event in campaign.events if event.point}
    used |= {leg.ground for group in campaign.groups for leg in legs.all_of(group)}
    if detached := sorted(grounds & used, key=lambda ground: (ground.a, ground.b, ground.kind)):
        move_ground(tx, {ground: Ground(typed=tx.next_id()) for ground in detached})


def forget_place(tx: Transaction, place: int) -> None:
    """Events at the place go, deadlines lose it, legs lose its name, and a group that stood there is nowhere."""

    def unnamed(leg: Leg) -> Leg:
        return replace(leg, start=0 if leg.start == place else leg.start, end=0 if leg.end == place else leg.end)

    campaign = tx.campaign
    events = (replace(e, point=None) if e.point and e.point.place == place else e for e in campaign.events)
    groups = (replace(g, position=None) if g.position and g.position.place == place else g for g in campaign.groups)
    tx.set(events=tuple(e for e in events if e.point or e.day is not None), groups=legs.rewritten(groups, unnamed))
