"""The GM's own lines in the journal."""

from itertools import count
from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.changes import NoteChanges
from tracker.model.checks import check_change
from tracker.model.journal import Entry, Journal
from tracker.rules.dice import draw
from tracker.rules.transaction import Transaction

EDITABLE = ("note", "game_night")


def notes_in(entries: tuple[Entry, ...]) -> dict[int, Entry]:
    """The GM's own lines in a chunk of the journal, by their ids."""
    return {entry.id: entry for entry in entries if entry.kind in EDITABLE and entry.id}


def new_id(campaign: Campaign, unwritten: int, text: str) -> int:
    """The id is a hash. Restoring a backup would wind a counter back, and so give one id to two notes."""
    journal = campaign.journal
    drawn = (draw(2**52, len(journal), unwritten, campaign.day, ascii(text), attempt) for attempt in count())
    return next(key for key in drawn if all(key not in chunk.derive(notes_in) for chunk in journal.chunks))


def _new_id(tx: Transaction, text: str) -> int:
    return new_id(tx.campaign, len(tx.entries), text)


def write(tx: Transaction, text: str, for_players: bool = False, day: int | None = None) -> None:
    if not text.strip():
        raise UserError(tr("The note is empty."))
    day = tx.campaign.day if day is None else day
    tx.entries.append(Entry(day, "note", text=text.strip(), private=not for_players, id=_new_id(tx, text)))


def index_of(journal: Journal, note: Entry) -> int:
    """Where this very note is. The players' journal has the same notes, but at other indexes."""
    for back, entry in enumerate(reversed(journal), 1):
        if entry is note:
            return len(journal) - back
    raise UserError(tr("That note is no longer in the journal."))


def _note(tx: Transaction, index: int) -> Entry:
    journal = tx.campaign.journal
    if not 0 <= index < len(journal) or journal[index].kind not in EDITABLE:
        raise UserError(tr("Only notes can be changed."))
    return journal[index]


def edit(tx: Transaction, /, index: int, **changes: Unpack[NoteChanges]) -> None:
    note = replace(_note(tx, index), **changes)
    if note.kind == "note" and not note.text.strip():
        raise UserError(tr("The note is empty."))
    check_change(tx.campaign, tx.campaign, [note])
    tx.set(journal=tx.campaign.journal.rewritten(index, note))


def delete(tx: Transaction, index: int) -> None:
    _note(tx, index)
    tx.set(journal=tx.campaign.journal.rewritten(index))


def begin_game_night(tx: Transaction, real_date: str) -> None:
    tx.log("game_night", text=real_date, id=_new_id(tx, real_date))
