"""Going back must not tell the players what the GM has kept from them."""

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.rules.characters import groups
from tracker.rules.secrets.journal import withheld_in
from tracker.rules.transaction import Transaction


def _causes(entries: tuple[Entry, ...]) -> set[int]:
    return {entry.cause for entry in entries}


def _hide(tx: Transaction, people: set[int]) -> None:
    campaign = tx.campaign
    tx.set_cast(replace(c, secret=True) if c.id in people else c for c in campaign.cast)
    tx.set(removed=tuple(replace(c, secret=True) if c.id in people else c for c in campaign.removed))


def hide_strangers(tx: Transaction, now: Campaign) -> None:
    """Hide anyone who was put in a secret group before the players knew them, and would be back in an open one."""
    exposed = withheld_in(now).people - withheld_in(tx.campaign).people
    _hide(tx, {character.id for character in tx.campaign.everyone if character.id in exposed and not character.known})


def keep_secret_as_in(tx: Transaction, other: Campaign) -> None:
    """Hide every illness, modifier, character and group that is secret in another state of the campaign."""
    campaign = tx.campaign
    people, secret = {c.id for c in campaign.everyone}, {each.id for each in campaign.secrets}
    lacking = [each for each in other.secrets if each.id not in secret and each.who in people]
    # A secret that began later would be about nothing.
    known = {held.id for c in campaign.everyone for held in c.illnesses + c.modifiers}
    known.update(*(chunk.derive(_causes) for chunk in campaign.journal.chunks if lacking))
    added = (each for each in lacking if each.id in known)
    tx.set(secrets=(*campaign.secrets, *added))
    _hide(tx, {character.id for character in other.everyone if character.secret})
    for group in other.every_group:
        only_open = [each.id for each in tx.campaign.open_groups] == [group.id]
        if group.secret and not only_open and any(group.id == each.id for each in campaign.every_group):
            groups.set_secret(tx, group.id, True)
