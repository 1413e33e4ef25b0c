"""What happened in a part of the journal that the GM may still want to tell the players."""

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Journal
from tracker.rules.story import notes, scenes
from tracker.rules.story.scenes import Scene
from tracker.rules.transaction import Transaction


def scenes_in(campaign: Campaign, journal: Journal) -> list[Scene]:
    """A secret group's scenes are left out, as the players would not hear of them even if they were told."""
    secret = {group.id for group in campaign.every_group if group.secret}
    return [scene for scene in scenes.untold(campaign, journal) if scene.group not in secret]


def leads_in(journal: Journal) -> list[Entry]:
    """The leads that were ticked off and are still private."""
    return [entry for entry in journal if entry.kind == "note" and entry.why == "lead" and entry.private]


def tell_lead(tx: Transaction, note: Entry) -> None:
    notes.edit(tx, notes.index_of(tx.campaign.journal, note), private=False)
