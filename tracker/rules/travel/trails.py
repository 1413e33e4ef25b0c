"""The way of a group that follows another: to where that one stands, along its route, and as far as their meeting.

A follower's journey ends at the meeting that is forecast, so everything else treats it as any other journey.
"""

from contextlib import suppress
from fractions import Fraction
from itertools import takewhile

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.journey import Journey, Leg, Legs, Position
from tracker.model.numbers import ZERO
from tracker.rules.map import wayside
from tracker.rules.routing import rerouting
from tracker.rules.routing.rerouting import Stop, Transports
from tracker.rules.travel import forecast, legs, meetings, movement
from tracker.rules.travel.forecast import Stretch


def followed(campaign: Campaign, group: Group) -> Group | None:
    wanted = group.journey.to_group if group.journey else 0
    return next((other for other in campaign.groups if other.id == wanted), None) if wanted else None


def chain(campaign: Campaign, group: Group) -> list[Group]:
    """The group that this one follows, the group that that one follows, and so on."""
    found: list[Group] = []
    while (other := followed(campaign, found[-1] if found else group)) and other not in found:
        found.append(other)
    return found


def is_secret(campaign: Campaign, group: Group) -> bool:
    """Whether the way ahead comes from a secret group's, which may have been disbanded since."""
    if not (group.journey and group.journey.to_group):
        return False
    wanted = {each.journey.to_group for each in (group, *chain(campaign, group)) if each.journey}
    return any(other.secret and other.id in wanted for other in campaign.every_group)


def route_ahead(group: Group) -> Legs:
    return legs.split(group.journey)[1] if group.journey else ()


def _transports(campaign: Campaign, group: Group) -> Transports:
    own = Transports.of_id(campaign.rules, group.transport)
    return Transports(*(used or spare for used, spare in zip(rerouting.in_use(group), own, strict=True)))


def _afloat(leg: Leg) -> bool:
    return leg.going in ("river", "sea")


def _usable(way: Legs, transports: Transports) -> Legs:
    """Up to the first water for which there is no boat or ship."""
    return tuple(takewhile(lambda leg: transports.on(leg.going) or not _afloat(leg), way))


def _copied(route: Legs, transports: Transports) -> Legs:
    """Another group's legs, without its labels, stops and means."""
    return tuple(replace(legs.without_stop(leg), name="", by=transports.on(leg.going)) for leg in route)


def plan(campaign: Campaign, group: Group, other: Group, via: list[Stop], by: int | None = None) -> Legs:
    """The legs ahead, however soon the two will meet. They are none if the group can get no nearer."""
    here, there, route = legs.position(group), legs.position(other), route_ahead(other)
    if not there:
        raise UserError(tr("First say where the group “{group}” is.", group=other.label))
    transports = _transports(campaign, group) if by is None else Transports.of_id(campaign.rules, by)
    approach: Legs = ()
    if via or not wayside.same_spot(campaign.gazetteer, here, there):
        own = (
            rerouting.as_planned(campaign, group) if by is None else rerouting.by_transport(campaign, group, transports)
        )
        on_water = bool(route and _afloat(route[0]) and not there.place)
        # A group with no boat needs the other's way through the water, to find where its own ends.
        means = [*own, rerouting.quickest(campaign, group, rerouting.in_use(other))] if on_water else own
        approach = rerouting.through(campaign, group, [*via, Stop(there)], means, keep=False)
        if not on_water:
            taken = rerouting.in_use(replace(group, journey=Journey(approach)))
            transports = Transports(*(used or spare for used, spare in zip(transports, taken, strict=True)))
    return legs.joined(_usable((*approach, *_copied(route, transports)), transports))


def _miles_along(campaign: Campaign, group: Group, where: Position | None) -> Fraction | None:
    """The miles of its journey at which a group is, or next will be, at a position."""
    if wayside.same_spot(campaign.gazetteer, legs.position(group), where):
        return group.journey.done if group.journey else ZERO
    if not group.journey or not where:
        return None
    return wayside.miles_to(campaign.gazetteer, group.journey, legs.point(where))


def ends_on_route(campaign: Campaign, journey: Journey, other: Group) -> bool:
    return _miles_along(campaign, other, legs.destination(journey)) is not None


def _beyond(campaign: Campaign, group: Group, journey: Journey, other: Group) -> Legs:
    """How the way would go on from the journey's end, if the other group were not there."""
    end, route = legs.end_of(group, journey), other.journey
    miles, transports = _miles_along(campaign, other, end), _transports(campaign, group)
    if not route or miles is None or miles == legs.length(route):
        return ()
    if _miles_along(campaign, group, legs.position(other)) is not None:
        return _usable(_copied(legs.split(replace(route, done=miles))[1], transports), transports)
    # The other is coming this way, so the way goes on towards it.
    with suppress(UserError):
        there = replace(group, position=end, journey=None)
        return plan(campaign, there, other, [], next(filter(None, transports), None))
    return ()


def _miles_at(stretch: Stretch, time: Fraction) -> Fraction:
    """The miles done by a time of a day's stretch, counted in `movement.effective_hours`."""
    if not stretch.march:
        return stretch.done_before
    run = next((run for run in stretch.march.runs if run.until >= time), None)
    return run.done - run.rate * (run.until - time) if run else stretch.march.done


def last_stop(journey: Journey) -> Fraction:
    """The miles at the last stop on the way, or 0. A meeting before it does not end the journey."""
    ends = zip(journey.legs[:-1], legs.milestones(journey.legs), strict=False)
    return max((miles for leg, miles in ends if leg.stop), default=ZERO)


def _miles_at_meeting(campaign: Campaign, group: Group, other: Group) -> Fraction | None:
    journey, itinerary = group.journey, forecast.itinerary(campaign, group)
    for meeting in meetings.between(campaign, group, other):
        if not (journey and itinerary and (stretch := itinerary.on(meeting.day - campaign.day))):
            break
        if (miles := _miles_at(stretch, movement.effective_hours(meeting.hour))) >= last_stop(journey):
            return miles
    return None


def _draws_ahead(campaign: Campaign, group: Group, other: Group) -> bool:
    """Whether a follower that is beside the other now would get ahead of it without first falling behind."""
    own_plan, other_plan = forecast.itinerary(campaign, group), forecast.itinerary(campaign, other)
    if not (own_plan and other_plan):
        return False
    offset = own_plan.stretches[0].done_before - other_plan.stretches[0].done_before
    for day in range(meetings.HORIZON):
        if not ((own := own_plan.on(day)) and (theirs := other_plan.on(day))):
            break
        for time in sorted({run.until for each in (own, theirs) if each.march for run in each.march.runs}):
            if lead := _miles_at(own, time) - _miles_at(theirs, time) - offset:
                return lead > 0
    return False


def _waiting(campaign: Campaign, group: Group, journey: Journey, other: Group) -> Journey:
    """The journey, with enough days of rest that a follower does not get ahead from beside the other.

    Two groups meet only after being apart, so nothing else would stop it. It waits until the day on which the other
    leaves or, if it would still get ahead, until the day after.
    """
    beside = wayside.same_spot(campaign.gazetteer, legs.position(group), legs.position(other))
    if not beside or journey.done < last_stop(journey):
        return journey
    plan = forecast.itinerary(campaign, other)
    leaves = (plan.day_past(other.journey.done) if plan and other.journey else None) or 0
    for rest_days in (leaves, leaves + 1):
        if _draws_ahead(campaign, replace(group, journey=journey), other):
            journey = replace(journey, rest_days=min(max(rest_days, journey.rest_days), limits.DAYS))
    return journey


def fitted(campaign: Campaign, group: Group) -> Journey | None:
    """The group's journey, made longer or shorter so that it ends at the meeting. It may be a plan not yet adopted."""
    journey, other = group.journey, followed(campaign, group)
    if not journey or not other:
        return journey
    if beyond := _beyond(campaign, group, journey, other):
        journey = replace(journey, legs=legs.joined((*journey.legs, *beyond)))
    journey = _waiting(campaign, group, journey, other)
    miles = _miles_at_meeting(campaign, replace(group, journey=journey), other)
    if miles is None or miles == legs.length(journey):
        return journey
    if miles == journey.done:
        # The other comes by before this group moves, and no journey can end where it stands.
        return group.journey
    *way, last = legs.split(replace(journey, done=miles))[0]
    return replace(journey, legs=(*way, legs.without_stop(last)))
