"""Whom a way to go would meet on the road, and whom it would escape."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.travel import forecast, meetings
from tracker.rules.travel.meetings import Meeting
from tracker.text import figures
from tracker.text.calendar import dates

# The lengths to which a group's name may be cut.
_SHORTER_NAMES = 24, 18, 14, 11, 8


class Prospect(NamedTuple):
    """`wordings` has the whole text and then shorter ones, which keep the date.

    `caught` is whether a pursuer comes upon the group before it arrives.
    """

    wordings: Sequence[str]
    caught: bool = False
    escapes: bool = False


def _with_more(text: str, more: int) -> list[str]:
    return [f"{text} {figures.plus_more(more)}", f"{text}, …", text] if more else [text]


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
        names = figures.listed((each.label for each in pursuers.values()), 2)
        later = next((meeting for meeting in found if meeting.group in pursuers), None)
        if later:
            date = dates.short(later.day)
            whole = tr("Escapes {groups} until {date}", groups=names, date=date)
            return Prospect((whole, tr("Escapes until {date}", date=date)), escapes=True)
        return Prospect(_with_more(tr("Escapes {groups}", groups=names), len(found)), escapes=True)
    if not found:
        return Prospect([tr_context("whom a group meets", "Nobody")])
    first = (caught or found)[0]
    name, date = campaign.group(first.other if first.group == planned.id else first.group).label, dates.short(first.day)
    cut = (f"{figures.shortened(name, letters)}, {date}" for letters in _SHORTER_NAMES if letters < len(name))
    return Prospect([*_with_more(f"{name}, {date}", len(found) - 1), *cut], bool(caught))


def _is_rival(campaign: Campaign, group_id: int) -> bool:
    group = campaign.group(group_id)
    return group.secret or not any(member.player for member in campaign.members(group))
