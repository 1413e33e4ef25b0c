"""What the last action changed, or at the start of a game night, the story so far."""

from collections.abc import Reversible
from functools import partial
from itertools import groupby
from math import ceil
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from tracker.document import Step
from tracker.language import tr, tr_context
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.rules.dice import Roll
from tracker.rules.story import scenes
from tracker.text import figures
from tracker.text.calendar import dates, prepared
from tracker.text.journal import report, rolls, story
from tracker.text.journal.report import Line
from tracker.text.names import Names
from tracker.text.travel import halts
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import reasons
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.line_label import LineLabel
from tracker.ui.widgets.whole_rows import hide_cut_line

MOST_LINES = 60
_MOST_LETTERS = 4000
_GAP = 4
_LEAST_HEIGHT, _USUAL_HEIGHT = 38, 150


def fill_reroll_menu(controller: Controller, menu: Menu) -> None:
    if reasons.why_no_reroll(controller):
        return
    step = controller.document.done[-1]
    names = Names(step.outcome.campaign)
    day, made = [(day, list(run)) for day, run in groupby(step.outcome.rolls, lambda pair: pair[0].key.day)][-1]
    if step.outcome.campaign.day > day:
        menu.add(tr("The night of {date}", date=dates.short(day)), partial(_reroll, controller, step, made, "night"))
    else:
        menu.add(tr("Every die of the last step"), partial(_reroll, controller, step, made, "step"))
    menu.addSeparator()
    for roll, value in made[-25:]:
        menu.add(rolls.made(roll, value, names), partial(_reroll, controller, step, [(roll, value)], "die"))


def _reroll(
    controller: Controller, step: Step, made: list[tuple[Roll, int]], scope: Literal["night", "step", "die"]
) -> None:
    controller.guard(partial(controller.start_attempt, tr("Roll again"), step.attempt.rerolling(made, scope)))


class ReportView(QTextEdit):
    """Read-only text, so that a selection can run over several lines."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self.setAccessibleName(tr_context("heading", "Report"))
        self.setProperty("kind", "plain")
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(0)
        self.setMinimumHeight(theme.px(_LEAST_HEIGHT))
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """A short report leaves its room to the parts above it, and a long one takes no more from them."""
        return QSize(0, min(ceil(self.document().size().height()), theme.px(_USUAL_HEIGHT)))

    def show_lines(self, lines: list[Line], unworded: int = 0) -> None:
        """`unworded` counts further lines, which were not made because they would not be shown."""
        if more := unworded + max(0, len(lines) - MOST_LINES):
            lines = [*lines[:MOST_LINES], Line(figures.more_in_the_journal(more), "muted")]
        if lines != self._lines:
            self._lines = lines
            self._write()

    def _write(self) -> None:
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setBottomMargin(theme.px(_GAP))
        block.setRightMargin(theme.px(10))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        cursor.setBlockFormat(block)
        for number, line in enumerate(self._lines):
            if number:
                cursor.insertBlock(block)
            letters.setForeground(theme.colours[line.ink])
            cursor.insertText(figures.shortened(line.text, _MOST_LETTERS), letters)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        hide_cut_line(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        hide_cut_line(self)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        hide_cut_line(self)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The text holds its colours, so it is set again when the scheme changes.
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._write()


class ReportPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title, self.lines = LineLabel(face="name"), ReportView()
        self.title.setFixedHeight(theme.px(26))
        self._again = controls.menu_button(tr("Roll again"), partial(fill_reroll_menu, controller), "quiet")
        # Without its arrow, it leaves room for the title.
        self._again.setProperty("menu", False)
        top = controls.row(self.title, self._again, spacing=0, margins=(0, 0, 4, 0), grow=self.title)
        self.setLayout(controls.column(top, self.lines, spacing=4, margins=(14, 6, 4, 2)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._subject: object = None
        self._units = controller.campaign.units
        self._summary: list[Line] = []
        self._unworded = 0
        self._beside_scene, self._beside_place = False, 0

    def show_beside(self, *, scene: bool, place: int) -> None:
        """Leave out the notes that are on show already: those of today's scenes, and of the place with this id."""
        if (scene, place) != (self._beside_scene, self._beside_place):
            self._beside_scene, self._beside_place = scene, place
            self._changed()

    def _repeats_notes(self, line: Line) -> bool:
        if not (entry := line.notes_on):
            return False
        if entry.kind == "event":
            return self._beside_scene and entry.day == self.controller.campaign.day
        return entry.place == self._beside_place

    def refresh(self) -> None:
        controller = self.controller
        self._again.setVisible(not reasons.why_no_reroll(controller))
        step = _last_play(controller.document.done)
        subject = step if step and not controller.hiding else controller.view
        if subject is not self._subject or controller.campaign.units != self._units:
            self._subject, self._units = subject, controller.campaign.units
            self._summary, self._unworded = self._summarise(step) if step else ([], 0)
        lines = [line for line in self._summary if not self._repeats_notes(line)]
        self.title.setText(tr("What just happened") if lines else tr("The story so far"))
        self.lines.show_lines(lines or self._story(), self._unworded)

    def _story(self) -> list[Line]:
        """The story so far and what is prepared. The muted line about last time goes at the end."""
        lines = [*story.so_far(self.controller.view), *prepared.waiting(self.controller.campaign)]
        return sorted(lines, key=lambda line: line.ink == "muted")

    def _summarise(self, step: Step) -> tuple[list[Line], int]:
        """The lines, and how many events were left out because thousands fell due at once."""
        controller, made = self.controller, step.outcome.entries
        corrected = any(entry.kind == "correction" and entry.why in ("date", "restored") for entry in made)
        days = 0 if corrected else max(0, step.outcome.campaign.day - step.attempt.before.day)
        campaign = controller.campaign if controller.hiding else step.outcome.campaign
        # The units may have been changed since the step.
        campaign = replace(campaign, settings=replace(campaign.settings, units=controller.campaign.settings.units))
        parts: dict[bool, list[Entry]] = {True: [], False: []}
        fired = 0
        for entry in controller.visible(controller.document.campaign, made):
            fired += entry.kind == "event"
            if entry.kind != "event" or fired <= MOST_LINES:
                parts[_stopped_yesterday(campaign, entry)].append(entry)
        lines = report.summarise(campaign, parts[True], 0)
        lines += report.summarise(campaign, parts[False], days, resumed=self._had_begun(step.attempt.before))
        if fired < sum(entry.kind == "event" for entry in made):
            lines.insert(0, Line(halts.STOPPED))
        return lines, max(0, fired - MOST_LINES)

    def _had_begun(self, before: Campaign) -> bool:
        """Whether the clock had stopped during the day. The players must not learn this of a morning's scene."""
        stopped = before.hour or any(group.today.stopped for group in before.open_groups)
        return bool(stopped or (not self.controller.hiding and scenes.due(before)))


def _stopped_yesterday(campaign: Campaign, entry: Entry) -> bool:
    """A secret group's stop ends an advance only next morning, so it would be lost among the earlier days."""
    return entry.kind in ("arrival", "reached") and entry.day < campaign.day


def _last_play(steps: Reversible[Step]) -> Step | None:
    """The latest step worth reporting, unless a game night has begun since."""
    for step in reversed(steps):
        kinds = {entry.kind for entry in step.outcome.entries}
        if step.outcome.campaign.day != step.before.day or kinds - {"note", "game_night"}:
            return step
        if "game_night" in kinds:
            break
    return None
