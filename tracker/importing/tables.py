"""A reading's columns and records, still to be interpreted."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tracker.importing import cells, headings
from tracker.importing.fields import SheetField, edition_of
from tracker.importing.grid import column_label, row_label
from tracker.importing.reading import DERIVED, Choices, Item, Problem, Reading, Record, SheetColumn, listed, quoted
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr


class TableWording(NamedTuple):
    """The messages that name what a table holds. `skipped` has the part `{lines}`."""

    skipped: str
    empty: str


def _columns(layout: headings.Layout, numbers: Sequence[int], choices: Choices) -> list[SheetColumn]:
    columns = []
    for index, number in enumerate(numbers):
        heading, meaning = (
            (layout.headings[index], layout.meanings[index]) if index < len(layout.headings) else ("", None)
        )
        if heading or any(index < len(line) and line[index].strip() for line in layout.lines.values()):
            key = choices.mapping.get(number, meaning.key if meaning else None)
            # What the GM maps takes the field from the column that had it by its heading.
            if number not in choices.mapping and key in choices.mapping.values():
                key = None
            columns.append(
                SheetColumn(number, row_label(number) if layout.turned else column_label(number), heading, key)
            )
    return columns


def _source_notes(spreadsheet: Spreadsheet, tab: str) -> list[str]:
    if others := [quoted(other) for other in spreadsheet.tabs if other != tab]:
        return [tr("Read the tab {tab}, not {others}.", tab=quoted(tab), others=listed(others, last="or"))]
    return spreadsheet.encoding_notes


def _mend(reading: Reading[Item], choices: Choices) -> None:
    reading.leave_out = choices.leave_out
    records = {record.number: record for record in reading.records}
    for (number, column), text in choices.edits.items():
        if number in records:
            records[number].typed[column] = text


def assemble(
    spreadsheet: Spreadsheet,
    tab: str,
    fields: Sequence[SheetField],
    found: Iterable[tuple[str, Mapping[str, str]]],
    choices: Choices,
) -> Reading[Item]:
    """A table of things that were not laid out as one. Each comes with its origin, and its cells by field key."""
    columns = [SheetColumn(number, field.label, "", field.key) for number, field in enumerate(fields, 1)]
    numbers = {field.key: number for number, field in enumerate(fields, 1)}
    reading: Reading[Item] = Reading(tuple(fields), tab, False, columns, tabular=False)
    reading.notes = _source_notes(spreadsheet, tab)
    reading.records = [
        Record(number, False, {numbers[key]: text for key, text in texts.items()}, numbers, origin=origin)
        for number, (origin, texts) in enumerate(found, 1)
    ]
    _mend(reading, choices)
    return reading


def begin(
    spreadsheet: Spreadsheet, fields: tuple[SheetField, ...], choices: Choices, wording: TableWording
) -> Reading[Item]:
    """A record for each line under the headings. An unheaded first column is `fields[0]`."""
    layout = headings.find(spreadsheet, fields, choices.tab, choices.turned)
    rows = layout.grid.rows
    numbers = list(rows) if layout.turned else range(1, max(map(len, rows.values())) + 1)
    reading: Reading[Item] = Reading(fields, layout.grid.tab, layout.turned, _columns(layout, numbers, choices))
    reading.edition = edition_of(layout.headings, fields)
    reading.notes = _source_notes(spreadsheet, reading.tab)
    if layout.header:
        _name_unheaded(reading, choices)
    used: dict[str, SheetColumn] = {}
    for column in reading.columns:
        if column.key and column.key != DERIVED and used.setdefault(column.key, column) != column:
            meaning = next(each.label for each in fields if each.key == column.key)
            message = tr("Both {first} and {second} mean {field}. Keep one of them.")
            reading.faults.append(Problem(message.format(first=used[column.key], second=column, field=meaning)))
    by_key = {key: column.number for key, column in used.items()}
    header, skipped = [heading.casefold() for heading in layout.headings if heading], []
    for number, line in layout.lines.items():
        record: Record[Item] = Record(number, layout.turned, dict(zip(numbers, line, strict=False)), by_key)
        filled = [text for cell in line if (text := cells.trim(cell))]
        if all(map(cells.is_none, filled)) or [text.casefold() for text in filled] == header:
            continue
        if (len(filled) == 1 and len(used) > 1) or _is_sum(filled):
            skipped.append(f"{record.place} ({quoted(filled[0])})")
            continue
        reading.records.append(record)
    _mend(reading, choices)
    for record in reading.records if layout.header else ():
        for extra in numbers[len(layout.headings) : len(layout.lines[record.number])]:
            if cells.trim(record.typed[extra]) and extra not in choices.mapping:
                record.fault(
                    "", tr("This is past the last heading. Put quotes around a cell that holds commas."), extra
                )
    if skipped:
        reading.notes.append(wording.skipped.format(lines=listed(skipped)))
    if not reading.records:
        reading.faults.append(Problem(" ".join([wording.empty, *reading.notes])))
    return reading


def _is_sum(filled: list[str]) -> bool:
    return cells.is_total(filled[0]) and not any(map(str.isalpha, "".join(filled[1:])))


def _name_unheaded(reading: Reading[Item], choices: Choices) -> None:
    """Take a first column with no heading as the names, since a table's corner is often left empty."""
    name = reading.fields[0]
    for index, column in enumerate(reading.columns):
        if reading.has(name.key) or column.key:
            return
        if not column.heading and column.number not in choices.mapping:
            reading.columns[index] = column._replace(key=name.key)
            reading.notes.append(
                tr("Took {column}, which has no heading, as {field}.", column=column, field=name.label)
            )
