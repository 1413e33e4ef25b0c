"""The journal as it is read: in date order, with rolls and quiet days folded away."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, groupby
from operator import attrgetter
from typing import Any

from msgspec import Struct

from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.journal import Chunk, Entry, Journal
from tracker.rules import calendar, secrets
from tracker.rules.travel.road_days import RoadDays
from tracker.text.calendar import dates
from tracker.text.calendar.dates import span
from tracker.text.journal.entries import ROLLS
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.road_entries import without_bare_arrivals
from tracker.text.names import Names

_DAY = attrgetter("day")
_MARKS = {
    "private": tr_context("mark on a journal entry", "private"),
    "secret": tr_context("mark on a journal entry", "secret"),
    None: "",
}


class DayEntries(Struct, frozen=True):
    """One chunk's entries for one day."""

    day: int
    entries: list[Entry]
    told: list[Entry]
    rolls: list[Entry]
    quiet: bool


class Fold(Struct, frozen=True):
    """One line that stands for quiet days, or else for the rolls of a day on which more happened."""

    day: int
    runs: list[DayEntries]
    quiet: bool
    open: bool

    @property
    def last(self) -> int:
        return self.runs[-1].day

    def summary(self, units: Units) -> str:
        """`5 quiet days: 100 miles travelled, 3 Wounds regained.`"""
        if not self.quiet:
            return ""
        days = self.last - self.day + 1
        if totals := ", ".join(_totals([entry for run in self.runs for entry in run.told], units)):
            # Translators: {totals} is a list such as "100 miles travelled, 3 Wounds regained".
            return tr_count("A quiet day: {totals}.", "{count} quiet days: {totals}.", days, totals=totals)
        return tr_count("A quiet day.", "{count} quiet days.", days)

    @property
    def roll_count(self) -> int:
        return sum(entry.kind != "fortune" for run in self.runs for entry in run.rolls)

    @property
    def rolls(self) -> str:
        rolled = self.roll_count
        return tr_count("{count} roll", "{count} rolls", rolled) if rolled else ""


JournalRow = Entry | Fold


def _totals(entries: list[Entry], units: Units) -> Iterator[str]:
    by_group = defaultdict[int, RoadDays](RoadDays)
    for entry in entries:
        by_group[entry.group].add(entry)
    # Adding up several groups' distances would mean nothing, so the longest is shown.
    if miles := max((days.miles for days in by_group.values()), default=0):
        yield tr("{distance} travelled", distance=units.long(miles))
    elif any(days.lost for days in by_group.values()):
        yield tr("no headway")
    if rested := {day for days in by_group.values() for day in days.rested}:
        yield tr_count("{count} day of rest", "{count} days of rest", len(rested))
    if healed := sum(entry.amount for entry in entries if entry.kind == "healed"):
        yield tr_count("{count} Wound regained", "{count} Wounds regained", healed)


def when(campaign: Campaign, row: JournalRow) -> str:
    """The row's date, or its dates: `3–17 Pflugzeit 2522`."""
    if isinstance(row, Fold) and row.last > row.day:
        return span(row.day, row.last)
    return dates.write(row.day, campaign.settings.weekday_shift)


def mark(campaign: Campaign, entry: Entry) -> str:
    """The label of an entry that the players do not see. Empty for one that they do."""
    return _MARKS[secrets.why_withheld(campaign, entry)]


def _runs(entries: Sequence[Entry]) -> Iterator[DayEntries]:
    for day, group in groupby(entries, _DAY):
        run, told, rolls, quiet = list(group), [], [], True
        for entry in run:
            if entry.kind in ROLLS:
                rolls.append(entry)
            else:
                told.append(entry)
                quiet = quiet and (entry.kind in ("travel", "rest") or entry.why == "overnight")
        yield DayEntries(day, run, told, rolls, quiet)


class JournalRows:
    """The rows that get through a filter. Nothing is folded if the filter picks among a day's entries.

    Rows are stored by month, and `follow` rebuilds only the months of chunks that have changed. No fold crosses the
    end of a month, so a change costs the same however long the journal is.
    """

    def __init__(self, wanted: JournalFilter, *, folded: bool = True) -> None:
        self.wanted = wanted
        self._folded = folded and not wanted.picks
        self._names: Names | None = None
        self._numbers: dict[Chunk, int] = {}
        self._months_of: dict[Chunk, list[int]] = {}
        # Each month's `DayEntries`, or its entries if nothing is folded, by the chunk that they are in.
        self._parts: defaultdict[int, dict[Chunk, list[Any]]] = defaultdict(dict)
        self._rows: dict[int, list[JournalRow]] = {}
        self._opened: set[int] = set()
        self._months: list[int] = []
        self._starts = [0]

    def follow(self, journal: Journal, names: Names) -> None:
        before = self._numbers
        self._numbers = dict(zip(journal.chunks, range(len(journal.chunks)), strict=True))
        renamed, self._names = self.wanted.picks and names != self._names, names
        touched: set[int] = set()
        for chunk in before.keys() if renamed else before.keys() - self._numbers.keys():
            for month in self._months_of.pop(chunk):
                del self._parts[month][chunk]
                touched.add(month)
        for chunk in self._numbers.keys() - self._months_of.keys():
            touched.update(self._add(chunk, names))
        self._redo(touched)

    def _add(self, chunk: Chunk, names: Names) -> list[int]:
        found = without_bare_arrivals(self.wanted.select(chunk, names))
        items: list[Any] = sorted(_runs(found) if self._folded else found, key=_DAY)
        months: list[int] = []
        start = 0
        while start < len(items):
            days = calendar.month(items[start].day)
            end = bisect_left(items, days.stop, start, key=_DAY)
            self._parts[days.start][chunk] = items[start:end]
            months.append(days.start)
            start = end
        self._months_of[chunk] = months
        return months

    def _redo(self, months: set[int]) -> None:
        for month in months:
            parts = self._parts[month]
            if not parts:
                del self._parts[month], self._rows[month]
                continue
            in_order = (parts[chunk] for chunk in sorted(parts, key=self._numbers.__getitem__))
            items = sorted(chain.from_iterable(in_order), key=_DAY)
            self._rows[month] = self._fold(items) if self._folded else items
        if months:
            self._months = sorted(self._rows)
            self._starts = [0, *accumulate(map(len, map(self._rows.__getitem__, self._months)))]

    def _fold(self, runs: list[DayEntries]) -> list[JournalRow]:
        eventful = {run.day for run in runs if not run.quiet}
        rows: list[JournalRow] = []
        for day, group in groupby(runs, lambda run: run.day if run.day in eventful else None):
            days, quiet = list(group), day is None
            if not quiet:
                for run in days:
                    rows += run.told
            if quiet or any(run.rolls for run in days):
                opened = days[0].day in self._opened
                rows.append(Fold(days[0].day, days, quiet, opened))
                for run in days if opened else ():
                    rows += run.entries if quiet else run.rolls
        return rows

    def toggle(self, fold: Fold) -> None:
        self._opened ^= {fold.day}
        self._redo({calendar.month(fold.day).start})

    def find(self, entry: Entry) -> int | None:
        """The row of this very entry, if it has one."""
        month = calendar.month(entry.day).start
        rows = self._rows.get(month, [])
        at = next((at for at in reversed(range(len(rows))) if rows[at] is entry), None)
        return None if at is None else self._starts[bisect_left(self._months, month)] + at

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> JournalRow:
        number = bisect_right(self._starts, index) - 1
        return self._rows[self._months[number]][index - self._starts[number]]

    def __iter__(self) -> Iterator[JournalRow]:
        return chain.from_iterable(map(self._rows.__getitem__, self._months))
