"""People at places. Each is a `Character` in `campaign.persons`, with a `place` and in no group.

Illnesses, modifiers and sheets work on them through the usual actions, and `party.remove` removes one.
"""

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError, by_id, free_name, without_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.rules.characters import groups, party, profile
from tracker.rules.map import gazetteer, places
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs


def at(campaign: Campaign, place: int) -> list[Character]:
    """The people at a place. With 0 they are those whose place has been removed."""
    return [person for person in campaign.persons if person.place == place]


def is_private(campaign: Campaign, person: Character) -> bool:
    """Whether the players do not know that they are there. Someone left by a secret group is still just away."""
    return person.secret or any(seen.id == person.id for seen in campaign.last_seen)


def place_of(group: Group) -> int:
    """The place where a group stands, or 0."""
    where = legs.position(group)
    return where.place if where else 0


def groups_to_join(campaign: Campaign, person: Character) -> list[Group]:
    """The groups that stand in the person's place. Someone with no place can join any."""
    return [group for group in campaign.groups if not person.place or place_of(group) == person.place]


def _checked_name(name: str) -> str:
    if not name.strip():
        raise UserError(tr("A person needs a name."))
    return name.strip()


def _settle(tx: Transaction, person: Character, place: int) -> None:
    if person.place is None and len(tx.campaign.persons) >= limits.PERSONS:
        raise UserError(tr("The limit is {limit}.", limit=numbers.grouped(limits.PERSONS)))
    tx.put(replace(person, place=place, group=0, carer=None))


def add_sheet(tx: Transaction, place: int, sheet: Character) -> int:
    """A private person at a place, with this name, sheet and notes. Returns their id."""
    if place:
        gazetteer.join(tx, place)
    who = tx.new_id("character")
    person = replace(sheet, id=who, name=_checked_name(sheet.name), player=False, spends_fortune=False, secret=True)
    _settle(tx, replace(person, known=False, fortune=profile.daily_fortune(person)), place)
    return who


def add(tx: Transaction, place: int, name: str, notes: str = "") -> int:
    """A private person at a place, with no sheet. Returns their id."""
    return add_sheet(tx, place, Character(0, name, notes=notes, has_sheet=False))


def edit(
    tx: Transaction, who: int, *, name: str | None = None, notes: str | None = None, place: int | None = None
) -> None:
    """Change whichever of these are given. Two people may have the same name."""
    person = by_id(tx.campaign.persons, who)
    if place:
        gazetteer.join(tx, place)
    tx.change(
        who,
        name=person.name if name is None else _checked_name(name),
        notes=person.notes if notes is None else notes,
        place=person.place if place is None else place,
    )


def give_sheet(tx: Transaction, who: int) -> None:
    """A plain sheet for the GM to fill in."""
    tx.change(by_id(tx.campaign.persons, who).id, has_sheet=True)


def share(tx: Transaction, who: int, shared: bool = True) -> None:
    """The players see a shared person's name and place, but never their notes, sheet or health."""
    tx.put(replace(by_id(tx.campaign.persons, who), secret=not shared))
    if shared:
        tx.set(last_seen=without_item(tx.campaign.last_seen, who))


def join(tx: Transaction, group_id: int, who: int) -> None:
    """A person joins a group that is there, with a plain sheet if they had none. A private one stays hidden."""
    campaign, group = tx.campaign, tx.group(group_id)
    person = by_id(campaign.persons, who)
    if group not in groups_to_join(campaign, person):
        raise UserError(
            tr("{who} is not in the same place as the group “{group}”.", who=person.name, group=group.label)
        )
    party.check_room(campaign, 1)
    tx.change(who, name=free_name(campaign.characters, person.name), group=group_id, place=None, has_sheet=True)
    if not group.secret:
        tx.set(last_seen=without_item(campaign.last_seen, who))
    elif person.known and not is_private(campaign, person):
        # A former companion shows as away, without what has befallen them since they left.
        seen = replace(tx.character(who), illnesses=(), modifiers=(), wounds_lost=0)
        tx.set(last_seen=(*campaign.last_seen, seen))
    tx.log("joined", who, group=group_id)


def leave(tx: Transaction, who: int) -> None:
    """A character leaves their group, and stays as a person at the place where it stands."""
    campaign = tx.campaign
    character = by_id(campaign.characters, who)
    group = tx.group(character.group)
    if not (place := place_of(group)):
        raise UserError(tr("{who} can stay only in a place, and the group is not in one.", who=character.name))
    tx.log("removed", who, places.name_of(campaign.gazetteer, place), why="stays", private=group.secret)
    unknown = group.secret and all(seen.id != who for seen in campaign.last_seen)
    _settle(tx, replace(character, secret=character.secret or unknown), place)
    groups.drop_if_empty(tx, group.id)
