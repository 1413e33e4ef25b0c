"""Totals of a group's days on the road, shared by the report, the journal, the recap and the travel log."""

from collections.abc import Iterable
from copy import copy

from tracker.model.journal import Entry


def dates_of(entry: Entry) -> range:
    """One entry may stand for several days of rest."""
    return range(entry.day, entry.day + (max(1, entry.amount) if entry.kind == "rest" else 1))


class RoadDays:
    """Adds up one group's `travel` and `rest` entries, and ignores all others.

    Days are kept as sets of dates, because one day may have several entries and a corrected date may come twice.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.miles = 0.0
        self.dates: set[int] = set()
        self.travelled: set[int] = set()
        self.rested: set[int] = set()
        self._stuck: set[int] = set()
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if entry.kind == "travel":
            self.miles += entry.miles
            self.dates.add(entry.day)
            (self.travelled if entry.miles else self._stuck).add(entry.day)
        elif entry.kind == "rest":
            self.dates.update(dates_of(entry))
            self.rested.update(dates_of(entry))

    @property
    def lost(self) -> set[int]:
        """The dates on which the group tried to travel and made no headway."""
        return self._stuck - self.travelled

    def copy(self) -> "RoadDays":
        made = RoadDays()
        vars(made).update({name: copy(value) for name, value in vars(self).items()})
        return made
