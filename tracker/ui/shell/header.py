"""The date, and the buttons that move it."""

from functools import partial

from tracker.language import tr, tr_context
from tracker.model.definitions import DiceMode
from tracker.rules import house_rules
from tracker.text import situation
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import Panel
from tracker.ui.commands import app_commands, day_commands
from tracker.ui.shell.date_line import DateLine
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.action_button import ActionButton
from tracker.ui.widgets.controls import Menu

DICE_MODES = {"automatic": tr("Dice: automatic"), "players": tr("Dice: players roll"), "hand": tr("Dice: all by hand")}
_DICE_HINTS: dict[DiceMode, str] = {
    "automatic": tr("The tracker rolls everything"),
    "players": tr("Players roll for their characters; the tracker for NPCs and secret illnesses"),
    "hand": tr("Every die is rolled by hand"),
}


def fill_dice_menu(controller: Controller, menu: Menu) -> None:
    for mode, hint in _DICE_HINTS.items():
        choose = controller.handler(tr("Change dice"), house_rules.configure, dice=mode)
        menu.add(hint, choose, checked=controller.campaign.settings.dice == mode)


class HeaderPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._date = DateLine(controller)
        actions = controller.actions
        self._dice = controls.menu_button(tr("Dice"), partial(fill_dice_menu, controller))
        self._next = ActionButton(actions[day_commands.next_day], tr("Next day"), "primary")
        self._next.setMinimumWidth(theme.px(150))
        buttons = (
            ActionButton(actions[app_commands.undo], tr("Undo"), icon="undo-2"),
            ActionButton(actions[app_commands.redo], tr("Redo"), icon="redo-2"),
            self._dice,
            ActionButton(actions[day_commands.rest], tr_context("verb on a button", "Rest")),
            ActionButton(actions[day_commands.advance], tr("Advance…")),
            self._next,
        )
        for button in buttons:
            button.setFixedHeight(theme.px(32))
        self.setLayout(controls.row(self._date, *buttons, margins=(16, 1, 16, 1), grow=self._date))

    def refresh(self) -> None:
        campaign = self.controller.campaign
        self._date.refresh()
        self._next.setText(controls.literal(situation.next_step(campaign), 30))
        self._dice.setText(DICE_MODES[campaign.settings.dice])
