"""Making a secret of an illness or a modifier, and revealing one."""

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import stock
from tracker.model.base import UserError, by_id, without_item
from tracker.model.campaign import Campaign, Secret
from tracker.model.character import Character
from tracker.rules.characters import profile
from tracker.rules.transaction import Transaction


def reveal(tx: Transaction, secret_id: int) -> None:
    """Tell the players of an illness, with all it left behind, or of one mutation or scar alone."""
    secrets = tx.campaign.secrets
    secret = by_id(secrets, secret_id)
    tx.set(secrets=tuple(other for other in secrets if secret_id not in (other.id, other.illness)))
    # A mutation still to be looked up goes by its d100, which players never see.
    nameless = any(held.id == secret.id and not held.name for held in _bearer(tx.campaign, secret).modifiers)
    tx.log("revealed", secret.who, "" if nameless else _stored_name(tx.campaign, secret), cause=secret.id)


def conceal(tx: Transaction, who: int, cause: int) -> None:
    """Make a secret of an illness or modifier that was given openly."""
    character = tx.character(who)
    if not any(held.id == cause for held in character.illnesses + character.modifiers):
        raise UserError(tr("{who} no longer has that.", who=character.name))
    if not tx.campaign.is_secret(cause):
        secret = Secret(cause, who, "")
        tx.set(secrets=(*tx.campaign.secrets, replace(secret, name=_stored_name(tx.campaign, secret))))


def _bearer(campaign: Campaign, secret: Secret) -> Character:
    return by_id(campaign.everyone, secret.who)


def secret_name(campaign: Campaign, secret: Secret) -> str:
    """As a person reads it."""
    return stock.shown(_stored_name(campaign, secret))


def _stored_name(campaign: Campaign, secret: Secret) -> str:
    """Its name now if the character still has it, else the name it had."""
    character = _bearer(campaign, secret)
    names = {item.id: profile.stored_name(item) for item in character.modifiers}
    names |= {item.id: by_id(campaign.rules.diseases, item.disease).name for item in character.illnesses}
    return names.get(secret.id, secret.name)


def discard_secret(tx: Transaction, secret_id: int, first_entry: int) -> None:
    """Drop a secret that came to nothing, keeping its entries for the GM alone."""
    tx.set(secrets=without_item(tx.campaign.secrets, secret_id))
    tx.entries[first_entry:] = [replace(entry, private=True) for entry in tx.entries[first_entry:]]
