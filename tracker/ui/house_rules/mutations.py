"""The campaign's d100 mutation table. It is a draft until saved, since it may overlap while being typed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count, takewhile

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableWidgetItem

from tracker.drafts import Draft
from tracker.importing import mutation_sheet, spreadsheet
from tracker.importing.mutation_sheet import MutationLine
from tracker.input import typed_effects
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.model.definitions import MutationRow
from tracker.rules import house_rules
from tracker.text import rule_words
from tracker.text.health import effects
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import choose_file
from tracker.ui.house_rules.editor import Editor, ask_about_draft
from tracker.ui.house_rules.mutation_widgets import Coverage, MutationTable
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

HEADINGS = (
    tr_context("a die", "d100"),
    mutation_sheet.NAME_HEADING,
    mutation_sheet.EFFECTS_HEADING,
    tr("Understood as"),
)
ADVICE = tr(
    "The book’s table is not included. Type your own, or copy it from a spreadsheet and paste it here: "
    "a roll such as 01–05, a name, and any effects such as {example}.",
    example=typed_effects.EXAMPLE,
)


def _rolls(line: MutationLine) -> range:
    with suppress(UserError):
        low, high = mutation_sheet.rolls(line.roll)
        return range(low, high + 1)
    return range(0)


class MutationsDialog(Editor):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Mutation table"), 900)
        saved, units = controller.document.campaign.rules.mutations, controller.campaign.units
        lines = [
            MutationLine(rule_words.span(row.low, row.high), row.name, effects.write(row.effects, units))
            for row in saved
        ]
        self._written = {line.effects: row.effects for line, row in zip(lines, saved, strict=True)}
        self._history = [lines]
        self._read: dict[MutationLine, MutationRow | str] = {}
        self._rows: list[MutationRow] = []
        self._fault = ""
        table = self._table = MutationTable(len(HEADINGS))
        table.setAccessibleName(tr("Mutations"))
        table.setHorizontalHeaderLabels(HEADINGS)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.verticalHeader().setDefaultSectionSize(theme.px(26))
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.horizontalHeader().setSectionResizeMode(3, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((76, 190, 210)):
            table.setColumnWidth(column, theme.px(width))
        table.itemChanged.connect(self._edited)
        table.typed.connect(self.keep_draft)
        for keys, act in (
            (QKeySequence.StandardKey.Paste, self._paste),
            (QKeySequence.StandardKey.Delete, self._clear),
            (QKeySequence(Qt.Key.Key_Backspace), self._clear),
        ):
            shortcut = QShortcut(keys, table)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(act)
        self._coverage, self._status = Coverage(), controls.label(ink="muted", wrap=True)
        self.lay_out(
            controls.label(ADVICE, "muted", wrap=True),
            table,
            controls.row(
                Button(tr("Paste rows"), self._paste),
                Button(tr("Read a file…"), self._open),
                None,
                Button(tr("Remove rows"), self._remove, hint=tr("The rows with a selected cell")),
            ),
            self._coverage,
            self._status,
            buttons=[self.undo_button],
        )
        self._show()
        table.setCurrentCell(0, 0)
        self.fit(900, 600)

    @property
    def _lines(self) -> list[MutationLine]:
        return self._history[-1]

    def _set_lines(self, lines: list[MutationLine], report: str = "") -> None:
        lines = [line for line in lines if "".join(line).strip()]
        if lines != self._lines:
            self._history.append(lines)
        self._show(report)

    def _understand(self, line: MutationLine) -> MutationRow | str:
        if line not in self._read:
            try:
                self._read[line] = mutation_sheet.row_of(line, self._written.get(line.effects))
            except UserError as error:
                self._read[line] = str(error)
        return self._read[line]

    def _show(self, report: str = "") -> None:
        """The draft, with an empty row after it to type in."""
        super().refresh()
        read, units = [self._understand(line) for line in self._lines], self.controller.campaign.units
        self._rows = [row for row in read if isinstance(row, MutationRow)]
        covered = rule_words.coverage([(_rolls(line), line.name) for line in self._lines])
        with QSignalBlocker(self._table):
            self._table.setRowCount(len(read) + 1)
            for index, (line, row) in enumerate(zip(self._lines, read, strict=True)):
                if isinstance(row, str):
                    self._fill(index, line, row, "bad")
                elif any(len(covered[roll]) > 1 for roll in _rolls(line)):
                    self._fill(index, line, tr("Overlaps another row."), "bad")
                else:
                    self._fill(
                        index, line, effects.write(row.effects, units) or tr("No effect on the profile"), "muted"
                    )
            self._fill(len(read), MutationLine(), tr("← Type in this row to add one"), "muted")
        fault = tr("Row {number} · {problem}")
        faults = [
            fault.format(number=number, problem=row) for number, row in enumerate(read, 1) if isinstance(row, str)
        ]
        self._fault = " ".join([*faults[:1], rule_words.overlaps(covered)]).strip()
        self.complain(self._fault)
        self._status.setText(f"{report} {rule_words.gaps(covered)}".strip())
        self._coverage.covered = covered
        self._coverage.update()
        self.keep_draft()

    def draft(self) -> Draft | None:
        lines = self._with_cell(*self._table.open_cell) if self._table.open_cell else self._lines
        if lines == self._history[0]:
            return None
        return {f"{row} {field}": text for row, line in enumerate(lines) for field, text in line._asdict().items()}

    def restore_draft(self, draft: Draft) -> None:
        rows = takewhile(lambda row: f"{row} {MutationLine._fields[0]}" in draft, count())
        self._set_lines(
            [MutationLine(*(draft.get(f"{row} {field}", "") for field in MutationLine._fields)) for row in rows]
        )

    def _fill(self, index: int, line: MutationLine, remark: str, ink: str) -> None:
        for column, text in enumerate((*line, remark)):
            if not (item := self._table.item(index, column)):
                self._table.setItem(index, column, item := QTableWidgetItem())
            if item.text() != text:
                item.setText(text)
                item.setToolTip(controls.tip(text))
                if column == len(line):
                    item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                    item.setForeground(theme.colours[ink])

    def _with_cell(self, row: int, column: int, text: str) -> list[MutationLine]:
        lines = [*self._lines, MutationLine()]
        lines[row] = lines[row]._replace(**{MutationLine._fields[column]: text})
        return lines

    def _edited(self, item: QTableWidgetItem) -> None:
        self._table.open_cell = None
        self._set_lines(self._with_cell(item.row(), item.column(), item.text()))

    def _clear(self) -> None:
        chosen = {(index.row(), index.column()) for index in self._table.selectedIndexes()}
        self._set_lines(
            [
                MutationLine(*("" if (row, column) in chosen else text for column, text in enumerate(line)))
                for row, line in enumerate(self._lines)
            ]
        )

    def _remove(self) -> None:
        chosen = {index.row() for index in self._table.selectedIndexes()}
        self._set_lines([line for row, line in enumerate(self._lines) if row not in chosen])

    def _paste(self) -> None:
        self._take(partial(spreadsheet.from_text, QGuiApplication.clipboard().text()))

    def _open(self) -> None:
        if path := choose_file(
            self, tr("Read a mutation table"), self.controller.document.path.parent, spreadsheet.KINDS
        ):
            self._take(partial(spreadsheet.from_file, path))

    def _take(self, source: Callable[[], spreadsheet.Spreadsheet]) -> None:
        """New rows take the place of those that share a roll with them."""
        try:
            reading = mutation_sheet.read(source())
        except UserError as error:
            self.complain(str(error))
            return
        taken = {roll for line in reading.lines for roll in _rolls(line)}
        kept = [line for line in self._lines if taken.isdisjoint(_rolls(line)) and line not in reading.lines]
        lines = sorted(kept + reading.lines, key=lambda line: _rolls(line).start) if kept else reading.lines
        self._set_lines(lines, mutation_sheet.summary(reading, len(self._lines) - len(kept)))

    def why_no_undo(self) -> str:
        return "" if len(self._history) > 1 else tr("Nothing has been changed here.")

    def undo(self) -> None:
        self._history.pop()
        self._show()

    def _save(self) -> None:
        self.controller.apply(tr("Edit the mutation table"), house_rules.set_mutations, tuple(self._rows))

    def reject(self) -> None:
        # A cell's editor hands over its text on losing the focus, which closing the window does not take.
        self._table.setFocus()
        if self._fault:
            ask_about_draft(self, tr("The table cannot be saved. {problem}", problem=self._fault), self.accept, None)
        else:
            self.finish(self._save)
