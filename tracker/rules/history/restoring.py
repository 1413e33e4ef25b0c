"""Restoring a backup, without sharing again what has since been made private."""

from datetime import datetime
from typing import TypeVar

from msgspec.structs import replace

from tracker.model import limits, phrases
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.events import Event
from tracker.model.journal import Entry, Journal
from tracker.model.places import Place
from tracker.rules.history import kept_notes, kept_secrets
from tracker.rules.map import place_index, places
from tracker.rules.story import leads, notes
from tracker.rules.transaction import Transaction

Noted = TypeVar("Noted", Character, Place, Event)


def _journal(backup: Campaign, now: Campaign, keep_notes: bool) -> Journal:
    """The backup's journal. A note is shared only if it still is, and with `keep_notes` it reads as it does now."""
    latest = kept_notes.by_id(now.journal)

    def revise(note: Entry) -> Entry:
        later = latest.get(note.id)
        if later and keep_notes:
            return later
        if note.kind != "note":
            return note
        # Words that have since been changed may have been changed to keep something back.
        return replace(note, private=note.private or not later or later.private or later.text != note.text)

    return kept_notes.revised(backup.journal, revise)


def _with_notes(earlier: tuple[Noted, ...], now: tuple[Noted, ...], orphaned: list[str]) -> tuple[Noted, ...]:
    """The earlier items with today's notes. Notes on something that the backup lacks go to `orphaned`.

    The name must match too, as Undo and format 2 could give an id in a backup to something else.
    """
    written = {(item.id, item.name): item.notes for item in now if item.notes}
    restored = tuple(replace(item, notes=written.pop((item.id, item.name), item.notes)) for item in earlier)
    unchanged = {(item.id, item.notes) for item in earlier}
    orphaned += (f"{name}: {text}" for (key, name), text in written.items() if (key, text) not in unchanged)
    return restored


def _keep_notes(tx: Transaction, now: Campaign) -> None:
    earlier, orphaned = tx.campaign, list[str]()
    everyone, count = _with_notes(earlier.everyone, now.everyone, orphaned), len(earlier.cast)
    tx.set_cast(everyone[:count])
    tx.set(
        removed=everyone[count:],
        events=_with_notes(earlier.events, now.events, orphaned),
        gazetteer=replace(
            earlier.gazetteer, places=_with_notes(earlier.gazetteer.places, now.gazetteer.places, orphaned)
        ),
    )
    written = kept_notes.written_since(earlier.journal, now.journal, earlier.day)
    # A lead that was ticked off since is open again in the backup.
    reopened = {lead.id for lead in earlier.leads}
    tx.entries += (note for note in written if note.id not in reopened)
    for text in orphaned:
        notes.write(tx, text[: limits.TEXT])


def _no_more_told(event: Event, later: Event) -> Event:
    """The backup's event, telling the players nothing that the later one does not."""
    event = replace(event, private=event.private or later.private)
    waits = later.point or later.after
    for day in dict.fromkeys(each.day for each in event.occurrences + later.occurrences):
        was = event.occurrence(day)
        now = later.occurrence(event.own_day if day is None and later.own_day is None and not waits else day)
        if now.told is False or (was.told and not (now.told and now.line == was.line)):
            event = event.with_occurrence(replace(was, told=False if now.told is False else None))
    return event


def _keep_private(tx: Transaction, now: Campaign) -> None:
    earlier, present = tx.campaign, places.by_id(now.gazetteer)
    events = {event.id: event for event in now.events + now.former_events}
    shared = {
        (lead.id, lead.text) for lead in (*now.leads, *map(leads.from_note, leads.ticked(now))) if not lead.private
    }

    def is_private(place: Place) -> bool:
        """One of the GM's own that has been removed may have been made private first."""
        return present[place.id].private if place.id in present else not place_index.entry_for(place)

    picture, shown = earlier.gazetteer.picture, now.gazetteer.picture
    days_left = earlier.settings.players_see_days_left and now.settings.players_see_days_left
    tx.set(
        events=tuple(_no_more_told(event, events.get(event.id, event)) for event in earlier.events),
        leads=tuple(lead if (lead.id, lead.text) in shared else replace(lead, private=True) for lead in earlier.leads),
        settings=replace(earlier.settings, players_see_days_left=days_left),
        gazetteer=replace(
            earlier.gazetteer,
            places=tuple(replace(p, private=True) if is_private(p) else p for p in earlier.gazetteer.places),
            picture=replace(picture, shared=False) if picture and not (shown and shown.shared) else picture,
        ),
    )
    kept_secrets.keep_secret_as_in(tx, now)
    kept_secrets.hide_strangers(tx, now)


def restore(tx: Transaction, backup: Campaign, made: datetime, keep_notes: bool) -> None:
    """Go back to a backup, which was `made` at that real date and time."""
    now = tx.campaign
    tx.start_over(replace(backup, journal=_journal(backup, now, keep_notes)))
    _keep_private(tx, now)
    if keep_notes:
        _keep_notes(tx, now)
    tx.correct("restored", about=phrases.make_time(made.astimezone()))
