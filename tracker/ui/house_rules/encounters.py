"""The campaign's encounter table."""

from tracker import starter
from tracker.importing import encounter_sheet
from tracker.importing.encounter_sheet import EncounterLine
from tracker.importing.rule_sheet import TableReading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr
from tracker.model import limits
from tracker.model.base import fold
from tracker.model.definitions import EncounterRow
from tracker.rules import house_rules
from tracker.text import encounter_words
from tracker.ui.binding.controller import Controller
from tracker.ui.house_rules.table_editor import Layout, TableEditor
from tracker.ui.widgets.controls import Button

_LAYOUT = Layout(
    title=tr("Encounter table"),
    name=tr("Encounters"),
    advice=tr(
        "Type a line for each encounter, or paste a list or a spreadsheet’s rows. Where is road, river, sea or town, "
        "and an empty Where or Region fits anywhere. A disease may have a difficulty, as in “Kruts +10”."
    ),
    headings=encounter_sheet.HEADINGS,
    widths=(480, 90, 90, 150, 110),
    file_title=tr("Read an encounter table"),
)


class EncountersDialog(TableEditor[EncounterLine, EncounterRow]):
    def __init__(self, controller: Controller) -> None:
        campaign = controller.document.campaign
        self._written = {encounter_sheet.line_of(campaign, row): row for row in campaign.rules.encounters}
        lines = [encounter_sheet.line_of(campaign, row) for row in campaign.rules.encounters]
        super().__init__(controller, _LAYOUT, EncounterLine, lines)
        self.finish_layout(1240, buttons=[Button(tr("Add the starter rows"), self._add_starters)])

    def row_of(self, line: EncounterLine) -> EncounterRow:
        return self._written.get(line) or encounter_sheet.row_of(self.controller.campaign, line)

    def remark(self, line: EncounterLine, row: EncounterRow) -> tuple[str, str]:
        return encounter_words.fits(row, encounter_sheet.line_of(self.controller.campaign, row).regions), "muted"

    def review(self) -> tuple[str, str]:
        fault = house_rules.TOO_MANY_ENCOUNTERS if len(self.lines) > limits.DEFINITIONS else ""
        return fault, encounter_words.coverage(self.rows)

    def read(self, spreadsheet: Spreadsheet) -> TableReading[EncounterLine]:
        return encounter_sheet.read(spreadsheet)

    def merged(self, new: list[EncounterLine]) -> list[EncounterLine]:
        """New rows take the place of those with the same line."""
        names = {fold(line.name) for line in new}
        return [line for line in self.lines if fold(line.name) not in names] + new

    def _add_starters(self) -> None:
        campaign, names = self.controller.campaign, {fold(line.name) for line in self.lines}
        rows = house_rules.adapted_encounters(starter.rules(), campaign.rules)
        lacking = [encounter_sheet.line_of(campaign, row) for row in rows if fold(row.label) not in names]
        self.set_lines([*self.lines, *lacking], "" if lacking else tr("The table has every starter row already."))

    def save(self) -> None:
        self.controller.apply(tr("Edit the encounter table"), house_rules.set_encounters, tuple(self.rows))
