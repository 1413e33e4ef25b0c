"""Which of a card's parts the players see, and how they are fitted into the room that each card gets."""

from PySide6.QtCore import QRect

from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.rules.secrets import View
from tracker.text import characters
from tracker.ui import character_card
from tracker.ui.character_card import CHIP_HEIGHT, CHIP_LINE, FAR, PAD, Chip
from tracker.ui.widgets.pen import Pen

TALLEST = 140
# A card this high has room for the profile.
_ROOMY = 92


def in_order(campaign: Campaign) -> list[Character]:
    """If not all fit, the living and the players' own are the ones to show."""
    return sorted(campaign.characters, key=lambda character: (not character.alive, not character.player))


def _chips(view: View, character: Character) -> list[Chip]:
    if not character.alive:
        return [Chip("Dead", "bad")]
    points = [Chip(characters.points(character))] if character.player else []
    return [*character_card.conditions(view, character), *character_card.travel(view, character), *points]


def spoken(view: View, character: Character) -> str:
    return f"{character.name}: {character_card.spoken(view, character, _chips(view, character))}"


def draw(pen: Pen, view: View, character: Character, card: QRect) -> None:
    pen.box(card.x(), card.y(), card.width(), card.height(), "card", "line", 8)
    left, room, roomy = card.left() + PAD, card.width() - 2 * PAD, card.height() >= _ROOMY
    spare = min(card.height() - (_ROOMY if roomy else 56), 24) // 4
    y = card.top() + 17 + spare
    character_card.draw_heading(pen, view, character, left, y, room, FAR)
    if roomy:
        character_card.draw_profile(pen, view, character, left, y + 12 + spare, room)
    top = y + (49 + 2 * spare if roomy else 13 + spare)
    lines = max(1, (card.bottom() - top - CHIP_HEIGHT - 2) // CHIP_LINE + 1)
    character_card.draw_chips(pen, character_card.flow(pen, _chips(view, character), room, FAR, lines), left, top, FAR)
