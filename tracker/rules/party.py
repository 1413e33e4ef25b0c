"""The roster: adding, editing, ordering and removing characters."""

from typing import Any

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import Mistake, by_id, by_name, fold, free_id, free_name, without_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Travels
from tracker.rules import healing, profile
from tracker.rules.table import Table


def find(campaign: Campaign, name: str) -> Character:
    if character := by_name(campaign.characters, name):
        return character
    names = ", ".join(character.name for character in campaign.characters[:20]) or "nobody"
    raise Mistake(f"There is no character called “{name}”. The campaign has {names}.")


def add(table: Table, *newcomers: Character) -> None:
    """Add characters, each under a new id and with the day's Fortune."""
    campaign = table.campaign
    if len(campaign.characters) + len(newcomers) > limits.CHARACTERS:
        raise Mistake(f"A campaign holds at most {limits.CHARACTERS:,} characters.")
    for who, character in enumerate(newcomers, free_id(campaign.everyone)):
        table.put(replace(character, id=who, fortune=profile.daily_fortune(character)))
        table.log("joined", who)


def add_blank(table: Table) -> None:
    add(table, Character(0, free_name(table.campaign.characters, "New character")))


def duplicate(table: Table, who: int) -> None:
    """A second character with the same sheet and modifiers, but none of the first one's ills."""
    original = table.character(who)
    name = free_name(table.campaign.characters, original.name)
    own = [item for item in original.modifiers if item.kind == "modifier"]
    fresh = {"wounds_lost": 0, "nights_unhealed": 0, "wounds_treated": False, "alive": True}
    add(table, replace(original, name=name, infections=(), modifiers=(), **fresh))
    copy = table.campaign.characters[-1].id
    ids = [table.new_id(copy, item.name, secret=table.campaign.is_secret(item.id)) for item in own]
    table.change(copy, modifiers=tuple(replace(item, id=new) for item, new in zip(own, ids, strict=True)))


def edit(table: Table, who: int, **changes: Any) -> None:
    """Change sheet fields. Fortune follows a change of Fate or Luck, and M follows a change of race."""
    old = table.character(who)
    if "name" in changes:
        changes["name"] = name = changes["name"].strip()
        if not name:
            raise Mistake("A character needs a name.")
        if (other := by_name(table.campaign.characters, name)) and other.id != who:
            raise Mistake(f"There is already a character called {other.name}.")
    if "player" in changes:
        changes.setdefault("spends_fortune", changes["player"])
    new = table.change(who, **changes)
    if "fortune" not in changes and (gain := profile.daily_fortune(new) - profile.daily_fortune(old)):
        table.change(who, fortune=min(max(0, new.fortune + gain), profile.daily_fortune(new)))
    usual = {fold(race): movement for race, movement in profile.USUAL_MOVEMENT.items()}
    if "sheet" not in changes and usual.get(fold(old.race)) == old.sheet.M and fold(new.race) in usual:
        edit_sheet(table, who, M=usual[fold(new.race)])


def edit_sheet(table: Table, who: int, **values: int) -> None:
    table.change(who, sheet=replace(table.character(who).sheet, **values))


def set_travelling(table: Table, who: int, travels: Travels, mount: int = 0) -> None:
    """Someone who takes to the air with no Flying Movement starts with their M."""
    character = table.character(who)
    flying = character.flying or (character.sheet.M if travels == "flying" else 0)
    table.change(who, travels=travels, mount=mount, flying=flying)


def correct_wounds(table: Table, who: int, wounds: int) -> None:
    now, most = profile.wounds(table.rules, table.character(who))
    numbers.within(wounds, f"{table.character(who).name}’s Wounds", 0, most)
    if healing.set_wounds(table, who, wounds):
        table.correct(f"Wounds: {now} → {wounds}", who)


def move(table: Table, who: int, by: int) -> None:
    order = list(table.campaign.characters)
    index = order.index(table.character(who))
    order.insert(max(0, index + by), order.pop(index))
    table.set(characters=tuple(order))


def remove(table: Table, who: int) -> None:
    campaign = table.campaign
    table.set(characters=without_item(campaign.characters, who), removed=(*campaign.removed, table.character(who)))
    table.log("removed", who)


def bring_back(table: Table, who: int) -> None:
    """Return a removed character, just as they were."""
    campaign = table.campaign
    character = by_id(campaign.removed, who)
    table.set(removed=without_item(campaign.removed, who))
    table.put(replace(character, name=free_name(campaign.characters, character.name)))
    table.log("joined", who)
