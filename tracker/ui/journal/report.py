"""What the last action changed, or on opening, the story so far."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.document import Step
from tracker.rules import calendar
from tracker.rules.dice import Roll
from tracker.text import entries, report, story
from tracker.text.report import Line
from tracker.ui import reasons
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen, paragraph_height

MOST_LINES = 60
_GAP = 4


def fill_reroll_menu(controller: Controller, menu: Menu) -> None:
    if reasons.why_no_reroll(controller):
        return
    step = controller.document.done[-1]
    names = entries.names(step.outcome.campaign)
    day, rolls = [(day, list(run)) for day, run in groupby(step.outcome.rolls, lambda pair: pair[0].key.day)][-1]
    whole = f"the night of {calendar.short(day)}" if step.outcome.campaign.day > day else "every die of the last step"
    menu.add(whole[0].upper() + whole[1:], partial(_reroll, controller, step, [roll for roll, _ in rolls], whole))
    menu.addSeparator()
    for roll, value in rolls[-25:]:
        owner = names.get(roll.key.who, entries.HIRED)
        what = f"{owner}’s {value}, {roll.target.name if roll.target else 'for'} {roll.why}"
        menu.add(what, partial(_reroll, controller, step, [roll], what.strip()))


def _reroll(controller: Controller, step: Step, rolls: list[Roll], what: str) -> None:
    controller.guard(
        partial(
            controller.start_attempt, "Roll again", step.attempt.rerolling(rolls, f"The GM had {what} rolled again")
        )
    )


class Lines(Canvas):
    def __init__(self, panel: QWidget) -> None:
        super().__init__("Report")
        self._panel = panel
        self.lines: list[Line] = []

    def show_lines(self, lines: list[Line]) -> None:
        if len(lines) > MOST_LINES:
            lines = [*lines[:MOST_LINES], Line(f"And {len(lines) - MOST_LINES} more, in the journal.", "muted")]
        self.lines = [line._replace(text=line.text[:400]) for line in lines]
        self.setAccessibleDescription("\n".join(line.text for line in self.lines))
        self._fit()
        self.update()

    def _fit(self) -> None:
        self.setMinimumHeight(sum(paragraph_height(line.text, self._room()) + _GAP for line in self.lines))

    def _room(self) -> int:
        """The width for text, the same with or without a scroll bar so that one appearing reflows nothing."""
        return self._panel.width() - 30

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def draw(self, pen: Pen) -> None:
        top, room = 0, self._room()
        for line in self.lines:
            top += pen.paragraph(0, top, line.text, room, line.ink) + _GAP


class ReportPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title, self.lines = controls.label(face="name"), Lines(self)
        self.title.setFixedHeight(26)
        self._again = controls.menu_button("Roll again", partial(fill_reroll_menu, controller), "compact")
        self._area = controls.scrolled(self.lines)
        top = controls.row(self.title, None, self._again)
        self.setLayout(controls.column(top, self._area, spacing=4, margins=(14, 6, 4, 2)))
        top.setContentsMargins(0, 0, 10, 0)
        self.setMinimumWidth(200)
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
        self._area.verticalScrollBar().setValue(0)

    def _summarise(self, step: Step) -> list[Line]:
        made = step.outcome.entries
        corrected = bool(made) and all(entry.kind in ("correction", "note") for entry in made)
        days = 0 if corrected else max(0, step.outcome.campaign.day - step.attempt.before.day)
        campaign = self.controller.campaign if self.controller.hiding else step.outcome.campaign
        return report.summarise(campaign, self.controller.visible(self.controller.document.campaign, made), days)


def _worth_reporting(step: Step) -> bool:
    return step.outcome.campaign.day != step.before.day or any(e.kind != "note" for e in step.outcome.entries)
