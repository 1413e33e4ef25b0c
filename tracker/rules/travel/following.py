"""Setting one group to follow another, and keeping its journey up with the other's."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Legs
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs, planning, trails


def _makes_loop(campaign: Campaign, group: Group, other: Group) -> bool:
    return any(each.id == group.id for each in (other, *trails.chain(campaign, other)))


def _via(group: Group) -> list[Stop]:
    return list(rerouting.stops_ahead(group)[:-1])


def _take(tx: Transaction, group: Group, ahead: Legs, other_id: int) -> None:
    journey = planning.with_legs_ahead(group.journey, ahead) if group.journey else Journey(ahead)
    planning.put_journey(tx, group.id, replace(journey, to_group=other_id))


def follow(
    tx: Transaction, group_id: int, other_id: int, via: Sequence[Stop] | None = None, by: int | None = None
) -> None:
    """Go after another group, whether it is moving or not. Without `via`, the stops on the way are kept."""
    campaign, group, other = tx.campaign, tx.group(group_id), tx.group(other_id)
    if _makes_loop(campaign, group, other):
        raise UserError(
            tr("Groups cannot follow one another in a circle. First send “{group}” somewhere else.", group=other.label)
        )
    there = legs.position(other)
    stops = [stop for stop in _via(group) if not legs.same_spot(stop.where, there)] if via is None else list(via)
    if not (ahead := trails.plan(campaign, group, other, stops, by)):
        if other.journey:
            raise UserError(tr("Following “{group}” from here needs a boat or a ship.", group=other.label))
        raise UserError(tr("That is where the group would be already: choose two different places."))
    _take(tx, group, ahead, other_id)


def _followers(campaign: Campaign) -> list[int]:
    """Each comes after any that it follows."""
    found = [group for group in campaign.groups if group.journey and group.journey.to_group]
    return [group.id for group in sorted(found, key=lambda group: len(trails.chain(campaign, group)))]


def _fit(tx: Transaction, group_id: int, resting: bool) -> None:
    campaign, group = tx.campaign, tx.group(group_id)
    if resting:
        groups = (g if g.secret else replace(g, today=replace(g.today, stopped=True)) for g in campaign.groups)
        campaign = replace(campaign, groups=tuple(groups))
    journey = trails.fitted(campaign, campaign.group(group_id))
    if journey and journey != group.journey:
        # A way of too many legs is refused, and the journey then stays as it was.
        with suppress(UserError):
            planning.put_journey(tx, group_id, journey)


def fit_all(tx: Transaction, resting: bool = False) -> None:
    """End every follower's journey at its meeting. With `resting`, the open groups are about to rest for the day."""
    for group_id in _followers(tx.campaign):
        _fit(tx, group_id, resting)


def _course(group: Group) -> object:
    """Where a group is and will go, whatever its pace, means and stops."""
    where, plain = legs.position(group), (replace(legs.without_stop(leg), by=0) for leg in trails.route_ahead(group))
    return where and legs.point(where), [(leg.ground, leg.first, leg.last) for leg in legs.joined(plain)]


def _plan_afresh(tx: Transaction, group: Group, other: Group) -> None:
    """If no way leads to the other group, the journey goes on to the end that it had."""
    with suppress(UserError):
        if ahead := trails.plan(tx.campaign, group, other, _via(group)):
            _take(tx, group, ahead, other.id)
        else:
            planning.end_journey(tx, group.id)


def _joined_by(tx: Transaction, group: Group, gone: int) -> Group | None:
    """The group that took in the one that was followed, if it can be followed in turn."""
    joined = {entry.group for entry in tx.entries if entry.kind == "merged" and entry.other_group == gone}
    return next((g for g in tx.campaign.groups if g.id in joined and not _makes_loop(tx.campaign, group, g)), None)


def _react(tx: Transaction, group: Group, journey: Journey, before: dict[int, Group]) -> None:
    other, was = trails.followed(tx.campaign, group), before.get(journey.to_group)
    if not was:
        return
    untouched = group.id in before and before[group.id].journey == journey
    if not other:
        if heir := _joined_by(tx, group, was.id):
            _plan_afresh(tx, group, heir)
        elif untouched:
            _plan_afresh(tx, group, replace(was, position=legs.position(was), journey=None))
    # Going back, or a new length for a link, changes both journeys together and leaves them in step.
    elif _course(other) != _course(was) and (untouched or not trails.ends_on_route(tx.campaign, journey, other)):
        _plan_afresh(tx, group, other)


def keep_up(tx: Transaction, before: Campaign) -> None:
    """After an action, plan afresh wherever the group followed has another route, and fit each journey."""
    after = tx.campaign
    for group_id in _followers(after):
        group = tx.group(group_id)
        marched = (after.day, after.hour) > (before.day, before.hour) or any(e.kind == "travel" for e in tx.entries)
        if group.journey and not marched:
            _react(tx, group, group.journey, {each.id: each for each in before.groups})
        _fit(tx, group_id, False)
