"""A d100 mutation table from a spreadsheet. Its cells stay text, so that the editor can show each fault in place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from tracker.importing import cells, d100_layouts, prose_effects, rule_sheet
from tracker.importing.d100_layouts import RANGE, ROLLS
from tracker.importing.grid import Grid, row_label
from tracker.importing.rule_sheet import TableReading
from tracker.importing.spreadsheet import Spreadsheet, without_emphasis
from tracker.input import rule_fields, typed_effects
from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow
from tracker.model.distances import MILES
from tracker.model.effects import Effects
from tracker.text.health import effects

# A line copied from a PDF has only a space between the roll and the name.
_UNSPLIT = re.compile(rf"(?P<roll>{ROLLS})[.:]? (?P<name>[^\W\d].*)", re.IGNORECASE)
_DATE = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+.*|[0-9]+[-/. ]+[^\W\d]{3,4}\.?|[^\W\d]{3,4}[-/. ]+[0-9]+|[0-9]{5}")
# `Wax Skin: The skin softens.` is a name and its effects, but `Animal Legs: Goat` is a name.
_NAME_AND_EFFECTS = re.compile(r"(?P<name>[^:]{4,60}?)(?:[:.]| [-–—]) (?P<effects>(?:\S+ ){2}.+|.*[0-9.].*)")
NAME_HEADING, EFFECTS_HEADING = tr("Mutation"), tr("Effects")
_HEADINGS = cells.lookup(
    {
        "roll": "rolls, d100, 1d100, d100 roll, roll d100, d, dice, die, range, dice roll, die roll, "  # not shown
        "k100, w100, 1k100, 1w100, rzut, jet, wurf, tirada",  # not shown
        "low": "from, min, minimum, start, od, de, von, desde",  # not shown
        "high": "to, max, maximum, end, do, à, bis, hasta",  # not shown
        "name": f"mutation, mutations, mutation name, chaos mutation, result, {NAME_HEADING}, "  # not shown
        "mutacja, nazwa, nom, mutación, nombre",  # not shown
        "effects": f"effect, modifiers, modifier, changes, {EFFECTS_HEADING}, "  # not shown
        "efekt, effet, effets, wirkung, efecto",  # not shown
        "description": "details, notes, text, opis, beschreibung, descripción",  # not shown
    }
)


class MutationLine(NamedTuple):
    roll: str = ""
    name: str = ""
    effects: str = ""


def rolls(text: str) -> tuple[int, int]:
    """The lowest and highest of `7`, `01-05` or `96–00`."""
    text = " ".join(text.split())
    if not (match := RANGE.fullmatch(text)):
        if _DATE.fullmatch(text):
            message = tr("d100: a spreadsheet has made the date “{text}” of this range. Type it again.", text=text[:40])
            raise UserError(message)
        if text:
            raise UserError(tr("d100 must be a roll or a range such as 01–05, not “{text}”.", text=text[:40]))
        raise UserError(tr("d100 must be a roll or a range such as 01–05."))
    low, high = d100_layouts.bounds(match)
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
    starts = [(index, row) for row in rows for index, cell in enumerate(row[:20]) if RANGE.fullmatch(cell)]
    first = min((index for index, _ in starts), default=0)
    paired = any(index == first + 1 for index, _ in starts)
    parts = ("low", "high", "name", "effects") if paired else ("roll", "name", "effects")
    return {part: index for index, part in enumerate(parts, first)}


def _unheaded_highs(rows: list[d100_layouts.Row], header: list[str], roll: int) -> int | None:
    """A column with no heading, wherever it is, whose numbers each end just short of the next row's roll."""
    body = [row for _, row in rows if roll < len(row) and row[roll].isdecimal()]
    for index in range(min(map(len, body)) if len(body) > 1 else 0):
        ends = (
            row[index].isdecimal() and int(row[index][:4]) + 1 == int(then[roll][:4]) for row, then in pairwise(body)
        )
        if not any(header[index : index + 1]) and all(ends):
            return index
    return None


def _line(row: list[str], columns: dict[str, int], width: int) -> MutationLine:
    found = {part: row[index] for part, index in columns.items() if index < len(row)}
    roll = found.get("roll") or f"{found.get('low', '')}–{found.get('high', '')}".removesuffix("–")
    # Unquoted commas between effects spill over into cells past the last column.
    spilled = row[width:] if columns.get("effects") == width - 1 else []
    name, parts = found.get("name", ""), [found.get("effects", ""), *spilled]
    if unsplit := not RANGE.fullmatch(roll) and _UNSPLIT.fullmatch(roll):
        roll, name, parts = unsplit["roll"], unsplit["name"], [name, *parts]
    if both := _NAME_AND_EFFECTS.fullmatch(name):
        name, parts = both["name"], [both["effects"], *parts]
    description = effects.quoted(found.get("description", ""))
    typed = _as_effects(", ".join(filter(None, parts)))
    return MutationLine(roll, name, ", ".join(filter(None, (typed, description))))


def _as_effects(text: str) -> str:
    """Turn a book's prose into typed effects. One or two unknown words are probably a typo, and are left alone."""
    try:
        meant = typed_effects.parse(text, on_sheet=True)
    except UserError:
        meant = prose_effects.read(text)
        is_prose = text.endswith((".", "!")) or len(text.split()) > 2 or meant.change_a_number
        return effects.write(meant, MILES) if is_prose else text
    with suppress(UserError):
        typed_effects.parse(text)
        return text
    # The sheet has an English name that the window uses for something else.
    return effects.write(meant, MILES)


def _read(grid: Grid) -> TableReading[MutationLine]:
    plain = {number: list(map(without_emphasis, row)) for number, row in rule_sheet.tidy_rows(grid).items()}
    rows = d100_layouts.in_one_column(plain, _headed)
    header = next((row for _, row in rows if _headed(row)), None)
    if header and "roll" in (columns := _headed(header)):
        rows = d100_layouts.join_ranges(rows, header, columns["roll"], columns["name"])
        header = next((row for _, row in rows if _headed(row)), None)
    columns = _headed(header) if header else _guessed([row for _, row in rows])
    width = max(index for index, cell in enumerate(header) if cell) + 1 if header else columns["effects"] + 1
    reading = TableReading[MutationLine]([], rule_sheet.unread_columns(header or (), columns))
    if header and "roll" in columns and (high := _unheaded_highs(rows, header, columns["roll"])) is not None:
        columns["low"], columns["high"] = columns.pop("roll"), high
    begun = False
    for number, row in rows:
        line = _line(row, columns, width)
        if row == header:
            begun = True
            continue
        # Titles and remarks are left out, but a row with a spoilt roll is kept for the GM to mend.
        if line.roll[:1].isdigit() or (line.name and (begun or _DATE.fullmatch(line.roll))):
            begun = True
            reading.lines.append(line)
        elif row_label(number) not in reading.left_out[-1:]:
            reading.left_out.append(row_label(number))
    # A separator inside a name suggests that the text was split at the wrong one.
    names = [line.name for line in reading.lines if line.name and RANGE.fullmatch(line.roll)]
    return reading._replace(score=sum(1 if "|" in name or ";" in name else 2 for name in names))


def read(spreadsheet: Spreadsheet) -> TableReading[MutationLine]:
    no_rows = tr("No rows were found. Each needs a roll such as 01–05, then a name, then any effects.")
    reading = rule_sheet.best(spreadsheet, _read, no_rows)
    if len(reading.lines) > limits.MUTATION_ROWS:
        message = tr("A d100 table has at most {limit} rows, and this has {rows}.")
        raise UserError(message.format(limit=limits.MUTATION_ROWS, rows=numbers.grouped(len(reading.lines))))
    if any(line.effects.endswith('"') for line in reading.lines):
        quoted = tr("What is in quotation marks is kept as a description, and changes no number.")
        return reading._replace(notes=[quoted, *reading.notes])
    return reading
