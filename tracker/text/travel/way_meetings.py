"""Whom a way to go would meet on the road, and whom it would escape."""

from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.travel import forecast, meetings
from tracker.rules.travel.meetings import Meeting
from tracker.text.calendar import dates
from tracker.text.figures import listed


class Prospect(NamedTuple):
    """`caught` is whether a pursuer comes upon the group before it arrives."""

    text: str
    caught: bool
    escapes: bool


def _after_arrival(campaign: Campaign, group: Group, meeting: Meeting) -> bool:
    plan = forecast.itinerary(campaign, group)
    if not plan or plan.nights is None or meeting.other != group.id:
        return False
    return (meeting.day - campaign.day, meeting.hour) > (plan.nights, plan.arrival_hour)


def prospect(campaign: Campaign, planned: Group) -> Prospect:
    """`planned` is one of the campaign's groups, perhaps with another plan.

    A pursuer is a group that comes up behind it by this plan or by its present one. Companions do not count.
    Meetings after the arrival count too, as they do in the planner's sentences.
    """
    found = meetings.first_of(campaign, planned)
    pursuers = {
        meeting.group: campaign.group(meeting.group)
        for meeting in (*found, *meetings.coming(campaign))
        if meeting.other == planned.id and meeting.how != "meets" and _is_rival(campaign, meeting.group)
    }
    on_the_way = [meeting for meeting in found if not _after_arrival(campaign, planned, meeting)]
    caught = [meeting for meeting in on_the_way if {meeting.group, meeting.other} & pursuers.keys()]
    if pursuers and not on_the_way and forecast.arrival(campaign, planned) is not None:
        names = listed((each.label for each in pursuers.values()), 2)
        later = next((meeting for meeting in found if meeting.group in pursuers), None)
        if later:
            return Prospect(tr("Escapes {groups} until {date}", groups=names, date=dates.short(later.day)), False, True)
        escapes = tr("Escapes {groups}", groups=names)
        return Prospect(f"{escapes} +{len(found)}" if found else escapes, False, True)
    if not found:
        return Prospect(tr_context("whom a group meets", "Nobody"), False, False)
    first = (caught or found)[0]
    other = campaign.group(first.other if first.group == planned.id else first.group)
    met = f"{other.label}, {dates.short(first.day)}"
    return Prospect(f"{met} +{len(found) - 1}" if found[1:] else met, bool(caught), False)


def _is_rival(campaign: Campaign, group_id: int) -> bool:
    group = campaign.group(group_id)
    return group.secret or not any(member.player for member in campaign.members(group))
