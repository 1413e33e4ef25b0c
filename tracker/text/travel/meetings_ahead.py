"""The meetings that lie ahead, and who reaches a shared goal first."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from tracker.language import tr
from tracker.model import amounts
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.health import odds
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, legs, meetings
from tracker.rules.travel.meetings import Meeting
from tracker.text import figures, situation
from tracker.text.calendar import dates
from tracker.text.names import about_group

# By how the groups meet: the wording if the other group is the party, and for any other.
_WHO_MEETS = {
    "meets": (tr("{mover} will meet the party"), tr("{mover} will meet {group}")),
    "overtakes": (tr("{mover} will overtake the party"), tr("{mover} will overtake {group}")),
    "finds": (tr("{mover} will come upon the party"), tr("{mover} will come upon {group}")),
}
_MEETINGS = {
    "meets": (
        # Translators: both names are of groups. The spot is a place, or such as "near Hopsten, Reikland".
        tr("{mover} will meet the party on {date} ({spot})."),
        tr("{mover} will meet {group} on {date} ({spot})."),
    ),
    "overtakes": (
        tr("{mover} will overtake the party on {date} ({spot})."),
        tr("{mover} will overtake {group} on {date} ({spot})."),
    ),
    "finds": (
        tr("{mover} will come upon the party on {date} ({spot})."),
        tr("{mover} will come upon {group} on {date} ({spot})."),
    ),
}


def _about_both(campaign: Campaign, found: Meeting, wordings: tuple[str, str], **parts: str) -> str:
    return about_group(campaign.group(found.other).label, *wordings, mover=campaign.group(found.group).label, **parts)


def who_meets(campaign: Campaign, found: Meeting) -> str:
    """`The rider will overtake the party`."""
    return _about_both(campaign, found, _WHO_MEETS[found.how])


def meeting(campaign: Campaign, found: Meeting) -> str:
    """`The rider will overtake the party on 5 Nachexen (near The Forest Hearth, Middenland).`"""
    spot = situation.position(campaign, found.where) or tr("on the road")
    return _about_both(campaign, found, _MEETINGS[found.how], date=dates.short(found.day), spot=spot)


def alive_at(view: View, found: Meeting, fortune: bool | None = None) -> list[str]:
    """The chance of each patient in the two groups to be alive at the meeting."""
    campaign, nights = view.campaign, found.day - view.campaign.day
    patients = [c for c in odds.endangered(campaign) if c.group in (found.group, found.other)] if view.gm else []
    return [
        tr(
            "{who} alive then: {chance}.",
            who=c.name,
            chance=figures.percent(odds.survival(campaign, c, fortune).after(nights)),
        )
        for c in patients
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
    first, second = (campaign.group(each.group).label for each in (winner, loser))
    goal, days, hours = winner.goal, loser.nights - winner.nights, loser.hour - winner.hour
    if not days and not hours:
        tie = tr("{groups} will reach {goal} together.") if goal else tr("{groups} will arrive together.")
        return tie.format(groups=figures.listed((first, second)), goal=goal)
    if goal:
        wordings = (
            # Translators: the winner is a group, and the lead is a number of days or hours.
            tr("{winner} will reach {goal} first, {lead} before the party."),
            tr("{winner} will reach {goal} first, {lead} before {group}."),
        )
    else:
        wordings = (
            tr("{winner} will arrive first, {lead} before the party."),
            tr("{winner} will arrive first, {lead} before {group}."),
        )
    lead = amounts.days(days) if days else amounts.hours(hours, 1)
    return about_group(second, *wordings, winner=first, goal=goal, lead=lead)


def ahead(view: View, group: Group | None = None, most: int = 3, fortune: bool | None = None) -> list[str]:
    """The next meetings of one group or of all, each with its patients' chances, and then the races."""
    campaign = view.campaign
    found = [m for m in meetings.coming(campaign) if not group or group.id in (m.group, m.other)][:most]
    return [" ".join([meeting(campaign, m), *alive_at(view, m, fortune)]) for m in found] + races(campaign, group)
