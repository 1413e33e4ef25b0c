"""What the players must not learn from care and outbreaks. Part of `secrets.for_players`."""

from msgspec.structs import replace

from tracker.model.campaign import Campaign
from tracker.model.character import Character


def for_players(campaign: Campaign, character: Character) -> Character:
    """Without a carer who is hidden or in a secret group, and without outbreaks, which go by their first case's id."""
    if character.carer and character.carer.who:
        open_groups = {group.id for group in campaign.open_groups}
        if not any(
            c.id == character.carer.who and c.group in open_groups and not c.hidden for c in campaign.characters
        ):
            character = replace(character, carer=None)
    if character.outbreaks:
        illnesses = tuple(replace(illness, outbreak=0) for illness in character.illnesses)
        character = replace(character, illnesses=illnesses, outbreaks=())
    return character
