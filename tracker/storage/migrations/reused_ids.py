"""Renumbering the things in a version 2 morning or backup whose ids have since been given to something else.

Version 2 gave each new place, event, disease or transport the id after the highest, even if a removed one had had it.
Going back joins a morning's play to today's preparation by id, so it would send the party to the wrong place.
Restoring asks by id whether a place is still shared, so it would get another place's answer.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tracker.model.base import Identified
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness
from tracker.model.definitions import Disease, Transport
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.model.journey import Leg, Position
from tracker.model.limits import WAYSIDE_IDS
from tracker.model.places import Ground, Link, Place, Point

Item = TypeVar("Item", bound=Identified)
# For each kind of struct, the new ids for each of its fields.
_Changes = dict[type, dict[str, dict[int, int]]]

# A new id is the old one times this. So it is the same in every morning, and the ends of a link keep their order.
_FACTOR = 10_000


def _new_ids(earlier: Sequence[Item], present: Sequence[Item], same: Callable[[Item, Item], bool]) -> dict[int, int]:
    """The new id of each earlier item that has been removed.

    Version 2 reused an id only if every higher one was free too. So the search goes down from the highest id, and
    stops at the first item that is still there.
    """
    now, found = {item.id: item for item in present}, {}
    for item in sorted(earlier, key=lambda item: -item.id):
        if item.id * _FACTOR >= WAYSIDE_IDS or (item.id in now and same(item, now[item.id])):
            break
        found[item.id] = item.id * _FACTOR
    return found


def _same_place(old: Place, new: Place) -> bool:
    return old.name in (new.name, new.listed_as) or (old.east, old.north) == (new.east, new.north)


def _same_event(old: Event, new: Event) -> bool:
    return old.name == new.name or (old.day, old.point, old.notes) == (new.day, new.point, new.notes)


def _same_rule(old: Disease | Transport, new: Disease | Transport) -> bool:
    return old.name == new.name or replace(old, name=new.name) == new


def _renumbered(part: Any, changes: _Changes) -> Any:
    if isinstance(part, tuple):
        return tuple(_renumbered(each, changes) for each in part)
    if not isinstance(part, Struct):
        return part
    own, values = changes.get(type(part), {}), ((name, getattr(part, name)) for name in part.__struct_fields__)
    return replace(
        part, **{name: own[name].get(v, v) if name in own else _renumbered(v, changes) for name, v in values}
    )


def with_distinct_ids(earlier: Campaign, now: Campaign) -> Campaign:
    """The earlier campaign, with new ids for whatever the present campaign no longer has."""
    place = _new_ids(earlier.gazetteer.places, now.gazetteer.places, _same_place)
    event = _new_ids(earlier.events, now.events + now.former_events, _same_event)
    disease = _new_ids(earlier.rules.diseases, now.rules.diseases, _same_rule)
    transport = _new_ids(earlier.rules.transports, now.rules.transports, _same_rule)
    if not (place or event or disease or transport):
        return earlier
    changes: _Changes = {
        Place: {"id": place},
        Link: {"a": place, "b": place, "downstream": place},
        Ground: {"a": place, "b": place},
        Point: {"place": place},
        Position: {"place": place},
        Leg: {"start": place, "end": place, "by": transport},
        Event: {"id": event, "disease": disease},
        Disease: {"id": disease},
        Illness: {"disease": disease},
        Transport: {"id": transport},
        Character: {"mount": transport},
        Group: {"transport": transport},
    }

    def entry(old: Entry) -> Entry:
        """In any other kind of entry, `id` is a note's."""
        ids = event if old.kind in ("event", "deadline_met") else {}
        return replace(old, place=place.get(old.place, old.place), id=ids.get(old.id, old.id))

    # An event that seems to have gone may only have been rewritten, and so must stay private if it is now.
    hidden = {each.id for each in now.events + now.former_events if each.private and each.id in event}
    events = tuple(replace(each, private=True) if each.id in hidden else each for each in earlier.events)
    renumbered: Campaign = _renumbered(replace(earlier, events=events), changes)
    return replace(renumbered, journal=Journal().extended(map(entry, earlier.journal)))
