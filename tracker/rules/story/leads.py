"""Leads: rumours, clues and things to do, which wait with no date until they are ticked off into the journal."""

from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, by_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.changes import LeadChanges
from tracker.model.events import Lead
from tracker.model.journal import Entry
from tracker.rules.map import gazetteer
from tracker.rules.transaction import Transaction


def at(campaign: Campaign, place: int) -> list[Lead]:
    """The open leads of a place. With 0 they are those of no place, which includes any place that was removed."""
    return [lead for lead in campaign.leads if lead.place == place]


def _ticked_in(entries: tuple[Entry, ...]) -> list[Entry]:
    return [entry for entry in entries if entry.why == "lead" and entry.kind == "note"]


def ticked(campaign: Campaign) -> list[Entry]:
    """The notes that were leads, oldest first. Each has its lead's `id`, `text`, `place` and `private`."""
    return [note for chunk in campaign.journal.chunks for note in chunk.derive(_ticked_in)]


def from_note(note: Entry) -> Lead:
    return Lead(note.id, note.text, note.place, note.private)


def _put(tx: Transaction, lead: Lead) -> None:
    if not lead.text.strip():
        raise UserError(tr("The lead is empty."))
    tx.set(leads=with_item(tx.campaign.leads, replace(lead, text=lead.text.strip())))


def add(tx: Transaction, text: str, place: int = 0) -> int:
    """A private lead, perhaps at a place. Returns its id."""
    if len(tx.campaign.leads) >= limits.LEADS:
        raise UserError(tr("The limit is {limit}.", limit=numbers.grouped(limits.LEADS)))
    if place:
        gazetteer.join(tx, place)
    lead = Lead(tx.next_id(), text, place)
    _put(tx, lead)
    return lead.id


def edit(tx: Transaction, /, lead_id: int, **changes: Unpack[LeadChanges]) -> None:
    """Change an open lead's `text`, `place` or `private`. One that is ticked off is edited like any note."""
    if place := changes.get("place"):
        gazetteer.join(tx, place)
    _put(tx, replace(by_id(tx.campaign.leads, lead_id), **changes))


def remove(tx: Transaction, lead_id: int) -> None:
    tx.set(leads=without_item(tx.campaign.leads, lead_id))


def tick(tx: Transaction, lead_id: int) -> None:
    """Turn a lead into a note of today, which is private unless the lead was shared."""
    lead = by_id(tx.campaign.leads, lead_id)
    remove(tx, lead_id)
    tx.log("note", why="lead", text=lead.text, place=lead.place, private=lead.private, id=lead.id)
