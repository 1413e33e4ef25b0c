"""Going back to an earlier state of the campaign, without sharing again what has since been made private."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.events import Event
from tracker.model.journal import Chunk, Entry, Journal
from tracker.model.places import Place
from tracker.rules import groups, notes
from tracker.rules.transaction import Transaction

Noted = TypeVar("Noted", Character, Place, Event)


def _notes_in(entries: tuple[Entry, ...]) -> dict[int, Entry]:
    return {entry.id: entry for entry in entries if entry.kind == "note"}


def _notes(campaign: Campaign) -> dict[int, Entry]:
    return {key: note for chunk in campaign.journal.chunks for key, note in chunk.derive(_notes_in).items()}


def _journal(earlier: Campaign, now: dict[int, Entry], keep: bool) -> Journal:
    """The earlier journal. A note in it is shared only if it still is, and with `keep` it reads as it does now."""

    def revised(note: Entry) -> Entry:
        later = now.get(note.id)
        if later and keep:
            return replace(note, day=later.day, text=later.text, private=later.private)
        # Words that have since been changed may have been changed to keep something back.
        return replace(note, private=note.private or not later or later.private or later.text != note.text)

    def chunks() -> Iterator[Chunk]:
        for chunk in earlier.journal.chunks:
            if all(revised(note) == note for note in chunk.derive(_notes_in).values()):
                yield chunk
            else:
                yield Chunk(tuple(revised(entry) if entry.kind == "note" else entry for entry in chunk.entries))

    return Journal(tuple(chunks()))


def _with_notes(earlier: tuple[Noted, ...], now: tuple[Noted, ...], orphaned: list[str]) -> tuple[Noted, ...]:
    """The earlier items with today's notes. Notes on something that did not exist then go to `orphaned`."""
    ids = {item.id for item in earlier}
    orphaned += (f"{item.name}: {item.notes}" for item in now if item.notes and item.id not in ids)
    written = {item.id: item.notes for item in now if item.notes}
    return tuple(replace(item, notes=written.get(item.id, item.notes)) for item in earlier)


def _keep_notes(tx: Transaction, now: Campaign) -> None:
    earlier, orphaned = tx.campaign, list[str]()
    everyone, count = _with_notes(earlier.everyone, now.everyone, orphaned), len(earlier.characters)
    tx.set(
        characters=everyone[:count],
        removed=everyone[count:],
        events=_with_notes(earlier.events, now.events, orphaned),
        gazetteer=replace(
            earlier.gazetteer, places=_with_notes(earlier.gazetteer.places, now.gazetteer.places, orphaned)
        ),
    )
    known = _notes(earlier)
    later = (note for key, note in _notes(now).items() if key not in known)
    tx.entries += (Entry(note.day, "note", text=note.text, private=note.private, id=note.id) for note in later)
    for text in orphaned:
        notes.write(tx, text[: limits.TEXT])


def _keep_secrets(tx: Transaction, now: Campaign) -> None:
    earlier = tx.campaign
    people, secret = {c.id for c in earlier.everyone}, {each.id for each in earlier.secrets}
    since = (s for s in now.secrets if s.id not in secret and s.id <= earlier.last_id and s.who in people)
    events, places = ({item.id for item in items if item.secret} for items in (now.events, now.gazetteer.places))
    picture, shown = earlier.gazetteer.picture, now.gazetteer.picture
    hidden = {character.id for character in now.everyone if character.hidden}
    days_left = earlier.settings.players_see_days_left and now.settings.players_see_days_left
    tx.set(
        secrets=(*earlier.secrets, *since),
        events=tuple(replace(event, secret=True) if event.id in events else event for event in earlier.events),
        characters=tuple(replace(c, hidden=True) if c.id in hidden else c for c in earlier.characters),
        removed=tuple(replace(c, hidden=True) if c.id in hidden else c for c in earlier.removed),
        settings=replace(earlier.settings, players_see_days_left=days_left),
        gazetteer=replace(
            earlier.gazetteer,
            places=tuple(replace(p, secret=True) if p.id in places else p for p in earlier.gazetteer.places),
            picture=replace(picture, shared=False) if picture and shown and not shown.shared else picture,
        ),
    )
    for group in now.every_group:
        only_open = [each.id for each in tx.campaign.open_groups] == [group.id]
        if group.secret and not only_open and any(group.id == each.id for each in earlier.every_group):
            groups.set_secret(tx, group.id, True)


def go_back(tx: Transaction, earlier: Campaign, keep_notes: bool) -> None:
    now = tx.campaign
    tx.start_over(replace(earlier, journal=_journal(earlier, _notes(now), keep_notes)))
    _keep_secrets(tx, now)
    if keep_notes:
        _keep_notes(tx, now)


def restore(tx: Transaction, earlier: Campaign, when: str, keep_notes: bool) -> None:
    """Go back to a backup, made at the real date and time `when`."""
    go_back(tx, earlier, keep_notes)
    tx.correct("restored", about=when)
