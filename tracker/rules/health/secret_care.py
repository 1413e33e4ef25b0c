"""What the players must not learn from care. Part of `secrets.for_players`."""

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.character import Character


def is_seen_hurt(campaign: Campaign, patient: Character) -> bool:
    """Whether the players know of a reason for a Heal test for Wounds."""
    return bool(patient.wounds_lost) or not all(campaign.is_secret(held.id) for held in patient.untreated)


def care_is_explained(campaign: Campaign, patient: Character) -> bool:
    """Whether the players know of anything to tend. Care for someone who seems well would hint at a secret."""
    return is_seen_hurt(campaign, patient) or not all(campaign.is_secret(each.id) for each in patient.illnesses)


def for_players(campaign: Campaign, character: Character) -> Character:
    """Without care that is unexplained or by someone unseen."""
    if (character.wounds_treated or character.heal_tests_owed) and not is_seen_hurt(campaign, character):
        character = replace(character, wounds_treated=False, heal_tests_owed=0)
    if character.carer and not care_is_explained(campaign, character):
        character = replace(character, carer=None)
    if character.carer and character.carer.who:
        open_groups = {group.id for group in campaign.open_groups}
        if not any(
            c.id == character.carer.who and c.group in open_groups and not c.secret for c in campaign.characters
        ):
            character = replace(character, carer=None)
    return character
