"""A character's card, as the roster and the players' window both draw it. Lengths are in design units.

A card is three bands: the heading, the profile and the chips. Each is drawn by itself, so a card may leave one out.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter, itemgetter
from typing import NamedTuple

from tracker.language import tr, tr_context, tr_count
from tracker.model import stock
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness, Modifier
from tracker.model.definitions import Disease
from tracker.model.distances import Units
from tracker.model.effects import MAIN, SHORT_NAMES
from tracker.rules.characters import party, profile, roster
from tracker.rules.health import care, disease, healing, insanity
from tracker.rules.secrets import View
from tracker.rules.travel import marching
from tracker.text import figures
from tracker.text.health import characters, condition_words, effects, sickroom
from tracker.ui.widgets.pen import Explanation, Pen, Ruler
from tracker.ui.widgets.theme import Face

PAD = 11
CHIP_HEIGHT, CHIP_LINE = 18, 21
_STATS = (*MAIN, "M")
_PROFILE, _SHEET = itemgetter(*_STATS), attrgetter(*_STATS)
# The top of the profile's band, which the heading's letters and chips reach into.
_ABOVE_PROFILE = 2
_COUNT_WIDTH = 28
_CHIP_ENDS = 14
_BAR_WIDTH, _SHORT_BAR_WIDTH = 46, 24


class Chip(NamedTuple):
    """A condition. Without an ink it is plain text, and in the accent ink it is an outlined button.

    A secret one has its name in `secret_name`. Where room is short, that is cut and the word "secret" stays whole.
    """

    text: str
    ink: str = ""
    explain: Explanation = ""
    subject: Illness | Modifier | None = None
    click: Callable[[], object] | None = None
    secret_name: str = ""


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
# For a card of one line.
SLIM = Faces("strong", "body", "small")
_TRAVELS = {
    "carried": tr_context("on a character's card", "carried"),
    "flying": tr_context("on a character's card", "flying"),
}
AWAY = Chip(tr_context("on a character's card", "away"), "road")


def conditions(view: View, character: Character) -> list[Chip]:
    chips = []
    for each in character.illnesses:
        known = disease.definition(view.campaign, each)
        explain = partial(_explain_disease, known, view.campaign.units)
        chip = Chip(characters.illness(view, each), characters.disease_ink(known), explain, each)
        chips.append(chip._replace(secret_name=known.label) if view.campaign.is_secret(each.id) else chip)
    for held in character.modifiers:
        text = characters.modifier(view, held)
        chip = Chip(
            text, characters.modifier_ink(held), partial(_explain_modifier, text, held, view.campaign.units), held
        )
        chips.append(
            chip._replace(secret_name=profile.modifier_name(held)) if view.campaign.is_secret(held.id) else chip
        )
    if character.insanity:
        ink = "warn" if insanity.is_at_risk(character) else "muted"
        chips.append(Chip(characters.insanity_points(character), ink, characters.insanity_rule(character)))
    return chips


def tending(view: View, character: Character) -> list[Chip]:
    if not (text := sickroom.care_chip(view, character)):
        return []
    ink = "good" if care.is_helping(view.campaign, character) else "warn"
    return [Chip(text, ink, f"{sickroom.tended(view, character)}\n{sickroom.CARE_RULE}")]


def _explain_disease(known: Disease, units: Units) -> str:
    return "\n".join((known.label, *effects.disease(known, units)))


def _explain_modifier(title: str, held: Modifier, units: Units) -> str:
    return "\n".join((title, condition_words.what_it_does(held, units)))


def travel(view: View, character: Character, carried: bool = False) -> list[Chip]:
    """How a living character travels, unless it is on foot. `carried` is by the group's plan, not the sheet."""
    if carried:
        return [Chip(_TRAVELS["carried"], "road", tr("Carried for as long as that is faster."))]
    if character.steed:
        steeds = party.steeds(view.campaign, character)
        return [
            Chip(tr("rides {animal}", animal=animal.name), "road") for animal in steeds if animal.id == character.steed
        ]
    if character.travels == "riding":
        return [
            Chip(
                by_id(view.campaign.rules.transports, character.mount).label,
                "road",
                tr_context("way of travelling", "Riding"),
            )
        ]
    return [] if character.travels == "foot" else [Chip(_TRAVELS[character.travels], "road")]


def carried_by_plan(campaign: Campaign) -> set[int]:
    carrying = (group for group in campaign.groups if group.journey and group.journey.carry)
    planned = (who for group in carrying for who in marching.pace_today(campaign, group).carried)
    return {who for who in planned if campaign.character(who).travels != "carried"}


def is_healthy(view: View, character: Character) -> bool:
    """A modifier may be an injury, whatever it does to the numbers, so nobody who has one is called healthy."""
    wounds, most = profile.wounds(view.campaign.rules, character)
    return not (character.illnesses or character.modifiers or insanity.is_at_risk(character)) and wounds >= most > 0


def spoken(view: View, character: Character, chips: Sequence[Chip]) -> str:
    """What a screen reader says of the card, apart from the name."""
    if character.group == roster.AWAY:
        return AWAY.text
    rules = view.campaign.rules
    (wounds, most), values = profile.wounds(rules, character), profile.current(rules, character)
    stats = (_spoken_value(stat, values[stat], getattr(character.sheet, stat)) for stat in _STATS)
    facts = (
        tr_count("{wounds} of {count} Wound", "{wounds} of {count} Wounds", most, wounds=wounds),
        sickroom.wounded(rules, character),
        *(chip.text for chip in chips),
        characters.description(character),
        *stats,
    )
    return ", ".join(filter(None, facts))


def _spoken_value(stat: str, value: int, sheet: int) -> str:
    if value == sheet:
        return f"{SHORT_NAMES[stat]} {value}"
    return tr("{characteristic} {value} (usually {sheet})", characteristic=SHORT_NAMES[stat], value=value, sheet=sheet)


def is_changed(view: View, character: Character) -> bool:
    """Whether any value of the profile differs from the sheet's."""
    values = profile.current(view.campaign.rules, character)
    return any(values[stat] != getattr(character.sheet, stat) for stat in _STATS)


def flow(ruler: Ruler, chips: Sequence[Chip], room: int, faces: Faces, most_lines: int = 0) -> list[PlacedChip]:
    """Set chips in lines. If `most_lines` will not hold them, the last is a count of the conditions left out."""
    placed: list[PlacedChip] = []
    x = line = 0
    for index, chip in enumerate(chips):
        wanted = ruler.width(chip.text, faces.chips) + (_CHIP_ENDS if chip.ink else 0)
        after = sum(bool(later.ink) for later in chips[index + 1 :])
        if x and x + wanted > room and line + 1 != most_lines:
            x, line = 0, line + 1
        end = room - _COUNT_WIDTH if after and line + 1 == most_lines else room
        if x and x + wanted > end:
            return [*placed, PlacedChip(x, line, _COUNT_WIDTH, Chip(f"+{after + 1}"))] if chip.ink else placed
        if chip.secret_name and wanted > end:
            text = _secret_within(ruler, chip.secret_name, end - _CHIP_ENDS, faces.chips)
            placed.append(PlacedChip(x, line, ruler.width(text, faces.chips) + _CHIP_ENDS, chip._replace(text=text)))
        elif wanted > end:
            # The name comes first, and says more whole than with a part of its days.
            text = chip.text.partition(" · ")[0]
            width = min(ruler.width(text, faces.chips) + _CHIP_ENDS, end)
            placed.append(PlacedChip(x, line, width, chip._replace(text=text, explain=chip.explain or chip.text)))
        else:
            placed.append(PlacedChip(x, line, wanted, chip))
        x += placed[-1].width + 5
    return placed


def _secret_within(ruler: Ruler, name: str, room: int, face: Face) -> str:
    texts = (
        f"{figures.shortened(name, letters)} · {characters.SECRET}" for letters in range(min(len(name), 60), 1, -1)
    )
    return next((text for text in texts if ruler.width(text, face) <= room), characters.SECRET)


def _wounds_bar_start(ruler: Ruler, view: View, character: Character, right: int, faces: Faces, short: bool) -> int:
    """Where the bar of Wounds begins."""
    if character.group == roster.AWAY:
        return right
    wounds, most = profile.wounds(view.campaign.rules, character)
    return right - ruler.width(f"{wounds}/{most}", faces.wounds) - 8 - (_SHORT_BAR_WIDTH if short else _BAR_WIDTH)


def flow_in_heading(
    ruler: Ruler, view: View, character: Character, chips: Sequence[Chip], room: int, faces: Faces
) -> list[PlacedChip]:
    """Set chips between the name and the Wounds, for a card with no line for them. A long name is cut short."""
    end = _wounds_bar_start(ruler, view, character, room, faces, short=True) - 6
    start = min(ruler.width(character.name, faces.name) + 8, end // 2)
    return [placed._replace(x=placed.x + start) for placed in flow(ruler, chips, end - start, faces, 1)]


def draw_heading(
    pen: Pen,
    view: View,
    character: Character,
    left: int,
    y: int,
    room: int,
    faces: Faces,
    chips: Sequence[PlacedChip] = (),
) -> None:
    """The name and the Wounds, on one line whose middle is `y`. Chips take the place of the race and career."""
    right, about = left + room, characters.description(character)
    bar = _wounds_bar_start(pen, view, character, right, faces, short=bool(chips))
    end, ink = left + chips[0].x if chips else bar, "text" if character.alive else "muted"
    used = left + pen.text(left, y, character.name, ink, faces.name, most=max(1, end - left - 7)) + 8
    race = stock.shown(character.race)
    wounded = "" if character.group == roster.AWAY else sickroom.wounded(view.campaign.rules, character)
    heavy = bool(wounded) and healing.severity(view.campaign.rules, character) == "heavy"
    spare = end - used - pen.width(wounded, faces.chips) - 6 if wounded else -1
    if spare >= 0:
        pen.text(end - 6, y + 1, wounded, "bad" if heavy else "muted", faces.chips, "right")
    # Where the career does not fit, the race may.
    if shown := pen.fitting((about, race, ""), (spare if spare >= 0 else end - used) - 8):
        pen.text(used, y + 1, shown, "muted")
    pen.spot((left - 4, y - 11, end - left, 22), f"{character.name}\n{about}")
    draw_chips(pen, chips, left, y - CHIP_HEIGHT // 2, faces)
    if character.group != roster.AWAY:
        wounds, most = profile.wounds(view.campaign.rules, character)
        pen.text(right, y, f"{wounds}/{most}", face=faces.wounds, align="right")
        width = _SHORT_BAR_WIDTH if chips else _BAR_WIDTH
        pen.bar(bar, y, width, wounds / most if most else 0, characters.wounds_ink(character, wounds))
        pen.spot((bar - 2, y - 10, right - bar + 6, 20), partial(_explain_wounds, view, character, wounds))


def _explain_wounds(view: View, character: Character, wounds: int) -> str:
    most = figures.working(profile.figure(view.campaign.rules, character, "W"))
    left = tr_count("{count} Wound left, of {most}", "{count} Wounds left, of {most}", wounds, most=most)
    if not character.wounds_lost:
        return left
    heavy = healing.severity(view.campaign.rules, character) == "heavy"
    return "\n".join(
        (left, tr("Heavily wounded. Heals 1 a week.") if heavy else tr("Lightly wounded. Heals 1 a night."))
    )


def draw_profile(
    pen: Pen,
    view: View,
    character: Character,
    left: int,
    top: int,
    room: int,
    ground: str = "card",
    *,
    with_sheet: bool = False,
) -> None:
    """With the sheet, a changed value has the sheet's own struck out beneath it."""
    rules, width, height = view.campaign.rules, room + 8, 46 if with_sheet else 35
    values = _PROFILE(profile.current(rules, character)), _SHEET(character.sheet)
    area = left - 4, top + _ABOVE_PROFILE, width, height - _ABOVE_PROFILE - 2
    pen.part(area, ground, _draw_values, *values, character.alive, width, with_sheet)
    for stat, x in _columns(width):
        pen.spot((left - 4 + x - 17, top, 34, height), partial(figures.explain, rules, character, stat))


def _columns(width: int) -> list[tuple[str, int]]:
    return [(stat, round(width / len(_STATS) * (n + 0.5))) for n, stat in enumerate(_STATS)]


def _draw_values(
    pen: Pen, values: tuple[int, ...], usual: tuple[int, ...], alive: bool, width: int, with_sheet: bool
) -> None:
    columns, top = _columns(width), -_ABOVE_PROFILE
    pen.line(columns[-1][1] - round(width / len(_STATS) / 2), top + 3, 0, 41 if with_sheet else 28, "line")
    for stat, x in columns:
        pen.text(x, top + 8, SHORT_NAMES[stat], "muted", "small", "centre")
    for (_, x), value, sheet in zip(columns, values, usual, strict=True):
        ink = characters.value_ink(alive, value, sheet)
        used = pen.text(x, top + 24, str(value), ink, "figure", "centre")
        if value != sheet and with_sheet:
            used = pen.text(x, top + 39, str(sheet), "muted", "small", "centre")
            pen.line(x - used // 2, top + 39, used, 0, "muted")
        elif value != sheet:
            # So that colour is not the only sign of a change.
            pen.line(x - used // 2, top + 32, used - 1, 0, ink)


def draw_chips(pen: Pen, placed: Sequence[PlacedChip], left: int, top: int, faces: Faces) -> None:
    for offset, line, width, chip in placed:
        x, y = left + offset, top + line * CHIP_LINE
        if chip.ink == "accent":
            pen.box(x, y, width, CHIP_HEIGHT, "", "accent", 9)
        elif chip.ink:
            pen.box(x, y, width, CHIP_HEIGHT, f"{chip.ink}_wash", radius=9)
        pad = _CHIP_ENDS // 2 if chip.ink else 0
        pen.text(x + pad, y + 9, chip.text, chip.ink or "muted", faces.chips, most=width - 2 * pad)
        pen.spot((x, y, width, CHIP_HEIGHT), chip.explain or chip.text, chip.click)
