"""From, To and Via, as the GM types and reads them, in the window and on the command line."""

import re
from collections.abc import Container
from contextlib import suppress

from msgspec.structs import replace

from tracker.language import tr, tr_typed
from tracker.model import amounts, limits, numbers, stock, typed_words
from tracker.model.base import UserError, by_name, fold
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Position
from tracker.model.typed_forms import Forms, wordings
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop
from tracker.rules.secrets.view import for_players
from tracker.rules.transaction import Transaction
from tracker.rules.travel import following, legs, planning, trails
from tracker.text import situation
from tracker.text.figures import labelled

_NIGHTS = Forms(
    wordings(amounts.nights), tr_typed("typed: a stay", "{count} night/nights | night"), count=typed_words.COUNT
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
    return ", ".join(labelled(name, amounts.nights(nights)) if nights else name for name, nights in stops)


def _nights(text: str) -> str:
    """The number in `2 nights`, `for 2 days` or `a week`. Empty for any other text."""
    if match := _NIGHTS.match(typed_words.without_for(text)):
        return typed_words.count(match["count"])
    return days if (days := numbers.typed_days(text)) != text.strip() and days.isdecimal() else ""


def split_stay(text: str) -> tuple[str, str]:
    """One of Via's stops as its name and its nights, which are empty if it has none."""
    text = text.strip()
    name, _, rest = map(str.strip, text.rpartition(":"))
    if name and (_nights(rest) or len(rest.split()) < 2):
        return name, _nights(rest) or rest
    for gap in re.finditer(r"(?<=\S)[\s(]+(?:[-–] )?", text[:400]):
        rest = text[gap.end() :].removesuffix(")")
        # A place's name may end with a word such as Night, so a stay needs a digit or brackets.
        if "(" not in rest and ("(" in gap[0] or any(map(str.isdigit, rest))) and (nights := _nights(rest)):
            return text[: gap.start()], nights
    return text, ""


def without_unfinished_word(text: str) -> str:
    """Via's text without a half-typed "nights" at its end, so that the plan holds while the word is typed."""
    match = _WORD_AFTER_NIGHTS.search(text)
    if match and any(word.startswith(fold(match[1])) for word in _NIGHTS.words | typed_words.DAYS.words):
        return text[: match.start(1)]
    return text


def _between_commas(campaign: Campaign, text: str) -> list[str]:
    """A comma between digits is a decimal one, as in `km 12,5`, unless a place such as `3 Feathers` follows it."""
    parts: list[str] = []
    for part in filter(str.strip, text.split(",")):
        if parts and (parts[-1][-1] + part[0]).isdigit() and not _is_place(campaign, split_stay(part)[0]):
            parts[-1] += f",{part}"
        else:
            parts.append(part)
    return parts


def _stops(campaign: Campaign, text: str, labels: Container[str]) -> list[tuple[str, str]]:
    """Via's stops, each as its name and nights. A place's name or a planned stop's label may have a comma or colon."""

    def split(part: str) -> tuple[str, str]:
        return (part.strip(), "") if part.strip() in labels else split_stay(part)

    found: list[str] = []
    for part in _between_commas(campaign, text):
        name = split(f"{found[-1]},{part}")[0] if found else ""
        # The two parts are one stop only if the comma between them is in its name.
        if name and len(name) > len(found[-1].strip()) and (name in labels or _is_place(campaign, name)):
            found[-1] += f",{part}"
        else:
            found.append(part)
    return list(map(split, found))


def _stop_names(campaign: Campaign, group: Group, text: str) -> list[str]:
    return [" ".join(name.split()) for name, _ in _stops(campaign, text, _planned_spots(campaign, group))]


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


def stop_before(campaign: Campaign, group: Group, text: str, unknown: str) -> str:
    """The name in Via's text just before this unknown one, if there is any."""
    names = _stop_names(campaign, group, text)
    index = names.index(unknown) if unknown in names else 0
    return names[index - 1] if index else ""


def stop_after(campaign: Campaign, group: Group, text: str, unknown: str) -> str:
    """The first known place in Via's text after this unknown one, or else the destination if that is a place."""
    names = _stop_names(campaign, group, text)
    later = names[names.index(unknown) + 1 :] if unknown in names else []
    end = legs.destination(group.journey).place if group.journey else 0
    last = places.label(campaign.gazetteer, end) if end else ""
    return next((name for name in later if _is_place(campaign, name)), last)


def read_stops(tx: Transaction, group_id: int, text: str) -> list[Stop]:
    """A stop that is already planned keeps its spot, even between places."""
    planned, stops = _planned_spots(tx.campaign, tx.group(group_id)), []
    for name, nights in _stops(tx.campaign, text, planned):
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
