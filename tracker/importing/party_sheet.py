"""The party from a spreadsheet, and back into one."""

import csv
import io
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import astuple, replace

from tracker.importing import cells, party_words
from tracker.importing.reading import AS_FOUND, Choices, Reading, Record, begin, label, listed, one_of
from tracker.importing.spreadsheet import Spreadsheet, from_file
from tracker.model import limits, numbers
from tracker.model.base import UserError, by_name, fold
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Profile, Skill
from tracker.model.definitions import Rules
from tracker.model.effects import MAIN, STATS
from tracker.rules import party, profile
from tracker.rules.transaction import Transaction
from tracker.text import effects

_LABELS = {field.key: field.label for field in party_words.FIELDS}
_USUAL = Character(0, "Anyone")
_POINTS = ("insanity", "fate", "flying")
_HUNDREDTHS = re.compile(r"[01]\.[0-9]{1,2}")
_DATE = re.compile(r"[0-9]{1,4}([-./][0-9]{1,4}){2}.*|[0-9]+[- ][^\W\d]{3}\.?|[^\W\d]{3}-[0-9]+")


def _score(key: str, cell: str) -> int:
    return (
        0 if cells.is_none(cell) else numbers.parse_whole(cells.trim(cell).lstrip("'"), _LABELS[key], 0, limits.SCORE)
    )


def _percentage(key: str, cell: str) -> int:
    """A workbook keeps 35% as 0.35."""
    return round(float(cell) * 100) if _HUNDREDTHS.fullmatch(cell) or cell == "1" else _score(key, cell)


def _nonzero(key: str, cell: str) -> int | None:
    """A dash takes the default, as nobody means that a character has no Wounds or cannot move."""
    return None if cells.is_none(cell) else _score(key, cell)


def _wounds(key: str, cell: str) -> int | None:
    if _DATE.fullmatch(cells.trim(cell)):
        raise UserError("The spreadsheet has turned these Wounds into a date. Type them as text, such as '9/13.")
    current, _, most = cell.partition("/")
    return _nonzero(key, most or current) if key == "W" else _score(key, current)


def _race(cell: str) -> str | None:
    return None if cells.is_none(cell) else party_words.RACES.get(cells.key(cell), label(cell) or "")


def _list(cell: str) -> str:
    items = effects.split(_notes(cell))
    if len(items) > limits.DEFINITIONS or any(len(item) > limits.NAME for item in items):
        raise UserError(f"A list holds at most {limits.DEFINITIONS} names of up to {limits.NAME} characters.")
    return "\n".join(items)


def _skills(rules: Rules, cell: str) -> tuple[Skill, ...]:
    skills = {}
    for skill in effects.parse_skills(_list(cell), rules):
        name = party_words.SKILLS.get(cells.key(skill.name), skill.name)
        skills[fold(name)] = skill if by_name(rules.skills, skill.name) else replace(skill, name=name)
    return tuple(skills.values())


def _talents(cell: str) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(party_words.TALENTS.get(cells.key(name), name) for name in effects.parse_talents(_list(cell)))
    )


def _notes(cell: str) -> str:
    if len(cells.text(cell)) > limits.TEXT:
        raise UserError(f"That is longer than the limit of {limits.TEXT:,} characters.")
    return cells.text(cell)


def _wounds_lost(record: Record[Character], most: int) -> int:
    key, current = "wounds", record.read("wounds", partial(_wounds, "wounds"), most)
    if "/" in record.cell("W") and "W" not in record.problems:
        beside, key = record.given("wounds"), "W"
        both = record.read("W", partial(_wounds, "wounds"), most)
        if beside and both != current:
            record.fault("wounds", f"The Wounds cell says {both}.")
        current, record.shown["W"], record.shown["wounds"] = both, str(most), str(both)
        record.defaults.discard("wounds")
    if current > most and "W" not in record.problems:
        record.fault(key, f"Current Wounds, {current}, are above the most, {most}. Write current/most, as in 9/13.")
    return max(0, most - current)


def _character(record: Record[Character], rules: Rules, percentages: bool) -> Character:
    name = record.read("name", label, "", "A character needs a name.")
    race = record.read("race", _race, _USUAL.race)
    main = _percentage if percentages else _score
    values = {stat: record.read(stat, partial(main, stat), 0, f"{_LABELS[stat]} is needed.") for stat in MAIN}
    sheet = Profile(
        **values,
        A=record.read("A", partial(_nonzero, "A"), _USUAL.sheet.A),
        W=record.read("W", partial(_wounds, "W"), _USUAL.sheet.W),
        M=record.read("M", partial(_nonzero, "M"), profile.USUAL_MOVEMENT.get(race, _USUAL.sheet.M)),
        Mag=record.read("Mag", partial(_score, "Mag"), 0),
    )
    points: dict[str, Any] = {key: record.read(key, partial(_score, key), 0) for key in _POINTS}
    player = record.read("player", partial(one_of, party_words.ROLES), "PC") == "PC"
    character = Character(
        0,
        name,
        race,
        record.read("career", label, ""),
        sheet,
        _wounds_lost(record, sheet.W),
        skills=record.read("skills", partial(_skills, rules), ()),
        talents=record.read("talents", _talents, ()),
        notes=record.read("notes", _notes, ""),
        player=player,
        spends_fortune=player,
        alive=record.read("alive", partial(one_of, party_words.ANSWERS), "yes") == "yes",
        **points,
    )
    for key, words in (("skills", effects.write_skills(character.skills)), ("talents", ", ".join(character.talents))):
        if key not in record.problems:
            record.shown[key] = words
    return replace(
        character, fortune=record.read("fortune", partial(_score, "fortune"), profile.daily_fortune(character))
    )


def _default_notes(records: list[Record[Character]]) -> Iterable[str]:
    """A character who is present takes no defaults."""
    for key in ("race", "A", "W", "M", "Mag", "insanity", "fate"):
        names: dict[str, list[str]] = {}
        for record in records:
            if key in record.defaults and not record.present:
                names.setdefault(record.shown[key], []).append(record.shown["name"])
        uses = (
            f"{value} for {'everyone' if len(who) == len(records) else listed(who)}" for value, who in names.items()
        )
        if names:
            yield f"Default {_LABELS[key]}: {'; '.join(uses)}."


def read(sheet: Spreadsheet, campaign: Campaign, choices: Choices = AS_FOUND) -> Reading[Character]:
    """The characters have the id 0. A record is `present` if the campaign has a character of that name."""
    reading: Reading[Character] = begin(sheet, party_words.FIELDS, choices, "characters")
    reading.require("name", *MAIN)
    if len(reading.records) > limits.CHARACTERS:
        raise UserError(f"The sheet has more than the {limits.CHARACTERS:,} characters that a campaign holds.")
    present = {fold(character.name) for character in campaign.characters}
    first: dict[str, Record[Character]] = {}
    scaled = []
    for record in reading.records:
        if percentages := bool(reading.tab) and any(_HUNDREDTHS.fullmatch(record.cell(stat)) for stat in MAIN):
            scaled.append(record.place)
        character = _character(record, campaign.rules, percentages)
        name = fold(character.name)
        if name and first.setdefault(name, record) is not record:
            record.fault("name", f"That name is in {first[name].place} too. Give each character their own.")
        record.present = name in present
        record.item = None if record.problems or reading.faults else character
    if scaled:
        reading.notes.append(f"Read percentage cells, where 0.35 is 35%, in {listed(scaled)}.")
    reading.notes.extend(_default_notes(reading.records))
    return reading


def load(path: Path, rules: Rules, remarks: list[str] | None = None) -> list[Character]:
    """The characters in a file. `remarks` gets a line for whatever was ignored or assumed."""
    reading = read(from_file(path), Campaign("Sheet", 0, 0, rules=rules))
    characters = reading.items()
    if remarks is not None:
        remarks.extend(reading.remarks)
    return characters


def _update(tx: Transaction, old: Character, new: Character, record: Record[Character]) -> None:
    """A default never replaces what the campaign knows, but an emptied text cell does."""
    keys = [key for key in ("race", *_POINTS, "fortune") if record.given(key)]
    keys += [key for key in ("career", "skills", "talents", "notes") if key in record.columns]
    changes = {key: getattr(new, key) for key in keys}
    changes["sheet"] = sheet = replace(
        old.sheet, **{key: getattr(new.sheet, key) for key in STATS if record.given(key)}
    )
    if record.given("player") and new.player != old.player:
        changes["player"] = new.player
    if record.given("wounds") and (current := _current(new)) != _current(replace(old, sheet=sheet)):
        changes |= {"wounds_lost": max(0, sheet.W - current), "nights_unhealed": 0}
    if replace(old, **changes) != old:
        party.edit(tx, old.id, **changes)
        tx.correct("Sheet updated by an import", old.id)


def bring_in(tx: Transaction, reading: Reading[Character], update: bool = False) -> None:
    """Add the new names. Those already present are left alone or, with `update`, take the sheet's values."""
    known = {fold(character.name): character for character in tx.campaign.characters}
    newcomers = []
    for character, record in zip(reading.items(), reading.records, strict=True):
        if fold(character.name) not in known:
            newcomers.append(character)
        elif update:
            _update(tx, known[fold(character.name)], character, record)
    party.add(tx, *newcomers)
    for added, character in zip(tx.campaign.characters[len(known) :], newcomers, strict=True):
        tx.change(added.id, fortune=character.fortune)


def _current(character: Character) -> int:
    return max(0, character.sheet.W - character.wounds_lost)


def _guarded(text: str) -> str:
    return text and cells.guard(text)


def write(characters: Iterable[Character], notes: bool = True) -> bytes:
    """The sheet values as CSV. Current Wounds have a column of their own, as a spreadsheet takes 9/13 for a date."""
    more = ("fortune", "wounds", "flying", "skills", "talents", "player", "alive", *["notes"] * notes)
    out = io.StringIO(newline="")
    csv.writer(out).writerow(["Name", "Race", "Career", *STATS, "IP", "FP", *(_LABELS[key] for key in more)])
    # Quoted text stays in one cell in a spreadsheet that splits at semicolons too.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [
            *(cells.guard(one.name), cells.guard(one.race), _guarded(one.career)),
            *(*astuple(one.sheet), one.insanity, one.fate, one.fortune, _current(one), one.flying),
            *(_guarded(effects.write_skills(one.skills)), _guarded(", ".join(one.talents))),
            *("PC" if one.player else "NPC", "yes" if one.alive else "no", *[_guarded(one.notes)] * notes),
        ]
        for one in characters
    )
    # Excel reads UTF-8 only after a byte-order mark.
    return out.getvalue().encode("utf-8-sig")
