"""The journal's notes, when the rest of it goes back to an earlier state."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from tracker.model.journal import Chunk, Entry, Journal
from tracker.rules.story import notes


def by_id(journal: Journal) -> dict[int, Entry]:
    return {key: note for chunk in journal.chunks for key, note in chunk.derive(notes.notes_in).items()}


def revised(journal: Journal, revise: Callable[[Entry], Entry | None]) -> Journal:
    """The journal with each note replaced by what `revise` returns for it, or left out for None."""

    def chunks() -> Iterator[Chunk]:
        for chunk in journal.chunks:
            found = chunk.derive(notes.notes_in)
            if all(revise(note) == note for note in found.values()):
                yield chunk
            else:
                entries = (revise(e) if e.kind in notes.EDITABLE and e.id else e for e in chunk.entries)
                yield Chunk(tuple(filter(None, entries)))

    return Journal(tuple(chunks()))


def written_since(earlier: Journal, now: Journal, today: int) -> list[Entry]:
    """A game night that began later starts again today."""
    known = by_id(earlier)
    later = (note for key, note in by_id(now).items() if key not in known)
    return [replace(note, day=today) if note.kind == "game_night" else note for note in later]
