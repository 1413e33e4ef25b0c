"""Advancing towards a goal, and how long the goal stands after the advance has been interrupted."""

from tracker.model.campaign import Campaign
from tracker.model.places import Point
from tracker.rules import clock
from tracker.rules.transaction import Goal, Outcome, Transaction
from tracker.rules.travel import forecast, legs


def pursue(tx: Transaction, goal: Goal, for_players: bool = False, *, in_time: bool = False) -> clock.StopReason | None:
    tx.goal = goal
    match goal.kind:
        case "day":
            return clock.advance(tx, goal.day - tx.campaign.day, goal.resting, for_players, in_time=in_time)
        case "arrival":
            return clock.advance_to_arrival(tx, goal.group, for_players, in_time=in_time)
        case "well":
            return clock.advance_until_well(tx, goal.resting, for_players, in_time=in_time)


def is_ahead(campaign: Campaign, goal: Goal, for_players: bool = False) -> bool:
    """Whether the goal has not been reached yet, and still can be."""
    match goal.kind:
        case "day":
            return campaign.day < goal.day
        case "arrival":
            group = next((group for group in campaign.groups if group.id == goal.group), None)
            return group is not None and forecast.arrival(campaign, group) is not None
        case "well":
            return clock.days_until_well(campaign, for_players) > 0


def _destinations(campaign: Campaign) -> set[Point]:
    return {legs.point(legs.destination(group.journey)) for group in campaign.open_groups if group.journey}


def following(goal: Goal | None, before: Campaign, outcome: Outcome) -> Goal | None:
    """The goal that stands after an action, given the one that stood before it.

    Going back or correcting the date ends a goal. A new destination ends a rest, as the GM now means to travel.
    """
    after = outcome.campaign
    if outcome.goal:
        goal = outcome.goal
    elif (
        not goal
        or after.date_corrections != before.date_corrections
        or (after.day, after.hour) < (before.day, before.hour)
        or (goal.resting and _destinations(after) - _destinations(before))
    ):
        return None
    return goal if is_ahead(after, goal) else None
