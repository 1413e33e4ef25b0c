"""The chronicle: the journal as headings and lines, ready to be written in any format."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from tracker.language import tr
from tracker.model import limits
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.rules.secrets import View
from tracker.rules.travel.log import TravelLog
from tracker.text import situation
from tracker.text.calendar import dates
from tracker.text.calendar.dates import span
from tracker.text.journal import entries, journal_rows, periods, recap
from tracker.text.journal.journal_filter import JournalFilter, last_game_night
from tracker.text.journal.journal_rows import Fold, JournalRow, JournalRows
from tracker.text.names import Names
from tracker.text.travel import travel_log

Style = Literal["title", "subtitle", "night", "day", "note", "entry", "quiet"]
OnProgress = Callable[[int, int], object]

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ALL_DAYS = range(limits.LAST_DAY + 1)


class Passage(NamedTuple):
    """Only a note has more than one line. `mark` says why the players are not told of it."""

    style: Style
    text: str
    mark: str = ""


_NOTHING = Passage("quiet", tr("There is nothing to tell."))


class Scope(NamedTuple):
    """How much to tell. Unless it is `in_full`, rolls are left out and quiet days run together."""

    dates: JournalFilter = JournalFilter()
    last_night: bool = False
    in_full: bool = False


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def tell(view: View, scope: Scope, progress: OnProgress | None = None) -> Iterator[Passage]:
    """The players get a recap unless it is wanted in full. The travel log of the same days follows."""
    campaign, names = view.campaign, Names(view.campaign)
    rows: list[JournalRow] = []
    for period in periods.of(last_game_night(campaign.journal) if scope.last_night else campaign.journal):
        by_date = JournalRows(scope.dates, folded=view.gm and not scope.in_full)
        by_date.follow(period, names)
        rows += by_date
    kind = tr("The GM’s chronicle, with secrets") if view.gm else tr("A chronicle")
    yield Passage("title", one_line(campaign.name))
    if not rows:
        yield from (Passage("subtitle", kind), _NOTHING)
        return
    first, last = min(row.day for row in rows), max(row.last if isinstance(row, Fold) else row.day for row in rows)
    period_told = tr("{first} to {last}", first=dates.plain(first), last=dates.plain(last))
    yield Passage("subtitle", f"{kind} · {period_told if last > first else dates.plain(first)}")
    passages = (_line_by_line if view.gm or scope.in_full else _recap)(campaign, _counted(rows, progress))
    yield next(passages, _NOTHING)
    yield from passages
    for group, travels in travel_log.travelled(campaign):
        yield from tell_log(campaign, group, travels, range(first, last + 1))


def _counted(rows: list[JournalRow], progress: OnProgress | None) -> Iterator[JournalRow]:
    for done, row in enumerate(rows):
        if progress:
            progress(done, len(rows))
        yield row


def _note(text: str, mark: str = "") -> Passage:
    return Passage("note", "\n".join(filter(None, map(one_line, text.splitlines()))), mark)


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
            yield _note(text, mark) if row.kind == "note" else Passage("entry", one_line(text), mark)


def _recap(campaign: Campaign, rows: Iterable[JournalRow]) -> Iterator[Passage]:
    heading = None
    for first, last, text, kind in recap.tell(campaign, (row for row in rows if isinstance(row, Entry))):
        if kind == "game_night":
            heading = None
            yield Passage("night", one_line(text))
            continue
        if heading != (first, last):
            heading = first, last
            yield Passage("day", span(first, last) if last > first else situation.date(campaign, first))
        yield _note(text) if kind == "note" else Passage("entry", one_line(text))


def tell_log(campaign: Campaign, group: Group, travels: TravelLog, days: range = _ALL_DAYS) -> Iterator[Passage]:
    """The journeys and places of these days, if there are any, under the totals of the whole campaign."""
    trips = [trip for trip in travels.trips if trip.first < days.stop and trip.last >= days.start]
    if not trips:
        return
    title = tr("Travel log: {group}", group=group.label) if len(campaign.every_group) > 1 else tr("Travel log")
    yield Passage("night", one_line(title))
    yield Passage("quiet", travel_log.totals(travels, campaign.units))
    yield Passage("day", tr("Journeys"))
    yield from (Passage("entry", one_line(travel_log.journey_line(trip, campaign.units))) for trip in trips)
    if visits := [v for v in travels.visits if any(day in days for day in (v.arrived, v.left) if day is not None)]:
        yield Passage("day", tr("Places"))
        yield from (Passage("entry", one_line(travel_log.visit_line(visit.name, visit))) for visit in visits)
