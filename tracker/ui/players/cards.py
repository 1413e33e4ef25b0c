"""Which of a card's parts the players see, and how they are fitted into the room that each card gets."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRect

from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.rules.characters import roster
from tracker.rules.secrets import View
from tracker.text.figures import labelled
from tracker.text.health import characters
from tracker.ui.roster import character_card
from tracker.ui.roster.character_card import CHIP_HEIGHT, CHIP_LINE, FAR, NEAR, PAD, Chip
from tracker.ui.widgets.pen import Pen

MOST = 12
_MOST_HEADINGS = 5
_GAP, _HEADING = 8, 20
_TALLEST = 140
# A card this high has room for the profile, and one this high for a line of chips.
_ROOMY, _TWO_LINES = 82, 48
_MOST_IN_ONE_COLUMN = 6


def _shown(campaign: Campaign) -> list[Character]:
    """If not all fit, the living and the players' own are the ones to show, and one place is kept for a count."""
    ranked = sorted(campaign.characters, key=lambda character: (not character.alive, not character.player))
    return ranked if len(ranked) <= MOST else ranked[: MOST - 1]


def _chips(view: View, character: Character) -> list[Chip]:
    if character.group == roster.AWAY:
        return [character_card.AWAY]
    if not character.alive:
        return [Chip(tr("Dead"), "bad")]
    points = [Chip(characters.points(character))] if character.player else []
    travel = character_card.travel(view, character, character.id in character_card.carried_by_plan(view.campaign))
    return [*character_card.conditions(view, character), *travel, *points]


def _sections(campaign: Campaign) -> list[tuple[str, list[Character | None]]]:
    """Each heading with its cards. One group needs none. None stands for the count of those left out."""
    cards = _shown(campaign)
    sections: list[tuple[str, list[Character | None]]] = [("", [*cards])]
    if len(campaign.groups) > 1:
        names = {group.id: group.label for group in campaign.groups} | {
            roster.AWAY: tr_context("heading over absent characters", "Away")
        }
        grouped = [(name, [c for c in cards if c.group == group_id]) for group_id, name in names.items()]
        sections = [(name, [*members]) for name, members in grouped if members]
        # Many headings would leave the cards no room.
        if len(sections) > _MOST_HEADINGS:
            sections = [("", [card for _, members in sections for card in members])]
    if len(cards) < len(campaign.characters):
        sections[-1][1].append(None)
    return sections


class Tile(NamedTuple):
    """A heading, a card, or the count of those left out. Two with the same `look` are drawn alike."""

    area: QRect
    text: str
    character: Character | None = None
    inks: tuple[str, ...] = ()

    @property
    def look(self) -> object:
        return self.area.x(), self.area.y(), self.area.width(), self.area.height(), self.text, self.inks


def _row_height(campaign: Campaign, height: int, columns: int) -> int:
    """A card and the gap beneath it, when all the cards share this height."""
    sections = _sections(campaign)
    rows = max(1, sum(math.ceil(len(members) / columns) for _, members in sections))
    return min((height + _GAP - _HEADING * sum(bool(name) for name, _ in sections)) // rows, _TALLEST)


def columns_for(campaign: Campaign, height: int) -> int:
    """One column leaves more room for the map, but not at the cost of the characteristics."""
    in_one, in_two = (_row_height(campaign, height, columns) - _GAP >= _ROOMY for columns in (1, 2))
    return 2 if len(campaign.characters) > _MOST_IN_ONE_COLUMN or (in_two and not in_one) else 1


def lay_out(view: View, area: QRect, columns: int) -> list[Tile]:
    sections, top, tiles = _sections(view.campaign), area.y(), list[Tile]()
    width, height = (area.width() + _GAP) // columns, _row_height(view.campaign, area.height(), columns)
    left_out = len(view.campaign.characters) - MOST + 1
    more = tr_count("and {count} more", "and {count} more", left_out)
    for name, members in sections:
        if name:
            tiles.append(Tile(QRect(area.x(), top, area.width(), _HEADING - 2), name))
            top += _HEADING
        for index, character in enumerate(members):
            row, column = divmod(index, columns)
            card = QRect(area.x() + column * width, top + row * height, width - _GAP, height - _GAP)
            tiles.append(_card(view, character, card) if character else Tile(card, more))
        top += height * math.ceil(len(members) / columns)
    return tiles


def _card(view: View, character: Character, area: QRect) -> Tile:
    chips = _chips(view, character)
    spoken = labelled(character.name, character_card.spoken(view, character, chips))
    return Tile(area, spoken, character, tuple(chip.ink for chip in chips))


def draw(pen: Pen, view: View, tile: Tile) -> None:
    if tile.character:
        _draw_card(pen, view, tile.character, tile.area)
    else:
        pen.text(tile.area.x() + 2, tile.area.center().y(), tile.text, "muted", "strong", most=tile.area.width() - 4)


def _draw_card(pen: Pen, view: View, character: Character, card: QRect) -> None:
    pen.box(card.x(), card.y(), card.width(), card.height(), "card", "line", 8)
    left, room, roomy = card.left() + PAD, card.width() - 2 * PAD, card.height() >= _ROOMY
    if card.height() < _TWO_LINES or character.group == roster.AWAY:
        chips = [chip for chip in _chips(view, character) if chip.ink]
        placed = character_card.flow_in_heading(pen, view, character, chips, room, NEAR)
        character_card.draw_heading(pen, view, character, left, card.center().y(), room, NEAR, placed)
        return
    # The gaps grow or shrink with the card, from those of one that is 92 or 56 high.
    spare = min(card.height() - (92 if roomy else 56), 24) // 4
    y = card.top() + 17 + spare
    character_card.draw_heading(pen, view, character, left, y, room, FAR)
    if roomy:
        character_card.draw_profile(pen, view, character, left, y + 12 + spare, room)
    top = y + (49 + 2 * spare if roomy else 13 + spare)
    lines = max(1, (card.bottom() - top - CHIP_HEIGHT - 2) // CHIP_LINE + 1)
    character_card.draw_chips(pen, character_card.flow(pen, _chips(view, character), room, FAR, lines), left, top, FAR)
