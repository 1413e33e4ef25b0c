"""The date, and the buttons that move it."""

from functools import partial

from tracker.rules import calendar, house_rules
from tracker.text import situation
from tracker.ui import commands
from tracker.ui.controller import Controller
from tracker.ui.panel import Panel
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Button, Menu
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
        self.setMinimumSize(240, 54)

    def draw(self, pen: Pen) -> None:
        campaign, width = self._controller.campaign, self.width()
        day, autosave = campaign.day, self._controller.document.autosave
        used = pen.text(0, 18, situation.date(campaign), face="title" if width > 440 else "name", most=width - 60)
        correct = partial(commands.correct_date, self._controller)
        pen.spot((0, 3, used + 2, 29), f"{calendar.season(day)}. Click to correct the date.", correct)
        state = "Not saved" if autosave.problem else "Saved" if autosave.saved else "Saving"
        room = width - pen.text(width - 6, 27, state, "bad" if autosave.problem else "muted", align="right") - 20
        pen.spot((room + 8, 16, width - room - 8, 22), str(self._controller.document.path))
        if self._controller.hiding:
            pen.text(used + 14, 18, "Secrets hidden", "road", "strong", most=max(1, room - used - 14))
        pen.moon(6, 42, 5.5, calendar.mannslieb(day))
        pen.moon(20, 42, 4.5, calendar.morrslieb(day, campaign.seed), "good")
        pen.spot((0, 34, 28, 16), partial(situation.moons, campaign, day))
        facts = (*situation.now(campaign), f"Mannslieb {calendar.phase(calendar.mannslieb(day))}")
        pen.text(34, 42, "  ·  ".join(filter(None, facts)), "muted", most=room - 34)


class Header(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._date = DateLine(controller)
        self._undo = Button("Undo", partial(commands.undo, controller), icon="undo-2")
        self._redo = Button("Redo", partial(commands.redo, controller), icon="redo-2")
        self._dice = controls.menu_button("Dice", partial(fill_dice_menu, controller))
        rest = Button("Rest", partial(commands.rest, controller), hint="Pass the day without travelling (F6)")
        advance = Button("Advance…", partial(commands.advance, controller), hint="Pass several days (F7)")
        self._next = Button("Next day", partial(commands.next_day, controller), "primary", hint="F5")
        self._next.setMinimumWidth(150)
        buttons = (self._undo, self._redo, self._dice, rest, advance, self._next)
        for button in buttons:
            button.setFixedHeight(32)
        self.setLayout(controls.row(self._date, *buttons, margins=(16, 1, 16, 1), grow=self._date))
        controller.document.saving_changed.connect(self._saving_changed)

    def _saving_changed(self) -> None:
        self._date.update()

    def refresh(self) -> None:
        campaign, document = self.controller.campaign, self.controller.document
        self._date.setAccessibleDescription(f"{situation.date(campaign)}, {situation.time_of_day(campaign)}")
        self._date.update()
        self._next.setText(controls.literal(situation.next_step(campaign), 30))
        self._dice.setText(DICE_MODES[campaign.settings.dice])
        for button, verb, steps in ((self._undo, "undo", document.done), (self._redo, "redo", document.undone)):
            hint = (
                f"{verb.capitalize()}: {steps[-1].label}" if steps and not self.controller.hiding else verb.capitalize()
            )
            controls.allow(button, "" if steps else f"Nothing to {verb}", hint)
