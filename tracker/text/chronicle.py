"""The chronicle: the journal as headings and lines, for any format to set."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from tracker.rules.secrets import View
from tracker.text import dates, entries, journal_rows
from tracker.text.journal_filter import JournalFilter, last_game_night
from tracker.text.journal_rows import Fold, JournalRows
from tracker.text.names import Names

Style = Literal["title", "subtitle", "night", "day", "note", "entry", "quiet"]
Progress = Callable[[int, int], object]

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Passage(NamedTuple):
    """Only a note has more than one line. `mark` says why the players are not told of it."""

    style: Style
    text: str
    mark: str = ""


class Scope(NamedTuple):
    """How much to tell. Unless it is `in_full`, rolls are left out and quiet days folded."""

    dates: JournalFilter = JournalFilter()
    last_night: bool = False
    in_full: bool = False


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def tell(view: View, scope: Scope, progress: Progress | None = None) -> Iterator[Passage]:
    campaign, names = view.campaign, Names(view.campaign)
    rows = JournalRows(scope.dates, folded=not scope.in_full)
    rows.follow(last_game_night(campaign.journal) if scope.last_night else campaign.journal, names)
    yield Passage("title", one_line(campaign.name))
    yield Passage("subtitle", f"{'The GM’s chronicle, with secrets' if view.gm else 'A chronicle'}{_span(rows)}")
    if not len(rows):
        yield Passage("quiet", "There is nothing to tell.")
    heading = None
    for done, row in enumerate(rows):
        if progress:
            progress(done, len(rows))
        if isinstance(row, Fold):
            if row.quiet:
                yield Passage("quiet", f"{journal_rows.when(campaign, row)} · {row.summary}")
        elif row.kind == "game_night":
            heading = None
            yield Passage("night", one_line(entries.word(row, names)))
        else:
            if row.day != heading:
                heading = row.day
                yield Passage("day", journal_rows.when(campaign, row))
            text, mark = entries.word(row, names), journal_rows.mark(campaign, row)
            if row.kind == "note":
                yield Passage("note", "\n".join(filter(None, map(one_line, text.splitlines()))), mark)
            else:
                yield Passage("entry", one_line(text), mark)


def _span(rows: JournalRows) -> str:
    if not len(rows):
        return ""
    end = rows[len(rows) - 1]
    days = dict.fromkeys((rows[0].day, end.last if isinstance(end, Fold) else end.day))
    return f" · {' to '.join(map(dates.plain, days))}"
