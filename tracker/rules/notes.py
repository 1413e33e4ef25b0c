"""The GM's own lines in the journal."""

from typing import Any

from msgspec.structs import replace

from tracker.model.base import Mistake
from tracker.model.campaign import Campaign
from tracker.model.checks import check_change
from tracker.model.journal import Entry, Journal
from tracker.rules.table import Table

EDITABLE = ("note", "game_night")


def write(table: Table, text: str, for_players: bool = False, day: int | None = None) -> None:
    if not text.strip():
        raise Mistake("The note is empty.")
    day = table.campaign.day if day is None else day
    table.entries.append(Entry(day, "note", text=text.strip(), private=not for_players))


def index_of(journal: Journal, note: Entry) -> int:
    """Where this very note is. The players' journal has the same notes, but at other indexes."""
    for back, entry in enumerate(reversed(journal), 1):
        if entry is note:
            return len(journal) - back
    raise Mistake("That note is no longer in the journal.")


def _note(table: Table, index: int) -> Entry:
    journal = table.campaign.journal
    if not 0 <= index < len(journal) or journal[index].kind not in EDITABLE:
        raise Mistake("Only notes can be changed.")
    return journal[index]


def edit(table: Table, index: int, **changes: Any) -> None:
    note = replace(_note(table, index), **changes)
    if note.kind == "note" and not note.text.strip():
        raise Mistake("The note is empty.")
    check_change(table.campaign, table.campaign, [note])
    table.set(journal=table.campaign.journal.rewritten(index, note))


def delete(table: Table, index: int) -> None:
    _note(table, index)
    table.set(journal=table.campaign.journal.rewritten(index))


def begin_game_night(table: Table, real_date: str) -> None:
    table.log("game_night", text=real_date)


def later_notes(now: Campaign, earlier: Campaign) -> list[Entry]:
    """The notes that going back to an earlier campaign would lose."""
    known = {entry for entry in earlier.journal if entry.kind == "note"}
    return [entry for entry in now.journal if entry.kind == "note" and entry not in known]


def restore(table: Table, earlier: Campaign, when: str, keep_notes: bool) -> None:
    """Go back to a backup."""
    if keep_notes:
        table.entries += [replace(note, who=0) for note in later_notes(table.campaign, earlier)]
    table.set(**{name: getattr(earlier, name) for name in Campaign.__struct_fields__})
    table.correct(f"Restored the backup of {when}")
