"""Where each group has been, worked out from the journal."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.rules.travel import legs, places

_KINDS = {"set_out", "travel", "passed", "reached", "left", "arrival", "abandoned", "split", "merged"}


class Visit(NamedTuple):
    """`arrived` is None for a place where the group began or was put, and `left` while it has not marched out."""

    place: int
    name: str
    arrived: int | None
    left: int | None


class Trip(NamedTuple):
    """One journey. `last` is the day it ended, or today. Without `arrived` it was given up, or is `under_way`."""

    origin: str
    goal: str
    first: int
    last: int
    travel_days: int
    miles: float
    arrived: bool = False
    under_way: bool = False

    @property
    def rest_days(self) -> int:
        return max(
            0,
            self.last
            - self.first
            + (not self.under_way or self.travel_days > self.last - self.first)
            - self.travel_days,
        )


class TravelLog(NamedTuple):
    """A travel day is a date on which the group covered any miles."""

    trips: Sequence[Trip]
    visits: Sequence[Visit]
    travel_days: int
    miles: float


def _by_group(entries: tuple[Entry, ...]) -> dict[int, list[Entry]]:
    found = defaultdict(list)
    for entry in entries:
        if entry.kind in _KINDS or entry.why == "located":
            found[entry.group].append(entry)
    return dict(found)


class _Reader:
    def __init__(self) -> None:
        self.trips: list[Trip] = []
        self.visits: list[Visit] = []
        self.days: set[int] = set()
        self.miles = 0.0
        self.trip: Trip | None = None
        self._trip_days: set[int] = set()

    @property
    def staying(self) -> Visit | None:
        return self.visits[-1] if self.visits and self.visits[-1].left is None else None

    def be_at(self, place: int, name: str) -> None:
        """The group is in a place that it did not march to."""
        staying = self.staying
        if staying and staying.place != place and staying.arrived is None:
            self.visits.pop()
        if place and not (staying and staying.place == place):
            self.visits.append(Visit(place, name, None, None))

    def _leave(self, day: int) -> None:
        if staying := self.staying:
            self.visits[-1] = staying._replace(left=day)

    def end_trip(self, **changes: int | str) -> None:
        if self.trip:
            self.trips.append(self.trip._replace(travel_days=len(self._trip_days), **changes))  # type: ignore[arg-type]
        self.trip, self._trip_days = None, set()

    def read(self, entry: Entry) -> None:
        kind, day = entry.kind, entry.day
        if kind == "travel" and entry.miles:
            trip = self.trip or Trip("", "", day, day, 0, 0)
            self.trip = trip._replace(last=max(day, trip.first), miles=trip.miles + entry.miles)
            self._leave(day)
            self.days.add(day)
            self._trip_days.add(day)
            self.miles += entry.miles
        elif kind == "set_out":
            self.end_trip()
            if entry.place:
                self.be_at(entry.place, entry.about)
            self.trip = Trip(staying.name if (staying := self.staying) else "", entry.subject, day, day, 0, 0)
        elif kind in ("passed", "reached", "arrival") and entry.subject:
            self.visits.append(Visit(entry.place, entry.subject, day, day if kind == "passed" else None))
        elif kind in ("correction", "left"):
            self.be_at(entry.place, entry.subject)
        if kind == "arrival":
            self.end_trip(goal=entry.subject, last=day, arrived=True)
        elif kind == "abandoned":
            self.end_trip(goal=entry.subject, last=day)


def of(campaign: Campaign, group: Group) -> TravelLog:
    reader, known = _Reader(), places.by_id(campaign.gazetteer)
    for chunk in campaign.journal.chunks:
        for entry in chunk.derive(_by_group).get(group.id, ()):
            reader.read(entry)
    if (journey := group.journey) and journey.began is not None and reader.trip:
        goal = places.name_at(campaign.gazetteer, legs.destination(journey))
        reader.end_trip(goal=goal, last=max(campaign.day, reader.trip.first), under_way=True)
    reader.end_trip()
    if (where := legs.position(group)) and where.place in known:
        reader.be_at(where.place, known[where.place].name)
    visits = [v._replace(name=known[v.place].name) if v.place in known else v for v in reader.visits]
    return TravelLog(reader.trips, visits, len(reader.days), round(reader.miles, 6))
