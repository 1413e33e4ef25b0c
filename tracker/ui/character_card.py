"""A character's card, as the roster and the players' window both draw it. Lengths are in design units.

A card is three bands: the heading, the profile and the chips. Each is drawn by itself, so a card may leave one out.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tracker.model.base import by_id
from tracker.model.character import Character, Illness, Modifier
from tracker.model.definitions import Disease
from tracker.model.effects import MAIN
from tracker.rules import profile
from tracker.rules.health import disease
from tracker.rules.health.healing import HEAVILY_WOUNDED
from tracker.rules.secrets import View
from tracker.text import characters, effects, figures
from tracker.ui.widgets.pen import Explanation, Pen, Ruler
from tracker.ui.widgets.theme import Face

PAD = 11
CHIP_HEIGHT, CHIP_LINE = 18, 21
_STATS = (*MAIN, "M")
_COUNT_WIDTH = 28


class Chip(NamedTuple):
    """A condition. Without an ink it is plain text, and in the accent ink it is an outlined button."""

    text: str
    ink: str = ""
    explain: Explanation = ""
    subject: Illness | Modifier | None = None
    click: Callable[[], object] | None = None


class PlacedChip(NamedTuple):
    x: int
    line: int
    width: int
    chip: Chip


class Faces(NamedTuple):
    name: Face
    wounds: Face
    chips: Face


NEAR = Faces("name", "body", "small")
# To be read from across the table.
FAR = Faces("heading", "figure", "body")


def conditions(view: View, character: Character) -> list[Chip]:
    chips = []
    for case in character.illnesses:
        known = disease.definition(view.campaign, case)
        explain = partial(_explain_disease, known)
        chips.append(Chip(characters.illness(view, case), characters.disease_ink(known), explain, case))
    for held in character.modifiers:
        text = characters.modifier(view, held)
        chips.append(Chip(text, characters.modifier_ink(held), partial(_explain_modifier, text, held), held))
    return chips


def _explain_disease(known: Disease) -> str:
    return "\n".join((known.name, *effects.disease(known)))


def _explain_modifier(title: str, held: Modifier) -> str:
    return "\n".join((title, effects.write(held.effects) or "No effect on the numbers."))


def travel(view: View, character: Character) -> list[Chip]:
    """How a living character travels, unless it is on foot."""
    if not character.group:
        return [Chip("away", "road")]
    if character.travels == "riding" and not character.steed:
        return [Chip(by_id(view.campaign.rules.transports, character.mount).name, "road", "Riding")]
    return [] if character.travels == "foot" else [Chip(character.travels, "road")]


def is_healthy(view: View, character: Character) -> bool:
    wounds, most = profile.wounds(view.campaign.rules, character)
    return not character.illnesses and wounds >= most > 0


def spoken(view: View, character: Character, chips: Sequence[Chip]) -> str:
    """All that is on the card but the name."""
    rules = view.campaign.rules
    (wounds, most), values = profile.wounds(rules, character), profile.current(rules, character)
    stats = (
        f"{stat} {values[stat]}" if values[stat] == sheet else f"{stat} {values[stat]} (usually {sheet})"
        for stat in _STATS
        for sheet in [getattr(character.sheet, stat)]
    )
    facts = (f"{wounds} of {most} Wounds", *(chip.text for chip in chips), characters.description(character), *stats)
    return ", ".join(filter(None, facts))


def is_changed(view: View, character: Character) -> bool:
    """Whether any value of the profile differs from the sheet's."""
    values = profile.current(view.campaign.rules, character)
    return any(values[stat] != getattr(character.sheet, stat) for stat in _STATS)


def flow(ruler: Ruler, chips: Sequence[Chip], room: int, faces: Faces, most_lines: int = 0) -> list[PlacedChip]:
    """Set chips in lines. If `most_lines` will not hold them, the last is a count of the conditions left out."""
    placed: list[PlacedChip] = []
    x = line = 0
    for index, chip in enumerate(chips):
        wanted = ruler.width(chip.text, faces.chips) + (14 if chip.ink else 0)
        after = sum(bool(later.ink) for later in chips[index + 1 :])
        if x and x + wanted > room and line + 1 != most_lines:
            x, line = 0, line + 1
        end = room - _COUNT_WIDTH if after and line + 1 == most_lines else room
        if x and x + wanted > end:
            return [*placed, PlacedChip(x, line, _COUNT_WIDTH, Chip(f"+{after + 1}"))] if chip.ink else placed
        placed.append(PlacedChip(x, line, min(wanted, end), chip))
        x += min(wanted, end) + 5
    return placed


def draw_heading(pen: Pen, view: View, character: Character, left: int, y: int, room: int, faces: Faces) -> None:
    """The name and the Wounds, on one line whose middle is `y`."""
    wounds, most = profile.wounds(view.campaign.rules, character)
    right, about = left + room, characters.description(character)
    bar = right - pen.text(right, y, f"{wounds}/{most}", face=faces.wounds, align="right") - 54
    pen.bar(bar, y, 46, wounds / most if most else 0, characters.wounds_ink(character, wounds))
    ink = "text" if character.alive else "muted"
    used = left + pen.text(left, y, character.name, ink, faces.name, most=max(1, bar - left - 8)) + 8
    if bar - used > 40:
        pen.text(used, y + 1, about, "muted", most=bar - used - 8)
    pen.spot((left - 4, y - 12, bar - left, 24), f"{character.name}\n{about}")
    pen.spot((bar - 2, y - 10, right - bar + 6, 20), partial(_explain_wounds, view, character, wounds))


def _explain_wounds(view: View, character: Character, wounds: int) -> str:
    most = figures.working(profile.figure(view.campaign.rules, character, "W"))
    left = f"{wounds} Wounds left, of {most}"
    if not character.wounds_lost:
        return left
    return "\n".join((left, "Heals 1 a week." if wounds <= HEAVILY_WOUNDED else "Heals 1 a night."))


def draw_profile(
    pen: Pen, view: View, character: Character, left: int, top: int, room: int, *, with_sheet: bool = False
) -> None:
    """With the sheet, a changed value has the sheet's own struck out beneath it."""
    rules = view.campaign.rules
    values, step = profile.current(rules, character), (room + 8) / len(_STATS)
    columns = [(stat, left - 4 + round(step * (n + 0.5))) for n, stat in enumerate(_STATS)]
    pen.line(columns[-1][1] - round(step / 2), top + 3, 0, 41 if with_sheet else 28, "line")
    for stat, x in columns:
        pen.text(x, top + 8, stat, "muted", "small", "centre")
    for stat, x in columns:
        value, sheet = values[stat], getattr(character.sheet, stat)
        ink = characters.value_ink(character, value, sheet)
        used = pen.text(x, top + 24, str(value), ink, "figure", "centre")
        if value != sheet and with_sheet:
            used = pen.text(x, top + 39, str(sheet), "muted", "small", "centre")
            pen.line(x - used // 2, top + 39, used, 0, "muted")
        elif value != sheet:
            # So that colour is not the only sign of a change.
            pen.line(x - used // 2, top + 32, used - 1, 0, ink)
        pen.spot((x - 17, top, 34, 46 if with_sheet else 35), partial(figures.explain, rules, character, stat))


def draw_chips(pen: Pen, placed: Sequence[PlacedChip], left: int, top: int, faces: Faces) -> None:
    for offset, line, width, chip in placed:
        x, y = left + offset, top + line * CHIP_LINE
        if chip.ink == "accent":
            pen.box(x, y, width, CHIP_HEIGHT, "", "accent", 9)
        elif chip.ink:
            pen.box(x, y, width, CHIP_HEIGHT, f"{chip.ink}_wash", radius=9)
        pad = 7 if chip.ink else 0
        pen.text(x + pad, y + 9, chip.text, chip.ink or "muted", faces.chips, most=width - 2 * pad)
        pen.spot((x, y, width, CHIP_HEIGHT), chip.explain or chip.text, chip.click)
