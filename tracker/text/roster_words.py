"""What the roster, the header and the players' window say of a group."""

from collections.abc import Sequence

from tracker.model import limits
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.group import Group
from tracker.model.numbers import count, show
from tracker.rules.travel import legs
from tracker.text import situation

_LONGEST_NAME = limits.NAME // 3


def new_group_name(members: Sequence[Character]) -> str:
    """It names nobody hidden, as the players may come to see it."""
    seen = sorted((c for c in members if not c.secret), key=lambda c: (not c.alive, c.animal, not c.player))
    names = [c.name[:_LONGEST_NAME].strip() for c in seen if not c.animal or seen[0].animal]
    if len(names) == 2:
        return f"{names[0]} and {names[1]}"
    return f"{names[0]}’s group" if names else "New group"


def whereabouts(campaign: Campaign, group: Group) -> str:
    """`in Delberz`, or `to Altdorf`. Empty if the GM has not said."""
    journey, where, place = group.journey, legs.position(group), situation.place(campaign, group)
    if not journey:
        return f"in {place}" if where and where.place else place
    goal, wait = situation.destination(campaign, journey), count(journey.rest_days, "day")
    if journey.rest_days:
        return f"leaves for {goal} in {wait}" if goal else f"leaves in {wait}"
    return f"to {goal}" if goal else "on the road"


def summary(campaign: Campaign, group: Group) -> str:
    """Where it is, where it is bound, and its rations, a line each."""
    bound = f"{group.name}: {whereabouts(campaign, group)}." if group.journey else ""
    lines = (situation.whereabouts(campaign, group), bound, situation.rations(group))
    return "\n".join(filter(None, lines)) or group.name


def now(campaign: Campaign, group: Group) -> tuple[str, ...]:
    """What goes under today's date. Among several groups, it says whose place and rations they are."""
    if len(campaign.groups) == 1:
        return situation.now(campaign, group)
    own = ", ".join(filter(None, (situation.place(campaign, group), situation.rations(group))))
    whose = f"{group.name}: {own}" if own else group.name
    return situation.time_of_day(campaign, group), whose, situation.weather(campaign, campaign.day)


def own_pace(campaign: Campaign, group: Group) -> str:
    """How its members without sheets get along."""
    return by_id(campaign.rules.transports, group.transport).name if group.transport else f"M {show(group.movement)}"


def joining(source: Group, target: Group) -> str:
    """A menu's name for the target, which warns when going there makes or gives away a secret."""
    if source.secret == target.secret:
        return target.name
    return f"{target.name} (in secret)" if target.secret else f"{target.name} (the players will see)"
