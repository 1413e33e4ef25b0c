"""An encounter table from a spreadsheet or a plain list, and its rows as the GM types them."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tracker.importing import cells, rule_sheet, translated
from tracker.importing.grid import Grid, column_label, grid_of, row_label
from tracker.importing.rule_sheet import TableReading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.input import rule_fields
from tracker.language import tr, tr_context, tr_typed
from tracker.model import limits, numbers, phrases, stock_encounters
from tracker.model.base import UserError, by_id, fold
from tracker.model.campaign import Campaign
from tracker.model.definitions import EncounterRow, Surroundings
from tracker.model.typed_forms import Forms
from tracker.rules import house_rules
from tracker.text.encounter_words import SURROUNDINGS


class EncounterLine(NamedTuple):
    name: str = ""
    where: str = ""
    regions: str = ""
    disease: str = ""
    notes: str = ""


HEADINGS = EncounterLine(tr("Encounter"), tr_context("column", "Where"), tr("Region"), tr("Disease"), tr("Notes"))
_HEADINGS = cells.lookup(
    {
        "name": f"encounter, encounters, event, result, what, what happens, title, {HEADINGS.name}",  # not shown
        "where": f"terrain, setting, surroundings, location, type, kind, {HEADINGS.where}",  # not shown
        "regions": f"region, province, provinces, area, {HEADINGS.regions}",  # not shown
        "disease": f"diseases, illness, exposure, {HEADINGS.disease}",  # not shown
        "difficulty": "modifier",  # not shown
        "notes": f"note, description, details, text, {HEADINGS.notes}",  # not shown
    }
)
_SYNONYMS: dict[Surroundings, str] = {
    "road": "roads, trail, land",  # not shown
    "river": "rivers",  # not shown
    "sea": "seas, ocean",  # not shown
    "town": "towns, city, village, inn",  # not shown
}
_SURROUNDINGS = cells.lookup({code: f"{others}, {SURROUNDINGS[code]}" for code, others in _SYNONYMS.items()})
_ANYWHERE = cells.lookup({"any": ", ".join(("all", "anywhere", "everywhere", tr("anywhere")))})
_BETWEEN_WORDS = Forms(tr_typed("typed: between the words of a list", "or/and"))
_SEPARATOR = re.compile(r"[,;/+&|]")
_DIFFICULTY = re.compile(r"(?P<name>.*?)[ ,(]*(?P<by>[-+−–] ?[0-9]+)%?\)?")
_ROLL = r"[0-9]{1,3}(?: ?[-‐‑‒–—―−] ?[0-9]{1,3})?"
# A list's bullet, number or range of rolls. A bare number may be part of the line, as in "3 wolves".
_BULLET = re.compile(rf"(?:[-*•–]|{_ROLL}[.:)]|[0-9]+[-–][0-9]+|0[0-9]) +")


def _listed(text: str) -> list[str]:
    parts = (part.strip() for part in _SEPARATOR.split(text))
    return [part for part in parts if part and cells.key(part) not in _ANYWHERE]


def _surroundings(text: str) -> tuple[Surroundings, ...] | None:
    """None if a word is unknown."""
    words = [cells.key(word) for part in _listed(text) for word in part.split()]
    found = {_SURROUNDINGS.get(word) for word in words if word not in _BETWEEN_WORDS}
    return None if None in found else tuple(code for code in SURROUNDINGS if code in found)


def _exposure(campaign: Campaign, text: str) -> tuple[int, int]:
    """The disease and the difficulty of `Kruts` or `Kruts +10`."""
    if not text:
        return 0, 0
    match = None if any(text == each.label for each in campaign.rules.diseases) else _DIFFICULTY.fullmatch(text)
    name, by = (match["name"], re.sub("[−–]", "-", match["by"]).replace(" ", "")) if match else (text, "0")
    difficulty = numbers.parse_whole(by, tr("The difficulty"), -limits.SCORE, limits.SCORE)
    return translated.disease(campaign, name).id, difficulty


def _worded_regions(campaign: Campaign) -> dict[str, str]:
    """The shown form of each region such as `near Altdorf`, keyed by its English form, which is what a row stores."""
    regions = {place.region for place in campaign.gazetteer.places if place.region.startswith("{")}
    return {phrases.english(region): phrases.shown(region) for region in regions}


def row_of(campaign: Campaign, line: EncounterLine) -> EncounterRow:
    name = stock_encounters.stored(rule_fields.read_name(line.name, HEADINGS.name))
    if (where := _surroundings(line.where)) is None:
        message = tr("Where must be empty, or any of {choices}, not “{text}”.")
        raise UserError(message.format(choices=", ".join(SURROUNDINGS.values()), text=line.where[:40]))
    english = {fold(shown): region for region, shown in _worded_regions(campaign).items()}
    typed = (rule_fields.read_name(region, HEADINGS.regions) for region in _listed(line.regions))
    regions = tuple(english.get(fold(region), region) for region in typed)
    return EncounterRow(name, where, regions, *_exposure(campaign, line.disease.strip()), line.notes.strip())


def line_of(campaign: Campaign, row: EncounterRow) -> EncounterLine:
    disease = by_id(campaign.rules.diseases, row.disease).label if row.disease else ""
    exposure = f"{disease} {numbers.signed(row.difficulty)}" if disease and row.difficulty else disease
    where = ", ".join(SURROUNDINGS[code] for code in row.where)
    shown = _worded_regions(campaign) if row.regions else {}
    return EncounterLine(
        row.label, where, ", ".join(shown.get(each, each) for each in row.regions), exposure, row.notes
    )


def _headed(row: Sequence[str]) -> dict[str, int]:
    """The column of each part, if the row is a header."""
    columns = rule_sheet.columns_named(row, _HEADINGS)
    if "name" not in columns and "notes" in columns and sum(map(bool, row)) > 1:
        columns["name"] = columns.pop("notes")
    return columns if "name" in columns else {}


def _guessed(rows: list[list[str]]) -> dict[str, int]:
    """Without a header, Where is known by its words, and the rest are in the editor's order. Rolls are left out."""
    columns: dict[str, int] = {}
    free: list[int] = []
    for index in range(min(max(map(len, rows), default=0), 20)):
        filled = [row[index] for row in rows if index < len(row) and row[index]]
        if "where" not in columns and 2 * sum(_surroundings(cell) is not None for cell in filled) > len(filled):
            columns["where"] = index
        elif any(char.isalpha() for cell in filled for char in cell) or (free and not filled):
            free.append(index)
    if "where" not in columns:
        return dict(zip(EncounterLine._fields if len(free) > 2 else ("name", "notes"), free, strict=False))
    return columns | dict(zip(("name", "regions", "disease", "notes"), free, strict=False))


def _line(row: list[str], columns: dict[str, int]) -> EncounterLine:
    found = {part: row[index] for part, index in columns.items() if index < len(row)}
    if (difficulty := translated.difficulty(found.pop("difficulty", ""))) and found.get("disease"):
        found["disease"] += f" +{difficulty}" if difficulty[0].isdigit() else f" {difficulty}"
    line = EncounterLine(**found)
    return line._replace(name=line.name[bullet.end() :]) if (bullet := _BULLET.match(line.name)) else line


def _read(grid: Grid) -> TableReading[EncounterLine]:
    rows = rule_sheet.tidy_rows(grid)
    # A title such as "Encounters" looks like a header too, so the one with the most headings is taken.
    first = max(rows, key=lambda number: len(_headed(rows[number])), default=0)
    header = rows[first] if rows and _headed(rows[first]) else []
    columns = _headed(header) or _guessed(list(rows.values()))
    lines, left_out = [], rule_sheet.unread_columns(header, columns)
    for number, row in rows.items():
        if row == header:
            continue
        line = _line(row, columns)
        if any(map(str.isalnum, "".join(line))) and not (header and number < first):
            lines.append(line)
            strays = (index for index in range(len(header), len(row)) if row[index] and index not in columns.values())
            left_out += (column_label(index + 1) for index in strays)
        else:
            left_out.append(row_label(number))
    named = sum(bool(line.name) for line in lines)
    # Commas in a plain list are part of its sentences, so a split counts only if its columns are recognised.
    is_table = len(columns) > 1 and (header or "where" in columns)
    return TableReading(lines, list(dict.fromkeys(left_out)), named * (len(columns) if is_table else 1))


def _may_be_a_list(spreadsheet: Spreadsheet) -> bool:
    text = spreadsheet.text
    if not text or "\t" in text or text.lstrip().startswith(("|", '"')):
        return False
    return not any(len(_headed(row)) > 1 for grid in spreadsheet.grids for row in islice(grid.rows.values(), 20))


def read(spreadsheet: Spreadsheet) -> TableReading[EncounterLine]:
    if _may_be_a_list(spreadsheet):
        whole_lines = grid_of([line] for line in spreadsheet.text.splitlines())
        spreadsheet = spreadsheet._replace(grids=(whole_lines, *spreadsheet.grids))
    reading = rule_sheet.best(spreadsheet, _read, tr("No rows were found. Each needs a line that says what happens."))
    if len(reading.lines) > limits.DEFINITIONS:
        raise UserError(house_rules.TOO_MANY_ENCOUNTERS)
    return reading
