"""A d100 mutation table from a spreadsheet. Its cells stay text, so that the editor can show each fault in place."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tracker.importing import cells, rule_sheet
from tracker.importing.grid import Grid, row_label
from tracker.importing.rule_sheet import TableReading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.input import rule_fields, typed_effects
from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow
from tracker.model.distances import MILES
from tracker.model.effects import Effects
from tracker.text.health import effects

_NUMBER = r"([0-9]{1,3})(?:[.,]0+)?"
_ROLLS = rf"{_NUMBER}(?: ?(?:[-‐‑‒–—―−]{{1,2}}|to|\.\.) ?{_NUMBER})?"
_RANGE = re.compile(_ROLLS, re.IGNORECASE)
# A line copied from a PDF has only a space between the roll and the name.
_UNSPLIT = re.compile(rf"(?P<roll>{_ROLLS})[.:]? (?P<name>[^\W\d].*)", re.IGNORECASE)
_DATE = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+.*|[0-9]+[-/. ]+[^\W\d]{3,4}\.?|[^\W\d]{3,4}[-/. ]+[0-9]+|[0-9]{5}")
NAME_HEADING, EFFECTS_HEADING = tr("Mutation"), tr("Effects")
_HEADINGS = cells.lookup(
    {
        "roll": "rolls, d100, 1d100, d100 roll, roll d100, d, dice, die, range, dice roll, die roll",  # not shown
        "low": "from, min, minimum, start",  # not shown
        "high": "to, max, maximum, end",  # not shown
        "name": f"mutation, mutations, mutation name, chaos mutation, result, {NAME_HEADING}",  # not shown
        "effects": f"effect, modifiers, modifier, changes, {EFFECTS_HEADING}",  # not shown
        "description": "details, notes, text",  # not shown
    }
)


class MutationLine(NamedTuple):
    roll: str = ""
    name: str = ""
    effects: str = ""


def rolls(text: str) -> tuple[int, int]:
    """The lowest and highest of `7`, `01-05` or `96–00`."""
    text = " ".join(text.split())
    if not (match := _RANGE.fullmatch(text)):
        if _DATE.fullmatch(text):
            message = tr("d100: a spreadsheet has made the date “{text}” of this range. Type it again.", text=text[:40])
            raise UserError(message)
        if text:
            raise UserError(tr("d100 must be a roll or a range such as 01–05, not “{text}”.", text=text[:40]))
        raise UserError(tr("d100 must be a roll or a range such as 01–05."))
    low, high = (int(number) or 100 for number in (match[1], match[2] or match[1]))
    if not low <= high <= 100:
        raise UserError(tr("d100: “{text}” must run upwards, between 01 and 00 (which is 100).", text=text[:40]))
    return low, high


def row_of(line: MutationLine, was: Effects | None = None) -> MutationRow:
    low, high = rolls(line.roll)
    name = rule_fields.read_name(line.name, NAME_HEADING)
    return MutationRow(low, high, name, rule_fields.read_effects(line.effects, EFFECTS_HEADING, was))


def _headed(row: Sequence[str]) -> dict[str, int]:
    """The column of each part, if the row is a header."""
    columns = rule_sheet.columns_named(row, _HEADINGS)
    if "effects" not in columns and "description" in columns:
        columns["effects"] = columns.pop("description")
    return columns if "name" in columns and columns.keys() & {"roll", "low"} else {}


def _guessed(rows: list[list[str]]) -> dict[str, int]:
    """Without a header the order is the roll, or its low and high, then the name and the effects."""
    starts = [(index, row) for row in rows for index, cell in enumerate(row[:20]) if _RANGE.fullmatch(cell)]
    first = min((index for index, _ in starts), default=0)
    paired = any(index == first + 1 for index, _ in starts)
    parts = ("low", "high", "name", "effects") if paired else ("roll", "name", "effects")
    return {part: index for index, part in enumerate(parts, first)}


def _line(row: list[str], columns: dict[str, int], width: int) -> MutationLine:
    found = {part: row[index] for part, index in columns.items() if index < len(row)}
    roll = found.get("roll") or f"{found.get('low', '')}–{found.get('high', '')}".removesuffix("–")
    # Unquoted commas between effects spill over into cells past the last column.
    spilled = row[width:] if columns.get("effects") == width - 1 else []
    name, parts = found.get("name", ""), [found.get("effects", ""), *spilled]
    if unsplit := not _RANGE.fullmatch(roll) and _UNSPLIT.fullmatch(roll):
        roll, name, parts = unsplit["roll"], unsplit["name"], [name, *parts]
    description = effects.quoted(found.get("description", ""))
    typed = _as_effects(", ".join(filter(None, parts)))
    return MutationLine(roll, name, ", ".join(filter(None, (typed, description))))


def _as_effects(text: str) -> str:
    """Turn a book's prose into typed effects. One or two unknown words are probably a typo, and are left alone."""
    try:
        typed_effects.parse(text)
    except UserError:
        if text.endswith((".", "!")) or len(text.split()) > 2:
            return effects.write(typed_effects.from_prose(text), MILES)
    return text


def _read(grid: Grid) -> TableReading[MutationLine]:
    rows = rule_sheet.tidy_rows(grid)
    header = next((row for row in rows.values() if _headed(row)), None)
    columns = _headed(header) if header else _guessed(list(rows.values()))
    width = max(index for index, cell in enumerate(header) if cell) + 1 if header else columns["effects"] + 1
    reading = TableReading[MutationLine]([], rule_sheet.unread_columns(header or (), columns))
    begun = False
    for number, row in rows.items():
        line = _line(row, columns, width)
        if row == header:
            begun = True
            continue
        # Titles and remarks are left out, but a row with a spoilt roll is kept for the GM to mend.
        if line.roll[:1].isdigit() or (line.name and (begun or _DATE.fullmatch(line.roll))):
            begun = True
            reading.lines.append(line)
        else:
            reading.left_out.append(row_label(number))
    return reading._replace(score=sum(bool(line.name and _RANGE.fullmatch(line.roll)) for line in reading.lines))


def read(spreadsheet: Spreadsheet) -> TableReading[MutationLine]:
    no_rows = tr("No rows were found. Each needs a roll such as 01–05, then a name, then any effects.")
    reading = rule_sheet.best(spreadsheet, _read, no_rows)
    if len(reading.lines) > limits.MUTATION_ROWS:
        message = tr("A d100 table has at most {limit} rows, and this has {rows}.")
        raise UserError(message.format(limit=limits.MUTATION_ROWS, rows=f"{len(reading.lines):,}"))
    if any(line.effects.endswith('"') for line in reading.lines):
        quoted = tr("What is in quotation marks is kept as a description, and changes no number.")
        return reading._replace(notes=[quoted, *reading.notes])
    return reading
