"""Revealing every case of an outbreak at once."""

from tracker.model.base import by_id
from tracker.model.campaign import Campaign, Secret
from tracker.rules.secrets.conditions import reveal, secret_name
from tracker.rules.transaction import Transaction


def _is_illness(campaign: Campaign, secret: Secret) -> bool:
    """One that is over counts, if its disease still has that name."""
    character = by_id(campaign.everyone, secret.who)
    if any(illness.id == secret.id for illness in character.illnesses):
        return True
    is_modifier = any(held.id == secret.id for held in character.modifiers)
    return not is_modifier and any(disease.name == secret.name for disease in campaign.rules.diseases)


def cases(campaign: Campaign, secret_id: int) -> list[Secret]:
    """The secret cases of that disease in the patient's group, and in anyone who has shared an outbreak with them.

    The case of a hidden character stays out of it, unless it is the one that was asked about.
    """
    asked = by_id(campaign.secrets, secret_id)
    if not _is_illness(campaign, asked):
        return []
    patient, name = by_id(campaign.everyone, asked.who), secret_name(campaign, asked)
    near = {
        c.id
        for c in campaign.characters
        if not c.secret and (c.group == patient.group or set(c.outbreaks) & set(patient.outbreaks))
    }
    return [
        secret
        for secret in campaign.secrets
        if secret is asked
        or (secret.who in near and secret_name(campaign, secret) == name and _is_illness(campaign, secret))
    ]


def reveal_outbreak(tx: Transaction, secret_id: int) -> None:
    for secret in cases(tx.campaign, secret_id):
        reveal(tx, secret.id)
