"""From, To and Via, as the GM types and reads them, in the window and on the command line."""

import re
from contextlib import suppress

from tracker.model import limits, numbers
from tracker.model.base import UserError, by_name
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.rules.transaction import Transaction
from tracker.rules.travel import gazetteer, legs, places, planning, rerouting
from tracker.rules.travel.rerouting import Stop
from tracker.text import situation

_STAY = re.compile(r"(.+?)\s*(?::\s*(\S*?)\s*(?:nights?)?|[\s(]+([0-9]+)\s*nights?\)?)", re.IGNORECASE)


def _label(campaign: Campaign, where: Position | None) -> str:
    return (
        places.label(campaign.gazetteer, where.place) if where and where.place else situation.position(campaign, where)
    )


def origin(campaign: Campaign, group: Group) -> str:
    return _label(campaign, legs.position(group))


def goal(campaign: Campaign, group: Group) -> str:
    if not group.journey:
        return ""
    end = legs.destination(group.journey)
    return _label(campaign, end) if end.place else situation.destination(campaign, group.journey)


def via(campaign: Campaign, group: Group) -> str:
    """`Delberz: 2 nights, Middenheim`."""
    stops = ((_label(campaign, stop.where), stop.nights) for stop in rerouting.stops_ahead(group)[:-1])
    return ", ".join(f"{name}: {numbers.count(nights, 'night')}" if nights else name for name, nights in stops if name)


def split_stay(text: str) -> tuple[str, str]:
    """One of Via's stops as its name and its nights, which are empty if it has none."""
    match = _STAY.fullmatch(text.strip()[:400])
    return (match[1], match[2] or match[3] or "") if match else (text.strip(), "")


def read_stops(tx: Transaction, group_id: int, text: str) -> list[Stop]:
    """A stop that is already planned keeps its spot, even between places or with a comma in its name."""
    planned = {_label(tx.campaign, stop.where): stop.where for stop in rerouting.stops_ahead(tx.group(group_id))[:-1]}
    stops, parts = [], [part for part in text.split(",") if part.strip()]
    while parts:
        taken = 1
        with suppress(UserError):
            taken += len(parts) > 1 and bool(places.look_up(tx.campaign.gazetteer, split_stay(",".join(parts[:2]))[0]))
        (name, nights), parts = split_stay(",".join(parts[:taken])), parts[taken:]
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
