"""Any test: a grid of tests by difficulty, where one click on a target rolls it."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tracker.language import tr, tr_context
from tracker.model import stock
from tracker.model.base import fold_typed
from tracker.model.definitions import SkillRule
from tracker.model.effects import FULL_NAMES, MAIN, SHORT_NAMES, MainStat
from tracker.model.numbers import signed
from tracker.rules import house_rules
from tracker.rules.characters import profile, roster, skill_tests, skills
from tracker.rules.characters.profile import DIFFICULTIES
from tracker.rules.characters.skill_tests import SituationOffer
from tracker.rules.transaction import Transaction
from tracker.text import figures
from tracker.text.health import effects
from tracker.ui.binding import stray_keys
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.dialog import ActionDialog
from tracker.ui.commands import reasons
from tracker.ui.house_rules.lacking_skills import LackingSkills
from tracker.ui.rolling.common import People, selected_people
from tracker.ui.widgets import cells, controls, theme
from tracker.ui.widgets.cells import Cell, Column
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Ruler
from tracker.ui.widgets.table import Table

HEAD, ROW = 34, 25
_COLUMNS = (
    Column(tr_context("noun", "Test"), grows=True, least=170),
    Column(tr_context("the characteristic of a skill", "Uses"), least=46),
    *(Column(f"{name}\n{signed(value)}", least=70) for name, value in DIFFICULTIES.items()),
)
_SEARCH_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Backspace)
_AVERAGE = 2 + list(DIFFICULTIES.values()).index(0)


def _label(test: str) -> str:
    return FULL_NAMES[test] if test in MAIN else stock.shown(test)


def _grid_width(tests: Iterable[str]) -> int:
    """Room for every heading and for the longest name, which differ between languages."""
    ruler = Ruler(theme.scale())
    names = max((_COLUMNS[0].least, *(cells.width(ruler, Cell(_label(test))) for test in tests)))
    return names + sum(map(Table.title_width, _COLUMNS[1:])) + 24


def _grid(width: int, rows: int) -> Table:
    grid = Table(tr("Tests"), ROW)
    grid.setSelectionMode(Table.SelectionMode.NoSelection)
    head = grid.horizontalHeader()
    head.setProperty("kind", "centred")
    head.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
    head.setTextElideMode(Qt.TextElideMode.ElideNone)
    head.setFixedHeight(theme.px(HEAD))
    # At a large text size the grid scrolls, so that the dialog still fits the screen.
    wanted = QSize(theme.px(width), theme.px(HEAD) + theme.px(ROW) * rows)
    room = grid.screen().availableSize()
    grid.setMinimumSize(wanted.boundedTo(QSize(room.width() - theme.px(40), round(room.height() * 0.55))))
    return grid


class SkillTestDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr_context("noun", "Test"))
        campaign = controller.campaign
        self._people, self._hiding = selected_people(controller), controller.hiding
        self._situations: dict[SituationOffer, People] = {}
        self._find = controls.entry(tr("Find a test"), "", 190, tr("Type to find a test"))
        self._lacking = LackingSkills(controller)
        lines = []
        every = [*MAIN, *(rule.name for rule in campaign.rules.skills)]
        for offer in dict.fromkeys(offer for test in every for offer in skill_tests.offers(campaign, test)):
            reached = [character for character in roster.present(campaign) if offer.reaches(character.id)]
            if not reached:
                continue
            people = self._situations[offer] = People(reached)
            people.changed.connect(self._refresh)
            effect = effects.situation(offer.situation, campaign.units)
            text = tr("{source}: {effect}. Tick whom it applies to:", source=offer.source, effect=effect)
            lines += [controls.label(text, "warn", wrap=True), people]
        self._grid = _grid(_grid_width(self.tests()), max(3, min(len(self.tests()), 13 - len(lines))))
        self._secret = controls.check(tr("In secret"))
        unseen = tr("The players are not told of the test, and no Fortune is spent on it.")
        controls.allow(self._secret, reasons.why_hiding(controller), unseen)
        below = controls.row(tr("Click a target to roll against it."), None, self._secret, self._find)
        self.lay_out(self._people, self._grid, below, *lines, self._lacking, buttons=[])
        self._people.changed.connect(self._refresh)
        controller.changed.connect(self._follow)
        self._find.textChanged.connect(self._narrow)
        self._find.returnPressed.connect(self._grid.setFocus)
        self._grid.installEventFilter(self)
        self._refresh()
        self._grid.setFocus()

    def _follow(self) -> None:
        """Refresh when the rules for skills change, as they can from this dialog.

        Not when secrets are being hidden: the dialog is about to close, and its characters may be gone from the view.
        """
        controller = self.controller
        if self.isVisible() and controller.hiding == self._hiding and controller.campaign.rules is not self._rules:
            self._refresh()

    def _refresh(self) -> None:
        self._rules, typed = self.controller.campaign.rules, fold_typed(self._find.text())
        names = {test: fold_typed(_label(test)) for test in self.tests()}
        tests = sorted((test for test in names if typed in names[test]), key=lambda t: not names[t].startswith(typed))
        self._grid.show_rows(_COLUMNS, len(tests), lambda row: self._cells(tests[row]))
        self._lacking.refresh()

    def _narrow(self) -> None:
        self._refresh()
        self._grid.setCurrentIndex(self._grid.rows.index(0, _AVERAGE))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed in the grid find a test, and leave Enter ready to roll it."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        letter = event.text().isalpha() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if letter or (self._find.text() and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Space)):
            self._find.keyPressEvent(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After a click on a tick, the keys that find and roll a test work as they do in the grid."""
        searching = bool(self._find.text()) and event.key() in _SEARCH_KEYS
        if (searching or stray_keys.is_text(event)) and self.focusWidget() not in (self._grid, self._find):
            self._narrow()
            self._grid.setFocus()
            QApplication.sendEvent(self._grid, QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()))
        else:
            super().keyPressEvent(event)

    def _cells(self, test: str) -> list[Cell]:
        able, rule = self.able(test), skills.rule_for(self.controller.campaign.rules, test)
        name, stat = Cell(_label(test), "text" if able else "muted"), Cell()
        if test not in MAIN:
            explain = tr("The characteristic that {skill} uses. Click to change it.", skill=_label(test))
            stat = Cell(
                SHORT_NAMES[rule.stat] if rule else "?",
                "accent",
                explain,
                "tile",
                partial(self.choose_stat, test),
                "small",
            )
        if able:
            return [name, stat, *(self._target_cell(able, test, difficulty) for difficulty in DIFFICULTIES.values())]
        why = tr("Advanced, and not trained.") if rule else tr("Choose the characteristic that it uses.")
        return [name, stat, Cell("" if test in MAIN else why, "muted", face="small")]

    def _target_cell(self, able: list[int], test: str, difficulty: int) -> Cell:
        targets = [self.target(who, test, difficulty).value for who in able]
        return Cell(
            "–".join(signed(value).lstrip("+") for value in sorted({min(targets), max(targets)})),
            explain=partial(self.explain, test, difficulty),
            look="tile",
            click=partial(self.roll, test, difficulty),
            ground="field" if difficulty else "chosen",
        )

    def tests(self) -> list[str]:
        return skill_tests.tests(self.controller.campaign, self._people.chosen)

    def able(self, test: str) -> list[int]:
        campaign = self.controller.campaign
        return [who for who in self._people.chosen if profile.can_try(campaign.rules, campaign.character(who), test)]

    def _applied(self, who: int, test: str) -> list[SituationOffer]:
        ticked = [offer for offer, people in self._situations.items() if who in people.chosen]
        return (
            [offer for offer in skill_tests.offers(self.controller.campaign, test) if offer in ticked] if ticked else []
        )

    def target(self, who: int, test: str, difficulty: int) -> profile.Target:
        return skill_tests.target(self.controller.campaign, who, test, difficulty, self._applied(who, test))

    def explain(self, test: str, difficulty: int) -> str:
        lines = [f"{_label(test)}, {profile.difficulty_term(difficulty)[0]}"]
        for who in self.able(test)[:20]:
            target = self.target(who, test, difficulty)
            lines.append(
                tr(
                    "{who} needs {target}: {working}",
                    who=self.controller.campaign.character(who).name,
                    target=target.value,
                    working=figures.target(target),
                )
            )
        return "\n".join(lines)

    def roll(self, test: str, difficulty: int) -> None:
        applied = {who: self._applied(who, test) for who in self.able(test)}
        secret = self._secret.isChecked()

        def action(tx: Transaction) -> None:
            for who, offers in applied.items():
                skill_tests.call_for(tx, who, test, difficulty, offers, secret)

        self.finish(partial(self.controller.apply, tr_context("noun", "Test"), action))

    def choose_stat(self, skill: str) -> None:
        rule, menu = skills.rule_for(self.controller.campaign.rules, skill), Menu(self)
        advanced = rule.advanced if rule else True
        for stat in MAIN:
            chosen = bool(rule and rule.stat == stat)
            menu.add(FULL_NAMES[stat], partial(self._define, skill, stat, advanced), checked=chosen)
        if rule:
            menu.addSeparator()
            basic = partial(self._define, skill, rule.stat, not advanced)
            menu.add(tr("Basic: the untrained may try at half"), basic, checked=not advanced)
        below = self._grid.visualRect(self._grid.currentIndex()).bottomLeft()
        menu.pop_up_once(self._grid.viewport().mapToGlobal(below))

    def _define(self, skill: str, stat: MainStat, advanced: bool) -> None:
        known = skills.rule_for(self.controller.campaign.rules, skill) or SkillRule(skill, stat, advanced)
        self.controller.perform(
            tr("Define a skill"), house_rules.put_skill, replace(known, stat=stat, advanced=advanced)
        )
