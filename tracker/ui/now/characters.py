"""The part of Now about the characters: daily tests that wait to be rolled, and tasks."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.language import tr, tr_context
from tracker.model.effects import SHORT_NAMES
from tracker.rules.characters import profile
from tracker.rules.health import conditions
from tracker.text.health import condition_words
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Row, Rows
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button
from tracker.ui.widgets.fitted import FittedArea, FittedText

_MOST_HEIGHT, _MOST_IN_THE_CORNER = 240, 90
_POLICY = QSizePolicy.Policy


class _DailyTest(Row):
    """Its key is the modifier's id."""

    def __init__(self, controller: Controller, key: int) -> None:
        super().__init__(controller, key)
        who = next(character.id for character, held in conditions.tests_due(controller.campaign) if held.id == key)
        self._title = controls.label(wrap=True)
        self._roll = Button("", controller.handler(tr("Daily test"), conditions.daily_test, who, key), "compact")
        skip = controller.handler(tr("Skip a daily test"), conditions.daily_test, who, key, skip=True)
        button = Button(tr_context("a daily test", "Skip"), skip, "compact", hint=tr("No test and no effects today."))
        self.setLayout(controls.row(self._title, self._roll, button, spacing=4, grow=self._title))

    def refresh(self) -> None:
        campaign = self.controller.campaign
        character, held = next(pair for pair in conditions.tests_due(campaign) if pair[1].id == self.key)
        assert held.daily_test
        needed = profile.target(campaign.rules, character, held.daily_test).value
        self._title.setText(condition_words.title(campaign, character, held))
        self._roll.setText(
            tr("Test {characteristic} {target}", characteristic=SHORT_NAMES[held.daily_test], target=needed)
        )
        self._roll.setToolTip(controls.tip(condition_words.what_it_does(held, campaign.units)))


class TestsAndTasks(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._tests, self._tasks = (
            Rows(controller, _DailyTest),
            FittedText(tr("Tasks under way"), most=40, kind="reading"),
        )
        self._tasks.setReadOnly(True)
        self._tests.setContentsMargins(0, 0, 0, theme.px(4))
        self._titles = [controls.label(text, face="name") for text in (tr("Daily tests"), tr("Tasks"))]
        parts = self._titles[0], self._tests, self._titles[1], self._tasks
        self._area = FittedArea(controls.boxed(controls.column(*parts, spacing=3, margins=(14, 8, 8, 8))))
        self.setLayout(controls.column(self._area))

    def refresh(self, with_tasks: bool) -> None:
        """Without tasks it is in the corner, where there is room only for the tests."""
        self._area.setMaximumHeight(theme.px(_MOST_HEIGHT if with_tasks else _MOST_IN_THE_CORNER))
        self._area.setSizePolicy(_POLICY.Expanding, _POLICY.Maximum if with_tasks else _POLICY.Fixed)
        campaign = self._controller.campaign
        due, tasks = conditions.tests_due(campaign), conditions.tasks(campaign) if with_tasks else []
        self._tests.show_keys((held.id for _, held in due), [character.id for character, _ in due])
        self._tasks.show_text("\n".join(condition_words.task(campaign, *pair) for pair in tasks))
        for part, wanted in ((self._titles[0], due and with_tasks), (self._tests, due), (self._titles[1], tasks)):
            part.setVisible(bool(wanted))
