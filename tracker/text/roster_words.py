"""What the roster, the header and the players' window say of a group."""

from collections.abc import Sequence

from tracker.language import tr, tr_context, tr_count
from tracker.model import limits, phrases
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.effects import SHORT_NAMES
from tracker.model.group import Group
from tracker.model.journey import Journey
from tracker.model.numbers import show
from tracker.rules.map import spots
from tracker.rules.travel import legs
from tracker.text import situation
from tracker.text.names import about_group

_LONGEST_NAME = limits.NAME // 3
_NEW_GROUP = "New group"  # not shown: a code in stock.py


def new_group_name(members: Sequence[Character]) -> str:
    """The name to store: that of the first member, or of both of a pair.

    Secret characters are left out, as the players may come to see it.
    """
    seen = sorted((c for c in members if not c.secret), key=lambda c: (not c.alive, c.animal, not c.player))
    names = [c.name[:_LONGEST_NAME].strip() for c in seen if not c.animal or seen[0].animal]
    if len(names) == 2:
        return phrases.make("pair", *names)
    return names[0] if names else _NEW_GROUP


def whereabouts(campaign: Campaign, group: Group) -> str:
    """`in Delberz`, or `to Altdorf`. Empty if the GM has not said."""
    journey, spot = group.journey, spots.at(campaign.gazetteer, legs.position(group))
    if not journey:
        if spot and spot.relation == "at":
            return tr_context("where a group is", "in {place}", place=spot.name)
        return situation.place(campaign, group)
    goal, wait = situation.destination(campaign, journey), journey.rest_days
    if wait and goal and not journey.to_group:
        return tr_count("leaving for {place} in {count} day", "leaving for {place} in {count} days", wait, place=goal)
    if wait:
        return tr_count("leaving in {count} day", "leaving in {count} days", wait)
    return _heading_for(campaign, journey)


def brief_whereabouts(campaign: Campaign, group: Group) -> str:
    """For where `whereabouts` has no room."""
    if not group.journey:
        return situation.compact_place(campaign, group)
    return _heading_for(campaign, group.journey)


def _heading_for(campaign: Campaign, journey: Journey) -> str:
    goal = situation.destination(campaign, journey)
    if followed := next((group for group in campaign.groups if group.id == journey.to_group), None):
        return about_group(followed.label, tr("following the party"), tr("following {group}"))
    return tr_context("where a group is going", "to {place}", place=goal) if goal else tr("on the road")


def _about(group: Group, facts: str) -> str:
    # Translators: the facts are labels such as "to Altdorf" or "Delberz, 12 rations".
    return tr("{group}: {facts}", group=group.label, facts=facts) if facts else group.label


def summary(campaign: Campaign, group: Group) -> str:
    """Where it is, where it is bound, and its rations, a line each."""
    bound = _about(group, whereabouts(campaign, group)) if group.journey else ""
    lines = (situation.whereabouts(campaign, group), bound, situation.rations(group))
    return "\n".join(filter(None, lines)) or group.label


def now(campaign: Campaign, group: Group) -> tuple[str, ...]:
    """What goes under today's date. Among several groups, it says whose place and rations they are."""
    if len(campaign.groups) == 1:
        return situation.now(campaign, group)
    own = ", ".join(filter(None, (situation.compact_place(campaign, group), situation.rations(group))))
    return situation.time_of_day(campaign, group), _about(group, own), situation.weather(campaign, campaign.day)


def own_pace(campaign: Campaign, group: Group) -> str:
    """The transport or the Movement of a group whose members have no sheets."""
    if group.transport:
        return by_id(campaign.rules.transports, group.transport).label
    return f"{SHORT_NAMES['M']} {show(group.movement)}"


def move_item(source: Group, target: Group) -> str:
    """The menu item that moves characters to another group. It warns if that makes or gives away a secret."""
    if source.secret == target.secret:
        return tr("Move to {group}", group=target.label)
    item = tr("Move to {group} (in secret)") if target.secret else tr("Move to {group} (the players will see)")
    return item.format(group=target.label)


def join_item(source: Group, target: Group) -> str:
    """The menu item that joins a whole group to another, with the same warnings."""
    if source.secret == target.secret:
        return tr("Join {group}", group=target.label)
    item = tr("Join {group} (in secret)") if target.secret else tr("Join {group} (the players will see)")
    return item.format(group=target.label)
