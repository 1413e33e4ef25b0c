"""From format version 2 to 3. `File` overrides the parts that have changed since, and the rest passes through."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import asdict, replace

from tracker.model.campaign import Campaign, RetiredIds, State
from tracker.model.character import Character
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.storage.migrations import wording_2


class File(State, frozen=True, kw_only=True):
    format: Literal["wfrp-tracker campaign"]
    version: Literal[2]
    journal: list[Entry] = []  # noqa: RUF012 - msgspec copies an empty default


def _retired_ids(file: File) -> RetiredIds:
    """Version 2 forgot what was removed, but its journal may still point to that."""
    event = max((entry.id for entry in file.journal if entry.kind in ("event", "deadline_met")), default=0)
    place = max((entry.place for entry in file.journal), default=0)
    return RetiredIds(
        event=event if all(each.id < event for each in file.events) else 0,
        place=place if all(each.id < place for each in file.gazetteer.places) else 0,
    )


def _secret_groups(file: File) -> tuple[tuple[Group, ...], tuple[Character, ...]]:
    """The groups and `last_seen`. Version 2 kept back a group of none but hidden characters without marking it."""
    unseen = {c.group for c in file.characters if c.secret} - {c.group for c in file.characters if not c.secret}
    unseen &= {group.id for group in file.groups[1:] if not group.movement and not group.secret}
    groups = tuple(replace(group, secret=True) if group.id in unseen else group for group in file.groups)
    return groups, (*file.last_seen, *(c for c in file.characters if c.group in unseen and c.known))


def _journal(file: File) -> Iterator[Entry]:
    """An event's entries now follow its Share tick. One whose event is in doubt has no id, and keeps its own flag.

    Version 1 wrote no id, and version 2 gave a removed event's id to the next, so the name has to match as well.
    """
    named: dict[str, list[Event]] = {}
    for event in file.events:
        named.setdefault(event.name, []).append(event)
    for entry in file.journal:
        if entry.kind in ("event", "deadline_met"):
            match [event for event in named.get(entry.subject, ()) if entry.id in (0, event.id)]:
                case [event]:
                    # An entry that was private must not come out now, even if its event is shared.
                    entry = replace(entry, id=event.id, private=entry.private and not event.private)
                case _:
                    entry = replace(entry, id=0)
        yield entry


def upgrade(file: File) -> Campaign:
    """The result has yet to be checked."""
    state = {name: value for name, value in asdict(file).items() if name in State.__struct_fields__}
    state["retired_ids"] = _retired_ids(file)
    state["groups"], state["last_seen"] = _secret_groups(file)
    return wording_2.upgrade(Campaign(**state, journal=Journal().extended(_journal(file))))
