"""Fitting earlier play to today's map and rules. Whatever it needs and has since been removed comes back."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from msgspec.structs import replace

from tracker.model import stock
from tracker.model.base import fold, free_name, with_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Disease, Transport
from tracker.model.group import Group
from tracker.model.places import Ground, Place
from tracker.rules.map import gazetteer, places, references, wayside
from tracker.rules.routing import routes
from tracker.rules.transaction import Dice, Transaction
from tracker.rules.travel import legs

Definition = TypeVar("Definition", Disease, Transport)


def _with_missing(
    now: tuple[Definition, ...], earlier: tuple[Definition, ...], needed: Collection[int]
) -> tuple[Definition, ...]:
    present = {item.id for item in now}
    for item in earlier:
        if item.id in needed and item.id not in present:
            now = with_item(now, replace(item, name=stock.free_name(now, item.name)))
    return now


def return_rules(tx: Transaction, earlier: Campaign, characters: Sequence[Character], groups: Sequence[Group]) -> None:
    diseases = {illness.disease for character in characters for illness in character.illnesses}
    transports = {character.mount for character in characters if character.travels == "riding"}
    transports |= {group.transport for group in groups} | {leg.by for group in groups for leg in legs.all_of(group)}
    tx.set(
        rules=replace(
            tx.rules,
            diseases=_with_missing(tx.rules.diseases, earlier.rules.diseases, diseases),
            transports=_with_missing(tx.rules.transports, earlier.rules.transports, transports),
        )
    )


def _return_place(tx: Transaction, place: Place) -> None:
    """It comes back private, as it may have been made so before it was removed."""
    known = tx.campaign.gazetteer.places
    name = free_name(known, place.name) if fold(places.with_region(place)) in places.by_full_name(known) else place.name
    removed = tuple(each for each in tx.campaign.gazetteer.removed if each not in (place.id, wayside.fixed_id(name)))
    gazetteer.change(tx, places=(*known, replace(place, name=name, private=True)), removed=removed)


def _return_links(tx: Transaction, earlier: Campaign, used: set[Ground]) -> dict[Ground, Ground]:
    """Returns the new ground of each link that is still there, but has changed its kind."""
    old, present = routes.links(earlier.gazetteer), routes.links(tx.campaign.gazetteer)
    added = {(ground.a, ground.b): ground for ground in present.keys() - old.keys()}
    gone = [link for ground, link in old.items() if ground in used and ground not in present]
    changed = {link.ground: added[link.key[:2]] for link in gone if link.key[:2] in added}
    returning = [link for link in gone if link.ground not in changed]
    gazetteer.change(tx, links=(*tx.campaign.gazetteer.links, *returning))
    # Removing a link left its events on a typed leg.
    grounds = {link.ground for link in returning}
    spots = {event.id: event.point for event in earlier.events if event.point and event.point.ground in grounds}
    detached = {
        point.ground: spot.ground
        for event in tx.campaign.events
        if (point := event.point) and (spot := spots.get(event.id)) and point.share == spot.share
        if point.ground and point.ground.typed and spot.ground
    }
    references.move_ground(tx, detached)
    return changed


def on_todays_map(tx: Transaction, earlier: Campaign, groups: Sequence[Group]) -> tuple[Group, ...]:
    """Groups of an earlier campaign, with the links' present lengths."""
    needed = {place for group in groups for place in legs.places_on(group)} - places.by_id(tx.campaign.gazetteer).keys()
    for place in sorted(needed):
        _return_place(tx, places.by_id(earlier.gazetteer)[place])
    changed = _return_links(tx, earlier, {leg.ground for group in groups for leg in legs.all_of(group)})
    links = tuple(
        replace(link, kind=changed[link.ground].kind) if link.ground in changed else link
        for link in earlier.gazetteer.links
    )
    # The groups that are already back have today's lengths, so these are measured apart from them.
    apart = Transaction(replace(tx.campaign, groups=tuple(groups)), Dice())
    references.move_ground(apart, changed)
    references.follow_lengths(apart, replace(earlier.gazetteer, links=links))
    references.follow_places(apart)
    return apart.campaign.groups
