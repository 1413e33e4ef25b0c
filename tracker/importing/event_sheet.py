"""Events from lines of name, when and notes, in any order, and the same lines written out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tracker.importing import cells, english_when, event_columns, headings, tables
from tracker.importing.event_columns import FIELDS
from tracker.importing.fields import SheetField
from tracker.importing.grid import Grid, grid_of, row_label
from tracker.importing.reading import Choices, Reading, Record, label, long_text
from tracker.importing.spreadsheet import Spreadsheet
from tracker.input import when, when_forms
from tracker.language import tr
from tracker.model import limits, numbers, plots
from tracker.model.base import UserError, fold
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.rules.story import events, scenes
from tracker.rules.transaction import Dice, Transaction
from tracker.text.calendar import dates, event_times, prepared
from tracker.text.figures import labelled

_WORDING = tables.TableWording(
    tr("Skipped {lines}, which have no When."), tr("No events were found. Each line needs a name, then when it is due.")
)
# What may stand between the parts of a line of plain text.
_SEPARATORS = tuple(map(re.compile, (r"\t", r"\|", ";", r" [-–—] ", ",", ": ")))
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]{1,4}[.)]) +")
_LINES_TRIED = 20
_DUE = SheetField("due", tr("On the present plans"), "")


class Line(NamedTuple):
    """An event that has its id but not yet its time. `when` is None if it keeps the time that it has."""

    event: Event
    when: str | None
    place: str


def _ways_to_split(spreadsheet: Spreadsheet, tab: str | None) -> Iterator[Grid]:
    yield from spreadsheet.grids_of(tab)
    for separator in (each for each in _SEPARATORS if each.search(spreadsheet.text)):
        yield grid_of(separator.split(line, 2) for line in spreadsheet.text.splitlines())


def _name_in(row: Sequence[str]) -> str:
    return _BULLET.sub("", row[0])


def _when_and_notes(row: Sequence[str], text: str) -> tuple[str, str]:
    """A comma in the sheet's `text` may be part of the When, as in `km 12,5` and `12 Sigmarzeit, evening`."""
    typed, notes = "".join(row[1:2]).strip(), ", ".join(filter(None, row[2:]))
    more, _, rest = map(str.strip, notes.partition(","))
    if (
        more[:1].isdigit()
        and (joined := f"{typed},{more}") in text
        and when_forms.recognise(joined)[0] in ("mile", "km")
    ):
        return _when_and_notes(("", joined, rest), text)
    part = when_forms.time_of_day(joined := f"{typed}, {more}")
    is_joined = part and part[0] == typed and (joined in text or f"{typed},{more}" in text)
    return (joined, rest) if is_joined else (typed, notes)


def _fit(campaign: Campaign, grid: Grid) -> tuple[int, bool, bool, int]:
    """How well a grid reads as names, Whens and notes."""
    rows = [row for row in grid.rows.values() if len(row) > 1]
    named = {**when.by_name(campaign.events), **{fold(_name_in(row)): [Event(1, row[0])] for row in rows}}
    understood = 0
    for row in rows[:_LINES_TRIED]:
        with suppress(UserError):
            when.read(Transaction(campaign, Dice()), campaign.groups[0].id, row[1], named)
            understood += 1
    return understood, not grid.fault, not any("".join(row[3:]).strip() for row in rows), len(rows)


def _table(spreadsheet: Spreadsheet, campaign: Campaign, choices: Choices) -> Reading[Line]:
    with suppress(UserError):
        found = {
            field.key for field in headings.find(spreadsheet, FIELDS, choices.tab, choices.turned).meanings if field
        }
        if len(found) > 1 and found & {"name", "when"}:
            reading: Reading[Line] = tables.begin(spreadsheet, FIELDS, choices, _WORDING)
            reading.require("name", "when")
            return reading
    grid = max(_ways_to_split(spreadsheet, choices.tab), key=lambda each: _fit(campaign, each), default=Grid({}))
    if grid.fault or not grid.rows:
        raise UserError(grid.fault or _WORDING.empty)
    parts = ((number, _name_in(row), *_when_and_notes(row, spreadsheet.text)) for number, row in grid.rows.items())
    lines = ((row_label(number), {"name": name, "when": due, "notes": notes}) for number, name, due, notes in parts)
    return tables.assemble(spreadsheet, grid.tab, FIELDS[:3], lines, choices)


def _named(campaign: Campaign, own: Sequence[Event]) -> when.Named:
    return {**when.by_name(campaign.events), **when.by_name(tuple(own))}


def _timed(tx: Transaction, line: Line, named: when.Named) -> Event:
    return events.well_formed(when.timed(tx, tx.campaign.groups[0].id, line.event, line.when, line.place, named))


def _read_lines(campaign: Campaign, records: list[Record[Line]]) -> dict[int, Line]:
    """By each record's number. A line is an event of the campaign's if both are the first, or second, of their name."""
    present = {name: iter(alike) for name, alike in when.by_name(campaign.events).items()}
    lines, first_id = dict[int, Line](), Transaction(campaign, Dice()).new_id("event")
    for record in records:
        name = record.read("name", label, "", tr("An event needs a name."))
        old = next(present.get(fold(name), iter(())), None)
        record.present = old is not None
        event = replace(old or Event(first_id + len(lines), name), name=name)
        event = replace(event, notes=record.read("notes", long_text, event.notes))
        typed = record.read("when", lambda cell: " ".join(cells.text(cell).split()), "", tr("Say when it is due."))
        event, place = event_columns.read(campaign, record, event)
        lines[record.number] = Line(event, None if old and typed == english_when.write(campaign, old) else typed, place)
    return lines


def _check_times(tx: Transaction, records: list[Record[Line]], lines: dict[int, Line]) -> list[Event]:
    """The events of the records that have no problem. A step has one if what it hangs on does."""
    named, timed = _named(tx.campaign, [line.event for line in lines.values()]), {}
    by_id = {lines[record.number].event.id: record for record in records}
    for record in (each for each in records if not each.problems):
        try:
            timed[lines[record.number].event.id] = _timed(tx, lines[record.number], named)
        except UserError as error:
            record.fault("when", error.problem)
    together = tuple(({event.id: event for event in tx.campaign.events} | timed).values())
    lacking = plots.followers(together, by_id.keys() - {event.id for event in together})
    for problem, faulty in (
        (tr("This comes after a line that has a problem."), lacking),
        (tr("This is in a loop of events, or comes after one."), plots.unfounded(together)),
    ):
        for event in faulty:
            if timed.pop(event.id, None):
                by_id[event.id].fault("when", problem)
    return list(timed.values())


def _check_room(count: int) -> None:
    if count > limits.EVENTS:
        raise UserError(tr("A campaign has at most {limit} events.", limit=numbers.grouped(limits.EVENTS)))


def read(spreadsheet: Spreadsheet, campaign: Campaign, choices: Choices) -> Reading[Line]:
    reading = _table(spreadsheet, campaign, choices)
    _check_room(len(reading.records))
    if reading.faults:
        return reading
    lines, tx = _read_lines(campaign, reading.records), Transaction(campaign, Dice())
    events.put_events(tx, _check_times(tx, reading.records, lines))
    days = {scene.event.id: scene for scene in scenes.of_all(tx.campaign)}
    reading.fields += (_DUE,)
    for record in (each for each in reading.records if not each.problems):
        record.item = lines[record.number]
        event, day = days[record.item.event.id][:2]
        due = tr("no date yet") if day is None else dates.plain(day)
        record.shown[_DUE.key] = event_times.in_the_evening(due) if event.evening else due
    return reading


def bring_in(tx: Transaction, reading: Reading[Line], update: bool) -> None:
    """An event that the campaign has already is left alone, unless `update` is set."""
    lines = [line for line, record in reading.accepted() if update or not record.present]
    known = {event.id for event in tx.campaign.events}
    _check_room(len(known | {line.event.id for line in lines}))
    named = _named(tx.campaign, [line.event for line in reading.items()])
    events.put_events(tx, [_timed(tx, line, named) for line in lines])


def summary(reading: Reading[Line], update: bool) -> Iterator[str]:
    """A line for each event that `bring_in` was given."""
    for line, record in reading.accepted():
        if record.present and not update:
            yield tr("Left alone, as it is here already: {event}", event=line.event.name)
        else:
            yield labelled(line.event.name, record.shown[_DUE.key])


def write(campaign: Campaign, separator: str = ",") -> bytes:
    """Every event as CSV, a plot's steps together. A column that no event needs is left out."""
    listed = [event for _, event in prepared.in_order(campaign)]
    rows = [
        {"name": e.name, "when": english_when.write(campaign, e), "notes": e.notes, **event_columns.write(campaign, e)}
        for e in listed
    ]
    used = [each for index, each in enumerate(FIELDS) if index < 3 or any(row[each.key] for row in rows)]
    guarded = ([row[each.key] and cells.guard(row[each.key]) for each in used] for row in rows)
    return cells.as_csv((each.english.partition(",")[0] for each in used), guarded, separator)
