"""The meetings that lie ahead, and who reaches a shared goal first."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.model.numbers import count
from tracker.rules.health import odds
from tracker.rules.map import places
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, legs, meetings, progress
from tracker.rules.travel.meetings import Meeting
from tracker.text import figures, situation
from tracker.text.calendar import dates
from tracker.text.journal import road_entries
from tracker.text.names import GroupName


def meeting(campaign: Campaign, found: Meeting) -> str:
    """`The rider overtakes the party on 5 Nachexen, 106.7 miles short of Delberz.`"""
    group, other = (GroupName(campaign.group(each).name) for each in (found.group, found.other))
    near, miles = progress.short_of(found.where)
    spot = road_entries.spot(places.name_of(campaign.gazetteer, near), float(miles))
    return f"{road_entries.encounter(found.how, group, other)} on {dates.short(found.day)}, {spot}."


def alive_at(view: View, found: Meeting, fortune: bool | None = None) -> list[str]:
    """The chance of each patient in the two groups to be alive at the meeting."""
    campaign, nights = view.campaign, found.day - view.campaign.day
    patients = [c for c in odds.endangered(campaign) if c.group in (found.group, found.other)] if view.gm else []
    return [
        f"{c.name} alive then: {figures.percent(odds.survival(campaign, c, fortune).after(nights))}." for c in patients
    ]


class _Entrant(NamedTuple):
    nights: int
    hour: Fraction
    group: int
    goal: str


def races(campaign: Campaign, only: Group | None = None) -> list[str]:
    """For each goal that several groups are making for, who gets there first."""
    bound = defaultdict(list)
    for group in campaign.groups:
        journey, plan = group.journey, forecast.itinerary(campaign, group)
        if journey and plan and plan.nights is not None:
            entrant = _Entrant(plan.nights, plan.arrival_hour, group.id, situation.destination(campaign, journey))
            bound[legs.point(legs.destination(journey))].append(entrant)
    return [
        _race(campaign, *sorted(entrants)[:2])
        for entrants in bound.values()
        if len(entrants) > 1 and (not only or any(only.id == each.group for each in entrants))
    ]


def _race(campaign: Campaign, winner: _Entrant, loser: _Entrant) -> str:
    first, second = (GroupName(campaign.group(each.group).name) for each in (winner, loser))
    goal, days, hours = winner.goal or "the goal", loser.nights - winner.nights, loser.hour - winner.hour
    if not days and not hours:
        return f"{first} and {second.within} reach {goal} together."
    lead = count(days, "day") if days else count(round(hours, 1) or hours, "hour")
    return f"{first} {first.verb('reaches', 'reach')} {goal} first, {lead} before {second.within}."


def ahead(view: View, group: Group | None = None, most: int = 3, fortune: bool | None = None) -> list[str]:
    """The next meetings of one group or of all, each with its patients' chances, and then the races."""
    campaign = view.campaign
    found = [m for m in meetings.coming(campaign) if not group or group.id in (m.group, m.other)][:most]
    return [" ".join([meeting(campaign, m), *alive_at(view, m, fortune)]) for m in found] + races(campaign, group)
