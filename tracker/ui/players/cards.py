"""A character as the players see them."""

from PySide6.QtCore import QRect

from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.effects import MAIN
from tracker.rules import profile
from tracker.rules.health import disease
from tracker.rules.secrets import View
from tracker.text import characters
from tracker.ui.widgets.pen import Pen, text_width

PAD = 11
TALLEST = 140
# A card this high has room for the profile.
_ROOMY = 92
_CHIP_LINE = 22


def in_order(campaign: Campaign) -> list[Character]:
    """If not all fit, the living and the players' own are the ones to show."""
    return sorted(campaign.characters, key=lambda character: (not character.alive, not character.player))


def _conditions(view: View, character: Character) -> list[tuple[str, str]]:
    """The text and ink of each."""
    if not character.alive:
        return [("Dead", "bad")]
    chips = []
    for case in character.illnesses:
        known = disease.definition(view.campaign, case)
        chips.append((characters.illness(view, case), characters.disease_ink(known)))
    chips += [(characters.modifier(view, m), characters.modifier_ink(m)) for m in character.modifiers]
    if not character.with_party or character.travels != "foot":
        chips.append((character.travels if character.with_party else "left behind", "road"))
    return chips


def _points(character: Character) -> str:
    return characters.points(character) if character.alive and character.player else ""


def spoken(view: View, character: Character) -> str:
    wounds, most = profile.wounds(view.campaign.rules, character)
    facts = (f"{wounds} of {most} Wounds", *(text for text, _ in _conditions(view, character)), _points(character))
    return f"{character.name}: {', '.join(filter(None, facts))}"


def draw(pen: Pen, view: View, character: Character, card: QRect) -> None:
    pen.box(card.x(), card.y(), card.width(), card.height(), "card", "line", 8)
    inside = card.adjusted(PAD, 0, -PAD, 0)
    roomy, alive = card.height() >= _ROOMY, character.alive
    spare = min(card.height() - (_ROOMY if roomy else 56), 24) // 4
    y = card.top() + 17 + spare
    wounds, most = profile.wounds(view.campaign.rules, character)
    end = inside.right() - pen.text(inside.right(), y, f"{wounds}/{most}", face="figure", align="right") - 58
    pen.bar(end, y, 50, wounds / most if most else 0, characters.wounds_ink(character, wounds), 8)
    room = end - inside.left() - 8
    used = pen.text(inside.left(), y, character.name, "text" if alive else "muted", "heading", most=room) + 8
    if text_width(about := characters.description(character)) < room - used:
        pen.text(inside.left() + used, y + 1, about, "muted")
    if roomy:
        _draw_profile(pen, view, character, inside, y + 21 + spare)
    top = y + (49 + 2 * spare if roomy else 13 + spare)
    _draw_conditions(pen, _conditions(view, character), _points(character), inside.adjusted(0, top - card.top(), 0, 0))


def _draw_profile(pen: Pen, view: View, character: Character, inside: QRect, y: int) -> None:
    values, step = profile.current(view.campaign.rules, character), (inside.width() + 8) / 9
    for column, stat in enumerate((*MAIN, "M")):
        x, value, sheet = inside.left() - 4 + round(step * (column + 0.5)), values[stat], getattr(character.sheet, stat)
        ink = characters.value_ink(character, value, sheet)
        pen.text(x, y, stat, "muted", "small", "centre")
        used = pen.text(x, y + 15, str(value), ink, "figure", "centre")
        if value != sheet:
            pen.fill(x - used // 2, y + 23, used - 1, 1, ink)


def _draw_conditions(pen: Pen, chips: list[tuple[str, str]], points: str, area: QRect) -> None:
    """As many as fit, and a count of the rest."""
    x, top = area.left(), area.top()
    for index, (text, ink) in enumerate(chips):
        width = text_width(text) + 14
        if x > area.left() and x + width > area.right() - 26 and top + 2 * _CHIP_LINE <= area.bottom():
            x, top = area.left(), top + _CHIP_LINE
        room = area.right() - x - (26 if index < len(chips) - 1 else 0)
        if x > area.left() and width > room:
            pen.text(x, top + 10, f"+{len(chips) - index}", "muted", "strong")
            return
        width = min(width, room)
        pen.box(x, top, width, 19, f"{ink}_wash", radius=9)
        pen.text(x + 7, top + 10, text, ink, most=width - 13)
        x += width + 5
    if x + text_width(points) > area.right():
        x, top = area.left(), top + _CHIP_LINE
    if top + 19 <= area.bottom():
        pen.text(x, top + 10, points, "muted")
