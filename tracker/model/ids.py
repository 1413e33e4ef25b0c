"""Ids. One that has been given is never given again, so nothing written for one thing can land on another."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import is_not
from typing import Literal

from msgspec.structs import astuple, replace

from tracker.model.base import Identified
from tracker.model.campaign import Campaign, RetiredIds
from tracker.model.events import Event
from tracker.model.limits import WAYSIDE_IDS
from tracker.model.places import Place

IdKind = Literal["character", "group", "event", "place", "disease", "transport", "weather", "condition"]


def _lists(campaign: Campaign) -> dict[IdKind, Sequence[Sequence[Identified]]]:
    return {
        "character": (campaign.characters, campaign.persons, campaign.removed),
        "group": (campaign.groups, campaign.former_groups),
        "event": (campaign.events, campaign.former_events),
        "place": (campaign.gazetteer.places,),
        "disease": (campaign.rules.diseases,),
        "transport": (campaign.rules.transports,),
        "weather": (campaign.rules.weather,),
        "condition": (campaign.rules.conditions,),
    }


def _highest(lists: Iterable[Iterable[Identified]]) -> int:
    """The fixed ids of wayside places are not given out, so they do not count."""
    items = chain.from_iterable(lists)
    return max((item.id for item in items if item.id < WAYSIDE_IDS or not isinstance(item, Place)), default=0)


def last_given(campaign: Campaign, kind: IdKind) -> int:
    retired: int = getattr(campaign.retired_ids, kind)
    return max(retired, _highest(_lists(campaign)[kind]))


def _as_former(event: Event) -> Event:
    """All that the journal needs of a removed event: its name, and what the players were told."""
    dated = (replace(each, day=event.own_day) if each.day is None else each for each in event.occurrences)
    told = tuple(each for each in dated if each.day is not None and each.told is not None)
    return Event(event.id, event.name, private=event.private, occurrences=told)


def _without_lost_places(campaign: Campaign) -> Campaign:
    """People and leads outlast their place, however it went."""
    lost = {person.place for person in campaign.persons} | {lead.place for lead in campaign.leads}
    lost -= {0, *(place.id for place in campaign.gazetteer.places)} if lost else set()
    if not lost:
        return campaign
    return replace(
        campaign,
        persons=tuple(replace(each, place=0) if each.place in lost else each for each in campaign.persons),
        leads=tuple(replace(each, place=0) if each.place in lost else each for each in campaign.leads),
    )


def _former_events(before: Campaign, after: Campaign) -> tuple[Event, ...]:
    present = {event.id for event in after.events}
    gone = (_as_former(event) for event in before.events if event.id not in present)
    latest = {event.id: event for event in chain(after.former_events, before.former_events, gone)}
    return tuple(event for event in latest.values() if event.id not in present)


def carried_over(before: Campaign, after: Campaign) -> Campaign:
    """The result of an action, with a record of whatever it removed, even by going back to an earlier campaign."""
    if after.events is not before.events and (former := _former_events(before, after)) != after.former_events:
        after = replace(after, former_events=former)
    if (after.persons, after.leads) != (before.persons, before.leads) or after.gazetteer is not before.gazetteer:
        after = _without_lost_places(after)
    retired, lists = RetiredIds(*map(max, astuple(before.retired_ids), astuple(after.retired_ids))), _lists(after)
    for kind, earlier in _lists(before).items():
        if any(map(is_not, earlier, lists[kind])) and _highest(earlier) > _highest(lists[kind]):
            retired = replace(retired, **{kind: last_given(before, kind)})
    if retired != after.retired_ids or before.last_id > after.last_id:
        after = replace(after, retired_ids=retired, last_id=max(before.last_id, after.last_id))
    return after
