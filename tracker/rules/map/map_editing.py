"""Changes made on the map that reach beyond one place or link."""

from collections.abc import Collection

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Leg
from tracker.model.places import Gazetteer
from tracker.rules.map import gazetteer
from tracker.rules.routing import network, routes
from tracker.rules.story import road_events
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, log


def set_known(tx: Transaction, chosen: Collection[int], known: bool) -> None:
    """Let the players know of these places, or keep them from the players."""
    old = tx.campaign.gazetteer.places
    gazetteer.change(tx, places=tuple(replace(p, private=not known) if p.id in chosen else p for p in old))


def visited(campaign: Campaign) -> set[int]:
    """The places where a group that the players know of has been."""
    groups = (group for group in campaign.every_group if not group.secret)
    return {visit.place for group in groups for visit in log.of(campaign, group).visits}


def _as_routed(known: Gazetteer, leg: Leg) -> bool:
    link = routes.links(known).get(leg.ground)
    if not link or leg.name or leg.percent_off or leg.stop:
        return False
    return (legs.whole(leg).miles, leg.going) == (link.miles, network.going_of(link))


def has_plans(campaign: Campaign, group: Group) -> bool:
    """Whether a new destination would lose something: miles done, stops, the GM's own legs or pinned events."""
    journey = group.journey
    if not journey:
        return False
    untouched = all(_as_routed(campaign.gazetteer, leg) for leg in journey.legs)
    return bool(journey.done or journey.to_group or not untouched or road_events.on_route(campaign, journey))
