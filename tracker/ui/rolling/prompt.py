"""The one prompt for real dice, Fortune and Fate. The campaign is untouched until the last answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context, tr_count
from tracker.model import stock
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry
from tracker.model.numbers import signed
from tracker.rules import dice, secrets
from tracker.rules.dice import PointChoice, Roll
from tracker.rules.rolling import Attempt, Question
from tracker.text import figures, situation
from tracker.text.journal import entries, rolls
from tracker.text.names import Names
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.binding.screen_clearing import StaysOpen
from tracker.ui.commands import keys
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button

RECALLED = 3
# Translators: one capital letter, which presses the button Back. The dice prompt's five letters must all differ.
_BACK = tr_context("key for Back", "B")
_THE_REST = tr_context("key for Roll all the rest", "A")
_FOR_ME = tr_context("key for Roll for me", "R")
_NO = tr_context("key for No", "N")
_YES = tr_context("key for Spend it", "Y")


class Prompt(StaysOpen, ActionDialog):
    # A die typed for one question must never be offered for another.
    keeps_drafts = False

    def __init__(
        self, controller: Controller, label: str, attempt: Attempt, question: Question, players_window: QWidget | None
    ) -> None:
        """Given the players' window, it opens over that and is worded for them, whether or not secrets are hidden."""
        super().__init__(controller, label, 580)
        self._players_window = players_window
        if players_window:
            # A full-screen window covers every dialog but its own.
            self.setParent(players_window, self.windowFlags())
            theme.style(self)
            self.destroyed.connect(players_window.activateWindow)
        self._label = label
        # Each question so far, with the attempt that raised it: Back is just the one before.
        self._asked = [(attempt.at(question), question)]
        self._story, self._why = controls.label(ink="muted", wrap=True), controls.label(wrap=True)
        self._story.setMinimumHeight(RECALLED * self.fontMetrics().lineSpacing() + 4)
        self._story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._last = controls.label(face="strong", wrap=True)
        self._die, self._target = controls.label(ink="muted"), controls.label(face="large")
        self._roll = controls.entry(tr_context("the number on a die", "Roll"), width=90)
        self._roll.setFont(self._target.font())
        self._roll.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._roll.installEventFilter(self)
        self._back = Button(tr("Back ({key})", key=_BACK), self._go_back)
        self._keys = {
            _BACK: self._back,
            _THE_REST: Button(tr("Roll all the rest ({key})", key=_THE_REST), self._roll_the_rest),
            _FOR_ME: Button(tr("Roll for me ({key})", key=_FOR_ME), partial(self._answer, None)),
            _NO: Button(tr("No ({key})", key=_NO), partial(self._answer, False)),
            _YES: Button(tr("Spend it ({key})", key=_YES), partial(self._answer, True), "primary"),
        }
        self._dice = controls.boxed(controls.row(self._die, self._roll, 6, self._target, None))
        result = controls.column(self._last, self._story, spacing=2)
        self.lay_out(self._why, self._dice, None, controls.rule(), result, buttons=list(self._keys.values()))
        # Someone typing rolls quickly must not spend a point with an Enter meant for a die.
        self._keys[_YES].setDefault(False)
        self._show()
        controller.changed.connect(self._follow)

    def open(self) -> None:
        if self._players_window:
            # Qt's `open` would block only the players' window.
            self.setWindowModality(Qt.WindowModality.ApplicationModal)
            self.show()
        else:
            super().open()

    @property
    def _for_players(self) -> bool:
        return self.controller.hiding or self._players_window is not None

    @property
    def _ask(self) -> Roll | PointChoice:
        return self._asked[-1][1].ask

    def _show(self) -> None:
        question, ask = self._asked[-1][1], self._ask
        campaign, rolling = question.campaign, isinstance(ask, Roll)
        name = Names(campaign).person(ask.key.who)
        heading, why = (
            self._word_roll(campaign, ask) if isinstance(ask, Roll) else self._word_choice(campaign, name, ask)
        )
        self.heading.setText(heading)
        self._why.setText(why)
        self._recall(campaign, question.entries)
        self.setWindowTitle(
            tr("{action}: {date}", action=self._label, date=situation.near_date(campaign, campaign.day))
        )
        for_a_roll, for_a_point = (_THE_REST, _FOR_ME), (_NO, _YES)
        # Hiding comes first, or the prompt would widen to hold all the buttons at once.
        for key in for_a_point if rolling else for_a_roll:
            self._keys[key].hide()
        for key in for_a_roll if rolling else for_a_point:
            self._keys[key].show()
        controls.allow(self._back, "" if len(self._asked) > 1 else tr("This is the first question."))
        self._dice.setVisible(rolling)
        self._roll.clear()
        self.complain("")
        (self._roll if rolling else self).setFocus()

    def conceal(self) -> None:
        self._show()

    def _follow(self) -> None:
        """Word the question afresh, as secrets may be showing again."""
        if self.isVisible():
            self._show()

    def _recall(self, campaign: Campaign, made: Sequence[Entry]) -> None:
        """The last die, and what came of it."""
        rolled = [index for index, entry in enumerate(made) if entry.kind in ("test", "die")]
        last = made[rolled[-1] : rolled[-1] + 1] if rolled else []
        since = made[rolled[-1] + 1 :] if rolled else made
        self._last.setText("".join(self._worded(campaign, last)))
        controls.restyle(
            self._last, "ink", {True: "good", False: "bad", None: "text"}[last[0].passed if last else None]
        )
        self._story.setText("\n".join(self._worded(campaign, since[:RECALLED])))

    def _word_roll(self, campaign: Campaign, roll: Roll) -> tuple[str, str]:
        hiding, target = self._for_players, roll.target
        # Translators: a die, such as d100.
        self._die.setText(tr("d{sides}", sides=roll.sides))
        self._target.setText(
            tr("needs {target} or less", target=signed(target.value).lstrip("+")) if target and not hiding else ""
        )
        if hiding and roll.secret:
            return tr("A roll for the GM"), ""
        return rolls.request(roll, Names(campaign)), figures.target(target) if target and not hiding else ""

    def _word_choice(self, campaign: Campaign, name: str, choice: PointChoice) -> tuple[str, str]:
        character = campaign.character(choice.key.who)
        if self._for_players and choice.about and choice.about.secret:
            return tr("Is Fortune spent on the GM’s roll?"), ""
        if choice.point == "fortune":
            return (
                tr("Does {who} spend Fortune to roll again?", who=name),
                tr_count("{count} Fortune Point left today.", "{count} Fortune Points left today.", character.fortune),
            )
        known = secrets.view_for(self.controller.document.campaign, players=self._for_players).campaign.characters
        if self._for_players and all(c.id != character.id or not c.group for c in known):
            advice = tr("Show secrets ({key}) to see whom it concerns.", key=keys.name(keys.HIDE_SECRETS))
            if self._players_window:
                advice = tr("To see whom it concerns, cancel and pass the day in the main window.")
            return tr("A question for the GM: spend the point?"), advice
        points = tr_count("{who} has {count} Fate Point.", "{who} has {count} Fate Points.", character.fate, who=name)
        if choice.cause and not self._for_players:
            return (
                tr(
                    "{who} is about to die of {disease}. Spend a Fate Point?",
                    who=name,
                    disease=stock.shown(choice.cause),
                ),
                " ".join((points, tr("One is spent for good, and it ends the illness."))),
            )
        question = tr("{who} is about to die. Spend a Fate Point?", who=name)
        return question, " ".join((points, tr("One is spent for good.")))

    def _worded(self, campaign: Campaign, made: Sequence[Entry]) -> list[str]:
        names = Names(campaign)
        shown = self.controller.visible(campaign, made, to_players=self._for_players)
        return [entries.word(entry, names)[:200] for entry in shown]

    def _answer(self, answer: int | None) -> None:
        self._carry_on(self._asked[-1][0].answered(self._ask.key, answer))

    def _roll_the_rest(self) -> None:
        self._carry_on(self._asked[-1][0]._replace(rest_automatic=True))

    def _go_back(self) -> None:
        self._asked.pop()
        self._show()

    def _carry_on(self, attempt: Attempt) -> None:
        entries_shown, last = len(self._asked[-1][1].entries), next(reversed(self.controller.document.done), None)
        try:
            question = self.controller.try_attempt(self._label, attempt)
        except UserError as error:
            self.complain(error.problem)
            return
        if question:
            self._asked.append((attempt.at(question), question))
            self._show()
            return
        self.accept()
        step = next(reversed(self.controller.document.done), None)
        if step and step is not last and isinstance(self._ask, Roll):
            # The prompt is gone before it could show how the last die went.
            for line in self._worded(step.outcome.campaign, step.outcome.entries[entries_shown : entries_shown + 1]):
                self.controller.said.emit(line)

    def _enter(self) -> None:
        ask = self._ask
        if isinstance(ask, PointChoice):
            raise UserError(tr("Press {yes} or {no}.", yes=_YES, no=_NO))
        if not self._roll.text().strip():
            raise UserError(tr("Type the roll, or press {key} to have it rolled.", key=_FOR_ME))
        self._roll.selectAll()
        self._answer(dice.parse_roll(self._roll.text(), ask.sides))

    def _pressed(self, event: QKeyEvent) -> bool:
        button = self._keys.get(QKeySequence(event.key()).toString())
        if event.isAutoRepeat() and button:
            # A held key must not answer questions that nobody has read.
            return True
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            try:
                self._enter()
            except UserError as error:
                self.complain(error.problem)
            return True
        if not button or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if button.isVisible():
            button.click()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._pressed(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._pressed(event):
            super().keyPressEvent(event)
