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
def _shared_names(events: tuple[Event, ...], former_events: tuple[Event, ...]) -> dict[int, str]:
    return {event.id: event.name for event in events + former_events if not event.private}


def _event_of(entry: Entry) -> int:
    return 0 if entry.kind in _WRITTEN else entry.id


def _events_in(entries: tuple[Entry, ...]) -> frozenset[int]:
    return frozenset(map(_event_of, entries)) - {0}


def chunks_for_players(campaign: Campaign) -> Iterator[Chunk]:
    withheld, shared = withheld_in(campaign), _shared_names(campaign.events, campaign.former_events)
    for chunk in campaign.journal.chunks:
        # Each chunk is given only its own events, so that editing one event leaves the other chunks cached.
        own = {event: shared[event] for event in chunk.derive(_events_in) if event in shared}
        yield chunk.derive(_entries, withheld, own)


def _is_private(entry: Entry, shared: dict[int, str]) -> bool:
    return entry.private or bool(entry.id and _event_of(entry) and entry.id not in shared)


def _entries(entries: tuple[Entry, ...], withheld: Withheld, shared: dict[int, str]) -> Chunk:
    """`shared` has the name of each shared event, by its id."""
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
            entry = replace(entry, subject=shared[entry.id])
        told.append(without_secret_fields(entry))
    return Chunk(tuple(told))


def why_withheld(campaign: Campaign, entry: Entry) -> Literal["private", "secret"] | None:
    """Why the players are not told of an entry: it is the GM's alone, or it waits on a secret."""
    shared = _shared_names(campaign.events, campaign.former_events)
    if _is_private(entry, shared):
        return "private"
    return None if entry.kind == "die" or _entries((entry,), withheld_in(campaign), shared).entries else "secret"
