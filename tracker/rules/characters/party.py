"""The roster: adding, editing, ordering and removing characters."""

from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, by_id, by_name, fold, free_name, without_item
from tracker.model.campaign import Campaign
from tracker.model.changes import CharacterChanges
from tracker.model.character import Character, Travels
from tracker.rules import secrets
from tracker.rules.characters import groups, profile
from tracker.rules.health import healing
from tracker.rules.transaction import Transaction


def find(campaign: Campaign, name: str) -> Character:
    if character := by_name(campaign.characters, name):
        return character
    names = ", ".join(character.name for character in campaign.characters[:20])
    if not names:
        raise UserError(tr("There is no character called “{name}”. The campaign has nobody.", name=name))
    raise UserError(tr("There is no character called “{name}”. The campaign has {names}.", name=name, names=names))


def check_room(campaign: Campaign, newcomers: int) -> None:
    if len(campaign.characters) + newcomers > limits.CHARACTERS:
        raise UserError(tr("A campaign holds at most {limit} characters.", limit=numbers.grouped(limits.CHARACTERS)))


def add(tx: Transaction, *newcomers: Character, group_id: int = 0) -> None:
    """Add characters to a group, by default the first, each under a new id and with the day's Fortune."""
    campaign = tx.campaign
    check_room(campaign, len(newcomers))
    for who, character in enumerate(newcomers, tx.new_id("character")):
        tx.put(
            replace(
                character,
                id=who,
                group=group_id or campaign.groups[0].id,
                known=False,
                fortune=profile.daily_fortune(character),
            )
        )
        tx.log("joined", who)


def add_blank(tx: Transaction) -> None:
    add(tx, Character(0, free_name(tx.campaign.characters, tr("New character"))))


def duplicate(tx: Transaction, who: int) -> None:
    """A second character with the same sheet and modifiers, but no illness, mutation, scar or lost Wounds."""
    original = tx.character(who)
    name = free_name(tx.campaign.characters, original.name)
    own = [item for item in original.modifiers if item.kind == "modifier"]
    fresh = {"wounds_lost": 0, "nights_unhealed": 0, "wounds_treated": False, "heal_tests_owed": 0, "alive": True}
    if original.steed:
        original = replace(original, travels="foot")
    add(
        tx,
        replace(original, name=name, illnesses=(), modifiers=(), steed=0, carer=None, outbreaks=(), **fresh),
        group_id=original.group,
    )
    copy = tx.campaign.characters[-1].id
    ids = [tx.new_condition(copy, item.name, secret=tx.campaign.is_secret(item.id)) for item in own]
    tx.change(copy, modifiers=tuple(replace(item, id=new) for item, new in zip(own, ids, strict=True)))


def edit(tx: Transaction, /, who: int, **changes: Unpack[CharacterChanges]) -> None:
    """Change sheet fields. Fortune follows a change of Fate or Luck, and M follows a change of race."""
    old = tx.character(who)
    if "name" in changes:
        changes["name"] = name = changes["name"].strip()
        if not name:
            raise UserError(tr("A character needs a name."))
        if (other := by_name(tx.campaign.characters, name)) and other.id != who:
            raise UserError(tr("There is already a character called {name}.", name=other.name))
    if changes.get("animal"):
        changes.setdefault("player", False)
    if "player" in changes:
        changes.setdefault("spends_fortune", changes["player"])
    new = tx.change(who, **changes)
    if "fortune" not in changes and (gain := profile.daily_fortune(new) - profile.daily_fortune(old)):
        tx.change(who, fortune=min(max(0, new.fortune + gain), profile.daily_fortune(new)))
    usual = {fold(race): movement for race, movement in profile.USUAL_MOVEMENT.items()}
    if "sheet" not in changes and usual.get(fold(old.race)) == old.sheet.M and fold(new.race) in usual:
        edit_sheet(tx, who, M=usual[fold(new.race)])


def edit_sheet(tx: Transaction, /, who: int, **values: int) -> None:
    tx.change(who, sheet=replace(tx.character(who).sheet, **values))


def steeds(campaign: Campaign, rider: Character) -> list[Character]:
    """The animals that someone could ride."""
    return [] if rider.animal else [c for c in campaign.living if c.animal and c.group == rider.group]


def set_travelling(tx: Transaction, who: int, travels: Travels, mount: int = 0, steed: int = 0) -> None:
    """Someone who takes to the air with no Flying Movement starts with their M."""
    character = tx.character(who)
    if steed and steed not in (animal.id for animal in steeds(tx.campaign, character)):
        raise UserError(tr("{who} can ride only a living animal of the same group.", who=character.name))
    flying = character.flying or (character.sheet.M if travels == "flying" else 0)
    tx.change(who, travels=travels, mount=mount, steed=steed, flying=flying)


def correct_wounds(tx: Transaction, who: int, wounds: int, *, discreet: bool = False) -> None:
    """With `discreet`, the Wounds are counted as the players see them, out of a total that no secret has changed."""
    character = tx.character(who)
    seen = by_id(secrets.characters_for_players(tx.campaign, timers=True), who) if discreet else character
    (now, most), (_, seen_most) = profile.wounds(tx.rules, character), profile.wounds(tx.rules, seen)
    numbers.within(wounds, tr("The Wounds of {who}", who=character.name), 0, seen_most)
    wounds = max(0, wounds + most - seen_most)
    if healing.set_wounds(tx, who, wounds):
        tx.correct("wounds", who, numbers=(now, wounds))


def move(tx: Transaction, who: int, by: int) -> None:
    order = list(tx.campaign.characters)
    index = order.index(tx.character(who))
    order.insert(max(0, index + by), order.pop(index))
    tx.set(characters=tuple(order))


def remove(tx: Transaction, who: int) -> None:
    campaign = tx.campaign
    character = tx.character(who)
    tx.log("removed", who)
    tx.set_cast(without_item(campaign.cast, who))
    tx.set(removed=(*campaign.removed, character))
    if character.group:
        groups.drop_if_empty(tx, character.group)


def bring_back(tx: Transaction, who: int) -> None:
    """Return a removed character, just as they were."""
    campaign = tx.campaign
    character = by_id(campaign.removed, who)
    tx.set(removed=without_item(campaign.removed, who))
    if character.group and all(group.id != character.group for group in campaign.groups):
        was_secret = any(group.secret and group.id == character.group for group in campaign.former_groups)
        character = replace(character, group=campaign.groups[0].id, secret=character.secret or was_secret)
    tx.put(replace(character, name=free_name(campaign.characters, character.name)))
    tx.log("joined", who)
