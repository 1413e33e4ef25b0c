"""What the last action changed, or on opening, the story so far."""

from functools import partial
from itertools import groupby, islice
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from tracker.document import Step
from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.rules.dice import Roll
from tracker.text import figures
from tracker.text.calendar import dates, prepared
from tracker.text.journal import report, rolls, story
from tracker.text.journal.report import Line
from tracker.text.names import Names
from tracker.text.travel import halts
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import reasons
from tracker.ui.now import offers
from tracker.ui.now.offers import LastHalt, Offer
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, Menu

MOST_LINES = 60
_MOST_LETTERS = 4000
_MOST_OFFERS = 3
_GAP = 4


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

    def show_lines(self, lines: list[Line], unworded: int = 0) -> None:
        """`unworded` counts further lines, which were not made because they would not be shown."""
        if more := unworded + max(0, len(lines) - MOST_LINES):
            rest = tr_count(
                "And {number} more, in the journal.", "And {number} more, in the journal.", more, number=f"{more:,}"
            )
            lines = [*lines[:MOST_LINES], Line(rest, "muted")]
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

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The text holds its colours, so it is set again when the scheme changes.
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._write()


def _fill_choices(offer: Offer, menu: Menu) -> None:
    for choice in offer.choices:
        menu.add(choice.text, choice.take)


def _button(offer: Offer) -> Button:
    if len(offer.choices) == 1:
        return Button(offer.text, offer.choices[0].take, "compact", hint=offer.hint)
    button = controls.menu_button(offer.text, partial(_fill_choices, offer), "compact")
    button.setToolTip(controls.tip(offer.hint))
    return button


class OfferButtons(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = controls.column(spacing=4, margins=(0, 2, 10, 4))
        self._rows: list[QWidget] = []
        self.setLayout(self._column)
        self.hide()

    def show_offers(self, rows: list[list[Offer]]) -> None:
        for old in self._rows:
            self._column.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._rows = [controls.boxed(controls.row(*map(_button, row), None, spacing=4)) for row in rows]
        for row in self._rows:
            self._column.addWidget(row)
        self.setVisible(bool(rows))


class ReportPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title, self.lines, self._offers = controls.label(face="name"), ReportView(), OfferButtons()
        self.title.setFixedHeight(theme.px(26))
        self._again = controls.menu_button(tr("Roll again"), partial(fill_reroll_menu, controller), "compact")
        top = controls.row(self.title, None, self._again, margins=(0, 0, 10, 0))
        self.setLayout(controls.column(top, self.lines, self._offers, spacing=4, margins=(14, 6, 4, 2)))
        self.setMinimumWidth(theme.px(200))
        self._subject: object = None
        self._units = controller.campaign.units
        self._summary: list[Line] = []
        self._unworded = 0

    def refresh(self) -> None:
        controller = self.controller
        self._again.setVisible(not reasons.why_no_reroll(controller))
        step = next((step for step in reversed(controller.document.done) if _worth_reporting(step)), None)
        subject = step if step and not controller.hiding else controller.view
        if subject is not self._subject or controller.campaign.units != self._units:
            self._subject, self._units = subject, controller.campaign.units
            self._summary, self._unworded = self._summarise(step) if step else ([], 0)
        halt = offers.present_halt(controller)
        lines = [*self._summary, *self._reminders(halt, step)]
        self.title.setText(tr_context("heading", "Report") if lines else tr("The story so far"))
        self.lines.show_lines(lines or self._story(), self._unworded)
        self._offers.show_offers(list(islice(offers.offers(controller, halt), _MOST_OFFERS)))

    def _story(self) -> list[Line]:
        """The story so far and what is prepared. The muted line about last time goes at the end."""
        lines = [*story.so_far(self.controller.view), *prepared.waiting(self.controller.campaign)]
        return sorted(lines, key=lambda line: line.ink == "muted")

    def _reminders(self, halt: LastHalt, step: Step | None) -> list[Line]:
        """Repeats the halt's events under later reports, as the GM needs their notes while playing them out."""
        if not halt.entries or not step or any(entry.kind in ("event", "meeting") for entry in step.outcome.entries):
            return []
        return report.summarise(self.controller.campaign, halt.entries[:MOST_LINES], 0)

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
        lines = [*report.summarise(campaign, parts[True], 0), *report.summarise(campaign, parts[False], days)]
        if fired < sum(entry.kind == "event" for entry in made):
            lines.insert(0, Line(halts.STOPPED))
        return lines, max(0, fired - MOST_LINES)


def _stopped_yesterday(campaign: Campaign, entry: Entry) -> bool:
    """A secret group's stop ends an advance only next morning, so it would be lost among the earlier days."""
    return entry.kind in ("arrival", "reached") and entry.day < campaign.day


def _worth_reporting(step: Step) -> bool:
    return step.outcome.campaign.day != step.before.day or any(e.kind != "note" for e in step.outcome.entries)
