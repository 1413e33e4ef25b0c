"""One character at a glance."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.language import tr, tr_context, tr_count
from tracker.model import stock
from tracker.model.character import Character, Illness
from tracker.model.effects import SHORT_NAMES
from tracker.rules.characters import party, profile, roster, skill_tests
from tracker.text import figures
from tracker.text.health import characters
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import party_commands
from tracker.ui.roster import actions, care_menu, character_card
from tracker.ui.roster.character_card import CHIP_LINE, NEAR, PAD, SLIM, Chip, Faces, PlacedChip
from tracker.ui.roster.wounds_field import SIGNS, WoundsField
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.canvas import Canvas
from tracker.ui.widgets.controls import Menu
from tracker.ui.widgets.pen import Pen, Ruler

BAR_HEIGHT = 54
# A card's usual heights: one line, with its profile, with a line of chips too, and selected.
LINE, TIGHT, WHOLE, SELECTED = 22, 54, 91, 158
_MOST_CHIPS = 8


class CardLook(NamedTuple):
    """What a card shows that is not on the character. `tight` is for a crowded roster."""

    selected: bool = False
    marked: bool = False
    slowest: bool = False
    carried: bool = False
    tight: bool = False


def is_minor(character: Character) -> bool:
    """Whether its card takes one line until it is selected."""
    return not character.player or not character.alive or character.group == roster.AWAY


class Card(Canvas):
    def __init__(self, controller: Controller, character: Character) -> None:
        super().__init__(character.name)
        self._controller, self.character = controller, character
        self._look = CardLook()
        self._shown: object = None
        self._chips: list[PlacedChip] = []
        self._with_sheet = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_character(self, character: Character, look: CardLook) -> None:
        campaign, view = self._controller.campaign, self._controller.view
        steeds = party.steeds(campaign, character) if character.steed else ()
        shown = (
            character,
            look,
            steeds,
            character_card.tending(view, character),
            campaign.rules,
            campaign.units,
            campaign.secrets,
            view.gm,
            view.timers,
        )
        if shown != self._shown:
            same_look = look == self._look
            self._shown, self.character, self._look = shown, character, look
            self.setAccessibleName(character.name)
            self.forget_spots()
            self._arrange()
            # Painting under the action bar would paint all of its buttons again.
            bar = self.childrenRect()
            self.update(0, 0, self.width(), bar.top() if same_look and bar.isValid() else self.height())

    @property
    def selected(self) -> bool:
        return self._look.selected

    @property
    def _short_height(self) -> int:
        """The height of a card whose chips are in its heading, or else 0."""
        if self.selected and self.character.group != roster.AWAY:
            return 0
        return LINE if is_minor(self.character) else TIGHT if self._look.tight else 0

    @property
    def _faces(self) -> Faces:
        return SLIM if self._short_height == LINE else NEAR

    def hold(self, bar: QWidget) -> None:
        """Take the action bar, along the bottom."""
        layout = self.layout() or controls.column(None, margins=(PAD, 0, PAD, 6))
        self.setLayout(layout)
        layout.addWidget(bar)

    @property
    def chips(self) -> list[str]:
        return [placed.chip.text for placed in self._chips]

    def _conditions(self) -> list[Chip]:
        controller, character = self._controller, self.character
        rules, chips = controller.campaign.rules, character_card.conditions(controller.view, character)
        if len(chips) > _MOST_CHIPS:
            more = Chip(
                tr_count("{count} more", "{count} more", len(chips) - _MOST_CHIPS),
                "muted",
                click=partial(party_commands.edit_character, controller),
            )
            chips[_MOST_CHIPS:] = [more]
        for source, reminder in profile.reminders(rules, character)[:_MOST_CHIPS] if character.alive else ():
            roll = controller.handler(
                tr_context("noun", "Test"), skill_tests.heed_reminder, character.id, source.id, reminder.test
            )
            stat = SHORT_NAMES[reminder.test]
            # Translators: the occasion is a label such as "each round of combat, or half an action is lost".
            explain_test = tr(
                "{source}: test {characteristic} {occasion}.\nClick to test.",
                source=source.name,
                characteristic=stat,
                occasion=stock.shown(reminder.text),
            )
            chips.append(Chip(tr("Test {characteristic}", characteristic=stat), "accent", explain_test, click=roll))
        return chips

    def _status(self) -> list[Chip]:
        character, view, rules = self.character, self._controller.view, self._controller.campaign.rules
        if not character.alive:
            return [Chip(tr_context("a character is", "Dead"), "bad")]
        chips = character_card.travel(view, character, self._look.carried)
        if not profile.current(rules, character)["T"] and (vitality := profile.vitality(rules, character)) > 0:
            text = tr("T {toughness} counts for death", toughness=vitality)
            chips.append(Chip(text, "muted", partial(figures.explain, rules, character, "T")))
        if self._look.slowest:
            chips.append(Chip(tr_context("on a character's card", "slowest"), "road", tr("Sets the group’s pace.")))
        points, refills = characters.points(character), tr("Fortune refills each morning to Fate, +1 with Luck.")
        healthy = [tr_context("a character is", "Healthy")] if character_card.is_healthy(view, character) else []
        if self.selected and (character.fate or character.fortune):
            explain = "\n".join((tr("Click to spend Fortune or Fate."), refills))
            return [*chips, *map(Chip, healthy), Chip(points, "accent", explain, click=self._offer_points)]
        return [*chips, Chip(" · ".join((*healthy, points)), explain=refills)]

    @property
    def _chips_top(self) -> int:
        return 79 if self._with_sheet else 66

    def _all_chips(self) -> list[Chip]:
        character = self.character
        if character.group == roster.AWAY:
            return [character_card.AWAY]
        secrecy = (
            [Chip(tr_context("on a character's card", "hidden"), "odd", tr("The players do not know of them."))]
            if character.secret
            else []
        )
        # Only once selected, so that the click that selects a card never gives it away.
        if secrecy and self.selected:
            reveal = self._controller.actions[party_commands.toggle_secret].trigger
            secrecy.append(Chip(tr_context("verb", "Reveal"), "accent", tr("Show them to the players."), click=reveal))
        if self._short_height and not character.alive:
            return secrecy + self._status()
        return secrecy + self._conditions() + character_card.tending(self._controller.view, character) + self._status()

    def _arrange(self) -> None:
        """Flow the chips, which decides the card's height."""
        view, character, chips = self._controller.view, self.character, self._all_chips()
        ruler, room, height = Ruler(self.scale), self.across - 2 * PAD, self._short_height
        self._with_sheet = not height and self.selected and character_card.is_changed(view, character)
        if height:
            # A short card shows only its conditions. It has no buttons, as a click on it is meant to select it.
            shown = [chip for chip in chips if chip.ink not in ("", "accent")]
            self._chips = character_card.flow_in_heading(ruler, view, character, shown, room, self._faces)
        else:
            self._chips = [
                placed._replace(chip=placed.chip._replace(click=partial(self._offer, placed)))
                if placed.chip.subject
                else placed
                for placed in character_card.flow(ruler, chips, room, NEAR)
            ]
            lines = self._chips[-1].line + 1
            height = self._chips_top + lines * CHIP_LINE + 4 + (BAR_HEIGHT if self.selected else 0)
        spoken = character_card.spoken(view, character, chips)
        self.describe(", ".join((tr("Selected too"), spoken)) if self._look.marked else spoken)
        if theme.px(height) != self.minimumHeight():
            self.setFixedHeight(theme.px(height))

    def draw(self, pen: Pen) -> None:
        view, character, room, look = self._controller.view, self.character, self.across - 2 * PAD, self._look
        short, edge = self._short_height, "accent" if look.selected or look.marked else "line"
        width, height = self.width() / pen.scale, self.height() / pen.scale
        ground = "chosen" if look.marked else "card"
        pen.box(0, 0, width, height, ground, edge, 6 if short == LINE else 8)
        if not short:
            character_card.draw_heading(pen, view, character, PAD, 17, room, NEAR)
            character_card.draw_profile(pen, view, character, PAD, 29, room, ground, with_sheet=self._with_sheet)
            character_card.draw_chips(pen, self._chips, PAD, self._chips_top, NEAR)
            return
        character_card.draw_heading(
            pen, view, character, PAD, 11 if short == LINE else 12, room, self._faces, self._chips
        )
        if short == TIGHT:
            character_card.draw_profile(pen, view, character, PAD, 19, room, ground)

    def _offer(self, placed: PlacedChip) -> None:
        """What can be done about an illness or a modifier."""
        if subject := placed.chip.subject:
            fill = actions.fill_illness_menu if isinstance(subject, Illness) else actions.fill_modifier_menu
            self._pop_up(partial(fill, self._controller, self.character.id, subject.id), self._below(placed))

    def _offer_points(self) -> None:
        self._pop_up(partial(care_menu.add_spending, self._controller), self._below(self._chips[-1]))

    def _below(self, placed: PlacedChip) -> QPoint:
        return QPoint(theme.px(PAD + placed.x), theme.px(self._chips_top + (placed.line + 1) * CHIP_LINE))

    def _pop_up(self, fill: Callable[[Menu], object], at: QPoint) -> None:
        Menu(self._controller.window, fill).pop_up_once(self.mapToGlobal(at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _toggle(self) -> None:
        """Add the card to the selection, or take it out. The open card stays open, so that none moves."""
        controller, own = self._controller, self.character.id
        chosen = {character.id for character in controller.selection} ^ {own}
        if chosen:
            controller.select(
                controller.who if controller.who in chosen else min(chosen), chosen if len(chosen) > 1 else ()
            )

    def _select_up_to(self, last: int) -> None:
        order, who = roster.in_order(self._controller.campaign), self._controller.who
        low, high = sorted((order.index(who), order.index(last)))
        self._controller.select(who, order[low : high + 1] if low < high else ())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._toggle()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._select_up_to(self.character.id)
        else:
            super().mousePressEvent(event)
            self._controller.select(self.character.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not event.modifiers():
            self._controller.actions[party_commands.edit_character].trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        controller, key = self._controller, event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            following = party_commands.neighbour(controller, 1 if key == Qt.Key.Key_Down else -1)
            kept = controller.marked | {controller.who, following}
            controller.select(following, kept - {controller.who} if following in controller.marked else kept)
        elif key == Qt.Key.Key_Escape and controller.marked:
            controller.unmark()
        elif event.text() in SIGNS and (field := self.findChild(WoundsField)) and field.isVisible():
            field.begin(event.text())
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if controls.tabbed(event):
            self._controller.select(self.character.id, self._controller.marked)
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.character not in self._controller.selection:
            self._controller.select(self.character.id)
        self._pop_up(partial(actions.fill_character_menu, self._controller), event.pos())
