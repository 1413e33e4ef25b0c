"""Where each group has been, worked out from the journal."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.rules.map import places
from tracker.rules.travel import legs
from tracker.rules.travel.road_days import RoadDays, dates_of

_KINDS = {"set_out", "travel", "rest", "passed", "reached", "left", "arrival", "abandoned"}


class Visit(NamedTuple):
    """`arrived` is None for a place where the group began or was put, and `left` while it has not marched out.

    `by` is the kind of link that it came by, if that was not a road.
    """

    place: int
    name: str
    arrived: int | None
    left: int | None
    by: str = ""


class Trip(NamedTuple):
    """One journey. `last` is the day it ended, or today. Without `arrived` it was given up, or is `under_way`.

    `skipped` counts the dates from the first to the last that a correction of the date passed over.
    """

    origin: str
    goal: str
    first: int
    last: int
    travel_days: int
    miles: float
    arrived: bool = False
    under_way: bool = False
    marched_today: bool = False
    skipped: int = 0

    @property
    def rest_days(self) -> int:
        """While the journey is under way, today is not yet a day of rest."""
        days = self.last - self.first + (self.marched_today or not self.under_way)
        return max(0, days - self.skipped - self.travel_days)


class TravelLog(NamedTuple):
    """A travel day is a date on which the group covered any miles."""

    trips: Sequence[Trip]
    visits: Sequence[Visit]
    travel_days: int
    miles: float


class _Reader:
    """What some entries add to a group's log. Only the latest visit and the open trip carry over from `before`.

    Each chunk of the journal keeps its readers, so a long journal is not read again. Days are counted from the
    entries, never as the difference of two dates: the date may have been corrected, which players are not told.
    """

    def __init__(self, before: "_Reader | None") -> None:
        self.before = before
        self.trips: list[Trip] = []
        self.visits: list[Visit] = []
        self.days = RoadDays()
        self.visit: Visit | None = before.visit if before else None
        self.trip: Trip | None = before.trip if before else None
        self.trip_days: RoadDays = before.trip_days.copy() if before else RoadDays()
        self.latest: int = before.latest if before else -1
        self.travel_days: int = before.travel_days if before else 0
        self.idle_days: int = before.idle_days if before else 0
        self.names: frozenset[tuple[int, str]] = before.names if before else frozenset()

    @property
    def staying(self) -> Visit | None:
        return self.visit if self.visit and self.visit.left is None else None

    def _add(self, visit: Visit) -> None:
        if self.visit:
            self.visits.append(self.visit)
        self.visit, self.idle_days = visit, 0
        if visit[:2] not in self.names:
            self.names |= {visit[:2]}

    def be_at(self, place: int, name: str) -> None:
        """The group is in a place that it did not march to. That corrects any other place where it was only put."""
        staying = self.staying
        if staying and staying.place == place:
            return
        if staying and staying.arrived is None:
            self.visit = None
        if place:
            self._add(Visit(place, name, None, None))

    def until(self, trip: Trip, last: int) -> Trip:
        """The open trip up to a date. If the date was put back, its start is put back far enough to hold its days."""
        so_far = self.trip_days
        days = len(so_far.dates) + (last not in so_far.dates)
        first = max(0, min(trip.first, last + 1 - days))
        skipped = last + 1 - first - days
        return Trip(trip.origin, trip.goal, first, last, len(so_far.travelled), so_far.miles, skipped=skipped)

    def end_trip(self) -> None:
        self.trips += filter(None, [self.trip])
        self.trip, self.trip_days = None, RoadDays()

    def _is_new(self, day: int) -> bool:
        """Whether the group has not travelled on this date before. An earlier date can recur only by a correction."""
        reader: _Reader | None = self if day <= self.latest else None
        while reader and day not in reader.days.travelled:
            reader = reader.before
        return reader is None

    def _travel(self, entry: Entry) -> None:
        day = entry.day
        if staying := self.staying:
            put_back = staying.arrived is not None and staying.arrived > day
            arrived = max(0, day - self.idle_days - 1) if put_back else staying.arrived
            self.visit = staying._replace(arrived=arrived, left=day)
        self.travel_days += self._is_new(day)
        self.latest = max(day, self.latest)
        self.days.add(entry)
        self.trip_days.add(entry)
        self.trip = self.until(self.trip or Trip("", "", day, day, 0, 0), day)

    def read(self, entry: Entry) -> None:
        kind, day = entry.kind, entry.day
        if kind == "travel" and entry.miles:
            self._travel(entry)
        elif kind in ("travel", "rest"):
            self.idle_days += len(dates_of(entry))
            if self.trip:
                self.trip_days.add(entry)
        elif kind == "set_out":
            self.end_trip()
            if entry.place:
                self.be_at(entry.place, entry.about)
            self.trip = Trip(self.staying.name if self.staying else "", entry.subject, day, day, 0, 0)
        elif kind in ("passed", "reached", "arrival") and entry.subject:
            self._add(Visit(entry.place, entry.subject, day, day if kind == "passed" else None, entry.why))
        elif kind in ("correction", "left"):
            self.be_at(entry.place, entry.subject)
        if kind in ("arrival", "abandoned") and self.trip:
            self.trip = self.until(self.trip, day)._replace(goal=entry.subject, arrived=kind == "arrival")
            self.end_trip()


class _Readers:
    """Each group's reader. Equal only to itself, so a chunk can tell at once if the entries before it have changed."""

    def __init__(self, by_group: dict[int, _Reader]) -> None:
        self.by_group = by_group


def _after(entries: tuple[Entry, ...], before: _Readers) -> _Readers:
    readers: dict[int, _Reader] = {}
    for entry in entries:
        if entry.kind in _KINDS or entry.why in ("located", "placed"):
            if entry.group not in readers:
                readers[entry.group] = _Reader(before.by_group.get(entry.group))
            readers[entry.group].read(entry)
    return _Readers(before.by_group | readers) if readers else before


_START = _Readers({})


def reading(journal: Journal) -> Iterator[_Readers]:
    """The readers at the start, and after each chunk."""
    return accumulate(journal.chunks, lambda before, chunk: chunk.derive(_after, before), initial=_START)


def of(campaign: Campaign, group: Group) -> TravelLog:
    (*_, readers), known = reading(campaign.journal), places.by_id(campaign.gazetteer)
    now = _Reader(readers.by_group.get(group.id))
    if (journey := group.journey) and journey.began is not None and (trip := now.trip):
        goal, today = places.name_at(campaign.gazetteer, legs.destination(journey)), campaign.day
        trip = now.until(trip, today)
        now.trips.append(trip._replace(goal=goal, under_way=True, marched_today=today in now.trip_days.travelled))
    else:
        now.end_trip()
    if (where := legs.position(group)) and where.place in known:
        now.be_at(where.place, known[where.place].name)
    history = [now]
    while earlier := history[-1].before:
        history.append(earlier)
    trips, visits = list[Trip](), list[Visit]()
    for reader in reversed(history):
        trips += reader.trips
        visits += reader.visits
    visits += filter(None, [now.visit])
    if renamed := {place for place, name in now.names if place in known and known[place].name != name}:
        visits = [v._replace(name=known[v.place].name) if v.place in renamed else v for v in visits]
    return TravelLog(trips, visits, now.travel_days, round(sum(reader.days.miles for reader in history), 6))
