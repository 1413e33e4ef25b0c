"""What the last action changed, or on opening, the story so far."""

from functools import partial
from itertools import groupby
from typing import Literal

from PySide6.QtCore import QEvent
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tracker.document import Step
from tracker.rules.dice import Roll
from tracker.text import dates, report, rolls, story
from tracker.text.names import Names
from tracker.text.report import Line
from tracker.ui import reasons
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Menu

MOST_LINES = 60
_MOST_LETTERS = 400
_GAP = 4


def fill_reroll_menu(controller: Controller, menu: Menu) -> None:
    if reasons.why_no_reroll(controller):
        return
    step = controller.document.done[-1]
    names = Names(step.outcome.campaign)
    day, made = [(day, list(run)) for day, run in groupby(step.outcome.rolls, lambda pair: pair[0].key.day)][-1]
    if step.outcome.campaign.day > day:
        menu.add(f"The night of {dates.short(day)}", partial(_reroll, controller, step, made, "night"))
    else:
        menu.add("Every die of the last step", partial(_reroll, controller, step, made, "step"))
    menu.addSeparator()
    for roll, value in made[-25:]:
        menu.add(rolls.made(roll, value, names), partial(_reroll, controller, step, [(roll, value)], "die"))


def _reroll(
    controller: Controller, step: Step, made: list[tuple[Roll, int]], scope: Literal["night", "step", "die"]
) -> None:
    controller.guard(partial(controller.start_attempt, "Roll again", step.attempt.rerolling(made, scope)))


class Lines(QTextEdit):
    """Read-only text, so that a selection can run over several lines."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self.setAccessibleName("Report")
        self.setProperty("kind", "plain")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(0)

    def show_lines(self, lines: list[Line]) -> None:
        if len(lines) > MOST_LINES:
            lines = [*lines[:MOST_LINES], Line(f"And {len(lines) - MOST_LINES} more, in the journal.", "muted")]
        self._lines = lines
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setBottomMargin(theme.px(_GAP))
        block.setRightMargin(theme.px(10))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        cursor.setBlockFormat(block)
        for number, line in enumerate(lines):
            if number:
                cursor.insertBlock(block)
            letters.setForeground(theme.colours[line.ink])
            cursor.insertText(line.text[:_MOST_LETTERS], letters)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The text holds its colours, so it is set again when the scheme changes.
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self.show_lines(self._lines)


class ReportPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title, self.lines = controls.label(face="name"), Lines()
        self.title.setFixedHeight(theme.px(26))
        self._again = controls.menu_button("Roll again", partial(fill_reroll_menu, controller), "compact")
        top = controls.row(self.title, None, self._again, margins=(0, 0, 10, 0))
        self.setLayout(controls.column(top, self.lines, spacing=4, margins=(14, 6, 4, 2)))
        self.setMinimumWidth(theme.px(200))
        self._shown: object = None

    def refresh(self) -> None:
        controller = self.controller
        self._again.setVisible(not reasons.why_no_reroll(controller))
        step = next((step for step in reversed(controller.document.done) if _worth_reporting(step)), None)
        subject = step if step and not controller.hiding else controller.view
        if subject is self._shown:
            return
        self._shown = subject
        self.title.setText("Report" if step else "The story so far")
        self.lines.show_lines(self._summarise(step) if step else story.so_far(controller.view))

    def _summarise(self, step: Step) -> list[Line]:
        made = step.outcome.entries
        corrected = bool(made) and all(entry.kind in ("correction", "note") for entry in made)
        days = 0 if corrected else max(0, step.outcome.campaign.day - step.attempt.before.day)
        campaign = self.controller.campaign if self.controller.hiding else step.outcome.campaign
        return report.summarise(campaign, self.controller.visible(self.controller.document.campaign, made), days)


def _worth_reporting(step: Step) -> bool:
    return step.outcome.campaign.day != step.before.day or any(e.kind != "note" for e in step.outcome.entries)
