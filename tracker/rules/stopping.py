"""Stopping an advance in time: after a turn for the worse, before a bad night, and on the last day to set out."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry, Kind, Why
from tracker.rules import secrets
from tracker.rules.health import odds
from tracker.rules.map import places
from tracker.rules.story import lateness, leave_by
from tracker.rules.travel import forecast, legs

_TURNS: dict[Kind, Why] = {"mutation": "mutation", "sickened": "sickened", "infected": "infected"}


def noticed(campaign: Campaign, entry: Entry, for_players: bool) -> bool:
    return not for_players or not secrets.why_withheld(campaign, entry)


def turns(campaign: Campaign, entries: Sequence[Entry], for_players: bool) -> list[Entry]:
    """A remark for each mutation, first symptoms and new illness among a day's entries."""
    return [
        Entry(campaign.day, "stopped", e.who, e.subject, why=_TURNS[e.kind], cause=e.cause, group=e.group)
        for e in entries
        if e.kind in _TURNS and noticed(campaign, e, for_players)
    ]


def last_mornings(campaign: Campaign, resting: bool, for_players: bool) -> list[Entry]:
    """A remark for each deadline that will be missed unless a group sets out today."""
    if not any(lateness.unmet_deadlines(campaign)):
        return []
    known = secrets.view_for(campaign, for_players).campaign
    return [
        Entry(
            day, "stopped", 0, event.name, about=places.name_of(known.gazetteer, place), id=event.id, group=group.id,
            private=not for_players,
        )
        for day, _, place, event, group in leave_by.coming(known, resting)
        if day == campaign.day
    ]  # fmt: skip


def _goes_hungry(campaign: Campaign, group: Group, resting: bool) -> bool:
    if group.rations is None or group.rations >= len(campaign.mouths(group)):
        return False
    if group.journey and (group.secret or not resting):
        return forecast.first_hungry_night(campaign, group) == campaign.day
    return legs.on_the_road(group)


def dangers(campaign: Campaign, resting: bool, for_players: bool) -> Iterator[tuple[Why, int, int]]:
    """What tonight may bring, each with the character or else the group that it threatens."""
    if for_players:
        # Worked out from what the players know, so that neither stopping nor going on tells them more.
        known = tuple(c for c in secrets.characters_for_players(campaign, True) if c.group)
        campaign = replace(campaign, characters=known, groups=campaign.open_groups)
    for character in odds.endangered(campaign):
        if character.player and odds.survival(campaign, character).after(1) != 1:
            yield "deadly_night", character.id, 0
    for group in campaign.groups:
        if _goes_hungry(campaign, group, resting):
            yield "last_rations", 0, group.id
