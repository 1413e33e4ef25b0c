"""One character at a glance."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.model.character import Character, Illness
from tracker.rules import profile, skill_tests
from tracker.text import characters, figures
from tracker.ui import character_card
from tracker.ui.character_card import CHIP_LINE, NEAR, PAD, Chip, PlacedChip
from tracker.ui.commands import party_commands
from tracker.ui.controller import Controller
from tracker.ui.roster import actions
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen, Ruler

BAR_HEIGHT = 31
_MOST_CHIPS = 8


class Card(Canvas):
    def __init__(self, controller: Controller, character: Character) -> None:
        super().__init__(character.name)
        self._controller, self.character = controller, character
        self.selected = self._slowest = False
        self._shown: object = None
        self._chips: list[PlacedChip] = []
        self._with_sheet = False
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
        rules, chips = controller.campaign.rules, character_card.conditions(controller.view, character)
        if len(chips) > _MOST_CHIPS:
            more = Chip(
                f"{len(chips) - _MOST_CHIPS} more", "muted", click=partial(party_commands.edit_character, controller)
            )
            chips[_MOST_CHIPS:] = [more]
        for source, reminder in profile.reminders(rules, character)[:_MOST_CHIPS] if character.alive else ():
            roll = controller.handler("Test", skill_tests.heed_reminder, character.id, source.id, reminder.test)
            explain_test = f"{source.name}: test {reminder.test} {reminder.text}.\nClick to test."
            chips.append(Chip(f"Test {reminder.test}", "accent", explain_test, click=roll))
        return chips

    def _standing(self) -> list[Chip]:
        character, view, rules = self.character, self._controller.view, self._controller.campaign.rules
        if not character.alive:
            return [Chip("Dead", "bad")]
        chips = character_card.travel(view, character)
        if not profile.current(rules, character)["T"] and (counts := profile.vitality(rules, character)) > 0:
            chips.append(Chip(f"T {counts} counts for death", "muted", partial(figures.explain, rules, character, "T")))
        if self._slowest:
            chips.append(Chip("slowest", "road", "Sets the party’s pace."))
        points = characters.points(character)
        text = f"Healthy · {points}" if character_card.is_healthy(view, character) else points
        return [*chips, Chip(text, explain="Fortune refills each morning to Fate, +1 with Luck.")]

    @property
    def _chips_top(self) -> int:
        return 79 if self._with_sheet else 66

    def _arrange(self) -> None:
        """Flow the chips, which decides the card's height."""
        view, chips = self._controller.view, self._conditions() + self._standing()
        self._with_sheet = self.selected and character_card.is_changed(view, self.character)
        self._chips = [
            placed._replace(chip=placed.chip._replace(click=partial(self._offer, placed)))
            if placed.chip.subject
            else placed
            for placed in character_card.flow(Ruler(self.scale), chips, self.across - 2 * PAD, NEAR)
        ]
        self.describe(character_card.spoken(view, self.character, chips))
        lines = self._chips[-1].line + 1
        height = theme.px(self._chips_top + lines * CHIP_LINE + 4 + (BAR_HEIGHT if self.selected else 0))
        if height != self.minimumHeight():
            self.setFixedHeight(height)

    def draw(self, pen: Pen) -> None:
        view, character, room = self._controller.view, self.character, self.across - 2 * PAD
        edge = "accent" if self.selected else "line"
        pen.box(0, 0, self.width() / pen.scale, self.height() / pen.scale, "card", edge, 8)
        character_card.draw_heading(pen, view, character, PAD, 17, room, NEAR)
        character_card.draw_profile(pen, view, character, PAD, 29, room, with_sheet=self._with_sheet)
        character_card.draw_chips(pen, self._chips, PAD, self._chips_top, NEAR)

    def _offer(self, placed: PlacedChip) -> None:
        """What can be done about an illness or a modifier."""
        if subject := placed.chip.subject:
            fill = actions.fill_illness_menu if isinstance(subject, Illness) else actions.fill_modifier_menu
            below = QPoint(theme.px(PAD + placed.x), theme.px(self._chips_top + (placed.line + 1) * CHIP_LINE))
            self._pop_up(partial(fill, self._controller, self.character.id, subject.id), below)

    def _pop_up(self, fill: Callable[[Menu], object], at: QPoint) -> None:
        Menu(self._controller.window, fill).pop_up_once(self.mapToGlobal(at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._controller.select(self.character.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        party_commands.edit_character(self._controller)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if controls.tabbed(event):
            self._controller.select(self.character.id)
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._controller.select(self.character.id)
        self._pop_up(partial(actions.fill_character_menu, self._controller), event.pos())
