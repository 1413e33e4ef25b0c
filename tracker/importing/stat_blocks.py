"""Characters from stat blocks, as books print them and as a character's sheet lays them out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from tracker.importing import cells, headings, party_words, stat_lines, tables
from tracker.importing.fields import Edition, edition_of, vocabulary
from tracker.importing.grid import Grid, grid_of
from tracker.importing.party_words import FIELDS
from tracker.importing.reading import DERIVED, Choices, Reading, listed
from tracker.importing.spreadsheet import Spreadsheet
from tracker.importing.stat_lines import LIST_KEYS, StatLine
from tracker.importing.stat_profiles import LEAST_RUN, ProfileTable
from tracker.input import skill_lists
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.character import Character
from tracker.model.effects import MAIN

_WORDS = re.compile(r"[^\W\d]+")
_OTHER_LABEL = re.compile(r"[^:,(]{1,40}:")
_AFTER_NAME = re.compile(r"(.+?)(?:, | ?[–—] ?| - | \()([^\W\d].*)")
_STATISTICS = re.compile(r"(?:[’']s)? (?:Statistics|Stats)$", re.IGNORECASE)
_TAB_AS_SPACE = re.compile(r"[,:]\t")
_MOST_NAME_WORDS = 10
_MOST_ITEM_WORDS = 6


@dataclass
class Block:
    """`texts` and `faults` are by field key."""

    line: int
    texts: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    from_starting: bool = False

    def take_run(self, run: ProfileTable) -> None:
        keys = [heading.meaning for heading in run.headings if heading.meaning not in ("", DERIVED)]
        if not (pairs := run.pairs()):
            first = next(iter(keys), "A" if "WS" in self.texts else "WS")
            self.texts |= dict.fromkeys(keys, "") | {first: " ".join(value.text for value in run.values)}
            self.faults[first] = run.mismatch()
        for heading, value in pairs:
            if not heading.meaning:
                self.notes.append(f"{heading.text} {value}")
            elif heading.meaning != DERIVED and self.texts.setdefault(heading.meaning, value) != value:
                message = tr("{heading} is given again, as {value}. Type the right one.")
                self.faults[heading.meaning] = message.format(heading=heading.text, value=value[:20])
        self.from_starting |= run.stage == "starting"

    def take_text(self, lines: Sequence[StatLine]) -> None:
        key = ""
        for line in lines:
            if line.key in LIST_KEYS and self.texts.get(line.key):
                key = line.key
                self.texts[key] += f", {line.text}"
            elif line.key not in ("", "notes", *self.texts):
                key = line.key
                self.texts[key] = line.text
            elif key and _continues(key, self.texts[key], line):
                self.texts[key] = f"{self.texts[key]}\n{line.text}".strip()
            else:
                key = ""
                labelled = line.label and line.key != "notes"
                self.notes.append(f"{line.label}: {line.text}" if labelled else line.text)

    def take_title(self, title: str) -> None:
        """`Hanna Brandt, Human Boatman`. A line labelled Career or Race overrules what follows the name."""
        title = _STATISTICS.sub("", stat_lines.undecorated(title))
        match = _AFTER_NAME.fullmatch(title)
        self.texts["name"] = match[1] if match else title
        if not match:
            return
        after = match[2].removesuffix(")") if match[2].count(")") > match[2].count("(") else match[2]
        race, _, career = after.partition(" ")
        found = {"race": race.rstrip(","), "career": career} if _is_race(race) else {"career": after}
        if any(self.texts.setdefault(key, text) != text for key, text in found.items() if text):
            self.notes.insert(0, title)


def _is_race(word: str) -> bool:
    return cells.key(word) in party_words.RACES


def _is_prose(text: str) -> bool:
    items = [skill_lists.without_brackets(item).split() for item in skill_lists.split(text, ",;")]
    small_words = max((sum(word.islower() for word in words) for words in items), default=0)
    return max(map(len, items), default=0) > _MOST_ITEM_WORDS or (text.endswith(".") and small_words > 1)


def _continues(key: str, so_far: str, line: StatLine) -> bool:
    """Whether the line is the rest of a labelled one that wrapped."""
    if line.key or line.text.isdigit() or _OTHER_LABEL.match(line.text):
        return False
    if not so_far or skill_lists.is_unfinished(so_far):
        return True
    if line.gap or so_far.endswith("."):
        return False
    if line.text.startswith(("(", "+")) or (key in LIST_KEYS and line.text[:1].islower()):
        return True
    if key not in LIST_KEYS or _is_prose(line.text):
        return False
    last = so_far[-100:].rpartition(",")[2]
    complete = last.endswith((")", "%", "0")) or cells.key(last) in party_words.TALENTS
    return not (complete and skill_lists.has_separators(so_far))


def _could_be_title(lines: Sequence[StatLine], index: int) -> bool:
    line, text = lines[index], stat_lines.undecorated(lines[index].text)
    if line.key or not _WORDS.search(text) or text[0].islower() or _OTHER_LABEL.match(text):
        return False
    if index and not line.gap and skill_lists.is_unfinished(lines[index - 1].text):
        return False
    following = lines[index + 1].text if index + 1 < len(lines) and not lines[index + 1].key else ""
    if following[:1].islower() or sum(word.islower() and len(word) > 3 for word in text.split(",")[0].split()) > 1:
        return False
    sentence = text.endswith((".", "!", "?", ",", ";")) and len(text.split()[-1]) > len("Jr.")
    return not sentence and len(text.split()) <= _MOST_NAME_WORDS and cells.key(text) not in ("profile", "statistics")


def _head(lines: list[StatLine]) -> tuple[int, bool]:
    """Where the next block starts in the text above its profile, and whether that line is its unlabelled name."""
    keys = [line.key for line in lines]
    start = len(lines)
    for index in reversed(range(len(lines))):
        if keys[index] in LIST_KEYS or (keys[index] and keys[index] in keys[start:]):
            break
        if keys[index] in ("name", "race", "career"):
            start = index
    if "name" in keys[start:]:
        return start, False
    for index in reversed(range(start)):
        if _could_be_title(lines, index):
            return index, True
    return start, False


def _join_subtitles(lines: list[StatLine]) -> list[StatLine]:
    """`Human Boatman` on the line under a name belongs with it."""
    joined: list[StatLine] = []
    for index, line in enumerate(lines):
        under_title = (
            index and not line.gap and _could_be_title(lines, index - 1) and (index < 2 or lines[index - 1].gap)
        )
        if under_title and _could_be_title(lines, index) and _is_race(line.text.split()[0]):
            joined[-1] = joined[-1]._replace(text=f"{stat_lines.undecorated(joined[-1].text)}, {line.text}")
        else:
            joined.append(line)
    return joined


def _open_block(blocks: list[Block], above: list[StatLine], number: int) -> None:
    above = _join_subtitles(above)
    start, titled = _head(above)
    block = Block(above[start].number if start < len(above) else number)
    (blocks[-1] if blocks else block).take_text(above[:start])
    block.take_text(above[start + titled :])
    if titled and "name" not in block.texts:
        block.take_title(above[start].text)
    elif titled:
        block.notes.append(above[start].text)
    blocks.append(block)


def _blocks(lines: list[StatLine]) -> list[Block]:
    """A new block starts where a profile repeats a characteristic that the present block has."""
    blocks: list[Block] = []
    waiting: list[StatLine] = []
    for line in lines:
        whole = sum(max(len(run.headings), len(run.values)) for run in line.runs) >= LEAST_RUN
        if not line.runs or not (whole or blocks):
            waiting.append(line)
            continue
        for run in line.runs:
            keys = {heading.meaning for heading in run.headings}
            if not blocks or ((whole and (len(keys) > 1 or keys == {"WS"})) and keys & blocks[-1].texts.keys()):
                _open_block(blocks, waiting, line.number)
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
    grids = [grid for grid in spreadsheet.grids if grid.tab == tab] or spreadsheet.grids
    best = max(grids, key=_headings_in_cells)
    # Some PDF readers copy every space as a tab.
    tabs_for_spaces = " " not in spreadsheet.text and _TAB_AS_SPACE.search(spreadsheet.text)
    if spreadsheet.text and (best.fault or tabs_for_spaces or _headings_in_cells(best) < len(MAIN)):
        best = grid_of([line.replace("\t", " ")] for line in spreadsheet.text.splitlines())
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
    lines = stat_lines.read(grid.rows, vocabulary(edition, FIELDS))
    if not any(
        run.values and heading.meaning in MAIN for line in lines for run in line.runs for heading in run.headings
    ):
        return None
    if not (blocks := _blocks(lines)):
        return None
    for block in blocks:
        if "career" in block.texts:
            block.texts["career"] = skill_lists.rejoin_words(block.texts["career"])
        if notes := "\n".join(filter(None, block.notes)):
            block.texts["notes"] = notes
    keys = {"name", *MAIN}.union(*(block.texts for block in blocks))
    found = [(tr_context("of a text", "line {number}", number=block.line), block.texts) for block in blocks]
    fields = [each for each in FIELDS if each.key in keys]
    reading: Reading[Character] = tables.assemble(spreadsheet, grid.tab, fields, found, choices)
    reading.fields, reading.edition = FIELDS, edition
    for block, record in zip(blocks, reading.records, strict=True):
        for key, message in block.faults.items():
            if (record.number, record.columns[key]) not in choices.edits:
                record.fault(key, message)
    if starting := [origin for (origin, _), block in zip(found, blocks, strict=True) if block.from_starting]:
        reading.notes.append(
            tr("Took the Starting values in {lines}, as there are no Current ones.", lines=listed(starting))
        )
    return reading
