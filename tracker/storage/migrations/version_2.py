"""From format version 2 to 3. `File` overrides the parts that have changed since, and the rest passes through."""

from typing import Literal

from msgspec.structs import asdict

from tracker.model.campaign import Campaign, RetiredIds, State
from tracker.model.journal import Entry, Journal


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


def upgrade(file: File) -> Campaign:
    """The result has yet to be checked."""
    state = {name: value for name, value in asdict(file).items() if name in State.__struct_fields__}
    state["retired_ids"] = _retired_ids(file)
    return Campaign(**state, journal=Journal().extended(file.journal))
