"""Refusing a change that would make a campaign too large to open again, without encoding all of it each time."""

from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from tracker.model import checks, limits, plain
from tracker.model.base import UserError
from tracker.model.campaign import Campaign, State
from tracker.model.journal import Journal
from tracker.storage import codec

# The most by which indenting can multiply the length of JSON in a campaign file, with room to spare.
_INDENTING = 8


class SizeLimit:
    """Counts down from the room that was last measured, and measures again only when that may be used up."""

    def __init__(self, campaign: Campaign, file_bytes: int) -> None:
        self._latest = campaign
        self._room = min(limits.FILE_BYTES, limits.STATE_BYTES) - file_bytes * _INDENTING

    def admit(self, campaign: Campaign) -> None:
        """Raise a UserError if the campaign has grown too large to be saved."""
        room = self._room - _most_growth(self._latest, campaign)
        if room < 0:
            room = _room(campaign)
            # A campaign that is too large already must be allowed to shrink.
            if room < 0 and room < _room(self._latest):
                raise UserError(
                    f"That would make the campaign too large to open again: the limit is "
                    f"{limits.FILE_BYTES // 10**6} MB, or {limits.STATE_BYTES // 10**6} MB without its journal. "
                    "Delete some long notes first."
                )
        self._latest, self._room = campaign, room


def _room(campaign: Campaign) -> int:
    state = codec.encode(replace(campaign, journal=Journal()))
    return min(limits.FILE_BYTES - len(codec.encode(campaign)), limits.STATE_BYTES - len(state))


def _most_growth(before: Campaign, after: Campaign) -> int:
    """Campaigns share the parts that did not change, so only the others are looked at."""
    parts = [(getattr(before, name), getattr(after, name)) for name in State.__struct_fields__]
    state = [checks.edited_part(old, new) for old, new in parts if new is not old]
    # Twice, as the parts are indented less here than in the file.
    growth = 2 * len(msgspec.json.format(plain.ENCODER.encode([state]), indent=2))
    for old, new in zip_longest(before.journal.chunks, after.journal.chunks):
        if new is not None and new is not old:
            known = set(map(id, old.entries)) if old is not None else set()
            growth += 2 * len(plain.ENCODER.encode([entry for entry in new.entries if id(entry) not in known]))
    return growth
