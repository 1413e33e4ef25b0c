"""The journal as it is read: in date order, with rolls and quiet days folded away."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, groupby
from operator import attrgetter
from typing import Any

from msgspec import Struct

from tracker.model.campaign import Campaign
from tracker.model.journal import Chunk, Entry, Journal
from tracker.model.numbers import count
from tracker.rules import calendar, secrets
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.calendar.dates import span
from tracker.text.journal.entries import ROLLS
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.names import Names

_DAY = attrgetter("day")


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

    @property
    def summary(self) -> str:
        """`5 quiet days: 100 miles travelled, 3 Wounds regained.`"""
        if not self.quiet:
            return ""
        told = [entry for run in self.runs for entry in run.told]
        # Several groups' miles cannot be added up, so the furthest stands for them.
        by_group = [sum(entry.miles for entry in told if entry.group == group) for group in {e.group for e in told}]
        miles, healed = max(by_group, default=0), sum(entry.amount for entry in told)
        rested = len({entry.day for entry in told if entry.kind == "rest"})
        facts = (
            f"{figures.miles(miles)} travelled" if miles else "",
            "no headway" if not miles and any(entry.kind == "travel" for entry in told) else "",
            f"{count(rested, 'day')} of rest" if rested else "",
            f"{count(healed, 'Wound')} regained" if healed else "",
        )
        days = "A quiet day" if self.last == self.day else f"{self.last - self.day + 1} quiet days"
        return f"{days}: {', '.join(filter(None, facts))}." if any(facts) else f"{days}."

    @property
    def rolls(self) -> str:
        rolled = sum(entry.kind != "fortune" for run in self.runs for entry in run.rolls)
        return count(rolled, "roll") if rolled else ""


JournalRow = Entry | Fold


def when(campaign: Campaign, row: JournalRow) -> str:
    """The row's date, or its dates: `3–17 Pflugzeit 2522`."""
    if isinstance(row, Fold) and row.last > row.day:
        return span(row.day, row.last)
    return dates.write(row.day, campaign.settings.weekday_shift)


def mark(campaign: Campaign, entry: Entry) -> str:
    """Why the players are not told of it, if they are not."""
    return {"private": "GM only", "secret": "secret", None: ""}[secrets.why_withheld(campaign, entry)]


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

    It is kept by the month, and `follow` redoes only the months of chunks that it has not seen. A fold ends with
    its month for the same reason, so a change costs the same however long the journal is.
    """

    def __init__(self, wanted: JournalFilter, *, folded: bool = True) -> None:
        self.wanted = wanted
        self._folded = folded and not wanted.picks
        self._names: Names | None = None
        self._numbers: dict[Chunk, int] = {}
        self._months_of: dict[Chunk, list[int]] = {}
        # Each month's Runs, or its entries if nothing is folded, by the chunk that they are in.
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
        found = self.wanted.select(chunk, names)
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
