"""Characters from stat blocks, as books print them and as a character's sheet lays them out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from tracker.importing import (
    cells,
    headings,
    party_words,
    side_by_side,
    stat_lines,
    stat_lists,
    stat_profiles,
    stat_titles,
    tables,
)
from tracker.importing.fields import Edition, SheetField, edition_of, vocabulary
from tracker.importing.grid import Grid, grid_of
from tracker.importing.party_words import FIELDS
from tracker.importing.reading import DERIVED, Choices, Reading, line_label, listed, quoted
from tracker.importing.spreadsheet import Spreadsheet
from tracker.importing.stat_lines import LIST_KEYS, StatLine
from tracker.importing.stat_profiles import LEAST_RUN, ProfileTable
from tracker.input import skill_lists
from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.character import Character
from tracker.model.effects import MAIN, STATS

_WORDS = re.compile(r"[^\W\d]+")
_TAB_AS_SPACE = re.compile(r"[,:]\t")
_LINE_END = re.compile(r"\r\n|[\r\n\x0b\x85\u2028\u2029]")
_LONGEST_CHECKED = 1000
_NUMBERS = (*STATS, "insanity", "fate")


@dataclass
class Block:
    """`texts`, `lines` and `faults` are by field key. `unread` has the text in which no value was found."""

    line: int
    edition: Edition
    texts: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unread: list[StatLine] = field(default_factory=list)
    from_starting: bool = False

    def fault(self, key: str, line: int, message: str) -> None:
        if key not in self.faults:
            self.texts.setdefault(key, "")
            self.faults[key], self.lines[key] = message, line

    def take_run(self, run: ProfileTable) -> None:
        keys = [heading.meaning for heading in run.headings if heading.meaning not in ("", DERIVED)]
        if not (pairs := run.pairs()):
            shown = run.values or run.headings or next(iter(run.rows.values()), [])
            first = next(iter(keys), "A" if "WS" in self.texts else "WS")
            self.texts |= dict.fromkeys(keys, "") | {first: " ".join(value.text for value in run.values)}
            self.fault(first, shown[0].line if shown else self.line, run.mismatch())
        for heading, value in pairs:
            key = heading.meaning
            if not key or value.remark or (value.text.endswith(")") and _WORDS.search(value.text)):
                self.notes.append(f"{heading.text} {value.text} {value.remark}".strip())
                self.unread.append(StatLine(value.line, value.remark, False, "notes"))
            if key not in ("", DERIVED, *self.texts):
                self.texts[key], self.lines[key] = value.text, value.line
            elif self.texts.get(key, value.text) != value.text and not value.remark:
                message = tr("{heading} is given again, as {value}. Type the right one.")
                self.fault(key, value.line, message.format(heading=heading.text, value=value.text[:20]))
        self.from_starting |= run.stage == "starting"

    def take_text(self, lines: Sequence[StatLine]) -> None:
        key, interrupted = "", False
        for line, following in zip_longest(lines, lines[1:]):
            so_far = self.texts.get(key, "")
            if line.key in LIST_KEYS and self.texts.get(line.key):
                key, interrupted = line.key, False
                self.texts[key] += f", {line.text}"
            elif line.key not in ("", "notes", *self.texts):
                key, interrupted = line.key, False
                self.texts[key], self.lines[key] = line.text, line.number
                if key not in LIST_KEYS:
                    self.unread.append(line)
            elif key and line.text.isdigit() and not so_far.endswith("+"):
                continue  # A page number.
            elif key in LIST_KEYS and stat_lists.is_aside(line, self.edition):
                interrupted = True
                self._note(line)
            elif key and (joint := stat_lists.joint(key, so_far, line, following, interrupted, self.edition)):
                self.texts[key], interrupted = f"{so_far}{joint}{line.text}".strip(), False
            else:
                if key in LIST_KEYS and stat_lists.may_continue(so_far, line, interrupted, self.edition):
                    self._doubt(key, line)
                key = ""
                self._note(line)

    def _note(self, line: StatLine) -> None:
        if line.key != "notes":
            self.unread.append(line)
        self.notes.append(f"{line.label}: {line.text}" if line.label and line.key != "notes" else line.text)

    def _doubt(self, key: str, line: StatLine) -> None:
        message = tr("{text} may belong under {field}, but was not understood. Type what that cell should hold.")
        self.fault(key, line.number, message.format(text=quoted(line.text), field=party_words.LABELS[key]))

    def check_unread(self, known: Mapping[str, SheetField]) -> None:
        """Text that seems to give a value is a problem, so that no default takes the value's place."""
        missing = {key for key in _NUMBERS if key not in self.texts}
        lists = [StatLine(self.lines[key], self.texts[key], False, key) for key in LIST_KEYS if key in self.texts]
        for line in (*self.unread, *lists):
            text = line.text[:_LONGEST_CHECKED]
            for key in sorted(missing & stat_profiles.mentioned(text, known)) if missing else ():
                self._doubt(key, line)
            if not line.key and (key := stat_lists.kind_of_list(text, self.edition)):
                self._doubt(key, line)
            if not line.key and "race" not in self.texts and stat_titles.is_subtitle(text):
                if line.number - 1 == self.lines.get("name"):
                    self.texts = stat_titles.read(f"{self.texts['name']}, {text}")[0] | self.texts
                if "race" not in self.texts:
                    self._doubt("race", line)

    def take_title(self, line: StatLine) -> None:
        """A line labelled Career or Race overrules what the title says."""
        found, whole = stat_titles.read(line.text)
        self.lines = dict.fromkeys(found, line.number) | self.lines
        overruled = [key for key, text in found.items() if self.texts.setdefault(key, text) != text]
        if overruled or not whole:
            self.notes.insert(0, stat_lines.undecorated(line.text))


def _open_block(blocks: list[Block], above: list[StatLine], number: int, edition: Edition) -> None:
    above = stat_titles.join_subtitles(above)
    start, titled = stat_titles.head(above, edition)
    block = Block(above[start].number if start < len(above) else number, edition)
    (blocks[-1] if blocks else block).take_text(above[:start])
    block.take_text(above[start + titled :])
    if titled and "name" not in block.texts:
        block.take_title(above[start])
    elif titled:
        block.notes.append(above[start].text)
    blocks.append(block)


def _keys(line: StatLine) -> list[str]:
    return [heading.meaning for run in line.runs for heading in run.headings]


def _blocks(lines: list[StatLine], edition: Edition) -> list[Block]:
    """A new block starts where a profile repeats a characteristic that the present block has."""
    blocks: list[Block] = []
    waiting: list[StatLine] = []
    later = iter([line for line in lines if line.runs][1:])
    for line in lines:
        whole = sum(max(len(run.headings), len(run.values)) for run in line.runs) >= LEAST_RUN
        if line.runs and (following := next(later, None)) and not whole:
            # A remark may interrupt the first few values.
            whole = (_keys(line) + _keys(following))[:2] == list(MAIN[:2]) and "WS" not in _keys(following)
        if not line.runs or not (whole or blocks):
            waiting.append(line)
            continue
        for run in line.runs:
            keys = {heading.meaning for heading in run.headings}
            if not blocks or ((whole and (len(keys) > 1 or keys == {"WS"})) and keys & blocks[-1].texts.keys()):
                _open_block(blocks, waiting, line.number, edition)
            else:
                blocks[-1].take_text(waiting)
            waiting = []
            blocks[-1].take_run(run)
    if blocks:
        blocks[-1].take_text(waiting)
    return blocks


def _edition(grid: Grid) -> Edition:
    rows = islice(grid.rows.values(), 500)
    return edition_of({word for row in rows for cell in row for word in _WORDS.findall(cell[:400])}, FIELDS)


def _headings_in_cells(grid: Grid) -> int:
    known = vocabulary(_edition(grid), FIELDS)
    rows = (row for row in islice(grid.rows.values(), 500) if len(row) > 1)
    return len({cells.key(cell) for row in rows for cell in row} & known.keys())


def _source(spreadsheet: Spreadsheet, tab: str | None) -> Grid:
    """The grid that has the headings in cells of their own, or else the text line by line."""
    grids = spreadsheet.grids_of(tab)
    best = max(grids, key=_headings_in_cells)
    # Some PDF readers copy every space as a tab.
    tabs_for_spaces = " " not in spreadsheet.text and _TAB_AS_SPACE.search(spreadsheet.text)
    if spreadsheet.text and (best.fault or tabs_for_spaces or _headings_in_cells(best) < len(MAIN)):
        text = spreadsheet.text.replace("\t", " ") if tabs_for_spaces else spreadsheet.text
        best = grid_of([line.replace("\f", "")] for line in _LINE_END.split(text))
    if best.fault:
        raise UserError(best.fault)
    stages_along_top = any(
        len({party_words.STAGES.get(cells.key(cell)) for cell in row} - {None}) > 1
        for row in islice(best.rows.values(), headings.TITLE_LINES)
    )
    return Grid(headings.lines_of(best, turned=True), best.tab) if stages_along_top else best


def begin(spreadsheet: Spreadsheet, choices: Choices) -> Reading[Character] | None:
    """A record for each stat block, if there are any."""
    grid = _source(spreadsheet, choices.tab)
    edition = _edition(grid)
    known = vocabulary(edition, FIELDS)
    lines = stat_lines.read(side_by_side.in_reading_order(grid.rows, known), known)
    if not any(
        run.values and heading.meaning in MAIN for line in lines for run in line.runs for heading in run.headings
    ):
        return None
    if not (blocks := _blocks(lines, edition)):
        return None
    for block in blocks:
        block.check_unread(known)
        if "career" in block.texts:
            block.texts["career"] = skill_lists.rejoin_words(block.texts["career"])
        if notes := "\n".join(filter(None, block.notes)):
            block.texts["notes"] = notes
    keys = {"name", *MAIN}.union(*(block.texts for block in blocks))
    found = [(line_label(block.line), block.texts) for block in blocks]
    fields = [each for each in FIELDS if each.key in keys]
    reading: Reading[Character] = tables.assemble(spreadsheet, grid.tab, fields, found, choices)
    reading.fields, reading.edition = FIELDS, edition
    for block, record in zip(blocks, reading.records, strict=True):
        record.lines = block.lines
        for key, message in block.faults.items():
            if (record.number, record.columns[key]) not in choices.edits:
                record.fault(key, message)
    if starting := [origin for (origin, _), block in zip(found, blocks, strict=True) if block.from_starting]:
        reading.notes.append(
            tr("Took the Starting values in {lines}, as there are no Current ones.", lines=listed(starting))
        )
    return reading
