"""The party from a spreadsheet, and back into one."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from msgspec.structs import astuple, replace

from tracker.importing import cells, party_cells, party_words, stat_blocks, stat_lines, tables
from tracker.importing.fields import Edition
from tracker.importing.party_words import LABELS, SHOWN
from tracker.importing.reading import AS_FOUND, Choices, Reading, Record, label, listed, long_text, one_of
from tracker.importing.spreadsheet import Spreadsheet, from_file
from tracker.input import skill_lists
from tracker.language import tr
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, by_name, fold
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Profile
from tracker.model.definitions import Rules
from tracker.model.effects import MAIN, STATS
from tracker.rules.characters import party, profile
from tracker.rules.story import people
from tracker.rules.transaction import Transaction
from tracker.text import skill_words

Value = TypeVar("Value")

_USUAL = Character(0, "")
_WORDING = tables.TableWording(
    tr("Skipped {lines}, which cannot be characters."), tr("There are no characters under the headings.")
)


def _wounds_lost(record: Record[Character], most: int) -> int:
    key, current = "wounds", record.read("wounds", partial(party_cells.wounds, "wounds"), most)
    if "/" in record.cell("W") and "W" not in record.problems:
        beside, key = record.given("wounds"), "W"
        both = record.read("W", partial(party_cells.wounds, "wounds"), most)
        if beside and both != current:
            record.fault("wounds", tr("The Wounds cell says {wounds}.", wounds=both))
        current, record.shown["W"], record.shown["wounds"] = both, str(most), str(both)
        record.defaults.discard("wounds")
    if current > most and "W" not in record.problems:
        message = tr("Current Wounds, {current}, are above the most, {most}. Write current/most, as in 9/13.")
        record.fault(key, message.format(current=current, most=most))
    return max(0, most - current)


def _flying(record: Record[Character]) -> int:
    """From a column of its own, or from the brackets of a Movement such as `4 (8)`."""
    if cells.trim(record.cell("flying")) or "M" in record.problems or not party_cells.flight(record.cell("M")):
        return record.read("flying", partial(party_cells.score, "flying"), 0)
    record.shown["flying"] = party_cells.flight(record.cell("M"))
    return int(record.shown["flying"])


def _notes(record: Record[Character], race: str) -> str:
    """The rules need the bare race, so a homeland in brackets after it moves here."""
    notes, typed = record.read("notes", long_text, ""), cells.trim(record.cell("race"))
    if race in profile.USUAL_MOVEMENT and skill_lists.without_brackets(typed) != typed:
        notes = record.shown["notes"] = f"{typed}\n{notes}".strip()[: limits.TEXT]
        record.defaults.discard("notes")
    return notes


def _character(
    record: Record[Character], rules: Rules, edition: Edition, percentages: bool, tabular: bool
) -> Character:
    def points(key: str, default: int = 0) -> int:
        return record.read(key, partial(party_cells.score, key), default)

    name = record.read("name", label, "", tr("A character needs a name: put it under Name, or above the profile."))
    kind = next(filter(party_words.is_animal, (cells.trim(record.cell("career")), name)), _USUAL.race)
    race = record.read("race", party_cells.race, kind, show=stock.shown)
    if party_cells.are_advances([record.cell(stat) for stat in MAIN]) and "WS" in record.columns:
        record.fault("WS", tr("These are a career’s advances, not a character. Paste the character’s own profile."))
    misfits = dict(record.problems) if "WS" in record.problems or not tabular else {}
    main = party_cells.percentage if percentages else party_cells.score
    needed = tr("{characteristic} is needed.")
    values = {
        stat: record.read(stat, partial(main, stat), 0, needed.format(characteristic=LABELS[stat])) for stat in MAIN
    }
    sheet = Profile(
        **values,
        A=record.read("A", partial(party_cells.score_unless_dash, "A"), _USUAL.sheet.A),
        W=record.read("W", partial(party_cells.wounds, "W"), _USUAL.sheet.W),
        M=record.read("M", party_cells.movement, profile.USUAL_MOVEMENT.get(race, _USUAL.sheet.M)),
        Mag=points("Mag"),  # not shown
    )
    animal = party_words.is_animal(race)
    usual_role = "NPC" if animal else "PC"
    player = record.read("player", partial(one_of, party_words.ROLES), usual_role, show=SHOWN.__getitem__) == "PC"
    character = Character(
        0,
        name,
        race=race,
        career=record.read("career", label, ""),
        sheet=sheet,
        wounds_lost=_wounds_lost(record, sheet.W),
        insanity=points("insanity"),
        fate=points("fate"),
        flying=_flying(record),
        skills=record.read("skills", partial(party_cells.skills, rules, edition), (), show=skill_words.write_skills),
        talents=record.read("talents", party_cells.talents, (), show=skill_words.write_talents),
        notes=_notes(record, race),
        player=player,
        animal=animal and not player,
        spends_fortune=player,
        alive=record.read("alive", partial(one_of, party_words.ANSWERS), "yes", show=SHOWN.__getitem__) == "yes",
    )
    fortune = points("fortune", profile.daily_fortune(character))
    # Values that do not fit their headings are one problem, not one more for each cell.
    record.problems = misfits or record.problems
    return replace(character, fortune=fortune)


def _default_notes(records: list[Record[Character]]) -> Iterable[str]:
    """Notes on the defaults taken. A character who is already in the campaign takes none."""
    for key in ("race", "A", "W", "M", "Mag", "insanity", "fate"):  # not shown
        names: dict[str, list[str]] = {}
        for record in records:
            if key in record.defaults and not record.present:
                names.setdefault(record.shown[key], []).append(record.shown["name"] or record.place)
        for value, who in names.items():
            if len(who) == len(records):
                yield tr("Default {field}: {value} for everyone.", field=LABELS[key], value=value)
            else:
                yield tr("Default {field}: {value} for {names}.", field=LABELS[key], value=value, names=listed(who))


def _unknown_skills(reading: Reading[Character], rules: Rules) -> list[str]:
    names = dict.fromkeys(skill.name for record in reading.records if record.item for skill in record.item.skills)
    known = party_words.skills(reading.edition)
    return [
        name for name in names if cells.key(name.partition("(")[0]) not in known and not by_name(rules.skills, name)
    ]


def _is_stage(record: Record[Character]) -> bool:
    return cells.key(record.cell("name")) in party_words.STAGES


def _has_a_line_each(table: Reading[Character]) -> bool:
    named = [record for record in table.records[:1] if cells.trim(record.cell("name")) and not _is_stage(record)]
    return bool(named) and sum(map(table.has, MAIN)) > len(MAIN) / 2


def _begin(spreadsheet: Spreadsheet, choices: Choices) -> Reading[Character]:
    """A table with a line for each character, or else stat blocks."""
    try:
        table: Reading[Character] = tables.begin(spreadsheet, party_words.FIELDS, choices, _WORDING)
    except UserError:
        if blocks := stat_blocks.begin(spreadsheet, choices):
            return blocks
        raise
    overruled = choices.mapping or choices.turned is not None
    if not (overruled or _has_a_line_each(table)) and (blocks := stat_blocks.begin(spreadsheet, choices)):
        return blocks
    if spreadsheet.text and all(len(row) == 1 for grid in spreadsheet.grids for row in grid.rows.values()):
        spaced = spreadsheet._replace(grids=(stat_lines.spaced_table(spreadsheet.text),))
        return tables.begin(spaced, party_words.FIELDS, choices, _WORDING)
    return table


def read(spreadsheet: Spreadsheet, campaign: Campaign, choices: Choices = AS_FOUND) -> Reading[Character]:
    """The characters have the id 0. A record is `present` if the campaign has a character of that name."""
    reading = _begin(spreadsheet, choices)
    reading.require("name", *MAIN)
    if len(reading.records) > limits.CHARACTERS:
        raise UserError(
            tr(
                "That is more than the {limit} characters that a campaign holds.",
                limit=numbers.grouped(limits.CHARACTERS),
            )
        )
    stages = [record for record in reading.records if _is_stage(record)]
    for record in stages if len(stages) > 1 else ():
        record.fault(
            "name", tr("That is a line of one character’s profile. Keep only Current, under the character’s name.")
        )
    present = {fold(character.name) for character in campaign.characters}
    first: dict[str, Record[Character]] = {}
    scaled = []
    for record in reading.records:
        if percentages := bool(reading.tab) and any(party_cells.is_fraction(record.cell(stat)) for stat in MAIN):
            scaled.append(record.place)
        character = _character(record, campaign.rules, reading.edition, percentages, reading.tabular)
        name = fold(character.name)
        if name and first.setdefault(name, record) is not record:
            message = tr("That name is in {place} too. Give each character their own.", place=first[name].place)
            record.fault("name", message)
        record.present = name in present
        record.item = None if record.problems or reading.faults else character
    if scaled:
        reading.notes.append(tr("Read percentage cells, where 0.35 is 35%, in {lines}.", lines=listed(scaled)))
    reading.notes.extend(_default_notes(reading.records))
    if unknown := _unknown_skills(reading, campaign.rules):
        reading.notes.append(tr("Kept as typed, but not known as skills: {names}.", names=listed(unknown)))
    return reading


def load(path: Path, rules: Rules, remarks: list[str] | None = None, encoding: str | None = None) -> list[Character]:
    """The characters in a file. `remarks` gets a line for whatever was ignored or assumed."""
    reading = read(from_file(path, encoding, party_words.FIELDS), Campaign("", 0, 0, rules=rules))
    characters = reading.items()
    if remarks is not None:
        remarks.extend(reading.remarks)
    return characters


def _update(tx: Transaction, old: Character, new: Character, record: Record[Character]) -> None:
    """A default never replaces what the campaign knows, but an emptied text cell of a table does."""

    def latest(key: str, imported: Value, kept: Value) -> Value:
        emptied = key in ("career", "skills", "talents", "notes") and key in record.columns and not record.origin
        return imported if emptied or (record.given(key) and (key != "notes" or not kept)) else kept

    sheet = replace(old.sheet, **{key: getattr(new.sheet, key) for key in STATS if record.given(key)})
    party.edit(
        tx,
        old.id,
        sheet=sheet,
        race=latest("race", new.race, old.race),
        career=latest("career", new.career, old.career),
        insanity=latest("insanity", new.insanity, old.insanity),
        fate=latest("fate", new.fate, old.fate),
        flying=latest("flying", new.flying, old.flying),
        skills=latest("skills", new.skills, old.skills),
        talents=latest("talents", new.talents, old.talents),
        notes=latest("notes", new.notes, old.notes),
    )
    if record.given("fortune"):
        party.edit(tx, old.id, fortune=new.fortune)
    if record.given("player") and new.player != old.player:
        party.edit(tx, old.id, player=new.player)
    if record.given("wounds") and (current := _current(new)) != _current(replace(old, sheet=sheet)):
        tx.change(old.id, wounds_lost=max(0, sheet.W - current), nights_unhealed=0)
    if tx.character(old.id) != old:
        tx.correct("imported", old.id)


# What an imported character becomes: a player's, a companion in the group, or a person at a place.
Role = Literal["player", "companion", "person"]


def _bring_to_place(tx: Transaction, reading: Reading[Character], update: bool, place: int) -> None:
    known = {fold(person.name): person for person in people.at(tx.campaign, place)}
    for character, record in reading.accepted():
        old = known.get(fold(character.name))
        if not old:
            people.add_sheet(tx, place, character)
        elif not old.has_sheet:
            notes = "\n".join(filter(None, (old.notes, character.notes)))
            own = replace(character, id=old.id, name=old.name, notes=notes, place=place, group=0, secret=old.secret)
            tx.put(replace(own, player=False, spends_fortune=False, illnesses=old.illnesses, modifiers=old.modifiers))
        elif update:
            _update(tx, old, character, record)


def bring_in(
    tx: Transaction, reading: Reading[Character], update: bool = False, role: Role | None = None, place: int = 0
) -> None:
    """Add the new names. Those already present are left alone or, with `update`, take the imported values.

    Newcomers take the `role`, or without one are players' characters or not as the sheet says. People are added at
    `place`, where someone of that name who has no sheet yet gets this one.
    """
    if role == "person":
        _bring_to_place(tx, reading, update, place)
        return
    known = {fold(character.name): character for character in tx.campaign.characters}
    newcomers = []
    for character, record in reading.accepted():
        if fold(character.name) not in known:
            player = role == "player" and not character.animal
            newcomers.append(replace(character, player=player, spends_fortune=player) if role else character)
        elif update:
            _update(tx, known[fold(character.name)], character, record)
    party.add(tx, *newcomers)
    for added, character in zip(tx.campaign.characters[len(known) :], newcomers, strict=True):
        tx.change(added.id, fortune=character.fortune)


def _current(character: Character) -> int:
    return max(0, character.sheet.W - character.wounds_lost)


def _guarded(text: str) -> str:
    return text and cells.guard(text)


def write(characters: Iterable[Character], notes: bool = True, separator: str = ",") -> bytes:
    """The sheet values as CSV, with English headings and stored names, which import again in any language.

    Current Wounds have a column of their own, as a spreadsheet takes 9/13 for a date.
    """
    headings = party_words.EXPORTED_HEADINGS if notes else party_words.EXPORTED_HEADINGS[:-1]
    rows = (
        [
            *(cells.guard(one.name), cells.guard(one.race), _guarded(one.career)),
            *(*astuple(one.sheet), one.insanity, one.fate, one.fortune, _current(one), one.flying),
            *(_guarded(skill_words.write_skills(one.skills, show=str)), _guarded(", ".join(one.talents))),
            *("PC" if one.player else "NPC", "yes" if one.alive else "no", *[_guarded(one.notes)] * notes),
        ]
        for one in characters
    )
    return cells.as_csv(headings, rows, separator)
