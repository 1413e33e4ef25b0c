"""Arranging several characters at once, in ways that never show the players a secret by accident."""

from collections.abc import Sequence

from tracker.language import tr
from tracker.model import stock
from tracker.model.base import by_name, free_name
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.rules import secrets
from tracker.rules.characters import groups, party
from tracker.rules.transaction import Action, Transaction

# The group of someone whom the players know, while they are in a secret one.
AWAY = 0


def by_group(campaign: Campaign) -> dict[int, list[Character]]:
    """Each group's characters, the dead too, and last those who are away."""
    found: dict[int, list[Character]] = {group.id: [] for group in campaign.groups} | {AWAY: []}
    for character in campaign.characters:
        found[character.group].append(character)
    return found


def in_order(campaign: Campaign) -> list[int]:
    return [character.id for members in by_group(campaign).values() for character in members]


def present(campaign: Campaign) -> list[Character]:
    """The living who are not away."""
    return [character for character in campaign.living if character.group != AWAY]


def beside(campaign: Campaign, group: Group) -> list[Group]:
    """The other groups that stand where it does."""
    return [other for other in campaign.groups if other.id != group.id and groups.together(campaign, group, other)]


def would_rejoin(campaign: Campaign, group: Group) -> Group | None:
    """An older group beside it, which it could join with no secret made or given away."""
    older = campaign.groups[: campaign.groups.index(group)]
    return next(
        (other for other in older if other.secret == group.secret and groups.together(campaign, group, other)), None
    )


def with_steeds(campaign: Campaign, members: Sequence[int]) -> list[int]:
    """These characters, and the animals that only they ride."""
    riders = [c for c in campaign.living if c.steed and c.steed in {a.id for a in party.steeds(campaign, c)}]
    steeds = {c.steed for c in riders if c.id in members} - {c.steed for c in riders if c.id not in members}
    return list(dict.fromkeys((*members, *sorted(steeds))))


def _unseen(campaign: Campaign, members: Sequence[int]) -> bool:
    """Whether an open group of these would show the players something that they have not seen."""
    characters = [campaign.character(who) for who in members]
    return all(c.secret for c in characters) or any(campaign.group(c.group).secret for c in characters)


def split_off(tx: Transaction, name: str, members: Sequence[int], *, secret: bool, discreet: bool) -> None:
    """A new group, which is the campaign's last. It is secret if asked, or if its members were."""
    if discreet:
        _clear_group_name(tx, name)
    campaign = tx.campaign
    secret = secret or _unseen(campaign, members)
    groups.split(tx, stock.free_name(campaign.groups, stock.stored(name)), with_steeds(campaign, members), secret)


def leave_behind(tx: Transaction, members: Sequence[int]) -> None:
    if _unseen(tx.campaign, members):
        split_off(tx, groups.LEFT_BEHIND, members, secret=True, discreet=False)
        return
    first, *others = sorted(with_steeds(tx.campaign, members), key=lambda who: tx.character(who).secret)
    groups.leave_behind(tx, first)
    groups.move(tx, tx.character(first).group, others)


def move_to(tx: Transaction, group_id: int, members: Sequence[int]) -> None:
    groups.move(tx, group_id, with_steeds(tx.campaign, members))


def return_to_party(tx: Transaction, members: Sequence[int]) -> None:
    """Put characters in the first group, however far off it is."""
    groups.move(tx, tx.campaign.groups[0].id, with_steeds(tx.campaign, members), anywhere=True)


def pass_neighbour(tx: Transaction, who: int, neighbour: int) -> None:
    """Move someone past another in the order, and past all who are between them."""
    order = [character.id for character in tx.campaign.characters]
    party.move(tx, who, order.index(neighbour) - order.index(who))


def add_secret_npc(tx: Transaction) -> None:
    name = free_name(tx.campaign.characters, tr("New NPC"))
    party.add(tx, Character(0, name, player=False, spends_fortune=False, secret=True))


def adding_to(tx: Transaction, group_id: int, action: Action) -> None:
    """Run an action, and move any characters that it adds to the first group into this group."""
    before = tx.campaign
    action(tx)
    after = tx.campaign
    if len(after.everyone) > len(before.everyone):
        known = {character.id for character in before.everyone}
        for character in after.characters:
            if character.id not in known and character.group == after.groups[0].id:
                tx.change(character.id, group=group_id)


def _clear_group_name(tx: Transaction, name: str) -> None:
    if (other := stock.namesake(tx.campaign.groups, stock.stored(name))) and other.secret:
        groups.rename(tx, other.id, stock.free_name(tx.campaign.groups, other.name))


def rename_group(tx: Transaction, group_id: int, name: str, *, discreet: bool) -> None:
    """With `discreet`, a secret group of that name is numbered, as a refusal would tell the players of it."""
    if discreet:
        _clear_group_name(tx, name)
    groups.rename(tx, group_id, name)


def rename_character(tx: Transaction, who: int, name: str, *, discreet: bool) -> None:
    """As `rename_group`."""
    campaign = tx.campaign
    other = by_name(campaign.characters, name) if discreet else None
    if other and all(seen.id != other.id for seen in secrets.characters_for_players(campaign, timers=True)):
        party.edit(tx, other.id, name=free_name(campaign.characters, other.name))
    party.edit(tx, who, name=name)
