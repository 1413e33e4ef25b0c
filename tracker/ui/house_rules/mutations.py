"""The campaign's d100 mutation table."""

from contextlib import suppress

from tracker.importing import mutation_sheet
from tracker.importing.mutation_sheet import MutationLine
from tracker.importing.rule_sheet import TableReading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.input import typed_effects
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow
from tracker.rules import house_rules
from tracker.text import figures, rule_words
from tracker.text.health import effects
from tracker.ui.binding.controller import Controller
from tracker.ui.house_rules.table_editor import Layout, TableEditor
from tracker.ui.widgets import theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.pen import Pen

_LAYOUT = Layout(
    title=tr("Mutation table"),
    name=tr("Mutations"),
    advice=tr(
        "The book’s table is not included. Type your own, or copy it from a spreadsheet and paste it here: "
        "a roll such as 01–05, a name, and any effects such as {example}.",
        example=typed_effects.EXAMPLE,
    ),
    headings=(tr_context("a die", "d100"), mutation_sheet.NAME_HEADING, mutation_sheet.EFFECTS_HEADING),
    widths=(76, 190, 210),
    file_title=tr("Read a mutation table"),
)


def _rolls(line: MutationLine) -> range:
    with suppress(UserError):
        low, high = mutation_sheet.rolls(line.roll)
        return range(low, high + 1)
    return range(0)


class Coverage(Canvas):
    """The hundred rolls: a gap is a low bar, and an overlap a tall one."""

    def __init__(self) -> None:
        super().__init__(tr("Rolls covered"))
        self.covered = rule_words.coverage([])
        self.setFixedHeight(theme.px(38))

    def draw(self, pen: Pen) -> None:
        step = self.across / 100
        for roll, names in self.covered.items():
            left, right = round((roll - 1) * step), round(roll * step)
            height, ink = ((3, "edge"), (12, "good"), (22, "bad"))[min(len(names), 2)]
            pen.fill(left, 22 - height, right - left - 1, height, ink)
            label = rule_words.span(roll, roll)
            hint = figures.labelled(label, figures.listed(names)) if names else tr("{roll}: no row", roll=label)
            pen.spot((left, 0, right - left, 24), hint)
            if roll % 10 == 0:
                pen.text(right, 31, label, "muted", "small", "right")


class MutationsDialog(TableEditor[MutationLine, MutationRow]):
    def __init__(self, controller: Controller) -> None:
        saved, units = controller.document.campaign.rules.mutations, controller.campaign.units
        lines = [
            MutationLine(rule_words.span(row.low, row.high), row.name, effects.write(row.effects, units))
            for row in saved
        ]
        self._written = {line.effects: row.effects for line, row in zip(lines, saved, strict=True)}
        super().__init__(controller, _LAYOUT, MutationLine, lines)
        self._coverage = Coverage()
        self.finish_layout(900, below=[self._coverage])

    def row_of(self, line: MutationLine) -> MutationRow:
        return mutation_sheet.row_of(line, self._written.get(line.effects))

    def review(self) -> tuple[str, str]:
        covered = self._coverage.covered = rule_words.coverage([(_rolls(line), line.name) for line in self.lines])
        self._coverage.update()
        return rule_words.overlaps(covered), rule_words.gaps(covered)

    def remark(self, line: MutationLine, row: MutationRow) -> tuple[str, str]:
        if any(len(self._coverage.covered[roll]) > 1 for roll in _rolls(line)):
            return tr("Overlaps another row."), "bad"
        return effects.write(row.effects, self.controller.campaign.units) or tr("No effect on the profile"), "muted"

    def read(self, spreadsheet: Spreadsheet) -> TableReading[MutationLine]:
        return mutation_sheet.read(spreadsheet)

    def merged(self, new: list[MutationLine]) -> list[MutationLine]:
        """New rows take the place of those that share a roll with them."""
        taken = {roll for line in new for roll in _rolls(line)}
        kept = [line for line in self.lines if taken.isdisjoint(_rolls(line)) and line not in new]
        return sorted(kept + new, key=lambda line: _rolls(line).start) if kept else new

    def save(self) -> None:
        self.controller.apply(tr("Edit the mutation table"), house_rules.set_mutations, tuple(self.rows))
