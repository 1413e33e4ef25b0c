"""What the journal says of events: which have been announced, and which of those are still due."""

from collections.abc import Collection, Iterable, Iterator

from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Entry, Journal, Kind, Why
from tracker.rules.transaction import Transaction


def among(entries: Iterable[Entry]) -> set[tuple[int, int]]:
    return {(entry.id, entry.day) for entry in entries if entry.kind == "event"}


def made(journal: Journal) -> set[tuple[int, int]]:
    """The id and day of each event that has been announced. A corrected date can bring such a day round again."""
    return set().union(*(chunk.derive(among) for chunk in journal.chunks))


def write(tx: Transaction, event: Event, group: int = 0, passed: bool | None = None) -> None:
    """An announcement of the evening is marked, because the day's earlier scenes are over even if nobody marched."""
    why: Why = "evening" if tx.campaign.evening else ""
    tx.log("event", 0, event.name, id=event.id, group=group, passed=passed, why=why)


def _since_the_clock_moved(campaign: Campaign, kind: Kind = "event") -> Iterator[tuple[int, Entry]]:
    """The entries of a kind with their indexes, the latest first."""
    for back, entry in enumerate(reversed(campaign.journal), 1):
        # A note can have any date.
        if entry.kind != "note" and (entry.day != campaign.day or entry.kind == "travel" or entry.why == "date"):
            return
        if entry.kind == kind:
            if campaign.evening and entry.why != "evening":
                return
            yield len(campaign.journal) - back, entry


def still_due(campaign: Campaign) -> list[Entry]:
    """The announcements made since the clock last moved, in their order."""
    return [entry for _, entry in _since_the_clock_moved(campaign)][::-1]


def is_due(campaign: Campaign, event: Event) -> bool:
    return any(entry.id == event.id for entry in still_due(campaign))


def meetings_now(campaign: Campaign) -> list[Entry]:
    """The meetings since the clock last moved, in their order."""
    return [entry for _, entry in _since_the_clock_moved(campaign, "meeting")][::-1]


def withdraw(tx: Transaction, event_ids: Collection[int]) -> None:
    """Take these events out of the journal if they are still due, as they have not happened after all."""
    for index, entry in list(_since_the_clock_moved(tx.campaign)):
        if entry.id in event_ids:
            tx.set(journal=tx.campaign.journal.rewritten(index))
