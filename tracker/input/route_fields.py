"""From, To and Via, as the GM types and reads them, in the window and on the command line."""

import re
from contextlib import suppress

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import amounts, limits, numbers, stock
from tracker.model.base import UserError, by_name
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop
from tracker.rules.secrets.view import for_players
from tracker.rules.transaction import Transaction
from tracker.rules.travel import following, legs, planning, trails
from tracker.text import situation

# What stands before and after the number in each plural form of "2 nights", in the present language and in English.
_NIGHTS = [amounts.nights(count).partition(str(count)) for count in (1, 2, 5)]
_WORDS_BEFORE = {before.strip() for before, _, _ in _NIGHTS}
_WORDS_AFTER = {"night", "nights", *(after.strip() for _, _, after in _NIGHTS)}
_BEFORE, _AFTER = ("|".join(map(re.escape, sorted(words))) for words in (_WORDS_BEFORE, _WORDS_AFTER))
_STAY = re.compile(
    rf"(.+?)\s*(?::\s*(?:{_BEFORE})?\s*([^\s,]*?)\s*(?:{_AFTER})?|[\s(]+([0-9]+)\s*(?:{_AFTER})\)?)", re.IGNORECASE
)
_WORD_AFTER_NIGHTS = re.compile(r":\s*[0-9]+\s*([^\W\d]+)$")


def _label(campaign: Campaign, where: Position | None) -> str:
    if where and where.place:
        return places.label(campaign.gazetteer, where.place)
    return situation.brief_position(campaign, where)


def _planned(campaign: Campaign, group: Group) -> list[tuple[str, Stop]]:
    """The stops on the way with their labels. If a position gives no unique label, its distance is used."""
    journey, found = group.journey, list[tuple[str, Stop]]()
    for stop in rerouting.stops_ahead(group)[:-1]:
        name = _label(campaign, stop.where)
        if journey and not stop.where.place and (not name or name in dict(found)):
            name = campaign.units.mark(legs.miles_to(journey, legs.point(stop.where)) or 0, 2)
        found.append((name, stop))
    return found


def origin(campaign: Campaign, group: Group) -> str:
    return _label(campaign, legs.position(group))


def goal(campaign: Campaign, group: Group) -> str:
    if not group.journey:
        return ""
    if other := trails.followed(campaign, group):
        return other.label
    end = legs.destination(group.journey)
    return _label(campaign, end) if end.place else situation.destination(campaign, group.journey)


def via(campaign: Campaign, group: Group) -> str:
    """`Delberz: 2 nights, Middenheim`."""
    stops = ((name, stop.nights) for name, stop in _planned(campaign, group))
    return ", ".join(f"{name}: {amounts.nights(nights)}" if nights else name for name, nights in stops)


def split_stay(text: str) -> tuple[str, str]:
    """One of Via's stops as its name and its nights, which are empty if it has none."""
    match = _STAY.fullmatch(text.strip()[:400])
    return (match[1], match[2] or match[3] or "") if match else (text.strip(), "")


def without_unfinished_word(text: str) -> str:
    """Via's text without a half-typed "nights" at its end, so that the plan holds while the word is typed."""
    match = _WORD_AFTER_NIGHTS.search(text)
    if match and any(word.lower().startswith(match[1].lower()) for word in _WORDS_AFTER):
        return text[: match.start(1)]
    return text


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


def _planned_spots(campaign: Campaign, group: Group) -> dict[str, Position]:
    """The stops on the way by their labels. While secrets are hidden, a private one is labelled by what it is near."""
    planned = _planned(campaign, group)
    if not group.secret and any(wayside.is_hidden(campaign.gazetteer, stop.where.place) for _, stop in planned):
        seen = for_players(campaign).campaign
        shown = zip(_planned(seen, seen.group(group.id)), planned, strict=True)
        planned = [*((name, stop) for (name, _), (_, stop) in shown), *planned]
    return {name: stop.where for name, stop in planned}


def stop_after(campaign: Campaign, group: Group, text: str, unknown: str) -> str:
    """The first known place in Via's text after this unknown one, or else the destination if that is a place."""
    names = [" ".join(split_stay(part)[0].split()) for part in _parts(campaign, text)]
    later = names[names.index(unknown) + 1 :] if unknown in names else []
    end = legs.destination(group.journey).place if group.journey else 0
    last = places.label(campaign.gazetteer, end) if end else ""
    return next((name for name in later if _is_place(campaign, name)), last)


def read_stops(tx: Transaction, group_id: int, text: str) -> list[Stop]:
    """A stop that is already planned keeps its spot, even between places."""
    planned, stops = _planned_spots(tx.campaign, tx.group(group_id)), []
    for name, nights in map(split_stay, _parts(tx.campaign, text)):
        where = planned.get(name) or Position(gazetteer.resolve(tx, name))
        stops.append(Stop(where, numbers.parse_whole(nights or "0", tr("The nights of a stay"), 0, limits.DAYS)))
    return stops


def set_origin(tx: Transaction, group_id: int, text: str) -> None:
    if text.strip() and text != origin(tx.campaign, tx.group(group_id)):
        planning.locate(tx, group_id, gazetteer.resolve(tx, text))


def _group_named(campaign: Campaign, group_id: int, text: str) -> Group | None:
    """A place of the campaign's goes before a group of the same name."""
    other = stock.find(campaign.groups, text)
    return other if other and other.id != group_id and not by_name(campaign.gazetteer.places, text) else None


def set_goal(tx: Transaction, group_id: int, text: str) -> None:
    """A place, or a group to follow."""
    if other := _group_named(tx.campaign, group_id, text):
        if other != trails.followed(tx.campaign, tx.group(group_id)):
            following.follow(tx, group_id, other.id)
    elif text.strip():
        planning.head_for(tx, group_id, Position(gazetteer.resolve(tx, text)))


def plan(tx: Transaction, group_id: int, goal_text: str, via_text: str, by: int | None) -> None:
    """To and Via at once, so that the destination may be the start of a round trip."""
    stops, other = read_stops(tx, group_id, via_text), _group_named(tx.campaign, group_id, goal_text)
    if other:
        following.follow(tx, group_id, other.id, stops, by)
    else:
        planning.route(tx, group_id, [*stops, Stop(Position(gazetteer.resolve(tx, goal_text)))], by)
        tx.change_group(group_id, journey=replace(planning.under_way(tx.group(group_id)), to_group=0))


def set_via(tx: Transaction, group_id: int, text: str) -> None:
    planning.go_by(tx, group_id, read_stops(tx, group_id, text))
