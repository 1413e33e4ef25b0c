"""What the players must not learn from care. Part of `secrets.for_players`."""

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.character import Character


def care_is_explained(campaign: Campaign, patient: Character) -> bool:
    """Whether the players know of anything to tend. Care for someone who seems well would hint at a secret."""
    return bool(patient.wounds_lost) or not all(campaign.is_secret(illness.id) for illness in patient.illnesses)


def for_players(campaign: Campaign, character: Character) -> Character:
    """Without care that is unexplained or by someone unseen."""
    if character.carer and not care_is_explained(campaign, character):
        character = replace(character, carer=None)
    if character.carer and character.carer.who:
        open_groups = {group.id for group in campaign.open_groups}
        if not any(
            c.id == character.carer.who and c.group in open_groups and not c.secret for c in campaign.characters
        ):
            character = replace(character, carer=None)
    return character
