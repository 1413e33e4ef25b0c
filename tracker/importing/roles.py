"""Whether imported characters belong in the party, for when the GM has not said."""

from tracker.importing.reading import Reading, Record
from tracker.model.campaign import Campaign
from tracker.model.character import Character


def _play_has_begun(campaign: Campaign) -> bool:
    return any(entry.kind == "game_night" or entry.day != campaign.day for entry in campaign.journal)


def _might_be_a_players(record: Record[Character]) -> bool:
    """Players' characters start with Fate Points, and most others have none."""
    marked_otherwise = record.given("player") and record.item and not record.item.player
    return not marked_otherwise and not (record.given("fate") and record.shown["fate"] == "0")


def _is_the_partys(record: Record[Character]) -> bool:
    return record.present or bool(record.given("player") and record.item and record.item.player)


def are_for_the_party(reading: Reading[Character], campaign: Campaign) -> bool:
    """Once play has begun the answer is no unless the sheet shows otherwise, as the players see whoever joins."""
    if not any(character.player for character in campaign.living) or any(map(_is_the_partys, reading.records)):
        return True
    return not _play_has_begun(campaign) and any(map(_might_be_a_players, reading.records))
