"""A group whose characters are all secret must be secret too. Every action ends by making it so."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from tracker.model import ids, stock
from tracker.model.base import with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journal import Entry


def all_secret(campaign: Campaign, group: Group) -> bool:
    """Whether it has members, and the players know of none of them."""
    secret = {character.secret for character in campaign.characters if character.group == group.id}
    return secret == {True} and not group.movement


def make_secret(campaign: Campaign, unwritten: Sequence[Entry]) -> tuple[Campaign, list[Entry]]:
    """The campaign with each such group secret, and the entries that this adds. One group always stays open.

    `unwritten` are the entries that have not reached the journal yet.
    """
    added = []
    with_secret_members = {character.group for character in campaign.characters if character.secret}
    for group in campaign.open_groups:
        if group.id not in with_secret_members or not all_secret(campaign, group) or campaign.open_groups == (group,):
            continue
        members = tuple(character for character in campaign.characters if character.group == group.id)
        if _had_known_members(campaign, unwritten, group):
            campaign = _handed_over(campaign, group)
            people = tuple(member.id for member in members)
            added.append(
                Entry(campaign.day, "split", people=people, group=campaign.groups[-1].id, other_group=group.id)
            )
        else:
            campaign = replace(campaign, groups=with_item(campaign.groups, replace(group, secret=True)))
        first = campaign.open_groups[0]
        campaign = replace(
            campaign,
            groups=(first, *without_item(campaign.groups, first.id)),
            last_seen=(*campaign.last_seen, *(member for member in members if member.known)),
        )
    return campaign, added


def _had_known_members(campaign: Campaign, unwritten: Sequence[Entry], group: Group) -> bool:
    """Whether anyone who is not hidden has ever been in it. Members without sheets are never hidden."""
    known = {character.id for character in campaign.everyone if not character.secret}
    return any(character.group == group.id and not character.secret for character in campaign.removed) or any(
        not entry.people or known.intersection(entry.people)
        for entry in chain(unwritten, reversed(campaign.journal))
        if entry.kind in ("split", "merged") and group.id in (entry.group, entry.other_group)
    )


def _handed_over(campaign: Campaign, group: Group) -> Campaign:
    """The group ends, with its past still public, and its members carry on in a new secret one."""
    name = next(character.name for character in campaign.characters if character.group == group.id)
    others = without_item(campaign.groups, group.id)
    new = replace(group, id=ids.last_given(campaign, "group") + 1, name=stock.free_name(others, name), secret=True)
    return replace(
        campaign,
        characters=tuple(replace(c, group=new.id) if c.group == group.id else c for c in campaign.characters),
        groups=(*others, new),
        former_groups=(*campaign.former_groups, Group(group.id, group.name)),
    )
