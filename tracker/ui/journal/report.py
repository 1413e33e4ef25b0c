"""What the last action changed, or on opening, the story so far."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.document import Step
from tracker.rules import calendar
from tracker.rules.dice import Roll
from tracker.ui import reasons
from tracker.ui.desk import Desk
from tracker.ui.kit import controls
from tracker.ui.kit.canvas import Canvas
from tracker.ui.kit.controls import Menu
from tracker.ui.kit.panel import Panel
from tracker.ui.kit.pen import Pen, paragraph_height
from tracker.words import entries, report, story
from tracker.words.report import Line

MOST_LINES = 60
_GAP = 4


def fill_redraw_menu(desk: Desk, menu: Menu) -> None:
    if reasons.why_no_redraw(desk):
        return
    step = desk.document.done[-1]
    names = entries.names(step.outcome.campaign)
    day, rolls = [(day, list(run)) for day, run in groupby(step.outcome.rolls, lambda pair: pair[0].key.day)][-1]
    whole = f"the night of {calendar.short(day)}" if step.outcome.campaign.day > day else "every die of the last step"
    menu.add(whole[0].upper() + whole[1:], partial(_redraw, desk, step, [roll for roll, _ in rolls], whole))
    menu.addSeparator()
    for roll, value in rolls[-25:]:
        owner = names.get(roll.key.who, entries.HIRED)
        what = f"{owner}’s {value}, {roll.target.name if roll.target else 'for'} {roll.why}"
        menu.add(what, partial(_redraw, desk, step, [roll], what.strip()))


def _redraw(desk: Desk, step: Step, rolls: list[Roll], what: str) -> None:
    desk.guard(partial(desk.run, "Roll again", step.attempt.redrawing(rolls, f"The GM had {what} rolled again")))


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
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title, self.lines = controls.label(face="name"), Lines(self)
        self.title.setFixedHeight(26)
        self._again = controls.menu_button("Roll again", partial(fill_redraw_menu, desk), "compact")
        self._area = controls.scrolled(self.lines)
        top = controls.row(self.title, None, self._again)
        self.setLayout(controls.column(top, self._area, spacing=4, margins=(14, 6, 4, 2)))
        top.setContentsMargins(0, 0, 10, 0)
        self.setMinimumWidth(200)
        self._shown: object = None

    def redraw(self) -> None:
        desk = self.desk
        self._again.setVisible(not reasons.why_no_redraw(desk))
        step = next((step for step in reversed(desk.document.done) if _worth_reporting(step)), None)
        subject = step if step and not desk.hiding else desk.view
        if subject is self._shown:
            return
        self._shown = subject
        self.title.setText("Report" if step else "The story so far")
        self.lines.show_lines(self._summarise(step) if step else story.so_far(desk.view))
        self._area.verticalScrollBar().setValue(0)

    def _summarise(self, step: Step) -> list[Line]:
        made = step.outcome.entries
        corrected = bool(made) and all(entry.kind in ("correction", "note") for entry in made)
        days = 0 if corrected else max(0, step.outcome.campaign.day - step.attempt.before.day)
        campaign = self.desk.campaign if self.desk.hiding else step.outcome.campaign
        return report.summarise(campaign, self.desk.visible(self.desk.document.campaign, made), days)


def _worth_reporting(step: Step) -> bool:
    return step.outcome.campaign.day != step.before.day or any(e.kind != "note" for e in step.outcome.entries)
