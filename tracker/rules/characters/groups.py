"""Splitting and joining groups, and keeping one secret."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, by_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.effects import FULL_NAMES
from tracker.model.group import MORNING, Group
from tracker.model.journey import Position
from tracker.rules.characters import secret_groups
from tracker.rules.map import wayside
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning

USUAL_MOVEMENT = 4
LEFT_BEHIND = "Left behind"  # not shown


def find(campaign: Campaign, name: str | None) -> Group:
    """The group of this name, or without one the first."""
    if group := campaign.groups[0] if name is None else stock.find(campaign.groups, name):
        return group
    names = ", ".join(group.label for group in campaign.groups)
    raise UserError(tr("There is no group called “{name}”. The campaign has {names}.", name=name, names=names))


def together(campaign: Campaign, first: Group, second: Group) -> bool:
    """A group that the GM has not placed can join any other that is not out on the road."""
    here, there = legs.position(first), legs.position(second)
    if here and there:
        return wayside.same_spot(campaign.gazetteer, here, there)
    return not any(where and where.leg for where in (here, there))


def _checked_name(campaign: Campaign, name: str, group_id: int = 0) -> str:
    if not name.strip():
        raise UserError(tr("A group needs a name."))
    name = stock.stored(name.strip(), campaign.group(group_id).name if group_id else "")
    if other := stock.namesake(without_item(campaign.groups, group_id), name):
        raise UserError(tr("There is already a group called {name}.", name=other.label))
    return name


def rename(tx: Transaction, group_id: int, name: str) -> None:
    tx.change_group(group_id, name=_checked_name(tx.campaign, name, group_id))


def _add(tx: Transaction, group: Group) -> int:
    campaign = tx.campaign
    if len(campaign.groups) >= limits.GROUPS:
        raise UserError(
            tr_count(
                "A campaign holds at most {count} group.", "A campaign holds at most {count} groups.", limits.GROUPS
            )
        )
    group = replace(group, id=tx.new_id("group"), name=_checked_name(campaign, group.name))
    tx.set(groups=(*campaign.groups, group))
    return group.id


def set_pace(tx: Transaction, group_id: int, movement: int, transport: int = 0) -> None:
    """Set the speed of the members without sheets. With Movement 0 there are none."""
    numbers.within(movement, FULL_NAMES["M"], int(not _has_sheets(tx.campaign, group_id)), limits.SCORE)
    changed = transport != tx.group(group_id).transport
    group = tx.change_group(group_id, movement=movement, transport=transport)
    if changed and group.journey and legs.split(group.journey)[1]:
        planning.change_means(tx, group_id, transport)


def add_unnamed(
    tx: Transaction, name: str, place: int = 0, movement: int = USUAL_MOVEMENT, transport: int = 0, secret: bool = True
) -> int:
    """A group with no sheets, such as a rival. Returns its id."""
    numbers.within(movement, FULL_NAMES["M"], 1, limits.SCORE)
    where = Position(place) if place else None
    return _add(tx, Group(0, name, where, secret=secret, movement=movement, transport=transport))


def split(tx: Transaction, name: str, members: Sequence[int], secret: bool = False, place: int = 0) -> int:
    """A new group with no journey, where the first of its members stands or else in a place. Returns its id."""
    if not members:
        raise UserError(tr("Choose who goes in the new group."))
    source = tx.group(tx.character(members[0]).group)
    where, today = (Position(place), MORNING) if place else (legs.position(source), source.today)
    group_id = _add(tx, Group(0, name, where, today=today, secret=secret))
    move(tx, group_id, members, anywhere=bool(place), new=True)
    return group_id


def move(tx: Transaction, group_id: int, members: Sequence[int], *, anywhere: bool = False, new: bool = False) -> None:
    """Move characters into a group, with their share of the rations. Only with `anywhere` may it stand elsewhere."""
    movers = [character for character in map(tx.character, dict.fromkeys(members)) if character.group != group_id]
    for source_id in dict.fromkeys(character.group for character in movers):
        source, target = tx.group(source_id), tx.group(group_id)
        leaving = [character for character in movers if character.group == source_id]
        if not anywhere and not together(tx.campaign, source, target):
            raise UserError(
                tr("{who} is not in the same place as the group “{group}”.", who=leaving[0].name, group=target.label)
            )
        ids = tuple(character.id for character in leaving)
        share = _share_of_rations(tx.campaign, source, ids)
        if share or not all(character.secret for character in leaving):
            _hand_over(tx, source, target, share)
        seen = [c for c in leaving if target.secret and not source.secret and c.known]
        kept = [c for c in tx.campaign.last_seen if target.secret or c.id not in ids]
        tx.set(last_seen=(*kept, *seen))
        if not anywhere:
            _place_beside(tx, target, source)
        for who in ids:
            tx.change(who, group=group_id)
        tx.log("split" if new else "merged", group=group_id, other_group=source_id, people=ids)
        drop_if_empty(tx, source_id)


def _share_of_rations(campaign: Campaign, source: Group, leaving: tuple[int, ...]) -> int:
    """An equal share for each who eats, rounded down. If only secret characters stay, those leaving take all."""
    rations, mouths = source.rations or 0, campaign.mouths(source)
    members = [character for character in campaign.characters if character.group == source.id]
    if not source.movement and all(c.id in leaving for c in [c for c in members if not c.secret] or members):
        return rations
    return rations * sum(c.id in leaving for c in mouths) // max(1, len(mouths))


def _hand_over(tx: Transaction, source: Group, target: Group, rations: int) -> None:
    if source.rations is not None:
        tx.change_group(source.id, rations=source.rations - rations)
        tx.change_group(target.id, rations=min(limits.RATIONS, (target.rations or 0) + rations))


def _place_beside(tx: Transaction, target: Group, source: Group) -> None:
    """A group that the GM had not placed is where those who join it were."""
    if not legs.position(target):
        tx.change_group(target.id, position=legs.position(source))


def join(tx: Transaction, group_id: int, other_id: int) -> None:
    """The other group joins this one, which keeps its name and its journey."""
    target, other = tx.group(group_id), tx.group(other_id)
    if group_id == other_id or not together(tx.campaign, target, other):
        raise UserError(tr("Only two groups that stand together can join."))
    members = [character.id for character in tx.campaign.characters if character.group == other_id]
    if other.movement:
        tx.change_group(group_id, movement=min(target.movement or other.movement, other.movement))
        tx.change_group(other_id, movement=0)
    if members:
        move(tx, group_id, members)
    else:
        _hand_over(tx, other, target, other.rations or 0)
        _place_beside(tx, target, other)
        tx.log("merged", group=group_id, other_group=other_id)
        drop_if_empty(tx, other_id)


def leave_behind(tx: Transaction, who: int) -> None:
    """Someone stays where their group is now, with any others who were left there."""
    campaign, own = tx.campaign, tx.group(tx.character(who).group)
    placed = bool(legs.position(own))
    staying = (
        g for g in campaign.groups if g is not own and g.secret == own.secret and not g.journey and not g.movement
    )
    if others := next((g for g in staying if together(tx.campaign, g, own) and bool(g.position) == placed), None):
        move(tx, others.id, [who])
    else:
        split(tx, stock.free_name(campaign.groups, LEFT_BEHIND), [who], own.secret)


def _has_sheets(campaign: Campaign, group_id: int) -> bool:
    return any(character.group == group_id for character in campaign.characters)


def _is_last_open(campaign: Campaign, group: Group) -> bool:
    return campaign.open_groups == (group,)


def drop_if_empty(tx: Transaction, group_id: int) -> None:
    campaign, group = tx.campaign, tx.group(group_id)
    if not group.movement and not _has_sheets(campaign, group_id) and not _is_last_open(campaign, group):
        former = Group(group.id, group.name, secret=group.secret)
        tx.set(
            groups=_open_first(without_item(campaign.groups, group_id)), former_groups=(*campaign.former_groups, former)
        )


def _open_first(groups: tuple[Group, ...]) -> tuple[Group, ...]:
    first = next(group for group in groups if not group.secret)
    return (first, *without_item(groups, first.id))


def disband(tx: Transaction, group_id: int) -> None:
    """Remove a group that has no sheets."""
    if _has_sheets(tx.campaign, group_id) or _is_last_open(tx.campaign, tx.group(group_id)):
        raise UserError(tr("A group goes by itself once its characters have joined another."))
    tx.change_group(group_id, movement=0)
    drop_if_empty(tx, group_id)


def set_secret(tx: Transaction, group_id: int, secret: bool) -> None:
    """Keep a group from the players, or reveal it with all its past. A former group can be revealed too."""
    campaign = tx.campaign
    group = by_id(campaign.every_group, group_id)
    if group.secret == secret:
        return
    if group in campaign.former_groups:
        tx.set(former_groups=with_item(campaign.former_groups, replace(group, secret=secret)))
        return
    if secret and _is_last_open(campaign, group):
        raise UserError(tr("One group must stay open for the players to see."))
    if not secret and secret_groups.all_secret(campaign, group):
        raise UserError(tr("Everyone in that group is hidden. First show one of them to the players."))
    members = [character for character in campaign.characters if character.group == group_id]
    last_seen = [c for c in campaign.last_seen if all(c.id != member.id for member in members)]
    tx.set(
        groups=_open_first(with_item(campaign.groups, replace(group, secret=secret))),
        last_seen=(*last_seen, *(member for member in members if secret and member.known)),
    )
