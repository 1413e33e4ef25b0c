"""One character at a glance."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.model.base import by_id
from tracker.model.character import Character, Modifier
from tracker.model.effects import MAIN
from tracker.rules import profile, skill_tests
from tracker.rules.health import disease
from tracker.rules.health.healing import HEAVILY_WOUNDED
from tracker.text import characters, effects, figures
from tracker.ui import commands
from tracker.ui.controller import Controller
from tracker.ui.roster import actions
from tracker.ui.widgets import controls
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen, text_width

PAD = 11
BAR_HEIGHT = 31
_CHIP_LINE = 21
_MOST_CHIPS = 8


class Chip(NamedTuple):
    """A condition. Without an ink it is plain text; with `menu`, a click offers what can be done about it."""

    text: str
    ink: str = ""
    explain: Callable[[], str] | str = ""
    menu: Callable[[Menu], object] | None = None
    click: Callable[[], object] | None = None


class Card(Canvas):
    def __init__(self, controller: Controller, character: Character) -> None:
        super().__init__(character.name)
        self._controller, self.character = controller, character
        self.selected = self._slowest = False
        self._shown: object = None
        self._chips: list[tuple[int, int, int, Chip]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_character(self, character: Character, selected: bool, slowest: bool) -> None:
        campaign, view = self._controller.campaign, self._controller.view
        shown = (character, selected, slowest, campaign.rules, campaign.secrets, view.gm, view.timers)
        if shown != self._shown:
            self._shown, self.character, self.selected, self._slowest = shown, character, selected, slowest
            self.setAccessibleName(character.name)
            # A card scrolled out of sight is not repainted, and its old spots would act on what has gone.
            self.spots = []
            self._arrange()
            self.update()

    def hold(self, bar: QWidget) -> None:
        """Take the action bar, along the bottom."""
        layout = self.layout() or controls.column(None, margins=(PAD, 0, PAD, 8))
        self.setLayout(layout)
        layout.addWidget(bar)

    @property
    def chips(self) -> list[str]:
        return [chip.text for *_, chip in self._chips]

    def _conditions(self) -> list[Chip]:
        controller, character = self._controller, self.character
        rules, chips = controller.campaign.rules, []
        for case in character.illnesses:
            definition = disease.definition(controller.campaign, case)
            ink = characters.disease_ink(definition)
            menu = partial(actions.fill_illness_menu, controller, character.id, case.id)
            explain = partial("\n".join, [definition.name, *effects.disease(definition)])
            chips.append(Chip(characters.illness(controller.view, case), ink, explain, menu))
        for held in character.modifiers:
            menu = partial(actions.fill_modifier_menu, controller, character.id, held.id)
            ink = characters.modifier_ink(held)
            chips.append(Chip(characters.modifier(controller.view, held), ink, partial(self._describe, held), menu))
        if len(chips) > _MOST_CHIPS:
            more = Chip(f"{len(chips) - _MOST_CHIPS} more", "muted", click=partial(commands.edit_character, controller))
            chips[_MOST_CHIPS:] = [more]
        for source, reminder in profile.reminders(rules, character)[:_MOST_CHIPS] if character.alive else ():
            roll = controller.handler("Test", skill_tests.heed_reminder, character.id, source.id, reminder.test)
            explain_test = f"{source.name}: test {reminder.test} {reminder.text}.\nClick to test."
            chips.append(Chip(f"Test {reminder.test}", "accent", explain_test, click=roll))
        return chips

    def _describe(self, held: Modifier) -> str:
        what = effects.write(held.effects) or "No effect on the numbers."
        return f"{characters.modifier(self._controller.view, held)}\n{what}"

    def _standing(self) -> list[Chip]:
        character, chips = self.character, []
        if not character.alive:
            return [Chip("Dead", "bad")]
        if not character.with_party:
            chips.append(Chip("left behind", "road", "Does not travel, eat the party’s rations or set its pace."))
        elif character.travels == "riding":
            chips.append(
                Chip(by_id(self._controller.campaign.rules.transports, character.mount).name, "road", "Riding")
            )
        elif character.travels != "foot":
            chips.append(Chip(character.travels, "road"))
        rules = self._controller.campaign.rules
        if not profile.current(rules, character)["T"] and (counts := profile.vitality(rules, character)) > 0:
            chips.append(Chip(f"T {counts} counts for death", "muted", partial(figures.explain, rules, character, "T")))
        if self._slowest:
            chips.append(Chip("slowest", "road", "Sets the party’s pace."))
        healthy = "" if character.illnesses else "Healthy · "
        return [
            *chips,
            Chip(healthy + characters.points(character), explain="Fortune refills each morning to Fate, +1 with Luck."),
        ]

    def _arrange(self) -> None:
        """Flow the chips, which decides the card's height."""
        room, x, top = self.width() - 2 * PAD, 0, 79 if self._shows_sheet() else 66
        self._chips = []
        for chip in self._conditions() + self._standing():
            width = min(text_width(chip.text, "small") + (14 if chip.ink else 0), room)
            if x and x + width > room:
                x, top = 0, top + _CHIP_LINE
            self._chips.append((PAD + x, top, width, chip))
            x += width + 5
        height = top + _CHIP_LINE + 4 + (BAR_HEIGHT if self.selected else 0)
        if height != self.minimumHeight():
            self.setFixedHeight(height)

    def _shows_sheet(self) -> bool:
        values = profile.current(self._controller.campaign.rules, self.character)
        return self.selected and any(values[stat] != getattr(self.character.sheet, stat) for stat in (*MAIN, "M"))

    def draw(self, pen: Pen) -> None:
        character, width = self.character, self.width()
        pen.box(0, 0, width, self.height(), "card", "accent" if self.selected else "line", 8)
        rules = self._controller.campaign.rules
        wounds, most = profile.wounds(rules, character)
        right = width - PAD - pen.text(width - PAD, 17, f"{wounds}/{most}", align="right") - 54
        ink = characters.wounds_ink(character, wounds)
        pen.bar(right, 17, 46, wounds / most if most else 0, ink)
        ink = "text" if character.alive else "muted"
        used = PAD + pen.text(PAD, 17, character.name, ink, "name", most=right - PAD - 8) + 8
        if right - used > 30:
            pen.text(used, 18, characters.description(character), "muted", most=right - used - 8)
        pen.spot((PAD - 4, 5, right - PAD, 24), f"{character.name}\n{characters.description(character)}")
        pen.spot((right - 2, 7, width - right - 5, 20), partial(self._explain_wounds, wounds))
        self._draw_profile(pen)
        for x, top, chip_width, chip in self._chips:
            if chip.ink == "accent":
                pen.box(x, top, chip_width, 18, "", "accent", 9)
            elif chip.ink:
                pen.box(x, top, chip_width, 18, f"{chip.ink}_wash", radius=9)
            pad = 7 if chip.ink else 0
            pen.text(x + pad, top + 9, chip.text, chip.ink or "muted", "small", most=chip_width - 2 * pad)
            click = partial(self._pop_up, chip.menu, QPoint(x, top + 20)) if chip.menu else chip.click
            pen.spot((x, top, chip_width, 18), chip.explain or chip.text, click)

    def _draw_profile(self, pen: Pen) -> None:
        character, rules = self.character, self._controller.campaign.rules
        values, step = profile.current(rules, character), (self.width() - 2 * PAD + 8) / 9
        struck = self._shows_sheet()
        columns = [(stat, PAD - 4 + round(step * (n + 0.5))) for n, stat in enumerate((*MAIN, "M"))]
        pen.fill(columns[-1][1] - round(step / 2), 32, 1, 41 if struck else 28, "line")
        for stat, x in columns:
            pen.text(x, 37, stat, "muted", "small", "centre")
        for stat, x in columns:
            value, sheet = values[stat], getattr(character.sheet, stat)
            ink = characters.value_ink(character, value, sheet)
            used = pen.text(x, 53, str(value), ink, "figure", "centre")
            if value != sheet and struck:
                used = pen.text(x, 68, str(sheet), "muted", "small", "centre")
                pen.fill(x - used // 2, 68, used, 1, "muted")
            elif value != sheet:
                # So that colour is not the only sign of a change.
                pen.fill(x - used // 2, 61, used - 1, 1, ink)
            pen.spot((x - 17, 29, 34, 46 if struck else 35), partial(figures.explain, rules, character, stat))

    def _explain_wounds(self, wounds: int) -> str:
        most = figures.working(profile.figure(self._controller.campaign.rules, self.character, "W"))
        rate = "a week" if wounds <= HEAVILY_WOUNDED else "a night"
        return f"{wounds} Wounds left, of {most}" + (f"\nHeals 1 {rate}." if self.character.wounds_lost else "")

    def _pop_up(self, fill: Callable[[Menu], object], at: QPoint) -> None:
        Menu(self._controller.window, fill).pop_up_once(self.mapToGlobal(at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._controller.select(self.character.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        commands.edit_character(self._controller)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if controls.tabbed(event):
            self._controller.select(self.character.id)
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._controller.select(self.character.id)
        self._pop_up(partial(actions.fill_character_menu, self._controller), event.pos())
