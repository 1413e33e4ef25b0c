"""The date, and the buttons that move it."""

from functools import partial

from tracker.rules import calendar, house_rules
from tracker.text import dates, situation
from tracker.ui import commands
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen

DICE_MODES = {"automatic": "Dice: automatic", "players": "Dice: players roll", "hand": "Dice: all by hand"}
_DICE_HINTS = {
    "automatic": "The tracker rolls everything",
    "players": "Players roll for their characters; the tracker for NPCs and secret illnesses",
    "hand": "Every die is rolled by hand",
}


def fill_dice_menu(controller: Controller, menu: Menu) -> None:
    for mode, hint in _DICE_HINTS.items():
        choose = controller.handler("Change dice", house_rules.configure, dice=mode)
        menu.add(hint, choose, checked=controller.campaign.settings.dice == mode)


class DateLine(Canvas):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Date")
        self._controller = controller
        self.setMinimumSize(theme.px(240), theme.px(54))

    def draw(self, pen: Pen) -> None:
        campaign, width = self._controller.campaign, self.across
        day, autosave = campaign.day, self._controller.document.autosave
        used = pen.text(0, 18, situation.date(campaign), face="title" if width > 440 else "name", most=width - 60)
        correct = self._controller.actions[commands.correct_date].trigger
        pen.spot((0, 3, used + 2, 29), f"{calendar.season(day)}. Click to correct the date.", correct)
        state = "Not saved" if autosave.problem else "Saved" if autosave.saved else "Saving"
        room = width - pen.text(width - 6, 27, state, "bad" if autosave.problem else "muted", align="right") - 20
        pen.spot((room + 8, 16, width - room - 8, 22), str(self._controller.document.path))
        if self._controller.hiding:
            pen.text(used + 14, 18, "Secrets hidden", "road", "strong", most=max(1, room - used - 14))
        pen.moon(6, 42, 5.5, calendar.mannslieb(day))
        pen.moon(20, 42, 4.5, calendar.morrslieb(day, campaign.seed), "good")
        pen.spot((0, 34, 28, 16), partial(situation.moons, campaign, day))
        facts = (*situation.now(campaign), f"Mannslieb {dates.phase(calendar.mannslieb(day))}")
        pen.text(34, 42, "  ·  ".join(filter(None, facts)), "muted", most=room - 34)


class Header(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._date = DateLine(controller)
        actions = controller.actions
        self._dice = controls.menu_button("Dice", partial(fill_dice_menu, controller))
        self._next = ActionButton(actions[commands.next_day], "Next day", "primary")
        self._next.setMinimumWidth(theme.px(150))
        buttons = (
            ActionButton(actions[commands.undo], "Undo", icon="undo-2"),
            ActionButton(actions[commands.redo], "Redo", icon="redo-2"),
            self._dice,
            ActionButton(actions[commands.rest], "Rest"),
            ActionButton(actions[commands.advance], "Advance…"),
            self._next,
        )
        for button in buttons:
            button.setFixedHeight(theme.px(32))
        self.setLayout(controls.row(self._date, *buttons, margins=(16, 1, 16, 1), grow=self._date))
        controller.document.saving_changed.connect(self._saving_changed)

    def _saving_changed(self) -> None:
        self._date.update()

    def refresh(self) -> None:
        campaign = self.controller.campaign
        self._date.describe(f"{situation.date(campaign)}, {situation.time_of_day(campaign)}")
        self._date.update()
        self._next.setText(controls.literal(situation.next_step(campaign), 30))
        self._dice.setText(DICE_MODES[campaign.settings.dice])
