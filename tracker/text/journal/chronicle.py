"""The chronicle: the journal as headings and lines, ready to be written in any format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from tracker.language import tr
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry, Journal
from tracker.rules.secrets import View
from tracker.rules.travel.log import TravelLog
from tracker.text.calendar import dates
from tracker.text.journal import entries, journal_rows, periods, recap
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.journal_rows import Fold, JournalRow, JournalRows
from tracker.text.journal.passages import Passage, lines, one_line
from tracker.text.names import Names
from tracker.text.travel import travel_log

OnProgress = Callable[[int, int], object]
Row = TypeVar("Row")

_ALL_DAYS = range(limits.LAST_DAY + 1)
_NOTHING = Passage("quiet", tr("There is nothing to tell."))


def game_nights(journal: Journal) -> Iterator[Journal]:
    """Each game night's entries, beginning with the one that marks its start. The latest night comes first."""
    night: list[Entry] = []
    for entry in reversed(journal):
        night.append(entry)
        if entry.kind == "game_night":
            yield Journal().extended(reversed(night))
            night = []


class Scope(NamedTuple):
    """How much to tell. `night` is the entry that began a game night, to tell only of that one.

    Unless it is `in_full`, rolls are left out and quiet days run together.
    """

    dates: JournalFilter = JournalFilter()
    night: Entry | None = None
    in_full: bool = False

    def part_of(self, journal: Journal) -> Journal:
        if self.night:
            journal = next((night for night in game_nights(journal) if night[0] == self.night), Journal())
        if self.dates == JournalFilter():
            return journal
        return Journal().extended(entry for entry in journal if self.dates.first <= entry.day <= self.dates.last)


def tell(view: View, scope: Scope, progress: OnProgress | None = None) -> Iterator[Passage]:
    """The players get a recap unless it is wanted in full. The travel log of the same days follows."""
    campaign, names, is_recap = view.campaign, Names(view.campaign), not (view.gm or scope.in_full)
    rows: list[JournalRow] = []
    for period in periods.of(scope.part_of(campaign.journal)):
        by_date = JournalRows(JournalFilter(), folded=view.gm and not scope.in_full)
        by_date.follow(period, names)
        rows += by_date
    kind = tr("The GM’s chronicle, with secrets") if view.gm else tr("A chronicle")
    if is_recap and scope.night:
        kind, rows = one_line(entries.word(scope.night, names)), [row for row in rows if row != scope.night]
    yield Passage("title", one_line(campaign.name))
    if not rows:
        yield from (Passage("subtitle", kind), _NOTHING)
        return
    first, last = min(row.day for row in rows), max(row.last if isinstance(row, Fold) else row.day for row in rows)
    yield Passage("subtitle", f"{kind} · {dates.span(first, last)}")
    if is_recap:
        passages = recap.tell(campaign, (row for row in counted(rows, progress) if isinstance(row, Entry)))
    else:
        passages = _line_by_line(campaign, counted(rows, progress))
    yield next(passages, _NOTHING)
    yield from passages
    for group, travels in travel_log.travelled(campaign):
        yield from tell_log(campaign, group, travels, range(first, last + 1), brief=is_recap)


def counted(rows: Sequence[Row], progress: OnProgress | None) -> Iterator[Row]:
    for done, row in enumerate(rows):
        if progress:
            progress(done, len(rows))
        yield row


def _line_by_line(campaign: Campaign, rows: Iterable[JournalRow]) -> Iterator[Passage]:
    names, heading = Names(campaign), None
    for row in rows:
        if isinstance(row, Fold):
            if row.quiet:
                yield Passage("quiet", f"{journal_rows.when(campaign, row)} · {row.summary(campaign.units)}")
        elif row.kind == "game_night":
            heading = None
            yield Passage("night", one_line(entries.word(row, names)))
        else:
            if row.day != heading:
                heading = row.day
                yield Passage("day", journal_rows.when(campaign, row))
            text, mark = entries.word(row, names), journal_rows.mark(campaign, row)
            yield Passage("note", lines(text), mark) if row.kind == "note" else Passage("entry", one_line(text), mark)


def tell_log(
    campaign: Campaign, group: Group, travels: TravelLog, days: range = _ALL_DAYS, *, brief: bool = False
) -> Iterator[Passage]:
    """The journeys and places of these days, if there are any, under the totals of the whole campaign.

    A recap has named the places already, so it is `brief`.
    """
    trips = [trip for trip in travels.trips if trip.first < days.stop and trip.last >= days.start]
    if not trips:
        return
    title = tr("Travel log: {group}", group=group.label) if len(campaign.every_group) > 1 else tr("Travel log")
    journeys = [one_line(travel_log.journey_line(trip, campaign.units)) for trip in trips]
    totals = travel_log.totals(travels, campaign.units)
    if brief:
        yield Passage("day", one_line(title))
        yield from (Passage("detail", line) for line in ([*journeys, totals] if len(travels.trips) > 1 else journeys))
        return
    yield from (Passage("night", one_line(title)), Passage("quiet", totals), Passage("day", tr("Journeys")))
    yield from (Passage("entry", line) for line in journeys)
    if visits := [v for v in travels.visits if any(day in days for day in (v.arrived, v.left) if day is not None)]:
        yield Passage("day", tr("Places"))
        yield from (Passage("entry", one_line(travel_log.visit_line(visit.name, visit))) for visit in visits)
