"""Any test: a grid of tests by difficulty, where one click on a target rolls it."""

from functools import partial

from PySide6.QtCore import QPoint, Qt

from tracker.model.base import by_name
from tracker.model.definitions import SkillRule
from tracker.model.effects import FULL_NAMES, MAIN, MainStat
from tracker.model.numbers import signed
from tracker.rules import house_rules, profile, skill_tests
from tracker.rules.profile import DIFFICULTIES
from tracker.rules.skill_tests import Offer
from tracker.rules.transaction import Transaction
from tracker.text import effects, figures
from tracker.ui.controller import Controller
from tracker.ui.dialog import ActionDialog
from tracker.ui.rolling.shared import People
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen

HEAD, ROW, NAME, USES, CELL = 32, 25, 170, 46, 68


class TargetGrid(Canvas):
    def __init__(self, dialog: "SkillTestDialog") -> None:
        super().__init__("Tests")
        self._dialog = dialog
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(NAME + USES + CELL * len(DIFFICULTIES))

    def refresh(self) -> None:
        self.setMinimumHeight(HEAD + ROW * len(self._dialog.tests()))
        self.update()

    def draw(self, pen: Pen) -> None:
        dialog, campaign = self._dialog, self._dialog.controller.campaign
        for column, (name, value) in enumerate(DIFFICULTIES.items()):
            x = NAME + USES + CELL * column + CELL // 2
            pen.text(x, 7, name, "muted", "small", "centre", CELL - 2)
            pen.text(x, 21, signed(value), "muted", "small", "centre")
        for number, test in enumerate(dialog.tests()):
            top, rule = HEAD + ROW * number, by_name(campaign.rules.skills, test)
            middle, able = top + ROW // 2 - 1, dialog.able(test)
            pen.text(0, middle, FULL_NAMES[test] if test in MAIN else test, "text" if able else "muted", most=NAME - 6)
            for column, difficulty in enumerate(DIFFICULTIES.values() if able else ()):
                area = (NAME + USES + CELL * column, top, CELL - 3, ROW - 3)
                targets = [dialog.target(who, test, difficulty).value for who in able]
                text = "–".join(signed(value).lstrip("+") for value in sorted({min(targets), max(targets)}))
                pen.box(*area, "chosen" if difficulty == 0 else "field", "line")
                pen.text(area[0] + CELL // 2 - 1, middle, text, align="centre", most=CELL - 5)
                pen.spot(area, partial(dialog.explain, test, difficulty), partial(dialog.roll, test, difficulty))
            if test not in MAIN:
                if not able:
                    why = "Advanced, and not trained." if rule else "Choose the characteristic that it uses."
                    pen.text(NAME + USES + 4, middle, why, "muted", "small")
                area = (NAME, top + 1, USES - 6, ROW - 5)
                pen.box(*area, "", "edge", 9)
                pen.text(NAME + USES // 2 - 3, middle, rule.stat if rule else "?", "accent", "small", "centre")
                choose = partial(dialog.choose_stat, test, self.mapToGlobal(QPoint(NAME, top + ROW)))
                pen.spot(area, f"The characteristic that {test} uses. Click to change it.", choose)


class SkillTestDialog(ActionDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "Test")
        campaign = controller.campaign
        self._people = People(campaign.living, [controller.who], party=True)
        self._situations: dict[Offer, People] = {}
        self._grid = TargetGrid(self)
        lines = []
        every = [*MAIN, *(rule.name for rule in campaign.rules.skills)]
        for offer in dict.fromkeys(offer for test in every for offer in skill_tests.offers(campaign, test)):
            reached = [character for character in campaign.living if offer.reaches(character.id)]
            people = self._situations[offer] = People(reached)
            people.changed.connect(self._grid.refresh)
            text = f"{offer.source}: {effects.situation(offer.situation)}. Tick whom it applies to:"
            lines += [controls.label(text, "warn", wrap=True), people]
        area = controls.scrolled(self._grid)
        area.setMinimumSize(self._grid.minimumWidth() + 12, HEAD + ROW * min(len(self.tests()), 13 - len(lines)))
        self.lay_out(self._people, area, *lines, "Click a target to roll against it.", buttons=[])
        self._people.changed.connect(self._grid.refresh)
        self._grid.refresh()
        self._grid.setFocus()

    def tests(self) -> list[str]:
        return skill_tests.tests(self.controller.campaign, self._people.chosen)

    def able(self, test: str) -> list[int]:
        campaign = self.controller.campaign
        return [who for who in self._people.chosen if profile.can_try(campaign.rules, campaign.character(who), test)]

    def _applied(self, who: int, test: str) -> list[Offer]:
        ticked = [offer for offer, people in self._situations.items() if who in people.chosen]
        return (
            [offer for offer in skill_tests.offers(self.controller.campaign, test) if offer in ticked] if ticked else []
        )

    def target(self, who: int, test: str, difficulty: int) -> profile.Target:
        return skill_tests.target(self.controller.campaign, who, test, difficulty, self._applied(who, test))

    def explain(self, test: str, difficulty: int) -> str:
        lines = [f"{FULL_NAMES.get(test, test)}, {profile.difficulty_term(difficulty)[0]}"]
        for who in self.able(test)[:20]:
            target = self.target(who, test, difficulty)
            lines.append(
                f"{self.controller.campaign.character(who).name} needs {target.value}: {figures.target(target)}"
            )
        return "\n".join(lines)

    def roll(self, test: str, difficulty: int) -> None:
        applied = {who: self._applied(who, test) for who in self.able(test)}

        def action(tx: Transaction) -> None:
            for who, offers in applied.items():
                skill_tests.call_for(tx, who, test, difficulty, offers)

        self.finish(partial(self.controller.apply, "Test", action))

    def choose_stat(self, skill: str, at: QPoint) -> None:
        rule, menu = by_name(self.controller.campaign.rules.skills, skill), Menu(self)
        advanced = rule.advanced if rule else True
        for stat in MAIN:
            chosen = bool(rule and rule.stat == stat)
            menu.add(FULL_NAMES[stat], partial(self._define, skill, stat, advanced), checked=chosen)
        if rule:
            menu.addSeparator()
            basic = partial(self._define, skill, rule.stat, not advanced)
            menu.add("Basic: the untrained may try at half", basic, checked=not advanced)
        menu.pop_up_once(at)

    def _define(self, skill: str, stat: MainStat, advanced: bool) -> None:
        self.controller.perform("Define a skill", house_rules.put_skill, SkillRule(skill, stat, advanced))
        self._grid.refresh()
