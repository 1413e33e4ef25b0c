"""The GM's own lines in the journal."""

from typing import Unpack

from msgspec.structs import replace

from tracker.model.base import UserError
from tracker.model.changes import NoteChanges
from tracker.model.checks import check_change
from tracker.model.journal import Entry, Journal
from tracker.rules.dice import draw
from tracker.rules.transaction import Transaction

EDITABLE = ("note", "game_night")


def write(tx: Transaction, text: str, for_players: bool = False, day: int | None = None) -> None:
    if not text.strip():
        raise UserError("The note is empty.")
    day = tx.campaign.day if day is None else day
    # Not a count, which a restored backup would wind back and so give to another note.
    note_id = draw(2**52, len(tx.campaign.journal), len(tx.entries), day, ascii(text))
    tx.entries.append(Entry(day, "note", text=text.strip(), private=not for_players, id=note_id))


def index_of(journal: Journal, note: Entry) -> int:
    """Where this very note is. The players' journal has the same notes, but at other indexes."""
    for back, entry in enumerate(reversed(journal), 1):
        if entry is note:
            return len(journal) - back
    raise UserError("That note is no longer in the journal.")


def _note(tx: Transaction, index: int) -> Entry:
    journal = tx.campaign.journal
    if not 0 <= index < len(journal) or journal[index].kind not in EDITABLE:
        raise UserError("Only notes can be changed.")
    return journal[index]


def edit(tx: Transaction, /, index: int, **changes: Unpack[NoteChanges]) -> None:
    note = replace(_note(tx, index), **changes)
    if note.kind == "note" and not note.text.strip():
        raise UserError("The note is empty.")
    check_change(tx.campaign, tx.campaign, [note])
    tx.set(journal=tx.campaign.journal.rewritten(index, note))


def delete(tx: Transaction, index: int) -> None:
    _note(tx, index)
    tx.set(journal=tx.campaign.journal.rewritten(index))


def begin_game_night(tx: Transaction, real_date: str) -> None:
    tx.log("game_night", text=real_date)
