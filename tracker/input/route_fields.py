"""From, To and Via, as the GM types and reads them, in the window and on the command line."""

import re
from contextlib import suppress

from tracker.model import limits, numbers
from tracker.model.base import UserError, by_name
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.rules.map import gazetteer, places
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning
from tracker.text import situation

_STAY = re.compile(r"(.+?)\s*(?::\s*([^\s,]*?)\s*(?:nights?)?|[\s(]+([0-9]+)\s*nights?\)?)", re.IGNORECASE)


def _label(campaign: Campaign, where: Position | None) -> str:
    if where and where.place:
        return places.label(campaign.gazetteer, where.place)
    return situation.position(campaign, where)


def _planned(campaign: Campaign, group: Group) -> list[tuple[str, Stop]]:
    """The stops on the way with their labels. One that its position does not tell apart goes by its mile."""
    journey, found = group.journey, list[tuple[str, Stop]]()
    for stop in rerouting.stops_ahead(group)[:-1]:
        name = _label(campaign, stop.where)
        if journey and not stop.where.place and (not name or name in dict(found)):
            name = f"mile {numbers.show(legs.miles_to(journey, legs.point(stop.where)) or 0)}"
        found.append((name, stop))
    return found


def origin(campaign: Campaign, group: Group) -> str:
    return _label(campaign, legs.position(group))


def goal(campaign: Campaign, group: Group) -> str:
    if not group.journey:
        return ""
    end = legs.destination(group.journey)
    return _label(campaign, end) if end.place else situation.destination(campaign, group.journey)


def via(campaign: Campaign, group: Group) -> str:
    """`Delberz: 2 nights, Middenheim`."""
    stops = ((name, stop.nights) for name, stop in _planned(campaign, group))
    return ", ".join(f"{name}: {numbers.count(nights, 'night')}" if nights else name for name, nights in stops)


def split_stay(text: str) -> tuple[str, str]:
    """One of Via's stops as its name and its nights, which are empty if it has none."""
    match = _STAY.fullmatch(text.strip()[:400])
    return (match[1], match[2] or match[3] or "") if match else (text.strip(), "")


def _parts(campaign: Campaign, text: str) -> list[str]:
    """Via's stops one by one. A comma within a place's name does not end the stop."""
    found: list[str] = []
    for part in filter(str.strip, text.split(",")):
        if found and _is_place(campaign, split_stay(joined := f"{found[-1]},{part}")[0]):
            found[-1] = joined
        else:
            found.append(part)
    return found


def _is_place(campaign: Campaign, text: str) -> bool:
    with suppress(UserError):
        return bool(places.look_up(campaign.gazetteer, text))
    return False


def read_stops(tx: Transaction, group_id: int, text: str) -> list[Stop]:
    """A stop that is already planned keeps its spot, even between places."""
    planned, stops = {name: stop.where for name, stop in _planned(tx.campaign, tx.group(group_id))}, []
    for name, nights in map(split_stay, _parts(tx.campaign, text)):
        where = planned.get(name) or Position(gazetteer.resolve(tx, name))
        stops.append(Stop(where, numbers.parse_whole(nights or "0", "The nights of a stay", 0, limits.DAYS)))
    return stops


def set_origin(tx: Transaction, group_id: int, text: str) -> None:
    if text.strip() and text != origin(tx.campaign, tx.group(group_id)):
        planning.locate(tx, group_id, gazetteer.resolve(tx, text))


def _group_named(campaign: Campaign, group_id: int, text: str) -> Group | None:
    """A place of the campaign's goes before a group of the same name."""
    other = by_name(campaign.groups, text)
    return other if other and other.id != group_id and not by_name(campaign.gazetteer.places, text) else None


def set_goal(tx: Transaction, group_id: int, text: str) -> None:
    """A place, or a group that is staying put."""
    if other := _group_named(tx.campaign, group_id, text):
        planning.head_for_group(tx, group_id, other.id)
    elif text.strip():
        planning.head_for(tx, group_id, Position(gazetteer.resolve(tx, text)))


def plan(tx: Transaction, group_id: int, goal_text: str, via_text: str, by: int | None) -> None:
    """To and Via at once, so that the destination may be the start of a round trip."""
    stops, other = read_stops(tx, group_id, via_text), _group_named(tx.campaign, group_id, goal_text)
    end = planning.camp_of(other) if other else Position(gazetteer.resolve(tx, goal_text))
    planning.route(tx, group_id, [*stops, Stop(end)], by)
    if other:
        planning.head_for_group(tx, group_id, other.id)


def set_via(tx: Transaction, group_id: int, text: str) -> None:
    planning.go_by(tx, group_id, read_stops(tx, group_id, text))
