"""Going back to an earlier state of the campaign."""

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.rules.transaction import Transaction


def later_notes(now: Campaign, earlier: Campaign) -> list[Entry]:
    """The notes that going back to an earlier campaign would lose."""
    known = {entry for entry in earlier.journal if entry.kind == "note"}
    return [entry for entry in now.journal if entry.kind == "note" and entry not in known]


def restore(tx: Transaction, earlier: Campaign, when: str, keep_notes: bool) -> None:
    """Go back to a backup."""
    if keep_notes:
        tx.entries += [replace(note, who=0) for note in later_notes(tx.campaign, earlier)]
    tx.set(**{name: getattr(earlier, name) for name in Campaign.__struct_fields__})
    tx.correct(f"Restored the backup of {when}")
