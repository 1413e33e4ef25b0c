"""Who the journal's ids stand for, and how a group is spoken of."""

from collections.abc import Iterable

from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.model.group import THE_PARTY
from tracker.model.journal import Entry

# The name shown for a roll that no character made.
HIRED = tr("The hired healer")
_SOMEONE, _A_GROUP = tr("Someone"), tr("A group")
_THE_PARTY = THE_PARTY.label


def about_group(label: str, if_the_party: str, otherwise: str, /, **parts: object) -> str:
    """One of two sentences, with its parts filled in.

    A name of the GM's may be singular or plural, so `otherwise` has no verb that agrees with its `{group}`.
    """
    return (if_the_party if label == _THE_PARTY else otherwise).format(group=label, **parts)


def short_forms(name: str, others: Iterable[str]) -> list[str]:
    """A character's name, and then fewer and fewer of its first words, while they tell it from the `others`."""
    words, taken = name.split(), [other.split() for other in others]
    starts = (words[:count] for count in range(len(words) - 1, 0, -1))
    return [name, *(" ".join(start) for start in starts if all(each[: len(start)] != start for each in taken))]


class Names:
    """Hashable, so that a chunk of the journal can remember its wording."""

    def __init__(self, campaign: Campaign) -> None:
        self.people = {character.id: character.name for character in campaign.everyone}
        self._groups = {group.id: group.label for group in campaign.every_group}
        self.units = campaign.units
        self._told = {event.id: event for event in campaign.events + campaign.former_events if event.occurrences}
        lines = ((event.id, event.own_day, event.occurrences) for event in self._told.values())
        self._key = (self.units, *self.people.items(), *self._groups.items(), *lines)

    def line_told(self, entry: Entry) -> str:
        """The line that the players are told of an announced event, if it has one. Their own entries hold it."""
        event = self._told.get(entry.id)
        return (entry.text or (event.line_told(entry.day) if event else "")) if entry.id else ""

    def person(self, who: int) -> str:
        return self.people.get(who, _SOMEONE if who else HIRED)

    def group_label(self, group_id: int) -> str:
        return self._groups.get(group_id, _A_GROUP)

    @property
    def several_groups(self) -> bool:
        """Whether there has ever been more than one, so that an entry must say whose it is."""
        return len(self._groups) > 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Names) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)
