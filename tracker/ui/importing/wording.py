"""What the import dialog says of characters, places, links and events."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.language import tr, tr_count


class Wording(NamedTuple):
    """The messages that name one kind of thing. Each function takes how many there are."""

    adds: Callable[[int], str]
    updates: Callable[[int], str]
    leaves: Callable[[int], str]
    offer: Callable[[int], str]
    all_present: str


CHARACTERS = Wording(
    adds=lambda count: tr_count("Adds {count} character.", "Adds {count} characters.", count),
    updates=lambda count: tr_count("Updates {count} character.", "Updates {count} characters.", count),
    leaves=lambda count: tr_count("Leaves alone {count} character.", "Leaves alone {count} characters.", count),
    offer=lambda count: tr_count(
        "Update the character already here, keeping illnesses",
        "Update the {count} characters already here, keeping illnesses",
        count,
    ),
    all_present=tr("Every character is here already. Tick Update to take the new values."),
)
PLACES = Wording(
    adds=lambda count: tr_count("Adds {count} place.", "Adds {count} places.", count),
    updates=lambda count: tr_count("Updates {count} place.", "Updates {count} places.", count),
    leaves=lambda count: tr_count("Leaves alone {count} place.", "Leaves alone {count} places.", count),
    offer=lambda count: tr_count("Update the place already here", "Update the {count} places already here", count),
    all_present=tr("Every place is here already. Tick Update to take the new values."),
)
LINKS = Wording(
    adds=lambda count: tr_count("Adds {count} link.", "Adds {count} links.", count),
    updates=lambda count: tr_count("Updates {count} link.", "Updates {count} links.", count),
    leaves=lambda count: tr_count("Leaves alone {count} link.", "Leaves alone {count} links.", count),
    offer=lambda count: tr_count("Update the link already here", "Update the {count} links already here", count),
    all_present=tr("Every link is here already. Tick Update to take the new values."),
)
EVENTS = Wording(
    adds=lambda count: tr_count("Adds {count} event.", "Adds {count} events.", count),
    updates=lambda count: tr_count("Updates {count} event.", "Updates {count} events.", count),
    leaves=lambda count: tr_count("Leaves alone {count} event.", "Leaves alone {count} events.", count),
    offer=lambda count: tr_count("Update the event already here", "Update the {count} events already here", count),
    all_present=tr("Every event is here already. Tick Update to take the new values."),
)
