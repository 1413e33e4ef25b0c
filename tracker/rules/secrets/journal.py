"""Which of the journal's entries the players are told, and how much of each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Chunk, Entry
from tracker.rules.secrets.fields import without_secret_fields

# In these kinds of entry, `id` is the note's own. In any other it is an event's.
_WRITTEN = ("note", "game_night")


class Withheld(NamedTuple):
    """The ids of what the players must not hear of, and whether they may know an illness's days."""

    causes: frozenset[int]
    people: frozenset[int]
    groups: frozenset[int]
    timers: bool


def withheld_in(campaign: Campaign) -> Withheld:
    groups = frozenset(group.id for group in campaign.every_group if group.secret)
    seen = {character.id for character in campaign.last_seen}
    people = frozenset(c.id for c in campaign.everyone if c.secret or (c.group in groups and c.id not in seen))
    causes = frozenset(secret.id for secret in campaign.secrets)
    return Withheld(causes, people, groups, campaign.settings.players_see_days_left)


@lru_cache(maxsize=4)
def _shared(events: tuple[Event, ...], former_events: tuple[Event, ...]) -> dict[int, Event]:
    """The events of which the players may hear something, by their ids."""
    return {event.id: event for event in events + former_events if not event.private or event.occurrences}


def _event_of(entry: Entry) -> int:
    return 0 if entry.kind in _WRITTEN else entry.id


def _events_in(entries: tuple[Entry, ...]) -> frozenset[int]:
    return frozenset(map(_event_of, entries)) - {0}


def chunks_for_players(campaign: Campaign) -> Iterator[Chunk]:
    withheld, shared = withheld_in(campaign), _shared(campaign.events, campaign.former_events)
    for chunk in campaign.journal.chunks:
        # Each chunk is given only its own events, so that editing one event leaves the other chunks cached.
        own = {event: shared[event] for event in chunk.derive(_events_in) if event in shared}
        yield chunk.derive(_entries, withheld, own)


def _is_private(entry: Entry, shared: dict[int, Event]) -> bool:
    if entry.private or not entry.id or not _event_of(entry):
        return entry.private
    event = shared.get(entry.id)
    return not event or (not event.is_told(entry.day) if entry.kind == "event" else event.private)


def _entries(entries: tuple[Entry, ...], withheld: Withheld, shared: dict[int, Event]) -> Chunk:
    told, (causes, people, groups, timers) = [], withheld
    for entry in entries:
        if entry.cause in causes or entry.kind == "die" or _is_private(entry, shared):
            continue
        if (groups or people) and (entry.who in people or entry.group in groups or entry.other_group in groups):
            continue
        if people and people.intersection(entry.people):
            entry = replace(entry, people=tuple(who for who in entry.people if who not in people))
            if not entry.people:
                continue
        if entry.kind in ("death", "fate"):
            entry = replace(entry, subject="")
        elif entry.kind == "infected" and not timers:
            entry = replace(entry, amount=0)
        elif entry.id and _event_of(entry):
            # The name that it had while it was private may have said more than the one that was shared.
            event = shared[entry.id]
            line = event.line_told(entry.day) if entry.kind == "event" else ""
            entry = replace(entry, subject=line if line and event.private else event.name, text=line)
        told.append(without_secret_fields(entry))
    return Chunk(tuple(told))


def why_withheld(campaign: Campaign, entry: Entry) -> Literal["private", "secret"] | None:
    """Why the players are not told of an entry: it is the GM's alone, or it waits on a secret."""
    shared = _shared(campaign.events, campaign.former_events)
    if _is_private(entry, shared):
        return "private"
    return None if entry.kind == "die" or _entries((entry,), withheld_in(campaign), shared).entries else "secret"
