"""The list under the preview: problems, then questions, then what was assumed."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tracker.importing.reading import Problem, Reading, SuggestedFix
from tracker.language import tr, tr_count
from tracker.model import numbers
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

MOST_PROBLEMS = 200
MOST_SUGGESTIONS = 50


class Remarks(QListWidget):
    problem_selected = Signal(object)
    suggestion_accepted = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self._problems: list[Problem] = []
        self.setAccessibleName(tr("Problems and remarks"))
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(theme.px(104))
        self.currentRowChanged.connect(self._select)

    def show_reading(self, reading: Reading[object]) -> None:
        problems = reading.faults + reading.record_problems
        self._problems = []
        self.clear()
        self._problems = problems[:MOST_PROBLEMS]
        for problem in self._problems:
            if reading.leave_out and problem.row:
                self._add(tr("Left out. {problem}", problem=problem), "text")
            else:
                self._add(f"! {problem}", "bad")
        if (more := len(problems) - MOST_PROBLEMS) > 0:
            rest = tr_count(
                "And {number} more, marked in the table.",
                "And {number} more, marked in the table.",
                more,
                number=numbers.grouped(more),
            )
            self._add(f"! {rest}", "bad")
        for suggestion in reading.suggestions[:MOST_SUGGESTIONS]:
            self._ask(suggestion)
        for remark in reading.remarks:
            self._add(remark, "text")
        self.setVisible(bool(self.count()))

    def _add(self, text: str, ink: str) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        item.setForeground(theme.colours[ink])
        return item

    def _ask(self, suggestion: SuggestedFix) -> None:
        accept = partial(self.suggestion_accepted.emit, suggestion.cells, suggestion.text)
        line = controls.boxed(controls.row(None, Button(tr("Use {place}", place=suggestion.text), accept, "compact")))
        item = self._add(suggestion.question, "text")
        self.setItemWidget(item, line)
        # Only now that it is in the window does it have the window's style.
        item.setSizeHint(line.sizeHint())

    def _select(self, row: int) -> None:
        if 0 <= row < len(self._problems):
            self.problem_selected.emit(self._problems[row])
